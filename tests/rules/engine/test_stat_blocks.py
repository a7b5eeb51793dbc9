"""Stat blocks: their figures, their rolls, and what a fight does to them."""

from random import Random

import pytest

from rules.encounters import creatures_of, read_encounter
from rules.engine.actions.rolls import Roll
from rules.engine.actions.rounds import PassRound
from rules.engine.career import Hit
from rules.engine.career.conditions import StartCondition
from rules.engine.errors import BadData
from rules.engine.sheet import Fallen, Track
from rules.engine.sheet.roll_kinds import INITIATIVE, KNOCKDOWN, PLAIN, Purpose, RollKind, WeaponKind
from rules.games.earthdawn.events.health import Wound
from tests.support.characters import LoadedDice
from tests.support.samples import RAT, opponent


def acted(who, *actions):
    for action in actions:
        who, _ = who.apply(action, Random(0))
    return who


def lines(who, title):
    return {line.label: line.text for each in who.sheet.sections if each.title == title for line in each.lines}


def test_a_stat_block_shows_its_figures():
    rat = opponent(**RAT, about="Wet.")
    assert list(lines(rat, "Figures").items()) == [
        (name.replace("_", " ").title(), str(figure)) for name, figure in RAT.items() if name != "name"
    ]
    assert [(line.label, line.text) for line in rat.sheet.glance] == [("Defense", "5/4/3"), ("Armor", "2/1")]
    assert rat.sheet[:3] == ("Rat", "Stat block", "FullPlate") and lines(rat, "Notes") == {"Stat block": "Wet."}


@pytest.mark.parametrize(
    ("damage", "fallen"), [(6, None), (7, Fallen.UNCONSCIOUS), (9, Fallen.UNCONSCIOUS), (10, Fallen.DEAD)]
)
def test_damage_takes_it_out_at_its_ratings(damage, fallen):
    assert acted(opponent(**RAT), Hit(damage)).sheet.tracks[0] == Track("Damage", damage, 10, "taken", fallen=fallen)


def test_a_rating_that_is_left_out_is_not_shown_and_never_reached():
    ghost = acted(opponent(), Hit(9999), StartCondition("Weak", {"death_rating": -9999}))
    assert ghost.sheet.tracks == (Track("Damage", 9999, None, "taken"),) and not ghost.sheet.rollables
    assert list(lines(ghost, "Figures").values()) == ["0"] * 5 and ghost.name == "Opponent 1"


def test_wounds_are_counted_where_there_is_a_threshold():
    assert acted(opponent("earthdawn", **RAT), Wound()).sheet.tracks[1][:3] == ("Wounds", 1, None)


def test_conditions_and_rounds_work_on_a_stat_block():
    rat = acted(opponent(**RAT), StartCondition("Cover", {"physical_defense": 2}, 2), PassRound())
    assert (rat.sheet.text_of("physical_defense"), rat.sheet.round, rat.sheet.conditions[0].rounds) == ("7", 2, 1)
    assert rat.apply(PassRound(), Random(0))[1].message == "Round 3. Ended: Cover."


def test_each_roll_of_a_stat_block_has_its_kind_and_an_attack_leads_to_its_own_damage():
    attacks = [
        {"name": "Glare", "attack": 8},
        {"name": "Bite", "attack": "d20+1", "damage": 4},
        {"name": "Fire", "damage": 6},
    ]
    rat = opponent(initiative=10, attacks=attacks, knockdown="2d6", tests={"sniffing": 12})
    rolls = rat.sheet.rollables
    attack, damage = RollKind(Purpose.ATTACK, WeaponKind.MELEE), RollKind(Purpose.DAMAGE, WeaponKind.MELEE)
    assert [(each.label, each.kind, each.leads_to and rolls[each.leads_to].label) for each in rolls.values()] == [
        ("Initiative", INITIATIVE, ""),
        ("Glare attack", attack, ""),
        ("Bite attack", attack, "Bite damage"),
        ("Bite damage", damage, ""),
        ("Fire damage", damage, ""),
        ("Knockdown", KNOCKDOWN, ""),
        ("Sniffing", PLAIN, ""),
    ]
    assert list(lines(rat, "Rolls").values()) == ["1D10", "1D8", "1D20+1", "1D4", "1D6", "2D6", "1D12"]
    assert rat.apply(Roll("initiative"), LoadedDice(7))[1].message == "Initiative: 7 (D10: 7)."


def test_in_earthdawn_a_number_is_a_step():
    assert lines(opponent("earthdawn", initiative=5), "Rolls") == {"Initiative": "5 1D8"}


def test_a_figure_given_for_a_listed_creature_is_a_house_rule():
    usual, tough = opponent("earthdawn", creature="Espagra"), opponent("earthdawn", creature="espagra", death_rating=70)
    assert (usual.name, usual.block()) == ("Espagra", creatures_of("earthdawn").packaged["espagra"])
    assert tough.block() == usual.block()._replace(death_rating=70, source="house rule")
    assert opponent("earthdawn", creature="espagra", hat="red").block() == usual.block()
    assert opponent(**RAT).block().source == "" and not creatures_of("fullplate").packaged


@pytest.mark.parametrize(
    ("typed", "attacks"),
    [
        ("Tail whip 12 9", [{"name": "Tail whip", "attack": "12", "damage": "9"}]),
        ("Bite 12/9 | Glare", [{"name": "Bite", "attack": "12", "damage": "9"}, {"name": "Glare"}]),
        ("Old dagger D20+1 d4 + 1", [{"name": "Old dagger", "attack": "D20+1", "damage": "d4 + 1"}]),
    ],
)
def test_an_attack_is_typed_as_its_name_and_its_rolls(typed, attacks):
    shape = creatures_of("earthdawn").record.fields["attacks"]
    assert list(shape.parse(typed)) == attacks and shape.to_text(attacks) == typed.replace("/", " ")


@pytest.mark.parametrize(
    "attack", [{"name": "Breath", "damage": "9"}, {"name": "Claw 2", "attack": "8", "damage": "9"}]
)
def test_an_attack_with_damage_alone_or_a_number_in_its_name_survives_the_form(attack):
    shape = creatures_of("earthdawn").record.fields["attacks"].item
    assert {key: text for key, text in shape.parse(shape.to_text(attack)).items() if text} == attack


def test_a_huge_step_with_leading_zeros_is_refused():
    with pytest.raises(BadData, match="initiative"):
        read_encounter({"game": "earthdawn", "opponents": [{"initiative": "0000000010000"}]})
