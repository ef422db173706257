"""What is raised, and what is warned of."""

from __future__ import annotations

import sys
import warnings
from types import FrameType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._maze import Maze


class MazeError(ValueError):
    """What was asked cannot be done. A maze with no path is no error: see `Solution.status`."""

    __module__ = "mazewright"


class BadValueError(MazeError):
    """A setting has a value that it does not take."""

    __module__ = "mazewright"


class UnsupportedError(MazeError):
    """Settings do not go together, or do not suit the maze."""

    __module__ = "mazewright"


class TooLargeError(MazeError):
    """Something is over a limit."""

    __module__ = "mazewright"


class UnreadableError(MazeError):
    """A file or an array is no maze, is damaged, or can be read in two ways."""

    __module__ = "mazewright"


class NeedsEndsError(UnreadableError):
    """A picture was read, but its `start` and `goal` must be given."""

    __module__ = "mazewright"


class AlgorithmError(MazeError):
    """A solver or a generator of one's own broke the rules, as by walking through a wall."""

    __module__ = "mazewright"

    run: Maze
    """The maze with the steps up to the fault, which `save("fault.gif")` shows."""


class MazeWarning(UserWarning):
    """A doubt, slow work, a setting with no effect, or something that a format leaves out."""

    __module__ = "mazewright"


def warn(text: str) -> None:
    """Warns at the line that called into this package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(text, MazeWarning, stacklevel=level)
