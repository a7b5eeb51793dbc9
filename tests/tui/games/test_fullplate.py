"""FullPlate's own rows, notes and keys."""

from rules import new_character
from rules.games.fullplate.career import GainLevel
from tests.support.characters import character, recorded
from tests.support.player import on
from tests.support.samples import scored_fullplate_hero
from tests.support.screen_parts import notes, selected_cells


def test_styles_options_and_origins_say_what_they_give(play):
    player = play(on(new_character("fullplate"), "style")).select("Epic")
    assert (
        "18, 17, 16, 13, 8, 6 Options: Strong, Flexible and Focused" in notes(player) and "Your own" not in player.words
    )
    assert "Epic Adventures for legends" in player.words
    player.press("enter", "down")
    assert "◂✓▸" in player.selected and "Roll 4d6 and drop the lowest die." in player.words
    assert "Strong ◂✓▸ rolls Weak rolls Flexible ✓ rolls and arrays Focused ✓ rolls and arrays" in player.words
    assert selected_cells(player.press("tab")) == "Unmodified" and "A stand-in that" in player.words
    assert "Dexterity │▇ +1" in notes(player.press("down")) and "Constitution ▇│ -1" in notes(player)
    assert notes(player).startswith("Elf")


def test_only_strength_is_typed_with_a_slash(play):
    player = play(on(scored_fullplate_hero([10] * 6, "manual", race="elf"), "attributes"))
    assert "other array" not in player.words and "Which array" not in player.press("k").words
    assert selected_cells(player.type("18/75")) == "Strength 18/75 0 18/75"
    assert selected_cells(player.press("down").type("18")) == "Dexterity 18 +1 19"
    assert "Nothing matches" in player.type("/zz").words
    player.press("escape", "home").type("17/zz")
    assert "Nothing matches" in player.words and player.value("strength") == 17


def test_a_letter_after_the_slash_is_a_key_again(play):
    player = play(on(scored_fullplate_hero([10] * 6, "manual"), "attributes")).type("18/").press("m")
    assert "How are the scores made?" in player.words


def test_an_array_has_no_dice_and_the_menu_lists_those_that_are_allowed(play):
    rules = {"allowed": {"styles": ["heroic", "epic"]}}
    someone = character(game="fullplate", attributes={"method": "array", "style": "heroic"}, campaign=rules)
    player = play(on(someone, "attributes"))
    assert "no dice" not in player.press("r").words and player.character == someone
    assert "1 Heroic 18, 16, 14, 12, 10 and 8 2 Epic 18, 17, 16, 13, 8 and 6" in player.press("k").words
    assert "Array 18 17 16 13 8 6" in player.press("2").words


def test_moved_points_show_in_their_rows_and_in_the_gauges(play):
    someone = scored_fullplate_hero((8, 18, 17, 16, 13, 6), "array", "flexible", "focused", race="elf", style="epic")
    player = play(on(someone, "adjust"), (119, 24)).press("down", "left")
    assert "◂17▸" in player.selected and selected_cells(player) == "Dexterity 17 18 -1 18"
    assert "Left and right change this" in player.press("9").words and "◂17▸" in player.selected
    assert "0 of 4 points spent" in player.words and "1 of 3 used" in player.words
    assert "Max henchmen" not in player.words and "Loyalty" in notes(player.press("end"))
    assert selected_cells(player.press("right", "right")) == "Charisma 8 6 +2 8"
    assert "2 of 4 points spent" in player.words and "Charisma sets followers" in player.words
    assert "Max henchmen 3 → 4 ▲ Loyalty -1 → +0 ▲" in notes(player)
    assert "Charisma: 8" in player.resize(119, 50).press("e").words and "+2 Points moved" in player.words


def test_nothing_is_moved_before_it_is_placed_and_focused_takes_nothing_off(play):
    player = play(on(scored_fullplate_hero((), "roll", "focused"), "adjust"))
    assert "Roll or place the attributes first." in player.words and "Added" not in player.words
    player.press("shift+tab", "r", "tab")
    assert "0 of 3 points spent" in player.words and "Taken off" not in player.words


def test_a_fourth_level_brings_an_attribute_point(play):
    player = play(
        on(recorded(scored_fullplate_hero([10] * 6, "manual", style="heroic"), GainLevel(), GainLevel()), "advance")
    )
    assert "0 of 0 spent" in player.words and "0 of 1 spent" in player.press("space").words
    assert "1 of 1 spent" in player.press("down", "space").words and player.value("strength") == 11
