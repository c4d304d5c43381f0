"""What many tests need: the command, the problems, and ways to feed a reader."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

from gridwalk import InputError
from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.kit.reading.streaming import StreamingReader
from gridwalk.programs.options import Options

ROOT = Path(__file__).parent.parent
PROBLEMS = registry.built_in()
CORE = ["turns", "dice", "zigzag"]
FIRST_SIX = ["cleaner", "dice", "dice-score", "snake", "turns", "zigzag"]
COMMAND = [sys.executable, "-m", "gridwalk"]


def environment(**changes):
    return {**os.environ, "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", **changes}


def gridwalk(*words, stdin=b"", cwd=None, **variables):
    """Run the command. The result has `out` and `err` as text, beside the raw bytes."""
    done = subprocess.run(
        [*COMMAND, *map(str, words)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(**{name: str(value) for name, value in variables.items()}),
        timeout=200,
    )
    done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    return done


def started(*words):
    """The command, still running. It heeds Ctrl-C even if the test runner does not."""
    return subprocess.Popen(
        [*COMMAND, *map(str, words)],
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def example(problem):
    return ROOT / "examples" / f"{problem}.txt"


def example_text(problem):
    """A problem need not have a file under examples/."""
    if example(problem).exists():
        return example(problem).read_text()
    return registry.load(problem).statement.examples[0].input


def outcome(solver, data, chunk):
    """The answer or the error message, when `data` arrives `chunk` bytes at a time."""
    reader = StreamingReader(data[at : at + chunk] for at in range(0, len(data), chunk))
    try:
        return b"".join(solver(reader)).decode()
    except InputError as error:
        return f"{type(error).__name__}: {error}"


def judged(problem, solution, *, tests=None, **options):
    """Judge in this process. `tests` is how many of the suite's first tests to run."""
    problem = registry.load(problem)
    return judge_file(problem, solution, suite(problem)[:tests], Options(**options))


def verifyproblem(package):
    """What problemtools reports of all but the statement, which needs TeX."""
    python = f"{sys._base_executable} -I -S"  # which cannot see gridwalk
    (package.parent / "languages.yaml").write_text(
        f"python3:\n  compile: '{python} -m py_compile {{files}}'\n"
        f"  run: '{python} \"{{mainfile}}\"'\n"
    )
    parts = ["config", "validators", "graders", "data", "submissions"]
    command = [sys.executable, "-m", "problemtools.verifyproblem", package, "-p", *parts]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def alive(marker):
    """The processes with `marker` in their command line, other than zombies."""
    found = psutil.process_iter(["cmdline"])
    return [process for process in found if str(marker) in " ".join(process.info["cmdline"] or [])]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
