"""Runs compilers and programs in a scratch folder."""

from __future__ import annotations

import errno
import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gridwalk.programs.launch import Launch
from gridwalk.programs.outputs import finished, with_files
from gridwalk.programs.processes.folders import disarm, remove
from gridwalk.programs.processes.job import Job
from gridwalk.programs.runner import Limits, Run
from gridwalk.programs.sandbox import Sandbox, refusal, true_status
from gridwalk.programs.scratch import FULL, NO_EXEC, Scratch, unusable
from gridwalk.programs.verdicts import Verdict

if sys.platform == "emscripten":
    from gridwalk.programs.browser_link import BrowserLink as WorkerLink
else:
    from gridwalk.programs.worker_link import WorkerLink

if TYPE_CHECKING:
    from gridwalk.programs.background import Background

_COMPILER_MEGABYTES, _COMPILER_PATIENCE = 4096, 5
_PATIENCE_FACTOR, _SPARE_PATIENCE = 1.5, 1
# A compiler deletes its drafts when it fails, so a disk that it filled has some room again.
_ROOM_TO_RUN, _ROOM_TO_COMPILE = 64 << 10, 4 << 20
_INHERITED = (
    *("PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT"),
    *("USERPROFILE", "APPDATA", "LOCALAPPDATA"),
)
_OWNER_ONLY = 0o700


@contextmanager
def workspace(
    waiting: Callable[[], None] = lambda: None, sandbox: Sandbox | None = None
) -> Iterator[Workspace]:
    scratch = Scratch()
    worker = WorkerLink(scratch.root, waiting)  # first, so that being killed leaves no folder
    try:
        scratch.root.mkdir(_OWNER_ONLY)
        with closing(Workspace(scratch, worker, sandbox)) as space:
            yield space
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise unusable(FULL) from error
        raise
    finally:
        worker.close()
        remove(str(scratch.root))  # the worker has done so, unless it was killed


class Workspace:
    def __init__(self, scratch: Scratch, worker: WorkerLink, sandbox: Sandbox | None) -> None:
        self.scratch, self.sandbox = scratch, sandbox
        self._worker = worker
        self._may_hold_links = False
        """A sandboxed run was cut short, so its folder is left for the worker to remove."""
        self._background: Background | None = None
        self._environment = _clean_environment()

    @property
    def background(self) -> Background:
        """Work that is given to it may call `run_tool`, but not `run`."""
        if self._background is None:
            from gridwalk.programs.background import Background  # `judge` has no use for threads

            self._background = Background(self.scratch.root, self._worker.waiting)
        return self._background

    def close(self) -> None:
        if self._background:
            self._background.close()

    def run_tool(
        self,
        command: Sequence[str],
        folder: Path,
        seconds: float,
        variables: Mapping[str, str],
        request: str | None = None,
    ) -> Run:
        """Run a compiler. Outside a sandbox it keeps the user's environment, to find its files.

        With a `request`, the command starts a JVM that stays to serve later ones.
        """
        limits = Limits(seconds, _COMPILER_MEGABYTES)
        environment = self._environment if self.sandbox else os.environ
        job = self._job(command, {**environment, **variables}, folder, limits, f"{folder.name}-")
        job = job._replace(
            patience=_COMPILER_PATIENCE, is_compiler=True, is_warm_jvm=request is not None
        )
        run = self._execute(job, request or "")
        if run.status and (
            os.strerror(errno.ENOSPC) in run.stderr or self.scratch.room() < _ROOM_TO_COMPILE
        ):
            raise unusable(FULL)
        return run

    def run(self, launch: Launch, stdin: str, limits: Limits) -> Run:
        """Run a program in a folder that holds nothing but the files of `launch`."""
        program = launch.command[0]
        if not os.access(program, os.X_OK) and Path(program).is_relative_to(self.scratch.root):
            raise unusable(NO_EXEC)
        if not os.path.isdir(self.scratch.run_folder):
            self.scratch.run_folder.mkdir(parents=True)
        supplied = [self.scratch.run_folder / name for name in launch.files]
        for path in supplied:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(stdin.encode())
        environment = {**self._environment, **launch.environment}
        job = self._job(launch.command, environment, self.scratch.run_folder, limits)
        job = job._replace(
            fork_server=launch.fork_server, is_warm_jvm=launch.is_warm_jvm, is_quick=launch.is_quick
        )
        if self.sandbox and not launch.needs_own_proc:
            kept = self.sandbox.kept(job.command, self.scratch.root, self.scratch.run_folder)
            job = job._replace(kept=kept)
        try:
            run = self._execute(job, stdin)
            if not run.exceeded and self.scratch.room() < _ROOM_TO_RUN:
                raise unusable(FULL)
            if _wrote_too_large_a_file(run):
                return replace(run, exceeded=Verdict.OLE)
            return with_files(run, self.scratch.run_folder, supplied, stdin)
        finally:
            if not self._may_hold_links:
                for path in supplied:
                    with suppress(OSError):
                        path.unlink()
                self.scratch.empty_run_folder()

    def _job(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        folder: Path,
        limits: Limits,
        prefix: str = "",
    ) -> Job:
        """Jobs that may run at the same time need different prefixes for their streams."""
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        stdin, stdout, stderr = (
            os.path.join(self.scratch.root, prefix + name) for name in ("stdin", "stdout", "stderr")
        )
        return Job(
            list(command),
            {**environment, **temporary},
            str(folder),
            stdin,
            stdout,
            stderr,
            limits.seconds,
            limits.megabytes,
            patience=_PATIENCE_FACTOR * limits.seconds + _SPARE_PATIENCE,
        )

    def _execute(self, job: Job, stdin: str) -> Run:
        for name, content in ((job.stdin, stdin.encode()), (job.stdout, b""), (job.stderr, b"")):
            # Some file systems flush a file that is truncated. Windows may have it open still.
            with suppress(FileNotFoundError, PermissionError):
                os.unlink(name)
            with open(name, "wb") as file:
                file.write(content)
        if self.sandbox is None:
            worker = (self._background and self._background.worker) or self._worker
            return finished(job, worker.run(job))
        return self._confined(job, self.sandbox)

    def _confined(self, job: Job, sandbox: Sandbox) -> Run:
        trace = [self.scratch.trace_file] if self.scratch.trace_file.exists() else []
        job = job._replace(
            command=sandbox.wrap(job.command, self.scratch.root, Path(job.folder), *trace),
            environment={**job.environment, "HOME": job.folder},
            kept=None if trace else job.kept,  # a kept sandbox cannot write the trace
        )
        self._may_hold_links = True
        end = self._worker.run(job)
        disarm(job.folder)
        self._may_hold_links = False
        run = finished(job, end._replace(status=true_status(end.status)))
        if run.status == 1 and run.stderr.startswith("bwrap: "):
            raise refusal(run.stderr.splitlines()[0])
        return run


def _wrote_too_large_a_file(run: Run) -> bool:
    """The system stops any file at a size, even one outside the folder that we watch."""
    if hasattr(signal, "SIGXFSZ") and run.status == -signal.SIGXFSZ:
        return True
    return bool(run.status) and os.strerror(errno.EFBIG).lower() in run.stderr.lower()


def _clean_environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return {**kept, "LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}
