"""The temporary folder that holds all that is written for one solution."""

from __future__ import annotations

import os
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from gridwalk.programs.processes.folders import remove
from gridwalk.text import Text, UserError, tr

# Programs run a few folders down, so that `../../input.txt` is still in the scratch folder.
_RUN_FOLDER = "run/in/this/folder"
_UP, _TRACE = "../" * len(Path(_RUN_FOLDER).parts), "gridwalk.trace"
INPUT_FROM_A_RUN, TRACE_FROM_A_RUN = f"{_UP}stdin", f"{_UP}{_TRACE}"
_LONGEST_NAME, _RANDOM_BYTES = 255, 8

FULL = tr(
    "the temporary folder {folder} is full; free some space, or set {variable} to another folder"
)
NO_EXEC = tr(
    "the temporary folder {folder} does not allow programs to run (noexec); set {variable} to "
    "another folder"
)


class Scratch:
    """It has a name before it is made, so that the worker can be told first what to remove."""

    def __init__(self) -> None:
        name = f"gridwalk-{os.urandom(_RANDOM_BYTES).hex()}"
        self.root = Path(tempfile.gettempdir()).resolve() / name
        self.run_folder = self.root / _RUN_FOLDER
        self.trace_file = self.root / _TRACE
        self._builds = count(1)

    def new_build_folder(self) -> Path:
        folder = self.root / f"build-{next(self._builds)}"
        folder.mkdir()
        return folder

    def can_hold_a_file(self, path: str) -> bool:
        """Whether `path`, as a running program sees it, is a free place in the scratch folder."""
        place = Path(os.path.abspath(self.run_folder / path))
        return (
            place.is_relative_to(self.root)
            and all(len(os.fsencode(part)) <= _LONGEST_NAME for part in place.parts)
            and not self.run_folder.is_relative_to(place)
            and not place.exists()
        )

    def empty_run_folder(self) -> None:
        """The folder itself stays, because a warm process is still in it."""
        with suppress(OSError):
            for name in () if os.path.islink(self.run_folder) else os.listdir(self.run_folder):
                remove(os.path.join(self.run_folder, name))

    def room(self) -> int:
        return shutil.disk_usage(self.root).free


def unusable(reason: Text) -> UserError:
    variable = "TEMP" if os.name == "nt" else "TMPDIR"
    return UserError(reason.format(folder=tempfile.gettempdir(), variable=variable))
