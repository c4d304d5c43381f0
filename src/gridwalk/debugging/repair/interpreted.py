"""Try edits to an interpreted program, all in one process."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Set

from gridwalk.debugging.repair.edits import Edit, Odds, alike, stand_ins
from gridwalk.debugging.repair.failing import MOST_FIXES, FailingProgram
from gridwalk.judging.outcomes import try_test
from gridwalk.programs.languages.shared.edits import Interpreted

_FOUND = re.compile(r"^gridwalk-fix (\d+)", re.M)
_OPENERS = {"(", "[", ",", "=", ":"}
# The likely edits of a slow program may take this long. The rest get only a little time.
_LIKELY_EDITS, _SECONDS, _SECONDS_FOR_THE_REST, _GRACE_SECONDS = 250, 1.5, 0.5, 6


def fixes(failing: FailingProgram, language: Interpreted) -> Iterator[Edit]:
    lines = failing.source.lines
    tried = failing.likeliest_first(
        (odds, at, Edit(at, text))
        for at in failing.suspects
        for odds, text in _edits(lines[at - 1], language, failing)
    )
    tests = [(each.test.input, each.test.answer, each.run.stdout) for each in failing.outcomes]
    suite = [(test.input, test.answer) for test in failing.suite]
    deadlines = [
        _SECONDS if at < _LIKELY_EDITS else _SECONDS_FOR_THE_REST for at in range(len(tried))
    ]
    # This much of JSON is also Python, if no character is spelt as a pair of escapes.
    arguments = json.dumps([lines, tried, tests, suite, deadlines, MOST_FIXES], ensure_ascii=False)
    code = language.trial.read_text(encoding="utf-8")
    trial = failing.build(f"{code}\nrun({arguments[1:-1]})\n")
    run = trial.fresh.run("", seconds=_SECONDS + _GRACE_SECONDS)
    for edit in (tried[int(index)] for index in _FOUND.findall(run.stdout)):
        # The trial's process is shared, so a fix must also hold in one of its own.
        fixed = failing.build(edit.applied_to(lines))
        if not try_test(fixed.fresh, failing.outcomes[0].test, fixed.limits.seconds).failed:
            yield edit


def _tokens(line: str, comment: str) -> list[re.Match[str]]:
    pattern = rf"""{comment}.*|\w+|'[^']*'|"[^"]*"|//|[=!]==|[-+*<>=!]=|\+\+|--|&&|\|\||\S"""
    return [each for each in re.finditer(pattern, line) if not each[0].startswith(comment)]


def _edits(line: str, language: Interpreted, failing: FailingProgram) -> Iterator[tuple[Odds, str]]:
    tokens = _tokens(line, language.comment)
    for before, token in zip([None, *tokens], tokens, strict=False):
        starts_a_value = before is not None and before[0] in _OPENERS
        own = _own_stand_ins(token[0], starts_a_value, language, failing.names)
        for odds, other in (*stand_ins(token[0], failing.letters), *own):
            if other != token[0]:
                yield odds, line[: token.start()] + other + line[token.end() :]
    used = {token[0] for token in tokens} & failing.names
    for one in sorted(used):
        for odds, other in alike(one, used):
            yield odds, _renamed(line, tokens, {one: other, other: one})
        for odds, other in alike(one, failing.names):
            yield odds, _renamed(line, tokens, {one: other})


def _own_stand_ins(
    token: str, starts_a_value: bool, language: Interpreted, names: Set[str]
) -> Iterator[tuple[Odds, str]]:
    for family in map(str.split, language.families):
        yield from ((Odds.LESS_COMMON, other) for other in family if token in family)
    if token == language.negation or (token in ("-", "+") and starts_a_value):
        yield Odds.COMMON, ""
    if token.isdecimal() and int(token) and starts_a_value:
        yield Odds.LESS_COMMON, f"-{token}"
    if token in names:
        yield from alike(token, names)
        yield from ((Odds.RARE, f"({token} {sign} 1)") for sign in "+-")


def _renamed(line: str, tokens: list[re.Match[str]], names: dict[str, str]) -> str:
    for token in reversed(tokens):
        line = line[: token.start()] + names.get(token[0], token[0]) + line[token.end() :]
    return line
