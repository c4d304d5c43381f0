"""Write docs/problems.md and docs/mistakes/: `python scripts/document_problems.py`."""

import re
from pathlib import Path
from textwrap import fill

from gridwalk.kit.loading import built_ins, registry

DOCS = Path(__file__).parent.parent / "docs"
WIDTH = 100
WARNING = "<!-- Written by scripts/document_problems.py. Edit the problems' text.md, not this. -->"
INDEX = """# Problems

{warning}

They are in an order in which to practise them, from level 1 to level 5. `gridwalk show PROBLEM`
prints a statement. The number and the familiar title are those on the judge that first hosted the
problem, and either will do for PROBLEM. Each name leads to the mistakes that [`debug`](debug.md)
can name there, and to the problem's phases and state.

{table}

Limits are before each language's [allowance](judge.md). Where a time is given for CPython, it takes
the place of CPython's allowance; PyPy keeps the usual one.

| topic | what you practise |
|---|---|
| walking | one thing that moves and turns |
| lines | shifting, turning and rewriting rows and rings |
| actors | many things that act at once, or in order |
| regions | flood fill, and changing a whole board at once |
| paths | shortest paths, with rules for ties |
| search | trying every choice, and simulating each |
"""
FOOT = """[`debug`](../debug.md) fills in any "…". It also names `extra-output`, for prompts or
debugging text among answers that are otherwise right. See [all problems](../problems.md).
"""


def paragraph(text: str) -> str:
    return fill(text, WIDTH, break_on_hyphens=False)


def table(header: list[str], rows) -> str:
    head, *body = (f"| {' | '.join(map(str, cells))} |" for cells in [header, *rows])
    return "\n".join([head, "|" + "---|" * len(header), *body])


def listed(names) -> str:
    return ", ".join(f"`{name}`" for name in names)


def index_row(name: str, front) -> list[object]:
    raised = f"; CPython {front.python_seconds:g} s" if front.python_seconds else ""
    limits = f"{front.seconds:g} s, {front.megabytes} MB{raised}"
    link = f"[{name}](mistakes/{name}.md)"
    return [link, front.level, front.topic, front.title, front.number, front.aliases[0], limits]


def index() -> str:
    header = ["name", "level", "topic", "title", "number", "familiar title", "limits"]
    rows = [index_row(name, front) for name, front in built_ins.in_practice_order().items()]
    return INDEX.format(warning=WARNING, table=table(header, rows))


def mistake_row(mistake) -> list[str]:
    behaviour = mistake.explanation.en.partition(" Usual cause")[0]
    return [f"`{mistake.id}`", re.sub("{[^}]*}", "…", behaviour).replace("|", r"\|")]


def mistakes_page(name: str) -> str:
    problem = registry.load(name)
    facts = (
        f"{problem.statement.output} Phases: {listed(problem.rules.phases)}. "
        f"Keys of the state: {listed(problem.rules.State._fields)}."
    )
    rows = [mistake_row(mistake) for mistake in problem.mistakes if not mistake.is_generic]
    parts = [f"# {name}: {problem.title}", WARNING, paragraph(facts)]
    parts.append(table(["mistake", "what happens"], rows))
    if generic := listed(mistake.id for mistake in problem.mistakes if mistake.is_generic):
        parts.append(paragraph(f"From its phases and turns: {generic}."))
    return "\n\n".join([*parts, FOOT])


def pages() -> dict[str, str]:
    """By their paths within docs/."""
    mistakes = {f"mistakes/{name}.md": mistakes_page(name) for name in registry.built_in()}
    return {"problems.md": index(), **mistakes}


if __name__ == "__main__":
    (DOCS / "mistakes").mkdir(exist_ok=True)
    for path, text in pages().items():
        (DOCS / path).write_bytes(text.encode())
