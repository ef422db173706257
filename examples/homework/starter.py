"""Write `solve`, so that it finds a path with the fewest moves.

Watch it:  mazewright watch --solver-command "python3 starter.py"
Check it:  mazewright check --expect fewest-moves --solver-command "python3 starter.py"
"""

import json
import sys

Cell = tuple[int, ...]  # A column and a row, such as (3, 4).


def solve(start: Cell, goals: list[Cell], neighbours: dict[Cell, list[Cell]]) -> list[Cell] | None:
    """Returns every cell from `start` to the nearest of `goals`, or None if there is no path.

    `neighbours[cell]` lists the cells that are one move away. Call `visit(cell)` on each cell that
    you look at, and you can watch your search. `print` shows its text after the run.
    """
    # Your code goes here.
    return None


# Leave the rest as it is: it talks to Mazewright.


def visit(cell: Cell) -> None:
    print(json.dumps({"visit": cell}), file=sys.__stdout__)


def main() -> None:
    maze = json.loads(input())
    sys.stdout = sys.stderr
    neighbours: dict[Cell, list[Cell]] = {tuple(node["id"]): [] for node in maze["nodes"]}
    for edge in maze["edges"]:
        a, b = tuple(edge["source"]), tuple(edge["target"])
        neighbours[a].append(b)
        neighbours[b].append(a)
    goals = [tuple(goal) for goal in maze["graph"]["goals"]]
    path = solve(tuple(maze["graph"]["start"]), goals, neighbours)
    print(json.dumps({"path": path}), file=sys.__stdout__)


main()
