"""Where a maze comes from."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import UnreadableError
from ._maze import RECIPE, Maze
from ._own import Carving, run
from ._settings import FileName, Table, Value, printable, proper, read_file

_READING = Table("convert", "reading", "start", "goal")
_NATIVE_TYPES = frozenset(map(np.dtype, ["u1", "i1", "i2", "i4", "i8", "f4", "f8"]))


@RECIPE.documents
def generate(*, generator: str | Callable[[Carving], object] | None = None, **settings: Value) -> Maze:
    """Makes a maze. Without a `seed` one is drawn, and kept in `Maze.recipe`.

    `generator` is a name, or a function that opens the walls of a `Carving`.

    >>> generate(size=(20, 10), grid="hex", braid=0.25, seed=7)
    <Maze 20x10 hex, seed 7>
    """
    if callable(generator):
        return Maze(run(_native.Recorder.carving(RECIPE.given(settings)), Carving, generator))
    return Maze(*_native.Maze.generate(RECIPE.given({**settings, "generator": generator})))


@_READING.documents
def read(source: FileName | bytes | ArrayLike, **settings: Value) -> Maze:
    """Reads a maze from a path, from the bytes of a file, or from a 2-D array.

    A file may be of any kind that the command line reads, pictures too. What was guessed is in
    `Maze.notes`, and a doubt is a `MazeWarning`.

    An array is indexed `[row, column]`, and has a number for each tile. 1 or `True` is a wall,
    unless `wall_value`, the ends or an outer wall say otherwise. With `from_="costs"`, each is a
    whole cost from 1 to 9, or 0, -1 or `inf` for a wall. The ends are still `(column, row)`.

    >>> read([[0, 1, 0], [0, 0, 0]], start=(0, 0), goal=(2, 0)).solve().moves
    4
    """
    given = _READING.given(settings)
    if isinstance(source, bytes | bytearray | memoryview):
        return Maze(*_native.Maze.read("the bytes", bytes(source), given))
    if isinstance(source, str) and "\n" in source:
        raise TypeError("a str is a file's name: for a maze that is typed out, pass text.encode()")
    if isinstance(source, str | os.PathLike):
        return Maze(*_native.Maze.read(printable(source), read_file(source), given))
    return Maze(*_native.Maze.read_matrix(_matrix(source), given))


def from_connections(
    connections: ArrayLike, *, start: Sequence[int] | None = None, goal: Value = None
) -> Maze:
    """The maze with these `Maze.connections`, such as a `connection_list` of `maze-dataset`.

    The ends are `(column, row)`, and without them in the corners.
    """
    array = np.asarray(connections)
    _native.check_shape(array.shape)
    if array.ndim != 3 or len(array) != 2 or not np.isin(array, (0, 1)).all():
        raise UnreadableError(
            "connections are true or false, and of shape (2, rows, columns): "
            f"these are {array.dtype} of shape {array.shape}"
        )
    return Maze(_native.Maze.from_connections(array.astype(np.uint8) != 0)).with_ends(start=start, goal=goal)


def _matrix(source: ArrayLike) -> NDArray[Any]:
    if np.ma.is_masked(source):
        raise TypeError("a masked array has tiles with no value: fill them first")
    array = np.asarray(source)
    if array.dtype.kind not in "biuf":
        what = f"{type(source).__name__} of {array.dtype}" if array.ndim else type(source).__name__
        raise TypeError(f"read takes a path, bytes or an array of numbers, not {what}")
    if array.ndim != 2:
        hint = "; for a picture, pass its file, or compare one channel with a threshold" * (array.ndim == 3)
        raise UnreadableError(f"an array of tiles has rows and columns, not the shape {array.shape}{hint}")
    _native.check_shape(array.shape)
    if array.dtype == bool:
        array = proper(array).view(np.uint8)
    elif array.dtype not in _NATIVE_TYPES:
        array = array.astype(np.float64)
    return array if array.flags.c_contiguous and array.flags.aligned else array.copy()
