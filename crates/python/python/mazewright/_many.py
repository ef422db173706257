"""Many mazes at once: data sets and books."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from . import _native
from ._settings import FileName, Table, Value

_ARRAYS = Table("batch", "batch", "recipe", "solution", "pictures")
_FILES = Table("batch")
_BOOK = Table("book")


@_ARRAYS.documents
def batch(count: int, **settings: Value) -> dict[str, NDArray[Any]]:
    """Makes `count` flat square mazes on every core, and returns the arrays of `npz` by name.

    **In all of them, the row comes before the column.** `connections` is `[count, 2, rows, columns]`,
    as `Maze.connections`; `start`, `goal` and `sizes` are `[count, 2]`; and `seeds` has each maze's.
    With `solution`, path `i` is `paths[path_offsets[i]:path_offsets[i + 1]]`. With `pictures`, there
    are `pictures`, and with both `solved_pictures`.

    >>> batch(100, size=range(5, 10), seed=1)["connections"].shape
    (100, 2, 9, 9)
    """
    if "format" in settings:
        raise TypeError("batch gives arrays: for a file in any format, use save_batch")
    return _native.batch(_ARRAYS.given({**settings, "count": count}))


@_FILES.documents
def save_batch(path: FileName, count: int, **settings: Value) -> list[Path]:
    """Writes `count` mazes, and returns the names of the files.

    `path` is one `.npz`, `.tokens` or `.jsonl` file, or a name with `{n}` in it for a file each.
    """
    return _native.save_batch(path, _FILES.given({**settings, "count": count}))


@dataclass(frozen=True)
class Book:
    """A book that has been written."""

    files: list[Path]
    """The book, and then its answer key and its cover, if they were asked for."""
    pages: int
    seed: int
    """With this, the same settings give the same book."""
    notes: list[str]


@_BOOK.documents
def book(path: FileName, **settings: Value) -> Book:
    """Writes a puzzle book as a PDF, as in `book("book.pdf", for_="children", cover=True)`."""
    (files, pages, seed), notes = _native.book(path, _BOOK.given(settings))
    return Book(files, pages, seed, notes)
