"""Print a problem's statement."""

from __future__ import annotations

from argparse import Namespace
from textwrap import indent

from gridwalk import registry, solving
from gridwalk.reports.layout import wrap
from gridwalk.text import Text

_LIMITS = Text(
    "Time limit {seconds} s, memory limit {megabytes} MB",
    "시간 제한 {seconds}초, 메모리 제한 {megabytes} MB",
)
_NO_STATEMENT = Text(
    "This problem has no statement. `gridwalk gen {name}` prints an input.",
    "이 문제에는 설명이 없습니다. `gridwalk gen {name}`으로 입력을 볼 수 있습니다.",
)


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem), arguments.lang

    def section(heading: Text, body: str) -> None:
        print(f"\n{heading.say(language)}\n{indent(body.rstrip(), '  ')}")

    def prose(text: Text) -> str:
        return "\n\n".join(
            paragraph if paragraph.startswith("    ") else wrap(paragraph.replace("`", ""))
            for paragraph in text.say(language).split("\n\n")
        )

    number = f" ({problem.number})" if problem.number else ""
    title = f": {problem.title.say(language)}" if problem.title else ""
    print(f"{problem.name}{number}{title}")
    print(_LIMITS.format(seconds=f"{problem.seconds:g}", megabytes=problem.megabytes).say(language))
    statement = problem.statement
    if statement is None:
        print(_NO_STATEMENT.format(name=problem.name).say(language))
        return 0
    section(Text("Problem", "문제"), prose(statement.story))
    section(Text("Input", "입력"), prose(statement.input))
    section(Text("Output", "출력"), prose(statement.output))
    section(Text("Limits", "제한"), "\n".join(map(prose, statement.limit_lines())))
    for index, example in enumerate(statement.examples, 1):
        section(Text(f"Example input {index}", f"예제 입력 {index}"), example.input)
        answer = solving.answer(problem, example.input)
        section(Text(f"Example output {index}", f"예제 출력 {index}"), answer)
        section(Text("Why", "설명"), prose(example.note))
    return 0
