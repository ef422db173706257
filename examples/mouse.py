"""A flood-fill micromouse, for the mms simulator or for Mazewright:

    mazewright mouse --command "python3 examples/mouse.py" --watch

It explores to the centre and back until it knows its best route, and then runs that at speed.
"""

from collections import deque
from itertools import groupby, pairwise

Cell = tuple[int, int]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south, west.


def tell(*words: object) -> None:
    print(*words, flush=True)


def ask(*words: object) -> str:
    tell(*words)
    return input()


def beyond(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


class Mouse:
    def __init__(self) -> None:
        width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
        self.cells = {(x, y) for x in range(width) for y in range(height)}
        self.centre = [
            (x, y) for x, y in self.cells if max(abs(2 * x + 1 - width), abs(2 * y + 1 - height)) < 2
        ]
        self.here, self.heading = (0, 0), 0
        self.walls: set[tuple[Cell, Cell]] = set()
        self.seen: set[Cell] = set()

    def look(self) -> None:
        self.seen.add(self.here)
        tell("setColor", *self.here, "C")
        for turn, way in enumerate(["Front", "Right", "Back", "Left"]):
            if ask("wall" + way) == "true":
                side = (self.heading + turn) % 4
                other = beyond(self.here, side)
                self.walls |= {(self.here, other), (other, self.here)}
                tell("setWall", *self.here, "nesw"[side])

    def exits(self, cell: Cell) -> list[Cell]:
        """It hopes that every wall that it has not seen is open."""
        others = (beyond(cell, side) for side in range(4))
        return [other for other in others if other in self.cells and (cell, other) not in self.walls]

    def route(self, start: Cell, goals: list[Cell]) -> list[Cell]:
        """Floods the map from the goals, and goes downhill."""
        costs, queue = dict.fromkeys(goals, 0), deque(goals)
        while start not in costs:
            if not queue:
                raise SystemExit("there is no way to the centre")
            cell = queue.popleft()
            for other in self.exits(cell):
                if other not in costs:
                    costs[other] = costs[cell] + 1
                    queue.append(other)
        route = [start]
        while cost := costs[route[-1]]:
            route.append(next(other for other in self.exits(route[-1]) if costs.get(other) == cost - 1))
        return route

    def follow(self, route: list[Cell]) -> None:
        """A straight in one command is cheaper than a cell at a time."""
        sides = [STEPS.index((b[0] - a[0], b[1] - a[1])) for a, b in pairwise(route)]
        for side, straight in groupby(sides):
            for turn in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(side - self.heading) % 4]:
                ask(turn)
            self.heading = side
            ask("moveForward", len(list(straight)))
        self.here = route[-1]

    def explore(self, goals: list[Cell]) -> None:
        route: list[Cell] = []
        while True:
            if self.here not in self.seen:
                self.look()
            if self.here in goals:
                return
            if not route or route[1] not in self.exits(self.here):
                route = self.route(self.here, goals)
            self.follow(route[:2])
            route = route[1:]


def main() -> None:
    mouse = Mouse()
    while not mouse.seen.issuperset(best := mouse.route((0, 0), mouse.centre)):
        mouse.explore(mouse.centre)
        mouse.explore([(0, 0)])
    for left, cell in enumerate(reversed(best)):
        tell("setColor", *cell, "G")
        tell("setText", *cell, left)
    mouse.follow(best)


if __name__ == "__main__":
    main()
