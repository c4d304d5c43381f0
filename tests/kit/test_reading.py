"""Input as people bring it, and input that must be refused."""

import re
import subprocess
import sys
from itertools import islice, repeat

import pytest

import gridwalk
from gridwalk import IllegalInputError, InputError, MalformedInputError
from gridwalk.kit.loading import registry
from gridwalk.kit.reading.decoding import clean, decode
from gridwalk.kit.reading.exact import ExactReader
from tests.corpus import plain
from tests.support import PROBLEMS, example_text

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "tabs": lambda text: text.replace(" ", "\t").replace("\n", "\t\n").encode(),
    "non-breaking": lambda text: text.replace(" ", "\xa0").encode(),
    "non-breaking-cp1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "ideographic": lambda text: text.replace(" ", "\u3000").encode(),
    "ideographic-cp949": lambda text: text.replace(" ", "\u3000").encode("cp949"),
    "zero-width": lambda text: text.replace("\n", "\u200b\n\u200b").encode(),
    "blank-lines": lambda text: ("\n\n" + text.replace("\n", "\n \n")).encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "other-case": lambda text: text.swapcase().encode(),
    "wrapped": lambda text: re.sub("([UDLR]| )", "\\1\n", text).encode(),
    "caption": lambda text: f"예제 입력 1\n{text}".encode(),
    "caption-cp949": lambda text: f"예제 입력 1 복사\r\n\r\n{text}".encode("cp949"),
    "caption-english": lambda text: f"Sample Input 2:\n{text}".encode(),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("problem", PROBLEMS)
def test_saved_and_pasted_forms_give_the_clean_answer(problem, form):
    text = example_text(problem)
    data = FORMS[form](text)
    assert gridwalk.solve(problem, data) == plain(problem)(text)
    if data != text.encode():
        with pytest.raises(InputError):
            registry.load(problem).load(ExactReader([data]))


@pytest.mark.parametrize(
    ("problem", "data", "kind", "message"),
    [
        ("turns", "", MalformedInputError, "line 1, column 1: found the end of the input"),
        ("turns", "x 9\n4 left", MalformedInputError, "line 1, column 1: found 'x'; expected N"),
        ("turns", "2 9\n4 left\n", MalformedInputError, r"line 2, column 7: .*\(turn 2 of 2\)"),
        ("turns", "0 9\n4 left", MalformedInputError, "line 2, column 1: .*expected the end"),
        ("turns", "1 9\r\n4\u3000up", MalformedInputError, "line 2, column 3: .*left, right"),
        ("turns", "2 9\n4 left\n4 left", IllegalInputError, "line 3, column 1: .*from 5 to 9"),
        ("turns", "1 9\n10 left", IllegalInputError, "found '10'.*t ≤ T"),
        ("turns", "1 9\n-1 left", IllegalInputError, "found '-1'"),
        ("turns", f"0 {10**18 + 1}", IllegalInputError, r"column 3: .*T from 1 to 10\^18"),
        ("turns", "0 " + "9" * 10**5, MalformedInputError, r"found '9{24}\.\.\.'"),
        ("turns", f"{10**18} 9\n", MalformedInputError, f"turn 1 of {10**18}"),
        ("turns", "0 \x1b[2J", MalformedInputError, r"found '\\x1b\[2J'"),
        ("turns", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", MalformedInputError, "found binary data"),
        ("turns", "예제 입력 1\n1 9\n4 up", MalformedInputError, "line 3, column 3"),
        ("dice", "2 2 2 0 1", IllegalInputError, "column 5: .*on the board"),
        ("dice", "1 2 0 0 2\n0 1\n1 5", IllegalInputError, r"line 3, column 3: .*command 2 of 2"),
        ("dice", "2 2 0 0 1\n0 1\n1 1.5\n1", MalformedInputError, "line 3, column 3: .*cell 4"),
        ("dice", "3000 3000 0 0 1\n0", MalformedInputError, "cell 2 of 9000000"),
        ("dice", "4000 4000 0 0 1\n0", IllegalInputError, r"at most 10\^7 cells"),
        ("zigzag", "2 3\nRDD", IllegalInputError, r"column 3: .*from \(1, 1\).*move 3 of 3"),
        ("zigzag", "3 2\nR왼", MalformedInputError, "line 2, column 2: found '왼'"),
        ("zigzag", "3 2\nRRD", MalformedInputError, "line 2, column 3: found 'D'"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_input_names_the_cause_and_the_place(problem, data, kind, message):
    with pytest.raises(kind, match=message):
        gridwalk.solve(problem, data)


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        ("turns", "0 9", "column 4: found the end of the input; expected a line feed"),
        ("turns", "0 9 \n", "column 4: found a space"),
        ("turns", "0  9\n", "column 3: found a space"),
        ("turns", "0 09\n", "leading zero"),
        ("turns", "-0 9\n", "found '-0'"),
        ("turns", "0 9\r\n", "Windows line ending"),
        ("turns", "\ufeff0 9\n", "byte-order mark"),
        ("turns", "0\n9\n", "found the end of the line; expected T"),
        ("turns", "0 9\n\n", "line 2, column 1"),
        ("turns", "0 1000000001\n", "T from 1 to 1000000000"),
        ("dice", "1 2 0 1 1\n0 4\n1\n", "line 2, column 3: .*start cell's value to be 0"),
        ("dice", "1 2 0 0 1\n0 10\n1\n", "from 0 to 9"),
        ("dice", "21 1 0 0 1\n", "N from 1 to 20"),
        ("zigzag", "3 2\nR R\n", "column 2: found a space"),
        ("zigzag", "3 0\n\n", "K from 1 to 300000"),
    ],
)
def test_validation_is_exact(problem, text, message):
    with pytest.raises(InputError, match=message):
        registry.load(problem).parse(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text",
    ["", "가 나\n", "예제 똠\n", "0" * 70_000 + "한글\n", "가나 " * 30_000],
    ids=lambda text: str(len(text)),
)
def test_text_is_the_same_in_any_encoding_and_any_chunks(text, encoding, caplog):
    data = text.encode(encoding)
    assert decode(data) == text
    for size in (1, 7, 1 << 16, 1 << 20):
        chunks = (data[at : at + size] for at in range(0, len(data), size))
        assert b"".join(clean(chunks)).decode() == text
    assert not caplog.records


def test_no_guesser_is_asked(monkeypatch):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", pytest.fail)
    assert decode(b"caf\xe9 \xff") == "caf\xe9 \xff"


@pytest.mark.parametrize("chunk", [b"1 2\n", "가\n".encode("cp949")])
def test_an_endless_input_streams(chunk):
    assert len(list(islice(clean(repeat(chunk * 1000)), 100))) == 100


@pytest.mark.parametrize("problem", ["dice", "cleaner", "14503"])
def test_solving_imports_no_library_for_text(problem):
    name = registry.resolve(problem)
    command = [sys.executable, "-X", "importtime", "-m", "gridwalk", "solve", problem]
    done = subprocess.run(command, input=example_text(name), capture_output=True, text=True)
    assert (done.returncode, re.findall("bs4|markdown_it", done.stderr)) == (0, [])
