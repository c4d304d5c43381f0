"""A diagnosis or a followed run as a page. It says all that the terminal does."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.follow import Followed
from gridwalk.debugging.observe import Observation
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.reports import findings, observation
from gridwalk.reports.followed import preface
from gridwalk.reports.replay import terminal
from gridwalk.reports.replay.excerpts import shortened
from gridwalk.reports.replay.finding import Block, Finding, Marked
from gridwalk.reports.replay.page import page, window_around
from gridwalk.reports.replay.recording import Input, moments
from gridwalk.reports.replay.runs import TRUE_RUN, run_of_steps
from gridwalk.reports.screen import ERRORS, NO_VERDICT
from gridwalk.reports.your_run import your_run
from gridwalk.text import Text, join, printable

_MISTAKEN_RUN = Text("A run with that mistake", "그 실수를 한 실행")
_COMPILER = Text("Compiler's message", "컴파일러 메시지")
_INPUT = Text("Input", "입력")
_THEN = Text("{first}, and then {then}", "{first}, 그다음은 {then}")
_LONGEST_INPUT, _LONGEST_TEXT, _LONGEST_LEAD = 2_000_000, 10_000, 300
_TOKEN = re.compile(r"\S+", re.ASCII)
_ERROR_LINE = re.compile(
    r"^(?:[\w.]*(?:Error|Exception)\b|terminate called|thread .* panic).*", re.M
)


def diagnosis_page(diagnosis: Diagnosis, language: str) -> str:
    failure, found = diagnosis.failure, diagnosis.finding
    assert failure
    test = failure.test
    source = Input.read(test.problem, [test.input.encode()])
    yours = your_run(diagnosis.observation)
    has_departure = findings.has_departure(diagnosis)
    paragraphs = [
        *findings.obstacles(diagnosis.obstacles),
        *findings.nothing_failed(diagnosis),
        join(" ", findings.location(found) if found else []),
        *findings.causes(diagnosis),
        *([] if has_departure else _parting(diagnosis, source, language)),
        *observation.paragraphs(
            diagnosis.observation, is_explained=findings.is_explained(diagnosis)
        ),
        join(" ", findings.loose_ends(diagnosis)),
    ]
    wrong = _first_wrong(failure)
    heading = findings.SMALLEST.format(size=f"{len(test.input):,}")
    finding = Finding(
        verdict=_verdict(diagnosis.verdict or failure.verdict, failure.verdict),
        paragraphs=[paragraph for paragraph in paragraphs if paragraph.en],
        input=Block(heading, shortened(test.input, _LONGEST_INPUT)),
        is_input_whole=len(test.input) <= _LONGEST_INPUT,
        expected=_marked(test.answer, wrong),
        actual=_marked(failure.run.stdout, wrong),
        blocks=list(_blocks(diagnosis, failure, language)),
        step=found.location.step if found and found.location else None,
        parting=yours.departure if yours else found.parting if found else None,
        opens_at_parting=has_departure,
        command=_replay_command(test.problem, diagnosis.solution if yours else None),
    )
    beside = None
    if yours:
        beside = yours.shown(failure.run.stdout)
    elif found and found.naming and found.naming.theory.mistakes:
        steps = partial(found.naming.theory.steps, source.case)
        beside = run_of_steps(_MISTAKEN_RUN, source, steps)
    name, window = Path(diagnosis.solution).name, window_around(finding)
    return page(source, name, language, window, finding, beside=beside, may_stretch=True)


def followed_page(
    test: Test,
    solution: str,
    followed: Followed,
    language: str,
    window: range | None,
    *,
    may_stretch: bool,
    note: Callable[[Text], None],
) -> str:
    """Without a `window`, the steps that lead up to the departure."""
    outcome, seen, yours = followed.outcome, followed.observation, your_run(followed.observation)
    verdict, output, wrong = NO_VERDICT, "", None
    if outcome:
        output, wrong = outcome.run.stdout, _first_wrong(outcome)
    if followed.verdict:
        verdict = _verdict(followed.verdict, outcome.verdict if outcome else followed.verdict)
    said = observation.paragraphs(seen, is_explained=True) if seen else []
    finding = Finding(
        verdict=verdict,
        paragraphs=[*preface(followed), *said],
        input=Block(_INPUT, shortened(test.input, _LONGEST_INPUT)),
        is_input_whole=len(test.input) <= _LONGEST_INPUT,
        expected=_marked(test.answer, wrong),
        actual=_marked(output, wrong),
        blocks=list(_evidence(solution, seen, followed.compiler_message, outcome, language)),
        parting=yours.departure if yours else None,
        is_right=followed.verdict is Verdict.AC,
    )
    return page(
        Input.read(test.problem, [test.input.encode()]),
        Path(solution).name,
        language,
        window or window_around(finding),
        finding,
        beside=yours.shown(output) if yours else None,
        may_stretch=may_stretch,
        note=note,
    )


def _replay_command(problem: AnyProblem, solution: str | None) -> str:
    """Only its path is sure to lead to a problem that is not built in."""
    folder = None if registry.is_ours(problem) else problem.folder
    name = str(folder.path) if folder else problem.name
    beside = ["--with", solution] if solution else []
    return shlex.join(["gridwalk", "replay", name, "failing.txt", *beside])


def _first_wrong(outcome: Outcome) -> int | None:
    difference = first_difference(outcome.test.answer, outcome.run.stdout)
    return difference.index if difference and outcome.verdict is Verdict.WA else None


def _verdict(written: Verdict, mended: Verdict) -> Text:
    """Both verdicts, where the program fails in another way once its obstacles are gone."""
    first, then = (Text(f"{verdict}: ") + verdict.text for verdict in (written, mended))
    return first if first.en == then.en else _THEN.format(first=first, then=then)


def _parting(diagnosis: Diagnosis, source: Input, language: str) -> list[Text]:
    found = diagnosis.finding
    if found is None or found.naming is None or found.parting is None:
        return []
    window = range(found.parting, found.parting + 1)
    runs = (source.steps(), found.naming.theory.steps(source.case))
    lines = terminal.contrast([next(moments(source, window, run), None) for run in runs], language)
    said = [
        label + Text(f": {shortened(line, _LONGEST_TEXT)}")
        for label, line in zip((TRUE_RUN, _MISTAKEN_RUN), lines, strict=True)
    ]
    return [join("\n", [*findings.parting(found), *said])]


def _evidence(
    solution: str,
    seen: Observation | None,
    compiler_message: str | None,
    outcome: Outcome | None,
    language: str,
) -> Iterator[Block]:
    for table in observation.tables(Path(solution).name, seen, language) if seen else ():
        yield Block(*table, is_table=True)
    if compiler_message is not None:
        yield Block(_COMPILER, _both_ends(compiler_message))
    if outcome and outcome.run.stderr.strip():
        errors = _both_ends(outcome.run.stderr)
        yield Block(ERRORS, errors, _error_line(errors) if outcome.verdict is Verdict.RE else "")


def _blocks(diagnosis: Diagnosis, failure: Outcome, language: str) -> Iterator[Block]:
    seen, message = diagnosis.observation, diagnosis.compiler_message
    yield from _evidence(diagnosis.solution, seen, message, failure, language)
    found = diagnosis.finding
    if found and (other := found.other_answer):
        heading = findings.ANOTHER_RUN.format(verdict=other.verdict)
        yield Block(heading, _both_ends(other.run.stdout))
    if found and found.costs:
        yield Block(findings.MEASURED, join("\n", list(found.costs.measurements)).say(language))


def _error_line(errors: str) -> str:
    """Python names its error last, and Java and Node first, so it is looked for by its form."""
    lines = _ERROR_LINE.findall(errors)
    return shortened(lines[-1], _LONGEST_LEAD) if lines else ""


def _marked(output: str, wrong: int | None) -> Marked:
    """The output round its token number `wrong`."""
    if wrong is None:
        return Marked(_both_ends(output))
    output = output.rstrip("\r\n")
    token = next(islice(_TOKEN.finditer(output), wrong, None), None)
    start, end = token.span() if token else (len(output), len(output))
    before = (
        output[:start] if start <= _LONGEST_TEXT else "…" + output[start - _LONGEST_TEXT : start]
    )
    rest = (shortened(text, _LONGEST_TEXT) for text in (output[start:end], output[end:]))
    return Marked(*map(_visible, (before, *rest)))


def _both_ends(text: str) -> str:
    text = text.rstrip("\r\n")
    if len(text) > 2 * _LONGEST_TEXT:
        text = f"{text[:_LONGEST_TEXT]}\n…\n{text[-_LONGEST_TEXT:]}"
    return _visible(text)


def _visible(text: str) -> str:
    return printable(text.replace("\r\n", "\n").expandtabs(4))
