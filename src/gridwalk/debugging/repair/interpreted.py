"""Try edits to an interpreted program, all in one process."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence, Set
from functools import cache, partial

from gridwalk.debugging.repair.checks import is_sensible, rivals
from gridwalk.debugging.repair.edits import Edit, Odds, alike, stand_ins
from gridwalk.debugging.repair.failing import MOST_FIXES, FailingProgram
from gridwalk.judging.outcomes import try_test
from gridwalk.judging.versions import fed_input
from gridwalk.programs.languages.shared.edits import Interpreted
from gridwalk.programs.languages.shared.splices import Splice, spliced

Similar = Callable[[str], list[tuple[Odds, str]]]
"""The variables that a name is easily typed for."""

_FOUND = re.compile(r"^gridwalk-fix (\d+)", re.M)
_MOST_TRIALS = 2
_OPENERS = {"(", "[", ",", "=", ":"}
# The likely edits of a slow program may take this long. The rest get only a little time.
_LIKELY_EDITS, _SECONDS, _GRACE_SECONDS = 250, 1.5, 6


def fixes(failing: FailingProgram, language: Interpreted, switches: list[Splice]) -> Iterator[Edit]:
    lines, text = failing.source.lines, "\n".join(failing.source.lines)
    similar = cache(partial(alike, names=failing.names))
    tried = failing.likeliest_first(
        (odds, at, Edit(at, edited))
        for at in failing.suspects
        for odds, edited in _edits(lines[at - 1], language, failing, similar)
        if is_sensible(Edit(at, edited), lines)
    )
    # A trial finds one edit for each line, so a line whose edit is refused gets another turn.
    for _ in range(_MOST_TRIALS):
        found, refused = _passing(failing, language, tried), []
        for edit in found:
            off = [_as_an_edit(spliced(text, [s]), lines) for s in rivals(edit, lines, switches)]
            if _passing(failing, language, list(filter(None, off))):
                refused.append(edit)
                continue
            # The trial's process is shared, so a fix must also hold in one of its own.
            fixed, test = failing.build(edit.applied_to(lines)), failing.outcomes[0].test
            if not try_test(failing.adapted(fixed.fresh), test, fixed.limits.seconds).failed:
                yield edit
        if not refused or refused != found:
            return
        doubted = {edit.line for edit in refused}
        tried = [e for e in tried if e.line in doubted and not rivals(e, lines, switches)]


def _passing(failing: FailingProgram, language: Interpreted, edits: list[Edit]) -> list[Edit]:
    if not edits:
        return []
    label, fed = _label(failing), partial(fed_input, failing.version)
    tests = [
        (fed(each.test), label + each.test.answer, label + each.run.stdout)
        for each in failing.outcomes
    ]
    suite = [(fed(test), label + test.answer) for test in failing.suite]
    deadlines = [
        _SECONDS if at < _LIKELY_EDITS else language.seconds_for_rare for at in range(len(edits))
    ]
    arguments = [failing.source.lines, edits, tests, suite, deadlines, MOST_FIXES]
    # This much of JSON is also Python, if no character is spelt as a pair of escapes.
    listed = json.dumps(arguments, ensure_ascii=False)[1:-1]
    code = f"{language.trial.read_text(encoding='utf-8')}\nrun({listed})\n"
    trial = failing.build(code, is_instrumented=True)
    run = trial.fresh.run("", seconds=_SECONDS + _GRACE_SECONDS)
    return [edits[int(index)] for index in _FOUND.findall(run.stdout)]


def _label(failing: FailingProgram) -> str:
    """What the adapters take from the front of each output, such as `#1`."""
    if not failing.version.adapters:
        return ""
    first, program = failing.outcomes[0], failing.build(failing.source.text)
    run = program.fresh.run(fed_input(failing.version, first.test), seconds=program.limits.seconds)
    return run.stdout.removesuffix(first.run.stdout)


def _as_an_edit(text: str, lines: Sequence[str]) -> Edit | None:
    """None if more than one line differs."""
    pairs = enumerate(zip(lines, text.split("\n"), strict=True), 1)
    edits = [Edit(at, new) for at, (old, new) in pairs if old != new]
    return edits[0] if len(edits) == 1 else None


def _tokens(line: str, comment: str) -> list[re.Match[str]]:
    pattern = rf"""{comment}.*|\w+|'[^']*'|"[^"]*"|//|[=!]==|[-+*<>=!]=|\+\+|--|&&|\|\||\S"""
    return [each for each in re.finditer(pattern, line) if not each[0].startswith(comment)]


def _edits(
    line: str, language: Interpreted, failing: FailingProgram, similar: Similar
) -> Iterator[tuple[Odds, str]]:
    tokens = _tokens(line, language.comment)
    for before, token in zip([None, *tokens], tokens, strict=False):
        starts_a_value = before is not None and before[0] in _OPENERS
        own = _own_stand_ins(token[0], starts_a_value, language, failing.names, similar)
        for odds, other in (*stand_ins(token[0], failing.letters), *own):
            if other != token[0]:
                yield odds, line[: token.start()] + other + line[token.end() :]
    used = {token[0] for token in tokens} & failing.names
    for one in sorted(used):
        for odds, other in alike(one, used):
            yield odds, _renamed(line, tokens, {one: other, other: one})
        for odds, other in similar(one):
            yield odds, _renamed(line, tokens, {one: other})


def _own_stand_ins(
    token: str, starts_a_value: bool, language: Interpreted, names: Set[str], similar: Similar
) -> Iterator[tuple[Odds, str]]:
    for family in map(str.split, language.families):
        yield from ((Odds.LESS_COMMON, other) for other in family if token in family)
    if token == language.negation or (token in ("-", "+") and starts_a_value):
        yield Odds.COMMON, ""
    if token.isdecimal() and int(token) and starts_a_value:
        yield Odds.LESS_COMMON, f"-{token}"
    if token in names:
        yield from similar(token)
        yield from ((Odds.RARE, f"({token} {sign} 1)") for sign in "+-")


def _renamed(line: str, tokens: list[re.Match[str]], names: dict[str, str]) -> str:
    for token in reversed(tokens):
        line = line[: token.start()] + names.get(token[0], token[0]) + line[token.end() :]
    return line
