"""Drafts: unsaved work outlasts quitting, and is offered again."""

import shutil

import pytest

from saves.editing.drafts import drafts_in
from saves.library.writing import trashed
from tests.support.player import on_file
from tests.support.screen_parts import key_bar, notes, title_bar
from tests.support.stage import box


def test_a_draft_comes_by_itself_and_is_resumed_into_its_file(play, pip_file):
    first = play(on_file(pip_file, "attributes")).press("left")
    first.until_true(lambda: drafts_in(first.library), "the draft")
    second = play()
    assert "Resume Pip" in second.selected
    assert second.press("enter").value("dexterity") == 10 and "unsaved" in second.screen
    second.press("ctrl+s")
    assert "dexterity = 9" in pip_file.read_text() and not drafts_in(second.library)


@pytest.mark.parametrize(
    ("keys", "is_saved", "drafts", "in_trash"),
    [
        (("ctrl+q", "1"), True, 0, 0),
        (("ctrl+c", "2"), False, 1, 0),
        (("ctrl+q", "ctrl+c"), False, 1, 0),
        (("ctrl+c", "3"), False, 0, 1),
    ],
    ids=["save", "keep a draft", "quit again", "discard"],
)
def test_quitting_with_unsaved_work_asks_first(play, pip_file, keys, is_saved, drafts, in_trash):
    player = play(on_file(pip_file, "attributes")).press("left", keys[0])
    assert not player.has_quit and "Unsaved changes" in player.screen and "Save and quit" in player.screen
    assert player.press(keys[1]).has_quit
    player.app.keeper.flush()  # As the launcher does once the app has ended.
    assert ("dexterity = 9" in pip_file.read_text()) == is_saved
    assert (len(drafts_in(player.library)), len(trashed(player.library))) == (drafts, in_trash)


def test_opening_a_character_offers_its_draft(play, pip_file):
    play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "2")
    player = play(on_file(pip_file, "play"))
    assert "has unsaved work" in player.words and player.value("dexterity") == 11
    assert player.press("ctrl+r").value("dexterity") == 10 and player.step == "play"


def test_a_deleted_draft_stays_deleted(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "2").select("Resume Pip").press("ctrl+x")
    assert player.app.keeper is None and not drafts_in(player.library)
    assert "pip-draft" in player.press("ctrl+t").screen


def test_changes_that_cannot_go_to_the_trash_are_not_dropped_unasked(pip_on, folder):
    player = pip_on("attributes").press("left")
    shutil.rmtree(folder)
    folder.write_text("in the way")
    assert "can't go to the trash" in player.press("ctrl+c", "3").words and not player.has_quit
    assert player.press("2").has_quit


@pytest.mark.parametrize("keys", [("ctrl+c", "2"), ("ctrl+c", "ctrl+c"), ("ctrl+l", "2")])
def test_the_editor_stays_open_if_the_draft_cannot_be_written(pip_on, folder, keys):
    (folder / ".drafts").write_text("in the way")
    player = pip_on("attributes").press("left", *keys)
    assert "The draft could not be kept" in player.words and not player.has_quit and player.value("dexterity") == 10
    (folder / ".drafts").unlink()


def test_closing_with_unsaved_work(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l")
    assert [line[3:].split("  ")[0] for line in box(player)] == [
        "Save and close",
        "Keep as a draft and close",
        "Discard and close",
        "Go on editing",
    ]
    assert player.press("4").step == "attributes" and player.file.is_dirty
    player.app.keeper.flush()
    assert player.press("right", "ctrl+l").step is None and not drafts_in(player.library)
    player.press("enter").go_to("Attributes").press("left", "ctrl+l", "1")
    assert player.step is None and "dexterity = 9" in pip_file.read_text()


def test_changes_that_cannot_go_to_the_trash_leave_no_draft_once_discarded_for_good(play, pip_file, folder):
    (folder / ".trash").write_text("in the way")
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "3")
    assert box(player)[-2:] == ["1  Go on editing", "2  Discard for good and close"]
    assert player.press("1").step == "attributes" and drafts_in(player.library)
    assert player.press("ctrl+l", "3", "2").step is None and not drafts_in(player.library)


def test_a_draft_is_offered_once_and_only_while_nothing_else_is_changed(play, pip_file):
    play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "2")
    player = play(on_file(pip_file, "attributes"))
    assert "^r resumes it." in notes(player) and "^r resume" in key_bar(player)
    assert "resume" not in key_bar(player.press("right")) and "does nothing here" in notes(player.press("ctrl+r"))
    assert "^r resume" in key_bar(player.press("left"))
    assert player.press("ctrl+r").value("dexterity") == 10 and title_bar(player).endswith("● unsaved")
    assert "unsaved work" not in notes(player)


def test_without_a_draft_there_is_nothing_to_resume(play, pip_file):
    player = play(on_file(pip_file, "attributes"))
    assert "unsaved work" not in notes(player) and "does nothing here" in notes(player.press("ctrl+r"))


def test_a_draft_that_cannot_be_written_is_reported_unasked(play, pip_file, folder):
    (folder / ".drafts").write_text("in the way")
    player = play(on_file(pip_file, "attributes")).press("left")
    assert "Save in another place." in player.until("The draft could not be kept").words
    (folder / ".drafts").unlink()
