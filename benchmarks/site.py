"""The static site: its size, its speed beside the command's, and whether their verdicts agree."""

import gzip
import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.catalogue import wrong_slip
from benchmarks.measure import GRIDWALK, judged, table
from gridwalk.kit.loading import registry
from gridwalk.kit.loading.built_ins import in_practice_order
from tests.browser import PROJECTOR, chromium
from tests.site.visitor import Visitor, served

NOT_FINISHED = "not finished here"
EXPLAINED_EVERY = 3


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _size(root: Path) -> None:
    files = [path.read_bytes() for path in root.rglob("*") if path.is_file()]
    compressed = sum(min(len(data), len(gzip.compress(data, 6))) for data in files)
    sizes = [f"{size / 1e6:.1f} MB" for size in (sum(map(len, files)), compressed)]
    table(["files", "on disk", "each one compressed"], [[len(files), *sizes]])


def _start(visitor: Visitor) -> None:
    """Python's files are held back until the statement has been read."""
    page, held = visitor.page, []
    page.route("**/*.bin", lambda route: held.append(route))
    rules = page.frame_locator("#statement iframe").locator(".prose")
    reading = _timed(lambda: (visitor.visit("#problem=snake"), rules.wait_for()))
    page.unroute("**/*.bin")
    loading = _timed(lambda: visitor.press("examples"))
    table(
        ["a statement, with no Python", "loading Python, and the first Run"],
        [[f"{reading:.1f} s", f"{loading:.1f} s"]],
    )


def _verdict(visitor: Visitor) -> str:
    summary = visitor.press("judge")
    return visitor.verdict() or (NOT_FINISHED if NOT_FINISHED in summary.lower() else summary)


def _verdicts(visitor: Visitor, programs: dict[str, tuple[Path, Path]]) -> None:
    runs, counts = [], Counter[str]()

    def row(name: str) -> list[str]:
        right, wrong = programs[name]
        visitor.open(name).write(right.read_text(encoding="utf-8"))
        runs.append(_timed(partial(visitor.press, "examples")))
        assert visitor.verdict() == "AC", name
        cells = [name, f"{runs[-1]:.2f} s"]
        for path in (right, wrong):
            here = _verdict(visitor.write(path.read_text(encoding="utf-8")))
            there = judged(GRIDWALK, name, path)["verdict"]
            counts["equal" if here == there else here if here == NOT_FINISHED else "differ"] += 1
            cells += [there, here]
        return cells

    header = ["problem", "first Run", "right: command", "site", "wrong: command", "site"]
    table(header, map(row, programs))
    print(f"\nRun: median {median(runs):.2f} s, worst {max(runs):.2f} s. Verdicts: {dict(counts)}.")


def _explaining(visitor: Visitor, wrong: dict[str, Path], scratch: Path) -> None:
    ratios = []

    def row(name: str) -> list[object]:
        visitor.open(name).write(wrong[name].read_text(encoding="utf-8"))
        here = _timed(partial(visitor.press, "explain"))
        command = [GRIDWALK, "debug", name, wrong[name], "--json", "--html", scratch / "run.html"]
        start = time.perf_counter()
        found = json.loads(subprocess.run([*command, "--force"], capture_output=True).stdout)
        there = time.perf_counter() - start
        ratios.append(here / there)
        said = visitor.page.text_content("#cards")
        facts = [found["input"], *found["mistakes"]]
        facts += [" ".join(found["change"]["text"].split())] if found["change"] else []
        same = f"{sum(fact in said for fact in facts)} of {len(facts)}"
        return [name, f"{there:.1f} s", f"{here:.1f} s", f"{ratios[-1]:.1f}×", same]

    header = ["problem", "`debug --html`", "Explain", "ratio", "same input, mistakes and change"]
    table(header, map(row, wrong))
    print(f"\nExplain: median {median(ratios):.1f}×, worst {max(ratios):.1f}×.")


def run(scratch: Path) -> None:
    subprocess.run([sys.executable, "-m", "gridwalk.site", scratch / "site"], check=True)
    _size(scratch / "site")
    programs = {}
    for name in in_practice_order():
        (wrong := scratch / f"wrong-{name}.py").write_text(wrong_slip(name).text, encoding="utf-8")
        programs[name] = registry.load(name).folder.path / "solution.py", wrong
    with served(scratch / "site") as address, chromium() as browser:
        context = browser.new_context(**PROJECTOR, locale="en-US", service_workers="block")
        visitor = Visitor(context, address)
        _start(visitor)
        _verdicts(visitor, programs)
        chosen = list(programs)[::EXPLAINED_EVERY]
        _explaining(visitor, {name: programs[name][1] for name in chosen}, scratch)
