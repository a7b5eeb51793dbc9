"""What edd2's steps of creation offer, refuse and report."""

import pytest

from rules import apply, offers
from rules.catalogue import data_of
from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import SetChoice, SetCount
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.errors import BadData
from rules.games.edd2.actions import Pack
from rules.games.edd2.career import AwardExperience, Improve, RaiseSkill
from rules.games.edd2.tables import EQUIPMENT, PACKED
from tests.support.characters import LoadedDice, after, character, refusal, rules_of, sheet, values
from tests.support.samples import (
    edd2_hero,
)


def problem(of, rule):
    return next(((each.kind, each.message) for each in sheet(of).problems if each.rule == rule), None)


def offered(of, group):
    return [offer.label for offer in offers(of, "choices") if offer.group == group]


@pytest.mark.parametrize(
    ("level", "start", "expected"),
    [
        (None, {}, [("unfinished", "Set the level that your GM gave you.")]),
        (20, {}, []),
        (21, {}, []),
        (19, {}, [("advice", "edd2 is meant for level 20 and up. Below that, see your book's changes.")]),
        (5, {"level": 5}, []),
        (20, {"level": 5}, [("illegal", "The campaign starts at level 5. Change to that.")]),
    ],
)
def test_the_starting_level_is_the_campaigns_or_else_best_20_and_up(level, start, expected):
    someone = character(game="edd2", campaign={"start": start}, **({} if level is None else {"level": level}))
    assert [(each.kind, each.message) for each in sheet(someone).problems if each.step == "concept"] == expected


@pytest.mark.parametrize(("key", "highest"), [("level", 100), ("hit_dice", 999)])
def test_the_level_and_hd_have_limits(key, highest):
    assert values(after(edd2_hero(), SetChoice(key, 0), SetChoice(key, highest)), key) == (highest,)
    assert refusal(edd2_hero(), SetChoice(key, -1)) and refusal(edd2_hero(), SetChoice(key, highest + 1))


@pytest.mark.parametrize(("setting", "highest"), [("level", 100), ("points_per_level", 20)])
def test_a_campaigns_settings_have_limits(setting, highest):
    def points(amount):
        return values(character(game="edd2", campaign={"start": {setting: amount}}), "improvement_points")

    assert points(0) == (0,) and points(highest) == (highest * (2 if setting == "level" else 20),)
    with pytest.raises(BadData):
        points(highest + 1)


def test_a_spells_level_is_from_1_to_99():
    def mage(level):
        return edd2_hero(own={"spells": {"Zap": {"level": level}}}, spells=["Zap"], improvements={"magic": 2})

    assert not rules_of(mage(1)) and rules_of(mage(99)) == {"spells-not-offered:Zap"}
    for level in (0, 100):
        with pytest.raises(BadData):
            mage(level)


def test_a_weapon_of_ones_own_rolls_from_0_to_40_dice():
    for dice in (0, 40):
        armed = after(
            edd2_hero(),
            SetOwnRow("equipment", "Axe", {"damage": 1, "attack_dice": dice}),
            SetCount("equipment", "Axe", 1),
        )
        assert values(armed, "weapon_axe_attack") == (dice,)
    assert all(refusal(edd2_hero(), SetOwnRow("equipment", "Axe", {"attack_dice": dice})) for dice in (-1, 41))


@pytest.mark.parametrize(("key", "name"), [("skills", "stealth"), ("improvements", "magic"), ("powers", "bless")])
def test_a_file_holds_up_to_999_of_a_thing(key, name):
    assert data_of(edd2_hero(**{key: {name: 999}}))[key] == {name: 999}
    with pytest.raises(BadData):
        edd2_hero(**{key: {name: 1000}})


def test_the_blanks_are_asked_for_with_hd_of_1_or_more():
    assert [each.id for each in sheet(edd2_hero()).missing] == ["hit_dice", "save_bonus"]
    assert values(after(edd2_hero(), SetFigure("hit_dice", 1), SetFigure("save_bonus", 0)), "hit_dice", "save") == (
        1,
        1,
    )
    assert refusal(edd2_hero(), SetFigure("hit_dice", 0)) and refusal(edd2_hero(), SetFigure("save_bonus", -1))


def test_a_skill_stops_at_a_third_of_the_level():
    assert refusal(edd2_hero(level=7), SetCount("skills", "stealth", 4)) == "At level 7, Stealth can't go above 3."


def test_bought_skill_levels_add_to_the_free_ones():
    someone = edd2_hero(level=3, skills={"stealth": 1}, improvements={"skill": 2})
    assert problem(someone, "skills-unspent") == ("unfinished", "Skills: 4 levels still open.")


def test_skill_levels_are_not_open_once_every_skill_but_language_is_at_its_cap():
    names = [offer.action.item for offer in offers(edd2_hero(), "skills") if offer.label != "Language"]
    keys = {"level": 3, "improvements": {"skill": 10}}
    assert not problem(edd2_hero(skills=dict.fromkeys(names, 1), **keys), "skills-unspent")
    assert problem(edd2_hero(skills=dict.fromkeys(names[1:], 1), **keys), "skills-unspent")


def test_too_many_skill_levels_are_illegal_once_a_campaign_sets_the_costs():
    def kind(house):
        someone = edd2_hero(level=1, skills={"healing": 1, "stealth": 1}, campaign={"house": {"improvements": house}})
        return problem(someone, "skills-overspent")[0]

    assert kind({"agile": {"most": 2}}) == "advice"
    assert kind({"agile": {"most": 2}, "attack": {"cost": 4}}) == "illegal"


@pytest.mark.parametrize(
    ("race", "name", "count", "kind", "rule"),
    [
        ("hobbit", "strong", 1, "illegal", "A hobbit can't take Strong"),
        ("human", "buy-off-vulnerability", 1, "illegal", "There is no vulnerability to buy off"),
        ("elf", "buy-off-vulnerability", 2, "illegal", "Buy off vulnerability can't go above 1"),
        (
            "elf",
            "perceptive",
            1,
            "advice",
            "The race is perceptive already, and an attribute is held once (another edition)",
        ),
        ("human", "agile", 2, "advice", "Agile can't go above 1 (another edition)"),
        ("human", "health", 6, "advice", "Health level can't go above 5 (another edition)"),
    ],
)
def test_an_improvement_past_its_limit_is_refused_and_reported(race, name, count, kind, rule):
    assert refusal(edd2_hero(race, 5), SetCount("improvements", name, count)) == f"{rule}."
    found = problem(edd2_hero(race, 5, improvements={name: count}), f"improvements-cap:{name}")
    assert found == (kind, f"{rule}. Lower it from {count}.")
    assert not problem(edd2_hero(race, 5, improvements={name: count - 1}), f"improvements-cap:{name}")


def test_a_campaigns_limit_on_an_improvement_is_binding():
    rules = {"house": {"improvements": {"attack": {"most": 1}}}}
    assert rules_of(edd2_hero(improvements={"attack": 2}, campaign=rules)) == {"improvements-cap:attack"}


def test_an_improvement_that_a_campaign_adds_costs_1_unless_it_says_otherwise():
    rules = {"house": {"improvements": {"Luck": {}}}}
    assert values(edd2_hero(improvements={"Luck": 3}, campaign=rules), "improvement_points") == (40 - 3,)


def test_improvements_are_asked_for_until_one_is_taken_if_there_are_points():
    assert problem(edd2_hero(), "improvements-missing")[0] == "unfinished"
    for someone in (edd2_hero(improvements={"magic": 1}), edd2_hero(level=0), edd2_hero(level=1, powers={"cure": 1})):
        assert not problem(someone, "improvements-missing") and not problem(someone, "improvements-unspent")


def test_powers_are_paid_for_with_improvement_points():
    priest = edd2_hero(level=2, improvements={"faith": 1}, deity="light", powers={"bless": 2})
    expected = ("illegal", "Improvements: 1 point over the 4 allowed. Give some back.")
    assert problem(priest, "improvements-overspent") == expected


def test_each_offer_has_its_price():
    priest = edd2_hero(improvements={"faith": 1, "attack": 2}, deity="nature", powers={"metamorph": 2})
    costs = {offer.label: offer.cost for step in ("improvements", "choices") for offer in offers(priest, step)}
    assert [costs[label] for label in ("Attack", "Agile", "Metamorph", "Call Lightning")] == [6, 3, 2, 1]


def test_a_deity_is_asked_for_once_there_is_faith():
    assert not offers(edd2_hero(), "deity") and not offers(edd2_hero(), "choices")
    for priest in (edd2_hero(improvements={"faith": 1}), after(edd2_hero(), Improve("faith"))):
        assert problem(priest, "deity-missing") == ("unfinished", "Choose a deity.")


def test_each_resistance_needs_a_choice_of_harm():
    someone = edd2_hero(improvements={"resistance": 2}, resistances=["fire"])
    assert offered(someone, "Resistances") == ["Fire", "Cold", "Lightning", "Poison", "Disease", "Death"]
    assert problem(someone, "resistances-unspent") == ("unfinished", "Resistances: 1 choice still open.")
    assert refusal(someone, SetCount("resistances", "fire", 2)) == "Fire can't go above 1."
    assert "6 choices" in problem(edd2_hero(improvements={"resistance": 7}), "resistances-unspent")[1]
    assert problem(after(edd2_hero(), Improve("resistance")), "resistances-unspent")


def test_each_level_of_language_is_one_language_that_the_race_lacks():
    elf = edd2_hero("elf", skills={"language": 2})
    assert offered(elf, "Languages") == ["Dwarf"]
    assert problem(elf, "languages-unspent") == ("advice", "Languages: 2 languages still open.")
    assert refusal(elf, SetCount("languages", "Common", 1)) == "You have Common already."
    assert not problem(
        after(elf, SetCount("languages", "Orc", 1), SetCount("languages", "Dwarf", 1)), "languages-unspent"
    )
    assert offered(after(edd2_hero(), RaiseSkill("language")), "Languages") == ["Dwarf", "Elf"]


def test_powers_are_offered_to_a_follower_by_deity():
    own = {"powers": {"Calm": {}}}
    priest = edd2_hero(improvements={"faith": 1}, deity="light", own=own)
    assert {"Bless", "Calm"} <= set(offered(priest, "Powers")) and "Metamorph" not in offered(priest, "Powers")
    assert not offered(edd2_hero(improvements={"faith": 1}, own=own), "Powers")
    assert not offered(edd2_hero(deity="light"), "Powers")
    assert rules_of(edd2_hero(deity="light", powers={"bless": 1})) == {"powers-not-offered:bless"}


def test_a_power_that_has_no_uses_is_taken_once():
    priest = edd2_hero(improvements={"faith": 1}, deity="light", powers={"cure": 2})
    assert problem(priest, "powers-cap:cure") == ("advice", "Taking Cure again would add nothing. Lower it from 2.")


@pytest.mark.parametrize(
    ("powers", "is_wasted"),
    [
        ({"any-major-power": 1}, True),
        ({"any-major-power": 1, "cure": 1}, True),
        ({"any-major-power": 1, "bless": 1}, False),
        ({"cure": 1}, False),
    ],
)
def test_any_major_power_is_wasted_without_a_major_power(powers, is_wasted):
    priest = edd2_hero(improvements={"faith": 1}, deity="light", powers=powers)
    assert ("any-major-wasted" in rules_of(priest, "advice")) == is_wasted


@pytest.mark.parametrize(("magic", "spells"), [(1, []), (2, ["Detect Evil"]), (5, ["Detect Evil", "Gain Resistance"])])
def test_spells_are_offered_up_to_the_spell_level(magic, spells):
    assert offered(edd2_hero(improvements={"magic": magic}), "Spells") == spells


def test_a_spell_is_learned_once():
    mage = edd2_hero(improvements={"magic": 2})
    assert refusal(mage, SetCount("spells", "detect-evil", 2)) == "Detect Evil can be learned only once."


@pytest.mark.parametrize(
    ("levels", "wanted"),
    [
        ([], "6 more of level 1 or lower are open, and the list has 1 left: type them in from your book"),
        ([1] * 5 + [2], "Choose 1 more of level 1 or lower"),
        ([1] * 7 + [2, 3], "4 more of level 2 or lower are open, and the list has 2 left: type them in from your book"),
    ],
)
def test_a_mage_is_told_the_first_level_that_lacks_spells(levels, wanted):
    own = {f"Spell {index}": {"level": level} for index, level in enumerate(levels)}
    mage = edd2_hero(improvements={"magic": 8}, own={"spells": own}, spells=list(own))
    message = f"Each level below 3 takes 6 spells. {wanted}, or leave the rest unchosen."
    assert problem(mage, "spells-missing") == ("unfinished", message)


def test_a_mage_who_has_all_the_listed_spells_is_not_asked_to_choose_from_the_list():
    message = problem(edd2_hero(improvements={"magic": 5}, spells=["detect-evil"]), "spells-missing")[1]
    assert "5 more of level 1 or lower are open, and the list has none left: type them in" in message


@pytest.mark.parametrize(("improvements", "bought"), [({"magic": 4}, 1), ({}, 5)])
def test_magic_that_is_bought_later_opens_spells_but_demands_none(improvements, bought):
    mage = after(edd2_hero(improvements=improvements), *[Improve("magic")] * bought)
    assert "Gain Resistance" in offered(mage, "Spells") and not problem(mage, "spells-missing")


def test_some_equipment_is_asked_for_and_at_most_twenty_of_a_thing():
    assert problem(edd2_hero(), "equipment-missing")[0] == "unfinished"
    archer = after(edd2_hero(), SetCount("equipment", "bow", 20))
    assert not problem(archer, "equipment-missing") and not rules_of(archer)
    assert refusal(archer, SetCount("equipment", "bow", 21)) == "Bow can't go above 20."
    assert rules_of(edd2_hero(equipment=["bow"] * 21)) == {"equipment-cap:bow"}
    assert refusal(edd2_hero(level=50), SetCount("magic_items", "Ring", 21)) == "Ring can't go above 20."


@pytest.mark.parametrize(
    ("weapons", "kind", "named"),
    [
        (["bow", "big-weapon"], "illegal", "big weapon"),
        (["melee-weapon", "crossbow"], "advice", "crossbow"),
    ],
)
def test_the_weapon_that_a_shield_rules_out_is_named(weapons, kind, named):
    message = f"A shield in use rules out the {named}. Pack one of them."
    assert problem(edd2_hero(equipment=[*weapons, "shield"]), "shield-two-handed") == (kind, message)
    assert not problem(edd2_hero(equipment=weapons), "shield-two-handed")


def test_a_shield_goes_with_a_weapon_for_one_hand():
    assert not problem(edd2_hero(equipment=["melee-weapon", "shield"]), "shield-two-handed")


@pytest.mark.parametrize(("level", "expected"), [(10, None), (11, ("advice", "Magic items: 1 pick still open."))])
def test_magic_item_picks_go_by_the_starting_level(level, expected):
    assert problem(after(edd2_hero(level=level), AwardExperience(30)), "magic-items-unspent") == expected


def test_what_is_packed_is_out_of_use_until_it_is_taken_out():
    packed = apply(edd2_hero(equipment=["shield"]), Pack("shield", True), LoadedDice())
    assert values(packed.character, "armor") == (2,) and packed.message.startswith("Packed: ")
    at_hand = apply(packed.character, Pack("shield", False), LoadedDice())
    assert values(at_hand.character, "armor") == (3,) and at_hand.message == "At hand again."
    assert refusal(edd2_hero(), Pack("shield", True)) == "You can only pack equipment that you have."


def test_a_thing_stays_packed_until_the_last_one_is_dropped():
    one_left = after(edd2_hero(equipment=["bow", "bow"], packed=["bow"]), SetCount("equipment", "bow", 1))
    assert one_left[PACKED] == one_left[EQUIPMENT] == {"bow": 1}
    assert not after(one_left, SetCount("equipment", "bow", 0))[PACKED]
