"""Causes of a failure that lie outside the algorithm. Each is given only on evidence."""

from __future__ import annotations

import re
import signal

from gridwalk.judging.program import Program
from gridwalk.judging.sources import without_comments
from gridwalk.judging.suite import Test
from gridwalk.judging.verdicts import Verdict
from gridwalk.judging.workspace import Run
from gridwalk.text import Text

_OPENS = re.compile(
    r"(?:open|stream\s*\w*|File\w*|Path|Paths\.get|Path\.of|PrintWriter|readFileSync|read_to_string)"
    r"""\s*[({]\s*[rR]?["']((?!/dev/)[^"'\n]{1,200})["']"""
)
_CONDITIONAL = re.compile(r"^\s*#\s*if[\s\S]*?^\s*#\s*endif", re.MULTILINE)
_FILE_LIKE = re.compile(r"""["']([^"'\n]{1,200}\.(?:txt|in|inp|out))["']""")
_READS_FILE = Text(
    'The program opens the file "{name}". A judge gives the input on standard input and takes the '
    "answer from standard output: remove the open() or freopen() left over from testing.",
    '프로그램이 파일 "{name}"을(를) 엽니다. 채점기는 표준 입력으로 입력을 주고 표준 출력에서 답을 '
    "읽습니다. 테스트할 때 넣은 open()이나 freopen()을 지우세요.",
)
_IDLE = Text(
    "The program was stopped by the clock, not for its CPU time: it was sleeping or waiting.",
    "CPU 시간이 아니라 경과 시간 때문에 중단했습니다. 프로그램이 잠들었거나 기다리고 있었습니다.",
)
_STATUS = Text("It exited with status {status}.", "종료 코드 {status}(으)로 끝났습니다.")
_SIGNAL = Text("It was ended by {name} ({meaning}).", "{name}({meaning}) 신호로 끝났습니다.")


def hints(program: Program, test: Test, run: Run) -> list[Text]:
    """`run` must be the workspace's latest, since files that it wrote are evidence."""
    found = [_IDLE] if run.idle else []
    if program.verdict(run, test.answer) is Verdict.RE:
        found.append(_ending(run.status))
    if name := _leftover_file(program, test, run):
        found.append(_READS_FILE.format(name=name))
    return found


def _ending(status: int) -> Text:
    if -status in list(signal.Signals):
        return _SIGNAL.format(name=signal.Signals(-status).name, meaning=signal.strsignal(-status))
    return _STATUS.format(status=hex(status) if status > 255 else status)


def _leftover_file(program: Program, test: Test, run: Run) -> str | None:
    code = without_comments(program.source, program.suffix, keep_strings=True)
    names: list[str] = _OPENS.findall(code) + _FILE_LIKE.findall(f"{code}\n{run.stderr}")
    written = [] if run.stdout else [path.name for path in program.space.run_folder.glob("*")]
    for name in list(dict.fromkeys(names))[:3]:
        if name in written or (run.status and _is_reported_missing(name, run.stderr)):
            return name
        if re.fullmatch(r"(\./)?\w[\w. -]*", name):
            # If the file matters, the program behaves differently when it is there.
            again = program.run(test.input, files={name: test.input})
            if (again.stdout, again.status) != (run.stdout, run.status):
                return name
        elif "freopen" in (plain := _CONDITIONAL.sub("", code)) and name in plain:
            return name  # a path that cannot be supplied; a failed freopen closes the stream
    return None


def _is_reported_missing(name: str, errors: str) -> bool:
    lines = [line for line in errors.splitlines() if re.split(r"[\\/]", name)[-1] in line]
    return any(re.search("No such file|FileNotFound|NoSuchFile|ENOENT", line) for line in lines)
