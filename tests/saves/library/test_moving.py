"""Renaming a file, and the trash. Its versions, drafts and log go with it, and never those of another."""

import time

import pytest

from rules.engine.character.keys import NAME, NOTES
from saves.editing.drafts import draft_of, read_draft
from saves.library import Library, Quota, Stored, versions, writing
from saves.library.versions import versions_of
from saves.table.logs import Note, log_of
from tests.saves.files import drafted_with_notes, saved_with_notes
from tests.support.characters import PARLAINTH, PIP, campaign
from tests.support.samples import pip


def test_only_an_unnamed_file_in_the_library_takes_its_characters_name(library, folder, tmp_path):
    def named(path, name):
        return writing.named_if_unnamed(library, writing.save(library, pip(name=name), path)).path

    assert named(folder / "unnamed-2.toml", "") == folder / "unnamed-2.toml"
    assert named(folder / "hero.toml", "Pip") == folder / "hero.toml"
    assert named(tmp_path / "unnamed.toml", "Pip") == tmp_path / "unnamed.toml"
    assert named(folder / "unnamed-3.toml", "Pip") == folder / "pip.toml"
    assert writing.named_if_unnamed(library, Stored(pip())).path is None


def test_a_rename_within_the_files_name_keeps_file_and_versions(library, stored):
    renamed = writing.rename(library, stored, "PIP")
    assert renamed.path == stored.path and library.holds(renamed) and len(versions_of(stored.path)) == 1


def test_a_renamed_campaign_keeps_its_file(library):
    shelf = library.campaigns
    stored = writing.save_copy(shelf, campaign(PARLAINTH), shelf.root)
    assert writing.rename(shelf, stored, "Throal").path == stored.path
    assert shelf.open(stored.path).document.name == "Throal"


def test_the_trash_lists_the_newest_first_though_the_clock_stands_still(library, folder, monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 500)
    for name in "bca":
        writing.move_to_trash(library, writing.save_copy(library, pip(name=name), folder).path)
    assert [path.stem for path in writing.trashed(library)] == ["a", "c", "b"]


def test_a_restored_file_goes_back_to_its_player_and_leaves_nothing_in_the_trash(library, folder):
    home = folder / "players/ann"
    stored = saved_with_notes(library, writing.save_copy(library, pip(), home))
    writing.move_to_trash(library, stored.path)
    writing.empty_trash(library)
    assert writing.restore_from_trash(library, *writing.trashed(library)) == stored.path
    assert list((home / ".trash").iterdir()) == [] and len(versions_of(stored.path)) == 1


def test_emptying_the_trash_leaves_nothing_to_restore(library, stored):
    writing.move_to_trash(library, stored.path)
    writing.empty_trash(library)
    assert writing.trashed(library) == []


def test_a_deleted_namesakes_versions_go_to_the_trash_and_come_back_whole(library, folder):
    for name in ("PIP.toml", "tam.toml"):
        stored = writing.save(library, pip(notes="1"), folder / name)
        saved_with_notes(
            library, saved_with_notes(library, saved_with_notes(library, stored, "2"), "3"), "4"
        ).path.unlink()
    writing.save_copy(library, pip(), folder)
    restored = writing.restore_from_trash(library, *writing.trashed(library))
    assert [library.open(path).document[NOTES] for path in (*versions_of(restored), restored)] == ["1", "2", "3", "4"]
    assert len(versions_of(folder / "tam.toml")) == 3


def test_a_new_file_does_not_inherit_a_deleted_namesakes_log(library, folder):
    log_of(folder / "pip.toml").add(Note(1, "old"))
    writing.save_copy(library, pip(), folder)
    assert log_of(folder / "pip.toml").news() == [] and writing.trashed(library) == []


def test_a_moved_file_brings_its_own_log(pip_file, folder):
    for name in ("pip", "tam"):
        log_of(folder / f"{name}.toml").add(Note(1, name))
    versions.move(pip_file, folder / "tam.toml")
    assert log_of(folder / "tam.toml").news() == [Note(1, "pip")]


def test_versions_follow_a_rename_and_the_trash(library, stored, folder):
    renamed = writing.rename(library, stored, "Pippa")
    assert renamed.path == folder / "pippa.toml" and not stored.path.exists()
    writing.move_to_trash(library, renamed.path)
    newcomer = writing.save(library, pip().set(NAME, "Pippa"), renamed.path)
    assert versions_of(newcomer.path) == []
    restored = writing.restore_from_trash(library, *writing.trashed(library))
    assert restored.name == "pippa-2.toml" and versions_of(restored)[0].read_text().startswith("# By hand.")
    assert not writing.trashed(library)


def namesake_with_history(library, name="Pippa"):
    other = saved_with_notes(library, writing.save_copy(library, pip(name=name), library.root), "the other's")
    return other, drafted_with_notes(library, other, "the other's draft")


def test_a_draft_follows_a_rename_and_saves_without_a_question(library, stored):
    draft = drafted_with_notes(library, stored, "unsaved")
    renamed = writing.rename(library, stored, "Pippa")
    resumed = read_draft(library, draft)
    assert resumed == Stored(pip(name="Pippa", notes="unsaved"), renamed.path, renamed.fingerprint)
    assert library.holds(resumed)


def test_a_players_draft_follows_the_gms_rename(library, folder):
    player = Library(folder / "players/ann", Quota(100, 10**6))
    stored = writing.save_copy(player, pip(), player.root)
    draft = drafted_with_notes(player, stored, "unsaved")
    writing.rename(library, stored, "Pippa")
    assert draft_of(player, player.root / "pippa.toml") == draft


@pytest.mark.parametrize("is_in_trash", [True, False])
@pytest.mark.parametrize("way", ["rename", "unnamed", "new", "restore"])
def test_nothing_of_a_deleted_namesake_is_attached_or_lost(library, folder, way, is_in_trash):
    pippa = pip(name="Pippa", notes="mine")
    if way == "restore":
        writing.move_to_trash(library, writing.save_copy(library, pippa, folder).path)
    other, draft = namesake_with_history(library)
    writing.move_to_trash(library, other.path) if is_in_trash else other.path.unlink()
    if way == "rename":
        writing.rename(library, writing.save_copy(library, pippa.set(NAME, "Pip"), folder), "Pippa")
    elif way == "unnamed":
        writing.named_if_unnamed(library, writing.save(library, pippa, folder / "unnamed.toml"))
    elif way == "new":
        writing.save_copy(library, pippa, folder)
    else:
        writing.restore_from_trash(library, writing.trashed(library)[-1])
    assert library.open(other.path).document == pippa
    assert [library.open(each).document[NOTES] for each in versions_of(other.path)] == ["mine"] * (way == "rename")
    assert read_draft(library, draft) == Stored(other.document.set(NOTES, "the other's draft"))
    assert [path.name for path in writing.trashed(library)] == ["pippa.toml"]


def test_a_draft_is_its_files_again_after_the_trash(library, folder):
    other, draft = namesake_with_history(library)
    writing.move_to_trash(library, other.path)
    (folder / "PIPPA.toml").write_text(PIP)
    restored = writing.restore_from_trash(library, *writing.trashed(library))
    assert restored.name == "pippa-2.toml" and draft_of(library, restored) == draft
