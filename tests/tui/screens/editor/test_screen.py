"""What all steps share: the bars around them, the live sheet, undo and files."""

import tomllib

import pytest

from rules import new_character
from rules.engine.character.keys import NAME
from tests.support.characters import PIP, random_character, rules_of
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.screen_parts import key_bar, notes, step_bar, title_bar

ROOMY = (119, 24)


def sheet_width(player):
    _, found, rest = player.screen.partition("╭─ Sheet")
    return len(found + rest.partition("\n")[0])


def test_the_title_says_whether_all_is_saved(play, pip_file):
    player = play(on_file(pip_file, "attributes"))
    assert title_bar(player) == "Pip · Windling Beastmaster · Earthdawn saved"
    states = [title_bar(player.press(key)).partition("Earthdawn ")[2] for key in ("left", "ctrl+z", "ctrl+y", "ctrl+s")]
    assert states == ["● unsaved", "saved", "● unsaved", "saved"]


def test_a_step_is_ticked_when_it_is_complete_and_crossed_when_it_breaks_a_rule(pip_on):
    player = pip_on("talents", size=ROOMY, talents={"animal-bond": 1, "claw-shape": 3, "tracking": 3})
    assert (
        step_bar(player)
        == "✓ Race ✓ Discipline ✓ Attributes Characteristics ▸Talents Skills Equipment ✓ Details Review"
    )
    assert "▸✓ Talents" in step_bar(player.press("right"))
    assert "✓ Attributes Characteristics ▸✗ Talents Skills" in step_bar(player.press("right"))


def test_a_step_that_does_not_apply_shows_only_while_one_is_on_it(pip_on):
    player = pip_on("spells", size=ROOMY)
    assert "▸Spells" in step_bar(player) and "Spells" not in step_bar(player.press("tab"))
    assert player.press("shift+tab").step == "skills"


def test_the_sheet_gets_what_the_step_leaves_and_the_steps_go_to_the_side_from_120_columns(pip_on):
    """A list needs 51 columns and could use 60. The sheet needs 29, and takes half at the most."""
    player = pip_on("skills")
    assert [sheet_width(player.resize(columns, 24)) for columns in (81, 100, 119)] == [29, 100 - 60, 119 - 60]
    assert "Steps" not in player.screen and "▸Skills" in player.screen
    assert sheet_width(player.resize(120, 24)) == 120 - 22 - 60
    assert "╭─ Steps" in player.screen.split("\n")[1] and "▸ Skills" in player.screen
    assert sheet_width(player.resize(162, 24)) == (162 - 22) // 2
    assert sheet_width(player.go_to("Rev")) == 0


def test_the_fields_leave_the_sheet_all_that_they_do_not_need(pip_on):
    player = pip_on("details", size=(92, 24))
    assert sheet_width(player) == 0 and sheet_width(player.resize(93, 24)) == 93 - 64


def test_undo_goes_to_the_step_says_so_and_marks_what_it_changed(pip_on):
    player = pip_on("attributes").press("left")
    assert "Physical Defense 8 ▼1" in player.words
    assert "▼" not in player.press("tab", "tab", "tab").screen and "Physical Defense 8" in player.words
    assert player.press("ctrl+z").step == "attributes" and notes(player).startswith("Undone.")
    assert "Physical Defense 9 ▲1" in player.words
    assert notes(player.press("ctrl+y")).startswith("Redone.") and "Physical Defense 8 ▼1" in player.words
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
    def offers():
        return {word for word in ("finish", "play", "export", "resume") if word in key_bar(player)}

    player = pip_on("review", size=ROOMY)
    assert offers() == {"finish", "export"}
    player.press("shift+tab")
    assert offers() == {"finish"}
    assert player.press("ctrl+f").step == "review" and notes(player).startswith("The open steps are finished. Dex")
    assert offers() == {"play", "export"} and player.character.name == "Pip"
    player.press("shift+tab")
    assert offers() == set()


def test_finishing_a_character_without_a_name_offers_one_to_type_over(play):
    player = play(on(new_character("earthdawn"))).press("f")
    assert player.step == "details" and "finished. Type a name, or keep this one; ⏎ goes on." in notes(player)
    assert player.type("Al").character.name == "Al"


def test_a_suggestion_that_changes_nothing_says_so_and_some_steps_have_none(play):
    player = play(on(made := random_character("earthdawn"), "talents")).press("s")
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


@pytest.mark.parametrize("key", ["s", "ctrl+g"])
def test_suggesting_fills_only_this_step(pip_on, key):
    found = pip_on("talents").press(key).data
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
    player = pip_on("attributes").press("down", "down")
    assert "← Points left 2, Death Rating 36, Unconscious 28" in player.words
    assert "→ Toughness can be at most 18" in player.words
    assert "Death Rating 36 ▼2" in player.press("left").words
    assert "Death Rating 36 ▼2" not in player.press("down").words


def test_undo_and_redo_cross_steps_and_take_a_name_whole(pip_on):
    player = pip_on("race").select("Dwarf").press("enter").go_to("Details").type("pa the Bold")
    assert player.press("ctrl+z").character[NAME] == "Pip" and "Bold" not in player.screen
    assert player.press("ctrl+z").step == "race" and player.character == pip()
    assert player.press("ctrl+y", "ctrl+y").character[NAME] == "Pippa the Bold"
