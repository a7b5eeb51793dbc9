"""The attributes step, under each method."""

from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    character,
)
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes, selected_row

PLACED = {"dexterity": 14, "strength": 12, "toughness": 15, "perception": 5, "willpower": 9, "charisma": 17}


def test_each_method_has_its_own_gauge_columns_and_keys(pip_on):
    player = pip_on("attributes", size=(119, 24))
    assert selected_row(player) == "Dexterity ◂10▸ 5 +1 11 5 1D8" and "roll" not in key_bar(player)
    for key in "rt":
        assert f"{key} does nothing here" in notes(player.press(key))
    assert "Cost" not in player.press("m", "2").screen
    first, second = (player.press(key).data["attributes"]["rolls"] for key in ("up", "r"))
    assert first != second and f"Roll {' '.join(map(str, second))} (4d6, drop the lowest)" in player.words
    assert "Set by the GM type the scores that you were given" in player.press("m", "3").words
    assert "r does nothing here" in notes(player.press("r"))


def test_a_campaign_limits_the_methods_on_offer(pip_on):
    rules = {"game": "earthdawn", "name": "Far", "allowed": {"methods": ["purchase"]}}
    words = pip_on("attributes", campaign=rules).press("m").words
    assert "1 Purchase" in words and "Set by the GM" not in words


def test_each_arrow_names_the_roll_that_it_would_swap_with(pip_on):
    rolled = {"method": "roll", "rolls": list(PLACED.values()), **PLACED}
    player = pip_on("attributes", race="human", attributes=rolled)
    assert "← Swaps with Strength 12 " in notes(player) and "→ Swaps with Toughness 15 " in notes(player)
    assert player.press("left").data["attributes"] == rolled | {"dexterity": 12, "strength": 14}
    assert "← Swaps with Toughness 15 " in notes(player.press("end")) and "→ Swaps" not in notes(player)


def test_a_score_that_no_method_allows_is_shown_as_it_is_written(pip_on):
    player = pip_on("attributes", attributes={"method": "purchase", "dexterity": 25})
    assert "◂25▸" in player.selected and "◂10▸" in player.press("down").selected


def test_an_array_has_no_dice_and_the_sheet_shows_the_selected_attribute(play):
    player = play(
        on(character(game="fullplate", style="heroic", attributes={"method": "array"}), "attributes"), (120, 20)
    )
    assert "r does nothing here" in notes(player.press("r")) and "(" not in player.screen.split("\n")[2]
    assert "╭ Strength" in player.screen and "╭ Charisma" not in player.screen
    assert "╭ Charisma" in player.press("end").screen


def test_dice_that_are_not_rolled_yet_say_so(play):
    player = play(on(character(game="fullplate", attributes={"method": "roll"}), "attributes"))
    assert "Roll not rolled yet (3d6)" in player.words and "⏎ roll" in key_bar(player)
    assert "not rolled" not in player.press("enter").words and player.step == "attributes"


def test_the_arrows_and_the_signs_lower_and_raise_a_score(pip_on):
    player = pip_on("attributes")
    assert [player.press(key).data["attributes"]["dexterity"] for key in ("left", "-", "right", "+")] == [9, 8, 9, 10]


def test_a_key_that_cannot_act_says_why(pip_on):
    player = pip_on("attributes").press("down", "right")
    assert notes(player).startswith("Strength can be at most 11 for a windling.")
    assert "z does nothing here" in player.press("z").screen
    assert "nothing to undo" in player.press("ctrl+z").screen


def test_dice_rolled_at_the_table_are_typed_in_and_placed(pip_on):
    player = pip_on("attributes").press("m", "2", "t").type("15 5 14").press("enter")
    assert "needs 6 entries, not 3" in player.screen
    player.type(" 14, 17 9").press("enter")
    for roll in (14, 9, 17, 14, 5, 15):
        player.type(str(roll)).press("down")
    assert [player.value(name) for name in EARTHDAWN_ATTRIBUTES] == [15, 5, 14, 15, 5, 17]
