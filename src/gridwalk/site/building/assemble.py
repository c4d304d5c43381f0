"""Putting a site together."""

from __future__ import annotations

import gzip
import json
from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.shapes.markup import script_json
from gridwalk.kit.shapes.svg import stylesheet
from gridwalk.reports.web.templates import part, render
from gridwalk.site.building.folder import SiteFolder
from gridwalk.site.building.listing import listed
from gridwalk.site.building.notices import notices
from gridwalk.site.building.packages import archives
from gridwalk.site.building.tools import PYODIDE, bundled
from gridwalk.site.building.words import WORDS
from gridwalk.text import LANGUAGES, UserError, tr

_STYLES = ("page.css", "finding.css", "site/site.css")
_COMPRESSION = 6
_TWICE = tr("two problems are named '{name}'; rename the folder of one")


def build_site(root: Path, problems: Sequence[AnyProblem]) -> None:
    """Raises UserError, and then has changed nothing."""
    folder, names = SiteFolder(root), [problem.name for problem in problems]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UserError(_TWICE.format(name=twice))
    python = archives([problem for problem in problems if not registry.is_ours(problem)])
    engine = {
        "worker": bundled("engine/worker.js").encode(),
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        **python._asdict(),
    }
    settings = {
        "problems": [listed(problem, folder) for problem in problems],
        "engine": {name: folder.add(f"{name}.bin", _packed(data)) for name, data in engine.items()},
        "frame": render("site/frame.html.jinja", "en", script=Markup(bundled("engine/frame.js"))),
        "words": {each: {id: text.say(each) for id, text in WORDS.items()} for each in LANGUAGES},
    }
    licences = folder.add("licences.txt", "\ufeff" + notices())
    bodies = {each: render("site/body.html.jinja", each, licences=licences) for each in LANGUAGES}
    page = render(
        "site/index.html.jinja",
        "en",
        styles=Markup(stylesheet() + "".join(map(part, _STYLES))),
        bodies={language: Markup(body) for language, body in bodies.items()},
        settings=Markup(script_json(settings)),
        script=folder.add("site.js", bundled("main.js")),
    )
    files = f"const FILES = {json.dumps(folder.addresses)};\n"
    folder.write(page, files + bundled("offline.js", is_module=False))


def _packed(data: bytes) -> bytes:
    """The page unpacks it, since not every host compresses. Some would unpack a `.gz` first."""
    return gzip.compress(data, _COMPRESSION, mtime=0)
