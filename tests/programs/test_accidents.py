"""Programs that break other local judges, on both the Linux path and the portable one."""

import signal
import tempfile
import threading
from contextlib import suppress

import psutil
import pytest

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from tests.support import alive, judged, started, wait_until

FIRST_ANSWER = suite(registry.load("turns"))[0].answer
ANSWER = "print(input().split()[1], 0)\n"
FILL = "file = open({path!r}, 'wb')\nwhile True: file.write(b'x' * 999999)"
SPAWN = """
import subprocess, sys
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", {marker!r}], {how})
"""


@pytest.fixture(autouse=True, params=["linux", "portable"])
def scratch(request, tmp_path, monkeypatch):
    """The temporary folder, which every test must leave empty and unused."""
    monkeypatch.setenv("GRIDWALK_PORTABLE", "1" if request.param == "portable" else "")
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    assert not list(folder.iterdir())
    assert not alive(folder)


ACCIDENTS = {
    "endless-loop": ("while True: pass", {"seconds": 0.3}, "TLE"),
    "endless-sleep": ("import time; time.sleep(999)", {"seconds": 0.2}, "TLE"),
    "short-sleep": (f"import time; time.sleep(1.2)\n{ANSWER}", {"seconds": 1}, "AC"),
    "ignores-signals": (
        "import signal\nfor s in (2, 15, 24): signal.signal(s, signal.SIG_IGN)\nwhile True: pass",
        {"seconds": 0.3},
        "TLE",
    ),
    "loops-in-a-child": (
        "import os\nif os.fork(): os.wait()\nwhile True: pass",
        {"seconds": 0.3},
        "TLE",
    ),
    "never-reads": (f"print({FIRST_ANSWER!r})", {}, "AC"),
    "floods-output": ("while True: print('x' * 99999)", {"seconds": 30}, "OLE"),
    "floods-errors": ("import os\nwhile True: os.write(2, b'x' * 999999)", {"seconds": 30}, "OLE"),
    "fills-a-file": (FILL.format(path="log"), {"seconds": 30}, "OLE"),
    "fills-a-file-elsewhere": (FILL.format(path="../log"), {"seconds": 30}, "OLE"),
    "just-over-the-memory": (f"b'x' * (60 << 20)\n{ANSWER}", {"megabytes": 60}, "MLE"),
    "chatters": (f"import os\nos.write(2, b'x' * 50_000_000)\n{ANSWER}", {}, "AC"),
    "not-utf-8": (r"import os; os.write(1, b'\xff\xfe\0')", {}, "WA"),
    "hogs-memory": ("a = []\nwhile True: a.append(b'x' * 999999)", {"megabytes": 100}, "MLE"),
    "right-then-fails": (f"{ANSWER}exit(3)", {}, "RE"),
    "crashes": ("import os; os.abort()", {}, "RE"),
    "litters": (
        f"import os, tempfile\nassert not os.listdir()\ntempfile.mkdtemp()\n{ANSWER}",
        {},
        "AC",
    ),
    "sees-no-settings": (
        f"import os\nassert not {{'PYTHONUNBUFFERED', 'SECRET'}} & set(os.environ)\n{ANSWER}",
        {},
        "AC",
    ),
}


@pytest.mark.parametrize("name", ACCIDENTS)
def test_accident(name, write, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    monkeypatch.setenv("SECRET", "1")
    source, options, verdict = ACCIDENTS[name]
    tests = 2 if name == "litters" else 1
    judgement = judged("turns", write("a.py", source), tests=tests, **options)
    assert judgement.verdict == verdict
    assert ("idle" in judgement.to_json()["hints"]) == (name == "endless-sleep")
    assert judgement.fixed_verdict is None


@pytest.mark.parametrize("how", ["", "start_new_session=True", "env={}"])
def test_a_child_that_outlives_its_parent_is_ended(how, write, scratch):
    source = SPAWN.format(marker=str(scratch), how=how) + ANSWER
    assert judged("turns", write("a.py", source), tests=2).verdict == "AC"


def test_a_starved_program_is_not_blamed(write, tmp_path):
    """It gets a tenth of a core, as on a busy machine, and so runs far past the backstop."""
    marker, done = tmp_path / "pid", threading.Event()

    def starve():
        wait_until(lambda: marker.exists() and marker.read_text())
        process = psutil.Process(int(marker.read_text()))
        with suppress(psutil.Error):
            while not done.wait(0.01):
                process.suspend()
                done.wait(0.09)
                process.resume()

    source = (
        f"import os, pathlib, time\npathlib.Path({str(marker)!r}).write_text(str(os.getpid()))\n"
        f"while time.process_time() < 0.4: pass\n{ANSWER}"
    )
    starver = threading.Thread(target=starve)
    starver.start()
    report = judged("turns", write("a.py", source), tests=1, seconds=0.6)
    done.set()
    starver.join()
    assert report.verdict == "AC"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_nothing(stop, write, scratch, tmp_path):
    marker = str(tmp_path / "child")
    path = write("a.py", SPAWN.format(marker=marker, how="") + "while True: pass")
    with started("judge", "dice", path, "--time-limit", 100) as process:
        wait_until(lambda: alive(marker))
        process.send_signal(stop)
        assert (process.stderr.read(), process.wait()) == (b"gridwalk: interrupted\n", 130)
    assert not alive(marker)
