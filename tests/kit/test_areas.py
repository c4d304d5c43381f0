"""The helpers for boards, against brute force."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.authoring import Area, Bearing, Board, Draft, Regions

TABLES = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(0, 2), min_size=width, max_size=width), min_size=1, max_size=6
    )
)


def test_bearings_go_clockwise_from_north():
    ring = [(3, 5), (3, 7), (5, 7), (7, 7), (7, 5), (7, 3), (5, 3), (3, 3)]
    assert [bearing.step((5, 5), 2) for bearing in Bearing] == ring


@pytest.mark.parametrize("length", [2, 3, 5])
def test_bounce_and_wrap_agree_with_walking(length):
    for start, way in product(range(length), (1, -1)):
        at, heading, around = start, way, start
        for steps in range(1, 30):
            if not 0 <= at + heading < length:
                heading = -heading
            at += heading
            around = {-1: length - 1, length: 0}.get(around + way, around + way)
            far = start + way * steps
            assert Area(length, 9).bounce((far, 4)) == ((at, 4), heading != way)
            assert Area(9, length).bounce((4, far)) == ((4, at), heading != way)
            assert Area(length, length).wrap((far, far)) == (around, around)


def relaxed_distances(rows, start, corners):
    """Over cells like the start's, by improving every pair until nothing changes."""
    value = rows[start[0]][start[1]]
    cells = [(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each == value]
    found, before = {start: 0}, None
    while found != before:
        before = dict(found)
        for one, other in product(before, cells):
            gaps = abs(one[0] - other[0]), abs(one[1] - other[1])
            if (max if corners else sum)(gaps) == 1:
                found[other] = min(found.get(other, 99), found[one] + 1)
    return found


@given(TABLES, st.booleans())
def test_distances_floods_and_regions(rows, corners):
    board = Board(rows)
    regions = Regions(board, corners=corners)
    for start in list(board)[::-2]:
        expected = relaxed_distances(rows, start, corners)
        is_like = set(board.find(board[start])).__contains__
        assert board.distances([start], is_like, corners=corners) == expected
        assert board.flood([start], is_like, corners=corners) == set(expected)
        assert sorted(regions.cells(start)) == sorted(expected)
        assert regions.size(start) == len(expected)


@given(TABLES, st.integers(-5, 5))
def test_rotation(rows, quarters):
    places = {complex(c, r): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    turned = {place * 1j ** (quarters % 4): value for place, value in places.items()}
    order = sorted(turned, key=lambda place: (place.imag, place.real))
    draft = Draft(rows).rotated(quarters)
    assert [draft[cell] for cell in draft] == [turned[place] for place in order]
    assert draft.width == len({place.real for place in order})


@given(TABLES)
def test_falling(rows):
    draft = Draft([[10 * r + 10 if v == 1 else v for v in row] for r, row in enumerate(rows)])
    expected = [list(row) for row in draft.rows]
    for _, r, c in product(rows, range(1, len(rows)), range(len(rows[0]))):
        if expected[r][c] == 0 and expected[r - 1][c] != 2:
            expected[r][c], expected[r - 1][c] = expected[r - 1][c], 0
    draft.fall(0, fixed=[2])
    assert draft.rows == expected
