"""Judge, on every test."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import Test, suite
from gridwalk.programs.options import Options
from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.reports.blocks import Block, InputText, Paragraph, Title
from gridwalk.reports.judgement import FAILED_INPUT, advice, tally
from gridwalk.reports.report import run_blocks
from gridwalk.site.engine import cards, problems
from gridwalk.site.engine.doubts import doubt
from gridwalk.site.engine.messages import SOLUTION, Reply, Request, Tell
from gridwalk.text import Text, printable, tr

_RUNNING = tr("Running test {n} of {total}")
_SO_FAR = tr("It passed the first {passed} of the {total} tests.")


def judge(request: Request, tell: Tell) -> Reply:
    problem = problems.load(request.problem)
    tests = suite(problem)

    def starting(index: int, test: Test) -> None:
        tell(Reply(_RUNNING.format(n=index + 1, total=len(tests)), progress=(index, len(tests))))

    judged = judge_file(problem, SOLUTION, tests, Options(), starting=starting)
    failure, verdict = judged.failure, judged.verdict
    if verdict is None or verdict is Verdict.CE:
        return cards.not_built(request, judged.compiler_message, judged.obstacles + judged.hints)
    evidence: list[Block] = []
    if failure:
        heading = FAILED_INPUT.format(name=printable(failure.test.name))
        evidence = [InputText(heading, failure.test.input), *run_blocks(failure)]
    if failure and (why := doubt(failure.run)):
        so_far = [Paragraph([_SO_FAR.format(passed=judged.passed, total=judged.total)])]
        card = cards.undecided(request, why) + (so_far if judged.passed else []) + evidence
        return Reply(cards.NOT_FINISHED, [card])

    # The changed copy's other verdicts may be the browser's doing.
    fixed = judged.fixed_verdict if judged.fixed_verdict in (Verdict.AC, Verdict.WA) else None
    hints = tuple(filter(cards.holds_anywhere, judged.hints))
    said, marks = advice(replace(judged, hints=hints, fixed_verdict=fixed)), {}
    if failure and verdict is Verdict.WA:
        difference = first_difference(failure.test.answer, failure.run.stdout)
        said = [difference.text, *said] if difference else said
    elif failure:
        marks = cards.error_mark(failure.run.stderr)
    card = [Title(cards.NAME, verdict), *(Paragraph([each]) for each in said), *evidence]
    summary = cards.named(verdict) + Text(" · ") + tally(judged)
    return Reply(summary, [card], verdict, marks | cards.hint_marks(judged.obstacles + hints))
