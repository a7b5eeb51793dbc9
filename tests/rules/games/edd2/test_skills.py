"""Skill levels and languages in edd2."""

from rules import offers
from rules.engine.actions.choices import SetCount
from rules.games.edd2.career import RaiseSkill
from tests.support.characters import (
    after,
    kind_and_message,
    lines,
    offered_labels,
    refusal,
    rules_of,
    section,
    sheet,
    values,
)
from tests.support.samples import edd2_hero


def test_a_skill_stops_at_a_third_of_the_level():
    assert refusal(edd2_hero(level=7), SetCount("skills", "stealth", 4)) == "At level 7, Stealth can't go above 3."


def test_bought_skill_levels_add_to_the_free_ones():
    someone = edd2_hero(level=3, skills={"stealth": 1}, improvements={"skill": 2})
    assert kind_and_message(someone, "skills-unspent") == ("unfinished", "Skills: 4 levels still open.")


def test_skill_levels_are_not_open_once_every_skill_but_language_is_at_its_cap():
    names = [offer.action.item for offer in offers(edd2_hero(), "skills") if offer.label != "Language"]
    keys = {"level": 3, "improvements": {"skill": 10}}
    assert not kind_and_message(edd2_hero(skills=dict.fromkeys(names, 1), **keys), "skills-unspent")
    assert kind_and_message(edd2_hero(skills=dict.fromkeys(names[1:], 1), **keys), "skills-unspent")


def test_too_many_skill_levels_are_illegal_once_a_campaign_sets_the_costs():
    def kind(house):
        someone = edd2_hero(level=1, skills={"healing": 1, "stealth": 1}, campaign={"house": {"improvements": house}})
        return kind_and_message(someone, "skills-overspent")[0]

    assert kind({"agile": {"most": 2}}) == "advice"
    assert kind({"agile": {"most": 2}, "attack": {"cost": 4}}) == "illegal"


def test_each_level_of_language_is_one_language_that_the_race_lacks():
    elf = edd2_hero("elf", skills={"language": 2})
    assert offered_labels(elf, "choices", "Languages") == ["Dwarf"]
    assert kind_and_message(elf, "languages-unspent") == ("advice", "Languages: 2 languages still open.")
    assert refusal(elf, SetCount("languages", "Common", 1)) == "You have Common already."
    assert not kind_and_message(
        after(elf, SetCount("languages", "Orc", 1), SetCount("languages", "Dwarf", 1)), "languages-unspent"
    )
    assert offered_labels(after(edd2_hero(), RaiseSkill("language")), "choices", "Languages") == ["Dwarf", "Elf"]


def test_level_seven_caps_skills_at_three():
    assert values(edd2_hero(level=7), "skill_cap") == (3,)
    assert not rules_of(edd2_hero(level=7, skills={"stealth": 3}))
    assert rules_of(edd2_hero(level=7, skills={"stealth": 4})) == {"skills-cap:stealth"}


def test_each_level_gives_a_free_skill_level():
    assert "skills-unspent" in rules_of(edd2_hero(level=3, skills={"healing": 1, "stealth": 1}), "unfinished")
    assert "skills-overspent" in rules_of(edd2_hero(level=1, skills={"healing": 1, "stealth": 1}), "advice")


def test_the_free_skill_levels_are_marked_as_a_house_rule():
    found = sheet(edd2_hero(skills={"stealth": 2})).values
    assert found["skill_stealth"].parts[0].source == found["skill_levels"].parts[0].source == "house rule"


def test_only_skills_that_are_held_and_rolled_are_listed():
    someone = edd2_hero("hobbit", skills={"language": 2, "healing": 3}, equipment=["light-armor"])
    assert section(someone, "Skills") == {"Healing": "3", "Survival": "1"}
    assert section(someone, "Care") == {"Patients": "3 a day"} and not lines(edd2_hero(), "Care")
