"""The licences of what a site hands to its visitors."""

from __future__ import annotations

import json
from collections.abc import Iterator
from importlib.metadata import distribution

from gridwalk.site.building.packages import DEPENDENCIES
from gridwalk.site.building.tools import CHECKOUT

_PYTHON = "CPython, within Pyodide: PSF-2.0, https://docs.python.org/3/license.html"


def notices() -> str:
    own = "gridwalk\n\n" + (CHECKOUT / "LICENSE").read_text(encoding="utf-8")
    return f"\n\n{'-' * 80}\n\n".join([own, _PYTHON, *_of_npm(), *_of_python()])


def _of_npm() -> Iterator[str]:
    """package.json has what is shipped as `dependencies`, and the tools apart."""
    for place, package in json.loads((CHECKOUT / "package-lock.json").read_bytes())[
        "packages"
    ].items():
        folder = CHECKOUT / place
        if place and not package.get("dev") and folder.is_dir():
            about = json.loads((folder / "package.json").read_bytes())
            heading = f"{about['name']} {about['version']}: {about['license']}"
            texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("LICENSE*")))
            yield "\n\n".join([f"{heading} {about.get('homepage', '')}".strip(), *texts])


def _of_python() -> Iterator[str]:
    for each in map(distribution, DEPENDENCIES):
        paths = (path for path in each.files or () if path.name.startswith("LICENSE"))
        texts = (path.read_text(encoding="utf-8") for path in paths)
        yield "\n\n".join([f"{each.name} {each.version}", *texts])
