"""Defenses, attacks, saves and hits in Quest of Destiny."""

import pytest

from rules import apply
from rules.engine.actions.rolls import Roll
from rules.games.quest_of_destiny.actions import TakeHit
from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    LoadedDice,
    message_of,
    open_blanks,
    parts,
    section,
    sheet,
    values,
)
from tests.support.samples import AXE_AND_BOW, quest_hero

OWN, UNCONFIRMED = "player's own", "unconfirmed"
SCORES = {"strength": 17, "dexterity": 13, "constitution": 12}


@pytest.mark.parametrize(
    ("race", "defenses"),
    [("dwarf", (10, 11, 13)), ("elf", (10, 12, 12)), ("half-orc", (12, 11, 12)), ("half-elf", (11, 11, 12))],
)
def test_a_races_bonus_adds_to_a_typed_defense(race, defenses):
    figures = {"base_fortitude": 10, "base_reflex": 11, "base_will": 12}
    assert (
        values(quest_hero(race, figures=figures, choices={"defense": ["fortitude"]}), "fortitude", "reflex", "will")
        == defenses
    )


def test_the_combat_figures_and_those_at_a_glance():
    figures = {"armor_class": 11, "base_will": 12, "attack_bonus": 1, "initiative": 2}
    orc = quest_hero("half-orc", figures=figures, own={"armor": {"Hide": {"bonus": 3}}}, from_book={"armor": ["Hide"]})
    defenses = {"Armor Class": "14", "Will": "12", "Damage reduction": "1"}
    assert section(orc, "Combat") == defenses | {"Attack bonus": "+1", "Initiative": "+2"}
    assert [line.label for line in sheet(orc).glance] == list(defenses) and "Hide" in section(orc, "Equipment")


def test_damage_reduction_is_half_the_physical_rank_and_unconfirmed_where_that_is_odd():
    assert parts(quest_hero("half-orc"), "damage_reduction") == [("Half of Physical rank 2", 1, "")]
    tough = quest_hero("half-orc", choices={"class_rank": ["physical"]})
    assert parts(tough, "damage_reduction") == [("Half of Physical rank 3", 1, UNCONFIRMED)]
    assert "damage_reduction" not in sheet(quest_hero("Ogre", own={"races": {"Ogre": {"reduces_damage": True}}})).values


def test_only_a_melee_weapon_goes_by_strength():
    own = {"weapons": {name: {"damage": "1d4", "kind": name.lower()} for name in ("Melee", "Thrown")}}
    keys = {"own": own, "from_book": {"weapons": ["Melee", "Thrown"]}, "figures": {"attack_bonus": 1}}
    someone = quest_hero(scores={"strength": 18, "dexterity": 4}, **keys)
    assert section(someone, "Weapons") == {"Melee": "1D20+3 1D4+4 melee", "Thrown": "1D20-1 1D4-3 thrown"}


def test_what_is_rolled_comes_in_the_order_of_a_fight_and_on_its_own_die():
    keys = {"own": {"spells": {"Bolt": {"roll": "d8"}}}, "from_book": {"spells": ["Bolt"]}}
    dwarf = quest_hero(figures={"initiative": 2}, skills={"race": {"Stealth": 2}, "class": {"Herbs": 1}}, **keys)
    saves = [f"{name}_save" for name in CLASSIC_ATTRIBUTES]
    others = ["skill_race_stealth", "skill_class_herbs", "spell_bolt_roll"]
    assert list(sheet(dwarf).rollables) == ["initiative", "resilience", *saves, *others]
    assert message_of(dwarf, Roll("initiative", 5), 7) == "Initiative: 9 (D20: 7, +2)."
    assert message_of(dwarf, Roll("resilience", 11), 7) == "Resilience: 10 against 11: failure (D20: 7, +3)."
    assert message_of(dwarf, Roll("strength_save"), 7) == "Strength save: 7 against 12 or less: success (D10: 7)."
    assert section(dwarf, "Race skills") == {"Stealth": "2 1D20+2"}
    assert section(dwarf, "Class skills") == {"Herbs": "1 1D20+1"}
    assert "Accuracy" in sheet(dwarf).values["skill_race_stealth"].about


@pytest.mark.parametrize(
    ("race", "reduction", "hit", "stopped"),
    [
        ("half-orc", 0, TakeHit(7), 1),
        ("half-orc", 0, TakeHit(7, False), 0),
        ("half-orc", 4, TakeHit(3), 3),
        ("half-orc", -4, TakeHit(3), 0),
        ("dwarf", 0, TakeHit(7), 0),
    ],
)
def test_a_hit_says_what_was_stopped_and_is_recorded_if_any_gets_through(race, reduction, hit, stopped):
    someone = quest_hero(race, adjustments=[{"to": "damage_reduction", "amount": reduction}])
    result = apply(someone, hit._replace(note="A club"), LoadedDice())
    through = hit.damage - stopped
    assert result.message == f"Hit for {hit.damage}, {stopped} stopped: {through} damage."
    assert [(entry.event.damage, entry.note) for entry in result.character.ledger] == [(through, "A club")] * bool(
        through
    )


def test_a_save_is_rolled_under():
    dwarf = quest_hero()
    assert "12 against 12 or less: success" in message_of(dwarf, Roll("strength_save", times=2), 5, 7)


def test_a_human_fighter_gets_healing_and_saves_from_the_blanks():
    assert {"hit_points", "physical_rank", "skirmish"} <= set(open_blanks(quest_hero("human", "fighter", SCORES)))
    hero = quest_hero("human", "fighter", SCORES, figures={"hit_points": 31, "physical_rank": 2}, **AXE_AND_BOW)
    assert values(hero, "healing_value", "strength_save") == (31 // 5, 17 + 2) and sheet(hero).tracks[0].size == 31
    assert "wisdom_save" not in sheet(hero).values
    # Strength 17: Accuracy +2, Power +3. Dexterity 13: +1 and +1.
    assert values(hero, "weapon_axe_attack", "weapon_axe_damage", "weapon_bow_attack", "weapon_bow_damage") == (
        2,
        3,
        2,
        1,
    )
