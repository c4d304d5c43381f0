import shutil

import pytest

from tests.support import ROOT


@pytest.fixture
def edited(tmp_path):
    """A copy of the example, with (file, old, new) edits."""

    def edited(*edits, name="pile"):
        folder = shutil.copytree(ROOT / "examples/sandpile", tmp_path / name)
        for file, old, new in edits:
            text = (folder / file).read_text(encoding="utf-8")
            assert old in text
            (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return folder

    return edited
