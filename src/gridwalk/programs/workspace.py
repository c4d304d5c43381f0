"""A scratch folder in which compilers and programs run."""

from __future__ import annotations

import errno
import locale
import os
import shutil
import signal
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from gridwalk.programs.processes.job import MOST_OUTPUT, Ending, Job
from gridwalk.programs.runner import Limits, Run
from gridwalk.programs.sandbox import Sandbox, disarm, true_status
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.worker_link import WorkerLink
from gridwalk.text import Text, UserError

_KEPT_ERROR_OUTPUT = 1 << 15
_COMPILER_MEGABYTES, _COMPILER_PATIENCE = 4096, 5
_PATIENCE_FACTOR, _SPARE_PATIENCE = 1.5, 1
# A compiler deletes its drafts when it fails, so a disk that it filled has some room again.
_ROOM_TO_RUN, _ROOM_TO_COMPILE = 64 << 10, 4 << 20
# Programs run a few folders down, so that `../../input.txt` is still in the scratch folder.
_RUN_FOLDER = "run/in/this/folder"
INPUT_FROM_A_RUN = "../" * len(Path(_RUN_FOLDER).parts) + "stdin"
_LONGEST_NAME = 255
_INHERITED = (
    *("PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT"),
    *("USERPROFILE", "APPDATA", "LOCALAPPDATA"),
)
_FULL = Text(
    "the temporary folder {folder} is full; free some space, or set {variable} to another folder",
    "임시 폴더에 빈 공간이 없습니다: {folder}. 공간을 비우거나 {variable}에 다른 폴더를 지정하세요",
)
_NO_EXEC = Text(
    "the temporary folder {folder} does not allow programs to run (noexec); set {variable} to "
    "another folder",
    "임시 폴더에서 프로그램을 실행할 수 없습니다(noexec): {folder}. {variable}에 다른 폴더를 "
    "지정하세요",
)
_NOT_IN_SANDBOX = Text(
    "{tool} does not work inside the sandbox: {said}",
    "샌드박스 안에서 실행할 수 없습니다: {tool}: {said}",
)


@dataclass(frozen=True)
class Launch:
    """How to start a program."""

    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    files: Sequence[str] = ()
    """Paths at which the input is supplied. What is written to one may be the output."""
    warm_imports: list[str] | None = None
    warm_jvm: Callable[[], Sequence[str]] | None = None
    """Makes the command of a JVM that runs the program many times."""
    is_warm_jvm: bool = False


@contextmanager
def workspace(
    waiting: Callable[[], None] = lambda: None, sandbox: Sandbox | None = None
) -> Iterator[Workspace]:
    try:
        with tempfile.TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True) as folder:
            root = Path(folder).resolve()
            worker = WorkerLink(root, waiting)
            try:
                yield Workspace(root, worker, sandbox)
            finally:
                worker.close()
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise _unusable(_FULL) from error
        raise


class Workspace:
    def __init__(self, root: Path, worker: WorkerLink, sandbox: Sandbox | None = None) -> None:
        self.sandbox = sandbox
        self._root = root
        self._worker = worker
        self._run_folder = root / _RUN_FOLDER
        self._builds = 0
        self._may_hold_links = False
        """A sandboxed run was cut short, so its folder is left for the worker to remove."""

    def new_build_folder(self) -> Path:
        self._builds += 1
        folder = self._root / f"build-{self._builds}"
        folder.mkdir()
        return folder

    def can_hold_a_file(self, path: str) -> bool:
        """Whether `path`, as a running program sees it, is a free place in the scratch folder."""
        place = Path(os.path.abspath(self._run_folder / path))
        return (
            place.is_relative_to(self._root)
            and all(len(os.fsencode(part)) <= _LONGEST_NAME for part in place.parts)
            and not self._run_folder.is_relative_to(place)
            and not place.exists()
        )

    def run_tool(
        self, command: Sequence[str], folder: Path, seconds: float, variables: Mapping[str, str]
    ) -> Run:
        """Run a compiler. Outside a sandbox it keeps the user's environment, to find its files."""
        limits = Limits(seconds, _COMPILER_MEGABYTES)
        environment = _clean_environment() if self.sandbox else os.environ
        job = self._job(command, {**environment, **variables}, folder, limits)
        job = job._replace(patience=_COMPILER_PATIENCE, is_compiler=True)
        run = self._execute(job, "")
        if self.sandbox and run.status and not run.exceeded:
            self._try_tool(job)
        if run.status and (
            os.strerror(errno.ENOSPC) in run.stderr or self._room() < _ROOM_TO_COMPILE
        ):
            raise _unusable(_FULL)
        return run

    def run(self, launch: Launch, stdin: str, limits: Limits) -> Run:
        """Run a program in a folder that holds nothing but the files of `launch`."""
        program = Path(launch.command[0])
        if program.is_relative_to(self._root) and not os.access(program, os.X_OK):
            raise _unusable(_NO_EXEC)
        self._run_folder.mkdir(parents=True, exist_ok=True)
        supplied = [self._run_folder / name for name in launch.files]
        for path in supplied:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(stdin.encode())
        environment = {**_clean_environment(), **launch.environment}
        job = self._job(launch.command, environment, self._run_folder, limits)
        job = job._replace(warm_imports=launch.warm_imports, is_warm_jvm=launch.is_warm_jvm)
        try:
            run = self._execute(job, stdin)
            if not run.exceeded and self._room() < _ROOM_TO_RUN:
                raise _unusable(_FULL)
            if _wrote_too_large_a_file(run):
                return replace(run, exceeded=Verdict.OLE)
            return self._with_files(run, supplied, stdin)
        finally:
            if not self._may_hold_links:
                for path in supplied:
                    with suppress(OSError):
                        path.unlink()
                _empty(self._run_folder)

    def _try_tool(self, job: Job) -> None:
        """A compiler that cannot start in the sandbox is not the source's fault."""
        tool = job.command[0]
        question = "-version" if Path(tool).name == "javac" else "--version"
        if (trial := self._execute(job._replace(command=[tool, question]), "")).status:
            raise UserError(_NOT_IN_SANDBOX.format(tool=tool, said=trial.stderr.strip()))

    def _with_files(self, run: Run, supplied: list[Path], stdin: str) -> Run:
        output = run.stdout
        # If it printed anything, a file that it wrote is a log and not its answer.
        for path in () if output.strip() else filter(Path.is_file, supplied):
            if (content := _read_output(path)) != stdin:
                output += content.removeprefix(stdin)
        made = (p for p in self._run_folder.glob("*") if p not in supplied and p.is_file())
        return replace(run, stdout=output, written_files=tuple(path.name for path in made))

    def _job(
        self, command: Sequence[str], environment: Mapping[str, str], folder: Path, limits: Limits
    ) -> Job:
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        stdin, stdout, stderr = (str(self._root / name) for name in ("stdin", "stdout", "stderr"))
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
            Path(name).write_bytes(content)
        end = self._confined(job, self.sandbox) if self.sandbox else self._worker.run(job)
        return Run(
            stdout=_read_output(Path(job.stdout)),
            stderr=_decode(_both_ends(Path(job.stderr))),
            status=end.status,
            exceeded=Verdict(end.exceeded) if end.exceeded else None,
            idle=end.idle,
            seconds=end.seconds,
            megabytes=end.megabytes,
            writes=end.writes,
            read_input=end.read_input,
        )

    def _confined(self, job: Job, sandbox: Sandbox) -> Ending:
        folder = Path(job.folder)
        job = job._replace(
            command=sandbox.wrap(job.command, self._root, folder),
            environment={**job.environment, "HOME": job.folder},
        )
        self._may_hold_links = True
        end = self._worker.run(job)
        disarm(folder)
        self._may_hold_links = False
        with open(job.stderr, "rb") as errors:
            said = errors.readline(_KEPT_ERROR_OUTPUT)
        if end.status == 1 and said.startswith(b"bwrap: "):
            raise UserError(_NOT_IN_SANDBOX.format(tool=sandbox.bwrap, said=_decode(said).strip()))
        return end._replace(status=true_status(end.status))

    def _room(self) -> int:
        return shutil.disk_usage(self._root).free


def _empty(folder: Path) -> None:
    """The folder itself stays, because a warm JVM is still in it."""
    with suppress(OSError):
        for path in () if folder.is_symlink() else list(folder.iterdir()):
            with suppress(OSError):
                if path.is_dir() and not path.is_symlink():
                    shutil.rmtree(path, ignore_errors=True)
                else:
                    path.unlink()


def _wrote_too_large_a_file(run: Run) -> bool:
    """The system stops any file at a size, even one outside the folder that we watch."""
    if hasattr(signal, "SIGXFSZ") and run.status == -signal.SIGXFSZ:
        return True
    return bool(run.status) and os.strerror(errno.EFBIG).lower() in run.stderr.lower()


def _unusable(reason: Text) -> UserError:
    variable = "TEMP" if os.name == "nt" else "TMPDIR"
    return UserError(reason.format(folder=tempfile.gettempdir(), variable=variable))


def _clean_environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return {**kept, "LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}


def _read_output(path: Path) -> str:
    with path.open("rb") as file:
        return _decode(file.read(min(path.stat().st_size, MOST_OUTPUT)))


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
