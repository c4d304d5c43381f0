"""Judge programs on a problem's suite."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from rich.table import Table

from gridwalk import registry
from gridwalk.cli import running, streams
from gridwalk.cli.layout import shell_words, wrap
from gridwalk.judging.judge import Report, judge, solutions_in
from gridwalk.judging.suite import Test, own_tests, suite
from gridwalk.judging.toolchains import Options
from gridwalk.judging.verdicts import Verdict, first_difference
from gridwalk.problem.definition import AnyProblem
from gridwalk.text import Text, UserError, printable

_EMPTY = Text("{folder} holds no solutions", "{folder}에 풀이 파일이 없습니다")
_PASSED = Text("{passed} of {total} tests passed", "테스트 {total}개 중 {passed}개 통과")
_USED = Text(
    "at most {seconds} s of {limit} s, {megabytes} MB of {room} MB",
    "최대 {seconds}초 (제한 {limit}초), {megabytes} MB (제한 {room} MB)",
)
_FAILED_INPUT = Text("Input of the test {name}", "테스트 {name}의 입력")
_NEXT = Text("To find out why: {command}", "원인을 찾으려면: {command}")
_NOT_RUN = Text("not run", "실행하지 못함")
_COLUMNS = (
    Text("solution", "풀이"),
    Text("verdict", "결과"),
    Text("passed", "통과"),
    Text("time", "시간"),
    Text("memory", "메모리"),
    Text("first failure", "첫 실패"),
)


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem), arguments.lang
    solutions = _solutions(arguments)
    tests = _tests(problem, arguments)
    reports: dict[str, Report | None] = {}
    for solution in solutions:
        name = str(solution or arguments.run_with)
        try:
            report = reports[name] = _judge(problem, solution, tests, arguments)
        except UserError as error:
            if len(solutions) == 1:
                raise
            streams.tell(Text(f"{name}: ") + error.text, language)
            reports[name] = None
            continue
        if arguments.json:
            _print_json(name, report, language)
        elif len(solutions) == 1:
            _print_report(name, report, len(tests), arguments)
    if len(solutions) > 1 and not arguments.json:
        _print_table(reports, len(tests), language)
    verdicts = {report and report.verdict for report in reports.values()}
    return 2 if None in verdicts else 0 if verdicts == {Verdict.AC} else 1


def _solutions(arguments: Namespace) -> list[Path | None]:
    if not arguments.solutions and arguments.run_with is None:
        raise UserError(running.NO_SOLUTION)
    found: list[Path | None] = []
    for word in arguments.solutions:
        path = Path(word)
        if path.is_dir():
            inside = list(solutions_in(path, any_suffix=arguments.run_with is not None))
            if not inside:
                raise UserError(_EMPTY.format(folder=path))
            found += inside
        else:
            # Windows shells leave patterns such as *.py to the program.
            is_pattern = "*" in path.name and not path.exists()
            found += (is_pattern and sorted(path.parent.glob(path.name))) or [path]
    return list(dict.fromkeys(found)) or [None]


def _tests(problem: AnyProblem, arguments: Namespace) -> list[Test]:
    added = []
    if arguments.tests:
        folder = Path(arguments.tests)
        added = own_tests(problem, folder, lambda text: streams.note(text, arguments.lang))
    return sorted([*added, *suite(problem)], key=lambda test: len(test.input))


def _judge(
    problem: AnyProblem, solution: Path | None, tests: Sequence[Test], arguments: Namespace
) -> Report:
    label = solution.name if solution else ""
    with running.progress(len(tests)) as update:
        update(0, label)
        return judge(
            problem,
            solution,
            tests,
            running.options(arguments),
            keep_going=arguments.all,
            starting=lambda index, test: update(index, f"{label}  {test.name}"),
        )


def _print_json(name: str, report: Report, language: str) -> None:
    tests = [asdict(score) for score in report.scores]
    print(json.dumps({"solution": name, "verdict": report.verdict, "tests": tests}), flush=True)
    if report.compiler_message:
        streams.note(Text(report.compiler_message[:4000]), language)
    for hint in report.hints:
        streams.note(Text(f"{name}: ") + hint, language)


def _totals(report: Report) -> tuple[int, float, float]:
    return (
        sum(score.verdict is Verdict.AC for score in report.scores),
        max((score.seconds for score in report.scores), default=0),
        max((score.memory_mb for score in report.scores), default=0),
    )


def _print_report(name: str, report: Report, total: int, arguments: Namespace) -> None:
    language = arguments.lang
    running.print_title(name, report.verdict, language)
    if report.limits is None:
        running.print_block(running.COMPILER, report.compiler_message, language, most_lines=40)
        return
    passed, seconds, megabytes = _totals(report)
    used = _USED.format(
        seconds=f"{seconds:.2f}",
        limit=f"{report.limits.seconds:g}",
        megabytes=f"{megabytes:.0f}",
        room=f"{report.limits.megabytes:g}",
    )
    print((_PASSED.format(passed=passed, total=total) + Text("; ") + used).say(language))
    if arguments.all:
        for score in report.scores:
            figures = f"{score.seconds:5.2f} s {score.memory_mb:6.1f} MB"
            print(f"  {score.verdict:3} {figures}  {printable(score.name)}")
    if not (failure := report.failure):
        return
    running.print_block(
        _FAILED_INPUT.format(name=printable(failure.test.name)), failure.test.input, language
    )
    difference = first_difference(failure.test.answer, failure.run.stdout)
    if failure.verdict is Verdict.WA and difference:
        print(f"\n{difference.text.say(language)}")
    if failure.run.stderr.strip():
        running.print_block(running.ERRORS, failure.run.stderr, language, most_lines=20)
    for hint in report.hints:
        print(f"\n{wrap(printable(hint.say(language)))}")
    if running.options(arguments) == Options():
        command = shell_words(["gridwalk", "debug", arguments.problem, name])
        print(f"\n{_NEXT.format(command=command).say(language)}")


def _print_table(reports: dict[str, Report | None], total: int, language: str) -> None:
    table = Table(*(column.say(language) for column in _COLUMNS), box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    for column in table.columns[2:5]:
        column.justify = "right"
    for name, report in reports.items():
        if report is None:
            table.add_row(printable(name), _NOT_RUN.say(language))
            continue
        passed, seconds, megabytes = _totals(report)
        figures = [f"{passed}/{total}", f"{seconds:.2f} s", f"{megabytes:.0f} MB"]
        table.add_row(
            printable(name),
            running.badge(report.verdict, language),
            *(figures if report.scores else [""] * 3),
            printable(report.failure.test.name) if report.failure else "",
        )
    running.console().print(table)
