"""The step on which blanks are filled from the book."""

from tests.support.characters import character
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes, selected_row


def test_a_blank_is_filled_changed_and_opened_again(play):
    player = play(on(character(game="fullplate"), "book"), (119, 24)).press("down")
    assert selected_row(player) == "Armor Class ◂___▸" and "Armor Class With Dodge" in notes(player)
    assert "⏎ next row" in key_bar(player)
    assert notes(player.press("backspace")).startswith("That blank is open already.")
    assert selected_row(player.press("right")) == "✓ Armor Class ◂1▸" and "1 of 7" in player.screen
    assert "→" not in notes(player)
    assert player.press("right", "right", "left").value("armor_class") == 2
    assert "From your book (player's own)" in player.press("ctrl+e").words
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
    player = play(
        on(
            character(
                game="fullplate",
                figures=dict.fromkeys(names, 1),
                from_book={"weapons": ["Axe"]},
                own={"weapons": {"Axe": {}}},
            ),
            "book",
        ),
        (120, 30),
    )
    assert "▸ From your book !" in player.words and "6 of 7" in player.screen
    assert "^g does nothing here" in notes(player.press("ctrl+g"))
    assert "▸ From your book ✓" in player.select("Base Move").press("9").words and "7 of 7" in player.screen
