"""The worker's two calls: answering a request, and reading a file that the learner has opened."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable
from contextlib import chdir
from pathlib import PurePath
from tempfile import TemporaryDirectory

from gridwalk.kit.loading.blame import blame
from gridwalk.programs.file_kinds import OTHER_LANGUAGES
from gridwalk.programs.languages import LANGUAGES
from gridwalk.programs.source import decoded
from gridwalk.site.engine.cards import command_for
from gridwalk.site.engine.explaining import explain
from gridwalk.site.engine.inspecting import inspect_run
from gridwalk.site.engine.judging import judge
from gridwalk.site.engine.messages import RIGHT, SOLUTION, Reply, Request, Tell
from gridwalk.site.engine.other_languages import foreign_suffix
from gridwalk.site.engine.running import run_examples, run_input
from gridwalk.text import Text, UserError, printable, tr

_ACTIONS: dict[str, Callable[[Request, Tell], Reply]] = {
    "examples": run_examples,
    "input": run_input,
    "judge": judge,
    "explain": explain,
    "inspect": inspect_run,
}
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_LARGEST_SOURCE = 1 << 20
_ONLY_PYTHON = tr(
    "This looks like {language}, and only Python runs in a browser. The command takes {language} "
    "too: {command}"
)
_RIGHT_ONLY_PYTHON = tr("The right program: {name}")
_NOT_A_SOURCE = tr("{name} is not a Python source file, so it was not opened.")


def prepare() -> None:
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def answer(asked: str, tell: Callable[[str], None]) -> str:
    request = Request(**json.loads(asked))

    def dumped(reply: Reply) -> str:
        return json.dumps(reply.to_json(request.language))

    with TemporaryDirectory() as folder, chdir(folder):
        SOLUTION.write_bytes(request.source.encode(errors="replace"))
        RIGHT.write_bytes(request.right.encode(errors="replace"))
        try:
            _refuse_other_languages(request)
            return dumped(_ACTIONS[request.action](request, lambda news: tell(dumped(news))))
        except Exception as error:
            if not (known := error if isinstance(error, UserError) else blame(error)):
                raise
            return dumped(Reply(known.text))


def read(asked: str, name: str, data: bytes) -> str:
    """The file's `text`, or a `summary` of why it has none."""
    request, suffix = Request(**json.loads(asked)), PurePath(name).suffix.lower()
    text = decoded(bytes(data)).replace("\r\n", "\n").replace("\r", "\n")
    if suffix in LANGUAGES and suffix != SOLUTION.suffix:
        why = _only_python(request, suffix, name)
    elif "\0" in text or len(text) > _LARGEST_SOURCE or suffix in set(OTHER_LANGUAGES) - {".pyw"}:
        why = _NOT_A_SOURCE.format(name=name)
    else:
        return json.dumps({"text": text})
    return json.dumps({"summary": printable(why.say(request.language))})


def _refuse_other_languages(request: Request) -> None:
    if suffix := foreign_suffix(request.source):
        raise UserError(_only_python(request, suffix, f"Main{suffix}"))
    if request.action == "explain" and (suffix := foreign_suffix(request.right)):
        why = _only_python(request, suffix, str(SOLUTION))
        raise UserError(_RIGHT_ONLY_PYTHON.format(name=why))


def _only_python(request: Request, suffix: str, name: str) -> Text:
    return _ONLY_PYTHON.format(language=LANGUAGES[suffix].name, command=command_for(request, name))
