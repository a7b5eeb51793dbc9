"""Listing and restoring a file's earlier versions."""

import pytest

from saves.library.versions import keep
from tests.support.characters import PIP
from tests.support.libraries import in_file, saved_at
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.screen_parts import notes, title_bar
from tests.support.stage import box

VERSIONS = pytest.mark.parametrize(("row", "dexterity"), [("home", 9), ("end", 10)], ids=["the last", "the first"])


@pytest.fixture
def twice_saved(play, pip_file):
    """Dexterity was 10 at first, then 9, and is now 8."""
    play(on_file(pip_file, "attributes")).press("left", "ctrl+s", "left", "ctrl+s")
    return pip_file


def test_versions_are_listed_newest_first_and_the_first_is_named(play, pip_file):
    assert "There is no earlier version." in play(on(pip())).press("ctrl+v").words
    player = play(on_file(pip_file, "attributes"))
    assert "There is no earlier version." in player.press("ctrl+v").words
    for hour in (8, 9):
        saved_at(pip_file, hour)
        player.press("left", "ctrl+s")
    assert box(player.press("ctrl+l", "ctrl+v"))[:2] == ["1  2026-03-01 09:00:00", "2  2026-03-01 08:00:00  the first"]
    assert "Restored. What it replaced is kept as a version." in player.press("2").words
    assert pip_file.read_text() == "# By hand.\n" + PIP and "Pip" in player.selected


def test_versions_say_what_they_would_change(play, pip_file):
    assert (
        "Dexterity: 10 5 1D8 → 11 5 1D8"
        in play(on_file(pip_file, "attributes")).press("left", "ctrl+s", "ctrl+v").words
    )


def test_only_the_selected_version_is_read(play, pip_file, monkeypatch):
    player = play(on_file(pip_file, "attributes")).press(*["left", "ctrl+s"] * 4)
    opened, real = [], player.library.open
    monkeypatch.setattr(player.library, "open", lambda path: opened.append(path.name) or real(path))
    player.press("ctrl+v", "down", "up")
    assert [name for name in opened if name[0].isdigit()] == ["00000004.toml", "00000003.toml"]


def test_a_restored_version_is_a_change_to_save_or_undo_unless_it_is_of_another_game(play, pip_file):
    keep(pip_file, b'game = "edd2"')
    keep(pip_file, PIP.replace("Pip", "Old").encode())
    player = play(on_file(pip_file, "attributes")).press("ctrl+v", "2")
    assert notes(player).startswith("That version is of another game.") and player.character == pip()
    assert notes(player.press("ctrl+v", "1")).startswith("Restored here. ^s saves it; ^z takes it back.")
    assert title_bar(player).startswith("Old ") and "Old" not in pip_file.read_text()
    assert player.press("ctrl+z").character == pip()


@VERSIONS
def test_restoring_a_version_in_the_editor(play, twice_saved, row, dexterity):
    player = play(on_file(twice_saved)).press("ctrl+v", row, "enter")
    assert (player.data["attributes"]["dexterity"], in_file(twice_saved)["attributes"]["dexterity"]) == (dexterity, 8)
    assert player.press("ctrl+z").data["attributes"]["dexterity"] == 8
    player.press("ctrl+y", "ctrl+s")
    assert in_file(twice_saved)["attributes"]["dexterity"] == dexterity


@VERSIONS
def test_restoring_a_version_in_the_library_keeps_what_it_replaces(play, twice_saved, row, dexterity):
    player = play().select("Pip").press("ctrl+v", row, "enter")
    assert in_file(twice_saved)["attributes"]["dexterity"] == dexterity
    player.press("ctrl+v", "home", "enter")
    assert in_file(twice_saved)["attributes"]["dexterity"] == 8


def test_a_version_restored_in_play_is_not_said_to_be_unsaved(play, pip_file):
    keep(pip_file, PIP.replace("Pip", "Old").encode())
    player = play(on_file(pip_file, "play")).press("ctrl+v", "1")
    assert "Old" in pip_file.read_text()
    assert "saves it" not in player.words
