"""A maze, and the paths that are found in one."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import BadValueError, UnsupportedError
from ._own import Search, run
from ._settings import Cell, FileName, Given, Table, Value

if TYPE_CHECKING:
    import networkx

RECIPE = Table("generate", "recipe")
_ENDS = Table("solve", "start", "goal")
_SOLVING = Table("solve", "solving", "seed")
_RACING = Table("solve", "solving", "seed", without=["solver"])
_EXPORTING = Table("export", "output", "drawing", "solving", "seed")
_DRAWING = Table("solve", "output", "drawing")

# A notebook is given no larger maze than these, as SVG and as PNG.
_SVG_CELLS = 40_000
_PNG_CELLS = 4_000_000


class Maze:
    """A maze with its ends, from `generate`, `read` or `from_connections`. It never changes.

    A cell is `(column, row)`, and an array is indexed `[row, column]`. A maze can be compared,
    hashed, pickled, printed and shared between threads, and shows itself in a notebook.
    """

    notes: tuple[str, ...]
    """What was guessed, chosen or warned of when it was made."""

    def __init__(self, native: _native.Maze, notes: Iterable[str] = ()) -> None:
        self._native = native
        self.notes = tuple(notes)

    @property
    def grid(self) -> str:
        """The shape of its cells, such as `square`."""
        return self._native.plan()[0]

    @property
    def size(self) -> tuple[int, int]:
        """Its columns and rows."""
        return self._native.plan()[1:3]

    @property
    def levels(self) -> int:
        """How many levels it has. With several, a cell is `(column, row, level)`."""
        return self._native.plan()[3]

    @property
    def start(self) -> Cell:
        """The start, as `(column, row)`."""
        return self._cells(self._native.ends()[:1])[0]

    @property
    def goals(self) -> list[Cell]:
        """The goals, of which the nearest counts."""
        return self._cells(self._native.ends()[1:])

    @property
    def gates(self) -> list[tuple[tuple[int, int], str]]:
        """The passages out of a chunk of a `World`: each one's cell, and its side, such as `east`."""
        return self._native.gates()

    @property
    def recipe(self) -> dict[str, Any] | None:
        """The settings with which `generate` makes it again, if they are known."""
        pairs = self._native.recipe()
        return None if pairs is None else RECIPE.arguments(pairs)

    @property
    def fingerprint(self) -> str:
        """Sixteen hex digits that stand for it, the same in every language and release."""
        return f"{self._native.fingerprint():016x}"

    @property
    def verdict(self) -> str | None:
        """How an algorithm of one's own did on it, such as `perfect`, `loops` or `disconnected`."""
        verdict = self._native.verdict()
        return verdict[0] if verdict else None

    def with_ends(self, *, start: Sequence[int] | None = None, goal: Value = None) -> Maze:
        """The same maze with another start, or another goal or list of goals."""
        given = _ENDS.given({"start": start, "goal": goal})
        return Maze(self._native.with_ends(given)) if given else self

    @_SOLVING.documents
    def solve(
        self,
        solver: str | Callable[[Search], Iterable[Sequence[int]] | None] | None = None,
        *,
        start: Sequence[int] | None = None,
        goal: Value = None,
        **settings: Value,
    ) -> Solution:
        """Looks for a path, between its own ends or these. That there is none is no error.

        `solver` is a name, or a function that is given a `Search` and returns the path or `None`.
        """
        maze = self if start is None and goal is None else self.with_ends(start=start, goal=goal)
        if callable(solver):
            if settings:
                raise TypeError(f"a solver of one's own takes no {', '.join(settings)}")
            native, given = run(_native.Recorder.solving(maze._native), Search, solver), []
        else:
            native, given = maze._native, _SOLVING.given({**settings, "solver": solver})
        (report, cells), notes = native.solve(given)
        return Solution(maze, tuple(notes), native, given, cells, **json.loads(report))

    @_RACING.documents
    def race(self, **settings: Value) -> list[Solution]:
        """The solution of every solver that suits it."""
        given = _RACING.given(settings)
        found, notes = self._native.race([*given, ("solver", "all", None)])
        solutions = []
        for text, cells in found:
            report = json.loads(text)
            own: Given = [] if "verdict" in report else [("solver", report["solver"], None)]
            solutions.append(Solution(self, tuple(notes), self._native, given + own, cells, **report))
        return solutions

    def routes(
        self, starts: ArrayLike, goals: ArrayLike, *, paths: bool = True, threads: int | None = None
    ) -> Routes:
        """A shortest path from each of `starts` to the same one of `goals`, on every core.

        Each is a list or an array of `(column, row)` cells, or one cell for all. The maze is
        prepared on the first call, and later ones use that again. Without `paths`, only the
        lengths are found, which is quicker.
        """
        ends = [_addresses("starts", starts), _addresses("goals", goals)]
        if len({len(cells) for cells in ends} - {1}) > 1:
            raise BadValueError(f"there are {len(ends[0])} starts and {len(ends[1])} goals")
        problems = np.ascontiguousarray(np.stack(np.broadcast_arrays(*ends), axis=1))
        lengths, cells, offsets = self._native.routes(
            problems, bool(paths), None if threads is None else str(threads)
        )
        return Routes(self, lengths, (cells, offsets) if paths else None)

    def analyze(self) -> dict[str, Any]:
        """Its measures, such as `dead_ends` and `loops`, as `analyze --json` has them."""
        return dict(json.loads(self._native.analyze()))

    def tiles(self, corridor: int = 1) -> NDArray[np.uint8]:
        """A square maze as tiles, indexed `[row, column]`, with 1 for a wall and 0 for a floor.

        Walls are one tile thick, and corridors `corridor` wide. So cell `(x, y)` is at
        `[2 * y + 1, 2 * x + 1]`, but in a maze that was read from tiles, at `[y, x]`.
        """
        return self._native.tiles(count("corridor", corridor))

    def costs(self, corridor: int = 1) -> NDArray[np.uint8]:
        """What each of its `tiles` costs to cross, from 1 to 9, with 0 for a wall."""
        return self._native.costs(count("corridor", corridor))

    def connections(self) -> NDArray[np.bool_]:
        """A flat square maze's passages, as `maze-dataset` has them.

        `[0, row, column]` is whether that cell is open downward, and `[1, row, column]` to the right.
        """
        return self._native.connections()

    def to_networkx(self) -> networkx.Graph[Cell]:
        """A graph with a node for each cell and an edge for each passage. It needs NetworkX.

        `graph["start"]` and `graph["goals"]` are nodes. Where moves differ in cost, an edge has a
        `weight`.
        """
        import networkx

        data = json.loads(self.export("graph"))
        graph: networkx.Graph[Cell] = networkx.node_link_graph(data, edges="edges")
        graph.graph.update(start=self.start, goals=self.goals)
        return graph

    @_EXPORTING.documents
    def save(self, path: FileName, **settings: Value) -> list[Path]:
        """Writes it in the format of the name's extension, and returns the names of the files.

        A file is written whole or not at all.
        """
        return self._native.save(path, None, _EXPORTING.given(settings))

    @_EXPORTING.documents
    def export(self, format: str, **settings: Value) -> bytes:
        """What `save` would write in this format. Text is in UTF-8."""
        return self._native.export(None, _EXPORTING.given({**settings, "format": format}))

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return self._native.fingerprint()

    def __deepcopy__(self, memo: object) -> Maze:
        return self

    def __repr__(self) -> str:
        grid, columns, rows, levels = self._native.plan()
        seed = dict(self._native.recipe() or []).get("seed")
        details = (f", {levels} levels" if levels > 1 else "") + (f", seed {seed}" if seed else "")
        return f"<Maze {columns}x{rows} {grid}{details}>"

    def __str__(self) -> str:
        try:
            return self._native.export(None, [], quietly=True).decode().rstrip("\n")
        except UnsupportedError:
            return repr(self)

    def _repr_svg_(self) -> str | None:
        svg = self._picture("svg", None)
        return svg.decode() if svg else None

    def _repr_png_(self) -> bytes | None:
        return self._picture("png", None)

    def _picture(self, format: str, cells: NDArray[np.uint32] | None) -> bytes | None:
        """For a notebook, if that is the format that suits its size."""
        _, columns, rows, levels = self._native.plan()
        area = columns * rows * levels
        is_on_picture = cells is not None and self._native.has_picture()
        if area > _PNG_CELLS or format != ("png" if is_on_picture or area > _SVG_CELLS else "svg"):
            return None
        given: Given = [("format", format, None)]
        if format == "png" and not is_on_picture:
            given.append(("pixel-tiles", "true", None))
        try:
            return self._native.export(cells, given, quietly=True)
        except UnsupportedError:
            return None

    def _indices(self, cells: NDArray[np.uint32]) -> tuple[NDArray[np.int32], ...]:
        return tuple(self._native.addresses(cells)[0 if self.levels > 1 else 1 :])

    def _cells(self, cells: NDArray[np.uint32]) -> list[Cell]:
        return list(zip(*(axis.tolist() for axis in reversed(self._indices(cells))), strict=True))


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """What a solver found. It is true if that is a path."""

    maze: Maze
    notes: tuple[str, ...]
    # The maze again, but with the run if the solver was one's own.
    _native: _native.Maze
    _given: Given
    _cells: NDArray[np.uint32]
    solver: str
    status: Literal["solved", "no-path", "gave-up"]
    """`no-path` has been proved, and `gave-up` has not."""
    moves: int | None
    length: float | None
    """What the moves cost, which is more than their number with terrain or diagonals."""
    visited: int
    """How many cells were reached."""
    steps: int
    generations: int | None = None
    """How many a genetic solver bred."""
    verdict: str | None = None
    """How a solver of one's own did, such as `shortest`, `legal` or `missed`."""

    @cached_property
    def path(self) -> list[Cell]:
        """Every cell from the start to the goal, as `(column, row)`. With no path, it is empty."""
        return self.maze._cells(self._cells)

    @property
    def indices(self) -> tuple[NDArray[np.int32], ...]:
        """The path's rows and its columns, so that `array[solution.indices]` runs along it.

        In a maze of several levels, those come first.
        """
        return self.maze._indices(self._cells)

    def tiles(self, corridor: int = 1) -> NDArray[np.bool_]:
        """Which of `Maze.tiles` the path runs over, in an array of the same shape."""
        return self._native.path_tiles(self._cells, count("corridor", corridor))

    @_DRAWING.documents
    def save(self, path: FileName, **settings: Value) -> list[Path]:
        """As `Maze.save`, with this path. A GIF shows the search.

        If the maze was read from a picture, a PNG or a JPEG is that picture with the path on it.
        """
        return self._native.save(path, self._cells, self._given + _DRAWING.given(settings))

    @_DRAWING.documents
    def export(self, format: str, **settings: Value) -> bytes:
        """What `save` would write in this format. Text is in UTF-8."""
        given = self._given + _DRAWING.given({**settings, "format": format})
        return self._native.export(self._cells, given)

    def __bool__(self) -> bool:
        return self.status == "solved"

    def __repr__(self) -> str:
        outcome = f"{self.moves} moves" if self else self.status
        return f"<Solution by {self.solver}: {outcome}, {self.visited} cells visited>"

    def _repr_svg_(self) -> str | None:
        svg = self.maze._picture("svg", self._cells)
        return svg.decode() if svg else None

    def _repr_png_(self) -> bytes | None:
        return self.maze._picture("png", self._cells)


@dataclass(frozen=True, eq=False)
class Routes:
    """What `Maze.routes` found, in the order of the problems."""

    maze: Maze
    lengths: NDArray[np.float64]
    """The length of each, or `inf` where there is no path."""
    _paths: tuple[NDArray[np.uint32], NDArray[np.int64]] | None = field(repr=False)

    @property
    def indices(self) -> tuple[NDArray[np.int32], ...]:
        """As `Solution.indices`, for all the paths end to end."""
        return self.maze._indices(self._found()[0])

    @property
    def offsets(self) -> NDArray[np.int64]:
        """Path `i` is the stretch of `indices` from `offsets[i]` to `offsets[i + 1]`."""
        return self._found()[1]

    def path(self, index: int) -> list[Cell]:
        """The cells of one path, as `(column, row)`. With no path, it is empty."""
        cells, offsets = self._found()
        return self.maze._cells(cells[offsets[:-1][index] : offsets[1:][index]])

    def __len__(self) -> int:
        return len(self.lengths)

    def _found(self) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
        if self._paths is None:
            raise UnsupportedError("these routes were found with paths=False")
        return self._paths


def count(name: str, value: int, bits: int = 32) -> int:
    """`value`, if the engine's numbers can hold it. It has its own, lower limits."""
    if not 0 <= operator.index(value) < 1 << bits:
        raise BadValueError(f"{name} cannot be {value}: it is negative, or far too large")
    return operator.index(value)


def _addresses(name: str, cells: ArrayLike) -> NDArray[np.uint32]:
    """A row for each cell: its column, row and level."""
    array = np.atleast_2d(cells)
    if array.size == 0:
        return np.zeros((0, 3), np.uint32)
    if array.dtype.kind not in "iu" or array.ndim != 2 or array.shape[1] not in (2, 3):
        raise BadValueError(
            f"{name} are (column, row) cells of whole numbers, not {array.dtype} of shape {array.shape}"
        )
    for extreme in (array.min(), array.max()):
        count(f"a number in {name}", int(extreme))
    return np.pad(array.astype(np.uint32), [(0, 0), (0, 3 - array.shape[1])])
