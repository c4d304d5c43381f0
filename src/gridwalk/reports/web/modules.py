"""A page's ES modules, held in the page itself."""

from __future__ import annotations

import posixpath
import re
from base64 import b64encode
from functools import cache

from markupsafe import Markup

from gridwalk.kit.shapes.markup import script_json
from gridwalk.reports.web.templates import part

_IMPORTED = re.compile(r'^(import [^;]* from )"(\.[^"]+)"', re.M)


@cache
def scripts(entry: str) -> Markup:
    """Runs `entry`. An import map gives each module as a data URL, so that none is fetched."""
    urls: dict[str, str] = {}

    def add(name: str) -> None:
        def by_name(found: re.Match[str]) -> str:
            # A data URL has no folder, so a relative path cannot start from it.
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            add(imported)
            return f'{found[1]}"{imported}"'

        if name not in urls:
            urls[name] = ""
            code = _IMPORTED.sub(by_name, part(name)) + f"//# sourceURL={name}"
            urls[name] = (
                f"data:text/javascript;charset=utf-8;base64,{b64encode(code.encode()).decode()}"
            )

    add(entry)
    return Markup(
        f'<script type="importmap">{script_json({"imports": urls})}</script>\n'
        f'<script type="module">import "{entry}";</script>'
    )
