"""A page, from a section for each problem on it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from gridwalk.kit.shapes.markup import script_json
from gridwalk.reports.inspector.words import WORDS
from gridwalk.reports.web.document import REPLAY_STYLES, document
from gridwalk.reports.web.templates import render
from gridwalk.text import Text

_STYLES = (*REPLAY_STYLES, "finding.css", "run/pane.css")


class Workspace(NamedTuple):
    panes: Sequence[Markup]
    truth: Markup | None = None
    opening: str = ""
    """The address that it opens at."""
    matches: Sequence[tuple[int, int]] = ()
    """True steps in order, each with the first pane's step that completes it."""
    problem: str = ""
    """Its name in the address, on a page that may have several."""


class Section(NamedTuple):
    finding: Markup = Markup()
    workspace: Workspace | None = None
    preface: Markup = Markup()


def page_of(
    sections: Sequence[Section],
    language: str,
    title: str | Text,
    subtitle: str = "",
    *,
    basis: str = "",
) -> str:
    parts = [_section(each, language) for each in sections]
    has_script = any(each.finding or each.workspace for each in sections)
    if has_script:
        words = script_json({id: text.say(language) for id, text in WORDS.items()})
        parts.append(Markup(f'<script id="words" type="application/json">{words}</script>'))
    return document(
        Markup("\n").join(parts),
        language,
        title=title,
        subtitle=subtitle,
        entry="main.js" if has_script else None,
        styles=_STYLES,
        basis=basis,
    )


def _section(section: Section, language: str) -> Markup:
    workspace = section.workspace
    settings = workspace and {"opening": workspace.opening, "matches": workspace.matches}
    values = {"section": section, "workspace": workspace, "settings": Markup(script_json(settings))}
    return Markup(render("problem.html.jinja", language, **values))
