"""A maze without end."""

from __future__ import annotations

import operator
from typing import Any

from ._maze import Maze
from ._settings import Cell, Value
from ._sources import generate


class World:
    """A square maze that goes on in every direction, of which any chunk can be made alone.

    It takes the settings of `generate` that suit a chunk, and `size` is a chunk's. Without a
    `seed` one is drawn, and kept in `recipe`.

    >>> World(size=16, seed=7).chunk(-3, 10**18).size
    (16, 16)
    """

    recipe: dict[str, Any]
    """The settings that give the same world again."""

    def __init__(self, **settings: Value) -> None:
        if "chunk" in settings or callable(settings.get("generator")):
            raise TypeError("a World takes no chunk, and only a built-in generator")
        arguments: dict[str, Any] = {**settings, "chunk": (0, 0)}
        self.recipe = generate(**arguments).recipe or {}
        del self.recipe["chunk"]

    def chunk(self, x: int, y: int) -> Maze:
        """The chunk that is `x` to the right of chunk `(0, 0)`, and `y` below. See `Maze.gates`."""
        return generate(**self.recipe, chunk=(operator.index(x), operator.index(y)))

    def locate(self, column: int, row: int) -> tuple[tuple[int, int], Cell]:
        """The chunk that holds a cell of the world, and the cell in that chunk."""
        columns, rows = self.recipe["size"]
        return (column // columns, row // rows), (column % columns, row % rows)
