"""A maze without end."""

import pickle

import pytest

import mazewright


def test_neighbours_agree_on_their_gates():
    world = mazewright.World(size=(9, 6), generator="prim")
    left, right = (world.chunk(x, -(2**63)) for x in (2**63 - 2, 2**63 - 1))
    rows = [row for (_, row), side in left.gates if side == "east"]
    assert len(rows) == 2
    assert [(0, row) for row in rows] == [cell for cell, side in right.gates if side == "west"]
    assert left == mazewright.generate(**left.recipe) == pickle.loads(pickle.dumps(left)) != right
    assert mazewright.World(**world.recipe).chunk(1, 2) == world.chunk(1, 2)
    assert world.locate(-1, 13) == ((-1, 2), (8, 1))


def test_what_has_no_chunks_is_refused():
    with pytest.raises(mazewright.UnsupportedError, match="hex"):
        mazewright.World(grid="hex")
    with pytest.raises(mazewright.BadValueError, match="64 bits"):
        mazewright.World().chunk(2**63, 0)
