"""Bring the Korean catalogue up to date with the source: `python scripts/catalogue.py`.

It adds new messages to gridwalk.po, drops those that are gone, and compiles gridwalk.mo. Write the
Korean for each empty `msgstr`, then run it again.
"""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src/gridwalk"
PO = PACKAGE / "locale/ko/LC_MESSAGES/gridwalk.po"
_SOURCES = [("**.py", "python"), ("**.html.jinja", "jinja2.ext:babel_extract")]
# `tr` takes a message, and perhaps a context after it.
_KEYWORDS = {"tr": {1: (1,), 2: (1, (2, "c"))}}


def updated() -> Catalog:
    """Exactly the source's messages, each with the Korean that gridwalk.po has for it."""
    with PO.open("rb") as file:
        old = read_po(file)
    new = Catalog("ko", project="gridwalk", header_comment="# gridwalk's own words in Korean.")
    new.creation_date = new.revision_date = old.creation_date
    new.version = new.msgid_bugs_address = ""
    new.last_translator, new.language_team, new.fuzzy = "gridwalk", "Korean", False
    for path, _, message, _, context in extract_from_dir(PACKAGE, _SOURCES, keywords=_KEYWORDS):
        known = old.get(message, context)
        place = (Path(path).as_posix(), None)
        new.add(message, known.string if known else "", [place], context=context).flags.clear()
    return new


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalog)
    return file.getvalue()


if __name__ == "__main__":
    catalog = updated()
    with PO.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False)
    PO.with_suffix(".mo").write_bytes(compiled(catalog))
    for message in catalog:
        if message.id and not message.string:
            print(f"needs Korean: {message.id}")
