"""What a Draft can work out, each against a slower and plainer method."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.authoring import Draft
from tests.kit.test_areas import TABLES, relaxed_distances


@given(TABLES, st.sets(st.integers(0, 2)))
def test_cells_and_what_is_beside_them(rows, values):
    draft = Draft(rows)
    hits = [cell for cell in draft if draft[cell] in values]
    assert draft.cells(values) == hits
    beside = draft.beside(values)
    for r, c in draft:
        assert beside[r, c] == sum(abs(r - row) + abs(c - column) == 1 for row, column in hits)


@given(TABLES, st.booleans())
def test_pieces(rows, corners):
    draft = Draft(rows)
    regions = {frozenset(relaxed_distances(rows, cell, corners)) for cell in draft}
    expected = sorted(map(sorted, regions))
    alike = draft.pieces(
        draft, corners=corners, joins=lambda one, other: draft[one] == draft[other]
    )
    assert list(map(sorted, alike)) == expected
    assert all(piece[0] == min(piece) for piece in alike)
    ones = draft.pieces(draft.cells({1}), corners=corners)
    assert list(map(sorted, ones)) == [piece for piece in expected if draft[piece[0]] == 1]


@pytest.mark.parametrize("side", [1, 2, 3, 6])
def test_squares_turn_where_they_lie(side):
    draft = Draft(range(first, first + 12) for first in range(0, 72, 12))
    turned = draft.rotated(side=side)
    for top, left, i, j in product(range(0, 6, side), range(0, 12, side), range(side), range(side)):
        assert turned[top + j, left + side - 1 - i] == draft[top + i, left + j]
    assert turned.rotated(-1, side=side).rows == draft.rows


@pytest.mark.parametrize("side", [0, 2, 3])
def test_squares_must_tile_the_board(side):
    with pytest.raises(ValueError, match=f"side {side} do not tile 2 × 3"):
        Draft([[1, 2, 3], [4, 5, 6]]).rotated(side=side)


def test_a_figure_lines_its_numbers_up():
    before, after = Draft([[1, 20], [3, 4]]), Draft([[3, 1], [4, 20]])
    assert before.figure_with(after) == "     1 20   →    3  1\n     3  4        4 20"
