"""Writing a site into a folder, without replacing or removing anything of the user's."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path, PurePosixPath

from gridwalk.cli.files import Output
from gridwalk.text import UserError, tr

_FILES = "files"
_DIGEST_LENGTH = 16
_IN_THE_WAY = tr("{path} exists, and may hold work of yours; move it, or choose another folder")


class SiteFolder:
    """A file under files/ is named for its content, and the two beside that folder are sealed.

    So each shows by itself whether it is ours, and no cache can hold a stale one.
    """

    def __init__(self, root: Path) -> None:
        self._root, self._files = root, dict[str, bytes]()
        self._page = Output(str(root / "index.html"), force=False)
        self._worker = Output(str(root / "offline.js"), False, lambda js, seal: f"{js}// {seal}\n")
        self._check()

    @property
    def addresses(self) -> list[str]:
        return list(self._files)

    def add(self, name: str, content: bytes | str) -> str:
        """Returns its address within the site. Nothing is written yet."""
        data = content.encode() if isinstance(content, str) else content
        address = f"{_FILES}/{_named(PurePosixPath(name), data)}"
        self._files[address] = data
        return address

    def write(self, page: str, worker: str) -> None:
        """The page comes after its files, so that a visitor never finds one missing."""
        self._check()
        (self._root / _FILES).mkdir(parents=True, exist_ok=True)
        for address, data in self._files.items():
            if not (path := self._root / address).exists():
                draft = path.with_name(f".{path.name}.part")
                draft.write_bytes(data)
                draft.replace(path)
        self._worker.save(worker)
        self._page.save(page)
        for path in (self._root / _FILES).iterdir():
            if f"{_FILES}/{path.name}" not in self._files and _is_ours(path):
                path.unlink()

    def _check(self) -> None:
        taken = [path for path in (self._root, self._root / _FILES) if path.is_file()]
        taken += [Path(each.name) for each in (self._page, self._worker) if not each.own_text()]
        taken += [path for path in map(self._root.joinpath, self._files) if not _is_ours(path)]
        if path := next(filter(Path.exists, taken), None):
            raise UserError(_IN_THE_WAY.format(path=path))


def _named(name: PurePosixPath, data: bytes) -> str:
    return f"{name.stem}-{sha256(data).hexdigest()[:_DIGEST_LENGTH]}{name.suffix}"


def _is_ours(path: Path) -> bool:
    plain = PurePosixPath(path.stem.rpartition("-")[0] + path.suffix)
    return path.is_file() and path.name == _named(plain, path.read_bytes())
