"""Arrays in and out. No maze here is square, so that a row cannot pass for a column."""

import networkx
import numpy as np
import pytest

import mazewright
from mazewright import from_connections, generate, read

MAZE = generate(size=(9, 5), braid=0.5, seed=1)
DTYPES = ["?", "i1", "u2", ">i4", "i8", "u8", "f2", "f4", "f8"]


def test_tiles_and_connections_agree_with_the_graph():
    tiles, connections, graph = MAZE.tiles(), MAZE.connections(), MAZE.to_networkx()
    assert (tiles.shape, connections.shape) == ((11, 19), (2, 5, 9))
    for x, y in graph:
        down, right = graph.has_edge((x, y), (x, y + 1)), graph.has_edge((x, y), (x + 1, y))
        assert connections[:, y, x].tolist() == [down, right]
        assert y == 4 or tiles[2 * y + 2, 2 * x + 1] != down
        assert x == 8 or tiles[2 * y + 1, 2 * x + 2] != right
    np.testing.assert_equal(from_connections(connections).connections(), connections)
    np.testing.assert_equal(MAZE.costs(), 1 - tiles)


def test_a_path_indexes_an_array():
    solution = MAZE.solve()
    rows, columns = solution.indices
    assert list(zip(columns, rows, strict=True)) == solution.path
    assert solution.tiles().sum() == 2 * solution.moves + 1
    assert not MAZE.tiles(3)[solution.tiles(3)].any()


@pytest.mark.parametrize(
    "form",
    [
        *(lambda tiles, dtype=dtype: tiles.astype(dtype) for dtype in DTYPES),
        np.ndarray.tolist,
        np.asfortranarray,
        lambda tiles: (tiles * 255).view(bool),
        lambda tiles: tiles.repeat(2, axis=1)[:, ::2],
        lambda tiles: tiles[::-1].copy()[::-1],
    ],
)
def test_any_type_and_any_order_in_memory_is_the_same_maze(form):
    maze = read(form(MAZE.tiles()), start=(1, 1), goal=(17, 9))
    np.testing.assert_equal(maze.tiles(), MAZE.tiles())
    assert maze.solve().moves == 2 * MAZE.solve().moves


@pytest.mark.filterwarnings("ignore::mazewright.MazeWarning")
def test_an_array_means_what_its_file_does():
    random = np.random.default_rng(1)
    for _ in range(100):
        array = (random.random((random.integers(4, 9), 11)) < 0.3).astype(int)
        array[0, 0] = array[-1, -1] = 0
        settings = {"start": (0, 0), "goal": (10, len(array) - 1)}
        if random.random() < 0.5:
            array, settings["from_"] = (1 - array) * random.integers(1, 10, array.shape), "costs"
        file = "".join(",".join(map(str, row)) + "\n" for row in array).encode()
        ours, theirs = read(array, **settings), read(file, **{"from_": "matrix", **settings})
        np.testing.assert_equal(ours.costs(), theirs.costs())
        assert ours.solve().path == theirs.solve().path


def test_the_openings_of_an_outer_wall_are_the_ends():
    maze = read(MAZE.tiles())
    assert maze.solve().moves == 2 * MAZE.solve().moves + 2


def test_routes_are_the_cheapest_that_networkx_finds():
    random = np.random.default_rng(2)
    costs = random.integers(1, 10, (12, 17)) * (random.random((12, 17)) > 0.3)
    maze = read(np.where(costs, costs, np.inf), from_="costs")
    starts, goals = random.choice(np.argwhere(costs)[:, ::-1], (2, 60))
    routes, graph = maze.routes(starts, goals), maze.to_networkx()
    assert 0 < np.isinf(routes.lengths).sum() < len(routes)
    for index, (start, goal) in enumerate(zip(map(tuple, starts), map(tuple, goals), strict=True)):
        length = networkx.single_source_dijkstra_path_length(graph, start).get(goal)
        assert routes.lengths[index] == (np.inf if length is None else length)
        assert maze.solve(start=start, goal=goal).length == length
        assert length is None or networkx.path_weight(graph, routes.path(index), "weight") == length
    assert costs[routes.indices].all()
    np.testing.assert_equal(maze.routes(starts, goals, paths=False, threads=1).lengths, routes.lengths)
    assert len(maze.routes([], [])) == 0


def test_an_array_is_a_mask():
    mask = np.ones((5, 9), bool)
    mask[:2, 4:] = False
    for form in (mask, (mask.view(np.uint8) * 254).view(bool)):
        graph = generate(size=(9, 5), mask=form, seed=1).to_networkx()
        assert set(graph) == {(x, y) for y, x in np.argwhere(mask)}


def test_an_obstacle_in_a_room_is_a_wall_unless_a_warning_says_otherwise():
    room = np.zeros((10, 11), np.uint8)
    room[3:7, 3:7] = 1
    hollow = room.copy()
    hollow[4:6, 4:6] = 0
    for array, settings in [(room, {}), (room, {"wall_value": 1}), (hollow, {"wall_value": 1})]:
        np.testing.assert_equal(read(array, **settings).tiles(), array)
    with pytest.warns(mazewright.MazeWarning, match="filled in"):
        read(np.pad(MAZE.tiles(), 2))
    with pytest.warns(mazewright.MazeWarning, match="0 was taken for a wall"):
        read(hollow)
    with pytest.warns(mazewright.MazeWarning, match="ends stand on 1"):
        read(room, start=(3, 3), goal=(6, 6))
    with pytest.warns(mazewright.MazeWarning, match="0 was taken for a wall"):
        assert read(1 - MAZE.tiles()) == read(1 - MAZE.tiles(), wall_value=0) == read(MAZE.tiles())


def test_a_third_value_is_not_taken_for_floor():
    scan = np.full((12, 14), 205)
    scan[2:10, 2:12] = 254
    scan[2:9, 6] = 0
    ends = {"start": (3, 3), "goal": (9, 3)}
    with pytest.raises(mazewright.UnreadableError, match="row 2, column 6"):
        read(scan, **ends)
    assert read(scan, wall_value=(0, 205), **ends).solve().moves == 18


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (
            mazewright.UnreadableError,
            "row 1, column 2",
            lambda: read([[1, 1, 1], [1, 1, 2.5]], from_="costs"),
        ),
        (mazewright.UnreadableError, "row 0, column 1", lambda: read([[1, np.nan]], from_="costs")),
        (mazewright.UnreadableError, "column 1: 0.2", lambda: read([[0, 0.2, 0.9], [0, 0, 0]])),
        (mazewright.UnreadableError, "header", lambda: read([[0, 1, 2, 3], *[[0, 1, 0, 0], [0] * 4] * 2])),
        (mazewright.UnreadableError, "shape", lambda: read(np.zeros((2, 3, 4)))),
        (mazewright.UnreadableError, "empty", lambda: read(np.zeros((0, 3)))),
        (mazewright.TooLargeError, "400,000,000", lambda: read(np.broadcast_to(0, (10**6, 10**6)))),
        (mazewright.UnreadableError, "off the grid", lambda: from_connections(np.ones((2, 3, 4)))),
        (mazewright.MazeError, "route 1", lambda: MAZE.routes([(0, 0), (4, 8)], (1, 1))),
        (mazewright.BadValueError, "2 starts and 3 goals", lambda: MAZE.routes([(0, 0)] * 2, [(1, 1)] * 3)),
        (mazewright.BadValueError, "-1", lambda: MAZE.routes((0, -1), (1, 1))),
        (TypeError, "numbers", lambda: read([["#", " "]])),
    ],
)
def test_a_bad_array_is_refused_with_its_cause(error, words, call):
    with pytest.raises(error, match=words):
        call()
