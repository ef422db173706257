"""A function as a solver or a generator."""

from collections import deque
from pathlib import Path

import pytest

import mazewright
from mazewright import check, generate, read


def breadth_first(search):
    before, queue = {search.start: None}, deque([search.start])
    while queue:
        cell = queue.popleft()
        search.visit(cell)
        if cell in search.goals:
            path = [cell]
            while before[path[-1]]:
                path.append(before[path[-1]])
            return path[::-1]
        for neighbour in search.neighbours[cell]:
            if neighbour not in before:
                before[neighbour] = cell
                queue.append(neighbour)
    return None


def backtracker(carving):
    seen, stack = {carving.start}, [carving.start]
    while stack:
        if unseen := [cell for cell in carving.neighbours[stack[-1]] if cell not in seen]:
            cell = carving.random.choice(unseen)
            carving.open(stack[-1], cell)
            seen.add(cell)
            stack.append(cell)
        else:
            stack.pop()


@pytest.mark.parametrize("settings", [{}, {"grid": "polar"}, {"levels": 2}])
def test_one_s_own_maze_is_solved_by_one_s_own_solver(settings):
    maze = generate(generator=backtracker, size=5, seed=1, **settings)
    assert (maze.verdict, maze.analyze()["loops"]) == ("perfect", 0)
    assert maze == generate(generator=backtracker, size=5, seed=1, **settings)
    assert maze != generate(generator=backtracker, size=5, seed=2, **settings)
    solution = maze.solve(breadth_first)
    assert (solution.solver, solution.verdict, solution.path) == ("own", "shortest", maze.solve().path)


def test_a_gif_shows_the_function_s_own_steps(command):
    maze = generate(size=3, seed=1)
    path = maze.solve().path
    searched = maze.solve(breadth_first)
    gifs = {solution.export("gif") for solution in (searched, maze.solve(lambda _: path), maze.solve("dfs"))}
    assert len(gifs) == 3
    searched.save("run.mazerun")
    assert read("run.mazerun").solve().steps == searched.steps
    assert command("convert run.mazerun --format gif") == searched.export("gif")
    generate(generator=backtracker, size=2, seed=1).save("mine.gif")
    assert Path("mine.gif").read_bytes().startswith(b"GIF89a")


def test_a_fault_is_raised_with_the_run_so_far():
    maze = generate(size=5, seed=1)
    with pytest.raises(mazewright.AlgorithmError, match="move 1") as raised:
        maze.solve(lambda search: [search.start, *search.goals])
    assert raised.value.run.verdict == "illegal"
    assert raised.value.run.export("gif").startswith(b"GIF89a")
    with pytest.raises(mazewright.AlgorithmError, match="4,4"):
        generate(generator=lambda carving: carving.open((0, 0), (4, 4)), size=5)
    with pytest.raises(mazewright.AlgorithmError):
        maze.solve(lambda _: "north")
    with pytest.raises(ZeroDivisionError):
        maze.solve(lambda _: 1 / 0)


def test_a_check_passes_what_is_right():
    report = check(generator=backtracker, time_limit=600)
    assert report
    assert report.verdicts == {"perfect": report.passed}


def test_a_check_finds_the_smallest_maze_that_fails():
    report = check(solver=breadth_first, time_limit=600)
    assert not report
    assert {(failure.case, failure.kind) for failure in report.failures} == {("terrain", "fewest-moves")}
    maze = generate(**report.failures[0].settings)
    assert maze == report.smallest_failure
    assert maze.solve(breadth_first).length > maze.solve().length


def test_a_check_outlives_a_function_that_raises_or_never_ends():
    def endless(_):
        while True:
            pass

    assert set(check(solver=endless, time_limit=0.05).verdicts) == {"timed-out", "not-run"}
    assert "KeyError at line" in check(generator=lambda _: {}[0], time_limit=600).failures[0].why
