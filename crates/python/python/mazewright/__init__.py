"""Generate, read, solve and print mazes.

>>> maze = generate(size=(20, 10), generator="prim", seed=7)
>>> maze.solve(solver="bfs").status
'solved'

Settings have the names of the command line's flags, with `_` for `-`, and `from_` and `for_` for
the two that are Python's own words. The same settings give the same maze as they do there.

**A cell is `(column, row)`**, from `(0, 0)` at the top left, and a size is `(columns, rows)`.
**An array is indexed row first**, as `array[row, column]`.
"""

from importlib.util import find_spec

from . import _native
from ._check import Failure, Report, check
from ._errors import (
    AlgorithmError,
    BadValueError,
    MazeError,
    MazeWarning,
    NeedsEndsError,
    TooLargeError,
    UnreadableError,
    UnsupportedError,
)
from ._many import Book, batch, book, save_batch
from ._maze import Maze, Routes, Solution
from ._own import Carving, Search
from ._settings import Cell, Setting, catalogue, settings
from ._sources import from_connections, generate, read
from ._world import World

__version__ = _native.VERSION
__all__ = [
    "AlgorithmError",
    "BadValueError",
    "Book",
    "Carving",
    "Cell",
    "Failure",
    "Maze",
    "MazeError",
    "MazeWarning",
    "NeedsEndsError",
    "Report",
    "Routes",
    "Search",
    "Setting",
    "Solution",
    "TooLargeError",
    "UnreadableError",
    "UnsupportedError",
    "World",
    "batch",
    "book",
    "catalogue",
    "check",
    "from_connections",
    "generate",
    "read",
    "save_batch",
    "settings",
]

if find_spec("gymnasium"):
    import gymnasium as _gymnasium

    # By name, so that a Gymnasium too old for the environment is no obstacle to the rest.
    _gymnasium.register(
        "mazewright/Maze-v0",
        entry_point="mazewright.gym:MazeEnv",
        vector_entry_point="mazewright.gym:MazeVectorEnv",
    )
