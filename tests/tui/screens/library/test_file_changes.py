"""Duplicating, renaming and deleting in the library, and the trash."""

import shutil

import pytest

from saves.disk import write_atomically
from saves.editing.drafts import drafts_in
from saves.library.writing import trashed
from tests.support.characters import PIP
from tests.support.libraries import files_in, in_file, saved_at, write_pips
from tests.support.library_screen import line, name_selected, notes
from tests.support.stage import box, box_words


def test_the_trash_says_whose_each_file_is_and_asks_before_it_is_emptied(play, pip_file, folder):
    (folder / "players/ann").mkdir(parents=True)
    for path in (folder / "bo.toml", folder / "players/ann/zed.toml"):
        shutil.copy(pip_file, path)
    for path in folder.rglob("*.toml"):
        saved_at(path, 8)
    player = play()
    assert "The trash is empty." in player.press("ctrl+t").words
    assert sorted(line[3:] for line in box(player.press("end", "ctrl+x", "ctrl+x", "ctrl+x", "ctrl+t"))) == [
        "Empty the trash…",
        "bo                last saved 2026-03-01 08:00:00",
        "pip               last saved 2026-03-01 08:00:00",
        "zed               last saved 2026-03-01 08:00:00, by ann",
    ]
    assert box(player.press("4"))[0] == "2 files of yours would be gone for good."
    assert len(trashed(player.press("enter").library)) == 3
    assert "Your trash is empty." in player.press("ctrl+t", "4", "2").words and len(trashed(player.library)) == 1
    assert "Restored." in player.press("ctrl+t", "1").words and "Pip (ann)" in player.selected


def test_a_copy_or_a_new_name_is_reported_and_selected_even_out_of_a_search(play, party):
    player = play().type("bo").press("down", "ctrl+d")
    assert notes(player) == ["Duplicated as bo-copy.toml."] and name_selected(player) == "Bo (copy)"
    assert line(player, 1) == "Type to search" and box(player.press("ctrl+r"))[0] == "Name  Bo (copy)"
    assert notes(player.press("Z", "enter")) == ["Renamed; the file is z.toml."] and name_selected(player) == "Z"


@pytest.mark.parametrize(("name", "copy"), [("", "(copy)"), ("x" * 200, f"{'x' * 190} (copy)")], ids=["none", "long"])
def test_the_name_of_a_copy_is_always_one_that_a_file_can_hold(play, folder, name, copy):
    (folder / "a.toml").write_text(PIP.replace("Pip", name))
    assert play().press("end", "ctrl+d", "enter").character.name == copy


def test_a_rename_spares_a_file_that_has_changed_meanwhile(play, pip_file):
    player = play().press("end", "ctrl+r")
    write_atomically(pip_file, theirs := PIP.replace("windling", "elf").encode())
    assert "The file changed on disk just now" in box_words(player.press("Z", "enter"))
    assert pip_file.read_bytes() == theirs and "Elf" in player.press("escape").selected


def test_deleting_leaves_the_selection_in_its_position_and_the_search_as_it_is(play, party, draft):
    player = play().select("Bo").press("ctrl+x")
    assert notes(player) == ["Bo is in the trash. ^t brings it back."] and name_selected(player) == "Cy"
    assert line(player.type("ann").press("down", "ctrl+x"), 1) == "ann"
    player.press("escape").select("Resume Zed").press("ctrl+x")
    assert sorted(path.stem for path in trashed(player.library)) == ["ann", "bo", "zed-draft"]
    assert not drafts_in(player.library)


def test_a_copy_and_a_renamed_file_differ_from_the_first_only_in_the_name(play, party):
    before = in_file(party / "bo.toml")
    player = play().select("Bo").press("ctrl+d")
    assert files_in(party) == ["ann", "bo", "bo-copy", "cy"]
    assert in_file(party / "bo-copy.toml") == before | {"name": "Bo (copy)"}
    player.press("ctrl+r").type("Di").press("enter")
    assert files_in(party) == ["ann", "bo", "cy", "di"] and in_file(party / "di.toml") == before | {"name": "Di"}


def test_the_gm_empties_only_their_own_trash(play, pip_file, folder):
    (folder / "players/ann").mkdir(parents=True)
    (folder / "players/ann/zed.toml").symlink_to("../../pip.toml")
    player = play().press("end", "ctrl+x", "end", "ctrl+x", "ctrl+t")
    assert "by ann" in player.screen
    player.press("3", "2")
    assert [path.name for path in trashed(player.library)] == ["zed.toml"]


def test_escape_leaves_a_dialog_without_a_change(play, party):
    player = play().select("Bo").press("ctrl+r").type("Di").press("escape")
    assert files_in(party) == ["ann", "bo", "cy"] and "Bo" in player.selected


def test_delete_and_restore_from_the_trash(play, party):
    before = (party / "bo.toml").read_bytes()
    player = play().select("Bo").press("delete")
    assert files_in(party) == ["ann", "cy"]
    player.press("ctrl+t", "enter")
    assert (party / "bo.toml").read_bytes() == before


def test_deleting_in_a_search_selects_the_next_match(play, folder):
    write_pips(folder, "Ann", "Bo", "Cy", "Di")
    player = play().type("windling").press("down", "down", "down")
    assert "Cy" in player.selected
    assert "Di" in player.press("ctrl+x").selected
