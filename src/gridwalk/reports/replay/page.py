"""One self-contained HTML file. It holds pictures, and no rule of any problem."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from gridwalk.kit.shapes.markup import script_json
from gridwalk.kit.shapes.svg import stylesheet
from gridwalk.reports.replay.excerpts import input_pieces, source_lines
from gridwalk.reports.replay.film import Film, film
from gridwalk.reports.replay.finding import Finding
from gridwalk.reports.replay.overview import Length, Overview, survey
from gridwalk.reports.replay.recording import WINDOW, Input, past_end
from gridwalk.reports.replay.runs import ShownRun, true_run
from gridwalk.reports.replay.templates import part, render
from gridwalk.text import Text, printable, tr

WIDEST_WINDOW = 3000
MOST_BYTES = 5_000_000

# Enough for all but the steps, on most pages. Where it is not, the steps are written again.
_USUAL_REST = 400_000
_AFTER_OPENING = 50
_STYLES = ("page.css", "board.css", "die.css", "finding.css")
_SCRIPTS = (
    *("gestures.js", "map.js", "cells.js", "painter.js", "board.js"),
    *("stage.js", "address.js", "finding.js", "page.js"),
)
_TOO_WIDE = tr("a page holds at most {most} steps after its first")
_FULL = tr("the page has room only for {part}; choose others with --steps A:B")


def page(
    source: Input,
    name: str,
    language: str,
    window: range,
    finding: Finding | None = None,
    *,
    beside: ShownRun | None = None,
    may_stretch: bool = False,
    is_embedded: bool = False,
    note: Callable[[Text], None] = lambda text: None,
) -> str:
    """As much of `window` as fits, with the run `beside` next to the true one.

    With `may_stretch`, the window takes in the run's end if that is near. `note` is told when
    the page holds fewer steps than were asked for. An embedded page is for a frame in another.
    """
    widest = range(window.start, window.start + WIDEST_WINDOW + 1)
    is_too_wide, window = window.stop > widest.stop, window[: len(widest)]
    overview = survey(source, widest)
    if may_stretch and overview.length.has_ended and overview.length.last_step in widest:
        window = widest
    runs = [true_run(source), *filter(None, [beside])]
    opening = finding.opening if finding and finding.opening in window else window.start
    fill = partial(_render, source, name, language, finding, overview, runs, opening, is_embedded)

    room = MOST_BYTES - _USUAL_REST
    while True:
        held = _film_with(opening, runs, window, language, room)
        if not held.commands:
            raise past_end(window.start, overview.length.last_step)
        html = fill(held)
        excess = len(html.encode(errors="replace")) - MOST_BYTES
        if excess <= 0 or room <= 0:
            break
        room -= excess + _USUAL_REST
    if held.is_full:
        note(_FULL.format(part=_length(overview, held).part(held.first, held.last)))
    elif is_too_wide and held.goes_on:
        note(_TOO_WIDE.format(most=WIDEST_WINDOW))
    return html


def window_around(finding: Finding) -> range:
    """The steps that lead up to the finding, from the start or the parting if that is near."""
    stop = max(finding.opening + _AFTER_OPENING, WINDOW) + 1
    starts = (0, max(0, (finding.parting or 0) - _AFTER_OPENING))
    near = (start for start in starts if stop - WIDEST_WINDOW <= start <= finding.opening)
    return range(next(near, stop - WINDOW - 1), stop)


def _film_with(
    opening: int, runs: Sequence[ShownRun], window: range, language: str, room: int
) -> Film:
    """Start later and later, until the opening step is among those that fit."""
    while (held := film(runs, window, language, room)).is_full and held.last < opening:
        window = range(opening - len(held.commands) // 2, window.stop)
    return held


def _length(overview: Overview, held: Film) -> Length:
    """The true run's length, unless the page has steps past it."""
    if overview.length.last_step > held.last:
        return overview.length
    return Length(held.last, has_ended=not held.goes_on)


def _render(
    source: Input,
    name: str,
    language: str,
    finding: Finding | None,
    overview: Overview,
    runs: Sequence[ShownRun],
    opening: int,
    is_embedded: bool,
    held: Film,
) -> str:
    trail = _trail(overview, held)
    data = {
        "first": held.first,
        "last": held.last,
        "opening": opening,
        "runs": held.runs,
        "commands": held.commands,
        "trail": trail,
        **held.tables,
    }
    return render(
        "page.html.jinja",
        language,
        is_embedded=is_embedded,
        printable=printable,
        source_lines=source_lines,
        problem=source.problem,
        name=printable(name),
        finding=finding,
        runs=runs,
        held=held,
        length=_length(overview, held),
        overview=overview,
        has_trail=bool(trail),
        excerpt=input_pieces(source, held.commands),
        data=script_json(data),
        styles=stylesheet() + "".join(map(part, _STYLES)),
        script="\n".join(map(part, _SCRIPTS)),
    )


def _trail(overview: Overview, held: Film) -> list[tuple[int, str, str]]:
    """Exact inside the window. Coordinates are strings, which JavaScript does not round."""
    exact = [point for point in overview.exact if point[0] <= held.last]
    return [(step, str(x), str(y)) for step, x, y in sorted({*exact, *overview.trail.points()})]
