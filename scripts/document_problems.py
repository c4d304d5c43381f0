"""Write docs/problems.md from the built-in problems: `python scripts/document_problems.py`."""

import re
from pathlib import Path
from textwrap import fill

from gridwalk import registry

WIDTH = 100
HEAD = """# Problems

<!-- Written by scripts/document_problems.py. Edit the problems' text.md, not this. -->

`gridwalk show PROBLEM` prints the full statement and limits. The number beside each name is its
number on the judge that first hosted it, and works as an alias. The tables list the mistakes that
[`debug`](debug.md) can name; it fills in each "…". One more applies to every problem:
`extra-output`, for prompts or debugging text among answers that are otherwise right.
"""


def listed(names) -> str:
    return ", ".join(f"`{name}`" for name in names)


def row(mistake) -> str:
    behaviour = mistake.explanation.en.partition(" Usual cause")[0]
    return f"| `{mistake.id}` | {re.sub('{[^}]*}', '…', behaviour)} |"


def section(name: str) -> str:
    problem = registry.load(name)
    number = f", no. {problem.number}" if problem.number else ""
    facts = (
        f"{problem.title}{number}: {problem.seconds:g} s, {problem.megabytes} MB. "
        f"{problem.statement.output} Phases: {listed(problem.rules.phases)}. "
        f"Keys of the state: {listed(problem.rules.State._fields)}."
    )
    rows = [row(mistake) for mistake in problem.mistakes if not mistake.is_generic]
    table = "\n".join(["| mistake | what happens |", "|---|---|", *rows])
    parts = [f"## {name}", fill(facts, WIDTH, break_on_hyphens=False), table]
    if generic := listed(mistake.id for mistake in problem.mistakes if mistake.is_generic):
        parts.append(fill(f"From its phases and turns: {generic}.", WIDTH, break_on_hyphens=False))
    return "\n\n".join(parts) + "\n"


def page() -> str:
    return "\n".join([HEAD, *map(section, registry.built_in())])


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs/problems.md").write_bytes(page().encode())
