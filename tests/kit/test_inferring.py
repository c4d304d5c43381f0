"""Shapes learnt from samples alone, and the inputs that are drawn from them."""

import pytest

from gridwalk.kit.inferring.describing import beyond_the_samples, describe
from gridwalk.kit.inferring.drawing import draw
from gridwalk.kit.inferring.layouts import layouts
from gridwalk.kit.inferring.ranges import Reach, Uses
from gridwalk.kit.inferring.shape import Shape
from gridwalk.kit.inferring.shrinking import assuming_least
from gridwalk.kit.rules.rng import Rng

MAZES = ["4 5\n#####\n#S..#\n#.#E#\n#####\n", "3 6\n######\n#E..S#\n######\n"]


def shape_of(*samples):
    return Shape(next(layouts(samples)), samples, Uses())


def drawn(shape, reach=Reach.LOOSER):
    rng = Rng("test")
    texts = {str(made) for _ in range(30) if (made := draw(shape, rng, reach, 1))}
    assert len(texts) > 10
    return [[line.split() for line in text.splitlines()] for text in texts]


@pytest.mark.parametrize(
    ("samples", "lines"),
    [
        (["3\n7 2 7\n", "2\n4 4\n"], ["a line: N (2 to 3)", "a line of N values: 2 to 7"]),
        (
            ["2 3\n5 1 5\n2 7 7\n", "1 2\n9 9\n"],
            ["a line: N (1 to 2), M (2 to 3)", "N lines of M values: 1 to 9"],
        ),
        (
            ["3 20\n30 15\n12 40\n30 11\n"],
            ["a line: N (3), M (20)", "N lines, each: 12 to 30, 11 to 40"],
        ),
        (
            ["3\n5 5 2\n1\n8\n2\n4 4\n0\n", "2\n7 6\n0\n"],
            ["cases, until the line `0`. In each:", "a line: N (1 to 3)"],
        ),
        (
            ["4\nadd 5\nshow\nadd 2\nshow\n"],
            ["a line: N (4)", "N lines such as 'add 5'/'show'/'add 2'"],
        ),
    ],
)
def test_the_likeliest_layout_is_described(samples, lines):
    assert [each.en for each in describe(shape_of(*samples))][: len(lines)] == lines


def test_prose_has_no_layout():
    assert list(layouts(["".join(f"{'word ' * (9 + n)}\n" for n in range(12))])) == []


def test_a_maze_keeps_its_walls_and_its_single_symbols():
    mazes = drawn(shape_of(*MAZES))
    for (height, width), *rows in mazes:
        rows = [row for (row,) in rows]
        assert [len(row) for row in rows] == [int(width)] * int(height)
        assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}
        assert ["".join(rows).count(symbol) for symbol in "SE"] == [1, 1]
    assert max(int(maze[0][0]) for maze in mazes) > 6


def test_named_cells_stay_on_the_board_distinct_and_free():
    sample = "3 3\n0 1 0\n1 1 0\n0 0 1\n1 1 15\n2 3 40\n3 2 12\n"
    other = "2 1\n1 0\n1 1\n1 2 30\n"
    for (side, count), *rest in drawn(shape_of(sample, other)):
        board, cells = rest[: int(side)], [(int(r), int(c)) for r, c, _ in rest[int(side) :]]
        assert len(set(cells)) == int(count)
        assert {board[r - 1][c - 1] for r, c in cells if r > 0 < c} == {"0"}


def test_a_permutation_stays_one():
    for (count,), values in drawn(shape_of("5\n3 1 5 2 4\n", "4\n2 4 1 3\n")):
        assert sorted(map(int, values)) == list(range(1, int(count) + 1))


def test_a_table_of_distances_stays_symmetric_with_an_empty_diagonal():
    for _, *rows in drawn(shape_of("4\n0 5 9 3\n5 0 2 7\n9 2 0 8\n3 7 8 0\n")):
        assert rows == [list(column) for column in zip(*rows, strict=True)]
        assert {row[at] for at, row in enumerate(rows)} == {"0"}


def test_the_first_reach_keeps_to_the_samples():
    for (count,), values in drawn(shape_of("3\n17 12 17\n", "2\n14 14\n"), Reach.SAMPLES):
        assert count in "23"
        assert all(12 <= int(value) <= 17 for value in values)


def test_what_a_difference_does_not_need_is_taken_back():
    shape = shape_of("3 9\n17 12 17\n", "2 8\n14 14\n")
    made = shape.read("2 15\n3 14\n")
    assert [each.en for each in beyond_the_samples(shape, made)] == [
        "M is 15 (seen: 8 to 9)",
        "a value is 3 (seen there: 12 to 17)",
    ]
    assert str(assuming_least(shape, made, lambda text: " 15" in text)) == "2 15\n12 14\n"


@pytest.mark.parametrize(
    "text", ["", "3 6\n######\n#E..?#\n######\n", "3 6\n######\n#E...#\n######\n"]
)
def test_an_input_of_another_shape_is_not_read(text):
    assert shape_of(*MAZES).read(text) is None
