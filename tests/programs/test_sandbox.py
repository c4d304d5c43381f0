"""--sandbox. Each program reaches only for files and a listener that the test has set up.

Where it is safe to, the same program also runs with no sandbox, to show that it can succeed.
"""

import json
import os
import signal
import socket
import sys
from pathlib import Path

import psutil
import pytest

import gridwalk as library
from gridwalk.debugging.pipeline import debug_file
from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs import sandbox
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.sandbox import open_sandbox
from gridwalk.programs.solution import open_solution
from gridwalk.programs.tracing import watcher
from gridwalk.text import UserError
from tests.support import ROOT, alive, gridwalk

PRINTS_42 = {
    "a.py": "print(int(input()) * 2)",
    "a.c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }',
    "a.cpp": '#include <cstdio>\nint main() { std::puts("42"); }',
    "a.js": 'console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"))',
    "a.rs": 'fn main() { println!("42"); }',
    "a.java": "class Main { public static void main(String[] a) { System.out.println(42); } }",
}


@pytest.fixture
def problem(write):
    write("double/1.in", "21\n")
    return write("double/1.out", "42\n").parent


@pytest.fixture
def confined(problem, write):
    def judge(source, name="a.py", hidden=(), **options):
        loaded = registry.load(problem)
        options = Options(sandbox=open_sandbox([problem, *hidden]), **options)
        return judge_file(loaded, write(f"work/{name}", source), suite(loaded), options)

    return judge


@pytest.mark.parametrize("name", PRINTS_42)
def test_a_right_program_is_accepted(confined, name):
    judgement = confined(PRINTS_42[name], name)
    assert judgement.verdict == "AC", judgement.compiler_message or judgement.failure


def test_other_interpreters_and_commands_work(confined):
    assert confined(PRINTS_42["a.py"], python="pypy3").verdict == "AC"
    assert confined("echo 42", "a.sh", run_with="sh {}").verdict == "AC"


def test_limits_crashes_and_hints_are_as_outside(confined):
    assert confined("while True: pass", seconds=0.3).verdict == "TLE"
    assert confined("x = b'1' * (90 << 20); print(42)", megabytes=60).verdict == "MLE"
    crash = confined("import os; os.abort()").failure.run
    assert (crash.status, crash.stderr) == (-signal.SIGABRT, "")
    assert confined("print(").verdict == "CE"
    leftover = confined("print(2 * int(open('input.txt').read()))")
    assert (leftover.to_json()["hints"], leftover.fixed_verdict) == (["leftover-file"], "AC")


def test_cpu_time_is_counted_to_the_end(confined):
    source = "import time\nwhile time.process_time() < 0.2: pass\nprint(42)"
    assert confined(source).scores[0].seconds >= 0.2


def test_a_program_reaches_no_file_and_no_listener(problem, write, tmp_path):
    secrets = [problem / "1.out", write("home/diary", "x"), write("class/lee/double.txt", "x")]
    planted = [tmp_path / "home/planted", tmp_path / "planted", "../planted"]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        source = f"""
import os, socket
def works(action):
    try: action()
    except OSError: return 0
    return 1
open("mine", "w").write("its own folder is writable")
print(*(works(lambda: open(path).read()) for path in {list(map(str, secrets))}), end=" ")
print(*(works(lambda: open(path, "w")) for path in {list(map(str, planted))}), end=" ")
print(works(lambda: socket.create_connection({listener.getsockname()}, 5)), end=" ")
print(works(lambda: open(os.path.expanduser("~/diary"))))
"""
        program = write("class/kim/double.py", source)
        home = {"HOME": tmp_path / "home"}
        write("double/1.out", "0 " * 8)
        assert gridwalk("judge", problem, program, "--sandbox", **home).returncode == 0
        done = gridwalk(
            "grade", tmp_path / "class", "--problem", problem, "--sandbox", "--json", **home
        )
        assert json.loads(done.out.splitlines()[0])["verdict"] == "AC"
        assert not any(path.exists() for path in planted[:2])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

        write("double/1.out", "1 " * 8)
        assert gridwalk("judge", problem, program, **home).returncode == 0


def test_a_compiler_sees_neither_the_answers_nor_the_environment(
    confined, problem, write, monkeypatch
):
    includes = f'#include <stdio.h>\nint main() {{ printf("%d",\n#include "{problem}/1.out"\n); }}'
    assert confined(includes, "a.c").verdict == "CE"
    assert library.judge(problem, write("a.c", includes)).verdict == "AC"
    monkeypatch.setenv("THE_ANSWER", "42")
    assert confined('fn main() { println!(env!("THE_ANSWER")); }', "a.rs").verdict == "CE"


def test_what_is_hidden_stays_so_inside_a_tools_own_folder(confined, write):
    """As gridwalk's own answers are, when it is installed beside the Python that runs programs."""
    tool = write("kit/bin/tool", '#!/bin/sh\ncat "${0%/bin/*}/lib/private/key"\n')
    tool.chmod(0o755)
    private = write("kit/lib/private/key", "42").parent
    assert confined("", "a.txt", run_with=str(tool)).verdict == "AC"
    assert confined("", "a.txt", hidden=[private], run_with=str(tool)).verdict == "RE"
    assert Path(library.__file__).parent.resolve() in open_sandbox([]).hidden


def test_gridwalk_follows_no_link_that_a_program_leaves(confined, problem, write):
    """It reads a supplied file back as the output, and then removes it."""
    swap = "import os\nopen({!r})\nos.rename({name!r}, 'old')\nos.symlink({!r}, {name!r})".format
    assert confined(swap("io.txt", str(problem / "1.out"), name="io.txt")).fixed_verdict == "WA"
    precious = write("elsewhere/stdin", "kept")
    assert confined(swap("dev/stdin", str(precious.parent), name="dev")).verdict == "WA"
    assert precious.read_text() == "kept"


def test_no_process_outlives_its_run(confined, tmp_path):
    command = [sys.executable, "-c", "import time; time.sleep(60)", str(tmp_path / "marker")]
    source = f"import subprocess\nsubprocess.Popen({command}, start_new_session=True)\nprint(42)"
    assert confined(source).verdict == "AC"
    assert not alive(tmp_path / "marker")


def test_a_compiler_that_cannot_work_there_blames_nobody(confined, write, monkeypatch):
    real = write("elsewhere/gcc", '#!/bin/sh\nexec /usr/bin/gcc "$@"\n')
    shim = write("shims/gcc", f'#!/bin/sh\nexec sh {real} "$@"\n')
    shim.chmod(0o755)
    monkeypatch.setenv("PATH", f"{shim.parent}:{os.environ['PATH']}")
    with pytest.raises(UserError, match="does not work inside the sandbox"):
        confined(PRINTS_42["a.c"], "a.c")


@pytest.mark.parametrize("command", ["judge", "grade"])
@pytest.mark.parametrize("is_installed", [False, True])
def test_without_a_working_bubblewrap_nothing_runs(problem, write, tmp_path, command, is_installed):
    program = write("class/kim.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    if is_installed:
        write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no permission' >&2\nexit 1\n").chmod(0o755)
    words = [problem, program] if command == "judge" else [program.parent, "--problem", problem]
    done = gridwalk(command, *words, "--sandbox", PATH=tmp_path / "bin")
    assert (done.returncode, done.out) == (2, "")
    assert ("no permission" if is_installed else "install bubblewrap") in done.err
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", ["a.py", "a.c", "a.js", "a.java"])
def test_a_program_is_traced_there(double, write, name):
    text = {
        "a.py": "n = 42",
        "a.c": "int main() {\nint n = 42;\nreturn 0; }",
        "a.js": "let n = 42;",
        "a.java": "class A { public static void main(String[] a) {\nint n = 42;\n} }",
    }[name]
    with open_solution(double, write(name, text), Options(sandbox=open_sandbox([]))) as solution:
        trace = watcher(solution, Change()).watch("", seconds=5)
    assert ("n", 42) in [(each.variable.name, each.value) for each in trace.writes]


# It spells /proc in parts, since a program that names it gets a sandbox for each run.
CARRIES = """
import ctypes, os, subprocess
libc = ctypes.CDLL(None)
found = [libc.shmget(4242, 0, 0) != -1, os.listdir()]
assert libc.shmget(4242, 8, 0o1600) != -1
open("note", "w").close()
os.chdir("/" + "proc")
found += ["sleep" in open(f"{pid}/comm").read() for pid in os.listdir() if pid.isdigit()]
subprocess.Popen(["sleep", "60"], start_new_session=True)
powers = [line.split()[1] for line in open("self/status") if line.startswith("CapEff")]
print(any(found), int(powers[0], 16), os.listdir("self/fd"))
"""


@pytest.mark.parametrize("is_kept", [True, False])
def test_nothing_is_carried_from_one_run_to_the_next(double, write, monkeypatch, is_kept):
    """Where the launcher cannot work, each run gets a sandbox of its own."""
    if not is_kept:
        monkeypatch.setattr(sandbox, "_launcher", lambda: ("/bin/false",))
    options = Options(sandbox=open_sandbox([]))
    with open_solution(double, write("a.py", CARRIES), options) as solution:
        runner = solution.build(Change()).fresh
        said = [runner.run("", seconds=5).stdout for _ in range(2)]
        kept = [each for each in psutil.Process().children(True) if each.name() == "bwrap"]
        assert len(kept) == is_kept
    assert said == ["False 0 ['0', '1', '2', '3']\n"] * 2


def test_a_run_cannot_reach_the_launcher(confined):
    run = confined("open('/' + 'proc/1/mem', 'rb')").failure.run
    assert "PermissionError" in run.stderr


def test_a_program_can_look_itself_up(confined):
    text = "import os\nprint(42 * (os.readlink('/proc/self') == str(os.getpid())))"
    assert confined(text).verdict == "AC"


def test_reads_writes_and_a_stop_are_seen_from_outside(double, write):
    text = "import os\nfor _ in range(int(input())): os.write(1, b'x')"
    with open_solution(double, write("a.py", text), Options(sandbox=open_sandbox([]))) as solution:
        runner = solution.build(Change()).fresh
        assert runner.run("999999999999", seconds=0.1).exceeded == "TLE"
        run = runner.run("7", seconds=5)
    assert (run.stdout, run.writes, run.read_input) == ("x" * 7, 7, True)


def test_debug_works_there():
    problem, options = registry.load("dice"), Options(sandbox=open_sandbox([]))
    found = debug_file(problem, ROOT / "examples/my_dice.py", options, seconds=600)
    assert found.finding.naming.theory.ids == ["die-cleared"]
    assert found.observation.comparison


@pytest.mark.parametrize(("platform", "remedy"), [("win32", "WSL 2"), ("darwin", "macOS")])
def test_another_system_is_told_what_to_do(monkeypatch, platform, remedy):
    with monkeypatch.context() as patch, pytest.raises(UserError, match=remedy):
        patch.setattr(sys, "platform", platform)
        open_sandbox([])


def test_apparmor_is_named_where_it_is_the_cause(monkeypatch, write):
    monkeypatch.setattr(sandbox, "_APPARMOR_RULE", write("rule", "1\n"))
    said = sandbox.refusal("bwrap: setting up uid map: Permission denied").text.en
    assert "AppArmor restricts user namespaces here" in said
