"""The report of a diagnosis, as blocks.

Each finding is one function from the diagnosis to its blocks, listed in FINDINGS.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridwalk.debugging.diagnosis import Diagnosis, Finding, Unfinished
from gridwalk.debugging.filters import EXTRA_OUTPUT
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.naming import Named, Naming
from gridwalk.judging.hints import Hint, hint_ids
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.reports import against
from gridwalk.reports.blocks import (
    Block,
    CompilerMessage,
    Data,
    Detail,
    Drawing,
    Errors,
    InputText,
    Outputs,
    Paragraph,
    Quote,
    Shown,
    Title,
    TrueStep,
)
from gridwalk.reports.endings import BUILD_STOPPED, crash
from gridwalk.reports.observation import observation_blocks
from gridwalk.reports.replay import terminal
from gridwalk.reports.replay.recording import Input, moments
from gridwalk.reports.rule import rule_blocks
from gridwalk.reports.several_bugs import more_bugs_blocks, partial_naming_words
from gridwalk.text import Text, join, tr

_SMALLEST = tr("Smallest failing input found ({size} bytes)")
_ANOTHER_RUN = tr("Another run, on the same input ({verdict})")
_MEASURED = tr("Measured")

_NO_FAILURE = tr(
    "No failure found on {suite} suite tests and {random} random inputs (seed {seed})."
)
_NO_FAILURE_IN_TESTS = tr("No failure found on the {suite} tests.")
_WITHOUT_RULES = tr(
    "This problem has only tests, so this is the smallest of them that fails. With a format and "
    "rules in a problem.py (see docs/plugins.md), gridwalk would also shrink the input, name known "
    "mistakes, and show the step at which the program goes wrong."
)
_INPUT_PASSES = tr(
    "The program is right on this input. Without --input, gridwalk searches for a failing one."
)
_WENT_ON = tr("The rest of this report is about a copy with that changed.")
_SUPPLIED = tr("For the rest of this report, gridwalk supplied that file.")
_FILTERED = tr("The rest of this report ignores those prints.")
_TRUE_RUN = tr("The true run, ")
_RUNS = (tr("true:     "), tr("mistaken: "))
_BACK_TO_THE_FAILURE = tr("What follows is about the failing input.")
_WRONG_STEP = tr("The first wrong output is at step {step}.")
_CUT_SHORT = tr(
    "With the input cut short there, the answer is {expected} and the program prints {actual}."
)
_IN_THE_TRUE_RUN = tr("In the true run: ")
_AS_IF = tr("The program behaves exactly as if it made {what}, on all {probes} inputs compared:")
_ONE = tr("this mistake")
_SEVERAL = tr("these mistakes")
_ALIKE = tr("Its output cannot tell that from this, so check both:")
_PARTING = tr("The true run and a run with that mistake part at step {step}.")
_NO_MATCH = tr("No known mistake was confirmed.")
_TWO_WAYS = tr(
    "The program answers this one input in two different ways. Look for an uninitialised variable, "
    "an index out of range, or a dependence on random numbers, the time or the order of a set."
)
_UNFINISHED = {
    Unfinished.BUILDING: BUILD_STOPPED,
    Unfinished.TESTING: tr(
        "The work stopped after {tests} tests had passed, with more still to run."
    ),
    Unfinished.NAMING: tr("The search for a known mistake did not finish."),
    Unfinished.MEASURING: tr("Measuring what drives the cost did not finish."),
    Unfinished.SHRINKING: tr("Shrinking stopped early, so a smaller input may fail too."),
}
_MORE_TIME = tr("Each stage has a share of the time; a larger --budget gives it more.")
_INTERRUPTED = tr("Interrupted, so this is all that is known so far.")
_LONGEST_QUOTE = 40


def report(diagnosis: Diagnosis) -> list[Block]:
    if diagnosis.difference:
        blocks = (block for finding in FINDINGS_AGAINST for block in finding(diagnosis))
        return [against.reworded(block, diagnosis) for block in blocks]
    return [block for finding in FINDINGS for block in finding(diagnosis)]


def _verdict(diagnosis: Diagnosis) -> Iterator[Block]:
    verdict, failure = diagnosis.verdict, diagnosis.failure
    yield Data({"verdict": verdict and verdict.value, "runs": diagnosis.runs})
    yield Title(diagnosis.solution, verdict, failure.verdict if failure else None)
    if diagnosis.compiler_message is not None:
        yield CompilerMessage(diagnosis.compiler_message, bool(diagnosis.obstacles))
    yield from obstacle_blocks(diagnosis.obstacles)


def _nothing_failed(diagnosis: Diagnosis) -> Iterator[Block]:
    tried = diagnosis.tried
    if diagnosis.finding or diagnosis.unfinished or not tried.tests:
        return
    words = _NO_FAILURE if tried.random else _NO_FAILURE_IN_TESTS
    words = _INPUT_PASSES if tried.is_users_input else words
    yield Paragraph([words.format(suite=tried.tests, random=tried.random, seed=tried.seed)])


def _failing_input(diagnosis: Diagnosis) -> Iterator[Block]:
    failure, finding = diagnosis.failure, diagnosis.finding
    if failure is None:
        yield Data(dict.fromkeys(["input", "expected", "actual"]))
        return
    test = failure.test
    actual = (finding and finding.unfiltered) or failure.run.stdout
    yield Data({"input": test.input, "expected": test.answer, "actual": actual})
    heading = _SMALLEST.format(size=f"{len(test.input):,}")
    for block in (InputText(heading, test.input), *run_blocks(failure)):
        is_noise = isinstance(block, Outputs) and not block.is_wrong_answer
        yield Detail(block) if is_noise or not finding else block


def _other_runs(diagnosis: Diagnosis) -> Iterator[Block]:
    finding = diagnosis.finding
    if finding and (other := finding.other_answer):
        yield Quote(_ANOTHER_RUN.format(verdict=other.verdict), other.run.stdout)
    if finding and finding.costs:
        yield Quote(_MEASURED, join("\n", list(finding.costs.measurements)))


def _rule(diagnosis: Diagnosis) -> Iterator[Block]:
    return rule_blocks(diagnosis.finding.rule if diagnosis.finding else None)


def _wrong_step(diagnosis: Diagnosis) -> Iterator[Block]:
    finding = diagnosis.finding
    place = finding.location if finding else None
    yield Data({"step": place.step if place else None})
    if not finding or finding.failure.verdict is not Verdict.WA or finding.other_answer:
        return
    failure = finding.failure
    said = [_BACK_TO_THE_FAILURE] if finding.rule and finding.rule.contrast else []
    said += [_WRONG_STEP.format(step=place.step)] if place else []
    if difference := first_difference(failure.test.answer, failure.run.stdout):
        said.append(difference.text)
    if place and (cut := place.cut_short) and cut.test.input != failure.test.input:
        expected, actual = _quote(cut.test.answer), _quote(cut.run.stdout)
        said.append(_CUT_SHORT.format(expected=expected, actual=actual))
    if place and place.origin:
        said.append(_IN_THE_TRUE_RUN + place.origin)
    if not place or has_departure(diagnosis) or "input-not-read" in hint_ids(diagnosis.hints):
        yield Detail(Paragraph(said))
        return

    def draw(language: str) -> str:
        source = _input(finding)
        steps = moments(source, range(place.step, place.step + 1), source.steps())
        return "".join(_TRUE_RUN.say(language) + terminal.show(each, language) for each in steps)

    yield from (Paragraph(said), TrueStep(draw))


def _causes(diagnosis: Diagnosis) -> Iterator[Block]:
    finding = diagnosis.finding
    naming = finding.naming if finding else None
    sets = [naming.mistakes, *naming.alternatives] if naming else [()]
    mistakes, *alternatives = ([mistake.id for mistake in each] for each in sets)
    # Prints that were removed still count among the mistakes, where those are all that is wrong.
    if EXTRA_OUTPUT.id in hint_ids(diagnosis.obstacles) and (naming or not finding):
        mistakes = list(dict.fromkeys([*mistakes, EXTRA_OUTPUT.id])) if diagnosis.has_rules else []
    yield Data({"mistakes": mistakes, "alternatives": alternatives})
    if finding is None:
        return
    if finding.other_answer:
        yield Paragraph([_TWO_WAYS])
        return
    said = [] if diagnosis.observation.crash else crash(finding.failure)
    was_sought = diagnosis.has_rules and Unfinished.NAMING not in finding.unfinished
    has_a_lead = diagnosis.observation.pointers or diagnosis.hints
    if naming:
        said += _naming(naming)
    elif finding.partial:
        said += partial_naming_words(finding.partial)
    elif finding.failure.verdict is Verdict.WA and was_sought and not has_a_lead:
        said.append(_NO_MATCH)
    said += [finding.costs.conclusion] if finding.costs else []
    yield from (Paragraph([each]) for each in said)


def _hints(diagnosis: Diagnosis) -> Iterator[Block]:
    yield Data({"hints": hint_ids(diagnosis.obstacles + diagnosis.hints)})
    yield from (Paragraph([hint.text]) for hint in diagnosis.hints)


def _parting(diagnosis: Diagnosis) -> Iterator[Block]:
    finding = diagnosis.finding
    if not (finding and finding.naming) or finding.parting is None or has_departure(diagnosis):
        return
    theory, window = finding.naming.theory, range(finding.parting, finding.parting + 1)

    def draw(language: str) -> str:
        source = _input(finding)
        runs = (source.steps(), theory.steps(source.case))
        lines = terminal.contrast([next(moments(source, window, r), None) for r in runs], language)
        return "\n".join(run.say(language) + line for run, line in zip(_RUNS, lines, strict=True))

    yield from (Paragraph([_PARTING.format(step=finding.parting)]), Drawing(None, draw))


def _variables(diagnosis: Diagnosis) -> Iterator[Block]:
    seen, finding = diagnosis.observation, diagnosis.finding
    yield Data(
        {
            "departure": seen.departure_json(),
            "followed": seen.followed_json(),
            "lines": diagnosis.lines,
            "change": seen.fixes[0]._asdict() if seen.fixes else None,
        }
    )
    is_explained = not finding or bool(finding.naming or finding.rule or seen.fixes)
    comparison = seen.comparison
    if (
        is_explained
        and comparison
        and comparison.departure
        and comparison.departure.how is How.RIGHT_TO_THE_END
    ):
        # Beside a known cause, a list of what is right would only lead away from it.
        seen = replace(seen, comparison=replace(comparison, departure=None))
    is_named = bool(finding and finding.naming)
    yield from observation_blocks(seen, is_explained=is_explained, is_named=is_named)


def _unfinished(diagnosis: Diagnosis) -> Iterator[Block]:
    stages = list(diagnosis.unfinished)
    working = [stage for stage in stages if stage is not Unfinished.BUILDING]
    said = [
        _UNFINISHED[stage].format(tests=diagnosis.tried.tests)
        for stage in (working if diagnosis.interrupted else stages)
    ]
    has_only_tests = not (diagnosis.has_rules or diagnosis.difference)
    advice = [_WITHOUT_RULES] if diagnosis.finding and has_only_tests else []
    if diagnosis.interrupted:
        said.append(_INTERRUPTED)
    elif working:
        advice.append(_MORE_TIME)
    if said or advice:
        yield Paragraph(said, advice)


FINDINGS = (
    _verdict,
    more_bugs_blocks,
    _nothing_failed,
    _failing_input,
    _other_runs,
    _hints,
    _rule,
    _wrong_step,
    _causes,
    _parting,
    _variables,
    _unfinished,
)
# Against a right program, only those whose words do not say that the learner's is wrong.
FINDINGS_AGAINST = (
    *(_verdict, against.learnt_shape, against.nothing_differs, against.differing_input),
    *(_other_runs, _rule, _causes, _hints, against.parting, _variables, _unfinished),
)


def obstacle_blocks(hints: Sequence[Hint]) -> list[Block]:
    """What had to be changed before the logic could be tried."""
    alone = {EXTRA_OUTPUT.id: _FILTERED, "leftover-file": _SUPPLIED}
    went_on = alone.get(" ".join(hint_ids(hints)), _WENT_ON)
    return [Paragraph([text]) for text in (*(hint.text for hint in hints), went_on) if hints]


def run_blocks(outcome: Outcome) -> Iterator[Shown]:
    yield Outputs(outcome.test.answer, outcome.run.stdout, outcome.verdict is Verdict.WA)
    if outcome.run.stderr.strip():
        yield Errors(outcome.run.stderr, outcome.verdict is Verdict.RE)


def has_departure(diagnosis: Diagnosis) -> bool:
    """What the program's own variables did is shown in place of what was inferred."""
    comparison = diagnosis.observation.comparison
    return bool(comparison and comparison.departure)


def _input(finding: Finding) -> Input:
    test = finding.failure.test
    return Input.read(test.problem.with_rules(), [test.input.encode()])


def _naming(naming: Naming) -> list[Text]:
    what = _SEVERAL if len(naming.mistakes) > 1 else _ONE
    said = [_AS_IF.format(what=what, probes=naming.probes), *map(_named, naming.mistakes)]
    for others in naming.alternatives:
        said += [_ALIKE, _instead(others, naming.mistakes)]
    return said


def _instead(others: Sequence[Named], named: Sequence[Named]) -> Text:
    known = {mistake.id for mistake in named}
    return join(" + ", [Text(each.id) if each.id in known else _named(each) for each in others])


def _named(mistake: Named) -> Text:
    return Text(f"{mistake.id}: ") + mistake.explanation


def _quote(output: str) -> str:
    words = " ".join(output[-5 * _LONGEST_QUOTE :].split())
    return f"'{words}'" if len(words) <= _LONGEST_QUOTE else f"'...{words[-_LONGEST_QUOTE:]}'"
