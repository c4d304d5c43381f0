"""Compilers and programs under bubblewrap, which gives each a view of the system of its own.

The view starts empty. The system's programs and the tool's own installation are added read-only,
and one folder is writable. Whatever must stay hidden is covered if it lies inside any of those.
"""

from __future__ import annotations

import os
import signal
import stat
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gridwalk.kit.cache import cache_folder
from gridwalk.programs.tools import locate
from gridwalk.text import Text, UserError

_SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "libx32")
_SETTINGS = ("ld.so.*", "alternatives", "localtime", "java*", "crypto-policies", "clang")
# A tool's prefix may be ~/.local or a project, so only these parts of it are shown.
_INSTALLED = (
    *("bin", "lib", "lib64", "libexec", "include", "*-linux-*"),
    *("conf", "jre", "pyvenv.cfg", "lib_pypy", "lib-python"),
)
_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--cap-drop", "ALL"),
    *("--new-session", "--die-with-parent", "--as-pid-1"),
)
# Bubblewrap's own first process is never waited for, which would lose the program's CPU time and
# peak memory. So a shell takes its place. Its remarks, such as "Segmentation fault", are dropped.
_FIRST_PROCESS = ("/bin/sh", "-c", 'exec 3>&2 2>/dev/null; (exec "$@" 2>&3 3>&-); exit $?', "sh")
_SIGNALLED = 128
_MOST_LINKS, _TRIAL_SECONDS = 40, 60
_PACKAGE = Path(__file__).parents[1]

_REFUSED = Text("--sandbox: {reason}. Nothing was run", "--sandbox: {reason}. 실행하지 않았습니다")
_NOT_LINUX = Text(
    "it needs Linux; on Windows, use WSL 2", "Linux가 필요합니다. Windows에서는 WSL 2를 쓰세요"
)
_MISSING = Text(
    "cannot find bwrap; install bubblewrap (Debian: apt install bubblewrap)",
    "bwrap을 찾을 수 없습니다. bubblewrap을 설치하세요 (Debian: apt install bubblewrap)",
)
_FAILED = Text(
    "bubblewrap does not work here ({said}); the system may forbid user namespaces",
    "bubblewrap이 동작하지 않습니다({said}). 시스템이 사용자 네임스페이스를 막고 있을 수 있습니다",
)


@dataclass(frozen=True)
class Sandbox:
    bwrap: str
    hidden: tuple[Path, ...]

    def wrap(self, command: Sequence[str], scratch: Path, writable: Path) -> list[str]:
        """The command, made to run in `writable`. It can read the rest of `scratch`."""
        mounts, covers = _view(self, tuple(command), scratch)
        words = [self.bwrap, *_ISOLATION, "--proc", "/proc", "--dev", "/dev"]
        for path in mounts:
            words += ["--tmpfs", str(path)] if path in covers else _binding("--ro-bind", path)
        words += [*_binding("--ro-bind", scratch), *_binding("--bind", writable)]
        for place in (*sorted(covers), "/proc", "/dev", "/"):
            words += ["--remount-ro", str(place)]
        return [*words, "--chdir", str(writable), "--", *_FIRST_PROCESS, *command]

    def hiding(self, *paths: Path) -> Sandbox:
        return Sandbox(self.bwrap, tuple(sorted({*self.hidden, *map(Path.resolve, paths)})))


def open_sandbox(hidden: Iterable[Path]) -> Sandbox:
    """Raises UserError unless bubblewrap is seen to work. gridwalk's own answers are hidden too."""
    if sys.platform != "linux":
        raise UserError(_REFUSED.format(reason=_NOT_LINUX))
    if (bwrap := locate("bwrap")) is None:
        raise UserError(_REFUSED.format(reason=_MISSING))
    always = (_home(), _PACKAGE, cache_folder())
    sandbox = Sandbox(bwrap, ()).hiding(*always, *hidden)
    _try_out(sandbox)
    return sandbox


def true_status(status: int) -> int:
    """A shell reports death by a signal as a status above 128."""
    return _SIGNALLED - status if status - _SIGNALLED in list(signal.Signals) else status


def disarm(folder: Path) -> None:
    """Leave only plain files and folders, so that we follow no link that a program has planted."""
    waiting = [folder]
    for parent in waiting:
        parent.chmod(stat.S_IRWXU)
        for path in list(parent.iterdir()):
            mode = path.lstat().st_mode
            if stat.S_ISDIR(mode):
                waiting.append(path)
            elif not stat.S_ISREG(mode):
                path.unlink()


def _try_out(sandbox: Sandbox) -> None:
    with TemporaryDirectory(prefix="gridwalk-") as name:
        folder = Path(name).resolve()
        command = sandbox.wrap(["true"], folder, folder)
        try:
            done = subprocess.run(
                command,
                env={"PATH": os.defpath},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TRIAL_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            said = str(error)
        else:
            if not done.returncode:
                return
            said = done.stderr.decode(errors="replace").strip()
    raise UserError(_REFUSED.format(reason=_FAILED.format(said=said)))


def _binding(option: str, path: Path) -> list[str]:
    return [option, str(path), str(path)]


@lru_cache(maxsize=1)  # each test runs the same command
def _view(
    sandbox: Sandbox, command: tuple[str, ...], scratch: Path
) -> tuple[list[Path], set[Path]]:
    """What to mount, in order, and which of those are empty folders that cover something."""
    wanted = {path: path.resolve() for path in (*_system(), *_needed_by(command, scratch))}
    shown = {path for path, real in wanted.items() if real not in sandbox.hidden}
    covers = {
        path / hidden.relative_to(wanted[path])
        for path in shown
        for hidden in sandbox.hidden
        if hidden.is_relative_to(wanted[path]) and hidden.is_dir()
    }
    return _mounts(shown, covers), covers


def _mounts(shown: set[Path], covers: set[Path]) -> list[Path]:
    """Outer ones first, and without those that an outer one makes needless."""
    mounts: list[Path] = []
    for path in sorted(shown | covers):
        outer = next((each for each in reversed(mounts) if path.is_relative_to(each)), None)
        if path in covers or outer is None or outer in covers:
            mounts.append(path)
    return mounts


def _system() -> Iterator[Path]:
    yield from _existing(Path("/"), _SYSTEM)
    yield from _existing(Path("/etc"), _SETTINGS)


def _needed_by(command: Sequence[str], scratch: Path) -> Iterator[Path]:
    """The files that a command names, and the installation of its program."""
    for word in command:
        if os.path.isabs(word) and os.path.isfile(word) and not Path(word).is_relative_to(scratch):
            yield Path(word)
    for path in _links(Path(command[0])):
        if path.is_absolute() and not path.is_relative_to(scratch):
            yield path
            prefix = path.parent.parent
            if path.parent.name == "bin" and prefix not in (Path("/"), _home()):
                yield from _existing(prefix, _INSTALLED)


def _links(path: Path) -> Iterator[Path]:
    """Each step to the real file: a virtual environment's Python is a link to another."""
    for _ in range(_MOST_LINKS):
        if not path.exists():
            return
        yield path
        if not path.is_symlink():
            break
        path = Path(os.path.normpath(path.parent.resolve() / path.readlink()))
    yield path.resolve()


def _home() -> Path:
    return Path(os.path.expanduser("~"))


def _existing(folder: Path, patterns: Sequence[str]) -> Iterator[Path]:
    return (path for pattern in patterns for path in folder.glob(pattern) if path.exists())
