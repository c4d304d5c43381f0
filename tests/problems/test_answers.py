"""Answers, against known values and against the plain solutions in tests/corpus."""

import pickle
from itertools import combinations, islice, product

import pytest

import gridwalk
from gridwalk import Heading
from tests.corpus import plain

KNOWN = [
    ("turns", "0 9", "9 0"),
    ("turns", "2 7 / 0 right / 7 left", "0 -7"),
    (20493, "3 20 / 4 left / 9 right / 15 right", "10 0"),
    ("turns", f"1 {10**18} / 1 right", f"1 {1 - 10**18}"),
    ("dice", "1 1 0 0 2 / 0 / 1 4", ""),
    ("14499", "1 4 0 1 7 / 7 0 3 5 / 2 2 1 1 1 2 2", "0 / 0 / 7 / 0 / 7 / 5"),
    ("dice", "2 3 0 1 10 / 4 0 8 / 1 6 2 / 1 4 2 2 3 1 3 4 1 3", " / ".join("000200240")),
    ("dice", f"1 4 0 0 3 / 0 {10**18} 0 0 / 1 1 1", f"0 / 0 / {10**18}"),
    ("zigzag", "3 4 / RRDD", "25"),
    ("zigzag", "6 8 / DDRRUULL", "47"),
    ("zigzag", "3 8 / DDRRUULL", "41"),
    ("zigzag", "6 10 / RRRRRDDDDD", "203"),
    ("zigzag", "1 0", "1"),
]


def lines(text):
    return "".join(f"{line}\n" for line in text.split(" / ") if line)


def by_rules(problem, text):
    return "".join(f"{s.output}\n" for s in gridwalk.trace(problem, text) if s.output is not None)


@pytest.mark.parametrize(("problem", "text", "answer"), KNOWN)
def test_known_answers(problem, text, answer):
    assert gridwalk.solve(problem, lines(text)) == lines(answer)
    assert by_rules(problem, lines(text)) == lines(answer)


def test_every_small_turns_input_against_walking_each_second():
    for total, count in product(range(1, 6), range(5)):
        for times in combinations(range(total + 1), count):
            for sides in product(["left", "right"], repeat=count):
                turns, place, heading = dict(zip(times, sides, strict=True)), 0j, 1 + 0j
                for second in range(total):
                    heading *= {"left": 1j, "right": -1j, None: 1}[turns.get(second)]
                    place += heading
                text = f"{count} {total}\n" + "".join(f"{t} {s}\n" for t, s in turns.items())
                expected = f"{int(place.real)} {int(place.imag)}\n"
                assert gridwalk.solve("turns", text + " " * 40) == expected
                assert by_rules("turns", text) == expected


def test_every_short_dice_walk():
    for (row, column), commands in product([(0, 1), (1, 2)], product("1234", repeat=5)):
        text = f"2 3 {row} {column} 5\n1 0 2\n3 4 0\n{' '.join(commands)}\n"
        assert gridwalk.solve("dice", text) == by_rules("dice", text) == plain("dice")(text)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_short_zigzag_walk(size):
    for moves in map("".join, product("UDLR", repeat=6)):
        text = f"{size} 6\n{moves}\n"
        walks = [moves[:end] for end in range(1, 7)]
        reached = [w.count(a) - w.count(b) for w in walks for a, b in ["DU", "RL"]]
        if min(reached) < 0 or max(reached) >= size:
            with pytest.raises(gridwalk.IllegalInputError):
                gridwalk.solve("zigzag", text)
        else:
            expected = plain("zigzag")(text)
            assert gridwalk.solve("zigzag", text) == by_rules("zigzag", text) == expected


def test_sums_past_64_bits_are_exact():
    k = 10**7
    # The first row holds the triangular number of its column, plus 1, plus the column if even.
    expected = k * (k + 1) * (k + 2) // 6 + (k + 1) + (k // 2) * (k // 2 + 1)
    assert expected > 2**64
    assert gridwalk.solve("zigzag", f"{10**18} {k}\n{'R' * k}") == f"{expected}\n"


def test_a_board_of_ten_million_cells():
    text = "1000 10000 999 9996 3\n" + ("7 " * 10_000 + "\n") * 1000 + "1 1 1\n"
    assert gridwalk.solve("dice", text) == by_rules("dice", text) == "0\n0\n7\n"


def test_trace_is_lazy_and_its_states_last():
    steps = gridwalk.trace("turns", f"{10**18} 9\n4 left\nnonsense")
    start, first = islice(steps, 2)
    assert start.state == (0, 0, 0, Heading.EAST)
    assert (first.state, first.command) == ((4, 4, 0, Heading.NORTH), 0)
    with pytest.raises(gridwalk.MalformedInputError) as caught:
        next(steps)
    assert pickle.loads(pickle.dumps(caught.value)).line == 3

    boards = [step.state.board.rows for step in list(gridwalk.trace("dice", "1 2 0 0 2 0 5 1 2"))]
    assert boards == [((0, 5),), ((0, 0),), ((0, 0),)]
