"""From a source file to a command, for each language."""

from __future__ import annotations

import os
import re
import shutil
import struct
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from gridwalk.judging.commands import custom_command
from gridwalk.judging.processes.base import STACK_MEGABYTES
from gridwalk.judging.program import CompileError, Program, names_for, rename
from gridwalk.judging.sources import read_source, without_comments
from gridwalk.judging.workspace import Limits, Workspace
from gridwalk.text import Text, UserError

_MISSING = Text(
    "cannot find {tools}; install {package}, or use --run",
    "{tools}을(를) 찾을 수 없습니다. {package}을(를) 설치하거나 --run을 쓰세요",
)
_UNUSABLE = Text("cannot run {tool}: {reason}", "{tool}을(를) 실행할 수 없습니다: {reason}")
_UNKNOWN = Text(
    "cannot tell the language of {path}; use one of {suffixes}, or --run 'COMMAND'",
    "{path}의 언어를 알 수 없습니다. {suffixes} 중 하나를 쓰거나 --run 'COMMAND'를 쓰세요",
)
_C_PACKAGE = "GCC or Clang (Windows: MSYS2; macOS: xcode-select --install; Debian: apt install g++)"
_VIRTUAL_STACK_MEGABYTES = 256
_CHECK_SYNTAX = """
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
"""


@dataclass(frozen=True)
class Options:
    python: str | None = None
    run_with: str | None = None
    seconds: float | None = None
    megabytes: float | None = None


class _Build:
    """One source file on its way to a command. Only a copy in the workspace is ever touched."""

    def __init__(self, space: Workspace, path: Path, limits: Limits, options: Options) -> None:
        self.space, self.path, self.limits, self.options = space, path, limits, options
        self.source = read_source(path)
        self.renamed: dict[str, str] = {}
        self.binary = space.build_folder / "solution.exe"

    def copy(self, name: str) -> Path:
        copy = self.space.build_folder / name
        copy.write_bytes(self.source.encode())
        self.renamed = names_for(copy, self.path)
        return copy

    def compile(self, *command: str) -> None:
        run = self.space.run_tool(command)
        if run.exceeded or run.status:
            cut_short = f"the compiler was stopped: {run.exceeded.text}" if run.exceeded else ""
            raise CompileError(rename(run.stderr + run.stdout, self.renamed) + cut_short)


def _find(tools: Sequence[str], package: str, *check: str) -> tuple[str, str]:
    """The first of `tools` that works, and what it printed. Systems ship stubs that do not."""
    reason = None
    for tool in filter(None, map(shutil.which, tools)):
        try:
            done = subprocess.run(
                [tool, *check], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            reason = _UNUSABLE.format(tool=tool, reason=error)
            continue
        if done.returncode == 0:
            return os.path.abspath(tool), done.stdout.decode(errors="replace").strip()
        reason = _UNUSABLE.format(tool=tool, reason=done.stderr.decode(errors="replace").strip())
    missing = _MISSING.format(tools=" / ".join(tools), package=package)
    raise UserError(reason + Text("\n") + missing if reason else missing)


def _python(build: _Build) -> list[str]:
    python = sys.executable
    if build.options.python:
        # A version manager's shim is slow, and needs the user's environment. Go past it.
        where = "import sys; sys.stdout.buffer.write(sys.executable.encode())"
        python = _find([build.options.python], "Python 3", "-c", where)[1]
    script = build.copy("solution.py")
    build.compile(python, "-I", "-c", _CHECK_SYNTAX, script.name)
    return [python, str(script)]


def _stack_flag() -> list[str]:
    flags = {"win32": "-Wl,--stack,{}", "darwin": "-Wl,-stack_size,{:#x}"}
    return [flags[sys.platform].format(STACK_MEGABYTES << 20)] if sys.platform in flags else []


def _microsoft_stack_flag() -> str:
    return f"/STACK:{STACK_MEGABYTES << 20}"


def _native(build: _Build, tools: Sequence[str], name: str, standards: Sequence[str]) -> list[str]:
    compiler, version = _find(tools, _C_PACKAGE, "--version")
    linking = [f"-Wl,{_microsoft_stack_flag()}"] if "msvc" in version else [*_stack_flag(), "-lm"]
    flags = ["-O2", "-DONLINE_JUDGE", "-iquote", str(build.path.absolute().parent)]
    files = [build.copy(name).name, "-o", build.binary.name]
    errors = []
    for standard in standards:
        try:
            build.compile(compiler, f"-std={standard}", *flags, *files, *linking)
        except CompileError as error:
            errors.append(error)
        else:
            return [str(build.binary)]
    raise errors[0]


def _c(build: _Build) -> list[str]:
    return _native(build, ["gcc", "clang", "cc"], "solution.c", ["gnu11", "gnu2x"])


def _cpp(build: _Build) -> list[str]:
    # Each standard refuses programs that the other takes, and judges offer both.
    return _native(build, ["g++", "clang++", "c++"], "solution.cpp", ["gnu++17", "gnu++2a"])


def _rust(build: _Build) -> list[str]:
    rustc, version = _find(["rustc"], "Rust (rustup; Debian: apt install rustc)", "-vV")
    linking = [_microsoft_stack_flag()] if "msvc" in version else _stack_flag()
    flags = ["-O", "--edition=2021", *(f"-Clink-arg={flag}" for flag in linking)]
    build.compile(rustc, *flags, build.copy("solution.rs").name, "-o", build.binary.name)
    return [str(build.binary)]


def _java(build: _Build) -> list[str]:
    package = "a JDK (Windows and macOS: Eclipse Temurin; Debian: apt install default-jdk)"
    javac = _find(["javac"], package, "-version")[0]
    java = shutil.which("java", path=Path(javac).resolve().parent)
    code = without_comments(build.source, ".java", keep_strings=False)
    while (outer := re.sub(r"\{[^{}]*\}", ";", code)) != code:
        code = outer
    public = re.search(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", code)
    copy = build.copy(f"{public[1] if public else 'Main'}.java")
    classes = copy.with_name("classes")
    classes.mkdir()
    quick = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
    build.compile(javac, *quick, "-encoding", "UTF-8", "-d", classes.name, copy.name)
    # The virtual machine needs room of its own beside the heap.
    heap = int(max(build.limits.megabytes - 64, build.limits.megabytes / 2, 8))
    return [
        java or _find(["java"], package, "-version")[0],
        *(f"-Xmx{heap}m", f"-Xms{min(heap, 32)}m", f"-Xss{_VIRTUAL_STACK_MEGABYTES}m"),
        *("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"),
        *("-cp", str(classes), _main_class(classes, copy.stem)),
    ]


def _main_class(classes: Path, preferred: str) -> str:
    names = [
        ".".join(file.relative_to(classes).with_suffix("").parts)
        for file in sorted(classes.rglob("*.class"))
        if b"\x01\x00\x04main" in file.read_bytes()  # the method's name, in the constant pool
    ]
    if not names:
        raise CompileError("no class has a main method")
    return min(names, key=lambda name: (name.rpartition(".")[2] != preferred, "$" in name))


def _javascript(build: _Build) -> list[str]:
    node = _find(["node", "nodejs"], "Node.js", "-p", "process.execPath")[1]
    code = without_comments(build.source, ".js", keep_strings=False)
    is_module = build.path.suffix == ".mjs" or re.search(r"^\s*(import\s|export\s)", code, re.M)
    script = build.copy("solution.mjs" if is_module else "solution.cjs")
    build.compile(node, "--check", script.name)
    flags = [f"--max-old-space-size={int(build.limits.megabytes)}"]
    if sys.platform == "linux":  # elsewhere the real stack is smaller, and Node would crash
        flags.append(f"--stack-size={_VIRTUAL_STACK_MEGABYTES << 10}")
    return [node, *flags, str(script)]


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    build: Callable[[_Build], list[str]]
    allowance: Callable[[Limits], Limits] = lambda limits: limits


def _interpreted(limits: Limits) -> Limits:
    return Limits(3 * limits.seconds, 2 * limits.megabytes)


def _virtual_machine(limits: Limits) -> Limits:
    return Limits(2 * limits.seconds + 1, 2 * limits.megabytes + 64)


LANGUAGES = {
    suffix: language
    for language in (
        Language("Python", (".py",), _python, _interpreted),
        Language("C", (".c",), _c),
        Language("C++", (".cpp", ".cc", ".cxx"), _cpp),
        Language("Java", (".java",), _java, _virtual_machine),
        Language("JavaScript", (".js", ".mjs", ".cjs"), _javascript, _interpreted),
        Language("Rust", (".rs",), _rust),
    )
    for suffix in language.suffixes
}


def prepare(space: Workspace, path: Path | None, base: Limits, options: Options) -> Program:
    """Compile the solution once. Raises CompileError, or UserError if a tool is missing."""
    suffix = path.suffix.lower() if path else ""
    language = LANGUAGES.get(suffix)
    allowed = language.allowance(base) if language else base
    limits = Limits(options.seconds or allowed.seconds, options.megabytes or allowed.megabytes)
    name = language.name if language else None
    if options.run_with is not None:
        source = read_source(path) if path else ""
        return Program(space, custom_command(options.run_with, path), limits, name, source, suffix)
    assert path
    build = _Build(space, path, limits, options)
    if language is None:
        raise UserError(_UNKNOWN.format(path=path, suffixes=" ".join(LANGUAGES)))
    command = language.build(build)
    cannot_load = _static_bytes(build.binary) > psutil.virtual_memory().total
    return Program(space, command, limits, name, build.source, suffix, build.renamed, cannot_load)


def _static_bytes(binary: Path) -> int:
    """The largest segment of a 64-bit ELF file. One too large to map dies without a word."""
    data = binary.read_bytes() if binary.exists() else b""
    if not data.startswith(b"\x7fELF\x02\x01"):
        return 0
    table, entry_size, entries = struct.unpack_from("<Q14xHH", data, 32)
    sizes = (struct.unpack_from("<Q", data, table + i * entry_size + 40) for i in range(entries))
    return int(max(sizes)[0])
