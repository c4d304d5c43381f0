"""Whose each file is and what it is for, in folders and in archives. Nothing is run here."""

import shutil
import zipfile
from unicodedata import normalize

import pytest

from gridwalk.teaching.grading import download
from gridwalk.teaching.grading.assignment import Assignment, Choice
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.submissions import collect
from gridwalk.text import UserError
from tests.support import ROOT
from tests.teaching.downloads import zipped

ROSTER = [
    Person("이서연", "20231002"),
    Person("윤서준", "20231003"),
    Person("김민", "20231004"),
    Person("박지호", "20231005"),
    Person("박지호", "20231006"),
    Person("Minsu Kim", "20231007"),
    Person("José O'Brien", "3190"),
    Person("최유나", "7", "Yuna Choi"),
]


@pytest.fixture
def collected(write, tmp_path):
    def collected(files, *chosen, root="class", roster=None):
        for name, content in (
            files if isinstance(files, dict) else dict.fromkeys(files, "")
        ).items():
            write(name if name == root else f"{root}/{name}", content)
        assignment = Assignment([Choice.parse(str(each)) for each in chosen])
        return collect(tmp_path / root, assignment, roster)

    return collected


def work(hand_in):
    programs = (each for each in hand_in.submissions if each.project)
    return sorted((str(each.owner.person), str(each.placement.problem)) for each in programs)


def reasons(hand_in):
    unread = (each for each in hand_in.submissions if not each.project)
    return [(str(each.owner.person), each.main.reason.en) for each in unread]


PATHS = {
    "kim/dice.py": ("kim", "dice"),
    "kim/BOJ_3190/src/com/me/Main.java": ("kim", "snake"),
    "Kim Main/dice_score.py": ("Kim Main", "dice-score"),
    "dice/lee.cpp": ("lee", "dice"),
    "dice/lee/main.cpp": ("lee", "dice"),
    "hw/dice.py": ("hw", "dice"),
    "bj/dice.py": ("bj", "dice"),
    "a_snake.py": ("a", "snake"),
    "kim_minsu_dice.py": ("kim_minsu", "dice"),
    "dice-score-kim.py": ("kim", "dice-score"),
    "kim_dice_v2.py": ("kim", "dice"),
    "dice-kim (1).py": ("kim", "dice"),
    "student_2_dice.py": ("student_2", "dice"),
    "KimDice.java": ("Kim", "dice"),
    "BOJ_14499_김철수.java": ("김철수", "dice"),
    "[14499번] 김철수.py": ("김철수", "dice"),
    "20251234_김철수_14499.py": ("20251234_김철수", "dice"),
    "3102_dice.py": ("3102", "dice"),
    "3102/dice.py": ("3102", "dice"),
    "kim_20251234_14499_v2.py": ("kim_20251234", "dice"),
    "김철수_주사위 굴리기 2.py": ("김철수", "dice-score"),
    normalize("NFD", "박영희/뱀.py"): ("박영희", "snake"),
    "=1+1_dice.py": ("=1+1", "dice"),
    "kim/dice.py.txt": ("kim", "dice"),
    "이 수진_3190_assignsubmission_file_/dice.py": ("이 수진", "dice"),
    "choijin_LATE_3190_778899_dice-1.py": ("choijin", "dice"),
    "dice.py": ("class", "dice"),
    "백준/Gold/14499.\u2005주사위\u2005굴리기/주사위\u2005굴리기.py": ("class", "dice"),
    "kim/2636. 치즈/치즈.py": ("kim", "None"),
    "kim/연구소 3.py": ("kim", "None"),
    "kim/2636_cheese.py": ("kim", "None"),
    "kim/주사위 굴리기 (2).py": ("kim", "None"),
    "snake/kim/dice.py": ("kim", "None"),
    "kim/1번.py": ("kim", "None"),
}


@pytest.mark.parametrize("path", PATHS, ids=ascii)
def test_a_path_gives_the_person_and_the_problem(collected, path):
    assert work(collected([path])) == [PATHS[path]]


@pytest.mark.parametrize(
    "paths",
    [
        ["1반/kim/dice.py", "1반/lee/dice.py"],
        ["section A/kim/dice.py", "section B/lee/snake.py"],
        ["day1/kim_dice.py", "day1/lee_snake.py", "day2/park_dice.py"],
        ["kim/dice.py", "late/lee/dice.py"],
        ["kim_dice.py", "late/lee_dice.py"],
        ["kim/dice.py", "late/kim_dice.py"],
        ["src/kim/Main.java", "src/kim/lee/Main.java", "src/kim/park/Main.java"],
        ["이서연(20231002)/dice.py", "이서연/dice.py"],
        ["윤서준/dice.py", "윤서준재제출/dice.py", "김철수/dice.py"],
        ["윤서준 최종/dice.py", "윤서준 재제출/dice.py", "김철수/dice.py"],
        ["20231002/dice.py", "20231002 이서연/dice.py"],
        ["Kim/dice.py", "kim/snake.py"],
        ["dice.py", "dice (1).py"],
    ],
    ids=ascii,
)
def test_a_layout_with_two_readings_gets_no_mark(collected, paths):
    with pytest.raises(UserError, match=r"ambiguous.*--roster"):
        collected(paths)


def test_namesakes_with_numbers_and_names_that_share_a_word_are_different_people(collected):
    people = ["Kim Jiho", "Kim Minsu", "student1", "student10", "박지호_1005", "박지호_1006"]
    assert work(collected([f"{each}/dice.py" for each in people])) == [(p, "dice") for p in people]


def test_names_that_only_look_like_canvas_are_not_merged(collected):
    people = ["cs_101_2023_kim", "cs_101_2024_lee"]
    assert work(collected([f"{p}.py" for p in people], "dice")) == [(p, "dice") for p in people]


def test_canvas_gives_a_row_to_each_submitter(collected):
    submitters = ["kim2_7", "team_a_LATE_4821", "anon_Ab3Xz", "LATE_anon_77k0Q", "lee_12", "lee_13"]
    files = [
        f"{submitter}_{900 + 2 * at + again}_{name}"
        for at, submitter in enumerate(submitters)
        for again, name in enumerate(["first.py", "second.py"])
    ]
    people = ["anon_77k0Q", "anon_Ab3Xz", "kim2", "lee (12)", "lee (13)", "team_a"]
    assert [str(person) for person in collected(files, "dice").people] == people


def test_moodles_namesakes_are_kept_apart_and_one_person_is_kept_whole(collected):
    def moodle(problem, *people):
        return zipped({f"{each}_assignsubmission_file/{problem}.py": "" for each in people})

    files = {"a.zip": moodle("dice", "Kim_1", "Kim_2", "Lee_3"), "b.zip": moodle("snake", "Lee_9")}
    people = [("Kim (1)", "dice"), ("Kim (2)", "dice"), ("Lee", "dice"), ("Lee", "snake")]
    assert work(collected(files)) == people


OWNERS = {
    "1반/이서연(20231002)/a.py": 0,
    "late/20231002 이서연.py": 0,
    "day1/20231002.py": 0,
    normalize("NFD", "1반이서연.py"): 0,
    "윤서준 재제출/a.py": 1,
    "윤서준재제출.py": 1,
    "윤서준_20231004_assignsubmission_file/이서연이 도와줌.py": 1,
    "김민_v2.py": 2,
    "박지호/20231006.py": 4,
    "박지호_4821_assignsubmission_file/20231005_dice.py": 3,
    "Kim, Minsu/a.py": 5,
    "MinsuKimDice.java": 5,
    "kimminsu_4821_993311_a.py": 5,
    "jose_obrien/a.py": 6,
    "이서연/3190.py": 0,
    "choi_yuna.py": 7,
    "김민수.py": "no name or number",
    "이서연우.py": "no name or number",
    "7/a.py": "no name or number",
    "3190.py": "could belong to",
    "박지호.py": "could belong to 박지호 (20231005), 박지호 (20231006)",
    "이서연/윤서준.py": "could belong to",
    "이서연_20231003.py": "could belong to",
    "이서연_20239999.py": "but the number 20239999",
}


@pytest.mark.parametrize("path", OWNERS, ids=ascii)
def test_a_roster_gives_each_file_one_owner_or_a_reason(collected, path):
    hand_in = collected([path], "dice", roster=ROSTER)
    (owner,) = (each.owner for each in hand_in.submissions)
    assert hand_in.people == ROSTER
    if isinstance(expected := OWNERS[path], int):
        assert (owner.person, owner.reason) == (ROSTER[expected], None)
    else:
        assert (owner.person, expected in owner.reason.en) == (None, True)


def test_a_namesake_who_is_not_on_the_roster_takes_nobodys_mark(collected):
    files = [f"이서연_{id}_assignsubmission_file/a.py" for id in (1, 2)]
    assert work(collected(files, "dice", roster=ROSTER)) == [("None", "dice")] * 2


def test_one_chosen_problem_takes_every_source(collected):
    flat = collected(["lab3.py", "3101_최민수.py", "lee/Main.java", "park_snake.py"], "dice")
    assert work(flat) == [(name, "dice") for name in ("3101_최민수", "lab3", "lee", "park")]
    files = ["kim/lab3.py", "lee/주사위 굴리기 (2).py", "park/14499.py", "park/3190.py"]
    assert {problem for _, problem in work(collected(files, "dice", root="b"))} == {"dice"}


def test_the_teacher_says_what_a_word_means(collected):
    names = ["1번", "이서연_2번 (1)", "11번", "babyshark", "shark", "lab", "주사위 굴리기 (2)"]
    words = ["1번=dice", "2번=snake", "babyshark=shark"]
    hand_in = collected([f"1반/이서연/{name}.py" for name in names], *words, roster=ROSTER)
    placed = {each.main.names[-1]: each.placement.problem for each in hand_in.submissions}
    assert [placed[n] for n in names] == ["dice", "snake", None, "shark", "shark", None, "dice"]


@pytest.mark.parametrize("root", ["CS101-Lab 3-88123.zip", "Algorithms Lab.zip"])
@pytest.mark.parametrize("chosen", [(), ("lab", "dice")])
def test_a_word_in_the_downloads_name_is_no_problem(collected, root, chosen):
    archive = zipped({"kim/main.py": "", "lee/dice.py": ""})
    assert work(collected({root: archive}, *chosen, root=root)) == [
        ("kim", "None"),
        ("lee", "dice"),
    ]


def test_a_teachers_own_problems_are_known_by_their_folders(collected, write):
    for name in ("sum/1.in", "sum/1.out", "sum2/1.in", "sum2/1.out"):
        root = write(f"class/{name}", "1").parents[1]
    hand_in = collected(["kim_sum.py", "lee/Sum2.java", "sum/park.py"], root / "sum", root / "sum2")
    assert work(hand_in) == [("kim", "sum"), ("lee", "sum2"), ("park", "sum")]
    assert len(hand_in.people) == 3


def test_a_problems_own_code_is_nobodys_work(collected, tmp_path):
    own = shutil.copytree(ROOT / "examples/sandpile", tmp_path / "class/sandpile")
    assert work(collected(["kim.py"], own)) == [("kim", "sandpile")]


def test_every_file_is_listed_and_no_tool_hides_a_student(collected, tmp_path):
    (tmp_path / "class/absent").mkdir(parents=True)
    (tmp_path / "class/lee").mkdir()
    (tmp_path / "class/lee/dice.py").symlink_to("../kim/dice.py")
    names = [
        *("README.md", "kim/dice.py", "kim/snake.kt", "park.7z", "kim/.vscode/x.py"),
        *("han/pyvenv.cfg", "han/lib/site.py", "han/dice.py", "kim/venv/pyvenv.cfg"),
        *("kim/venv/Scripts/activate_this.py", "yoon/essay.hwp"),
    ]
    hand_in = collected({**dict.fromkeys(names, ""), "choi/dice.txt": "print(input())"})
    assert len(hand_in.files) == len(names) + 2
    assert " ".join(map(str, hand_in.people)) == "absent choi han kim lee park yoon"
    assert work(hand_in) == [("han", "dice"), ("kim", "dice")]
    assert [person for person, _ in reasons(hand_in)] == ["choi", "kim", "lee", "park"]


def test_a_program_is_built_from_its_owners_files_only(collected):
    uses = "import util\nprint(util.f())"
    files = {
        "kim_11_901_main.py": uses,
        "kim_11_902_util-1.py": "def f(): return 1",
        "lee_12_903_main.py": uses,
    }
    built = [[str(path) for path, _ in s.project.files] for s in collected(files).submissions]
    assert list(map(sorted, built)) == [["main.py", "util.py"], ["main.py"]]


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
    found = collected({"algorithms.zip": archive}, root=root).submissions
    assert {(s.owner.person.name, s.placement.problem, s.main.content) for s in found} == {
        ("김철수", "dice", b"one"),
        ("똠방각하", "snake", b"two"),
        ("박영희", "snake", b"three"),
        ("이수진", "dice", b"four"),
    }


def test_paths_that_escape_are_refused(collected):
    escapes = ["../../out.py", "a/../../../out.py", "..\\..\\out.py", "/out.py"]
    files = {"kim.zip": zipped(dict.fromkeys([*escapes, "dice.py"], "")), "lee/dice.py": ""}
    hand_in = collected(files, roster=[Person("kim"), Person("lee")])
    assert work(hand_in) == [("kim", "dice"), ("lee", "dice")]
    assert [(who, "leads out" in why) for who, why in reasons(hand_in)] == [("kim", True)] * 4


def test_a_bad_archive_costs_only_its_owner_and_documents_cost_nothing(collected, monkeypatch):
    for limit in ("SOURCE_MEGABYTES", "KEPT_MEGABYTES", "READ_MEGABYTES"):
        monkeypatch.setattr(download, limit, 1)
    nested = zipped({"dice.py": ""})
    for _ in range(download.DEEPEST):
        nested = zipped({"src.zip": nested})
    large = zipped({"dice.py": bytes(2 << 20)})
    files = {
        "a.zip": large,
        "b.zip": large.replace((2 << 20).to_bytes(4, "little"), (9).to_bytes(4, "little")),
        "c.zip": nested,
        "d.zip": b"not an archive",
        "e.zip": zipped({"dice.py": ""}, zipfile.ZIP_BZIP2),
        "f.zip": zipped({"dice.py": "", "report.pdf": bytes(9 << 20)}),
    }
    hand_in = collected({"class.zip": zipped(files)})
    assert work(hand_in) == [("f", "dice")]
    complaints = ["larger than 1 MB", "Bad CRC", "too many others", "damaged", "unusual method"]
    for (who, why), name, complaint in zip(reasons(hand_in), "abcde", complaints, strict=True):
        assert (who, complaint in why) == (name, True), why
