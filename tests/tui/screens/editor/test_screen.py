"""What all steps share: the bars around them, the live sheet, undo and files."""

import re
import tomllib

import pytest

from rules import new_character
from rules.engine.character.keys import NAME
from tests.support.characters import PIP, random_character, rules_of
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.screen_parts import key_bar, notes, step_bar, title_bar
from tests.support.stage import box_words, topic

ROOMY, WITH_THE_SHEET = (119, 24), (140, 40)


def sheet_width(player):
    return player.app.place.query_one("SheetPanel").region.width


def test_the_title_says_whether_all_is_saved(play, pip_file):
    player = play(on_file(pip_file, "attributes"))
    assert title_bar(player) == "Pip · Windling Beastmaster · Earthdawn saved"
    states = [title_bar(player.press(key)).partition("Earthdawn ")[2] for key in ("left", "ctrl+z", "ctrl+y", "ctrl+s")]
    assert states == ["● unsaved", "saved", "● unsaved", "saved"]


def test_a_step_is_ticked_when_it_is_complete_and_crossed_when_it_breaks_a_rule(pip_on):
    player = pip_on("talents", size=ROOMY, talents={"animal-bond": 1, "claw-shape": 3, "tracking": 3})
    assert "✓Race ✓Discipline ✓Attributes ✓Characteristics ▸Talents Skills Equipment ✓Details Review" in step_bar(
        player
    )
    assert "▸ Talents Skills" in player.resize(*WITH_THE_SHEET).words
    assert "▸ Talents ✓ Skills" in player.press("right").words
    assert "▸ Talents ✗ Skills" in player.press("right").words


def test_a_step_that_does_not_apply_shows_only_while_one_is_on_it(pip_on):
    player = pip_on("spells", size=WITH_THE_SHEET)
    assert "▸ Spells" in player.screen and "Spells" not in player.press("tab").screen
    assert player.press("shift+tab").step == "skills"


def test_the_sheet_shows_and_the_steps_go_to_the_side_from_120_columns(pip_on):
    player = pip_on("skills")
    assert [sheet_width(player.resize(columns, 24)) for columns in (80, 119)] == [0, 0]
    assert "Steps" not in player.screen and "▸Skills" in player.screen
    assert sheet_width(player.resize(120, 24)) > 0
    assert "╭─ Steps" in player.screen.split("\n")[1] and "▸ Skills" in player.screen
    assert sheet_width(player.go_to("Rev")) == 0


def test_the_sheet_keeps_its_width_from_step_to_step(pip_on):
    player = pip_on("race", size=WITH_THE_SHEET)
    first = sheet_width(player)
    assert {sheet_width(player.go_to(title)) for title in ("Attributes", "Skills", "Details")} == {first} != {0}


def test_undo_goes_to_the_step_says_so_and_marks_what_it_changed(pip_on):
    player = pip_on("attributes", size=WITH_THE_SHEET).press("left")
    assert "Physical Defense 8▼" in player.words
    assert "8▼" not in player.press("tab", "tab", "tab").words and "Physical Defense 8" in player.words
    assert player.press("ctrl+z").step == "attributes" and notes(player).startswith("Undone.")
    assert "Physical Defense 9▲" in player.words
    assert notes(player.press("ctrl+y")).startswith("Redone.") and "Physical Defense 8▼" in player.words
    assert "Redone" not in notes(player.press("tab", "shift+tab"))


def test_undo_leads_from_play_to_creation_and_back(pip_on):
    player = pip_on("attributes").press("left", "p", "t", "escape")
    assert [player.press(key).step for key in ("ctrl+z", "ctrl+z", "ctrl+y", "ctrl+y")] == [
        "play",
        "attributes",
        "attributes",
        "play",
    ]


def test_the_first_step_leads_back_only_by_escape_and_to_the_same_character(play, pip_file, folder):
    (folder / "ann.toml").write_text(PIP.replace("Pip", "Ann"))
    player = play(on_file(pip_file, "race"))
    assert notes(player.press("shift+tab")).startswith("This is the first step. ^s saves.")
    assert player.press("escape").step is None and "Pip" in player.selected
    assert player.press("enter", "shift+tab", "escape").step == "equipment"


def test_finishing_is_offered_while_a_choice_is_open_and_playing_on_review_after_that(pip_on):
    def buttons():
        return re.findall(r"\[ (.*?) \]", player.screen)

    player = pip_on("review", size=ROOMY)
    assert buttons() == ["Finish for me", "Save"] and "finish" in key_bar(player.go_to("Attributes"))
    assert player.press("ctrl+f").step == "review" and notes(player).startswith("Filled in for you: ")
    assert buttons() == ["Save", "Print", "Play"] and player.character.name == "Pip" and not topic(player)
    assert "finish" not in key_bar(player.go_to("Attributes"))


def test_finishing_a_character_without_a_name_offers_one_to_type_over(play):
    player = play(on(new_character("earthdawn"))).press("ctrl+f")
    assert player.step == "review" and "Type a name, or keep this one." in box_words(player)
    assert player.type("Al").press("enter").character.name == "Al"


def test_a_suggestion_that_changes_nothing_says_so_and_some_steps_have_none(play):
    player = play(on(made := random_character("earthdawn"), "talents")).press("ctrl+g")
    assert notes(player).startswith("The suggestion is what you have.") and player.character == made
    assert "s does nothing here" in notes(player.press("shift+tab", "s"))


def test_others_changes_show_from_the_first_save_on_but_a_mere_comment_is_no_news(pip_on, folder):
    player, path = pip_on("attributes").press("ctrl+s"), folder / "pip.toml"
    path.write_text(PIP.replace("windling", "elf"))
    assert "Elf Beastmaster" in title_bar(player.until("Changed elsewhere: Dexterity"))
    player.press("down")
    path.write_text("# A remark.\n" + path.read_text())
    player.until_true(lambda: player.library.holds(player.file.stored), "the file read")
    assert "Changed elsewhere" not in player.screen


def test_suggesting_fills_only_this_step(pip_on):
    found = pip_on("talents").press("ctrl+g").data
    assert sum(found.pop("talents").values()) == 8 and found == tomllib.loads(PIP)


@pytest.mark.parametrize("key", ["f", "ctrl+f"])
def test_finishing_fills_the_open_steps_and_keeps_the_rest(pip_on, key):
    player = pip_on("attributes").press(key)
    assert not rules_of(player.character, "unfinished") and not rules_of(player.character)
    assert player.data.items() >= tomllib.loads(PIP).items()


@pytest.mark.parametrize("key", ["e", "ctrl+e"])
def test_the_selected_number_is_explained(pip_on, key):
    player = pip_on("attributes").select("Charisma")
    assert "Charisma 19 on the Step/Action Dice Table" not in player.words
    assert "Charisma 19 on the Step/Action Dice Table" in player.press(key).words


def test_undo_and_redo_go_one_change_at_a_time(pip_on):
    player = pip_on("attributes").press("left", "down", "left")
    for key, scores in (("ctrl+z", (10, 7)), ("ctrl+z", (11, 7)), ("ctrl+y", (10, 7)), ("ctrl+y", (10, 6))):
        assert player.press(key).values("dexterity", "strength") == scores


def test_the_last_keys_changes_are_marked_and_the_next_keys_foretold(pip_on):
    player = pip_on("attributes", size=WITH_THE_SHEET).press("down", "down")
    assert "← One less Points left 0 → 2 ▲ Death Rating 38 → 36 ▼ Unconscious 29 → 28 ▼" in player.words
    assert "→ Toughness can be at most 18" in player.words
    assert "Death Rating 36▼" in player.press("left").words
    assert "Death Rating 36▼" not in player.press("down").words


def test_undo_and_redo_cross_steps_and_take_a_name_whole(pip_on):
    player = pip_on("race").select("Dwarf").press("enter").go_to("Details").type("pa the Bold")
    assert player.press("ctrl+z").character[NAME] == "Pip" and "Bold" not in player.screen
    assert player.press("ctrl+z").step == "race" and player.character == pip()
    assert player.press("ctrl+y", "ctrl+y").character[NAME] == "Pippa the Bold"
