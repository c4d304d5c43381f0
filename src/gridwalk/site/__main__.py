"""`scripts/site DIR [PROBLEM_FOLDER...]`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser
from pathlib import Path

from gridwalk.cli import explain_error, streams
from gridwalk.cli.argparse_words import speaking
from gridwalk.kit.loading.built_ins import in_practice_order
from gridwalk.kit.loading.problem_folders import load_built_in, load_folder
from gridwalk.reports.layout import shell_words
from gridwalk.site.building.assemble import build_site
from gridwalk.text import UserError, tr

_ABOUT = tr("Write a static site on which learners solve, judge and debug in a browser.")
_DIR = tr("the folder to write it in")
_FOLDERS = tr("problems of your own, which are listed before the built-in ones")
_NO_FOLDER = tr("{path} is not a folder")
_WROTE = tr("wrote a site with {count} problems. To see it at http://localhost:8000: {command}")


def main() -> int:
    streams.prepare()
    language = streams.default_language()
    with speaking(language):
        parser = ArgumentParser("scripts/site", description=_ABOUT.say(language))
        parser.add_argument("root", metavar="DIR", type=Path, help=_DIR.say(language))
        folders = _FOLDERS.say(language)
        parser.add_argument(
            "folders", metavar="PROBLEM_FOLDER", type=Path, nargs="*", default=[], help=folders
        )
        arguments = parser.parse_args()
    try:
        if missing := next((path for path in arguments.folders if not path.is_dir()), None):
            raise UserError(_NO_FOLDER.format(path=missing))
        problems = [load_folder(path.resolve()) for path in arguments.folders]
        problems += map(load_built_in, in_practice_order())
        build_site(arguments.root, problems)
    except Exception as error:
        streams.tell(error.text if isinstance(error, UserError) else explain_error(error), language)
        return 2
    serve = ["python3", "-m", "http.server", "--bind", "127.0.0.1", "-d", str(arguments.root)]
    streams.tell(_WROTE.format(count=len(problems), command=shell_words(serve)), language)
    return 0


if __name__ == "__main__":
    sys.exit(main())
