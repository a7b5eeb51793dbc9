"""Play as a place: saving each action, what others do, and the ways out."""

import tomllib

from tests.support.characters import PIP
from tests.support.player import on_file
from tests.support.samples import pip
from tests.support.screen_parts import key_bar, notes, step_bar, title_bar

STRAIN = "t"


def saved(player, path):
    return player.library.open(path).document


def test_a_character_without_a_file_gets_a_free_one_with_its_first_action(pip_on, pip_file, folder):
    player = pip_on("play", race="elf")
    assert title_bar(player).endswith("new") and not (folder / "pip-2.toml").exists()
    assert title_bar(player.press(STRAIN)).endswith(" saved") and "● unsaved" not in title_bar(player)
    assert saved(player, folder / "pip-2.toml") == player.character and saved(player, pip_file) == pip()
    (folder / "pip-2.toml").write_text((folder / "pip-2.toml").read_text().replace("Pip", "Pippa"))
    player.until("Pippa")


def test_undo_and_redo_are_saved_and_logged(play, pip_file):
    player = play(on_file(pip_file, "play")).press(STRAIN, "ctrl+z")
    assert saved(player, pip_file) == pip()
    assert len(saved(player.press("ctrl+y"), pip_file).ledger) == 1
    assert player.log[1:] == ["Undone: Strain 1.", "Redone: Strain 1."]


def test_each_action_that_is_not_saved_says_so(play, pip_file):
    player = play(on_file(pip_file, "play"), (119, 24)).press("tab", "tab")
    assert "save" not in key_bar(player)
    player.press("shift+tab", "shift+tab")
    text, warning = pip_file.read_text(), "Not saved: its file has been deleted or moved. ^s settles it."
    pip_file.unlink()
    assert warning in player.press(STRAIN).words and title_bar(player).endswith("● unsaved") and not pip_file.exists()
    assert warning in player.press("l", "escape", STRAIN).words
    assert "^s save" in key_bar(player.press("tab", "tab"))
    pip_file.write_text(text)
    assert len(saved(player.press("shift+tab", "shift+tab", STRAIN), pip_file).ledger) == 3
    pip_file.unlink()
    assert warning in player.press(STRAIN).words


def test_what_two_have_changed_is_not_saved_unasked(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "p")
    pip_file.write_text(theirs := PIP.replace("dexterity = 10", "dexterity = 12"))
    assert "Not saved: someone else has changed attributes.dexterity too." in player.press(STRAIN).words
    assert pip_file.read_text() == theirs and player.value("damage") == 1


def test_a_library_that_cannot_be_written_is_reported_and_play_goes_on(pip_on, folder):
    player = pip_on("play")
    folder.rmdir()
    folder.write_text("in the way")
    assert "Not saved: Not a directory." in player.press("space").words and len(player.log) == 1


def test_the_steps_of_play_lead_on_to_nothing_and_back_to_review(pip_on):
    player = pip_on("ledger")
    assert step_bar(player) == "‹ Library Play Advance Gear ▸Ledger Creator ›"
    assert notes(player.press("tab")).startswith("This is the last step.")
    assert "s does nothing here" in notes(player.press("s"))
    assert [player.press("escape").step for _ in range(4)] == ["gear", "advance", "play", "review"]


def test_escape_closes_a_character_that_was_opened_in_play_until_one_goes_to_another_step(play, pip_file):
    player = play().select("Pip").press("ctrl+o")
    assert player.step == "play" and player.press("escape").step is None
    assert player.press("ctrl+o", "tab", "escape").step == "play"


def test_the_steps_that_creation_and_play_both_have_are_told_apart(pip_on):
    player = pip_on("play", size=(80, 30), discipline="wizard")
    words = player.press("g").words
    assert "Spells, at creation" in words and "Race, at" not in words and "paper" not in words.lower()
    assert player.paste("at creation").press("enter").step == "spells"
    assert "Gear, in" not in player.press("ctrl+t").words
    assert player.paste("spells, in play").press("enter").step == "grimoire"
    assert player.press("ctrl+t").paste("review").press("enter").step == "review"


def test_each_action_is_saved_at_once_and_rolls_are_logged_beside_the_file(play, pip_file):
    player = play(on_file(pip_file, "play")).select("Dexterity")
    before = pip_file.read_bytes()
    assert player.press("space", "space") and pip_file.read_bytes() == before
    player.press("t", "t", "t", "ctrl+z")
    text = pip_file.read_text()
    assert [entry["kind"] for entry in tomllib.loads(text)["ledger"]] == ["strain"] * 2 and text.startswith(
        "# By hand."
    )
    again = play(on_file(pip_file, "play"))
    assert again.log == player.log and len(again.log) == 6 and "Dexterity " in again.press("l").words


def test_what_cannot_be_saved_in_play_says_so_and_is_kept(play, pip_file):
    player = play(on_file(pip_file, "play"))
    pip_file.write_text("not toml")
    assert "Not saved" in player.press("t").words and player.file.is_dirty and pip_file.read_text() == "not toml"
