"""From a class's folder to its gradebook."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.teaching.grading import cache
from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.teaching.grading.marks import Mark, Task
from gridwalk.teaching.grading.pool import mark_all
from gridwalk.teaching.grading.submissions import Submission, collect
from gridwalk.text import Text, UserError

_SAME_NAME = Text(
    "two problems are named '{name}'; rename one of their folders",
    "이름이 '{name}'인 문제가 둘입니다. 한 폴더의 이름을 바꾸세요",
)

Progress = Callable[[int, int], None]
"""Is told how many solutions are done, and how many there are."""


def grade(
    root: Path,
    problems: Sequence[str],
    options: Options,
    *,
    jobs: int,
    use_cache: bool = True,
    progress: Progress = lambda done, total: None,
) -> Gradebook:
    """With no `problems`, the files' names choose them."""
    places = _places(problems)
    chosen = [registry.load(place) for place in places.values()]
    with TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        if options.sandbox:
            options = replace(options, sandbox=options.sandbox.hiding(scratch))
        submissions = collect(root, scratch, chosen)
        named = sorted({each.problem for each in submissions if each.problem})
        places = places or {name: name for name in named}
        tasks = {
            each: Task(places[each.problem], each.path, options)
            for each in submissions
            if each.path and each.problem
        }
        results, reused = _results(tasks.values(), jobs, use_cache, progress)
    totals = {name: len(suite(registry.load(place))) for name, place in places.items()}
    entries = (
        _entry(each, results[tasks[each]] if each in tasks else None) for each in submissions
    )
    return Gradebook(totals, tuple(entries), reused)


def _places(problems: Sequence[str]) -> dict[str, str]:
    """From each problem's name to where the registry finds it."""
    places: dict[str, str] = {}
    for place in map(registry.resolve, problems):
        name = registry.load(place).name
        if places.setdefault(name, place) != place:
            raise UserError(_SAME_NAME.format(name=name))
    return places


def _results(
    tasks: Iterable[Task], jobs: int, use_cache: bool, progress: Progress
) -> tuple[dict[Task, Mark | Text], int]:
    """Also returns how many came from the cache. Identical files are judged once."""
    keys = {task: cache.key(task) for task in tasks}
    results: dict[Task, Mark | Text] = {}
    alike: dict[object, list[Task]] = defaultdict(list)
    for task, key in keys.items():
        if use_cache and key and (known := cache.load(key)):
            results[task] = known
        else:
            alike[key or task].append(task)
    reused = len(results)

    def marked(task: Task, result: Mark | Text) -> None:
        key = keys[task]
        results.update(dict.fromkeys(alike[key or task], result))
        if key and isinstance(result, Mark) and key == cache.key(task):  # it was not saved anew
            cache.store(key, result)
        report()

    def report() -> None:
        progress(len(results), len(keys))

    report()
    mark_all([first for first, *_ in alike.values()], jobs, marked, report)
    return results, reused


def _entry(submission: Submission, result: Mark | Text | None) -> Entry:
    if isinstance(result, Text):
        return Entry(replace(submission, path=None, reason=result), None)
    return Entry(replace(submission, path=None), result)
