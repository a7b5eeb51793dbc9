import errno
import os

import pytest

from rules.engine.character.keys import NAME, NOTES
from saves.disk import file_stem
from saves.editing.drafts import DraftKeeper, draft_of, drafts_in, read_draft
from saves.library import Conflict, Library, Quota, Stored, batch, writing
from saves.library.versions import versions_of
from tests.support.characters import PIP
from tests.support.samples import (
    pip,
)


@pytest.fixture
def library(folder):
    return Library(folder)


@pytest.fixture
def stored(library, folder):
    (folder / "pip.toml").write_text("# By hand.\n" + PIP)
    return library.open(folder / "pip.toml")


def edited(library, stored, notes):
    return writing.save(library, stored.document.set(NOTES, notes), stored.path, stored.fingerprint)


def test_the_file_is_synced_before_it_replaces_the_old_and_the_folder_after(library, folder, monkeypatch):
    calls = []

    def spy(real):
        return lambda *arguments: (calls.append(real.__name__), real(*arguments))

    monkeypatch.setattr(os, "fsync", spy(os.fsync))
    monkeypatch.setattr(os, "replace", spy(os.replace))
    writing.save(library, pip(), folder / "pip.toml")
    assert calls[:3] == ["fsync", "replace", "fsync"]


def test_a_failed_save_leaves_the_old_file_whole_and_no_litter(library, stored, folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        edited(library, stored, "new")
    assert library.holds(stored) and not list(folder.rglob("*.tmp"))


def test_a_save_never_replaces_what_it_has_not_seen(library, stored):
    with pytest.raises(Conflict):
        writing.save(library, pip(), stored.path)
    edited(library, stored, "from another app")
    with pytest.raises(Conflict):
        edited(library, stored, "from this one")
    assert "another app" in stored.path.read_text()


def test_the_first_version_and_the_last_ten_are_kept(library, stored):
    for number in range(15):
        stored = edited(library, stored, str(number))
    first, *recent = versions_of(stored.path)
    assert [library.open(each).document[NOTES] for each in recent] == [str(number) for number in range(4, 14)]
    writing.restore_version(library, stored.path, first)
    assert stored.path.read_text() == "# By hand.\n" + PIP
    assert library.open(versions_of(stored.path)[-1]).document[NOTES] == "14"


def test_a_save_keeps_links_and_permissions(library, stored, tmp_path):
    stored.path.chmod(0o600)
    (tmp_path / "link.toml").symlink_to(stored.path)
    edited(library, library.open(tmp_path / "link.toml"), "through the link")
    assert "through the link" in stored.path.read_text() and stored.path.stat().st_mode & 0o777 == 0o600


def test_versions_follow_a_rename_and_the_trash(library, stored, folder):
    renamed = writing.rename(library, stored, "Pippa")
    assert renamed.path == folder / "pippa.toml" and not stored.path.exists()
    writing.move_to_trash(library, renamed.path)
    newcomer = writing.save(library, pip().set(NAME, "Pippa"), renamed.path)
    assert versions_of(newcomer.path) == []
    restored = writing.restore_from_trash(library, *writing.trashed(library))
    assert restored.name == "pippa-2.toml" and versions_of(restored)[0].read_text().startswith("# By hand.")
    assert not writing.trashed(library)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("T'skrang the Bold", "tskrang-the-bold"),
        ("../../etc/passwd", "etc-passwd"),
        ('a<b>:"c\\d|e?*. ', "a-b-c-d-e"),
        ("CON", "con-1"),
        ("Zoe\u0308 Жук 李", "zoë-жук-李"),
        ("-rf \x1b[2J", "rf-2j"),
        ("...", "unnamed"),
        ("Brandr ❤️", "brandr"),
        ("𝔸" * 200, "𝔸" * 48),
        ("LPT9", "lpt9-1"),
        ("Conan", "conan"),
        ("T’skrang", "tskrang"),
        ("राम", "राम"),
        (f"{'a' * 47} b", "a" * 47),
    ],
)
def test_file_names_are_safe_everywhere(name, stem):
    assert file_stem(name) == stem


def test_a_draft_is_an_ordinary_file_that_remembers_its_origin(library, stored):
    changed = stored._replace(document=stored.document.set(NOTES, "new"))
    keeper = DraftKeeper(library)
    keeper.keep(changed)
    path = keeper.flush()
    assert library.open(path).document == changed.document and read_draft(library, path) == changed
    keeper.discard()
    assert not drafts_in(library) and library.open(*writing.trashed(library)).document == changed.document


def test_a_guests_quota_stops_saves_before_drafts(folder):
    guest = Library(folder, Quota(files=3, bytes=100_000))
    with pytest.raises(OSError, match="limit of 3 files"):
        for _ in range(4):
            writing.save_copy(guest, pip(), folder)
    keeper = DraftKeeper(guest)
    keeper.keep(Stored(pip()))
    assert keeper.flush().exists()


def drafted(library, stored, notes):
    keeper = DraftKeeper(library)
    keeper.keep(stored._replace(document=stored.document.set(NOTES, notes)))
    return keeper.flush()


def namesake_with_history(library, name="Pippa"):
    other = edited(library, writing.save_copy(library, pip(name=name), library.root), "the other's")
    return other, drafted(library, other, "the other's draft")


def test_a_draft_follows_a_rename_and_saves_without_a_question(library, stored):
    draft = drafted(library, stored, "unsaved")
    renamed = writing.rename(library, stored, "Pippa")
    resumed = read_draft(library, draft)
    assert resumed == Stored(pip(name="Pippa", notes="unsaved"), renamed.path, renamed.fingerprint)
    assert library.holds(resumed)


def test_a_players_draft_follows_the_gms_rename(library, folder):
    player = Library(folder / "players/ann", Quota(100, 10**6))
    stored = writing.save_copy(player, pip(), player.root)
    draft = drafted(player, stored, "unsaved")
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


@pytest.mark.parametrize("existing", ["Zoë.toml", "zoe\u0308.TOML"])
def test_a_name_that_differs_only_by_case_or_accent_form_is_taken(library, stored, folder, existing):
    (folder / existing).write_text(PIP)
    with pytest.raises(Conflict) as conflict:
        writing.save(library, pip(), folder / "zoë.toml")
    assert conflict.value.path == folder / existing
    assert writing.rename(library, stored, "Zoë").path.name == "zoë-2.toml"
    assert batch.NewFiles(folder).write(pip(name="Zoë")) == folder / "zoë-3.toml"


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")
def test_all_that_root_makes_in_a_players_folder_is_the_players(library, stored, folder):
    for path in (folder, stored.path):
        os.chown(path, 1234, 5678)
    drafted(library, stored, "unsaved")
    writing.rename(library, edited(library, stored, "new"), "Pippa")
    writing.move_to_trash(library, writing.save_copy(library, pip(), folder).path)
    batch.NewFiles(folder).write(pip(name="NPC"))
    assert {(path.stat().st_uid, path.stat().st_gid) for path in folder.rglob("*")} == {(1234, 5678)}


def test_a_save_works_where_modes_owners_and_times_are_unsupported(library, stored, monkeypatch):
    def unsupported(*_, **__):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    stored.path.chmod(0o600)
    for name in ("chmod", "fchmod", "chown", "utime"):
        monkeypatch.setattr(os, name, unsupported, raising=False)
    assert library.open(edited(library, stored, "new").path).document[NOTES] == "new"
    assert len(versions_of(stored.path)) == 1 and stored.path.stat().st_mode & 0o777 == 0o600
