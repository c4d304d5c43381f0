"""A problem's known mistakes: its own, the common ones that it lists, and those of its phases."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from gridwalk.kit.prose import Prose, read_prose
from gridwalk.kit.rules.faults import fault_in
from gridwalk.kit.rules.mistake import Mistake
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.walker import COMMON_MISTAKES
from gridwalk.text import Text, tr

_UNKNOWN = tr("`common_mistakes` has '{id}', which is not a common mistake")


@cache
def _common_words() -> Prose:
    return read_prose(Path(__file__).with_name("mistakes.md"))


def known_mistakes(rules: type[Simulation], prose: Prose) -> list[type[Mistake]]:
    """Where two cannot be told apart, `debug` names the earlier and offers the later."""
    words = {**_common_words().entries["Mistakes"], **prose.entries["Mistakes"]}
    common = {_id_of(mistake): mistake for mistake in COMMON_MISTAKES}
    defined = vars(sys.modules[rules.__module__]).values()
    own = [
        each
        for each in defined
        if isinstance(each, type) and issubclass(each, Mistake) and issubclass(each, rules)
    ]
    listed = []
    for id in getattr(rules, "common_mistakes", ()):
        if id not in common:
            raise fault_in(rules, _UNKNOWN.format(id=id))
        listed.append((common[id], id))
    named = [(mistake, _id_of(mistake)) for mistake in own] + listed
    return [
        *(_mistake(base, rules, id, words.get(id) or Text("")) for base, id in named),
        *(() if issubclass(rules, Search) else _of_phases(rules, prose)),
    ]


def _id_of(mistake: type[Mistake]) -> str:
    """`PrintsYX` is `prints-y-x`."""
    dashed = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z])", "-", mistake.__name__)
    return str(vars(mistake).get("id", dashed.lower()))


def _mistake(
    base: type[Mistake], rules: type[Simulation], id: str, explanation: Text, **members: Any
) -> type[Mistake]:
    bases = (base,) if issubclass(base, rules) else (base, rules)
    members |= {"id": id, "explanation": explanation, "__module__": base.__module__}
    return type(base.__name__, bases, members)


def _of_phases(rules: type[Simulation], prose: Prose) -> Iterator[type[Mistake]]:
    def free(
        kind: str, names: tuple[str, ...] = (), base: type[Mistake] = Mistake, **members: Any
    ) -> type[Mistake]:
        gaps = zip(("phase", "other"), (prose.word("Phases", name) for name in names), strict=False)
        explanation = _common_words().word("Mistakes", kind).format(**dict(gaps))
        id = "-".join([kind, *names]).replace("_", "-")
        return _mistake(base, rules, id, explanation, is_generic=True, **members)

    phases = list(rules.phases)
    for phase in phases if len(phases) > 1 else ():
        yield free("skips", (phase,), **{phase: lambda self: None})  # type: ignore[arg-type]
    for at, (one, other) in enumerate(pairwise(phases)):
        yield free("swaps", (one, other), phases=[*phases[:at], other, one, *phases[at + 2 :]])
    if rules.format.turns in rules.format.header:
        yield free("one-turn-too-many", base=_Miscounted, error=1)
    if rules.format.turns:
        yield free("one-turn-too-few", base=_Miscounted, error=-1)


class _Miscounted(Mistake, Simulation):
    error = 0

    def turns(self) -> tuple[int | None, Iterable[Any]]:
        total, commands = super().turns()
        return total and total + self.error, commands
