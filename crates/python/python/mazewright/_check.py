"""Tries a function of one's own on the engine's suite of mazes."""

from __future__ import annotations

import ctypes
import json
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from . import _native
from ._errors import BadValueError
from ._maze import RECIPE, Maze
from ._own import Carving, Search, call
from ._settings import Table, Value, printable

_SUITE = Table("check")
_DAY = 24 * 60 * 60
# How many seconds pass before a function that has caught its time limit is stopped again.
_AGAIN = 0.1


@dataclass(frozen=True)
class Failure:
    """A maze that the function failed on."""

    case: str
    """The sort of maze, such as `loops`."""
    kind: str
    """The verdict, such as `illegal` or `crashed`, or else `not-run`."""
    why: str
    cells: int
    settings: dict[str, Any]
    """With these, `generate` makes the maze again."""


@dataclass(frozen=True, repr=False)
class Report:
    """How a `check` went. It is true if no maze failed, so it can be asserted."""

    passed: int
    failed: int
    expect: str
    verdicts: dict[str, int]
    """How many mazes had each."""
    cases: list[dict[str, Any]]
    """For each sort of maze, its `case`, and how many `passed` and `failed`."""
    failures: list[Failure]
    """The smallest maze first."""
    smallest_failure: Maze | None
    """That maze with the run on it, which `save("failure.gif")` shows."""

    def __bool__(self) -> bool:
        return not self.failed

    def __repr__(self) -> str:
        summary = f"{self.passed} passed, {self.failed} failed"
        for first in self.failures[:1]:
            settings = ", ".join(f"{name}={value!r}" for name, value in first.settings.items())
            summary += f"; the smallest is {settings}: {first.why}"
        return f"<Report: {summary}>"


@_SUITE.documents
def check(
    *,
    solver: Callable[[Search], Iterable[Sequence[int]] | None] | None = None,
    generator: Callable[[Carving], object] | None = None,
    time_limit: float = 10,
    **settings: Value,
) -> Report:
    """Runs a `solver` or a `generator` of one's own on a suite of mazes that catch usual mistakes.

    An exception is a failure, and so is taking over `time_limit` seconds on one maze. That limit
    stops Python code, but waits for a call into another language to return.
    """
    function = solver or generator
    if not callable(function) or (solver and generator):
        raise TypeError("check takes one function: either solver or generator")
    if not 0 < time_limit <= _DAY:
        raise BadValueError(f"time_limit is above 0 and at most {_DAY} seconds, not {time_limit}")
    suite = _native.Check("solver" if solver else "generator", _SUITE.given(settings))
    while recorder := suite.next_case():
        _try(function, Search(recorder) if solver else Carving(recorder), time_limit)
        suite.answer(recorder.finish()[0])

    report = json.loads(suite.report())
    report["failures"] = [
        Failure(**{**failure, "settings": RECIPE.arguments(failure["settings"])})
        for failure in report["failures"]
    ]
    smallest = suite.smallest_failure()
    return Report(**report, smallest_failure=Maze(smallest) if smallest else None)


class _TimedOut(BaseException):
    pass


def _try(function: Callable[[Any], object], grid: Search | Carving, time_limit: float) -> None:
    try:
        with _limited(time_limit):
            call(function, grid)
    except _TimedOut:
        grid._recorder.fail("timed-out", f"the function did not end in {time_limit:g} seconds")
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_globals.get("__package__") != __package__]
        place = f" at line {lines[-1]}" if lines else ""
        why = f"the function raised {type(error).__name__}{place}: {error}"
        grid._recorder.fail("crashed", printable(why))


@contextmanager
def _limited(seconds: float) -> Iterator[None]:
    """Raises `_TimedOut` in this thread. Unlike an alarm, that works in any thread and system."""
    thread, ended = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def watch() -> None:
        wait = seconds
        while not ended.wait(wait):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_TimedOut))
            wait = _AGAIN

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        watcher.start()
        yield
    finally:
        # The limit may strike here too, and must not leave the watcher behind.
        while watcher.is_alive():
            try:
                ended.set()
                watcher.join()
            except _TimedOut:
                continue
