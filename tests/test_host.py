"""`gridwalk.judge` and `gridwalk.debug` as guests in someone else's process."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import gridwalk as library
from gridwalk.programs.processes import portable
from gridwalk.programs.processes.job import Job
from tests.corpus import PROGRAMS
from tests.support import ROOT, alive, environment, gridwalk, wait_until

RIGHT, WRONG = PROGRAMS / "plain/dice.py", ROOT / "examples/my_dice.py"
EASY = "1 1 0 0 1\n0\n1\n"
PATIENT = 600


def test_threads_get_their_own_results_and_the_host_keeps_what_is_its_own(write):
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    crashes = write("crashes.py", "exit(3)")
    waits = [sys.executable, "-c", "input(); exit(7)"]
    with (
        subprocess.Popen(waits, stdin=subprocess.PIPE) as running,
        subprocess.Popen(["sh", "-c", "exit 8"]) as unreaped,
        ThreadPoolExecutor(4) as pool,
    ):
        calls = [
            pool.submit(library.judge, "dice", RIGHT),
            pool.submit(library.judge, "dice", crashes),
            pool.submit(library.debug, "dice", WRONG, budget=PATIENT),
            pool.submit(library.debug, "dice", RIGHT, input=EASY, budget=PATIENT),
        ]
        results = [library.judge("dice", str(WRONG)), *(call.result() for call in calls)]
        running.communicate(b"\n")
    assert [result.verdict for result in results] == ["WA", "AC", "RE", "WA", "AC"]
    assert results[3].to_json()["mistakes"] == ["die-cleared"]
    assert (running.returncode, unreaped.returncode) == (7, 8)
    assert handlers == {number: signal.getsignal(number) for number in handlers}


@pytest.mark.parametrize("call", [library.judge, library.debug])
def test_no_signal_handler_is_set_even_for_a_while(call, write, monkeypatch):
    monkeypatch.delattr(signal, "signal")
    assert call("dice", write("a.py", "(")).verdict == "CE"


def test_judge_to_json_is_the_commands_json():
    ours = library.judge("dice", WRONG).to_json()
    theirs = json.loads(gridwalk("judge", "dice", WRONG, "--json").out)
    for test in ours["tests"] + theirs["tests"]:
        test.update(seconds=type(test["seconds"]), memory_mb=type(test["memory_mb"]))
    assert ours == theirs


def test_debug_to_json_is_the_commands_json():
    done = gridwalk("debug", "dice", WRONG, "--json", "--budget", PATIENT)
    assert library.debug("dice", WRONG, budget=PATIENT).to_json() == json.loads(done.out)
    assert "die-cleared: " in done.err


@pytest.mark.parametrize(
    "call",
    [
        lambda: library.judge("no-such-problem", RIGHT),
        lambda: library.judge("dice", ROOT / "absent.py"),
        lambda: library.judge("dice", RIGHT, time_limit=-1),
        lambda: library.debug("dice", RIGHT, budget=float("nan")),
        lambda: library.debug("dice", RIGHT, input="0"),
    ],
)
def test_bad_arguments_raise_value_error(call):
    with pytest.raises(ValueError):
        call()


@pytest.mark.parametrize("is_portable", ["", "1"])
@pytest.mark.parametrize("call", ["judge", "debug"])
def test_killing_the_host_leaves_nothing(call, is_portable, write, tmp_path):
    scratch, marker = tmp_path / "temporary", str(tmp_path / "child")
    scratch.mkdir()
    sleeps = [sys.executable, "-c", "import time; time.sleep(300)", marker]
    path = write("a.py", f"import subprocess\nsubprocess.run({sleeps}, start_new_session=True)")
    code = f"import gridwalk; gridwalk.{call}('dice', {str(path)!r}, time_limit=100)"
    variables = environment(TMPDIR=str(scratch), GRIDWALK_PORTABLE=is_portable)
    with subprocess.Popen([sys.executable, "-c", code], env=variables) as host:
        wait_until(lambda: alive(marker))
        assert list(scratch.iterdir())
        host.kill()
    wait_until(lambda: not alive(tmp_path) and not list(scratch.iterdir()))


@pytest.mark.parametrize("is_confined", [False, True])
def test_killing_the_host_during_a_trace_leaves_nothing(is_confined, write, tmp_path):
    (scratch := tmp_path / "temporary").mkdir()
    path = write(
        "a.py", "import sys, time\nif sys.stdin.read(): open('here', 'w'); time.sleep(300)"
    )
    code = f"""
import pathlib
from gridwalk.kit.loading import registry
from gridwalk.programs import options, runner, sandbox, solution, tracing
chosen = options.Options(sandbox=sandbox.open_sandbox([]) if {is_confined} else None)
with solution.open_solution(registry.load("dice"), pathlib.Path({str(path)!r}), chosen) as it:
    it.build(runner.Change()).fresh.run("", seconds=100)
    tracing.watcher(it, runner.Change()).watch("1", seconds=100)
"""
    with subprocess.Popen(
        [sys.executable, "-c", code], env=environment(TMPDIR=str(scratch))
    ) as host:
        wait_until(lambda: list(scratch.glob("*/run/in/this/folder/here")))
        assert list(scratch.glob("*/*.trace"))
        host.kill()
    wait_until(lambda: not alive(tmp_path) and not list(scratch.iterdir()))


def test_a_learners_module_beside_the_host_does_not_reach_the_worker(write, tmp_path):
    write("queue.py", "raise SystemExit('a practice queue')")
    host = write("host.py", "import gridwalk; print(gridwalk.judge('dice', 'queue.py').verdict)")
    done = subprocess.run([sys.executable, host], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("RE\n", "")


def test_a_process_whose_environment_cannot_be_read_is_passed_over(tmp_path, monkeypatch):
    """On macOS, psutil can raise SystemError there."""

    def refuse(process):
        refused.append(process.pid)
        raise SystemError

    refused = []
    monkeypatch.setattr(psutil.Process, "environ", refuse)
    out = str(tmp_path / "out")
    job = Job(["true"], dict(os.environ), str(tmp_path), os.devnull, out, out, 1, 1, 1)
    child = portable.start(job, subprocess.DEVNULL)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        child.finish()
    assert (bystander.pid in refused, bystander.returncode) == (True, 0)
