import pytest

from saves.table.seats import GmTableFolder


@pytest.fixture
def table(folder):
    """The files of a GM's table, without the GM's screen."""
    return GmTableFolder(folder / ".tables/one")
