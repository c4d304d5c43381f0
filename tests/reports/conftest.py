from itertools import count

import pytest

from tests.browser import PROJECTOR, chromium, visiting
from tests.support import gridwalk


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Run a command with --html and open the page, which keeps what the command did as `done`."""
    numbers = count()
    with visiting(browser) as open_page:

        def visit(*words, stdin="", **settings):
            path = tmp_path / f"{next(numbers)}.html"
            done = gridwalk(*words, "--html", path, stdin=stdin)
            assert path.exists(), done.err
            page = open_page(path, **{**PROJECTOR, **settings})
            page.done, page.path = done, path
            return page

        yield visit
