"""maze-dataset itself loads what the command line writes, and agrees with it."""

from pathlib import Path

import numpy as np
import pytest
from maze_dataset import SolvedMaze, TargetedLatticeMaze
from maze_dataset.tokenization import MazeTokenizer, MazeTokenizerModular


def solved_mazes(name):
    data = dict(np.load(name))
    paths = np.split(data["paths"], data["path_offsets"][1:-1])
    return [
        SolvedMaze(connections[:, :rows, :columns], path, start_pos=start, end_pos=goal)
        for connections, (rows, columns), path, start, goal in zip(
            data["connections"], data["sizes"], paths, data["start"], data["goal"], strict=True
        )
    ]


def assert_same(one, other):
    for field in ("connection_list", "start_pos", "end_pos", "solution"):
        np.testing.assert_equal(getattr(one, field), getattr(other, field))


@pytest.mark.parametrize("recipe", ["--size 2..9", "--size 3x5..9x6 --braid 0.5 --ends random"])
def test_it_finds_the_same_paths_and_draws_the_same_pictures(command, recipe):
    command(f"batch {recipe} --count 24 --seed 1 --solution --pictures -o mazes.npz")
    data = np.load("mazes.npz")
    for maze, plain, solved in zip(
        solved_mazes("mazes.npz"), data["pictures"], data["solved_pictures"], strict=True
    ):
        assert maze.is_valid_path(maze.solution)
        assert len(maze.find_shortest_path(maze.start_pos, maze.end_pos)) == len(maze.solution)
        puzzle = TargetedLatticeMaze.from_lattice_maze(maze, maze.start_pos, maze.end_pos)
        for ours, theirs in [(plain, puzzle.as_pixels()), (solved, maze.as_pixels())]:
            padding = [(0, whole - own) for whole, own in zip(ours.shape, theirs.shape, strict=True)]
            np.testing.assert_equal(ours, np.pad(theirs, padding))


@pytest.mark.parametrize("tokenizer", [MazeTokenizerModular(), MazeTokenizer(max_grid_size=12)])
def test_its_tokenizers_read_the_same_mazes_and_write_the_same_tokens(command, tokenizer):
    flags = "batch --size 2..12 --braid 0.3 --ends random --count 22 --seed 1"
    command(f"{flags} --solution -o mazes.npz")
    solved, unsolved = (command(f"{flags} --format tokens {more}").decode() for more in ("--solution", ""))
    for maze, line, short in zip(
        solved_mazes("mazes.npz"), solved.splitlines(), unsolved.splitlines(), strict=True
    ):
        assert_same(SolvedMaze.from_tokens(line.split(), tokenizer), maze)
        assert sorted(line.split()) == sorted(maze.as_tokens(tokenizer))
        targeted = TargetedLatticeMaze.from_tokens(short.split(), tokenizer)
        np.testing.assert_equal(targeted.connection_list, maze.connection_list)
        np.testing.assert_equal(targeted.end_pos, maze.end_pos)


def test_its_own_tokens_and_numpy_s_own_files_can_be_excluded(command):
    command("batch --size 4 --count 40 --seed 1 --solution -o train.npz")
    train = solved_mazes("train.npz")
    Path("train.tokens").write_text("\n".join(" ".join(m.as_tokens(MazeTokenizerModular())) for m in train))
    np.savez_compressed("saved.npz", **np.load("train.npz"))
    known = {maze.connection_list.tobytes() for maze in train}
    for flag, is_apart in [("", False), ("--exclude train.tokens", True), ("--exclude saved.npz", True)]:
        command(f"batch --size 4 --count 40 --seed 2 {flag} -o test.npz")
        assert known.isdisjoint(walls.tobytes() for walls in np.load("test.npz")["connections"]) == is_apart
