"""The same settings give the same maze as they do everywhere else."""

import json
import pickle
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
import pytest

import mazewright


@pytest.mark.filterwarnings("ignore::mazewright.MazeWarning")
def test_the_fingerprints_hold(repository):
    rows = (repository / "crates/mazewright/tests/fingerprints.tsv").read_text().splitlines()
    assert len(rows) > 200
    for link, fingerprint in (row.split("\t") for row in rows):
        settings = {}
        for key, value in parse_qsl(link, keep_blank_values=True):
            name = key.replace("-", "_")
            settings[name] = [*settings.get(name, []), value] if key == "goal" else value
        maze = mazewright.generate(**settings)
        assert maze.fingerprint == fingerprint, link
        assert mazewright.generate(**maze.recipe) == maze, link
        assert pickle.loads(pickle.dumps(maze)) == maze, link


def test_python_s_own_values_mean_what_the_flags_do(command):
    maze = mazewright.generate(
        size=np.array([12, 7]), braid=0.25, seed=2**64 - 1, start=(1, 2), goal=[(3, 4), (11, 0)], wrap=None
    )
    flags = f"--size 12x7 --braid 0.25 --seed {2**64 - 1} --start 1,2 --goal 3,4 --goal 11,0"
    assert maze.export("maze") == command(f"generate {flags} --format maze")
    assert (maze.size, maze.start, maze.goals) == ((12, 7), (1, 2), [(11, 0), (3, 4)])
    assert maze.analyze().items() <= json.loads(command(f"analyze {flags} --json")).items()


def test_every_solver_finds_what_it_does_on_the_command_line(command):
    maze = mazewright.generate(size=8, braid=0.5, seed=3)
    lines = command("solve --size 8 --braid 0.5 --seed 3 --solver all --json").splitlines()
    reports = {report["solver"]: report for report in map(json.loads, lines)}
    race = maze.race()
    assert {solution.solver for solution in race} == reports.keys()
    for solution in race + [maze.solve(solver=name) for name in reports]:
        report = reports[solution.solver]
        assert solution.path == [tuple(cell) for cell in report["path"]]
        for field in ("status", "moves", "length", "visited", "steps"):
            assert getattr(solution, field) == report[field]


@pytest.mark.filterwarnings("ignore::mazewright.MazeWarning")
@pytest.mark.parametrize("format", [format["name"] for format in mazewright.catalogue()["formats"]])
def test_every_export_is_the_command_line_s(command, format):
    Path("theirs").mkdir()
    size = 3 if format == "gif" else 16
    command(f"generate --size {size} --seed 5 --format {format} -o theirs/maze.out")
    files = mazewright.generate(size=size, seed=5).save("maze.out", format=format)
    theirs = {file.name: file.read_bytes() for file in Path("theirs").iterdir()}
    assert {file.name: file.read_bytes() for file in files} == theirs


def test_a_batch_is_the_command_line_s(command):
    command("batch --count 40 --size 3..6 --seed 1 --solution --pictures --unique -o theirs.npz")
    settings = {"size": range(3, 7), "seed": 1, "solution": True, "pictures": True, "unique": True}
    np.testing.assert_equal(mazewright.batch(40, **settings), dict(np.load("theirs.npz")))
    assert mazewright.save_batch("ours.npz", 40, **settings) == [Path("ours.npz")]
    assert Path("ours.npz").read_bytes() == Path("theirs.npz").read_bytes()


def test_a_book_is_the_command_line_s(command):
    command("book --count 2 --size 8 --seed 4 -o theirs.pdf")
    with pytest.warns(mazewright.MazeWarning, match="count=17"):
        book = mazewright.book("ours.pdf", count=2, size=8, seed=4)
    assert (book.files, book.seed) == ([Path("ours.pdf")], 4)
    assert book.files[0].read_bytes() == Path("theirs.pdf").read_bytes()
