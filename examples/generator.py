"""A backtracker: mazewright watch --generator-command "python3 examples/generator.py" """

import json
import random
from collections import defaultdict

Cell = tuple[int, ...]

grid = json.loads(input())
random.seed(grid["graph"]["seed"])
beside: dict[Cell, list[Cell]] = defaultdict(list)
for edge in grid["edges"]:
    a, b = tuple(edge["source"]), tuple(edge["target"])
    beside[a].append(b)
    beside[b].append(a)

stack: list[Cell] = [tuple(grid["graph"]["start"])]
reached = set(stack)
while stack:
    fresh = [cell for cell in beside[stack[-1]] if cell not in reached]
    if fresh:
        cell = random.choice(fresh)
        print(json.dumps({"open": [stack[-1], cell]}))
        reached.add(cell)
        stack.append(cell)
    else:
        stack.pop()
