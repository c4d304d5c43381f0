"""Whose each file is and what it is for, in folders and in archives. Nothing is run here."""

import io
import zipfile
from unicodedata import normalize

import pytest

from gridwalk.kit.loading import registry
from gridwalk.teaching.grading import archives
from gridwalk.teaching.grading.submissions import collect


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A name that is bytes is stored as it is, without the flag that says UTF-8."""
    raw = {
        name: chr(ord("Q") + at) * len(name)
        for at, name in enumerate(n for n in files if isinstance(n, bytes))
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(raw.get(name, name), content)
    data = buffer.getvalue()
    for name, stand_in in raw.items():
        data = data.replace(stand_in.encode(), name)
    return data


@pytest.fixture
def collected(write, tmp_path):
    def collected(files, *chosen, root="class"):
        for name, content in files.items():
            write(name if name == root else f"{root}/{name}", content)
        (tmp_path / "scratch").mkdir()
        return collect(tmp_path / root, tmp_path / "scratch", list(map(registry.load, chosen)))

    return collected


def work(submissions):
    return sorted((each.person, each.problem) for each in submissions if each.path)


def reasons(submissions):
    return [(each.person, each.reason.en) for each in submissions if each.is_work and not each.path]


PATHS = {
    "kim/dice.py": ("kim", "dice"),
    "kim/week 3/BOJ_3190/src/Main.java": ("kim", "snake"),
    "Kim Main/dice_score.py": ("Kim Main", "dice-score"),
    "dice/lee.cpp": ("lee", "dice"),
    "dice/lee/main.cpp": ("lee", "dice"),
    "week1/park/snake.py": ("park", "snake"),
    "python/kim/dice.py": ("kim", "dice"),
    "JS/dice.py": ("JS", "dice"),
    "kim_minsu_dice.py": ("kim_minsu", "dice"),
    "dice-score-kim.py": ("kim", "dice-score"),
    "kim_dice_v2.py": ("kim", "dice"),
    "kim_dice (1).py": ("kim", "dice"),
    "kim_dice_2.py": ("kim", "dice"),
    "student_2_dice.py": ("student_2", "dice"),
    "KimDice.java": ("Kim", "dice"),
    "BOJ_14499_김철수.java": ("김철수", "dice"),
    "[14499번] 김철수.py": ("김철수", "dice"),
    "20251234_김철수_14499.py": ("20251234_김철수", "dice"),
    "kim_20251234_14499_v2.py": ("kim_20251234", "dice"),
    "김철수_주사위 굴리기 2.py": ("김철수", "dice-score"),
    normalize("NFD", "박영희/뱀.py"): ("박영희", "snake"),
    "=1+1_dice.py": ("=1+1", "dice"),
    "이 수진_3190_assignsubmission_file_/dice.py": ("이 수진", "dice"),
    "choijin_LATE_3190_778899_dice-1.py": ("choijin", "dice"),
    "dice.py": ("class", "dice"),
    "백준/Gold/14499.\u2005주사위\u2005굴리기/주사위\u2005굴리기.py": ("class", "dice"),
}


@pytest.mark.parametrize("path", PATHS, ids=ascii)
def test_a_path_gives_the_person_and_the_problem(collected, path):
    assert work(collected({path: ""})) == [PATHS[path]]


def test_everyone_and_every_file_is_accounted_for(collected, tmp_path):
    (tmp_path / "class/absent").mkdir(parents=True)
    (tmp_path / "class/lee").mkdir()
    (tmp_path / "class/lee/dice.py").symlink_to("../kim/dice.py")
    names = ["README.md", "kim/dice.py", "kim/a.py", "kim/snake.kt", "kim/dice_snake.py", "park.7z"]
    found = collected(dict.fromkeys(names, ""))
    assert [(each.person, each.problem, bool(each.path), each.is_work) for each in found] == [
        (None, None, False, False),
        ("absent", None, False, False),
        ("kim", None, False, True),
        ("kim", "dice", True, True),
        ("kim", None, False, True),
        ("kim", "snake", False, True),
        ("lee", "dice", False, True),
        ("park", None, False, True),
    ]


def test_one_chosen_problem_takes_the_files_that_name_none(collected):
    found = collected({"kim.py": "", "lee/Main.java": "", "lee/snake.py": ""}, "dice")
    assert work(found) == [("kim", "dice"), ("lee", "dice")]
    assert reasons(found) == []


def test_a_teachers_own_problems_are_known_by_their_folders(collected, write):
    for name in ("sum/1.in", "sum/1.out", "sum2/1.in", "sum2/1.out"):
        root = write(f"class/{name}", "1").parents[1]
    found = collected(
        {"kim_sum.py": "", "lee/Sum2.java": "", "sum/park.py": ""}, root / "sum", root / "sum2"
    )
    assert work(found) == [("kim", "sum"), ("lee", "sum2"), ("park", "sum")]
    assert len(found) == 3


@pytest.mark.parametrize("root", ["class", "algorithms.zip"])
def test_a_classes_archive_with_korean_names(collected, root):
    archive = zipped(
        {
            "3반/김철수/주사위 굴리기.py".encode("cp949"): "one",
            "3반\\똠방각하\\뱀.py".encode("cp949"): "two",
            normalize("NFD", "3반/박영희_뱀.py").encode(): "three",
            "3반/이수진.zip": zipped({"project/src/dice.py": "four"}),
            "__MACOSX/._x.py": "",
        }
    )
    found = collected({"algorithms.zip": archive}, root=root)
    assert {(each.person, each.problem, each.path.read_text()) for each in found} == {
        ("김철수", "dice", "one"),
        ("똠방각하", "snake", "two"),
        ("박영희", "snake", "three"),
        ("이수진", "dice", "four"),
    }


def test_namesakes_are_kept_apart_and_one_person_is_kept_whole(collected):
    def download(problem, *people):
        return zipped({f"{each}_assignsubmission_file/{problem}.py": "" for each in people})

    files = {
        "a.zip": download("dice", "Kim_1", "Kim_2", "Lee_3"),
        "b.zip": download("snake", "Lee_9"),
    }
    people = [("Kim (1)", "dice"), ("Kim (2)", "dice"), ("Lee", "dice"), ("Lee", "snake")]
    assert work(collected(files)) == people


def test_paths_that_escape_are_refused(collected, tmp_path):
    escapes = [
        "../../out.py",
        "a/../../../out.py",
        "..\\..\\out.py",
        f"{tmp_path}/out.py",
        "C:/out.py",
    ]
    files = {"kim.zip": zipped(dict.fromkeys([*escapes, "dice.py"], "")), "lee/dice.py": ""}
    found = collected(files)
    assert work(found) == [("kim", "dice"), ("lee", "dice")]
    assert [(who, "leads out" in why) for who, why in reasons(found)] == [("kim", True)] * 5
    assert not list(tmp_path.rglob("out.py"))


def test_a_bad_archive_costs_only_its_owner(collected, monkeypatch, tmp_path):
    monkeypatch.setattr(archives, "MOST_MEGABYTES", 1)
    nested = zipped({"dice.py": ""})
    for _ in range(archives.DEEPEST):
        nested = zipped({"src.zip": nested})
    large = zipped({"dice.py": bytes(2 << 20)})
    understated = large.replace((2 << 20).to_bytes(4, "little"), (9).to_bytes(4, "little"))
    files = {
        "a.zip": large,
        "b.zip": understated,
        "c.zip": nested,
        "d.zip": b"not an archive",
        "e.zip": zipped({"dice.py": ""}, zipfile.ZIP_BZIP2),
        "f.zip": zipped({"dice.py": ""}),
    }
    found = collected({"class.zip": zipped(files)})
    assert work(found) == [("f", "dice")]
    complaints = ["unpacks past 1 MB", "Bad CRC", "too many others", "damaged", "unusual method"]
    for (who, why), name, complaint in zip(reasons(found), "abcde", complaints, strict=True):
        assert (who, complaint in why) == (name, True), why
    assert max(path.stat().st_size for path in (tmp_path / "scratch").rglob("*")) < 1 << 20
