"""An adept's Play step: the order of its rows, the odds, and the keys that are Earthdawn's own."""

import re

from tests.support.adept_screens import adept, entries
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes


def playing(play, *args, size=(80, 24), **keys):
    return play(on(adept(*args, **keys), "play"), size)


def test_the_rows_follow_a_fight_from_initiative_to_recovery(play):
    names = ("fireblood", "avoid-blow", "swift-kick", "climbing", "melee-weapons", "karma-ritual", "tiger-spring")
    player = playing(play, talents=dict.fromkeys(names, 1), equipment={"dagger": 1}, size=(160, 44))
    order = (
        "Fight",
        "Initiative 7 1D12",
        "Dagger attack 8 2D6",
        "Dagger damage 9 1D8+1D6",
        "Swift Kick",
        "Avoid Blow",
        "Knockdown",
        "Fireblood",
        "Recovery Test 7",
        "Talents and skills",
        "Climbing",
        "Attributes Dexterity 7",
        "Charisma 7 1D12 Any other roll…",
    )
    rows = player.words.partition("Test Step Dice")[2].partition("Difficulty")[0]
    positions = [rows.index(each) for each in order]
    assert positions == sorted(positions) and rows.index("Talents and skills") < rows.index("Melee Weapons")
    assert rows.count("Dexterity") == 1
    assert "Tiger Spring Attributes" in rows
    assert "pells" not in rows and "grimoire" not in rows and "search" not in key_bar(player)


def test_the_odds_with_karma_are_shown_only_where_karma_is_a_choice(play):
    player = playing(play, talents={"melee-weapons": 1, "acrobatic-strike": 1}, equipment={"dagger": 1})
    # 2D6 misses 5 in 6 of 36 ways, and with the karma die in 4 of 216.
    assert "step 8, 2D6 against 5: 83% chance" in player.select("Dagger attack").press("5").words
    assert "; with karma 98%." in player.words and ".;" not in player.words
    for row in ("Acrobatic Strike", "Charisma"):
        assert "against 5" in player.select(row).words and "with karma" not in notes(player)
    player.select("Dagger attack").press("backspace", "+")
    assert "step 9, 1D8+1D6: half of all" in player.words and "with karma" not in notes(player)


def test_real_dice_cost_karma_only_if_its_die_was_among_them(play):
    player = playing(play).select("Melee Weapons").press("=", "9", "ctrl+s")
    assert player.value("karma") == 6
    assert player.press("=", "9", "down", "y", "enter").value("karma") == 5


def test_a_hit_takes_its_kind_of_armor_and_a_note_and_recovery_its_modifier(play):
    player = playing(play, equipment={"leather": 1}).press("h", "9", "down", "n", "down").type("fall").press("enter")
    assert entries(player.character) == [{"kind": "hit", "amount": 9, "note": "fall"}]
    assert player.press("+").will_roll(2, 3).press("c").value("damage") == 9 - 5  # Step 8 is 2D6.
    assert "1 used of 3" in player.words
    assert "0 used of 3" in player.press("n").words and player.log[-1].startswith("A new day")


def test_karma_is_spent_and_bought_and_a_potion_heals(play):
    player = playing(play, talents={"karma-ritual": 2}, past={"legend_points": 50}).press("b", "2")
    assert player.value("karma") == 5 and player.log == ["Spent 1 karma."]
    player.press("b", "1", "2", "ctrl+s")
    assert (player.value("karma"), player.value("legend_points")) == (7, 50 - 2 * 10)
    assert player.press("t", "t", "t", "b", "3", "2", "ctrl+s").value("damage") == 1 and "0 used of 3" in player.words


def test_money_is_recorded_and_the_gear_is_a_key_away(play):
    player = playing(play).press("m", "8", "ctrl+s")
    assert player.value("silver") == 8 and player.press("i").step == "gear"


def test_money_items_and_karma_change_hands_in_play(pip_on):
    ledger = [{"kind": "legend", "amount": 100}]
    player = pip_on("play", talents={"karma-ritual": 2}, ledger=ledger)
    assert player.press("m").type("-200").press("ctrl+s").value("silver") == 120
    assert "with 120 sp in the purse" in player.screen
    player.press("ctrl+u").type("-20").press("ctrl+s", "i").type("/hide").press("escape", "right", "ctrl+s")
    assert (player.value("silver"), player.value("physical_armor")) == (120 - 20 - 55, 5)
    player.press("left", "down").type("25").press("enter")
    assert (player.value("silver"), player.value("physical_armor")) == (70, 0)
    player.go_to("Play").press("b", "1", "2", "ctrl+s")
    assert (player.value("karma"), player.value("legend_points")) == (17, 90)


def test_wounds_lower_initiative_in_the_list_and_on_the_sheet_alike(pip_on):
    """Dexterity 11 is step 5, and each Wound after the first takes one off."""
    player = pip_on("play", size=(140, 40), ledger=[{"kind": "wound", "amount": 1}] * 3)
    assert re.search(r"Initiative +3 ", player.select("Initiative").selected)
    assert re.search(r"Initiative\W+\(3\)", player.press("tab").screen)
