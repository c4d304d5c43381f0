"""Runs under Pyodide at build time, since only that Python can write its own bytecode.

Compiling is most of what an import costs in a browser. Loading the teacher's problems here also
shows that they need nothing that a browser lacks.
"""

import marshal
import sys
import zipimport
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER, cache_from_source
from io import BytesIO
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

_SITE, _PACKAGES = Path("/site"), Path("/site/packages")
_UNCHECKED = MAGIC_NUMBER + b"\1" + bytes(11)
_IMPORTED_LATER = (
    *("bs4.dammit", "encodings.cp949", "encodings.euc_kr", "gettext", "gridwalk.kit.rules.search"),
    *("fractions", "queue", "statistics", "gridwalk.programs.languages.python.runtime.guest"),
)
_PYTHON = "gridwalk/programs/languages/python"


@cache
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def _bytecode(source: bytes, path: str) -> bytes:
    return _UNCHECKED + marshal.dumps(_compiled(source, path))


def _share_compiling() -> None:
    """Otherwise each module is compiled two or three times, which is most of a site's build."""
    vars(zipimport)["_compile_source"] = lambda path, source: _compiled(source, path)
    setattr(SourceFileLoader, "source_to_code", lambda _, *given: _compiled(*given[:2]))  # noqa: B010


def main() -> None:
    _share_compiling()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(_PACKAGES))
    for name in ("gridwalk.site.engine.serve", *_IMPORTED_LATER):
        import_module(name)
    problems = import_module("gridwalk.site.engine.problems")
    for folder in problems.PACKED.glob("*"):
        import_module("gridwalk.kit.loading.problem_folders").load_folder(folder)
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    for path in map(Path, {*used, *map(str, _PACKAGES.glob(f"{_PYTHON}/*.py"))}):
        if path.is_relative_to(_PACKAGES):
            (target := Path(cache_from_source(path))).parent.mkdir(exist_ok=True)
            target.write_bytes(_bytecode(path.read_bytes(), str(path)))

    library = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(library) as given, ZipFile(made := BytesIO(), "w") as archive:
        for name in given.namelist():
            archive.writestr(ZipInfo(name), source := given.read(name))
            if (place := f"{library}/{name}") in used:
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(source, place))
    (_SITE / "library.zip").write_bytes(made.getvalue())


if __name__ == "__main__":
    main()
