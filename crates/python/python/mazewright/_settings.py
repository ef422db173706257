"""Keyword arguments, as the text that the engine's settings take. Its tables say which there are."""

from __future__ import annotations

import difflib
import inspect
import io
import json
import os
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import BadValueError, TooLargeError

Cell: TypeAlias = tuple[int, ...]
"""`(column, row)`, with the level as a third number in a maze of several."""

FileName: TypeAlias = str | os.PathLike[str]
Value: TypeAlias = (
    float | np.generic | FileName | bytes | Sequence["Value"] | Mapping[str, Any] | NDArray[np.generic] | None
)
Given: TypeAlias = list[tuple[str, str, bytes | None]]
Function = TypeVar("Function", bound=Callable[..., object])

_FILE_KINDS = ("picture", "font", "words", "mazes")
_SWITCH = (bool, np.bool_)
_WHOLE = (int, np.integer)
_NUMBER = (*_WHOLE, float, np.floating)
_SEVERAL = (tuple, list, np.ndarray)


@dataclass(frozen=True)
class Setting:
    """A keyword argument that a function takes."""

    name: str
    key: str
    """The name of its flag."""
    topic: str
    kind: str
    """Such as `switch`, `choice`, `number`, `fraction` or `picture`."""
    form: str | None
    """What its value looks like on the command line, such as `WxH`."""
    help: str
    choices: list[str]
    default: str | None
    """A value, or a few words such as `guessed`."""
    alone: str | None
    """The value that `True` stands for, if it is no switch and takes that."""
    repeats: bool
    """Whether it takes a list of values."""


class Table:
    """The settings that a function takes: those of an engine's `job` with these topics or keys."""

    def __init__(self, job: str, *only: str, without: Iterable[str] = ()) -> None:
        self.job = job
        self.settings = {
            setting.name: setting
            for setting in _settings_of(job)
            if (not only or setting.topic in only or setting.key in only) and setting.key not in without
        }

    def documents(self, function: Function) -> Function:
        """Lists them in the docstring of `function`, and for `settings`."""
        lines = [inspect.cleandoc(function.__doc__ or ""), "", "Settings:"]
        for it in self.settings.values():
            default = f" Default: {it.default}." if it.default else ""
            choices = f" Choices: {', '.join(it.choices)}." if it.choices else ""
            text = f"{it.name}: {it.help}.{choices}{default}"
            lines += textwrap.wrap(
                text, 96, initial_indent="    ", subsequent_indent="        ", break_on_hyphens=False
            )
        function.__doc__ = "\n".join(lines)
        _TABLES[function] = self
        return function

    def given(self, arguments: Mapping[str, object]) -> Given:
        """`arguments`, as the engine takes them. `None` is the same as leaving one out."""
        given: Given = []
        for name, value in arguments.items():
            setting = self.settings.get(name) or self._spelled_as_flag(name)
            if value is None:
                continue
            if isinstance(value, str) and setting.kind not in _FILE_KINDS:
                given.append((setting.key, value, None))
            elif isinstance(value, _SWITCH) and (setting.kind == "switch" or setting.alone):
                if value:
                    given.append((setting.key, setting.alone or "true", None))
            else:
                given += [self._one(setting, each) for each in _each(setting, value)]
        return given

    def arguments(self, pairs: Iterable[Sequence[str]]) -> dict[str, Any]:
        """The other way: the engine's keys and values, as keyword arguments."""
        arguments: dict[str, Any] = {}
        for key, text in pairs:
            setting = self._spelled_as_flag(key)
            if setting.repeats:
                arguments.setdefault(setting.name, []).append(_parsed(setting, text))
            else:
                arguments[setting.name] = _parsed(setting, text)
        return arguments

    def _spelled_as_flag(self, key: str) -> Setting:
        for setting in self.settings.values():
            if setting.key == key:
                return setting
        close = difflib.get_close_matches(key, self.settings, 1, cutoff=0.7)
        hint = f"did you mean {close[0]!r}?" if close else f"it takes {', '.join(self.settings)}"
        raise TypeError(f"unexpected keyword argument {key!r}: {hint}")

    def _one(self, setting: Setting, value: object) -> tuple[str, str, bytes | None]:
        key = setting.key
        if setting.kind not in _FILE_KINDS:
            return key, _text(setting, value), None
        if isinstance(value, bytes | bytearray | memoryview):
            return key, setting.name, bytes(value)
        if isinstance(value, Mapping) and setting.kind == "mazes":
            np.savez(file := io.BytesIO(), **value)
            return key, setting.name, file.getvalue()
        if isinstance(value, np.ndarray):
            if key not in ("mask", "reveal") or value.ndim != 2 or value.dtype != bool:
                raise TypeError("as arrays, only mask and reveal are taken, in 2-D and of bool")
            return key, _native.bitmap(proper(value)), None
        if isinstance(value, str) and not _native.names_a_file(self.job, key, printable(value)):
            return key, value, None
        if isinstance(value, str | os.PathLike):
            return key, printable(value), read_file(value)
        raise TypeError(f"{setting.name} takes a path or bytes, not {type(value).__name__}")


_TABLES: dict[object, Table] = {}


def settings(function: Callable[..., object]) -> list[Setting]:
    """The settings that one of this package's functions takes, as in `settings(generate)`."""
    table = _TABLES.get(getattr(function, "__func__", function))
    if table is None:
        raise TypeError(f"{function!r} takes none of Mazewright's settings")
    return list(table.settings.values())


def catalogue() -> dict[str, list[dict[str, Any]]]:
    """Every grid, shape, generator, solver and format, as `mazewright list --json` has them."""
    return dict(json.loads(_native.catalogue()))


def read_file(name: FileName) -> bytes:
    """The bytes of a file, unless they are too many."""
    most = _native.FILE_BYTES
    with Path(name).open("rb") as file:
        chunks, length = [], os.fstat(file.fileno()).st_size
        while length <= most and (chunk := file.read(1 << 20)):
            chunks.append(chunk)
            length = max(length, (len(chunks) - 1) << 20)
    if length > most:
        raise TooLargeError(f"{printable(name)} has more than {most:,} bytes, which is the limit")
    return b"".join(chunks)


def proper(switches: NDArray[Any]) -> NDArray[np.bool_]:
    """The same array of `bool`, with the byte 1 for each true. Pillow's have 255."""
    return np.asarray(switches.view(np.uint8) != 0)


def printable(text: FileName) -> str:
    """The same, even if it holds bytes that are no UTF-8."""
    return os.fspath(text).encode(errors="replace").decode()


@cache
def _settings_of(job: str) -> list[Setting]:
    return [Setting(**fields) for fields in json.loads(_native.settings(job))]


def _each(setting: Setting, value: object) -> Iterable[object]:
    """A list is several values if the setting repeats, unless it is the numbers of one cell."""
    is_picture = isinstance(value, np.ndarray) and setting.kind in _FILE_KINDS
    if is_picture or not (setting.repeats and isinstance(value, _SEVERAL)):
        return [value]
    return [value] if len(value) and isinstance(value[0], _WHOLE) else value


def _text(setting: Setting, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, _NUMBER) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, range) and setting.form == "RANGE":
        if not value or value.step != 1:
            raise BadValueError(f"{setting.name} takes a range that rises by one, not {value}")
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, Mapping) and setting.form == "WEIGHTS":
        return ",".join(f"{name}={weight}" for name, weight in value.items())
    if isinstance(value, _SEVERAL) and setting.form != "TEXT":
        items = [_text(setting, item) for item in value]
        if setting.form in ("WxH", "RANGE"):
            return ("x" if all(item.isdigit() for item in items) else "..").join(items)
        return ("/" if setting.form == "I/N" else ",").join(items)
    raise TypeError(f"{setting.name} does not take a {type(value).__name__}")


def _parsed(setting: Setting, text: str) -> object:
    if setting.form in ("WxH", "CELL", "X,Y"):
        return tuple(map(int, text.replace("x", ",").split(",")))
    parsers: dict[str, Callable[[str], object]] = {"switch": bool, "number": int, "fraction": float}
    return parsers.get(setting.kind, str)(text)
