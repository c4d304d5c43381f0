"""Find a program's smallest failing input, and the mistake behind it."""

from __future__ import annotations

import json
from argparse import Namespace
from functools import partial
from pathlib import Path

from gridwalk import registry
from gridwalk.cli import files, running, streams
from gridwalk.cli.layout import clip, wrap
from gridwalk.debugging import wording
from gridwalk.debugging.debug import debug
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.judging.judge import Outcome
from gridwalk.judging.suite import Test, tidy_test
from gridwalk.judging.verdicts import Verdict
from gridwalk.problem.definition import AnyProblem
from gridwalk.replay import terminal
from gridwalk.replay.recording import Input, record
from gridwalk.text import Text, UserError, join, printable

_WORKING = Text("runs so far", "지금까지의 실행 횟수")
_SMALLEST = Text("Smallest failing input ({size} bytes)", "찾은 가장 작은 실패 입력 ({size}바이트)")
_ANOTHER = Text(
    "Another run, on the same input ({verdict})", "같은 입력으로 다시 실행한 결과 ({verdict})"
)
_MEASURED = Text("Measured", "측정 결과")
_RUNS = (Text("true:     ", "올바른 실행: "), Text("mistaken: ", "실수한 실행: "))
_NOT_WRITTEN = Text(
    "there is no failing input, so {path} was not written",
    "실패한 입력이 없어 {path}을(를) 쓰지 않았습니다",
)


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem), arguments.lang
    if arguments.solution is None and arguments.run_with is None:
        raise UserError(running.NO_SOLUTION)
    targets: list[tuple[str | None, files.Recogniser]] = [
        (arguments.save, partial(_is_input, problem)),
        (arguments.html, files.is_our_picture),
    ]
    files.check_targets(targets, [arguments.solution, arguments.input], force=arguments.force)
    start = None
    if arguments.input:
        chunks = streams.chunks(arguments.input, language)
        start = tidy_test(
            problem, arguments.input, chunks, partial(streams.note, language=language)
        )

    with running.progress(None) as update:
        diagnosis = debug(
            problem,
            Path(arguments.solution) if arguments.solution else None,
            running.options(arguments),
            start=start,
            seed=arguments.seed,
            budget=arguments.budget,
            ran=lambda runs: update(runs, _WORKING.say(language)),
        )
    name = arguments.solution or arguments.run_with
    if arguments.json:
        _print_json(diagnosis, language)
    else:
        _print_report(problem, name, diagnosis, arguments)
    if failure := diagnosis.failure:
        if arguments.save:
            files.write(arguments.save, failure.test.input, language)
        if arguments.html:
            html = _page(problem, Path(name).name, diagnosis, failure, language)
            files.write(arguments.html, html, language)
    else:
        for path in filter(None, [arguments.save, arguments.html]):
            streams.note(_NOT_WRITTEN.format(path=path), language)
    return 130 if diagnosis.interrupted else int(diagnosis.verdict is not Verdict.AC)


def _is_input(problem: AnyProblem, content: bytes) -> bool:
    return Test("", content.decode(errors="replace"), problem).is_valid()


def _print_json(diagnosis: Diagnosis, language: str) -> None:
    failure = diagnosis.failure
    summary = {
        "verdict": diagnosis.verdict,
        "input": failure and failure.test.input,
        "expected": failure and failure.test.answer,
        "actual": failure and failure.run.stdout,
        "step": diagnosis.step,
        "mistakes": diagnosis.naming.theory.ids if diagnosis.naming else [],
        "runs": diagnosis.runs,
    }
    print(json.dumps(summary))
    if diagnosis.compiler_message:
        streams.note(Text(clip(diagnosis.compiler_message, 40)), language)
    for cause in wording.causes(diagnosis):
        streams.note(cause, language)


def _print_report(
    problem: AnyProblem, name: str, diagnosis: Diagnosis, arguments: Namespace
) -> None:
    language, failure = arguments.lang, diagnosis.failure

    def paragraph(*sentences: Text) -> None:
        print(f"\n{wrap(printable(join(' ', list(sentences)).say(language)))}")

    running.print_title(name, diagnosis.verdict, language)
    if diagnosis.compiler_message is not None:
        running.print_block(running.COMPILER, diagnosis.compiler_message, language, most_lines=40)
        return
    if failure is None:
        paragraph(
            wording.nothing_failed(diagnosis, arguments.seed, had_input=bool(arguments.input))
        )
    else:
        _print_failure(diagnosis, failure, language)
    has_step = diagnosis.step is not None or diagnosis.parting is not None
    source = Input.read(problem, [failure.test.input.encode()]) if failure and has_step else None
    if source and diagnosis.step is not None:
        paragraph(*wording.location(diagnosis))
        for moment in record(source, range(diagnosis.step, diagnosis.step + 1)).moments:
            print(f"\n{terminal.show(moment, language)}")
    for cause in wording.causes(diagnosis):
        paragraph(cause)
    if source and diagnosis.naming and diagnosis.parting is not None:
        window = range(diagnosis.parting, diagnosis.parting + 1)
        runs = (source.steps(), diagnosis.naming.theory.steps(source.case))
        moments = [moment for run in runs for moment in record(source, window, run).moments]
        for label, line in zip(_RUNS, terminal.contrast(moments, language), strict=False):
            print(f"  {label.say(language)}{line}")


def _print_failure(diagnosis: Diagnosis, failure: Outcome, language: str) -> None:
    block = partial(running.print_block, language=language)
    block(_SMALLEST.format(size=f"{len(failure.test.input):,}"), failure.test.input, most_lines=24)
    if failure.verdict is Verdict.WA:
        running.print_outputs(failure.test.answer, failure.run.stdout, language)
    if failure.run.stderr.strip():
        block(running.ERRORS, failure.run.stderr, most_lines=20)
    if other := diagnosis.other_answer:
        block(_ANOTHER.format(verdict=other.verdict), other.run.stdout)
    if diagnosis.costs:
        block(_MEASURED, join("\n", diagnosis.costs.measurements).say(language))


def _page(
    problem: AnyProblem, name: str, diagnosis: Diagnosis, failure: Outcome, language: str
) -> str:
    from gridwalk.replay.page import Finding, page, window_around  # Jinja is slow to import

    source = Input.read(problem, [failure.test.input.encode()])
    theory = diagnosis.naming.theory if diagnosis.naming else None
    finding = Finding(
        verdict=Text(f"{failure.verdict}: ") + failure.verdict.text,
        step=diagnosis.step or 0,
        expected=clip(failure.test.answer, 1000),
        actual=clip(failure.run.stdout + (failure.run.stderr if failure.run.status else ""), 1000),
        paragraphs=[join(" ", wording.location(diagnosis)), *wording.causes(diagnosis)],
        parting=diagnosis.parting,
        mistaken_steps=theory.steps(source.case) if theory and theory.mistakes else None,
    )
    return page(source, name, language, window_around(finding.step), finding)
