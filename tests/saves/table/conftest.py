import os

import pytest

from saves.editing.open_file import OpenFile
from saves.library import Library, writing
from saves.table.gm.seating import seating_of_a_group
from saves.table.playing import Playing
from tests.support.fights import thief, warrior


@pytest.fixture
def put(folder):
    """Writes a character who is named after the file."""

    def write(name, more="", *, game="edd2", saved=None):
        path = folder / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'game = "{game}"\nname = "{path.stem.title()}"\n{more}')
        if saved:
            os.utime(path, (saved, saved))
        return path

    return write


@pytest.fixture
def seating(library, folder):
    """An Earthdawn table, at which Ada and Tam sit."""
    for who in (warrior(), thief()):
        (folder / f"{who.name.lower()}.toml").write_bytes(writing.encode(who))
    return seating_of_a_group(library)


@pytest.fixture
def gm_table(seating):
    return seating.table


@pytest.fixture
def playing(folder):
    """Opens a character of the library as its player's app does."""
    opened = []

    def open_for_play(name, player="ann"):
        path = folder / f"{name}.toml"
        library = Library(path.parent)
        opened.append(Playing(OpenFile(library, library.open(path), pytest.fail), player, pytest.fail))
        return opened[-1]

    yield open_for_play
    for each in opened:
        each.leave()
