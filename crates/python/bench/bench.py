"""Prints the Python package's rows of the benchmark's table. docs/performance.md has the method."""

import statistics
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import mazewright

Cell = tuple[int, int]
Work = Callable[[], Any]

ROUNDS = 5
ROUTES = 20
ENVIRONMENTS = 256


def seconds(**works: Work) -> dict[str, float]:
    """The median processor time of each. They take turns, because machines drift."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            began = time.process_time()
            work()
            times[name].append(time.process_time() - began)
    return {name: statistics.median(each) for name, each in times.items()}


def row(work: str, figure: str, goal: str, is_reached: bool, beside: str) -> None:
    print(f"| Python: {work} | {figure} | {goal}{'' if is_reached else ', **missed**'} | {beside} |")


def data_sets() -> None:
    from maze_dataset import MazeDataset, MazeDatasetConfig
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    counts = {"own": 20_000, "maze_dataset": 20, "mazelib": 50}
    config = MazeDatasetConfig(name="bench", grid_n=20, n_mazes=counts["maze_dataset"])
    times = seconds(
        own=lambda: mazewright.batch(counts["own"], size=20, seed=1, solution=True, threads=1),
        maze_dataset=lambda: MazeDataset.generate(config),
        mazelib=lambda: [BacktrackingGenerator(20, 20).generate() for _ in range(counts["mazelib"])],
    )
    own, solved, unsolved = (counts[name] / times[name] for name in counts)
    beside = f"maze-dataset {solved:.0f}; mazelib {unsolved:.0f}, unsolved"
    row("solved 20×20 mazes into NumPy, a second", f"{own:,.0f}", "40,000", own >= 40_000, beside)


def maps() -> Iterator[tuple[str, NDArray[np.uint8]]]:
    """What each tile costs, with 0 for a wall."""
    yield "a maze of 511² tiles", mazewright.generate(size=255, seed=1).costs()
    yield "a dungeon of 255²", mazewright.generate(size=127, rooms=60, braid=0.5, seed=1).costs()
    random = np.random.default_rng(1)
    yield "512², a quarter blocked", (random.random((512, 512)) > 0.25).astype(np.uint8)
    yield "512² of costs 1 to 9", random.integers(1, 10, (512, 512), np.uint8)
    yield "a maze of 41² tiles", mazewright.generate(size=20, seed=1).costs()


def routes(name: str, costs: NDArray[np.uint8]) -> None:
    import pyastar2d
    import tcod.path

    # Each peer is handed the type that it works in, and gives a path of rows and columns.
    weights, whole = np.where(costs, costs, np.inf).astype(np.float32), costs.astype(np.int8)

    def own(start: Cell, goal: Cell) -> Any:
        maze = mazewright.read(costs, from_="costs", start=start[::-1], goal=goal[::-1])
        return maze.solve(solver="astar").indices

    def pyastar(start: Cell, goal: Cell) -> Any:
        return pyastar2d.astar_path(weights, start, goal).T

    def tcod_pathfinder(start: Cell, goal: Cell) -> Any:
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=whole, cardinal=1, diagonal=0))
        finder.add_root(start)
        return finder.path_to(goal).T

    def tcod_astar(start: Cell, goal: Cell) -> Any:
        return tcod.path.AStar(whole, diagonal=0).get_path(*start, *goal)

    pairs = np.random.default_rng(2).choice(np.argwhere(costs), (2 * ROUTES, 2)).tolist()
    problems = [(tuple(a), tuple(b)) for a, b in pairs if len(own(a, b)[0])][:ROUTES]
    for problem in problems:
        sums = {costs[tuple(find(*problem))].sum() for find in (own, pyastar, tcod_pathfinder)}
        assert len(sums) == 1, f"the routes for {problem} differ in cost: {sums}"

    def solve_all(find: Callable[[Cell, Cell], Any]) -> None:
        for problem in problems:
            find(*problem)

    finders = (own, pyastar, tcod_pathfinder, tcod_astar)
    times = seconds(**{find.__name__: partial(solve_all, find) for find in finders})
    ours, theirs, *tcods = (1000 * total / len(problems) for total in times.values())
    goal = min(theirs, *tcods) / 2
    beside = f"pyastar2d {theirs:.2g} ms; tcod {min(tcods):.2g} ms"
    row(f"a route on {name}", f"{ours:.2g} ms", f"{goal:.2g}", ours <= goal, beside)


def environments() -> None:
    def stepping(environment: Any, actions: NDArray[np.int64]) -> Work:
        def work() -> None:
            environment.reset(seed=1)
            for action in actions:
                _, _, terminated, truncated, _ = environment.step(action)
                if actions.ndim == 1 and (terminated or truncated):
                    environment.reset()

        return work

    # Both worlds have 19×19 tiles, of which the agent sees 7×7.
    settings: dict[str, Any] = {"size": 9, "view": "local", "radius": 1}
    random = np.random.default_rng(1)
    runs = {
        "vector": (
            gymnasium.make_vec("mazewright/Maze-v0", ENVIRONMENTS, **settings),
            random.integers(4, size=(4000, ENVIRONMENTS)),
        ),
        "one": (gymnasium.make("mazewright/Maze-v0", **settings), random.integers(4, size=50_000)),
        "minigrid": (gymnasium.make("minigrid:MiniGrid-FourRooms-v0"), random.integers(3, size=2000)),
    }
    times = seconds(**{name: stepping(*run) for name, run in runs.items()})
    vector, one, peer = (runs[name][1].size / times[name] for name in runs)
    figure, beside = f"{vector:,.0f}", f"one environment {one:,.0f}; minigrid {peer:,.0f}"
    row("steps of a vector environment, a second", figure, f"{100 * peer:,.0f}", vector >= 100 * peer, beside)


if __name__ == "__main__":
    warnings.filterwarnings("ignore", module="maze_dataset")
    data_sets()
    for each in maps():
        routes(*each)
    environments()
