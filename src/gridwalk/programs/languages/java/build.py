from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from gridwalk.programs.languages.java.class_files import UnshareableError
from gridwalk.programs.languages.java.server import (
    compiler_arguments,
    drop_archive,
    edited_classes,
    quick_start,
    server_arguments,
)
from gridwalk.programs.languages.java.uses import unit
from gridwalk.programs.languages.shared.build import COPIES, VIRTUAL_STACK_MEGABYTES, Build
from gridwalk.programs.launch import Launch
from gridwalk.programs.runner import CompileError, Limits
from gridwalk.programs.tools import find_tool, locate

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
_IN_A_SOURCE = re.compile(r"\.java:\d+:", re.IGNORECASE)
_MAIN_IN_CONSTANT_POOL = b"\x01\x00\x04main"


def toolchain() -> str:
    javac, version = _working_javac()
    return " ".join([javac, version, *find_tool([_java(javac)], _PACKAGE, "-Xmx32m", "-version")])


def launch(build: Build) -> Launch:
    javac = locate("javac") or _working_javac()[0]
    name = unit(build.source.text).public or "Main"
    classes = build.folder / "classes"
    classes.mkdir()
    compiler = [javac, *_QUICK_START, *_CODE_OPTIONS]
    source = build.copy(f"{name}.java")
    if not _compiled_warm(build, compiler, classes, source):
        _compile_together(build, compiler, ["-d", classes.name, source])
    room = build.limits.megabytes
    heap = int(max(room - _MACHINE_MEGABYTES, room / 2, _LEAST_HEAP))
    machine = [
        _java(javac),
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


def _compiled_warm(build: Build, compiler: Sequence[str], classes: Path, source: str) -> bool:
    """Starting javac takes longer than compiling does. A verdict still needs javac itself."""
    if not build.is_instrumented or build.helpers or build.space.sandbox:
        return False
    request = "\n".join([*_CODE_OPTIONS, "-d", str(classes), str(build.folder / source)])
    stack = f"-Xss{VIRTUAL_STACK_MEGABYTES}m"
    try:
        jvm = [_java(compiler[0]), stack, *compiler_arguments(build, compiler)]
        build.compile_warm(jvm, request, _UTF_8)
    except (CompileError, OSError) as error:
        if _IN_A_SOURCE.search(str(error)):
            raise
        return False
    return True


def _compile_together(build: Build, compiler: Sequence[str], files: Sequence[str]) -> None:
    helpers: list[str] = []
    for path, text in build.helpers.items():
        # A public class must be in a file of its name, and two packages may share a folder.
        name = unit(text).public or path.stem
        helpers.append(build.write(f"helpers/{len(helpers)}/{COPIES}/{name}.java", text))
    try:
        _compile(build, compiler, [*files, *helpers])
    except CompileError as error:
        if not helpers:
            raise
        try:  # a neighbour may only share its name with a class of the library, such as Stack
            _compile(build, compiler, files)
        except CompileError:
            raise CompileError(re.sub(r"(?m)^helpers[/\\]\d+[/\\]", "", str(error))) from None


def _compile(build: Build, compiler: Sequence[str], files: Sequence[str]) -> None:
    """Trying javac out takes a JVM's start, so it is done only when javac itself is in doubt."""
    archive = quick_start(compiler[0])
    try:
        build.compile(*compiler, *archive, *files, variables=_UTF_8)
    except (CompileError, OSError) as error:
        if _IN_A_SOURCE.search(str(error)):
            raise
        _working_javac()
        if not archive:
            raise
        drop_archive(compiler[0])  # one that is cut short crashes the JVM
        build.compile(*compiler, *files, variables=_UTF_8)


def _working_javac() -> tuple[str, str]:
    return find_tool(["javac"], _PACKAGE, "-J-XX:-UsePerfData", "-version")


def _java(javac: str) -> str:
    beside = locate("java", [str(Path(javac).resolve().parent)])
    return beside or find_tool(["java"], _PACKAGE, "-version")[0]


def _main_class(classes: Path, preferred: str) -> str:
    names = [
        ".".join(file.relative_to(classes).with_suffix("").parts)
        for file in sorted(classes.rglob("*.class"))
        if _MAIN_IN_CONSTANT_POOL in file.read_bytes()
    ]
    if not names:
        raise CompileError("no class has a main method")
    return min(names, key=lambda name: (name.rpartition(".")[2] != preferred, "$" in name))


def allowance(limits: Limits) -> Limits:
    return Limits(2 * limits.seconds + 1, 2 * limits.megabytes + _MACHINE_MEGABYTES)
