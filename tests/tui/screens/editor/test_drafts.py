"""Nothing is lost: saving, drafts and the library."""

import shutil
import time

import pytest

from saves.editing.drafts import drafts_in
from saves.library import EXAMPLES
from saves.library.writing import trashed
from tests.support.characters import PARLAINTH, PIP, campaign, character
from tests.support.libraries import GUEST
from tests.support.player import on, on_file
from tests.support.samples import pip
from tui.base.keys import commands_on


def test_a_draft_comes_by_itself_and_is_resumed_into_its_file(play, pip_file):
    first = play(on_file(pip_file, "attributes")).press("left")
    while not drafts_in(first.library):
        time.sleep(0.05)
    second = play()
    assert "Resume Pip" in second.selected
    assert second.press("enter").value("dexterity") == 10 and "unsaved" in second.screen
    second.press("ctrl+s")
    assert "dexterity = 9" in pip_file.read_text() and not drafts_in(second.library)


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
@pytest.mark.parametrize(
    ("answer", "is_saved", "drafts", "in_trash"),
    [("1", True, 0, 0), ("2", False, 1, 0), ("ctrl+c", False, 1, 0), ("3", False, 0, 1)],
)
def test_quitting_with_unsaved_work_asks_first(play, pip_file, key, answer, is_saved, drafts, in_trash):
    player = play(on_file(pip_file, "attributes")).press("left", key)
    assert not player.has_quit and "Unsaved changes" in player.screen
    assert player.press(answer).has_quit
    player.app.keeper.flush()  # As the launcher does once the app has ended.
    assert ("dexterity = 9" in pip_file.read_text(), len(drafts_in(player.library)), len(trashed(player.library))) == (
        is_saved,
        drafts,
        in_trash,
    )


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


def test_the_library_filters_and_an_unreadable_file_hides_no_other(play, folder):
    shutil.copytree(EXAMPLES, folder, dirs_exist_ok=True)
    (folder / "broken.toml").write_text('game = "earthdawn"\nrace = "gnome"')
    player = play()
    assert all(name in player.screen for name in ("Brunna", "Maelis", "Pip", "Sir Aldous", "unreadable"))
    assert 'race: unknown race "gnome"' in player.select("broken").press("enter").words and player.step is None
    assert "Brunna" in player.type("dwarf cl").selected and "Maelis" not in player.screen


def test_duplicate_rename_delete_and_restore(play, pip_file, folder):
    def names():
        return sorted(path.stem for path in folder.glob("*.toml"))

    player = play().select("Pip").press("ctrl+d")
    assert names() == ["pip", "pip-copy"] and "Pip (copy)" in player.selected
    player.press("ctrl+r").type("Twin").press("enter")
    assert names() == ["pip", "twin"] and player.library.open(folder / "twin.toml").document.name == "Twin"
    player.select("Pip").press("ctrl+x")
    assert names() == ["twin"]
    player.press("ctrl+t", "enter")
    assert pip_file.read_text().startswith("# By hand.")


def test_an_instant_character_and_an_example_open_from_the_library(play):
    assert "Ready" in play().press("ctrl+g", "enter", "enter").screen
    assert "Dwarf Cleric" in play().press("ctrl+e", "enter").screen


def test_the_party_is_shown_and_exported(play, folder, tmp_path):
    (folder / "ann.toml").write_text(PIP.replace("Pip", "Ann").replace("windling", "human"))
    (folder / "pip.toml").write_text(PIP)
    player = play().select("Ann").press("tab", "tab", "ctrl+f")
    assert "Physical Defense 6 9" in player.words and "Unfinished" in player.press("end").screen
    player.press("x", "3")
    assert "Ann" in (tmp_path / "the-party.html").read_text()


def test_a_campaign_is_made_in_the_app_and_used(play, folder):
    gm = play().press("ctrl+k", "enter", "enter").type("Parlainth").go_to("Start").select("Attribute points").type("75")
    gm.go_to("House rules").press("space", "enter").type("Jubruq").press("down").type("willpower 2").press(
        "enter", "ctrl+s"
    )
    player = play().press("enter").select("Parlainth").press("enter").select("Jubruq").press("enter", "enter")
    assert "of 75 points" in player.screen and player.value("willpower") == 12
    player.press("f").type("Jo").press("ctrl+s")
    shutil.rmtree(folder / "campaigns")
    assert play().type("jo").press("enter").file.sheet == player.file.sheet


def test_a_changed_campaign_shows_what_would_change_and_asks(play, folder):
    (folder / "campaigns").mkdir()
    (folder / "campaigns/p.toml").write_text(PARLAINTH)
    joiner = play(on(pip())).command("join").press("enter", "enter", "ctrl+s")
    assert joiner.character.campaign.name == "Parlainth" and joiner.value("points_left") == 9
    (folder / "campaigns/p.toml").write_text(PARLAINTH.replace("75", "60"))
    player = play(on_file(folder / "pip.toml"))
    assert "Attribute points: 75 → 60" in player.words and "cost 6 points too many" in player.words
    assert player.value("points_left") == 9
    assert player.press("enter").value("points_left") == -6


def test_a_guest_is_offered_no_path_and_no_campaigns(play, pip_file, tmp_path):
    player = play(quota=GUEST)
    assert "does nothing" in player.press("ctrl+k").screen and str(tmp_path) not in player.select("Pip").screen
    player.press("enter")
    assert not {"save-as", "campaign"} & {command.id for command in commands_on(player.app.screen)}
    assert "ssh guest@host export pip.toml -o pip.pdf > pip.pdf" in player.press("x").words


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


def test_versions_say_what_they_would_change(play, pip_file):
    assert (
        "Dexterity: 10 5 1D8 → 11 5 1D8"
        in play(on_file(pip_file, "attributes")).press("left", "ctrl+s", "ctrl+v").words
    )


def test_escape_goes_back_to_the_library_that_one_came_from(play, pip_file):
    assert play().select("Pip").press("enter", "escape").step is None


def test_the_gm_empties_only_their_own_trash(play, pip_file, folder):
    (folder / "players/ann").mkdir(parents=True)
    (folder / "players/ann/zed.toml").symlink_to("../../pip.toml")
    player = play().press("end", "ctrl+x", "end", "ctrl+x", "ctrl+t")
    assert "by ann" in player.screen
    player.press("3", "2")
    assert [path.name for path in trashed(player.library)] == ["zed.toml"]


def test_a_guests_example_is_in_the_campaign(play):
    player = play(quota=GUEST, campaign=campaign(PARLAINTH)).press("ctrl+e", "enter")
    assert player.value("points_left") == 9


@pytest.mark.parametrize("keys", [("ctrl+c", "2"), ("ctrl+c", "ctrl+c"), ("ctrl+l", "2")])
def test_the_editor_stays_open_if_the_draft_cannot_be_written(pip_on, folder, keys):
    (folder / ".drafts").write_text("in the way")
    player = pip_on("attributes").press("left", *keys)
    assert "The draft could not be kept" in player.words and not player.has_quit and player.value("dexterity") == 10
    (folder / ".drafts").unlink()


def test_an_edit_past_the_files_limit_is_refused_at_once(play, pip_file):
    pip_file.write_text(f"#{'x' * 1_995_000}\n{PIP}")
    player = play(on_file(pip_file, "details")).type("s")
    assert "past its limit" in player.words and player.character.name == "Pip"


def test_an_export_never_replaces_the_characters_file(play, pip_file, tmp_path):
    (tmp_path / "pip.txt").symlink_to(pip_file)
    assert "a character's own file" in play(on_file(pip_file)).press("x", "5").words
    assert pip_file.read_text() == "# By hand.\n" + PIP


def test_an_export_asks_about_a_name_in_another_case(play, pip_file, tmp_path):
    (tmp_path / "Pip.txt").write_text("mine")
    play(on_file(pip_file)).press("x", "5", "1")
    assert sorted(path.name for path in tmp_path.glob("*.txt")) == ["Pip-2.txt", "Pip.txt"]


@pytest.mark.parametrize(("name", "typed"), [("Zoe\u0308", "ZOË"), ("Zoë", "zoe\u0308")])
def test_the_search_treats_both_forms_of_an_accent_alike(play, folder, name, typed):
    (folder / "x.toml").write_text(PIP.replace("Pip", name), "utf-8")
    assert "1 found" in play().paste(typed).screen


def test_only_the_selected_version_is_read(play, pip_file, monkeypatch):
    player = play(on_file(pip_file, "attributes")).press(*["left", "ctrl+s"] * 4)
    opened, real = [], player.library.open
    monkeypatch.setattr(player.library, "open", lambda path: opened.append(path.name) or real(path))
    player.press("ctrl+v", "down", "up")
    assert [name for name in opened if name != "pip.toml"] == ["00000004.toml", "00000003.toml"]
