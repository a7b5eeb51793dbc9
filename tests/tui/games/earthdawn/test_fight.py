"""Fights through real keys, with loaded dice. Every number is worked by hand from the tables."""

import pytest

from rules.engine.sheet import Part
from rules.games.earthdawn.events import LEDGER_RULES
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    character,
    rules_of,
)
from tests.support.player import on


def veteran(race, discipline, attributes, talents, **keys):
    past = {
        "circles": {discipline: 6},
        "attributes": dict(zip(EARTHDAWN_ATTRIBUTES, attributes, strict=True)),
        "talents": talents,
    }
    return character(game="earthdawn", name="Hero", race=race, discipline=discipline, established=past, **keys)


@pytest.fixture
def warrior(play):
    """Dexterity, Strength and Toughness 16 are step 7: Physical Defense 9, out at 31, dead at 39, a Wound at 11."""
    talents = {
        "melee-weapons": 3,
        "wood-skin": 2,
        "avoid-blow": 2,
        "air-dance": 1,
        "tiger-spring": 2,
        "life-check": 1,
        "fireblood": 1,
    }
    return play(
        on(
            veteran("dwarf", "warrior", (16, 16, 16, 10, 10, 10), talents, equipment={"broadsword": 1, "leather": 1}),
            "play",
        )
    )


@pytest.fixture
def wizard(play):
    """Perception 19 is step 8, and Willpower 16 step 7."""
    talents = {
        "spellcasting": 5,
        "thread-weaving": 4,
        "willforce": 3,
        "spell-matrix": 6,
        "spell-matrix-2": 1,
        "enhanced-matrix": 3,
    }
    matrices = {"spell-matrix": "razor-orb", "spell-matrix-2": "mind-dagger", "enhanced-matrix": "combat-fury"}
    spells = ["razor-orb", "mind-dagger", "combat-fury", "crushing-will"]
    return play(
        on(veteran("elf", "wizard", (10, 10, 10, 19, 16, 10), talents, spells=spells, matrices=matrices), "play")
    )


def test_three_rounds_of_a_warrior(warrior):
    player = warrior
    # Round 1. Wood Skin is step 2 + 7, a D8 and a D6; it takes a Recovery Test.
    player.select("Wood Skin").will_roll(7, 5).press("space")
    assert (
        player.values("unconsciousness_rating", "death_rating") == (31 + 12, 39 + 12) and "1 used of 3" in player.screen
    )
    # An aggressive attack costs 1 Strain, and takes the sword from step 10 to 13, and its damage from 12 to 15.
    player.press("o", "1").select("Broadsword attack").type("9")
    assert "step 13, 1D12+1D10 against 9" in player.words and "[Aggressive attack]" in player.screen
    player.will_roll(11, 8).press("space").will_roll(13, 4).press("space")
    assert player.log[-2:] == [
        "Broadsword attack: 19 against 9: Excellent success (D12: 11, D10: 8). It defeats armor.",
        "Broadsword damage: 17 (D20: 13, D6: 4).",
    ]
    # 17 less armor 3 is 14: 3 past the threshold, so Knockdown is against 6, with Strength's D12.
    player.press("h").type("17").press("ctrl+s").will_roll(3).press("space")
    assert "Knockdown: 3 against 6: failure" in player.log[-1]
    assert player.values("damage", "wounds", "physical_defense") == (1 + 14, 1, 9 - 3)

    # Round 2. On the ground the sword is step 7, with + step 8: 2D6, and a dwarf's karma die is a D6.
    assert player.press("r").log[-2:] == ["Round 2.", "Ended: Aggressive attack."]
    player.select("Broadsword attack").type("9").press("+").will_roll(2, 3, 1).press("k")
    assert "+1: 6 against 9: failure" in player.log[-1] and "attack" in player.selected and player.value("karma") == 5
    # He stands. 15 less 3 is a second Wound, which takes Strength to step 6; real dice show 9 against 1 + 3.
    player.press("o", "9", "h").type("15").press("ctrl+s", "=")
    assert "Roll 1D10." in player.words
    assert (
        player.type("9").press("ctrl+s").log[-1] == "Knockdown: 9 against 4: Good success (real dice). Still standing."
    )

    # Round 3. Avoid Blow is step 9 - 1, and costs 1 Strain; failing it knocks him down.
    player.press("r").select("Avoid Blow").type("12").will_roll(5, 4).press("space")
    assert player.values("damage", "physical_defense") == (15 + 12 + 1, 6)
    player.press("h").type("21").press("ctrl+s")
    assert player.log[-2].endswith("18 damage and a Wound!") and player.log[-1] == "Now unconscious."
    assert "UNCONSCIOUS" in player.screen
    # A Recovery Test of 10, less three Wounds, takes 46 to 39.
    assert player.will_roll(10).press("c").value("damage") == 39 and player.log[-1] == "Back in the fight."
    assert not rules_of(player.character)


def test_three_rounds_of_a_wizard(wizard):
    player = wizard
    # Round 1. Thread Weaving is step 4 + 8, 2D10, and Razor Orb takes two threads at 11.
    player.select("Razor Orb").will_roll(4, 6).press("space")
    assert "10 against 11: failure" in player.log[-1] and "○○ Razor Orb" in player.screen
    # Round 2. An Excellent weaving takes no action, so the second follows at once.
    player.press("r").will_roll(10, 5, 6).press("space")
    assert player.log[-1].endswith("Thread 1 of 2. That took no action.") and "●○ Razor Orb" in player.screen
    # 2D10 misses 11 in 45 of 100 ways, and a 10 always reaches it.
    assert "against 11: 55% chance" in player.words
    player.will_roll(8, 4).press("space")
    # Round 3. Spellcasting is step 13. The effect is Willforce's step 10, and 15: step 25.
    player.press("r").type("10").will_roll(7, 6).press("space").will_roll(12, 5, 4, 3).press("space")
    assert player.log[-2:] == [
        "Casting Razor Orb: 13 against 10: Average success (D12: 7, D10: 6).",
        "Razor Orb effect: 24 (D20: 12, D10: 5, D8: 4, D4: 3).",
    ]
    assert "○○ Razor Orb" in player.screen and "Round 3" in player.screen and not rules_of(player.character)


def test_an_enhanced_matrix_holds_a_thread_and_a_spell_is_timed(wizard):
    """Combat Fury lasts Spellcasting 5 + 7 rounds."""
    assert "● Combat Fury" in wizard.screen
    wizard.select("Combat Fury").will_roll(5, 5).press("space", "1")
    assert "[Combat Fury, 12 rounds]" in wizard.screen and "Close Attack +4" in wizard.log[0]
    assert "[Combat Fury]" in wizard.press(*"r" * 11).screen and "Ended: Combat Fury" in wizard.press("r").log[-1]


def test_reattuning_costs_strain_with_each_try(wizard):
    wizard.select("Crushing Will").will_roll(7, 8).press("space", "2")
    assert "15 against 16: failure" in wizard.log[-1]
    wizard.will_roll(8, 8).press("space", "2")
    assert wizard.value("damage") == 2 and LEDGER_RULES.career(wizard.character).matrices["spell-matrix-2"] == (
        "crushing-will",
    )
    assert "○ Crushing Will" in wizard.selected


def test_casting_raw_and_from_a_grimoire(wizard):
    wizard.select("Crushing Will").press("space").select("raw").press("enter").will_roll(4, 4).press("space")
    assert "● Crushing Will" in wizard.selected
    wizard.select("From a grimoire").press("space").type("flame flash").press("enter")
    wizard.will_roll(4, 4).press("space").will_roll(3, 3).press("space").will_roll(9, 1).press("space")
    assert wizard.log[-1] == "Flame Flash effect: 10 (D20: 9, D4: 1)."


def test_a_difficulty_and_a_modifier_belong_to_one_roll_and_damage_has_no_difficulty(warrior):
    warrior.select("Dexterity").type("12").press("-").will_roll(5).press("space").will_roll(5).press("space")
    warrior.select("Broadsword damage").type("7").will_roll(1, 1).press("space")
    assert warrior.log == [
        "Dexterity -1: 5 against 12: failure (D10: 5).",
        "Dexterity: 5 (D12: 5).",
        "Broadsword damage: 2 (D10: 1, D10: 1).",
    ]


@pytest.mark.parametrize(
    ("typed", "faces", "message"), [("14", (9, 2), "Step 14: 11"), ("2d6 + 1", (6, 2, 3), "2D6+1: 12"), ("d", (), None)]
)
def test_any_step_or_dice(warrior, typed, faces, message):
    warrior.select("Any other").will_roll(*faces).press("space").type(typed).press("enter")
    assert warrior.log[-1].startswith(message) if message else "not dice such as" in warrior.words


def test_talents_on_initiative(warrior):
    """Air Dance is step 1 + 7, and Tiger Spring adds its rank for the round. Each costs 1 Strain."""
    warrior.select("Tiger Spring").press("space").select("by Air Dance").will_roll(6, 3).press("space")
    assert warrior.log[-1] == "Initiative by Air Dance: 9 (D10: 6, D6: 3). 1 Strain." and warrior.value("damage") == 2
    assert warrior.press("r").value("initiative_step") == 7


def test_fireblood_heals_and_the_dead_are_asked_only_for_a_life_check(warrior):
    warrior.press("h").type("13").press("ctrl+s").select("Fireblood").will_roll(2, 2).press("space")
    assert warrior.value("damage") == 10 - 4
    warrior.press("h").type("40").press("ctrl+s")
    assert "Now dead" in warrior.log[-1] and "Knockdown" not in warrior.log[-1] and "Life Check" in warrior.selected
    assert warrior.will_roll(5, 3).press("space").value("damage") == 6 + 37 - 8 and "2 used of 3" in warrior.screen


def test_a_condition_of_ones_own_is_a_part_and_ends_with_its_rounds(warrior):
    warrior.press("o").select("Your own").press("enter").type("[b]Web").press("down").type(
        "physical def -2, attack -1"
    ).press("down", "2", "enter")
    assert (
        warrior.values("physical_defense", "weapon_broadsword_attack_step") == (7, 9)
        and "[[b]Web, 2 rounds]" in warrior.screen
    )
    assert Part("[b]Web", -2) in warrior.file.sheet.values["physical_defense"].parts
    assert warrior.press("r", "r").value("physical_defense") == 9
    assert warrior.press("o").select("Web").press("enter").value("physical_defense") == 7
    assert warrior.press("o", "a", "f").value("dexterity_step") == 7 and not warrior.file.sheet.conditions


def test_all_that_a_fight_asks_for_is_in_view_on_a_small_screen(warrior):
    top = " ".join(warrior.press("o", "a").screen.split("\n")[:7])
    for text in (
        "Damage",
        "Wounds 0",
        "Karma 6",
        "Recovery Tests",
        "Defense 9 physical, 6 spell, 6 social",
        "Armor 3",
        "Legend 0",
        "Silver 0",
        "[Harried]",
    ):
        assert text in top


def test_a_long_name_leaves_attack_and_damage_apart(play):
    own = {"items": {"Ancestral sword of the seven kaers": {"kind": "melee", "damage": 5}}}
    hero = veteran("dwarf", "warrior", (10,) * 6, {}, own=own, equipment={"Ancestral sword of the seven kaers": 1})
    screen = play(on(hero, "play")).screen
    assert "… attack" in screen and "… damage" in screen
