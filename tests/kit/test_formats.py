"""Each item and block of a declared format, read exactly and forgivingly."""

import pytest

from gridwalk import IllegalInputError, InputError, MalformedInputError
from gridwalk.authoring import (
    Board,
    Code,
    Format,
    Guarantee,
    Int,
    Letter,
    Line,
    Place,
    Reader,
    Rng,
    Rows,
    Simulation,
    String,
    Table,
    Text,
    Values,
    Word,
)
from gridwalk.kit.inputs.generating import generate
from gridwalk.kit.reading.exact import ExactReader


def no_repeats(known, value):
    if value == known.get("last"):
        return Text("a repeat"), Text("a new value")
    known["last"] = value


FORMATS = {
    "ints": Format(Line(a=Int(-5, 5), b=Int("a", "a + 3"), c=Int(0, 9, also=[-7]))),
    "relaxed": Format(Line(a=Int(1, 5, relaxed=(0, 99)), b=Int(0, "a"))),
    "code": Format(Line(way=Code("NESW", first=1), side=Word("left", "right"))),
    "place": Format(
        Line(N=Int(4, 9)), Line(at=Place("N", "N", first=1, margin=1, besides=[(1, 1)]))
    ),
    "rows": Format(
        Line(K=Int(0, 4)), Rows("r", "K", t=Int(1, 9, increasing=True), v=Int(1, 9, distinct=True))
    ),
    "cells": Format(
        Line(N=Int(2, 9), K=Int(0, 4)), Rows("r", "K", at=Place("N", "N", distinct=True))
    ),
    "values": Format(Line(K=Int(1, 4)), Values("v", "K", Int(0, 9), check=no_repeats)),
    "letters": Format(Line(K=Int(1, 4)), Values("v", "K", Letter("aAb"))),
    "strings": Format(Line(s=String("UD", 2, 4), t=String("xy", 1, 2), n=Int(0, 9))),
    "numbers": Format(
        Line(N=Int(3, 9), at=Place("N", "N", margin=1)),
        Table("t", "N", "N", Int(0, 9), border=1, start=("at", 0)),
    ),
    "maze": Format(Line(N=Int(2, 9)), Table("t", 2, "N", Letter(".#", also="S"), once=[2])),
    "listed": Format(
        Line(N=Int(1, 99, among=range(1, 100, 2))), Table("t", 1, "N", Int(0, 8, among=[0, 2, 8]))
    ),
    "even": Format(Line(a=Int(0, 9)), Guarantee("is even", lambda case: case.a % 2 == 0)),
    "total": Format(
        Line(N=Int(1, 4)),
        Rows("r", "N", a=Int(0, 9)),
        Guarantee("is small", lambda case: sum(case.r) < 8, rows="r"),
    ),
}
GOOD = [
    ("ints", "-5 -2 -7\n", {"a": -5, "b": -2, "c": -7}),
    ("code", "4 right\n", {"way": "W", "side": "right"}),
    ("place", "4\n2 3\n", {"at": (1, 2)}),
    ("rows", "2\n1 5\n3 4\n", {"r": ((1, 5), (3, 4))}),
    ("rows", "0\n", {"r": ()}),
    ("cells", "2 2\n0 1\n1 0\n", {"r": ((0, 1), (1, 0))}),
    ("values", "3\n7 0 7\n", {"v": (7, 0, 7)}),
    ("letters", "3\nAab\n", {"v": ("A", "a", "b")}),
    ("strings", "UDDU x 3\n", {"s": "UDDU", "t": "x", "n": 3}),
    ("numbers", "3 1 1\n1 1 1\n1 0 1\n1 1 1\n", {"t": Board([[1, 1, 1], [1, 0, 1], [1, 1, 1]])}),
    ("maze", "3\n.#S\n#..\n", {"t": Board([[0, 1, 2], [1, 0, 0]])}),
    ("listed", "3\n8 0 2\n", {"t": Board([[8, 0, 2]])}),
    ("even", "4\n", {"a": 4}),
]


def read(name, reader):
    case = FORMATS[name].read(reader)
    reader.finish()
    return case


@pytest.mark.parametrize(("name", "text", "values"), GOOD)
def test_what_is_read_is_written_back(name, text, values):
    loose = "\r\n " + text.replace(" ", "\t ").replace("\n", " \r\n\r\n")
    for reader in ExactReader([text.encode()]), Reader([loose.encode()]):
        case = read(name, reader)
        assert {key: getattr(case, key) for key in values} == values
        assert str(case) == text


@pytest.mark.parametrize(("name", "text"), [good[:2] for good in GOOD])
def test_the_exact_reader_refuses_any_other_spacing(name, text):
    spaced = {text[:at] + " " + text[at:] for at in range(len(text) + 1)}
    joined = {text[:at] + " " + text[at + 1 :] for at, char in enumerate(text) if char == "\n"}
    for other in spaced | joined:
        with pytest.raises(InputError):
            read(name, ExactReader([other.encode()]))


@pytest.mark.parametrize(
    ("name", "text", "kind", "message"),
    [
        ("ints", "1 5 0", IllegalInputError, "found '5'; expected b from 1 to 4"),
        ("ints", "1 1 -3", IllegalInputError, "0 ≤ c ≤ 9, or it is −7"),
        ("code", "5 left", IllegalInputError, "way from 1 to 4"),
        ("code", "1 up", MalformedInputError, "one of left, right"),
        ("place", "4 2 4", IllegalInputError, "a column from 2 to 3"),
        ("place", "4 2 2", IllegalInputError, r"the cell \(2, 2\)"),
        ("rows", "2 3 1 3 2", IllegalInputError, r"t must increase \(line 2 of 2\)"),
        ("rows", "2 3 1 4 1", IllegalInputError, "has not come yet"),
        ("cells", "2 2 0 1 0 1", IllegalInputError, "this one is taken"),
        ("values", "2 7 7", IllegalInputError, "found a repeat; expected a new value"),
        ("letters", "2 ac", MalformedInputError, "found 'c'"),
        ("strings", "U x 1", IllegalInputError, "2 to 4 letters"),
        ("strings", "UUUUUUU x 1", IllegalInputError, "2 to 4 letters"),
        ("strings", "UUx 1", MalformedInputError, "found 'x'"),
        ("numbers", "3 1 1 1 0", IllegalInputError, "a border cell's value"),
        ("numbers", "3 1 1 1 1 1 1 5", IllegalInputError, "the start cell's value"),
        ("maze", "2 .. ..", IllegalInputError, "0 of 'S'; expected exactly one"),
        ("maze", "2 S. .S", IllegalInputError, "2 of 'S'; expected exactly one"),
        ("maze", "10 ", IllegalInputError, "line 1, column 1: found '10'"),
        ("listed", "4 ", IllegalInputError, "N: one of 1, 3, 5, 7, 9, …, 99"),
        ("listed", "3 0 4 2", IllegalInputError, "column 5: found '4'; .* one of 0, 2, 8"),
        ("even", "3", IllegalInputError, "expected this to hold: is even"),
        ("total", "4\n1\n2\n7\n1\n", IllegalInputError, "line 4, column 1: found a line that"),
        ("total", "2\n8\n1\n", IllegalInputError, "line 2, .* to hold: is small"),
    ],
)
def test_a_fault_is_worded(name, text, kind, message):
    with pytest.raises(kind, match=message):
        read(name, Reader([text.encode()]))


def test_only_solving_relaxes_a_limit_and_those_that_depend_on_it():
    assert read("relaxed", Reader([b"50 40"])).b == 40
    for reader in Reader([b"50 51"]), Reader([b"50 40"], within_limits=True):
        with pytest.raises(IllegalInputError):
            read("relaxed", reader)


def test_a_guarantee_names_only_the_rows_just_before_it():
    with pytest.raises(ValueError, match="'r' are not the rows before"):
        Format(Guarantee("any", bool, rows="r"), Rows("r", 2, a=Int(0, 9)))


def test_counts_follow_their_lists():
    case = read("rows", Reader([b"2 1 5 3 4"]))
    assert (case.r[1].t, str(case.replace(r=case.r[1:]))) == (3, "1\n3 4\n")


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_alone_generates_valid_and_varied_inputs(name):
    rules = type("Rules", (Simulation,), {"format": FORMATS[name]})
    texts = {str(generate(rules, Rng(size), size)) for size in [*range(1, 40), 10**9]}
    assert len(texts) > 3
    for text in texts:
        read(name, ExactReader([text.encode()]))
