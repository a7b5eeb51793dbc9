"""The Play step: the next roll, real dice, and the roll that is called for."""

import pytest

from tests.support.characters import character, random_character
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes, selected_row
from tests.support.stage import box_words


def fighter(name="Axe"):
    """Strength 10 adds nothing. The rows are the attack, the damage, and Might at 2%."""
    own = {"weapons": {name: {"damage": "1d8"}}}
    return on(character(game="fullplate", own=own, from_book={"weapons": [name]}), "play")


def test_the_odds_follow_the_difficulty_and_the_modifier(play):
    player = play(fighter())
    assert notes(player).startswith("Axe, attack 1D20+0: ") and "Difficulty: type a number" in player.screen
    assert notes(player.press("+")) == "Axe, attack +1: 1D20+1: half of all rolls reach 12."
    assert "─ modifier +1 ─" in player.screen
    # A D20 + 1 reaches 15 on 7 faces of 20, and a D20 - 1 on 5.
    assert notes(player.type("15")) == "Axe, attack +1: 1D20+1 against 15: 35% chance."
    assert notes(player.press("-")) == "Axe, attack: 1D20 against 15: 30% chance."
    assert "25% chance" in notes(player.press("-")) and "Difficulty 15, modifier -1" in player.screen
    assert notes(player.press("down")) == "Axe, damage -1: 1D8-1: half of all rolls reach 4."
    assert notes(player.press("down", "+", "+")) == "Might +1: 1D100, 3 or less: 3% chance."
    assert "Difficulty: type a number" in player.press("backspace").screen and notes(player).startswith("Might 2%")


def test_a_modifier_stops_at_thirty(play):
    player = play(fighter())
    assert "modifier +30 " in player.type("+" * 31).screen
    assert "modifier -30 " in player.press("backspace").type("-" * 31).screen


def test_what_is_typed_for_a_roll_outlasts_other_actions_but_not_the_roll(play):
    player = play(fighter()).press("9", "+", "h", "7", "ctrl+s", "c", "2", "down", "x", "enter")
    assert [(each["amount"], each.get("note")) for each in player.data["ledger"]] == [(7, None), (2, "x")]
    assert "Difficulty 9, modifier +1" in player.screen and "Damage 5" in player.words
    assert player.log[-1] in player.words and player.log[-1] not in notes(player)
    player.will_roll(7).press("space")
    assert "8 against 9: failure" in player.log[-1] and "Difficulty: type a number" in player.screen


def test_a_hit_calls_for_its_damage_until_that_is_rolled_or_the_roll_is_undone(play):
    player = play(fighter()).will_roll(12, 50, 3).press("9", "space")
    assert selected_row(player).startswith("! Axe, damage") and notes(player).startswith("Axe, damage")
    assert selected_row(player.press("down")).startswith("Might")
    assert selected_row(player.press("space", "up", "r")).startswith("! Axe, damage")
    assert selected_row(player.press("space")).startswith("Axe, damage")


def test_an_owed_knockdown_test_has_its_difficulty_and_goes_with_an_undo(pip_on):
    """Pip's Wound Threshold is 10, so 14 damage is tested against 4 + 3."""
    player = pip_on("play").press("h").type("14").press("ctrl+s")
    assert selected_row(player).startswith("! Knockdown") and "against 7" in notes(player)
    assert "Knockdown is owed ▸ ! Knockdown 4 1D6 Leave it unrolled" in player.words
    assert "against 9" in notes(player.press("9"))
    assert "owed" not in player.press("backspace", "ctrl+z").words and selected_row(player).startswith("Initiative")


def test_any_other_roll_remembers_its_dice_and_takes_the_modifier(play):
    player = play(fighter()).press("end")
    assert selected_row(player) == "Any other roll…" and notes(player) == "⏎ asks for dice, such as 2d6+1."
    player.will_roll(4, 5).press("space")
    assert "dice, such as 2d6+1" in player.words and "Any other roll" in player.screen
    player.type("d6").press("enter", "+")
    assert notes(player) == "⏎ asks for dice, such as 2d6+1."
    assert player.press("space", "enter").log == ["1D6: 4 (D6: 4).", "1D6 +1: 6 (D6: 5, +1)."]


def test_real_dice_say_what_to_roll_and_their_total_counts(play):
    player = play(fighter()).press("9", "+", "=")
    assert "Roll 1D20+1." in player.words and "━ Axe, attack ━" in player.screen
    for total in ("1000", "-100"):
        assert "from -99 to 999" in player.press("ctrl+u").paste(total).press("enter").words and not player.log
    player.press("ctrl+u", "8", "enter")
    assert "8 against 9: failure (real dice)" in player.log[-1]
    assert "━ Any other roll ━" in player.press("end", "=").screen and "Roll 1" not in player.words
    assert player.type("d6").press("down", "5", "enter").log[-1] == "1D6: 5 (real dice)."


def test_the_keys_that_the_bar_lacks_are_named_in_the_menu(play):
    player = play(fighter(), (119, 40))
    assert not [word for word in ("real dice", "log", "fight", "explain", "search") if word in key_bar(player)]
    assert "real dice =" in box_words(player.press("?")) and "whole log l" in box_words(player)
    assert "Nothing is rolled yet" in notes(player.press("escape", "l"))


@pytest.mark.parametrize("size", [(80, 24), (119, 24)])
def test_a_long_name_takes_no_room_from_the_log(play, size):
    def start_of_the_log(name):
        screen = play(fighter(name), size).screen
        return next(line.index("╭─ Log") for line in screen.split("\n") if "╭─ Log" in line)

    assert start_of_the_log("x" * 70) == start_of_the_log("Axe") <= size[0] - 31


def test_a_step_is_remembered_as_it_was_typed(pip_on):
    player = pip_on("play").press("end").will_roll(2, 3).press("space", "5", "enter", "space")
    assert player.app.focused.value == "5"
    assert player.press("enter").log == ["Step 5: 2 (D8: 2).", "Step 5: 3 (D8: 3)."]


def test_a_talent_without_dice_has_no_odds_and_nothing_to_roll(pip_on):
    player = pip_on("play", discipline="warrior", talents={"tiger-spring": 1}).type("/tiger").press("escape", "9")
    assert notes(player).startswith("Tiger Spring rank 1") and "Roll " not in player.press("=").words


def test_real_dice_spend_karma_only_if_one_says_so(pip_on):
    player = pip_on("play", talents={"tracking": 1}).type("/track").press("escape")
    assert player.press("=", "5", "ctrl+s").value("karma") == 15
    assert player.press("=", "5", "down").type("yes").press("enter").value("karma") == 14


@pytest.mark.parametrize("game", ["edd2", "quest-of-destiny"])
def test_hits_and_healing_are_recorded_in_the_other_games(play, game):
    player = play(on(character(game=game), "play")).press("h", "5", "ctrl+s", "c", "2", "ctrl+s")
    assert [(each["kind"], each["amount"]) for each in player.data["ledger"]] == [("hit", 5), ("healing", 2)]


@pytest.mark.parametrize("game", ["fullplate", "edd2", "quest-of-destiny"])
def test_the_other_games_have_the_log_any_dice_conditions_and_rounds(play, game):
    player = play(on(random_character(game), "play"))
    player.select("Any other").press("+").will_roll(4).press("space").type("d20").press("enter")
    name, value = next(
        (name, each)
        for name, each in player.file.sheet.values.items()
        if each.dice and each.parts and not isinstance(each.value, str)
    )
    player.press("o", "1").type("Hexed").press("down").type(f"{name} -1").press("down", "1", "enter")
    assert player.log[0] == "1D20 +1: 5 (D20: 4, +1)." and player.value(name) == value.value - 1
    assert player.press("r").value(name) == value.value


def test_a_long_name_leaves_attack_and_damage_apart_in_the_other_games(play):
    screen = play(fighter("Ancestral sword of the seven northern kings")).screen
    assert "… attack" in screen and "… damage" in screen
