"""One report, as each renderer shows it."""

import os
import subprocess
from io import StringIO

import pytest

from gridwalk.debugging.pipeline import debug_file
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports import blocks as b
from gridwalk.reports.data import report_json
from gridwalk.reports.html import report_html
from gridwalk.reports.layout import shell_words
from gridwalk.reports.replay.markdown import as_html
from gridwalk.reports.report import report
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_report
from gridwalk.text import Text

TITLE = b.Title("/class/1반 kim/my.py", Verdict.WA)
TAG = "<script>"
EVERY_KIND = [
    b.Paragraph([Text(TAG)]),
    b.InputText(Text("heading"), TAG),
    b.Outputs("1\n", TAG, True),
    b.Quote(Text("heading"), TAG),
    b.Errors(f"ValueError: {TAG}", True),
    b.CompilerMessage(TAG, False),
    b.Drawing(Text("heading"), lambda language: TAG),
    b.TrueStep(lambda language: TAG),
    b.Lines(Text("heading"), [b.Line(3, TAG, Text("why"))]),
]


def in_terminal(blocks):
    show_report(Screen(shown := StringIO(), "en"), blocks)
    return shown.getvalue()


@pytest.mark.parametrize("block", EVERY_KIND, ids=lambda block: type(block).__name__)
def test_every_kind_of_block_is_shown_and_escaped(block):
    assert TAG in in_terminal([TITLE, block])
    assert TAG not in in_terminal([TITLE, b.Detail(block)])
    for shown in (block, b.Detail(block)):
        html = report_html([TITLE, shown], "en")
        assert "&lt;script&gt;" in html
        assert not any(each in html for each in (TAG, " id=", "kim"))


def test_a_new_key_follows_the_old_ones():
    found = report_json([b.Data({"rule": 1}), TITLE, b.Data({"verdict": "WA"})])
    assert (next(iter(found.items())), list(found.items())[-1]) == (("verdict", "WA"), ("rule", 1))


def test_html_names_no_folder_and_leaves_division_alone():
    errors = (
        'File "/class/1반 kim/my.py", line 2\n  File "/usr/my lib/json/decoder.py", line 9\n'
        "/class/1반 kim/util.h:3: note\n/usr/include/c++/12/vector:7: a/b/c + (x)/y/z"
    )
    html = report_html([TITLE, b.Errors(errors, True), b.CompilerMessage(errors, False)], "en")
    assert not any(folder in html for folder in ("class/", "kim", "usr", "lib", "include"))
    assert all(each in html for each in ("my.py", "decoder.py", "util.h:3", "a/b/c + (x)/y/z"))


def test_a_crash_on_test_pairs_as_html(write, tmp_path):
    write("pairs/1.in", "1\n")
    problem = registry.load(write("pairs/1.out", "1\n").parent)
    path = write("the student/my.py", "import json\njson.loads('<')\n")
    html = report_html(report(debug_file(problem, path, Options(), seconds=600)), "ko")
    assert all(each in html for each in ("런타임 에러", "my.py:2", "JSONDecodeError"))
    assert not any(each in html for each in (tmp_path.name, "the student", "/lib/", "docs/"))


@pytest.mark.parametrize("name", ["a\u2005b.py", "it's $x", "a\x1b[2J'\\n\n", "\u202e한\udcff"])
def test_a_suggested_command_can_be_pasted(name):
    command = shell_words(["printf", "%s", name])
    assert command.replace("\u2005", "").isprintable()
    assert subprocess.run(["bash", "-c", command], capture_output=True).stdout == os.fsencode(name)


def test_a_statements_marks_stay_as_they_are_written():
    html = as_html("# *a* _b_ <i> `x<y` ![p](http://example.invalid/p)\n\n    1 * 2\n\n- item")
    assert all(
        each in html for each in ("<p># *a* _b_ &lt;i&gt;", "<code>x&lt;y</code>", "<li>item")
    )
    assert "<pre><code>1 * 2" in html
    assert "<img" not in html
