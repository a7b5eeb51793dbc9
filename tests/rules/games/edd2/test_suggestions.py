"""What a suggestion chooses in edd2. Each is tried with many seeds."""

from random import Random

import pytest

from rules import Refusal
from rules.engine.actions.book import SetFigure
from rules.engine.actions.suggestions import Finish, SpendAwards, Suggest
from rules.games.edd2 import tables
from rules.games.edd2.callings import Calling, bought_with, worth_buying
from rules.games.edd2.career import LEDGER_RULES, AwardExperience, GainPower, Improve, RaiseSkill
from tests.support.characters import after, random_character, rules_of, sheet, suggestions, values
from tests.support.samples import edd2_hero


def bought_next(of, seed=0):
    try:
        spent = after(of, SpendAwards(), rng=Random(seed))
    except Refusal:
        return []
    return [entry.event for entry in spent.ledger][len(of.ledger) :]


def test_the_suggested_level_is_the_campaigns_and_one_that_was_asked_for_stays():
    assert values(after(edd2_hero(level=7), Suggest("concept")), "level") == (20,)
    assert values(after(edd2_hero(campaign={"start": {"level": 5}}), Suggest("concept")), "level") == (5,)
    assert values(random_character("edd2", level=7), "level") == (7,)


def test_a_suggested_race_allows_what_is_bought():
    assert {each[tables.RACE] for each in suggestions(edd2_hero("", improvements={"strong": 1}), "race")} == {
        "dwarf",
        "elf",
        "human",
    }
    assert "hobbit" in {each[tables.RACE] for each in suggestions(edd2_hero(""), "race")}


@pytest.mark.parametrize("level", [1, 2, 4])
def test_the_first_four_skill_levels_go_to_different_skills_and_none_to_language(level):
    for each in suggestions(edd2_hero(level=level), "skills"):
        assert list(each[tables.SKILL_LEVELS].values()) == [1] * level and "language" not in each[tables.SKILL_LEVELS]


def test_at_level_0_no_skill_is_suggested():
    assert not after(edd2_hero(level=0, improvements={"skill": 2}), Suggest("skills"))[tables.SKILL_LEVELS]


@pytest.mark.parametrize(("equipment", "may_sneak"), [(["light-armor"], True), (["heavy-armor", "bow"], False)])
def test_stealth_is_not_suggested_in_heavy_armor(equipment, may_sneak):
    held = {
        name for each in suggestions(edd2_hero(equipment=equipment), "skills") for name in each[tables.SKILL_LEVELS]
    }
    assert ("stealth" in held) == may_sneak and len(held) == 11 + may_sneak


def test_suggested_skills_keep_and_favour_those_that_were_begun():
    ranks = [each[tables.SKILL_LEVELS] for each in suggestions(edd2_hero(skills={"healing": 2}), "skills")]
    assert all(each["healing"] >= 2 and sum(each.values()) == 20 for each in ranks)
    assert sum(each["healing"] for each in ranks) > 5 * len(ranks)


@pytest.mark.parametrize(
    ("race", "held", "name", "level", "more"),
    [
        ("human", {}, "magic", 20, 2),
        ("human", {"magic": 2}, "magic", 20, 3),
        ("human", {"magic": 4}, "magic", 20, 1),
        ("human", {"magic": 17}, "magic", 5, 3),
        ("human", {"magic": 20}, "magic", 50, 0),
        ("human", {}, "faith", 20, 1),
        ("human", {"faith": 1}, "faith", 20, 0),
        ("human", {"attack": 2}, "attack", 20, 1),
        ("human", {"attack": 3}, "attack", 20, 0),
        ("human", {"resistance": 2}, "resistance", 20, 1),
        ("human", {"resistance": 3}, "resistance", 20, 0),
        ("human", {"health": 4}, "health", 5, 1),
        ("human", {"health": 5}, "health", 5, 0),
        ("human", {"armor": 1, "agile": 1}, "armor", 20, 1),
        ("human", {"armor": 2}, "armor", 20, 0),
        ("hobbit", {"armor": 1, "agile": 1}, "armor", 20, 0),
        ("hobbit", {"armor": 2}, "agile", 20, 0),
        ("hobbit", {"armor": 3}, "attack", 20, 1),
        ("hobbit", {}, "strong", 20, 0),
        ("elf", {}, "perceptive", 20, 0),
        ("human", {"skill": 4}, "skill", 5, 1),
        ("human", {"skill": 5}, "skill", 5, 0),
    ],
)
def test_how_many_more_of_an_improvement_are_worth_buying(race, held, name, level, more):
    assert worth_buying(edd2_hero(race), held, name, level) == more


@pytest.mark.parametrize(
    ("points", "bought"),
    [(2, {}), (3, {"strong": 1}), (14, {"strong": 1, "attack": 1}), (15, {"strong": 1, "attack": 2})],
)
def test_a_calling_buys_what_makes_it_first_and_then_all_that_the_points_pay_for(points, bought):
    assert bought_with(edd2_hero(), {}, Calling("strong", {"attack": 1}), points, 20, Random(0)) == bought


def test_suggested_improvements_make_four_kinds_of_hero_and_leave_no_skill_level_open():
    kinds = set()
    for each in suggestions(edd2_hero(), "improvements", 30):
        bought, [saved] = each[tables.BOUGHT], values(each, "improvement_points")
        [kind] = bought.keys() & {"strong", "agile", "magic", "faith"}
        kinds.add(kind)
        # A follower keeps three tenths of the 40 for powers.
        assert 0 <= saved - (12 if kind == "faith" else 0) < 3
        assert sum(each[tables.SKILL_LEVELS].values()) == (20 + bought["skill"] if "skill" in bought else 0)
    assert len(kinds) == 4


def test_a_hobbit_is_given_a_calling_that_it_can_follow():
    for each in suggestions(edd2_hero("hobbit"), "improvements"):
        assert each[tables.BOUGHT].keys() & {"agile", "magic", "faith"}


def test_a_race_that_can_follow_no_calling_is_still_given_improvements():
    own = {"races": {"Golem": {"banned": ["strong", "agile", "magic", "faith"]}}}
    for each in suggestions(edd2_hero("Golem", own=own), "improvements", 5):
        assert each[tables.BOUGHT] and not rules_of(each)


def test_where_no_calling_can_be_paid_for_anything_that_can_is_bought():
    dear = {name: {"cost": 9} for name in ("magic", "faith", "skill")}
    poor = edd2_hero(level=1, campaign={"house": {"improvements": {**dear, "Luck": {}}}})
    assert all(each[tables.BOUGHT] == {"Luck": 1} for each in suggestions(poor, "improvements", 5))


def test_fresh_improvements_take_with_them_what_the_old_ones_led_to():
    led_to = {"deity": "light", "powers": {"cure": 1}, "resistances": ["fire"], "spells": ["detect-evil"]}
    keys = {"skills": {"language": 1}, "languages": ["Orc"], "spells_left_open": True, **led_to}
    for skill_levels in (0, 1):
        before = edd2_hero(improvements={"faith": 1, "resistance": 1, "magic": 2, "skill": skill_levels}, **keys)
        for each in suggestions(before, "improvements", 4):
            followers = (tables.DEITY, tables.GRANTED, tables.RESISTANCES, tables.KNOWN_SPELLS, tables.SPELLS_LEFT_OPEN)
            assert not any(each[key] for key in followers)
            assert bool(each[tables.LANGUAGES]) == ("language" in each[tables.SKILL_LEVELS]) == (not skill_levels)


def test_a_suggested_resistance_is_not_one_that_the_race_has():
    chosen = {
        harm
        for each in suggestions(edd2_hero("dwarf", improvements={"resistance": 2}), "choices")
        for harm in each[tables.RESISTANCES]
    }
    assert chosen == {"fire", "cold", "lightning", "death"}


def test_suggested_powers_use_the_points_that_are_left_and_have_three_uses_at_most():
    def priest(level):
        return edd2_hero(level=level, improvements={"faith": 1}, deity="light")

    assert all(values(each, "improvement_points") == (1,) for each in suggestions(priest(4), "choices", 5))
    often = dict.fromkeys(("healing-touch", "resurrect", "bless", "holy-word", "regenerate"), 3)
    assert after(priest(50), Suggest("choices"))[tables.GRANTED] == {"banish-evil": 1, "cure": 1, **often}


def test_finishing_keeps_the_powers_and_spells_that_were_chosen():
    keys = {"deity": "light", "powers": {"cure": 1}, "spells": ["detect-evil"]}
    done = after(edd2_hero(improvements={"faith": 1, "magic": 20}, **keys), Finish())
    assert (done[tables.GRANTED], done[tables.KNOWN_SPELLS]) == ({"cure": 1}, {"detect-evil": 1})
    assert done[tables.SPELLS_LEFT_OPEN] and not rules_of(done, "unfinished")


@pytest.mark.parametrize(
    ("magic", "highest", "sizes"),
    [(2, {"detect-evil"}, {1}), (14, {"wall-of-ice"}, {3, 4, 5}), (20, {"regenerate", "reincarnate"}, {4, 5, 6, 7})],
)
def test_a_mage_is_given_half_to_three_quarters_of_the_spells_and_one_of_the_highest(magic, highest, sizes):
    mages = suggestions(edd2_hero(improvements={"magic": magic}), "choices", 40)
    assert all(each[tables.KNOWN_SPELLS].keys() & highest for each in mages)
    assert {len(each[tables.KNOWN_SPELLS]) for each in mages} == sizes
    assert {each[tables.SPELLS_LEFT_OPEN] for each in mages} == {magic > 2}


PLAIN = "melee-weapon thrown-weapon"
BIG = ("big-weapon helmet crossbow", "big-weapon helmet thrown-weapon")


@pytest.mark.parametrize(
    ("race", "improvements", "stealth", "kits"),
    [
        ("human", {}, 0, [f"{PLAIN} shield"]),
        ("human", {"armor": 2}, 1, [f"{PLAIN} shield"]),
        ("human", {"armor": 3}, 0, [PLAIN]),
        ("human", {"magic": 2, "strong": 1}, 0, [f"{PLAIN} light-armor"]),
        ("human", {"faith": 1}, 2, [f"{PLAIN} light-armor"]),
        ("human", {"faith": 1}, 1, [PLAIN]),
        ("human", {"faith": 1, "agile": 1}, 0, [PLAIN]),
        ("Imp", {"faith": 1}, 0, [PLAIN]),
        ("Imp", {"faith": 1}, 2, [f"{PLAIN} light-armor"]),
        ("human", {"agile": 1}, 0, [f"{PLAIN} shield", "melee-weapon bow", "melee-weapon long-bow"]),
        ("human", {"strong": 1}, 0, [f"{PLAIN} shield", *(f"{kit} heavy-armor" for kit in BIG)]),
        ("Ogre", {}, 0, [f"{PLAIN} shield", *(f"{kit} heavy-armor" for kit in BIG)]),
        ("human", {"strong": 1}, 5, [f"{PLAIN} shield", *(f"{kit} light-armor" for kit in BIG)]),
        ("human", {"strong": 1, "armor": 2}, 0, [f"{PLAIN} shield", *(f"{kit} light-armor" for kit in BIG)]),
    ],
)
def test_suggested_equipment_suits_the_hero(race, improvements, stealth, kits):
    own = {"races": {"Ogre": {"attributes": ["strong"]}, "Imp": {"skills": {"stealth": 1}}}}
    someone = edd2_hero(race, improvements=improvements, skills={"stealth": stealth} if stealth else {}, own=own)
    found = {frozenset(each[tables.EQUIPMENT].items()) for each in suggestions(someone, "equipment")}
    assert found == {frozenset((name, 1) for name in kit.split()) for kit in kits}


@pytest.mark.parametrize("attribute", ["strong", "agile"])
def test_about_one_in_three_of_the_strong_or_the_agile_take_a_shield(attribute):
    kits = [each[tables.EQUIPMENT] for each in suggestions(edd2_hero(improvements={attribute: 1}), "equipment", 200)]
    assert 50 < sum("shield" in kit for kit in kits) < 84


def test_fresh_equipment_is_all_at_hand_and_the_magic_items_stay():
    fresh = after(edd2_hero(equipment=["shield", "bow"], packed=["shield"], magic_items=["Ring"]), Suggest("equipment"))
    assert "bow" not in fresh[tables.EQUIPMENT] and not fresh[tables.PACKED] and fresh[tables.MAGIC_ITEMS]


FOLLOWER = {"improvements": {"faith": 1}, "deity": "light"}


@pytest.mark.parametrize(
    ("keys", "events"),
    [
        ({"level": 6, "improvements": {"attack": 1}}, [Improve("attack")]),
        ({"level": 5, "improvements": {"attack": 1}}, []),
        ({"level": 3, "improvements": {"magic": 2}}, [Improve("magic")] * 3),
        ({"level": 2, "improvements": {"magic": 2}}, []),
        ({"improvements": {"resistance": 1, "strong": 1}}, []),
        ({"level": 7, "skills": {"stealth": 1, "language": 1}}, [RaiseSkill("stealth")] * 2),
        ({"level": 3, **FOLLOWER, "powers": {"bless": 1}}, [GainPower("bless")]),
        ({**FOLLOWER, "powers": {"cure": 1}}, []),
        ({**FOLLOWER, "powers": {"bless": 1}, "campaign": {"house": {"powers": {"bless": {"cost": 0}}}}}, []),
        ({"improvements": {"attack": 1}, "campaign": {"house": {"improvements": {"attack": {"cost": 0}}}}}, []),
        (
            {"level": 4, "improvements": {"skill": 1}, "skills": {"stealth": 2, "healing": 2, "warfare": 1}},
            [Improve("skill"), RaiseSkill("warfare")],
        ),
        ({"level": 4, "improvements": {"skill": 1}, "skills": {"stealth": 2, "healing": 2, "language": 1}}, []),
        (
            {"level": 4, "improvements": {"skill": 1}, "skills": {"stealth": 2, "healing": 1, "language": 1}},
            [RaiseSkill("healing")],
        ),
    ],
)
def test_awards_are_spent_on_more_of_what_the_hero_has(keys, events):
    assert [bought_next(edd2_hero(**keys), seed) for seed in range(5)] == [events] * 5


def test_a_new_levels_points_are_spent():
    fighter = after(edd2_hero("dwarf", 5, improvements={"attack": 1}), AwardExperience(10))
    assert bought_next(fighter) == [Improve("attack")]


def in_play(hero):
    """All that counts at the table. A purchase's own count and price do not."""
    derived, counts = sheet(hero), ("improvement_points", "magic_level", "faith_level", "skill_levels")
    numbers = {name: value.value for name, value in derived.values.items() if name not in counts}
    miracles = [section.lines for section in derived.sections if section.title == "Miracles"]
    return numbers, miracles


@pytest.mark.parametrize("level", [3, 10, 20, 45])
def test_a_suggestion_never_buys_what_has_no_effect(level):
    for seed in range(40):
        hero = after(random_character("edd2", seed, level), SetFigure("save_bonus", 1))
        advice, in_full = rules_of(hero, "advice"), in_play(hero)
        for key in (tables.BOUGHT, tables.GRANTED, tables.SKILL_LEVELS):
            for name, count in hero[key].items():
                less = hero.put(key, name, count - 1)
                if name == "faith":
                    less = less.without(tables.GRANTED)
                    assert count == 1
                # These two pay for a later choice, which is then one too many.
                has_effect = rules_of(less) | rules_of(less, "advice") > advice
                assert (name in ("skill", "resistance") and has_effect) or in_play(less) != in_full, (seed, name)
        for name in {"shield", "light-armor", "heavy-armor"} & hero[tables.EQUIPMENT].keys():
            assert values(hero.put(tables.EQUIPMENT, name, 0), "armor") < values(hero, "armor"), (seed, name)
        assert not ("heavy-armor" in hero[tables.EQUIPMENT] and "skill_stealth" in sheet(hero).values), seed


def test_awards_are_not_spent_on_what_has_no_effect():
    for seed in range(20):
        hero = after(random_character("edd2", seed), AwardExperience(100), SpendAwards(), rng=Random(seed))
        career = LEDGER_RULES.career(hero)
        assert not any(part.label == "The most is 5" for part in sheet(hero).values["armor"].parts)
        assert career.has("faith") <= 1 and (not career.has("magic") or career.has("magic") % 3 == 2)


def test_made_heroes_differ_in_spells_and_equipment():
    heroes = [random_character("edd2", seed) for seed in range(60)]
    books = [frozenset(each[tables.KNOWN_SPELLS]) for each in heroes if each[tables.KNOWN_SPELLS]]
    assert len(set(books)) > len(books) / 2 and any("shield" in each[tables.EQUIPMENT] for each in heroes)
