"""A maze in Python's habits."""

import copy
import inspect
import os
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest

import mazewright
from mazewright import generate, read


def test_it_is_a_value():
    maze = generate(size=(9, 5), grid="hex", seed=1)
    again = pickle.loads(pickle.dumps(maze))
    assert len({maze, again, copy.deepcopy(maze), generate(**maze.recipe)}) == 1
    assert again.recipe == maze.recipe
    assert maze != generate(size=(9, 5), grid="hex", seed=2)
    assert pickle.loads(pickle.dumps(maze.solve())).path == maze.solve().path


def test_a_seed_is_drawn_and_kept():
    one, other = generate(size=10), generate(size=10)
    assert one != other
    assert generate(size=10, seed=one.recipe["seed"]) == one


def test_other_ends_leave_the_maze_as_it_was():
    maze = generate(size=(6, 4), seed=1)
    path = maze.solve(start=(5, 0), goal=(0, 3)).path
    assert (path[0], path[-1]) == ((5, 0), (0, 3))
    assert (maze.start, maze.goals) == ((0, 0), [(5, 3)])


def test_no_path_is_no_error():
    solution = read(b"#####\n#S#G#\n#####\n").solve()
    assert not solution
    assert (solution.status, solution.moves, solution.path) == ("no-path", None, [])


@pytest.mark.parametrize(
    "settings", [{}, {"grid": "polar"}, {"levels": 2}, {"weave": 0.5}, {"terrain": 0.5, "braid": 1}]
)
def test_networkx_finds_a_path_of_the_same_length(settings):
    maze = generate(size=7, seed=1, **settings)
    graph, solution = maze.to_networkx(), maze.solve()
    assert networkx.is_path(graph, solution.path)
    assert len(graph) == maze.analyze()["cells"]
    length = networkx.dijkstra_path_length(graph, graph.graph["start"], graph.graph["goals"][0])
    assert length == solution.length


def test_a_notebook_gets_the_picture_that_suits_the_size():
    small, large = generate(size=5, seed=1), generate(size=300, seed=1)
    assert ElementTree.fromstring(small._repr_svg_()).tag.endswith("svg")
    assert small.solve()._repr_svg_() == small.export("svg", solution=True).decode()
    assert (small._repr_png_(), large._repr_svg_()) == (None, None)
    assert large.solve()._repr_png_().startswith(b"\x89PNG")
    assert str(small) == small.export("text").decode().rstrip("\n")


@pytest.mark.parametrize("name", ["maze.maze", "maze.txt", "maze.json"])
def test_it_reads_what_it_saved(name):
    maze = generate(size=(4, 3), seed=2)
    maze.save(name)
    for source in (name, Path(name), Path(name).read_bytes()):
        assert read(source).solve().path == maze.solve().path


def test_a_picture_is_solved_on_itself():
    picture = generate(size=(4, 3), seed=2).export("png")
    solution = read(picture).solve()
    solved = solution.save("solved.png")[0].read_bytes()
    assert solved == solution._repr_png_() != picture
    assert solved[:24] == picture[:24], "the header has the width and the height"


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (mazewright.BadValueError, "prim", lambda: generate(generator="prin")),
        (mazewright.BadValueError, "size", lambda: generate(size=(3, -1))),
        (mazewright.TooLargeError, "400,000,000", lambda: generate(size=100_000)),
        (mazewright.UnsupportedError, "hex", lambda: generate(size=4, grid="hex").connections()),
        (mazewright.UnreadableError, "the bytes", lambda: read(b"\x89PNG\r\n\x1a\n")),
        (mazewright.MazeError, "9,9", lambda: generate(size=4).solve(goal=(9, 9))),
        (mazewright.UnsupportedError, "race", lambda: generate(size=4).solve("all")),
        (TypeError, "did you mean 'braid'", lambda: generate(braide=1)),
        (TypeError, "dict", lambda: generate(size={})),
        (FileNotFoundError, "absent", lambda: read("absent.png")),
        (FileNotFoundError, "absent", lambda: generate(size=4).save("absent/maze.svg")),
    ],
)
def test_a_mistake_raises_an_exception_that_names_it(error, words, call):
    with pytest.raises(error, match=words) as raised:
        call()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_setting_with_no_effect_is_a_warning_at_the_caller_s_line():
    with pytest.warns(mazewright.MazeWarning, match="cell_size") as warned:
        generate(size=4).export("text", cell_size=9)
    assert warned[0].filename == __file__


def test_a_save_that_fails_leaves_the_old_file():
    Path("maze.stl").write_text("old")
    with pytest.raises(mazewright.UnsupportedError):
        generate(size=4, levels=2).save("maze.stl")
    with pytest.raises(mazewright.UnsupportedError, match="own name"):
        mazewright.book("book.pdf", count=17, size=5, cover="./book.pdf")
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("maze.stl", "old")]


def test_a_batch_can_have_a_file_each():
    files = mazewright.save_batch("maze-{n}.maze", 3, size=4, seed=1)
    seeds = mazewright.batch(3, size=4, seed=1)["seeds"]
    assert [read(file) for file in files] == [generate(size=4, seed=seed) for seed in seeds]


def test_all_that_is_public_has_a_docstring():
    for name in set(mazewright.__all__) - {"Cell"}:
        item = getattr(mazewright, name)
        assert item.__doc__, name
        for member, value in vars(item).items():
            assert member.startswith("_") or not callable(value) or inspect.getdoc(value), member
    assert "braid: " in generate.__doc__
    assert Path(mazewright.__file__).with_name("py.typed").exists()


def test_it_needs_none_of_its_extras():
    script = "import sys; sys.modules.update(gymnasium=None, networkx=None); import mazewright as m"
    subprocess.run([sys.executable, "-c", f"{script}; assert m.generate(size=3).solve()"], check=True)


@pytest.mark.skipif(os.name != "posix", reason="it forks")
def test_a_forked_worker_can_use_threads_and_draws_its_own_seeds():
    script = """
import multiprocessing, mazewright
def seed(_):
    return int(mazewright.batch(50, size=4)["seeds"][0])
seed(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert len(set(pool.map(seed, range(4), 1))) == 4
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)
