"""Where a program's search differs from the true one, in words."""

from __future__ import annotations

from gridwalk.debugging.following.codings import Marked, Pair
from gridwalk.debugging.following.searches import Detour, Miss
from gridwalk.reports.departure import MARKED, events_of
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable

_LONGEST_STATE = 300

_IMPOSSIBLE = Text(
    "At line {line}, {name} holds a state of your search ({view}). On this input it comes to be "
    "{state}, which no play can reach.",
    "{line}번째 줄에서 탐색의 상태({view})를 담는 것은 {name}입니다. 이 입력에서는 어떤 순서로 "
    "진행해도 나올 수 없는 값이 됩니다: {state}.",
)
_NEVER_REACHED = Text(
    "A best play, {moment}: {events}. That would make {name} ({view}) {state}, but line {line} "
    "never sees this state.",
    "최선의 진행({moment}): {events}. 이때 {name}({view})의 값은 {state}인데, {line}번째 줄에서 이 "
    "상태가 한 번도 나오지 않습니다.",
)


def detour_words(detour: Detour, language: str | None) -> Text:
    """`language` is the program's."""
    point, truth = detour.checkpoint, detour.run.truth
    coding, names = point.parts[0][1], [signal.spelt(language) for signal in point.signals]
    name = Text(printable(names[0] if len(names) == 1 else f"({', '.join(names)})"))
    if isinstance(coding, Marked):
        name = MARKED.format(name=name, mark=spelt(coding.mark))
    state = sum(detour.state, ()) if isinstance(coding, Pair) else detour.state[0]
    view = join(", ", [truth.prose.word("Views", aspect.view) for aspect, _ in point.parts])
    gaps = {
        "line": point.line,
        "name": name,
        "view": view,
        "state": printable(spelt(state, _LONGEST_STATE)),
    }
    if detour.how is Miss.IMPOSSIBLE:
        return _IMPOSSIBLE.format(**gaps)
    step = truth.steps[detour.step or 0]
    moment = truth.prose.moment(step.turn, step.phase)
    return _NEVER_REACHED.format(moment=moment, events=events_of(truth, step.events), **gaps)
