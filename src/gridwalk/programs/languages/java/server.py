"""Make the command of a JVM that runs one program many times, and cache what that compiles."""

from __future__ import annotations

import hashlib
import os
import shutil
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import get_ident

from gridwalk.kit.cache import cache_folder
from gridwalk.programs.languages.java.class_files import for_a_warm_jvm
from gridwalk.programs.languages.shared.build import Build
from gridwalk.programs.runner import CompileError

_SOURCE = Path(__file__).with_name("WarmServer.java")
_NAME_LENGTH = 16
_ARCHIVE = "javac.jsa"
# A JDK that cannot use an archive, or finds it damaged, must go on quietly without it.
_IF_ABLE = ("-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:+VerifySharedSpaces", "-J-Xlog:disable")


def edited_classes(build: Build, classes: Path) -> Path:
    """Raises UnshareableError."""
    edited = build.folder / "warm-classes"
    for file in classes.rglob("*.class"):
        copy = edited / file.relative_to(classes)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(for_a_warm_jvm(file.read_bytes()))
    return edited


def server_arguments(build: Build, javac: Sequence[str], classes: Path, main: str) -> list[str]:
    """What follows `java` and its options. The server is compiled once for each JDK."""
    folder = _server(build, javac)
    # Library code that has thrown often, in earlier runs, would stop recording where.
    keep_traces = "-XX:-OmitStackTraceInFastThrow"
    # Each run loads its classes anew, so the slower compiler's work would be thrown away.
    quick = "-XX:TieredStopAtLevel=1"
    return [keep_traces, quick, "-cp", folder, "gridwalk.WarmServer", str(classes), main]


def compiler_arguments(build: Build, javac: Sequence[str]) -> list[str]:
    """The same for a server whose program is javac. They do not change from build to build."""
    folder = _server(build, javac)
    options = [word[2:] for word in (*javac, *quick_start(javac[0])) if word.startswith("-J")]
    return [*options, "-cp", folder, "gridwalk.WarmServer", folder, "gridwalk.WarmServer$Javac"]


def _server(build: Build, javac: Sequence[str]) -> str:
    """The folder of its classes."""
    if known := build.learned.get("server"):
        return known
    folder, kept = build.folder / "server", _cache(javac[0]) / "server.zip"
    try:
        with zipfile.ZipFile(kept) as archive:
            archive.extractall(folder)
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error):
        folder.mkdir(exist_ok=True)
        source = build.write(_SOURCE.name, _SOURCE.read_text(encoding="utf-8"))
        build.renew_budget()
        files = ("-d", folder.name, source)
        try:
            build.compile(*javac, *_IF_ABLE, f"-J-XX:ArchiveClassesAtExit={_ARCHIVE}", *files)
        except CompileError:  # a JDK with no archive of its own cannot add to it
            build.compile(*javac, *files)
        for made in (_packed(folder), build.folder / _ARCHIVE):
            _keep(made, kept.parent)
    return build.learned.setdefault("server", str(folder))


def quick_start(javac: str) -> list[str]:
    """Options that load javac from the archive of its classes that compiling the server left."""
    archive = _cache(javac) / _ARCHIVE
    return [*_IF_ABLE, f"-J-XX:SharedArchiveFile={archive}"] if os.path.exists(archive) else []


def drop_archive(javac: str) -> None:
    with suppress(OSError):
        (_cache(javac) / _ARCHIVE).unlink()


def _keep(file: Path, cache: Path) -> None:
    """In one step, since another gridwalk may be reading it."""
    draft = cache / f"{os.getpid()}-{get_ident()}.draft"
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        try:
            shutil.copyfile(file, draft)
            draft.replace(cache / file.name)
        finally:
            draft.unlink(missing_ok=True)


def _packed(folder: Path) -> Path:
    packed = folder.with_suffix(".zip")
    with zipfile.ZipFile(packed, "w") as archive:
        for file in folder.rglob("*.class"):
            archive.write(file, file.relative_to(folder))
    return packed


def _cache(javac: str) -> Path:
    compiler = Path(javac).resolve()
    identity = (compiler, compiler.stat().st_mtime_ns, os.environ.get("JAVA_HOME"))
    digest = hashlib.sha256(ascii(identity).encode() + _SOURCE.read_bytes()).hexdigest()
    return cache_folder() / "java" / digest[:_NAME_LENGTH]
