"""Try edits to a Python program, all in one process."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator, Set
from pathlib import Path

from gridwalk.judging.outcomes import try_test
from gridwalk.mending.edits import Edit, Odds, alike, stand_ins
from gridwalk.mending.patient import MOST_MENDS, Patient

_TRIAL = Path(__file__).with_name("trial.py")
_FOUND = re.compile(r"^gridwalk-mend (\d+)", re.M)
_TOKEN = re.compile(r"""#.*|\w+|'[^']*'|"[^"]*"|//|[-+*<>=!]=|\S""")
_OWN_FAMILIES = ("if while", "if elif", "pop popleft", "append appendleft", "// / % *")
_OPENERS = {"(", "[", ",", "=", ":"}
_SECONDS, _GRACE_SECONDS = 1, 3


def mends(patient: Patient) -> Iterator[Edit]:
    tried = patient.likeliest_first(
        (odds, at, Edit(at, text))
        for at in patient.suspects
        for odds, text in _edits(patient.lines[at - 1], patient.names, patient.letters)
    )
    tests = [(each.test.input, each.test.answer, each.run.stdout) for each in patient.outcomes]
    suite = [(test.input, test.answer) for test in patient.suite]
    edits = list(map(tuple, tried))
    arguments = ("\n".join(patient.lines), edits, tests, suite, _SECONDS, MOST_MENDS)
    trial = patient.build(f"{_TRIAL.read_text(encoding='utf-8')}\nrun(*{arguments!r})\n")
    run = trial.fresh.run("", seconds=_SECONDS + _GRACE_SECONDS)
    for edit in (tried[int(index)] for index in _FOUND.findall(run.stdout)):
        # The trial's process is shared, so a mend must also hold in one of its own.
        lines = [*patient.lines[: edit.line - 1], edit.text, *patient.lines[edit.line :]]
        mended = patient.build("\n".join(lines))
        if not try_test(mended.fresh, patient.outcomes[0].test, mended.limits.seconds).failed:
            yield edit


def _edits(line: str, names: Set[str], letters: Set[str]) -> Iterator[tuple[Odds, str]]:
    tokens = [token for token in _TOKEN.finditer(line) if not token[0].startswith("#")]
    for before, token in zip([None, *tokens], tokens, strict=False):
        starts_a_value = before is not None and before[0] in _OPENERS
        others = (*stand_ins(token[0], letters), *_own_stand_ins(token[0], starts_a_value, names))
        for odds, other in others:
            if other != token[0]:
                yield odds, line[: token.start()] + other + line[token.end() :]
    used = {token[0] for token in tokens} & names
    for one in sorted(used):
        yield from ((Odds.COMMON, _swapped(line, one, o)) for o in alike(one, used) if one < o)


def _own_stand_ins(token: str, starts_a_value: bool, names: Set[str]) -> Iterator[tuple[Odds, str]]:
    for family in map(str.split, _OWN_FAMILIES):
        yield from ((Odds.COMMON, other) for other in family if token in family)
    if token == "not" or (token in ("-", "+") and starts_a_value):
        yield Odds.COMMON, ""
    if token in names and not keyword.iskeyword(token):
        for index, other in enumerate(alike(token, names)):
            yield Odds.RARE if index else Odds.COMMON, other
        yield from ((Odds.RARE, f"({token} {sign} 1)") for sign in "+-")


def _swapped(line: str, one: str, other: str) -> str:
    return _TOKEN.sub(lambda token: {one: other, other: one}.get(token[0], token[0]), line)
