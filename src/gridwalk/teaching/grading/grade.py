"""From what a class handed in to its gradebook."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from contextlib import closing
from dataclasses import replace

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.grading import cache
from gridwalk.teaching.grading.assignment import Placement
from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.teaching.grading.marks import Mark, Task, mark
from gridwalk.teaching.grading.pool import do_all
from gridwalk.teaching.grading.submissions import HandIn, Submission
from gridwalk.text import Text, UserError, tr

_BAD_GUESS = tr(
    "a word of its path suggests {name}, but it passes none of that problem's tests; say which "
    "problem it is for with --problem"
)

Progress = Callable[[int, int], None]
"""Is told how many tasks are done, and how many there are."""


def grade(
    hand_in: HandIn,
    places: Mapping[str, str],
    options: Options,
    *,
    jobs: int,
    use_cache: bool = True,
    progress: Progress = lambda done, total: None,
) -> Gradebook:
    """`places` has where the registry finds each problem that was set. It may be empty."""
    tasks = {
        each: Task(places.get(problem, problem), each.project, options)
        for each in hand_in.submissions
        if each.project and each.owner.person and (problem := each.placement.problem)
    }
    results, reused = _results(dict.fromkeys(tasks.values()), jobs, use_cache, progress)
    entries = [
        _entry(each, tasks[each], results[tasks[each]])
        if each in tasks
        else Entry(each, reason=each.main.reason or each.why_unplaced)
        for each in hand_in.submissions
    ]
    named = sorted({entry.problem for entry in entries if entry.problem})
    places = places or {name: name for name in named}
    totals = {name: len(suite(registry.load(place))) for name, place in places.items()}
    return Gradebook(hand_in, totals, entries, reused)


def _results(
    tasks: Collection[Task], jobs: int, use_cache: bool, progress: Progress
) -> tuple[dict[Task, Mark | Text], int]:
    """Also returns how many came from the cache. Identical programs are judged once."""
    results: dict[Task, Mark | Text] = {}
    alike: dict[str, list[Task]] = defaultdict(list)
    for task in tasks:
        try:
            alike[cache.key(task)].append(task)
        except UserError as error:
            results[task] = error.text
    keys, reused = {}, 0
    for key, same in alike.items():
        if use_cache and (known := cache.load(key)):
            results |= dict.fromkeys(same, known)
            reused += len(same)
        else:
            keys[same[0]] = key

    def report() -> None:
        progress(len(results), len(tasks))

    report()
    with closing(do_all(mark, list(keys), jobs, report)) as marks:
        for task, result in marks:
            results |= dict.fromkeys(alike[keys[task]], result)
            if isinstance(result, Mark):
                cache.store(keys[task], result)
            report()
    return results, reused


def _entry(submission: Submission, task: Task, result: Mark | Text) -> Entry:
    if isinstance(result, Text):
        return Entry(submission, reason=result)
    has_run = result.verdict not in (None, Verdict.CE)
    if submission.placement.is_a_guess and has_run and not (result.passed or result.passed_without):
        reason = _BAD_GUESS.format(name=submission.placement.problem)
        return Entry(replace(submission, placement=Placement(None, reason)), reason=reason)
    return Entry(submission, result, task=task)
