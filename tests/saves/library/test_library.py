"""Where a library is, what it lists, and how much a guest's may hold."""

from pathlib import Path

import pytest

from saves.library import Library, Quota, Stored, default_root, size_in, toml_files_in, writing
from saves.toml import Unreadable
from tests.saves.files import write_files
from tests.support.characters import PARLAINTH
from tests.support.samples import pip

QUOTA = Quota(100, 10**6)


def test_a_library_lists_its_toml_files_in_order_and_then_the_players(folder):
    write_files(folder, "B.TOML", "a.toml", ".hidden.toml", "c.txt", "toml", "players/bo/d.toml", "players/al/e.toml")
    write_files(folder, "campaigns/f.toml", "players/stray.toml", "other/al/g.toml")
    names = ["a.toml", "B.TOML", "players/al/e.toml", "players/bo/d.toml"]
    assert Library(folder).files() == [str(folder / name) for name in names]
    assert Library(folder, QUOTA).files() == [str(folder / name) for name in names[:2]]
    assert [Library(folder).owner(folder / name) for name in (*names, "other/al/g.toml")] == ["", "", "al", "bo", ""]
    assert toml_files_in(folder / "none") == toml_files_in(folder / "a.toml") == []


def test_a_folder_that_cannot_be_listed_shows_as_a_file_with_the_cause(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    library = Library(tmp_path / "loop")
    [path] = library.files()
    with pytest.raises(Unreadable, match="symbolic links"):
        library.open(Path(path))


def test_the_library_is_the_given_folder_or_the_variables_or_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CHARWRIGHT_SAVES", "~/mine")
    assert (Library(Path("given")).root, Library().root) == (tmp_path / "given", tmp_path / "mine")
    monkeypatch.setenv("CHARWRIGHT_SAVES", "")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert default_root().is_relative_to(tmp_path) and default_root().name == "charwright"


@pytest.mark.parametrize("text", [None, "game =", 'game = "chess"'], ids=["gone", "no TOML", "bad data"])
def test_a_guest_is_never_shown_the_servers_folders(folder, text):
    if text:
        write_files(folder, "x.toml", text=text)
    with pytest.raises(Unreadable, match=r"^x\.toml: "):
        Library(folder, QUOTA).open(folder / "x.toml")


def test_a_campaign_without_a_name_has_its_files_and_a_broken_one_hides_no_other(folder):
    write_files(folder, "campaigns/a.toml", text="game =")
    write_files(folder, "campaigns/b.toml", text=PARLAINTH)
    write_files(folder, "campaigns/throal.toml", text='game = "edd2"')
    assert [each.name for each in Library(folder).campaigns.readable()] == ["Parlainth", "throal"]
    assert Library(folder, QUOTA).campaigns.is_confined


def test_a_fingerprint_tells_the_size_and_any_change(library, stored):
    assert (size_in(stored.fingerprint), size_in("")) == (stored.path.stat().st_size, 0)
    assert library.holds(stored) and not library.holds(Stored(stored.document))
    stored.path.write_text(stored.path.read_text().replace("Pip", "Pop"))
    assert not library.holds(stored)
    stored.path.unlink()
    assert not library.holds(stored)


@pytest.mark.parametrize(
    ("quota", "headroom", "fits"),
    [
        (Quota(3, 1010), 1, True),
        (Quota(2, 1010), 1, False),
        (Quota(3, 1009), 1, False),
        (Quota(2, 505), 2, True),
        (Quota(1, 505), 2, False),
        (Quota(2, 504), 2, False),
    ],
)
def test_a_quota_counts_hidden_files_and_the_new_one(folder, quota, headroom, fits):
    (folder / ".trash").mkdir()
    (folder / "a").write_bytes(b"x" * 600)
    (folder / ".trash/b").write_bytes(b"x" * 400)
    if fits:
        Library(folder, quota).make_room(10, headroom)
    else:
        with pytest.raises(OSError, match=f"limit of {quota.files} files and {quota.bytes:,} bytes"):
            Library(folder, quota).make_room(10, headroom)


def test_a_save_may_fill_a_guests_quota_but_not_pass_it(folder):
    size = len(writing.encode(pip()))
    with pytest.raises(OSError, match="at its limit"):
        writing.save_copy(Library(folder, Quota(9, size - 1)), pip(), folder)
    assert writing.save_copy(Library(folder, Quota(9, size)), pip(), folder).path.name == "pip.toml"
