"""gridwalk's own Korean is in one catalogue, which is whole and up to date."""

import ast
import gettext
import pickle
import re
import runpy

from babel.messages.pofile import read_po

from gridwalk.text import tr
from tests.support import ROOT

SCRIPT = runpy.run_path(str(ROOT / "scripts/catalogue.py"))
STALE = "run scripts/catalogue.py"


def korean(catalog):
    return {(each.context, each.id): each.string for each in catalog if each.id}


def test_every_message_has_its_korean_and_none_is_left_over():
    wanted = korean(SCRIPT["updated"]())
    assert [message for message, words in wanted.items() if not words] == [], STALE
    with SCRIPT["PO"].open("rb") as file:
        assert korean(read_po(file)) == wanted, STALE
    with SCRIPT["PO"].with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for (context, message), words in wanted.items():
        said = compiled.pgettext(context, message) if context else compiled.gettext(message)
        assert said == words, STALE
        gaps = [set(re.findall(r"\{\w+", each)) for each in (message, words)]
        assert gaps[1] <= gaps[0], message


def test_only_a_problem_keeps_its_korean_in_its_code():
    paths = [path for path in ROOT.glob("src/gridwalk/**/*.py") if "problems" not in path.parts]
    calls = [
        ast.unparse(node)
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Text"
    ]
    assert calls
    assert [call for call in calls if re.search("[가-힣]", call)] == []


def test_a_message_speaks_korean_in_another_process_too():
    assert pickle.loads(pickle.dumps(tr("wrong answer"))).say("ko") == "오답"
    assert (tr("number").ko, tr("number", "a student's").ko) == ("번호", "학번")
