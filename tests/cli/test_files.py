"""No command replaces a person's file, or takes their folder for something else."""

import pytest

from tests.support import ROOT, example, gridwalk

WRONG_DICE = ROOT / "examples/my_dice.py"


@pytest.mark.parametrize(
    "words",
    [
        ["show", "dice", "--html"],
        ["replay", "dice", example("dice"), "--html"],
        ["replay", "dice", example("dice"), "--svg"],
    ],
)
def test_a_page_is_replaced_only_while_nobody_has_changed_it(words, tmp_path):
    path = tmp_path / "out"
    assert [gridwalk(*words, path, "--lang", each).returncode for each in ("ko", "en")] == [0, 0]
    ours = path.read_bytes()
    path.write_bytes(edited := ours.replace(b"</style>", b"/* mine */</style>", 1))
    assert (gridwalk(*words, path).returncode, path.read_bytes()) == (2, edited)
    assert (gridwalk(*words, path, "--force").returncode, path.read_bytes()) == (0, ours)


def test_a_saved_input_never_replaces_an_example(tmp_path):
    assert gridwalk("new", "dice", tmp_path / "a.py").returncode == 0
    before = (path := tmp_path / "dice-1.in").read_bytes()
    done = gridwalk("debug", "dice", WRONG_DICE, "--save", path)
    assert (done.returncode, "--force" in done.err, path.read_bytes()) == (2, True, before)


def test_a_name_that_is_also_a_problems_folder_is_ambiguous(write, tmp_path):
    program = write("class/kim.py", "print(1)")
    assert gridwalk("new", "lab", "lab/a.py", cwd=tmp_path).returncode == 0
    assert gridwalk("run", "lab", program, cwd=tmp_path).returncode == 1
    write("lab/1.in", "")
    write("lab/1.out", "1")
    for words in (["judge", "lab", program], ["grade", "class", "--problem", "lab"]):
        done = gridwalk(*words, cwd=tmp_path)
        assert (done.returncode, "ambiguous" in done.err, "14502" in done.err) == (2, True, True)
    assert gridwalk("run", "14502", program, cwd=tmp_path).returncode == 1
    assert "of 3" in gridwalk("judge", "./lab", program, cwd=tmp_path).out
