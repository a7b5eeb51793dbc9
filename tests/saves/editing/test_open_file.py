"""An open file: its undo history, its draft, and what others save meanwhile."""

import time
from pathlib import Path
from random import Random

import pytest

from rules import Refusal
from rules.engine.actions.choices import SetScore
from rules.engine.character.keys import NAME, PLAYER
from rules.games.earthdawn.events.legend import AwardLegend
from saves.editing.drafts import drafts_in, read_draft
from saves.editing.open_file import OpenFile
from saves.editing.sharing import commit
from saves.library import Library, Stored
from saves.library.versions import versions_of
from tests.support.characters import PARLAINTH, PIP, after, campaign, character, values


@pytest.fixture
def library(folder):
    return Library(folder)


@pytest.fixture
def opened(library):
    files = []

    def open_file(stored, **request):
        files.append(OpenFile(library, stored, pytest.fail, **request))
        return files[-1]

    yield open_file
    for each in files:
        each.keeper.drop()


@pytest.fixture
def file(opened, library, pip_file):
    return opened(library.open(pip_file))


def rename(file, name, step="details", run=None):
    file.change(file.document.set(NAME, name), step, run)


def drafted_names(file):
    file.keeper.flush()
    return [read_draft(file.folder, Path(path)).document.name for path in drafts_in(file.folder)]


def names_while_undoing(file):
    names = []
    while True:
        try:
            file.undo()
        except Refusal:
            return names
        names.append(file.document.name)


def test_undo_and_redo_give_the_step_of_each_change(file):
    rename(file, "A", "race")
    rename(file, "B", "skills")
    assert [(go(), file.document.name) for go in (file.undo, file.undo, file.redo, file.redo)] == [
        ("skills", "A"),
        ("race", "Pip"),
        ("race", "A"),
        ("skills", "B"),
    ]
    with pytest.raises(Refusal, match="nothing to redo"):
        file.redo()


def test_a_new_change_ends_what_could_be_redone_but_one_that_changes_nothing_does_not(file):
    rename(file, "A")
    file.undo()
    rename(file, "Pip")
    assert file.redo() == "details" and names_while_undoing(file) == ["Pip"]
    rename(file, "B")
    with pytest.raises(Refusal, match="nothing to redo"):
        file.redo()


@pytest.mark.parametrize(
    ("runs", "undone_to"),
    [
        ((None, None, None), ["B", "A", "Pip"]),
        ((1, 1, 1), ["Pip"]),
        ((1, 2, 2), ["A", "Pip"]),
        ((1, None, 1), ["B", "A", "Pip"]),
    ],
)
def test_only_an_unbroken_run_is_undone_as_one(file, runs, undone_to):
    for name, run in zip("ABC", runs, strict=True):
        rename(file, name, run=run)
    assert names_while_undoing(file) == undone_to


def test_a_save_breaks_a_run(file):
    rename(file, "A", run=1)
    file.save_action()
    rename(file, "B", run=1)
    assert names_while_undoing(file) == ["A", "Pip"]


def test_only_the_run_that_is_going_on_is_taken_back_and_it_leaves_no_trace(file):
    rename(file, "A", run=1)
    rename(file, "B", run=2)
    file.take_back(1)
    assert (file.document.name, file.before.name) == ("B", "A")
    file.take_back(2)
    assert (file.document.name, file.before) == ("A", None) and names_while_undoing(file) == ["Pip"]


def test_there_is_a_draft_only_while_something_is_unsaved(file):
    assert not file.is_dirty and drafted_names(file) == []
    rename(file, "A")
    assert file.is_dirty and drafted_names(file) == ["A"]
    file.undo()
    assert not file.is_dirty and drafted_names(file) == []
    file.redo()
    assert drafted_names(file) == ["A"]
    file.save_action()
    assert not file.is_dirty and drafted_names(file) == []
    file.undo()
    assert file.is_dirty and drafted_names(file) == ["Pip"]


def test_what_is_opened_unsaved_has_a_draft_at_once_and_stays_unsaved_after_an_undo(opened):
    file = opened(Stored(character(PIP)), is_saved=False)
    assert file.is_dirty and drafted_names(file) == ["Pip"] and file.stored.path is None
    rename(file, "A")
    file.undo()
    assert file.is_dirty


def test_a_resumed_draft_is_not_doubled_and_merges_with_what_was_saved_since(file, opened, library, pip_file):
    rename(file, "A")
    file.keeper.hand_over()
    (draft,) = map(Path, drafts_in(library))
    other = opened(library.open(pip_file))
    other.change(other.document.set(PLAYER, "Ann"), "details")
    other.save_action()
    resumed = opened(read_draft(library, draft), is_saved=False, draft=draft)
    assert drafted_names(resumed) == ["A"]
    resumed.save()
    assert library.open(pip_file).document == resumed.document == character(PIP, name="A", player="Ann")
    assert drafted_names(resumed) == []


def test_a_draft_merges_with_saves_that_kept_no_version(file, opened, library, pip_file):
    file.change(after(file.document, SetScore("dexterity", 9)), "attributes")
    file.keeper.hand_over()
    for seed in range(3):
        stored = library.open(pip_file)
        commit(library, stored, after(stored.document, AwardLegend(100), rng=Random(seed)), keeps_version=False)
    (draft,) = map(Path, drafts_in(library))
    opened(read_draft(library, draft), is_saved=False, draft=draft).save()
    assert values(library.open(pip_file).document, "dexterity", "legend_points") == (10, 300)
    assert list(draft.parent.iterdir()) == []


@pytest.mark.parametrize("text", [None, 'game = "edd2"'])
def test_a_character_whose_file_is_lost_has_a_draft_until_it_is_back(file, pip_file, text):
    held = pip_file.read_bytes()
    pip_file.write_text(text) if text else pip_file.unlink()
    assert file.take_in() is None and file.loss and drafted_names(file) == ["Pip"]
    pip_file.write_bytes(held)
    assert file.take_in() is None and not file.loss and drafted_names(file) == []


def test_what_others_save_is_taken_in_once_and_outlasts_an_undo(file, pip_file):
    assert file.take_in() is None
    rename(file, "A")
    pip_file.write_text(PIP.replace("windling", "elf"))
    assert file.take_in() == character(PIP, name="A") and file.take_in() is None
    assert file.document == character(PIP, name="A", race="elf") and file.is_dirty
    file.undo()
    assert file.document == character(PIP, race="elf") and not file.is_dirty


@pytest.mark.parametrize("text", [PIP.replace("Pip", "B"), "game = "])
def test_a_file_that_disagrees_or_is_half_written_is_not_taken_in(file, pip_file, text):
    rename(file, "A")
    pip_file.write_text(text)
    assert file.take_in() is None and file.document == character(PIP, name="A")


def test_an_undo_leaves_what_another_has_changed_since_and_the_next_goes_on(file, pip_file):
    file.change(file.document.set(PLAYER, "Ann"), "details")
    rename(file, "A")
    file.save_action()
    pip_file.write_text(pip_file.read_text().replace('"A"', '"B"'))
    file.take_in()
    with pytest.raises(Refusal, match="Someone else has changed name since"):
        file.undo()
    assert file.document == character(PIP, name="B", player="Ann")
    file.undo()
    assert file.document == character(PIP, name="B")


def test_a_change_to_a_campaign_is_undone(library):
    start = campaign(PARLAINTH)
    file = OpenFile(library.campaigns, Stored(start), pytest.fail)
    file.change(start.renamed("Throal"), "details")
    assert file.undo() == "details" and file.document == start


def test_saves_in_play_keep_a_version_every_ten_minutes_and_one_that_is_asked_for_always(file, pip_file, monkeypatch):
    counts = []
    for second, is_asked_for in ((0, False), (599, False), (600, False), (601, True), (1200, False), (1201, False)):
        monkeypatch.setattr(time, "monotonic", lambda second=second: 5000 + second)
        rename(file, f"At {second}")
        file.save() if is_asked_for else file.save_action()
        counts.append(len(versions_of(pip_file)))
    assert counts == [1, 1, 2, 3, 3, 4]
