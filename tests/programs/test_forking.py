"""A forked run must look like a fresh one, and leave nothing for the next."""

import pytest

from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Limits
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.workspace import workspace
from tests.corpus import right_programs
from tests.support import example

SCRIPTS = {
    "exit-text": "print(1); exit('no')",
    "exit-code": "import sys; print(1, end=''); sys.exit(259)",
    "raises": "print(1); [][0]",
    "late-thread": "import threading; threading.Timer(0.05, print, [input()]).start()",
    "atexit": "import atexit; atexit.register(print, 1); atexit.register(print, 2); exit()",
    "finaliser": "class A:\n    def __del__(self): print('bye')\na = A()",
    "unflushed": "out = open(1, 'w'); out.write(open(0).read())",
    "unflushed-in-a-class": "class Out:\n    f = open(1, 'w')\nOut.f.write('1')\nprint(2)",
    "rewrapped": "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)",
    "closed": "import sys; print(1); sys.stdout.close()",
    "state": "import builtins, math; print(hasattr(math, 'x'), len(dir(builtins))); math.x = 1",
    "identity": "import sys, __main__; x = 5; print(__name__, len(sys.argv), __main__.x)",
    "seekable": "import sys; sys.stdin.read(); sys.stdin.seek(0); print(input(), '한')",
}
CASES = {name: ("turns", source) for name, source in SCRIPTS.items()} | {
    f"{problem}/{path.name}": (problem, path.read_text(encoding="utf-8"))
    for problem, path in right_programs()
    if path.suffix == ".py"
}


@pytest.mark.parametrize("name", CASES)
def test_forked_equals_fresh(name, write):
    problem, source = CASES[name]
    text = example(problem).read_text()
    with workspace() as space:
        solution = SolutionFile(space, write("a.py", source), Limits(5, 512), Options())
        program = solution.build(Change())
        runners = (program.fresh, program.warm, program.warm)
        fresh, *forked = (runner.run(text, seconds=5) for runner in runners)
    assert [run.writes is None for run in (fresh, *forked)] == [False, True, True]  # it did fork
    assert fresh.stdout
    assert [(run.status, run.stdout) for run in forked] == [(fresh.status, fresh.stdout)] * 2
