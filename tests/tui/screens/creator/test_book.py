"""The step on which blanks are filled from the book."""

from tests.support.characters import character
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes, selected_row, step_bar


def test_a_blank_is_filled_changed_and_opened_again(play):
    player = play(on(character(game="fullplate"), "book"), (119, 24)).press("down")
    assert selected_row(player) == "Armor Class ◂___▸" and "Armor Class: With Dodge" in notes(player)
    assert "erase" not in key_bar(player) and "explain" not in key_bar(player) and "search" not in key_bar(player)
    assert notes(player.press("backspace")).startswith("That blank is open already.")
    assert selected_row(player.press("right")) == "✓ Armor Class ◂1▸" and "1 of 7" in player.screen
    assert "erase" in key_bar(player) and "e explain" in key_bar(player) and "→" not in notes(player)
    assert player.press("right", "right", "left").value("armor_class") == 2
    assert "From your book (player's own)" in player.press("e").words
    assert selected_row(player.press("escape", "backspace")) == "Armor Class ◂___▸" and "0 of 7" in player.screen


def test_a_minus_starts_a_number_where_the_figure_may_be_negative(play):
    player = play(on(character(game="fullplate", figures={"hit_points": 9, "armor_class": 5}), "book"))
    assert player.type("0").value("hit_points") == 9 and notes(player).startswith("0: ")
    assert player.press("down", "-").value("armor_class") == 0
    assert player.type("12").value("armor_class") == -12
    assert player.press("ctrl+z").value("armor_class") == 5
    assert player.paste("-3").value("armor_class") == -3


def test_the_step_is_ticked_once_no_blank_is_open(play):
    names = ("hit_points", "armor_class", "attack_bonus", "base_fortitude", "base_reflex", "base_will")
    player = play(on(character(game="fullplate", figures=dict.fromkeys(names, 1)), "book"))
    assert "▸From your book" in step_bar(player) and "6 of 7" in player.screen
    assert "s does nothing here" in notes(player.press("s"))
    assert "▸✓ From your book" in step_bar(player.press("end", "9")) and "7 of 7" in player.screen
