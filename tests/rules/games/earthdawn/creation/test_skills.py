"""An adept's skills and languages."""

from rules.engine.actions.choices import SetCount
from rules.games.earthdawn.creation.skills import SKILL_STEP
from rules.games.earthdawn.events.legend import RaiseTalent
from tests.support.adepts import OFF, novice, suggested, veteran
from tests.support.characters import after, cells, offered_labels, problem, refusal, rules_of, sheet, values
from tests.support.samples import strong_human


def test_which_skills_and_languages_are_offered():
    who = novice("thief", race="elf")
    assert offered_labels(who, "skills", "Artisan") == ["Acting", "Poetry"] and "Horror Lore" in offered_labels(
        who, "skills", "Knowledge"
    )
    assert offered_labels(who, "skills", "More languages") == [
        "Human",
        "Obsidiman",
        "Ork",
        "Troll",
        "T'skrang",
        "Windling",
    ]
    assert not offered_labels(who, "skills", "General")
    general = offered_labels(veteran(), "skills", "General")
    assert "Climbing" in general and "Wood Skin" not in general
    plain = novice("Scout", own={"disciplines": {"Scout": {"artisan_skills": []}}, "races": {"Imp": {}}})
    assert offered_labels(plain, "skills", "Artisan") == ["Music"] and "" not in offered_labels(plain, "skills")


def test_the_ranks_of_skills():
    assert [pool.budget(novice()) for pool in SKILL_STEP.pools] == [2, 1, None, None, None]
    assert refusal(novice(), SetCount("skills.knowledge", "Maps", 3)) == "Maps can't go above 2."
    assert refusal(novice(), SetCount("skills.general", "climbing", 1)) == "Climbing is not open to this character."
    assert rules_of(novice(skills={"general": {"climbing": 1}})) == {"general-not-offered:climbing"}
    for key, name in (("skills.artisan", "Maps"), ("skills.general", "Wood Skin")):
        who = after(veteran(), SetCount(key, name, 10))
        assert not sheet(who).problems and refusal(who, SetCount(key, name, 11)) == f"{name} can't go above 10."


def test_a_third_language_is_advice():
    message = (
        "An adept starts with 2 languages (unconfirmed), and Speak Language adds one a rank. Drop one, or ask your GM."
    )
    assert problem(after(novice(), SetCount("languages", "Theran", 1)), "languages-extra") == (
        "advice",
        "skills",
        message,
    )
    for who in (
        novice(race="dwarf", languages=["Ork"]),
        novice(languages=["Ork"], rules={"starting-languages": OFF}),
        novice(languages=["Ork"], rules={"starting-languages": {"figures": [3]}}),
        veteran(languages=["Ork"]),
    ):
        assert problem(who, "languages-extra") is None
    assert refusal(novice(), SetCount("languages", "dwarven", 1)) == "You have dwarven already."


def test_each_rank_of_a_language_talent_teaches_one_language():
    who = novice("troubadour", {"speak-language": 1, "read-and-write-language": 2})
    assert problem(who, "languages-unspent")[2].startswith("Speak Language teaches 1 more language.")
    assert problem(who, "languages-read-unspent")[2].startswith("Read and Write Language teaches 2 more languages.")
    who = after(
        who, SetCount("languages", "Ork", 1), *(SetCount("languages_read", each, 1) for each in ("Ork", "Theran"))
    )
    assert not [each for each in sheet(who).problems if each.rule.startswith("languages")]
    assert cells(who, "Traits")["Languages"] == [
        "speaks Human, Dwarven and Ork; reads and writes Dwarven, Ork and Theran"
    ]
    assert problem(after(who, SetCount("languages", "Troll", 1)), "languages-extra")[0] == "advice"
    assert problem(after(who, SetCount("languages_read", "Troll", 1)), "languages-read-extra")[0] == "advice"


def test_a_rank_that_is_bought_later_teaches_a_language_too():
    who = after(veteran(circles={"troubadour": 3}), RaiseTalent("speak-language"))
    assert problem(who, "languages-unspent")[0] == "advice"
    assert len(suggested(who, "skills")["languages"]) == 1


def test_skills_take_any_name_within_their_ranks():
    skilled = strong_human(skills={"knowledge": {"Kaer Doors": 2}, "artisan": {"Juggling": 1}})
    assert values(skilled, "knowledge_kaer_doors_step", "artisan_juggling_dice") == (8, "1D12")
    assert rules_of(strong_human(skills={"knowledge": {"A": 2, "B": 1}})) == {"knowledge-overspent"}
