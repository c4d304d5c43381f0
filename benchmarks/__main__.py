"""Run the benchmarks and print their tables as Markdown."""

import argparse
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

SECTIONS = (
    *("solve", "start", "kit", "judge", "grade", "debug", "explain", "catalogue"),
    *("shrink", "replay", "inspect", "site", "against", "mutation", "slips", "allowances"),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    sections = parser.parse_args().sections or SECTIONS
    if unknown := set(sections) - set(SECTIONS):
        parser.error(f"unknown section: {', '.join(sorted(unknown))}")
    # Measure an install as users have it: with bytecode cached and output buffered.
    for variable in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
        os.environ.pop(variable, None)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for section in sections:
        print(f"\n## {section}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            import_module(f"benchmarks.{section}").run(Path(scratch))


if __name__ == "__main__":
    main()
