"""The frame round every page that can be stepped through."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from gridwalk.kit.shapes.svg import stylesheet
from gridwalk.reports.web.modules import scripts
from gridwalk.reports.web.templates import part, render
from gridwalk.text import Text

REPLAY_STYLES = ("page.css", "replay/replay.css", "replay/board.css", "replay/die.css")


def document(
    body: Markup,
    language: str,
    *,
    title: str | Text | None,
    subtitle: str = "",
    entry: str | None,
    styles: Sequence[str],
    basis: str = "",
) -> str:
    """With no title, it is for a frame in another page. `basis` is kept for a later run to find."""
    return render(
        "document.html.jinja",
        language,
        title=title,
        subtitle=subtitle,
        body=body,
        basis=basis,
        styles=Markup(stylesheet() + "".join(map(part, styles))),
        scripts=scripts(entry) if entry else "",
    )
