"""Dijkstra's search: mazewright watch --solver-command "python3 examples/solver.py" """

import heapq
import json
from collections import defaultdict

Cell = tuple[int, ...]

maze = json.loads(input())
start = tuple(maze["graph"]["start"])
goals = {tuple(goal) for goal in maze["graph"]["goals"]}
moves: dict[Cell, list[tuple[Cell, float]]] = defaultdict(list)
for edge in maze["edges"]:
    a, b, weight = tuple(edge["source"]), tuple(edge["target"]), edge.get("weight", 1)
    moves[a].append((b, weight))
    moves[b].append((a, weight))


def solve() -> list[Cell] | None:
    came_from: dict[Cell, Cell] = {}
    queue: list[tuple[float, Cell, Cell]] = [(0, start, start)]
    while queue:
        cost, cell, before = heapq.heappop(queue)
        if cell in came_from:
            continue
        came_from[cell] = before
        print(json.dumps({"visit": cell}))
        if cell in goals:
            path = [cell]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for beyond, weight in moves[cell]:
            if beyond not in came_from:
                heapq.heappush(queue, (cost + weight, beyond, cell))
                print(json.dumps({"queue": beyond}))
    return None


print(json.dumps({"path": solve()}))
