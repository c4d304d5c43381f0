import pytest

from gridwalk.kit.loading import registry


@pytest.fixture
def double(write):
    """A problem with one test: 21 gives 42."""
    write("double/1.in", "21\n")
    return registry.load(write("double/1.out", "42\n").parent)
