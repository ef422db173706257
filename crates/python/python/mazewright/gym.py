"""The Gymnasium environment `mazewright/Maze-v0`, which importing `mazewright` registers.

An observation is a `uint8` array of tiles, indexed `[row, column]`, each `FLOOR`, `WALL`, `AGENT` or
`GOAL`. An action is `UP`, `RIGHT`, `DOWN` or `LEFT`, and moves one cell, which is two tiles. The
reward is 1 at a goal, which terminates the episode, and otherwise 0.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import BadValueError
from ._maze import Maze, count
from ._settings import Cell, Table, Value

FLOOR, WALL, AGENT, GOAL = range(4)
UP, RIGHT, DOWN, LEFT = range(4)

Tiles: TypeAlias = NDArray[np.uint8]

_RECIPE = Table("generate", "recipe", without=["seed"])
_RADIUS = 2
_COLOURS = np.array([(255, 255, 255), (32, 36, 44), (0, 114, 178), (213, 94, 0)], np.uint8)
_SYMBOLS = np.array(list(" #@G"))
# A rendered maze is about this many pixels across, unless it has more tiles.
_PIXELS = 512


class MazeEnv(gymnasium.Env[Tiles, np.int64]):
    """An agent in a new maze at each reset. After `reset(seed=s)`, they are those of a batch with s."""

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 10}

    @_RECIPE.documents
    def __init__(
        self,
        *,
        view: str = "full",
        radius: int | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **settings: Value,
    ) -> None:
        """The `view` is `full`, or `local`: `radius` cells each way from the agent, 2 by default.

        An episode is truncated after `max_steps`, by default four for each cell.
        """
        if view not in ("full", "local"):
            raise BadValueError(f"view is 'full' or 'local', not {view!r}")
        if view == "full" and radius is not None:
            raise BadValueError("radius goes with view='local'")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadValueError(f"render_mode is 'rgb_array' or 'ansi', not {render_mode!r}")
        self._native = _native.Environment(
            _RECIPE.given(settings),
            count("radius", _RADIUS if radius is None else radius) if view == "local" else None,
            None if max_steps is None else count("max_steps", max_steps, 64),
        )
        self._has_begun = False
        self.render_mode = render_mode
        self.observation_space = Box(FLOOR, GOAL, self._native.observe().shape, np.uint8)
        self.action_space = Discrete(4)

    @property
    def maze(self) -> Maze:
        """The maze of this episode."""
        return Maze(self._native.maze())

    @property
    def position(self) -> Cell:
        """The agent's cell, as `(column, row)`."""
        return self._native.position()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Tiles, dict[str, Any]]:
        """Begins an episode in the next maze, or in the first for `seed`, or in `options["maze"]`."""
        options = dict(options or {})
        maze = options.pop("maze", None)
        _refuse(options)
        if not isinstance(maze, Maze | None):
            raise TypeError(f"the option maze takes a Maze, not {type(maze).__name__}")
        super().reset(seed=seed)
        if maze is None or seed is not None or not self._has_begun:
            self._native.reset(_seed(seed, self._has_begun, self.np_random))
        if maze is not None:
            self._native.enter(maze._native)
        self._has_begun = True
        return self._native.observe(), {}

    def step(self, action: int | np.int64) -> tuple[Tiles, float, bool, bool, dict[str, Any]]:
        """Moves, unless a wall is in the way. That counts as a step too."""
        if not self._has_begun:
            raise ResetNeeded("call reset before step")
        reward, terminated, truncated = self._native.step(action)
        return self._native.observe(), reward, terminated, truncated, {}

    def render(self) -> Any:
        """The whole maze, whatever the agent sees."""
        return _render(self._native, self.render_mode)


class MazeVectorEnv(VectorEnv[Tiles, ArrayLike, NDArray[Any]]):
    """Many of `MazeEnv`, which step together in Rust. It takes the same settings.

    It does just what a `SyncVectorEnv` of them would: one whose episode has ended is reset by the
    next step, and `reset(seed=s)` gives the seeds s, s + 1 and so on.
    """

    metadata = {**MazeEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, **settings: Any) -> None:
        if not count("num_envs", num_envs):
            raise BadValueError("num_envs is 1 or more")
        # `make_vec` passes this on, where `make` would wrap the environment.
        if (most := settings.pop("max_episode_steps", None)) is not None:
            settings["max_steps"] = min(most, settings.get("max_steps") or most)
        one = MazeEnv(**settings)
        self._native = _native.Environments(one._native, num_envs)
        self._has_begun = False
        self.num_envs, self.render_mode = num_envs, one.render_mode
        self.single_observation_space = one.observation_space
        self.single_action_space = one.action_space
        self.observation_space = batch_space(one.observation_space, num_envs)
        self.action_space = batch_space(one.action_space, num_envs)

    def maze(self, index: int) -> Maze:
        """The maze that one of them is in."""
        return Maze(self._one(index).maze())

    def position(self, index: int) -> Cell:
        """The cell of its agent, as `(column, row)`."""
        return self._one(index).position()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Tiles, dict[str, Any]]:
        """Begins an episode in each, or in those where `options["reset_mask"]` is true."""
        options = dict(options or {})
        mask = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, bool)))
        _refuse(options)
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int):
            super().reset(seed=seed)
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = seed
        if len(seeds) != self.num_envs or mask.shape != (self.num_envs,):
            raise BadValueError(f"a list of seeds and a reset_mask must be {self.num_envs} long")
        if not (self._has_begun or mask.all()):
            raise ResetNeeded("reset them all before only some")
        chosen = np.flatnonzero(mask).tolist()
        self._native.reset([(i, _seed(seeds[i], self._has_begun, self.np_random)) for i in chosen])
        self._has_begun = True
        return self._native.observe(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Tiles, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Takes an action for each."""
        if not self._has_begun:
            raise ResetNeeded("call reset before step")
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise BadValueError(
                f"actions are {self.num_envs} whole numbers, not {array.dtype} of shape {array.shape}"
            )
        rewards, terminated, truncated = self._native.step(array.astype(np.int64))
        return self._native.observe(), rewards, terminated, truncated, {}

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each."""
        if self.render_mode is None:
            return None
        return tuple(_render(self._one(index), self.render_mode) for index in range(self.num_envs))

    def _one(self, index: int) -> _native.Environment:
        return self._native.get(range(self.num_envs)[index])


def _seed(seed: int | None, has_begun: bool, random: np.random.Generator) -> int | None:
    """The seed to begin again from, or `None` to go on to the next maze."""
    if seed is not None:
        return count("seed", seed, 64)
    return None if has_begun else int(random.integers(1 << 63))


def _refuse(options: dict[str, Any] | None) -> None:
    if options:
        raise BadValueError(f"reset takes no option {', '.join(map(repr, options))}")


def _render(environment: _native.Environment, mode: str | None) -> Tiles | str | None:
    if mode is None:
        return None
    tiles = environment.observe_whole()
    if mode == "ansi":
        return "".join("".join(row) + "\n" for row in _SYMBOLS[tiles])
    scale = max(1, _PIXELS // max(tiles.shape))
    return _COLOURS[tiles].repeat(scale, axis=0).repeat(scale, axis=1)
