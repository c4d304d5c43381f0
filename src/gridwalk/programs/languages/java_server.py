"""Make the command of a JVM that runs one program many times."""

from __future__ import annotations

import hashlib
import os
import shutil
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gridwalk.programs.languages.build import Build
from gridwalk.programs.languages.class_files import for_a_warm_jvm

_SOURCE = Path(__file__).with_name("WarmServer.java")
_NAME_LENGTH = 16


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
    folder, kept = build.folder / "server", _cached(javac[0])
    try:
        with zipfile.ZipFile(kept) as archive:
            archive.extractall(folder)
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error):
        folder.mkdir(exist_ok=True)
        source = build.write(_SOURCE.name, _SOURCE.read_text(encoding="utf-8"))
        build.renew_budget()
        build.compile(*javac, "-d", folder.name, source)
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(_packed(folder), kept)
    # Library code that has thrown often, in earlier runs, would stop recording where.
    keep_traces = "-XX:-OmitStackTraceInFastThrow"
    return [keep_traces, "-cp", str(folder), "gridwalk.WarmServer", str(classes), main]


def _packed(folder: Path) -> Path:
    packed = folder.with_suffix(".zip")
    with zipfile.ZipFile(packed, "w") as archive:
        for file in folder.rglob("*.class"):
            archive.write(file, file.relative_to(folder))
    return packed


def _cached(javac: str) -> Path:
    from platformdirs import user_cache_path

    root = os.environ.get("GRIDWALK_CACHE") or user_cache_path("gridwalk", appauthor=False)
    compiler = Path(javac).resolve()
    identity = (compiler, compiler.stat().st_mtime_ns, os.environ.get("JAVA_HOME"))
    digest = hashlib.sha256(ascii(identity).encode() + _SOURCE.read_bytes()).hexdigest()
    return Path(root, "java", f"{digest[:_NAME_LENGTH]}.zip")
