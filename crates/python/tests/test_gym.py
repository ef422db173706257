"""The Gymnasium environment."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import mazewright
from mazewright.gym import AGENT, DOWN, GOAL, LEFT, RIGHT, UP, WALL

ID = "mazewright/Maze-v0"
ACTIONS = {(0, -1): UP, (1, 0): RIGHT, (0, 1): DOWN, (-1, 0): LEFT}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("settings", [{}, {"view": "local"}, {"size": (5, 3), "render_mode": "rgb_array"}])
def test_it_passes_gymnasium_s_checker(settings):
    check_env(gymnasium.make(ID, **settings).unwrapped)


def test_the_mazes_are_those_of_a_batch():
    environment = gymnasium.make(ID, size=(6, 4), generator="wilson")
    for index, expected in enumerate(
        mazewright.batch(5, size=(6, 4), generator="wilson", seed=9)["connections"]
    ):
        environment.reset(seed=None if index else 9)
        np.testing.assert_equal(environment.unwrapped.maze.connections(), expected)


def test_an_episode_can_be_in_a_maze_of_a_test_set():
    seen = mazewright.batch(20, size=3, generator="wilson", seed=1)
    held_out = mazewright.batch(20, size=3, generator="wilson", seed=1, exclude=seen)["connections"]
    assert not {it.tobytes() for it in held_out} & {it.tobytes() for it in seen["connections"]}
    environment = gymnasium.make(ID, size=3).unwrapped
    for connections in held_out:
        environment.reset(options={"maze": mazewright.from_connections(connections)})
        np.testing.assert_equal(environment.maze.connections(), connections)
    for maze in (mazewright.generate(size=4), mazewright.generate(size=3, grid="hex")):
        with pytest.raises(mazewright.UnsupportedError):
            environment.reset(options={"maze": maze})


def test_the_solution_leads_to_the_reward_and_the_views_follow():
    full, local = (gymnasium.make(ID, size=(6, 4), view=view) for view in ("full", "local"))
    for environment in (full, local):
        environment.reset(seed=1)
    maze = full.unwrapped.maze
    path = maze.solve().path
    for (column, row), (x, y) in zip(path, path[1:], strict=False):
        action = ACTIONS[x - column, y - row]
        seen, *outcome, _ = full.step(action)
        assert outcome == ([1, True, False] if (x, y) == path[-1] else [0, False, False])
        expected = maze.tiles()
        expected[7, 11], expected[2 * y + 1, 2 * x + 1] = GOAL, AGENT
        np.testing.assert_equal(seen, expected)
        window = np.pad(expected, 5, constant_values=WALL)[2 * y + 1 :, 2 * x + 1 :][:11, :11]
        np.testing.assert_equal(local.step(action)[0], window)


def test_a_wall_stops_the_agent_until_its_steps_run_out():
    environment = gymnasium.make(ID, size=3, max_steps=3, render_mode="ansi")
    environment.reset(seed=1)
    assert [environment.step(UP)[3] for _ in range(3)] == [False, False, True]
    assert environment.unwrapped.position == (0, 0)
    assert environment.render().startswith("#######\n#@")


@pytest.mark.parametrize("settings", [{"max_steps": 15}, {"view": "local", "max_episode_steps": 9}])
def test_the_vector_form_does_what_gymnasium_s_own_would(settings):
    settings = {"size": (3, 2), "render_mode": "rgb_array", **settings}
    ours = gymnasium.make_vec(ID, 6, **settings)
    theirs = gymnasium.make_vec(ID, 6, vectorization_mode="sync", **settings)
    assert isinstance(ours, mazewright.gym.MazeVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    np.testing.assert_equal(ours.reset(seed=3), theirs.reset(seed=3))
    ends = np.zeros(2)
    for actions in np.random.default_rng(1).integers(4, size=(200, 6)):
        stepped = ours.step(actions)
        np.testing.assert_equal(stepped, theirs.step(actions))
        ends += np.sum(stepped[2:4], axis=1)
    assert ends.all()
    np.testing.assert_equal(ours.render(), theirs.render())
    mask = np.arange(6) % 2 == 0
    np.testing.assert_equal(*(each.reset(options={"reset_mask": mask}) for each in (ours, theirs)))
    np.testing.assert_equal(copy.deepcopy(ours).step(actions), ours.step(actions))


@pytest.mark.parametrize(
    "settings",
    [{"grid": "hex"}, {"levels": 2}, {"terrain": 0.5}, {"view": "near"}, {"radius": 1}, {"max_steps": 0}],
)
def test_what_an_agent_could_not_see_or_do_is_refused(settings):
    with pytest.raises(mazewright.MazeError):
        gymnasium.make(ID, size=4, **settings)


def test_if_one_action_is_refused_none_is_taken():
    environments = gymnasium.make_vec(ID, 2, size=(2, 1))
    environments.reset(seed=1)
    with pytest.raises(mazewright.BadValueError, match="4"):
        environments.step([RIGHT, 4])
    assert environments.position(0) == (0, 0)
