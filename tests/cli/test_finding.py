"""Finding a problem: `list`, titles and suggestions, and the front matter behind them."""

import json
import shutil
import sys
from unicodedata import east_asian_width, normalize

import pytest

from gridwalk.cli import main
from gridwalk.kit.loading import registry
from gridwalk.kit.reading.front_matter import read_page
from gridwalk.teaching.export import icpc
from gridwalk.text import UserError
from tests.support import PROBLEMS, ROOT, example, gridwalk, judged

SANDPILE = ROOT / "examples/sandpile"


def width(text):
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def row_of(name, lines):
    return next(line for line in lines if line.split()[0] == name)


def sandpile_with(line, folder):
    page = shutil.copytree(SANDPILE, folder) / "text.md"
    page.write_text(page.read_text("utf-8").replace("title:", f"{line}\ntitle:", 1), "utf-8")
    return folder


@pytest.fixture(scope="module")
def listed():
    return [json.loads(line) for line in gridwalk("list", "--json").out.splitlines()]


def test_json_has_every_problem_from_easy_to_hard(listed):
    assert sorted(each["name"] for each in listed) == PROBLEMS
    levels = [each["level"] for each in listed]
    assert levels == sorted(levels)
    assert all(each["topic"] and each["aliases"] and each["number"] for each in listed)
    assert next(each for each in listed if each["name"] == "snake") == {
        "name": "snake",
        "number": 3190,
        "title": "The Growing Snake",
        "title_ko": "자라는 뱀",
        "aliases": ["뱀"],
        "topic": "walking",
        "level": 2,
        "seconds": 1,
        "python_seconds": None,
        "megabytes": 128,
    }


@pytest.mark.parametrize(
    ("language", "last_heading", "snake"),
    [
        ("en", "familiar title", "snake 3190 2 walking 1 s 128 MB The Growing Snake 뱀"),
        ("ko", "익숙한 제목", "snake 3190 2 이동 1초 128 MB 자라는 뱀 뱀"),
    ],
)
def test_the_table_is_aligned_for_wide_characters(language, last_heading, snake, listed):
    header, *rows = gridwalk("list", "--lang", language).out.splitlines()
    assert row_of("snake", rows).split() == snake.split()
    assert [row.split()[0] for row in rows] == [each["name"] for each in listed]
    starts = {
        width(row) - width(each["aliases"][0]) for row, each in zip(rows, listed, strict=True)
    }
    assert starts == {width(header[: header.index(last_heading)])}


@pytest.mark.parametrize(("language", "kept"), [("en", "The Growing Shark"), ("ko", "아기 상어")])
def test_the_table_fits_a_narrow_terminal(language, kept, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["list", "--lang", language]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert max(map(width, lines)) <= 80
    assert kept in row_of("shark", lines)


def test_no_two_problems_share_a_title_or_a_number(listed):
    for each in listed:
        words = [each["number"], each["title"], each["title_ko"], *each["aliases"]]
        assert {registry.resolve(word) for word in words} == {each["name"]}


def test_the_top_of_a_page_says_what_the_whole_page_does():
    for name in PROBLEMS:
        path = ROOT / "src/gridwalk/problems" / name.replace("-", "_") / "text.md"
        assert repr(vars(registry.front_matter(name))) == repr(vars(read_page(str(path))[0]))


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("아기상어", "shark"),
        (normalize("NFD", " 아기  상어"), "shark"),
        ("미세먼지\u3000안녕", "dust"),
        ("주사위 굴리기", "dice"),
        ("주사위굴리기2", "dice-score"),
        ("PUYOpuyo", "chain-pop"),
        ("2048(easy)", "merge"),
        (2048, "merge"),
        ("Dice Score", "dice-score"),
    ],
)
def test_a_title_may_be_typed_loosely(word, name):
    assert registry.resolve(word) == name


def test_a_title_works_on_the_command_line():
    assert gridwalk("solve", "토끼의 이동", example("zigzag")).out == "25\n"


def test_only_a_problems_folder_hides_a_title(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "뱀").mkdir()
    shutil.copytree(SANDPILE, tmp_path / "치즈")
    assert registry.resolve("뱀") == "snake"
    assert registry.resolve("./뱀") == str(tmp_path / "뱀")
    assert registry.resolve("치즈") == str(tmp_path / "치즈")


@pytest.mark.parametrize(
    ("word", "advice"),
    [
        ("snkae", "did you mean snake?"),
        ("fireball", "did you mean fireballs?"),
        ("낚시앙", "did you mean fishing (낚시왕)?"),
        ("비바라기", "did you mean clouds (마법사 상어와 비바라기)?"),
        ("sudoku", "choose from archers, "),
        ("14500", "choose from archers, "),
        ("absent/snake", "choose from archers, "),
        ("!", "choose from archers, "),
    ],
)
def test_a_mistyped_name_gets_a_suggestion(word, advice):
    with pytest.raises(UserError) as raised:
        registry.resolve(word)
    assert str(raised.value).startswith(f"unknown problem '{word}'; {advice}")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("topic: sand", "line 3: topic must be one of walking, "),
        ("level: 6", "line 3: level must be one of 1, 2, 3, 4, 5"),
        ("python-seconds: 0", "line 3: python-seconds must be a number above 0"),
    ],
)
def test_a_bad_value_in_the_front_matter_is_refused(line, message, tmp_path):
    with pytest.raises(UserError, match=message):
        registry.load(sandpile_with(line, tmp_path / "pile"))


def test_python_seconds_raises_the_limit_of_cpython_and_of_an_export(tmp_path):
    folder = sandpile_with("python-seconds: 12.5", tmp_path / "pile")

    def allowed(**options):
        return judged(folder, folder / "solution.py", tests=1, **options).limits.seconds

    assert [allowed(), allowed(python="pypy3"), allowed(seconds=2)] == [12.5, 5, 2]
    assert "CPython's limit is raised to 12.5 s" in gridwalk("show", folder).out
    assert "CPython" not in gridwalk("show", SANDPILE).out
    assert icpc.contents(registry.load(folder), "en")["domjudge-problem.ini"] == "timelimit=12.5\n"
