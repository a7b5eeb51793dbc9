"""What a Quest of Destiny sheet shows, what each figure is made of, and what happens in play."""

import pytest

from rules import apply
from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import SetScore
from rules.engine.actions.exceptions import Adjust, Waive
from rules.engine.actions.rolls import Roll
from rules.engine.actions.suggestions import Finish
from rules.engine.errors import BadData
from rules.games.quest_of_destiny.actions import TakeHit
from rules.games.quest_of_destiny.career import AwardExperience, Levels, SpendResolve, SpendStamina
from rules.games.quest_of_destiny.figures import level_for
from rules.games.quest_of_destiny.tables import banded
from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    LoadedDice,
    after,
    message_of,
    recorded,
    refusal,
    rules_of,
    section,
    sheet,
    values,
)
from tests.support.samples import (
    quest_hero,
)

OWN, UNCONFIRMED = "player's own", "unconfirmed"


def parts(of, name):
    return list(sheet(of).values[name].parts)


def tracks(of):
    return [track[:3] for track in sheet(of).tracks]


def test_a_dwarf_barbarians_sheet():
    """With the race: Strength 10, Dexterity 10, Constitution 12, Intelligence 10, Wisdom 12, Charisma 8."""
    dwarf = quest_hero(choices={"class_rank": ["philosophy"]}, figures={"patience": 2, "carrying_capacity": 90})
    assert sheet(dwarf).summary == "Dwarf Barbarian" and sheet(quest_hero("")).summary == "Barbarian"
    assert section(dwarf, "Attributes").items() >= {"Constitution": "12 +0 +1", "Charisma": "8 -1 -1"}.items()
    assert section(dwarf, "Experience") == {"Level": "1", "Rating": "4", "Experience": "0/2000"}
    assert section(dwarf, "Vitality") == {
        "Hit points": str((12 + 12 + 10 + 12) // 3 + 5 + 9),
        "Healing Value": str(29 // 5 + 1),
        "Stamina": str(1 + 1 + 1 + 2 + 3 + 3 + 2),
        "Resolve": str(1 + 1 + 2 + 1 + 1 + 1 + 1),
        "Resilience": "+3",
        "Morale": "1",
        "Patience": "2",
    }
    assert list(section(dwarf, "Saves").values()) == ["12", "12", "14", "11", "13", "9"]
    assert section(dwarf, "Ranks") == {"Physical rank": "2", "Mental rank": "1", "Martial rank": "3"}
    assert section(dwarf, "Learning") == {"Extra languages": "0", "Skill points": "7", "Highest rank": "3"}
    assert list(section(dwarf, "Base speeds").values()) == ["5 ft", "25 ft", "45 ft", "25 mi a day"]
    assert section(dwarf, "Load") == {"Carrying capacity": "90"}
    assert tracks(dwarf) == [("Damage", 0, 29), ("Stamina", 0, 13), ("Resolve", 0, 8)]


def test_hit_points_say_when_they_are_rounded_and_at_which_level():
    assert parts(quest_hero(), "hit_points") == [
        ("(12 + 12 + 10 + 12) ÷ 3, rounded down", 15, UNCONFIRMED),
        ("Dwarf", 5, ""),
        ("Barbarian", 9, ""),
    ]
    assert parts(after(quest_hero(scores={"strength": 12}), AwardExperience(2000)), "hit_points") == [
        ("(12 + 12 + 12 + 12) ÷ 3", 16, ""),
        ("Dwarf × level 2", 10, ""),
        ("Barbarian × level 2", 18, ""),
    ]


def test_that_wisdom_and_charisma_add_to_resolve_is_marked_as_unconfirmed():
    marked = [part.label for name in ("stamina", "resolve") for part in parts(quest_hero(), name) if part.source]
    assert marked == ["Wisdom 12", "Charisma 8"]


def test_the_rating_and_the_next_level_say_how_they_come_about():
    gifted = quest_hero("", "", {"strength": 18, "dexterity": 18, "wisdom": 18, "charisma": 16})
    assert [part[:2] for part in parts(gifted, "experience_rating")] == [
        ("Race", 1),
        ("Class", 3),
        ("4 base scores of 16 or more", 0.25),
        ("Base Power modifiers add up to 15", 0.25),
    ]
    assert [part.label for part in parts(quest_hero(), "experience_rating")] == ["Dwarf", "Barbarian"]
    assert parts(after(quest_hero(), AwardExperience(2000)), "next_level_experience") == [
        ("Level 2 × rating 4 × 500", 4000, "")
    ]


@pytest.mark.parametrize(
    ("experience", "rating", "reached"),
    [(1999, 4, (1, 1999)), (2000, 4, (2, 0)), (6001, 4, (3, 1)), (250, 0.5, (2, 0)), (9000, 0, (1, 9000))],
)
def test_each_level_takes_level_times_rating_times_500_more(experience, rating, reached):
    assert level_for(experience, rating) == reached


def test_a_score_below_the_tables_has_their_first_figure():
    assert [banded(name, -1) for name in ("accuracy", "power", "vitality")] == [-2, -5, 0]


def test_the_gm_may_set_a_score_from_1_to_30():
    assert not rules_of(quest_hero(scores={"strength": 1, "dexterity": 30}))
    assert refusal(quest_hero(), SetScore("strength", 0)) and refusal(quest_hero(), SetScore("strength", 31))


def test_a_score_has_the_parts_of_race_choice_and_class():
    own = {
        "races": {"Orc": {"modifiers": {"wisdom": 1}, "bonus_among": ["wisdom"]}},
        "classes": {"Monk": {"modifiers": {"wisdom": 3}}},
    }
    assert parts(quest_hero("Orc", "Monk", own=own, choices={"bonus": ["wisdom"]}), "wisdom")[1:] == [
        ("Orc", 1, OWN),
        ("Orc, as chosen", 2, OWN),
        ("Monk", 3, OWN),
    ]


ALWAYS = "patience armor_class base_fortitude base_reflex base_will attack_bonus initiative carrying_capacity"
RESERVES = "hit_points stamina resolve"
OF_RACE = "physical_rank mental_rank skill_points skirmish sprint overland"


@pytest.mark.parametrize(
    ("race", "calling", "figures", "blanks"),
    [
        ("dwarf", "cleric", {}, ALWAYS),
        ("dwarf", "rogue", {}, f"{ALWAYS} {RESERVES}"),
        ("human", "cleric", {}, f"{ALWAYS} {RESERVES} {OF_RACE}"),
        ("Blank", "Blank", {}, f"{ALWAYS} {RESERVES} {OF_RACE}"),
        ("human", "cleric", dict.fromkeys(OF_RACE.split(), 1), f"{ALWAYS} {RESERVES}"),
    ],
)
def test_the_blanks_are_what_the_race_and_class_leave_unknown(race, calling, figures, blanks):
    someone = quest_hero(race, calling, figures=figures, own={"races": {"Blank": {}}, "classes": {"Blank": {}}})
    assert {each.id for each in sheet(someone).missing} == set(blanks.split())


def test_each_blank_has_its_least():
    human = quest_hero("human", "rogue")
    least = dict.fromkeys(f"{RESERVES} {OF_RACE} carrying_capacity".split(), 0) | {"hit_points": 1}
    for blank in sheet(human).missing:
        lowest = least.get(blank.id, -99)
        assert values(after(human, SetFigure(blank.id, lowest)), blank.id) == (lowest,)
        assert refusal(human, SetFigure(blank.id, lowest - 1))


def test_a_rank_that_is_placed_adds_to_a_typed_one_and_brings_its_saves():
    human = quest_hero("human", "cleric", figures={"mental_rank": 1}, choices={"class_rank": ["mental"]})
    assert section(human, "Ranks") == {"Mental rank": "2", "Divine rank": "2"}
    assert section(human, "Saves") == {"Intelligence save": "12", "Wisdom save": "12", "Charisma save": "12"}
    assert list(section(quest_hero(calling="rogue"), "Ranks")) == ["Physical rank", "Mental rank"]


def test_a_race_of_ones_own_adds_only_what_it_says():
    own = {"races": {"Orc": {"hit_point_scores": ["strength", "wisdom"]}}}
    orc = quest_hero("Orc", "cleric", {"constitution": 18}, own=own, choices={"race_rank": ["mental"]})
    expected = {"hit_points": 10 + 6, "healing_value": 3, "stamina": 1 + 5 + 2, "resolve": 1 + 3 + 2, "morale": 1}
    assert values(orc, *expected, "physical_rank", "mental_rank") == (*expected.values(), 0, 0)
    assert "damage_reduction" not in sheet(orc).values


def test_speeds_that_a_race_of_ones_own_leaves_out_are_0():
    orc = quest_hero("Orc", own={"races": {"Orc": {"skirmish": 30}}})
    assert values(orc, "skirmish", "sprint", "overland") == (30, 0, 0)


def test_the_traits():
    half_elf = quest_hero("half-elf", "rogue", languages=["Orcish", "Draconic"], choices={"defense": ["will"]})
    traits = section(half_elf, "Traits")
    assert traits["Languages"] == "Common, Elven, Draconic and Orcish"
    assert traits["Half-Elf"].startswith("Medium; Low-light vision; Will +1; +2 Balance")
    assert traits["Rogue"] == "Backstab" and "Strength" in traits["Speeds"]
    assert section(quest_hero("human", "", {"intelligence": 7}), "Traits") == {"Languages": "Common"}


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


@pytest.mark.parametrize(("spend", "name", "size"), [(SpendStamina, "stamina", 13), (SpendResolve, "resolve", 8)])
class TestAReserve:
    def used(self, of):
        return {label.lower(): amount for label, amount, _ in tracks(of) if amount}

    def test_it_is_spent_down_to_nothing_and_no_further(self, spend, name, size):
        assert self.used(after(quest_hero(), spend(3), spend(size - 3))) == {name: size}
        assert refusal(after(quest_hero(), spend(size - 2)), spend(3)) == f"It takes 3 {name}, with 2 left."
        assert refusal(after(quest_hero(), spend(size)), spend(1)) == f"It takes 1 {name}, with 0 left."

    def test_it_is_regained_up_to_full(self, spend, name, size):
        assert self.used(after(quest_hero(), spend(5), spend(-2))) == {name: 3}
        assert not self.used(after(quest_hero(), spend(5), spend(-9)))
        assert self.used(after(recorded(quest_hero(), spend(size + 5)), spend(-1))) == {name: size + 4}

    def test_it_grows_with_a_level_or_an_adjustment_from_then_on(self, spend, name, size):
        drained = after(quest_hero(), spend(size))
        for gain in (AwardExperience(2000), Adjust(name, 1, "A boon")):
            assert self.used(after(drained, gain, spend(1))) == {name: size + 1}
        assert rules_of(recorded(drained, spend(1), AwardExperience(2000)))

    def test_one_waiver_covers_all_overspending(self, spend, name, size):
        overspent = recorded(quest_hero(), spend(size + 1), spend(1))
        assert len(rules_of(overspent)) == 2 and not rules_of(after(overspent, Waive(f"{name}-overspent", "A rage")))

    def test_while_it_is_not_known_any_amount_from_1_to_999_is_spent(self, spend, name, size):
        human = quest_hero("human")
        assert self.used(after(human, spend(999), spend(999), spend(-999))) == {name: 999}
        assert all(refusal(human, spend(amount)) for amount in (0, 1000, -1000))


def test_awards_add_up_and_are_of_1_or_more():
    assert values(after(quest_hero(), AwardExperience(1), Levels().award(99)), "experience") == (100,)
    assert refusal(quest_hero(), AwardExperience(0))


def test_a_character_is_given_just_the_experience_that_the_campaigns_level_takes():
    start = after(quest_hero(campaign={"start": {"level": 3}}), AwardExperience(5999))
    raised = after(start, Finish())
    assert values(raised, "level", "experience") == (3, 0)
    assert [(entry.event, entry.note) for entry in raised.ledger][1:] == [(AwardExperience(1), "To start at level 3")]
    assert Levels().raised_to(raised, sheet(raised), 3, LoadedDice()) == raised


def test_a_campaign_starts_at_a_level_from_1_to_100():
    assert values(after(quest_hero(), Finish()), "level") == (1,)
    for level in (1, 100):
        assert values(after(quest_hero(campaign={"start": {"level": level}}), Finish()), "level") == (level,)
    for level in (0, 101):
        with pytest.raises(BadData):
            quest_hero(campaign={"start": {"level": level}})
