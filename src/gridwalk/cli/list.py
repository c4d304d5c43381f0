"""List the problems."""

from __future__ import annotations

from argparse import Namespace

from gridwalk import plugins, registry
from gridwalk.cli import streams
from gridwalk.front_matter import FrontMatter
from gridwalk.problem.definition import AnyProblem
from gridwalk.text import Text, UserError, printable

_TAKEN = Text(
    "the plug-in '{name}' is ignored, because a built-in problem has that name",
    "같은 이름의 내장 문제가 있어 '{name}' 플러그인을 무시합니다",
)


def run(arguments: Namespace) -> int:
    problems: dict[str, FrontMatter | AnyProblem] = {
        name: registry.front_matter(name) for name in registry.built_in()
    }
    for name in plugins.names():
        if name in registry.built_in():
            streams.note(_TAKEN.format(name=name), arguments.lang)
            continue
        try:
            problems[name] = plugins.load(name)
        except UserError as error:
            streams.note(error.text, arguments.lang)
    width = max(map(len, problems))
    for name, problem in problems.items():
        limits = f"{problem.seconds:g} s  {problem.megabytes:>4} MB"
        title = problem.title.say(arguments.lang) if problem.title else ""
        print(printable(f"{name:{width}}  {problem.number or '':>5}  {limits}  {title}"))
    return 0
