import shutil
from functools import cache

import pytest

from gridwalk.kit.loading.problem_folders import load_built_in, load_folder
from gridwalk.site.building import assemble
from tests.browser import chromium
from tests.site.visitor import served
from tests.support import ROOT

CLASS_FILES = {
    "sandpile/kim.py": "# a student's work\n",
    "두 수의 합/1.in": "1 2\n",
    "두 수의 합/1.out": "3\n",
    "두 수의 합/2.in": "10 -20\n",
    "두 수의 합/2.out": "-10\n",
    "두 수의 합/marks.csv": "kim,100\n",
    "두 수의 합/text.md": "---\nversion: 1\nseconds: 0.1\n---\n",
}


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Writes a site with two problems of a teacher's, and the built-in ones that are named."""
    own = tmp_path_factory.mktemp("class")
    shutil.copytree(ROOT / "examples/sandpile", own / "sandpile")
    for name, text in CLASS_FILES.items():
        (own / name).parent.mkdir(exist_ok=True)
        (own / name).write_text(text, encoding="utf-8")
    folders = [load_folder(own / "sandpile"), load_folder(own / "두 수의 합")]
    once = cache(lambda archives=assemble.archives: archives(folders))

    def build(root, *names):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(assemble, "archives", lambda _: once())
            patch.setattr(assemble, "_COMPRESSION", 0)
            assemble.build_site(root, [*folders, *map(load_built_in, names)])

    return build


@pytest.fixture(scope="session")
def site(build, tmp_path_factory):
    root = tmp_path_factory.mktemp("host") / "any/path"
    build(root, "snake", "dice")
    return root


@pytest.fixture(scope="module")
def address(site):
    with served(site.parents[1]) as host:
        yield f"{host}any/path/"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
