"""The findings of `debug --against`. They say that the programs differ, and not which is wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.difference import Difference, Origin
from gridwalk.debugging.parting import Moment
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import (
    Block,
    Data,
    Detail,
    Drawing,
    Errors,
    InputText,
    Outputs,
    Paragraph,
    Shown,
    Title,
)
from gridwalk.reports.observation import ChangedLines
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable, tr

_MOST_BEYOND, _LONGEST_VALUE = 4, 120

_DIFFERS, _AGREES = tr("differs from {right}"), tr("no difference found from {right}")
_SHAPE = tr("The input's shape, as learnt from the samples")
_INPUT = tr("The programs differ on this input ({size} bytes)")
_NONE = tr(
    "The programs agree on the samples and on {made} new inputs (seed {seed}). All were small, so "
    "this says nothing of speed or of large values."
)
_NONE_GENERATED = tr(
    "The programs agree on the samples and on {made} different inputs from the generator (seed "
    "{seed})."
)
_DISCARDED = tr("Another {count} were discarded, as they are probably illegal.")
_NONE_ON_INPUT = tr(
    "The programs agree on this input. Without --input, gridwalk searches for a difference."
)
_STILL = tr("With that set aside, the programs still differ.")
_STOPPED = tr("Yours was stopped: {verdict}. The problem's own limits are not known.")
_ORIGINS = {
    Origin.SAMPLE: tr("This is the input in {sample}."),
    Origin.GENERATOR: tr("Your generator made this input."),
    Origin.SHAPE: tr("gridwalk made this input without seeing the statement."),
}
_CHECK = tr(
    "Check it against the statement: if it breaks a guarantee, or has more than one right answer, "
    "both programs may be right."
)
_BEYOND = tr("It goes beyond the inputs that gridwalk learnt from: {ways}.")
_ON_A_SAMPLE = tr("They also differ on {sample}.")
_PARTING = tr(
    "Your `{yours}` and `{theirs}` in {right} take the same values, in the same order, on {runs} "
    "other inputs. Here they do so until both are {value}."
)
_YOURS_NEXT = tr("Then line {line} makes yours {value},")
_YOURS_STAYS = tr("Then yours changes no more,")
_THEIRS_NEXT = tr("while line {line} of {right} makes `{name}` {value}.")
_THEIRS_STAYS = tr("while `{name}` in {right} changes no more.")
_FIX = tr("With this change, it agrees with {right} on all {count} inputs tried")
_FIXES = tr("With either of these changes, it agrees with {right} on all {count} inputs tried")


def reworded(block: Block, diagnosis: Diagnosis) -> Block:
    """A block of the usual report, without the words that take sides."""
    right, verdict = _right(diagnosis), diagnosis.verdict
    if isinstance(block, Title) and verdict not in (None, Verdict.CE):
        words = _AGREES if verdict is Verdict.AC else _DIFFERS
        return replace(block, label=words.format(right=right))
    runs = diagnosis.finding.two_runs if diagnosis.finding else None
    if isinstance(block, ChangedLines) and runs:
        words = _FIX if len(block.lines) == 1 else _FIXES
        return replace(block, heading=words.format(right=right, count=runs.agreeing))
    return block


def learnt_shape(diagnosis: Diagnosis) -> Iterator[Block]:
    found = _difference(diagnosis)
    summary = {
        "tried": found.made,
        "discarded": found.discarded,
        "shape": [line.en for line in found.shape],
        "origin": found.origin and found.origin.name.lower(),
        "beyond": [each.en for each in found.beyond],
        "sample": found.failed_sample,
    }
    is_sure = diagnosis.fails_without_obstacles and found.failed_sample is not None
    yield Data({"step": None, "more_bugs": is_sure or None, "against": summary})
    if diagnosis.fails_without_obstacles:
        yield Paragraph([_STILL])
    if found.shape:
        lines = join("\n", list(found.shape))
        yield Drawing(_SHAPE, lambda language: printable(lines.say(language)))


def nothing_differs(diagnosis: Diagnosis) -> Iterator[Block]:
    found, tried = _difference(diagnosis), diagnosis.tried
    if diagnosis.finding or diagnosis.unfinished or not tried.tests:
        return
    words = _NONE_GENERATED if found.has_generator else _NONE
    said = [words.format(made=found.made, seed=tried.seed)]
    if found.discarded:
        said.append(_DISCARDED.format(count=found.discarded))
    yield Paragraph([_NONE_ON_INPUT] if tried.is_users_input else said)


def differing_input(diagnosis: Diagnosis) -> Iterator[Block]:
    failure, finding = diagnosis.failure, diagnosis.finding
    if failure is None:
        yield Data(dict.fromkeys(["input", "expected", "actual"]))
        return
    test, run = failure.test, failure.run
    actual = (finding and finding.unfiltered) or run.stdout
    yield Data({"input": test.input, "expected": test.answer, "actual": actual})
    names = [_right(diagnosis), printable(Path(diagnosis.solution).name)]
    if names[0] == names[1]:
        names = [printable(_difference(diagnosis).right), printable(diagnosis.solution)]
    headings = Text(names[0]), Text(names[1])
    shown: list[Shown] = [
        InputText(_INPUT.format(size=f"{len(test.input):,}"), test.input),
        Outputs(test.answer, run.stdout, failure.verdict is Verdict.WA, headings),
        *([Errors(run.stderr, failure.verdict is Verdict.RE)] if run.stderr.strip() else []),
    ]
    if not finding:
        yield from map(Detail, shown)
        return
    yield from shown
    if run.exceeded:
        yield Paragraph([_STOPPED.format(verdict=run.exceeded.text)])
    yield Paragraph(list(_legality(_difference(diagnosis))))


def parting(diagnosis: Diagnosis) -> Iterator[Block]:
    runs = diagnosis.finding.two_runs if diagnosis.finding else None
    if not (runs and (found := runs.parting)):
        yield Data({"parting": None})
        return
    yours, theirs, right = found.yours, found.right, _right(diagnosis)
    yield Data({"parting": {"yours": _moment(yours), "right": _moment(theirs)}})
    names = {"yours": yours.variable.name, "theirs": theirs.variable.name, "right": right}
    own = _YOURS_NEXT if yours.line else _YOURS_STAYS
    other = _THEIRS_NEXT if theirs.line else _THEIRS_STAYS
    shared, mine, its = (
        spelt(each.value, _LONGEST_VALUE) for each in (found.last_shared, yours, theirs)
    )
    yield Paragraph(
        [
            _PARTING.format(runs=found.runs, value=shared, **names),
            own.format(line=yours.line, value=mine),
            other.format(line=theirs.line, right=right, name=theirs.variable.name, value=its),
        ]
    )


def _legality(found: Difference) -> Iterator[Text]:
    assert found.origin
    yield _ORIGINS[found.origin].format(sample=found.failed_sample)
    if found.beyond:
        yield _BEYOND.format(ways=join("; ", list(found.beyond[:_MOST_BEYOND])))
    if found.origin is not Origin.SAMPLE:
        yield _CHECK
        if found.failed_sample:
            yield _ON_A_SAMPLE.format(sample=found.failed_sample)


def _moment(moment: Moment) -> dict[str, object]:
    return {"variable": moment.variable.name, "line": moment.line}


def _difference(diagnosis: Diagnosis) -> Difference:
    assert diagnosis.difference
    return diagnosis.difference


def _right(diagnosis: Diagnosis) -> str:
    return printable(Path(_difference(diagnosis).right).name)
