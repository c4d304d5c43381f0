from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from gridwalk.programs.languages.build import VIRTUAL_STACK_MEGABYTES, Build, Language
from gridwalk.programs.languages.class_files import UnshareableError
from gridwalk.programs.languages.java_server import (
    drop_archive,
    edited_classes,
    quick_start,
    server_arguments,
)
from gridwalk.programs.options import Options
from gridwalk.programs.runner import CompileError, Limits
from gridwalk.programs.source import Source
from gridwalk.programs.tools import find_tool, locate
from gridwalk.programs.workspace import Launch

_PACKAGE = "a JDK (Windows and macOS: Eclipse Temurin; Debian: apt install default-jdk)"
_QUICK_START = ("-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC")
# Names of variables go into a NullPointerException's message. Joining strings with a
# StringBuilder, as Java 8 does, spares each run the making of classes for it.
_CODE_OPTIONS = ("-encoding", "UTF-8", "-g", "-XDstringConcat=inline")
# The locale decides how Java spells file names, and a class may be named in Hangul.
_UTF_8 = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
# The virtual machine needs this much room of its own beside the heap.
_MACHINE_MEGABYTES = 64
_LEAST_HEAP, _FIRST_HEAP = 8, 32
_MAIN_IN_CONSTANT_POOL = b"\x01\x00\x04main"


def _build(build: Build) -> Launch:
    javac = locate("javac") or _working_javac()
    java = locate("java", [str(Path(javac).resolve().parent)])
    name = _public_class(build.source) or "Main"
    classes = build.folder / "classes"
    classes.mkdir()
    files = ["-d", classes.name, build.copy(f"{name}.java")]
    compiler = [javac, *_QUICK_START, *_CODE_OPTIONS]
    _compile(build, compiler, files)
    room = build.limits.megabytes
    heap = int(max(room - _MACHINE_MEGABYTES, room / 2, _LEAST_HEAP))
    machine = [
        java or find_tool(["java"], _PACKAGE, "-version")[0],
        *(f"-Xmx{heap}m", f"-Xms{min(heap, _FIRST_HEAP)}m", f"-Xss{VIRTUAL_STACK_MEGABYTES}m"),
        *("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"),
        *("-DONLINE_JUDGE=true", "-DBOJ=true"),
    ]
    main = _main_class(classes, name)
    command = [*machine, "-cp", str(classes), main]
    if build.options.sandbox:
        return Launch(command)
    try:
        edited = edited_classes(build, classes)
    except UnshareableError:
        return Launch(command)
    return Launch(
        command, warm_jvm=lambda: [*machine, *server_arguments(build, compiler, edited, main)]
    )


def _compile(build: Build, compiler: Sequence[str], files: Sequence[str]) -> None:
    """Trying javac out takes a JVM's start, so it is done only when javac itself is in doubt."""
    archive = [] if build.options.sandbox else quick_start(compiler[0])
    try:
        build.compile(*compiler, *archive, *files, variables=_UTF_8)
    except (CompileError, OSError) as error:
        if f"{build.source.name}:" in str(error):
            raise
        _working_javac()
        if not archive:
            raise
        drop_archive(compiler[0])  # one that is cut short crashes the JVM
        build.compile(*compiler, *files, variables=_UTF_8)


def _working_javac() -> str:
    return find_tool(["javac"], _PACKAGE, "-J-XX:-UsePerfData", "-version")[0]


def _public_class(source: Source) -> str | None:
    code = source.code(keep_strings=False)
    while (outer := re.sub(r"\{[^{}]*\}", ";", code)) != code:
        code = outer
    public = re.search(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", code)
    return public[1] if public else None


def _main_class(classes: Path, preferred: str) -> str:
    names = [
        ".".join(file.relative_to(classes).with_suffix("").parts)
        for file in sorted(classes.rglob("*.class"))
        if _MAIN_IN_CONSTANT_POOL in file.read_bytes()
    ]
    if not names:
        raise CompileError("no class has a main method")
    return min(names, key=lambda name: (name.rpartition(".")[2] != preferred, "$" in name))


def _allowance(limits: Limits, options: Options) -> Limits:
    return Limits(2 * limits.seconds + 1, 2 * limits.megabytes + _MACHINE_MEGABYTES)


JAVA = Language("Java", (".java",), _build, _allowance)
