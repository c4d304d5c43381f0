"""Files that lie among solutions, but that gridwalk cannot run."""

from __future__ import annotations

from collections.abc import Callable, Iterable

OTHER_LANGUAGES = (
    *(".kt", ".kts", ".go", ".cs", ".swift", ".rb", ".ts", ".scala", ".php", ".ipynb"),
    *(".pyw", ".dart", ".lua", ".pl", ".hs", ".r", ".pas", ".vb"),
)
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".egg", ".alz", ".bz2", ".xz")

_MADE_BY_TOOLS = ("__pycache__", "__MACOSX", "node_modules", "CMakeFiles")
_IN_AN_ENVIRONMENT = ("bin", "scripts", "lib", "lib64", "include", "share", "etc", "pyvenv.cfg")

Parts = tuple[str, ...]


def tools_own(paths: Iterable[Parts]) -> Callable[[Parts], bool]:
    """Tells whether an editor, a system or a package manager made one of these paths.

    A virtual environment may share its folder with its owner's work, so only its own parts count.
    """
    environments = {parts[:-1] for parts in paths if parts[-1] == "pyvenv.cfg"}

    def is_tools_own(parts: Parts) -> bool:
        return any(
            name.startswith(".")
            or name in _MADE_BY_TOOLS
            or (name.lower() in _IN_AN_ENVIRONMENT and parts[:depth] in environments)
            for depth, name in enumerate(parts)
        )

    return is_tools_own
