"""What a solver or a generator of one's own is given. The engine judges each thing that it does."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from . import _native
from ._errors import AlgorithmError
from ._settings import Cell, printable


class Stop(BaseException):
    """Ends a function that may not go on, even through its own `except Exception`."""


class _Grid:
    start: Cell
    goals: list[Cell]
    neighbours: dict[Cell, dict[Cell, float]]
    """For every cell, those that are one move away, and what each move costs."""
    random: random.Random
    """Seeded by the maze, so that a run can be had again."""

    def __init__(self, recorder: _native.Recorder) -> None:
        self._recorder = recorder
        graph = json.loads(recorder.question())
        self.start = tuple(graph["graph"]["start"])
        self.goals = [tuple(goal) for goal in graph["graph"]["goals"]]
        self.random = random.Random(graph["graph"].get("seed", 0))
        self.neighbours = {tuple(node["id"]): {} for node in graph["nodes"]}
        for edge in graph["edges"]:
            a, b = tuple(edge["source"]), tuple(edge["target"])
            self.neighbours[a][b] = self.neighbours[b][a] = edge.get("weight", 1)

    def visit(self, cell: Sequence[int]) -> None:
        """Shows that `cell` is looked at, as a step."""
        self._tell({"visit": cell})

    def queue(self, cell: Sequence[int]) -> None:
        """Shows that `cell` is put by for later."""
        self._tell({"queue": cell})

    def mark(self, cell: Sequence[int], mark: str = "active") -> None:
        """Colours `cell` as `active`, `frontier`, `visited`, `ruled-out` or `unseen`."""
        self._tell({"mark": cell, "as": mark})

    def label(self, cell: Sequence[int], text: object) -> None:
        """Writes a few characters on `cell`, or with `""` wipes it."""
        self._tell({"label": cell, "text": printable(str(text))})

    def _answer(self, returned: Any) -> None:
        # A function with `yield` in it has not run yet.
        for _ in returned if isinstance(returned, Iterable) else ():
            pass

    def _tell(self, action: dict[str, object]) -> None:
        if not self._recorder.record(_ENCODER.encode(action)):
            raise Stop


class Search(_Grid):
    """A maze for a function to solve.

    It has a `start`, `goals` and `neighbours`, whose cells are `(column, row)`. The function returns
    every cell from the start to a goal, or `None` if there is no path. `visit`, `queue`, `mark` and
    `label` are only for showing its work.
    """

    def _answer(self, returned: Any) -> None:
        self._tell({"path": list(returned) if isinstance(returned, Iterable) else returned})


class Carving(_Grid):
    """A grid with every wall standing, for a function to `open`.

    `neighbours` has, for every cell, those that lie beyond a wall of it. `random` has the seed.
    """

    def open(self, cell: Sequence[int], neighbour: Sequence[int]) -> None:
        """Opens the wall between the two, as a step."""
        self._tell({"open": [cell, neighbour]})

    def close(self, cell: Sequence[int], neighbour: Sequence[int]) -> None:
        """Closes the passage between the two, as a step."""
        self._tell({"close": [cell, neighbour]})


Grid = TypeVar("Grid", bound=_Grid)


def call(function: Callable[[Grid], object], grid: Grid) -> None:
    """Runs `function` to its end, or to its first fault."""
    try:
        grid._answer(function(grid))
    except Stop:
        return


def run(recorder: _native.Recorder, kind: type[Grid], function: Callable[[Grid], object]) -> _native.Maze:
    """The maze with the run of `function`, whose own exceptions pass through."""
    from ._maze import Maze

    call(function, kind(recorder))
    native, is_fault = recorder.finish()
    if is_fault and (verdict := native.verdict()):
        error = AlgorithmError(verdict[1])
        error.run = Maze(native)
        raise error
    return native


def _plain(value: object) -> object:
    """What is no cell is left for the engine to refuse, in words that name the place."""
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else repr(value)


_ENCODER = json.JSONEncoder(default=_plain, separators=(",", ":"))
