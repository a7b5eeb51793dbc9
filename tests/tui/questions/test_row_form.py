"""The form in which a row of one's own, or a house rule, is typed."""

import pytest

from rules import new_character
from tests.support.characters import PARLAINTH, campaign
from tests.support.player import on
from tests.support.stage import box, box_words, topic


def labels(player):
    return [line.split("  ")[0] for line in box(player)]


def test_a_new_row_starts_at_what_is_usual_and_a_blanked_field_goes_back_to_it(pip_on):
    player = pip_on("race", own={"races": {"Jub": {"karma": 8, "karma_cost": 7}}}, race="Jub").press("alt+c")
    assert topic(player) == "Change Jub"
    assert (
        box_words(player)
        .replace("············ ", "")
        .startswith("Name Jub Modifiers Minimums Maximums Abilities Karma 8 Karma maximum 25")
    )
    assert player.press(*["down"] * 5, "backspace", "ctrl+s").data["own"] == {"races": {"Jub": {"karma_cost": 7}}}
    assert topic(player.press("ctrl+o")) == "Add a race" and box(player)[0].startswith("Only the name is needed.")
    assert "Name: fill this in" in box(player.press("ctrl+s"))


def test_a_row_of_the_books_keeps_its_name_and_one_of_the_gms_may_change_it(play):
    player = play(on(campaign(PARLAINTH), "house")).select("change a race").press("space").select("Dwarf")
    assert topic(player.press("enter")) == "Change Dwarf" and labels(player)[0] == "Modifiers"
    player.press(*["down"] * 4, "9", "ctrl+s").select("Jubruq").press("space", "J", "ctrl+s")
    assert player.data["house"]["races"] == {"J": {"modifiers": {"willpower": 2}, "karma": 8}, "dwarf": {"karma": 9}}


@pytest.mark.parametrize(("ranks", "lines"), [(1, 8), (8, 9), (15, 15)])
def test_a_list_has_a_numbered_line_for_each_item_and_one_more_within_its_limit(play, ranks, lines):
    items = {"Thorn": {"ranks": [{"about": "glows"}] * ranks}}
    ours = campaign(game="earthdawn", name="Ours", house={"thread_items": items})
    player = play(on(ours, "house"), (80, 40)).select("Thorn").press("space")
    assert [each for each in labels(player) if each.startswith("Rank")] == [f"Rank {n + 1}" for n in range(lines)]
    assert box_words(player).count("glows") == ranks and player.press("ctrl+s").character == ours


def test_a_blank_line_between_numbered_ones_keeps_its_position(play):
    ours = campaign(game="earthdawn", name="Ours", house={"thread_items": {"Thorn": {"ranks": [{"about": "a"}] * 3}}})
    player = play(on(ours, "house")).select("Thorn").press("space", *["down"] * 5, "backspace", "ctrl+s")
    assert player.data["house"]["thread_items"]["Thorn"]["ranks"] == [{"about": "a"}, {}, {"about": "a"}]


def test_a_race_of_ones_own_is_typed_in(play):
    player = (
        play(on(new_character("quest-of-destiny")))
        .press("ctrl+o")
        .type("Kobold")
        .press("down")
        .type("dexterity +2, strenght -2")
        .press("ctrl+s")
    )
    assert "did you mean strength" in player.words
    player.press("ctrl+u").type("Dexterity +2").press("ctrl+s")
    assert player.value("dexterity") == 12 and "player's own" in player.words


def test_a_long_form_is_not_lost_to_one_key_and_takes_short_names(play):
    player = (
        play(on(new_character("earthdawn"))).press("ctrl+o").type("Jubruq").press("down").type("tou -1").press("escape")
    )
    assert "again drops what you typed" in player.screen
    assert player.press("ctrl+s").value("toughness") == 9
