"""Run, on the examples or on the learner's own input."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gridwalk.judging.against.inputs import UNKNOWN
from gridwalk.judging.hints import ending
from gridwalk.judging.suite import Test, small_tests, tidy_test
from gridwalk.judging.tryout import Attempt, Tryout, Unanswered, try_out
from gridwalk.kit.problem.pairs import UnknownInputError
from gridwalk.kit.reading.decoding import tidy
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, CompileError, UnfinishedBuildError
from gridwalk.programs.solution import open_solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import Block, InputText, Outputs, Paragraph, Quote, Title
from gridwalk.reports.screen import ACTUAL
from gridwalk.reports.tryout import NO_ANSWER, remarks, what_differs
from gridwalk.site.engine import cards, problems
from gridwalk.site.engine.doubts import doubt
from gridwalk.site.engine.messages import SOLUTION, Reply, Request, Tell
from gridwalk.teaching.practice.examples import examples
from gridwalk.text import Text, tr

_INPUT, _OWN_INPUT = tr("Input"), tr("Your input")
_EXAMPLE = tr("Example {n}")
_ENDED = tr("The program ran to its end.")
_RIGHT_ON_EXAMPLES = tr("It is right on the examples. Judge runs every test.")
_RIGHT_ON_INPUT = tr("It is right on this input.")


def run_examples(request: Request, tell: Tell) -> Reply:
    tests = examples(problems.load(request.problem))
    names = [_EXAMPLE.format(n=number) for number in range(1, len(tests) + 1)]
    return _reply(request, _tried(request, tests), names)


def run_input(request: Request, tell: Tell) -> Reply:
    name = _OWN_INPUT.say(request.language)
    given: Test | Unanswered = Unanswered(name, as_given(request.input))
    if not request.problem:
        return _reply(request, _without_a_problem(given), [_OWN_INPUT])
    with suppress(UnknownInputError):
        data = request.input.encode(errors="replace")
        given = tidy_test(problems.load(request.problem), name, [data], lambda note: None)
    return _reply(request, _tried(request, [given]), [_OWN_INPUT])


def as_given(text: str) -> str:
    return tidy(text.encode(errors="replace").decode()).rstrip("\n") + "\n"


def _tried(request: Request, inputs: Sequence[Test | Unanswered]) -> Tryout:
    problem = problems.load(request.problem)
    with open_solution(problem, SOLUTION, Options()) as solution:
        return try_out(solution, inputs, small_tests(problem))


def _without_a_problem(given: Test | Unanswered) -> Tryout:
    with open_solution(UNKNOWN, SOLUTION, Options()) as solution:
        try:
            program = solution.build(Change())
        except CompileError as error:
            return Tryout(Verdict.CE, 1, compiler_message=str(error))
        except UnfinishedBuildError:
            return Tryout(None, 1)
        attempt = Attempt(given, program.fresh.run(given.input, seconds=program.limits.seconds))
    return Tryout(attempt.verdict, 1, (attempt,))


def _reply(request: Request, tryout: Tryout, names: Sequence[Text]) -> Reply:
    if not tryout.attempts:
        return cards.not_built(request, tryout.compiler_message, tryout.hints)
    shown = [_card(request, *pair) for pair in zip(tryout.attempts, names, strict=False)]
    if any(map(_doubt, tryout.attempts)):
        return Reply(cards.NOT_FINISHED, shown)
    hints = tuple(filter(cards.holds_anywhere, tryout.hints))
    said = [Paragraph(each) for each in remarks(replace(tryout, hints=hints))]
    marks = cards.hint_marks([*tryout.supplied, *tryout.fixed, *hints])
    for attempt in tryout.attempts:
        marks |= cards.error_mark(attempt.run.stderr) if attempt.verdict is Verdict.RE else {}
    summary = cards.named(tryout.verdict) if tryout.verdict else _ENDED
    if tryout.verdict is Verdict.AC:
        summary = _RIGHT_ON_EXAMPLES if request.action == "examples" else _RIGHT_ON_INPUT
    return Reply(summary, [[Title(cards.NAME, None), *said], *shown], tryout.verdict, marks)


def _doubt(attempt: Attempt) -> Text | None:
    return None if attempt.verdict is Verdict.AC else doubt(attempt.run)


def _card(request: Request, attempt: Attempt, name: Text) -> list[Block]:
    run, verdict, answer = attempt.run, attempt.verdict, attempt.answer
    heading = name + Text(" · ")
    blocks: list[Block]
    if why := _doubt(attempt):
        blocks = cards.undecided(request, why, heading + cards.NOT_FINISHED)
    elif verdict is None:
        blocks = [Title(cards.NAME, None), *([Paragraph([NO_ANSWER])] if request.problem else [])]
    else:
        blocks = [Title(cards.NAME, verdict, label=heading + cards.named(verdict))]
        said = ending(run.status) if verdict is Verdict.RE else None
        if verdict is Verdict.WA and answer is not None:
            said = what_differs(answer, run.stdout)
        blocks += [Paragraph([said])] if said else []
    blocks.append(InputText(_INPUT, attempt.test.input))
    if answer is None:
        blocks.append(Quote(ACTUAL, run.stdout))
    else:
        blocks.append(Outputs(answer, run.stdout, verdict is Verdict.WA and not why))
    return blocks + cards.errors_of(run)
