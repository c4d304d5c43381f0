import hashlib
import subprocess
import sys

import pytest

from tests.support import example, gridwalk, started


def test_solve_reads_a_file_or_standard_input():
    text = example("zigzag").read_text()
    for words in [[example("zigzag")], [], ["-"], ["--lang", "ko", example("zigzag")]]:
        done = gridwalk("solve", "3101", *words, stdin=text)
        assert (done.returncode, done.stdout, done.err) == (0, b"25\n", "")


def test_a_caption_is_skipped_with_a_note():
    done = gridwalk("solve", "turns", stdin="예제 입력 1\n0 9".encode("cp949"))
    assert (done.out, done.err) == ("9 0\n", "gridwalk: note: skipped the caption '예제 입력 1'\n")


def test_bad_input_under_a_megabyte_prints_no_partial_answer():
    done = gridwalk("solve", "dice", stdin="1 2 0 0 480001\n0 1\n" + "1 2 " * 240_000 + "7")
    assert (done.returncode, done.out) == (2, "")
    assert done.err.startswith("gridwalk: line 3, column 960001: found '7'; expected a command")
    assert done.err.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["solve", "sudoku"], "unknown problem 'sudoku'; choose from"),
        (["solve", "dice", "absent.txt"], "cannot read absent.txt"),
        (["validate", "dice", "."], "cannot read ."),
        (["gen", "dice", "--size", "huge"], "invalid choice"),
        (["validate", "turns", "--lang", "ko"], "1행 1열"),
        (["--lang", "ko", "validate", "turns"], "1행 1열"),
        ([], "usage"),
    ],
)
def test_bad_usage_exits_2(words, message):
    done = gridwalk(*words)
    assert (done.returncode, done.out) == (2, "")
    assert message in done.err
    assert "Traceback" not in done.err


def test_the_locale_chooses_the_language():
    assert "제한" in gridwalk("show", "dice", LC_ALL="ko_KR.UTF-8").out
    assert "Limits" in gridwalk("show", "dice", "--lang", "en", LC_ALL="ko_KR.UTF-8").out


@pytest.mark.parametrize(("encoding", "expected"), [("cp949", "주사위"), ("ascii", "1 <= N <= 20")])
def test_narrow_encodings_do_not_crash(encoding, expected):
    done = gridwalk("show", "dice", "--lang", "ko", PYTHONIOENCODING=encoding)
    assert done.returncode == 0
    assert expected in done.stdout.decode(encoding)


def test_version():
    assert gridwalk("--version").out.endswith("(compiled)\n")


def test_gen_feeds_validate():
    text = gridwalk("gen", "dice", "--size", "max", "--seed", 7).out
    assert text.startswith("20 20 ")
    assert gridwalk("validate", "dice", stdin=text).returncode == 0


def test_a_seed_gives_the_same_input_everywhere():
    """The digest is a record of released behaviour: a change here changes users' inputs."""
    names = ["snake", "turns", "zigzag"]
    texts = [gridwalk("gen", name, "--size", "medium", "--seed", 1).stdout for name in names]
    assert hashlib.sha256(b"".join(texts)).hexdigest()[:16] == "da31e4df5ecc8cfb"


def test_a_closed_pipe_ends_quietly():
    with started("gen", "turns", "--size", "max") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def imported_by(*words):
    script = (
        "import sys; before = set(sys.modules); from gridwalk.cli import main;"
        "main(sys.argv[1:]); print(*set(sys.modules) - before, file=sys.stderr)"
    )
    command = [sys.executable, "-c", script, *words]
    return set(subprocess.run(command, capture_output=True).stderr.decode().split())


def test_list_imports_no_problem_and_no_rules():
    loaded = imported_by("list")
    assert "gridwalk.cli.list" in loaded
    assert not loaded & {"gridwalk.problems", "gridwalk.kit.rules.simulation"}


@pytest.mark.parametrize(
    ("word", "problem"), [("turns", "turns"), ("dice", "dice"), ("3101", "zigzag")]
)
def test_solve_imports_nothing_heavy(word, problem):
    loaded = imported_by("solve", word, example(problem))
    assert f"gridwalk.problems.{problem}._kernel" in loaded
    assert not loaded & {"argparse", "dataclasses", "enum", "pathlib", "re", "rich", "typing"}


def test_a_korean_usage_line_names_the_command_whole():
    assert gridwalk("export", "dice", "--lang", "ko").err.startswith("사용법: gridwalk export ")
