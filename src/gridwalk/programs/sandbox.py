"""Compilers and programs under bubblewrap, which gives each a view of the system of its own.

The view starts empty. The system's programs and the tool's own installation are added read-only,
and one folder is writable. Whatever must stay hidden is covered if it lies inside any of those.
"""

from __future__ import annotations

import fnmatch
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from gridwalk.kit.cache import cache_folder
from gridwalk.programs.processes.job import Kept
from gridwalk.programs.tools import locate
from gridwalk.text import UserError, tr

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
_APPARMOR_RULE = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_PACKAGE = Path(__file__).parents[1]

_ON_WINDOWS = tr("the sandbox needs Linux; on Windows, run gridwalk inside WSL 2 (wsl --install)")
_ELSEWHERE = tr(
    "the sandbox needs Linux; on macOS or another system, run gridwalk in a Linux virtual machine"
)
_MISSING = tr(
    "the sandbox needs bwrap, which was not found; install bubblewrap (Debian and Ubuntu: sudo apt "
    "install bubblewrap; Fedora: sudo dnf install bubblewrap)"
)
_FAILED = tr("the sandbox cannot start ({said}). {remedy}")
_BY_APPARMOR = tr(
    "AppArmor restricts user namespaces here, as on Ubuntu 24.04. Enable the profile "
    "bwrap-userns-restrict from the package apparmor-profiles, or run: sudo sysctl "
    "kernel.apparmor_restrict_unprivileged_userns=0"
)
_NO_NAMESPACES = tr(
    "It needs user namespaces, which a container or user.max_user_namespaces may forbid. On Ubuntu "
    "24.04 AppArmor does: enable its profile bwrap-userns-restrict, or set "
    "kernel.apparmor_restrict_unprivileged_userns to 0"
)


@dataclass(frozen=True)
class Sandbox:
    bwrap: str
    hidden: tuple[Path, ...]

    def wrap(self, command: Sequence[str], scratch: Path | None, *writable: Path) -> list[str]:
        """The command, made to run in the first of `writable`. It can read all of `scratch`."""
        return [*_bwrap(self, (tuple(command),), scratch, writable), *_FIRST_PROCESS, *command]

    def kept(self, command: Sequence[str], scratch: Path, writable: Path) -> Kept:
        """The same, in a sandbox that is built once for many runs."""
        view = _bwrap(self, (tuple(command), _launcher()[:1]), scratch, (writable,))
        return Kept([*view, *_launcher()], list(command))

    def hiding(self, *paths: Path) -> Sandbox:
        return Sandbox(self.bwrap, tuple(sorted({*self.hidden, *map(Path.resolve, paths)})))


def open_sandbox(hidden: Iterable[Path]) -> Sandbox:
    """Raises UserError unless bubblewrap is seen to work. gridwalk's own answers are hidden too."""
    if sys.platform != "linux":
        raise UserError(_ON_WINDOWS if sys.platform == "win32" else _ELSEWHERE)
    if (bwrap := locate("bwrap")) is None:
        raise UserError(_MISSING)
    always = (_home(), _PACKAGE, cache_folder())
    sandbox = Sandbox(bwrap, ()).hiding(*always, *hidden)
    _try_out(sandbox)
    return sandbox


def true_status(status: int) -> int:
    """A shell reports death by a signal as a status above 128."""
    return _SIGNALLED - status if status - _SIGNALLED in list(signal.Signals) else status


def refusal(said: str) -> UserError:
    """Why bubblewrap did not start, from what it said."""
    is_restricted = False
    with suppress(OSError):
        is_restricted = _APPARMOR_RULE.read_bytes().strip() == b"1"
    remedy = _BY_APPARMOR if is_restricted else _NO_NAMESPACES
    return UserError(_FAILED.format(said=said, remedy=remedy))


def _try_out(sandbox: Sandbox) -> None:
    try:
        done = subprocess.run(
            sandbox.wrap(["true"], None),
            env={"PATH": os.defpath},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TRIAL_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise refusal(str(error)) from error
    if done.returncode:
        raise refusal(done.stderr.decode(errors="replace").strip())


def _binding(option: str, path: Path) -> list[str]:
    return [option, str(path), str(path)]


@cache
def _launcher() -> tuple[str, ...]:
    python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    code = (Path(__file__).parent / "processes/launcher.py").read_text(encoding="utf-8")
    return python, "-I", "-S", "-X", "utf8", "-c", code


@lru_cache(maxsize=4)  # each test runs the same command
def _bwrap(
    sandbox: Sandbox,
    commands: tuple[tuple[str, ...], ...],
    scratch: Path | None,
    writable: tuple[Path, ...],
) -> tuple[str, ...]:
    needed = [path for each in commands for path in _needed_by(each, scratch)] if scratch else []
    mounts, covers = _view(sandbox, frozenset(needed))
    words = [sandbox.bwrap, *_ISOLATION, "--proc", "/proc", "--dev", "/dev"]
    for path in (*mounts, *filter(None, [scratch])):
        words += ["--tmpfs", str(path)] if path in covers else _binding("--ro-bind", path)
    for path in writable:
        words += _binding("--bind", path)
    for place in (*sorted(covers), "/proc", "/dev", "/"):
        words += ["--remount-ro", str(place)]
    return (*words, "--chdir", str(writable[0]) if writable else "/", "--")


@lru_cache(maxsize=8)  # most commands need the same
def _view(sandbox: Sandbox, needed: frozenset[Path]) -> tuple[list[Path], set[Path]]:
    """What to mount, in order, and which of those are empty folders that cover something."""
    wanted = {path: path.resolve() for path in (*_system(), *needed)}
    shown = {path for path, real in wanted.items() if real not in sandbox.hidden}
    covers = {
        path / hidden.relative_to(wanted[path])
        for path in shown
        for hidden in sandbox.hidden
        if _is_within(hidden, wanted[path]) and hidden.is_dir()
    }
    return _mounts(shown, covers), covers


def _mounts(shown: set[Path], covers: set[Path]) -> list[Path]:
    """Outer ones first, and without those that an outer one makes needless."""
    mounts: list[Path] = []
    for path in sorted(shown | covers):
        outer = next((each for each in reversed(mounts) if _is_within(path, each)), None)
        if path in covers or outer is None or outer in covers:
            mounts.append(path)
    return mounts


def _is_within(path: Path, folder: Path) -> bool:
    """`is_relative_to` is many times slower."""
    return path.parts[: len(folder.parts)] == folder.parts


@cache
def _system() -> tuple[Path, ...]:
    return (*_existing(Path("/"), _SYSTEM), *_existing(Path("/etc"), _SETTINGS))


def _needed_by(command: Sequence[str], scratch: Path) -> Iterator[Path]:
    """The files that a command names, and the installation of its program."""
    for word in (*command, *(option.partition("=")[2] for option in command)):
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
    with suppress(OSError):
        names = os.listdir(folder)
        found = (folder / name for pattern in patterns for name in fnmatch.filter(names, pattern))
        yield from filter(os.path.exists, found)
