from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk import Board, Die, Heading, Zigzag


def test_headings_turn_and_step():
    assert Heading.EAST.left is Heading.NORTH
    assert Heading.EAST.right is Heading.SOUTH
    assert Heading.WEST.opposite is Heading.EAST
    assert [h.step((5, 5)) for h in Heading] == [(4, 5), (5, 6), (6, 5), (5, 4)]
    assert [h.vector for h in Heading] == [(0, 1), (1, 0), (0, -1), (-1, 0)]


def test_rolling_reaches_exactly_24_orientations():
    dice = [Die(values=(10, 20, 30, 40, 50, 60))]
    for die in dice:
        dice += {die.roll(heading) for heading in Heading} - set(dice)
    assert len(dice) == 24
    for die in dice:
        for one, other in [(die.top, die.bottom), (die.north, die.south), (die.east, die.west)]:
            assert one.label + other.label == 7
            assert (one.value, other.value) == (10 * one.label, 10 * other.label)
        assert all(die.roll(h).roll(h.opposite) == die for h in Heading)
        assert eval(repr(die)) == die


def test_faces_move_as_the_rules_say():
    die = Die()
    assert (die.top.label, die.north.label, die.east.label) == (1, 2, 3)
    east, north = die.roll(Heading.EAST), die.roll(Heading.NORTH)
    assert (east.top, east.east, east.bottom) == (die.west, die.top, die.east)
    assert (north.top, north.north, north.bottom) == (die.south, die.top, die.north)
    assert die.with_bottom(8) == Die(values=(0, 0, 0, 0, 0, 8))


@given(st.integers(1, 70), st.integers(1, 70), st.data())
def test_board_keeps_every_version(height, width, data):
    plain = [[r * width + c for c in range(width)] for r in range(height)]
    versions = [(Board(plain), [row[:] for row in plain])]
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    for row, column in data.draw(st.lists(cells, max_size=5)):
        plain[row][column] = -len(versions)
        board = versions[-1][0].with_cell((row, column), -len(versions))
        assert board[row, column] == plain[row][column]
        versions.append((board, [row[:] for row in plain]))
    for board, rows in versions:
        assert [list(row) for row in board.rows] == rows


@pytest.mark.parametrize("size", range(1, 14))
def test_zigzag_matches_a_matrix_built_by_sorting(size):
    cells = [(r, c) for r in range(size) for c in range(size)]
    cells.sort(key=lambda cell: (sum(cell), cell[0] if sum(cell) % 2 else cell[1]))
    matrix = Zigzag(size)
    assert [matrix.number(cell) for cell in cells] == list(range(1, size**2 + 1))
    assert [matrix.cell(number + 1) for number in range(size**2)] == cells


def test_zigzag_matches_outside_facts():
    assert [Zigzag(8).number((0, c)) - 1 for c in range(8)] == [0, 1, 5, 6, 14, 15, 27, 28]
    assert [Zigzag(8).number((7, c)) - 1 for c in range(8)] == [35, 36, 48, 49, 57, 58, 62, 63]
    assert [Zigzag(10**30).number((0, c)) for c in range(7)] == [1, 2, 6, 7, 15, 16, 28]


@given(st.integers(1, 10**80))
def test_zigzag_round_trips_at_any_size(number):
    matrix = Zigzag(10**40)
    assert matrix.number(matrix.cell(number)) == number


@pytest.mark.parametrize(
    ("error", "action"),
    [
        (ValueError, lambda: Die(top=1, north=6)),
        (ValueError, lambda: Die(values=[1])),
        (ValueError, lambda: Board([[1], [2, 3]])),
        (ValueError, lambda: Board([])),
        (ValueError, lambda: Zigzag(0)),
        (IndexError, lambda: Board([[1]])[-1, 0]),
        (IndexError, lambda: Board([[1]]).with_cell((0, 1), 2)),
        (IndexError, lambda: Zigzag(2).number((2, 0))),
        (IndexError, lambda: Zigzag(2).cell(5)),
    ],
)
def test_impossible_values_are_refused(error, action):
    with pytest.raises(error):
        action()


@pytest.mark.parametrize(
    ("value", "shown"),
    [(Board([[41, 2]]), "41"), (Die(values=(77, 0, 0, 0, 0, 0)), "77"), (Zigzag(10**18), "28")],
)
def test_values_rebuild_from_repr_and_draw_themselves(value, shown):
    assert eval(repr(value)) == value
    assert shown in str(value)
    assert shown in ElementTree.fromstring(value._repr_svg_()).itertext()
