"""The true run on a page. It holds pictures, and no rule of any problem."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from gridwalk.kit.shapes.markup import script_json
from gridwalk.reports.replay.excerpts import input_pieces
from gridwalk.reports.replay.film import Film, film
from gridwalk.reports.replay.overview import Length, Overview, survey
from gridwalk.reports.replay.plays import first_moves, remark
from gridwalk.reports.replay.recording import WINDOW, Input, past_end
from gridwalk.reports.replay.runs import ShownRun, true_run
from gridwalk.reports.web.document import REPLAY_STYLES, document
from gridwalk.reports.web.templates import render
from gridwalk.text import Text, printable, tr

WIDEST_WINDOW = 3000
MOST_BYTES = 5_000_000

_STYLES_AND_SCRIPTS = 100_000
# Enough for all but the steps, on most pages. Where it is not, the steps are written again.
_USUAL_REST = 300_000
_AFTER_OPENING = 50
_TOO_WIDE = tr("a page holds at most {most} steps after its first")
_FULL = tr("the page has room only for {part}; choose others with --steps A:B")


@dataclass(frozen=True)
class Replay:
    """As much of `window` as fits."""

    source: Input
    window: range
    opening: int = 0
    """The step to show first, if the window has it."""
    beside: ShownRun | None = None
    is_compared: bool = False
    """The page has a program's run or its output too, so this one is labelled as true."""
    may_stretch: bool = False
    """The window takes in the run's end if that is near."""
    is_embedded: bool = False
    """Its reader did not run the command, and cannot ask for other steps."""
    command: str | None = None
    """One that replays the input from failing.txt, where a search found it."""
    note: Callable[[Text], None] = lambda text: None
    """It is told when fewer steps are held than were asked for."""

    def html(self, language: str) -> Markup:
        source, window = self.source, self.window
        widest = range(window.start, window.start + WIDEST_WINDOW + 1)
        is_too_wide, window = window.stop > widest.stop, window[: len(widest)]
        overview = survey(source, widest, has_events=False)
        if self.may_stretch and overview.length.has_ended and overview.length.last_step in widest:
            window = widest
        beside = self.beside or (None if self.is_compared else first_moves(source))
        runs = [true_run(source), *filter(None, [beside])]
        opening = self.opening if self.opening in window else window.start

        most = MOST_BYTES - _STYLES_AND_SCRIPTS
        room = most - _USUAL_REST
        while True:
            held = _film_with(opening, runs, window, language, room)
            if not held.commands:
                raise past_end(window.start, overview.length.last_step)
            html = self._render(language, overview, runs, opening, held)
            excess = len(html.encode(errors="replace")) - most
            if excess <= 0 or room <= 0:
                break
            room -= excess + _USUAL_REST
        if held.is_full:
            self.note(_FULL.format(part=_length(overview, held).part(held.first, held.last)))
        elif is_too_wide and held.goes_on:
            self.note(_TOO_WIDE.format(most=WIDEST_WINDOW))
        return Markup(html)

    def _render(
        self, language: str, overview: Overview, runs: Sequence[ShownRun], opening: int, held: Film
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
            "replay/replay.html.jinja",
            language,
            is_embedded=self.is_embedded,
            is_compared=self.is_compared or len(runs) > 1,
            command=self.command,
            remark=remark(self.source),
            runs=runs,
            held=held,
            length=_length(overview, held),
            overview=overview,
            has_trail=bool(trail),
            excerpt=input_pieces(self.source, held.commands),
            data=script_json(data),
        )


def page(replay: Replay, name: str, language: str) -> str:
    """One self-contained file. An embedded replay's is for a frame in another."""
    problem = replay.source.problem
    return document(
        replay.html(language),
        language,
        title=None if replay.is_embedded else problem.title or problem.name,
        subtitle=f"gridwalk {problem.name} · {printable(name)}",
        entry="replay/main.js",
        styles=REPLAY_STYLES,
    )


def window_around(opening: int, parting: int) -> range:
    """The steps that lead up to the opening, from the start or the parting if that is near."""
    stop = max(opening + _AFTER_OPENING, WINDOW) + 1
    starts = (0, max(0, parting - _AFTER_OPENING))
    near = (start for start in starts if stop - WIDEST_WINDOW <= start <= opening)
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


def _trail(overview: Overview, held: Film) -> list[tuple[int, str, str]]:
    """Exact inside the window. Coordinates are strings, which JavaScript does not round."""
    exact = [point for point in overview.exact if point[0] <= held.last]
    return [(step, str(x), str(y)) for step, x, y in sorted({*exact, *overview.trail.points()})]
