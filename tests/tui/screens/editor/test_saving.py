"""Saving, and the questions when a save meets another file or fails."""

import os

import pytest

from saves.library import Quota
from saves.library.versions import versions_of
from tests.support.characters import PARLAINTH, PIP, character
from tests.support.libraries import GUEST, in_file
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.screen_parts import says
from tests.support.stage import box, topic
from tui.base.keys import commands_on


def save_as(player):
    return player.press("ctrl+p").paste("save in another place").press("enter")


def test_a_save_says_where_and_one_without_a_change_touches_nothing(play, pip_file):
    pip_file.write_text(by_hand := PIP.replace('"windling"', '"Windling"'))
    player = play(on_file(pip_file, "attributes")).press("ctrl+s")
    assert says(player, f"Saved as {pip_file}") and "anew" not in player.words
    assert pip_file.read_text() == by_hand and not versions_of(pip_file)
    assert says(player.press("left", "ctrl+s"), f"Saved as {pip_file}") and len(versions_of(pip_file)) == 1
    assert player.screen.split("\n")[0].endswith("  saved")
    player.press("left", "ctrl+s")
    assert len(versions_of(pip_file)) == 2


def test_a_file_that_is_gone_is_made_anew(play, pip_file):
    player = play(on(pip(name="Bo"))).press("ctrl+s")
    assert "Saved as" in player.words and "anew" not in player.words
    player = play(on_file(pip_file))
    pip_file.unlink()
    assert "which had been renamed or deleted and is now made anew" in player.press("ctrl+s").words
    assert player.library.open(pip_file).document == pip()


def test_replacing_another_character_keeps_it_as_a_version(play, pip_file):
    player = play(on(pip(race="elf"))).press("ctrl+s")
    assert (topic(player), box(player)) == (
        "Replace the file?",
        [
            "pip.toml is already there.",
            "",
            "1  Keep both   write pip-2.toml",
            "2  Replace it  it is kept as an earlier version",
            "3  Cancel",
        ],
    )
    assert topic(player.press("3")) == "" and "windling" in pip_file.read_text()
    player.press("ctrl+s", "2")
    assert '"elf"' in pip_file.read_text() and "windling" in versions_of(pip_file)[0].read_text()


def test_a_file_that_cannot_be_merged_with_is_asked_about(play, pip_file, folder):
    player = play(on_file(pip_file, "attributes")).press("left")
    pip_file.write_text("not toml")
    assert box(player.press("ctrl+s"))[0] == "pip.toml has changed on disk since you opened it."
    player.press("2")
    assert "dexterity = 9" in pip_file.read_text()


def test_a_campaign_that_has_changed_on_disk_is_asked_about(play, folder):
    (folder / "campaigns").mkdir()
    (path := folder / "campaigns/p.toml").write_text(PARLAINTH)
    player = play().press("ctrl+k", "end", "enter")
    path.write_text(theirs := PARLAINTH.replace("75", "60"))
    assert box(player.press("ctrl+s"))[0] == "p.toml has changed on disk since you opened it."
    assert box(player.press("escape").go_to("Details").press("s", "ctrl+s"))[0].startswith("p.toml has changed")
    assert path.read_text() == theirs


@pytest.mark.parametrize(
    ("answer", "files", "is_saved"),
    [
        ("1", {"pip": (9, 10)}, True),
        ("2", {"pip": (12, 10)}, True),
        ("3", {"pip": (12, 11), "pip-2": (9, 10)}, True),
        ("4", {"pip": (12, 11)}, False),
    ],
    ids=["mine", "theirs", "both", "neither"],
)
def test_two_changes_of_one_thing(play, pip_file, folder, answer, files, is_saved):
    player = play(on_file(pip_file, "attributes")).press("left", "down", "left")
    pip_file.write_text(PIP.replace("dexterity = 10", "dexterity = 12"))
    assert topic(player.press("ctrl+s")) == "Two changes" and "3  Save as pip-2.toml" in box(player)
    assert ("Saved as" in player.press(answer).words) == is_saved != player.file.is_dirty and topic(player) == ""
    assert {path.stem for path in folder.glob("*.toml")} == set(files)
    for stem, (dexterity, strength) in files.items():
        assert f"dexterity = {dexterity}\nstrength = {strength}\n" in (folder / f"{stem}.toml").read_text()


def test_another_place_may_be_a_folder_or_lack_its_ending(play, pip_file, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(home))
    (home / "box").mkdir(parents=True)
    player = save_as(play(on_file(pip_file)))
    assert box(player)[0] == f"File  ~{os.sep}pip.toml"
    assert "File: fill this in" in player.press("ctrl+e", "ctrl+u", "enter").words
    player.press("escape")
    for typed, written in (("~/box", "home/box/pip.toml"), ("v1.2", "v1.2.toml"), ("Big.TOML", "Big.TOML")):
        save_as(player).press("ctrl+e", "ctrl+u").paste(typed).press("enter")
        assert player.file.stored.path == tmp_path / written and (tmp_path / written).is_file()


def test_a_guest_whose_save_fails_learns_why_and_offered_no_path(play, pip_file, tmp_path):
    player = play(on(pip(name="Bo")), quota=Quota(1, 10**6)).press("ctrl+s")
    assert "bo.toml could not be saved: Your library is at its limit" in player.words
    assert topic(player) == "" and not says(player, str(tmp_path))


def test_saving_no_change_keeps_a_files_comments(play, pip_file):
    play(on_file(pip_file, "attributes")).press("left", "right", "ctrl+s")
    assert pip_file.read_text().startswith("# By hand.")


def test_another_character_of_the_same_name_is_not_overwritten(play, pip_file, folder):
    player = play(on(pip(race="elf"))).press("ctrl+s")
    assert "pip.toml is already there" in player.screen
    player.press("enter")
    assert "windling" in pip_file.read_text() and "elf" in (folder / "pip-2.toml").read_text()


def test_a_save_merges_with_what_changed_on_disk_and_asks_only_about_the_same_choice(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left")
    pip_file.write_text(PIP.replace("windling", "dwarf"))
    player.press("ctrl+s")
    assert 'race = "dwarf"' in pip_file.read_text() and "dexterity = 9" in pip_file.read_text()
    player.press("left")
    pip_file.write_text(theirs := PIP.replace("dexterity = 10", "dexterity = 12"))
    assert "attributes.dexterity too" in player.press("ctrl+s").words and pip_file.read_text() == theirs
    assert player.press("1") and "dexterity = 8" in pip_file.read_text()
    assert player.press("ctrl+v", "enter").value("dexterity") == 12 + 1


def test_a_failed_save_says_why_and_offers_another_place(play, folder, tmp_path):
    player = play(on(pip()))
    folder.rmdir()
    folder.write_text("in the way")
    assert "could not be saved: Not a directory" in player.press("ctrl+s").words
    player.press("ctrl+u").type(str(tmp_path / "rescued")).press("enter")
    assert player.library.open(tmp_path / "rescued.toml").document == pip()


def test_an_unnamed_file_takes_the_name_once_there_is_one(play, folder):
    play(on(character(game="edd2"), "details")).press("ctrl+s").type("Ode").press("ctrl+s")
    assert [path.name for path in folder.glob("*.toml")] == ["ode.toml"]


def test_a_guest_is_offered_no_path_and_no_campaigns(play, pip_file, tmp_path):
    player = play(quota=GUEST)
    assert "does nothing" in player.press("ctrl+k").screen and str(tmp_path) not in player.select("Pip").screen
    player.press("enter")
    assert not {"save-as", "campaign"} & set(commands_on(player.app.screen))
    assert "ssh guest@host export pip.toml -o pip.pdf > pip.pdf" in player.press("x").words


def test_saving_in_another_place_leaves_the_first_file_as_it_is(play, pip_file, tmp_path):
    player = play(on_file(pip_file, "attributes")).press("left").command("save in another place")
    player.press("ctrl+u").paste(str(tmp_path / "other.toml")).press("enter")
    assert [in_file(path)["attributes"]["dexterity"] for path in (pip_file, tmp_path / "other.toml")] == [10, 9]


def test_keep_mine_says_so_if_it_cannot_save(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left")
    pip_file.write_text(PIP.replace("dexterity = 10", "dexterity = 12"))
    assert topic(player.press("ctrl+s")) == "Two changes"
    pip_file.write_text("not toml")
    assert topic(player.press("1")) == "Replace the file?"
