"""Write a problem for another judge or test runner."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.kit.loading import registry
from gridwalk.teaching.export import dmoj, icpc, oj
from gridwalk.teaching.export.writing import check_free, write_package
from gridwalk.text import tr

_WROTE = tr("wrote {count} files to {paths}")


def run(arguments: Namespace) -> int:
    problem, folder = registry.load(arguments.problem), Path(os.path.abspath(arguments.folder))
    archive = Path(f"{folder}.zip") if arguments.zip else None
    check_free(folder, archive)
    if arguments.format == "icpc":
        icpc.check_folder_name(problem, folder.name)
        files = icpc.contents(problem, arguments.lang)
    elif arguments.format == "dmoj":
        files = dmoj.contents(problem, arguments.lang)
    else:
        files = oj.contents(problem)
    write_package(files, folder, archive)
    paths = ", ".join(str(path) for path in (folder, archive) if path)
    streams.tell(_WROTE.format(count=len(files), paths=paths), arguments.lang)
    if arguments.format == "dmoj":
        streams.note(dmoj.limits(problem), arguments.lang)
    return 0
