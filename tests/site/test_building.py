"""What a site holds, and what writing one leaves alone."""

import gzip
import io
import zipfile

import pytest

from gridwalk.kit.loading.problem_folders import load_built_in, load_folder
from gridwalk.site.__main__ import main
from gridwalk.site.building.assemble import build_site
from gridwalk.site.building.folder import SiteFolder
from gridwalk.text import UserError


def written(root, **files):
    folder = SiteFolder(root)
    addresses = [folder.add(f"{name}.txt", text) for name, text in files.items()]
    folder.write("<p>page</p>\n", "// worker\n")
    return [root / address for address in addresses]


def test_nothing_of_a_teachers_folder_is_published_but_the_problem(site):
    (packed,) = site.glob("files/packages-*")
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(packed.read_bytes()))).namelist()
    own = {name for name in names if name.startswith("folders/") and not name.endswith(".pyc")}
    assert own == {
        *(f"folders/sandpile/{name}" for name in ("problem.py", "suite.json", "text.md")),
        *(f"folders/두 수의 합/{name}" for name in ("1.in", "1.out", "2.in", "2.out", "text.md")),
    }
    assert not [name for name in names if "problems/" in name and name.endswith("solution.py")]


def test_it_carries_the_licences_of_what_it_ships(site):
    (notices,) = site.glob("files/licences-*")
    text = notices.read_text(encoding="utf-8")
    assert all(name in text for name in ("pyodide ", "@codemirror/view ", "Jinja2 ", "Marijn"))
    assert "eslint" not in text


def test_writing_again_removes_only_its_own_stale_files(tmp_path, write):
    stale, edited, same = written(tmp_path, a="1", b="2", c="3")
    edited.write_text("mine now")
    others = [write("CNAME", "school.example"), write("files/notes.txt", "mine")]
    assert written(tmp_path, a="new", c="3")[1] == same
    assert not stale.exists()
    assert all(path.exists() for path in (edited, same, *others))


@pytest.mark.parametrize("name", ["index.html", "offline.js", "files"])
def test_a_file_of_the_users_is_not_replaced(name, tmp_path, write, monkeypatch, capsys):
    path = write(name, "mine")
    monkeypatch.setattr("sys.argv", ["site", str(tmp_path)])
    monkeypatch.setenv("LC_ALL", "C")
    assert main() == 2
    assert f"{path} exists" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "mine")


def test_nor_is_one_of_its_own_that_has_been_edited(tmp_path):
    (file,) = written(tmp_path, a="1")
    for path in (file, tmp_path / "index.html"):
        before = path.read_text()
        path.write_text(f"edited {before}")
        with pytest.raises(UserError, match=path.name):
            written(tmp_path, a="1")
        assert path.read_text() == f"edited {before}"
        path.write_text(before)


def test_two_problems_cannot_share_a_name_and_so_their_drafts(tmp_path, write):
    write("snake/1.in", "1\n")
    own = load_folder(write("snake/1.out", "1\n").parent)
    with pytest.raises(UserError, match="two problems are named 'snake'"):
        build_site(tmp_path / "site", [own, load_built_in("snake")])
    assert not (tmp_path / "site").exists()
