"""Check a named mistake against the program's variables. Its output alone may mislead."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.proposals import distinct
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.tracks import Track
from gridwalk.debugging.following.truth import Truth, truth_of
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.naming import Named, Naming
from gridwalk.debugging.theories import Theory
from gridwalk.kit.rules.mistake import EndlessError, UndecidedError, UndefinedError
from gridwalk.kit.rules.mistaken import mistaken


def cross_checked(naming: Naming, matches: Sequence[Match]) -> Naming | None:
    """The naming without the sets of mistakes that the variables contradict."""
    theories = {naming.mistakes: naming.theory}
    theories |= {named: _theory(naming.theory, named) for named in naming.alternatives}
    standing = [named for named, theory in theories.items() if not _is_refuted(theory, matches)]
    if not standing:
        return None
    lead, *others = standing
    return replace(naming, theory=theories[lead], mistakes=lead, alternatives=tuple(others))


def _theory(like: Theory, named: tuple[Named, ...]) -> Theory:
    ids = {each.id for each in named}
    mistakes = tuple(each for each in like.problem.mistakes if each.id in ids)
    return Theory(like.problem, mistakes, like.output_filter)


def _is_refuted(theory: Theory, matches: Sequence[Match]) -> bool:
    """More runs must speak against it than for it, and one alone may be a coincidence."""
    # What a heading's numbers mean is learned from the true run, and any counter passes a count.
    views = ((each, each.reading.view) for each in matches)
    literal = [m for m, v in views if v.kind is not Kind.ONE or v.is_cells or v.part]
    if not theory.mistakes or not literal:
        return False
    is_reordered = any(vars(mistake).get("phases") for mistake in theory.mistakes)
    test = _keeps_its_order if is_reordered else _bears_out
    against = in_favour = 0
    for tracks in zip(*(each.tracks for each in literal), strict=True):
        run = tracks[0].run
        if not run.is_right and (supposed := _run_with_mistakes(theory, run.truth)):
            verdicts = {test(track, supposed) for track in tracks}
            against += False in verdicts
            in_favour += True in verdicts and False not in verdicts
    return against > max(1, in_favour)


def _run_with_mistakes(theory: Theory, truth: Truth) -> Truth | None:
    with (
        suppress(UndefinedError, UndecidedError, EndlessError),
        mistaken(theory.mistakes, truth.case, theory.choices, guessing=True) as rules,
    ):
        return truth_of(theory.problem, rules)
    return None


def _bears_out(track: Track, supposed: Truth) -> bool | None:
    """Whether the reading leaves the true run in the turn that the mistake does. None if unsure."""
    truth, (stretch, _) = track.run.truth, track.latest
    ours, theirs = _by_turn(track, truth), _by_turn(track, supposed)
    parting = next((t for t in ours if t in theirs and ours[t] != theirs[t]), None)
    if stretch is None or parting == 0:
        return None  # A mistake in reading the input looks like one more coding.
    if parting is not None and (value := theirs[parting]) is not None:
        # A row may have been taken for a column, where the board does not tell them apart.
        forms = (
            {value, tuple(row[::-1] for row in value)} if track.reading.view.is_cells else {value}
        )
        if any(track.history.find(each) is not None for each in forms):
            return True
        # It may hold that value from earlier in the turn, when the mistaken run has it too.
        earlier = enumerate(supposed.values(track.reading.view))
        shared = {
            track.reading.encode(v) for at, v in earlier if v and supposed.turn(at) == parting
        }
        if ours[parting] in shared:
            return None
        if any(track.values[each] == ours[parting] for each in track.alignment.held):
            return False
    if not track.fault or (missed := track.alignment.missed) is None or track.recovers:
        return None
    # The mistake may act a turn later than the program's own form of it.
    turn = truth.turn(track.stretches[missed].first) + 1
    return False if turn in theirs and turn < (parting or turn + 1) else None


def _keeps_its_order(track: Track, supposed: Truth) -> bool | None:
    """Phases in another order show in mid-turn, even where each turn ends as it should."""
    theirs = map(track.reading.encode, distinct(supposed.values(track.reading.view)))
    for stretch, (true, value) in enumerate(zip(track.values, theirs, strict=False)):
        if true != value:
            if track.history.find(value) is not None:
                return True
            return False if stretch in track.alignment.held else _bears_out(track, supposed)
    return None


def _by_turn(track: Track, truth: Truth) -> dict[int, Rows | None]:
    values = enumerate(truth.values(track.reading.view))
    return {truth.turn(step): value and track.reading.encode(value) for step, value in values}
