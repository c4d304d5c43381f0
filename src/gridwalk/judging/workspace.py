"""A scratch folder in which programs run, watched against their limits."""

from __future__ import annotations

import locale
import os
import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from gridwalk.judging import interrupts, processes
from gridwalk.judging.processes.base import Child, Job, Launcher, Usage
from gridwalk.judging.verdicts import Verdict

MOST_OUTPUT = 32 << 20
MOST_ERROR_OUTPUT = 256 << 20
_KEPT_ERROR_OUTPUT = 1 << 15
_POLL_SECONDS = 0.01
# A program that gets less of a core than this is waiting, not queueing for a busy machine.
_IDLE_SHARE = 0.02

_INHERITED = (
    *("PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT"),
    *("USERPROFILE", "APPDATA", "LOCALAPPDATA"),
)


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Run:
    status: int
    exceeded: Verdict | None
    idle: bool
    """It was stopped by the clock, not for its CPU time."""
    seconds: float
    megabytes: float
    writes: int | None
    stdout: str
    stderr: str


@contextmanager
def workspace() -> Iterator[Workspace]:
    with interrupts.like_ctrl_c():
        cleanup = ExitStack()
        try:
            with interrupts.deferred():
                folder = tempfile.TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True)
                space = Workspace(Path(cleanup.enter_context(folder)).resolve(), cleanup)
            yield space
        finally:
            with interrupts.deferred():
                cleanup.close()


class Workspace:
    def __init__(self, root: Path, cleanup: ExitStack) -> None:
        self.build_folder = root / "build"
        self.run_folder = root / "run"
        self._root = root
        self._cleanup = cleanup
        self._launcher = processes.launcher()
        cleanup.callback(self._launcher.close)
        self.build_folder.mkdir()

    def run_tool(self, command: Sequence[str]) -> Run:
        """Run a compiler. It keeps the user's environment, which is how it finds its own files."""
        job = self._job(command, os.environ, self.build_folder, 120)
        return self._execute(self._launcher, job, "", Limits(job.seconds, 4096))

    def run(
        self,
        command: Sequence[str],
        stdin: str,
        limits: Limits,
        *,
        files: Mapping[str, str] | None = None,
        launcher: Launcher | None = None,
    ) -> Run:
        """Run a program in a folder that holds nothing but `files`."""
        if self.run_folder.is_dir() and any(self.run_folder.iterdir()):
            shutil.rmtree(self.run_folder, ignore_errors=True)
        self.run_folder.mkdir(exist_ok=True)
        for name, text in (files or {}).items():
            (self.run_folder / name).write_bytes(text.encode())
        job = self._job(command, _clean_environment(), self.run_folder, limits.seconds)
        return self._execute(launcher or self._launcher, job, stdin, limits)

    def warm(self, command: Sequence[str], imports: Sequence[str]) -> Launcher | None:
        with interrupts.deferred():
            job = self._job(command, _clean_environment(), self.run_folder, 0)
            if launcher := self._launcher.warm(job, imports):
                self._cleanup.callback(launcher.close)
        return launcher

    def _job(
        self, command: Sequence[str], environment: Mapping[str, str], folder: Path, seconds: float
    ) -> Job:
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        stdin, stdout, stderr = (self._root / name for name in ("stdin", "stdout", "stderr"))
        return Job(command, {**environment, **temporary}, folder, stdin, stdout, stderr, seconds)

    def _execute(self, launcher: Launcher, job: Job, stdin: str, limits: Limits) -> Run:
        for path, content in ((job.stdin, stdin.encode()), (job.stdout, b""), (job.stderr, b"")):
            # Some file systems flush a file that is truncated. Windows may have it open still.
            with suppress(FileNotFoundError, PermissionError):
                path.unlink()
            path.write_bytes(content)
        child = None
        try:
            with interrupts.deferred():
                child = launcher.start(job)
            usage, idle = _watch(child, job, limits)
        finally:
            if child:
                with interrupts.deferred():
                    end = child.finish()
        usage |= end.usage
        with job.stdout.open("rb") as stdout:
            output = _decode(stdout.read(MOST_OUTPUT))
        exceeded = Verdict.TLE if idle else _exceeded(job, usage, limits)
        errors = _decode(_both_ends(job.stderr))
        return Run(
            end.status, exceeded, idle, usage.seconds, usage.megabytes, end.writes, output, errors
        )


def _clean_environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return {**kept, "LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}


def _watch(child: Child, job: Job, limits: Limits) -> tuple[Usage, bool]:
    """Wait until the program ends or must be stopped. Returns its peak, and whether it idled."""
    usage = Usage()
    next_check, seconds_then = time.monotonic() + 1.5 * limits.seconds + 1, None
    while not child.wait(_POLL_SECONDS):
        usage |= child.sample()
        if _exceeded(job, usage, limits):
            break
        now = time.monotonic()
        if now >= next_check:
            if seconds_then is not None and usage.seconds - seconds_then < _IDLE_SHARE:
                return usage, True
            next_check, seconds_then = now + 1, usage.seconds
    return usage, False


def _exceeded(job: Job, usage: Usage, limits: Limits) -> Verdict | None:
    if usage.megabytes > limits.megabytes:
        return Verdict.MLE
    if job.stdout.stat().st_size > MOST_OUTPUT or job.stderr.stat().st_size > MOST_ERROR_OUTPUT:
        return Verdict.OLE
    return Verdict.TLE if usage.seconds > limits.seconds else None


def _both_ends(path: Path) -> bytes:
    with path.open("rb") as file:
        if path.stat().st_size <= 2 * _KEPT_ERROR_OUTPUT:
            return file.read()
        head = file.read(_KEPT_ERROR_OUTPUT)
        file.seek(-_KEPT_ERROR_OUTPUT, os.SEEK_END)
        return head + b"\n...\n" + file.read()


def _decode(output: bytes) -> str:
    try:
        return output.decode()
    except UnicodeDecodeError:
        return output.decode(locale.getencoding(), "replace")
