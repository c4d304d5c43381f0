"""Reading what a program wrote."""

from __future__ import annotations

import locale
import os
from dataclasses import replace
from pathlib import Path

from gridwalk.programs.processes.job import MOST_OUTPUT, Ending, Job
from gridwalk.programs.runner import Run
from gridwalk.programs.verdicts import Verdict

_KEPT_ERROR_OUTPUT = 1 << 15


def finished(job: Job, end: Ending) -> Run:
    return Run(
        stdout=_read(job.stdout),
        stderr=_decode(_both_ends(job.stderr)),
        status=end.status,
        exceeded=Verdict(end.exceeded) if end.exceeded else None,
        idle=end.idle,
        seconds=end.seconds,
        megabytes=end.megabytes,
        writes=end.writes,
        read_input=end.read_input,
    )


def with_files(run: Run, folder: Path, supplied: list[Path], stdin: str) -> Run:
    if not supplied and _is_empty(folder):
        return run
    output = run.stdout
    # If it printed anything, a file that it wrote is a log and not its answer.
    for path in () if output.strip() else filter(Path.is_file, supplied):
        if (content := _read(path)) != stdin:
            output += content.removeprefix(stdin)
    made = (path for path in folder.glob("*") if path not in supplied and path.is_file())
    return replace(run, stdout=output, written_files=tuple(path.name for path in made))


def _is_empty(folder: Path) -> bool:
    try:
        return not os.listdir(folder)
    except OSError:  # the program has removed it
        return True


def _read(path: Path | str) -> str:
    with open(path, "rb") as file:
        return _decode(file.read(min(os.path.getsize(path), MOST_OUTPUT)))


def _both_ends(path: str) -> bytes:
    if not (size := os.path.getsize(path)):
        return b""
    with open(path, "rb") as file:
        if size <= 2 * _KEPT_ERROR_OUTPUT:
            return file.read()
        head = file.read(_KEPT_ERROR_OUTPUT)
        file.seek(-_KEPT_ERROR_OUTPUT, os.SEEK_END)
        return head + b"\n...\n" + file.read()


def _decode(output: bytes) -> str:
    try:
        return output.decode()
    except UnicodeDecodeError:
        return output.decode(locale.getencoding(), "replace")
