"""Choosing a race and a discipline, and what is then left to do."""

from itertools import product
from random import Random

from rules.catalogue import data_of
from rules.engine.actions.choices import Pick
from rules.engine.actions.suggestions import Finish
from rules.games.earthdawn.tables import DISCIPLINES, RACES
from tests.support.adepts import OFF, novice, suggested, veteran
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, character, problem, rules_of, sheet, values
from tests.support.samples import pip


def test_a_barred_race_is_warned_of_unless_the_campaign_does_not_mind():
    message = "An ork may be barred from being a Wizard (unconfirmed). Ask your GM."
    assert problem(novice("wizard", race="ork"), "discipline-barred") == ("advice", "discipline", message)
    assert problem(novice("wizard", race="ork", rules={"barred-races": OFF}), "discipline-barred") is None
    scout = novice("Scout", own={"disciplines": {"Scout": {"barred": ["human"]}}})
    assert "(player's own)" in problem(scout, "discipline-barred")[2]
    assert "discipline-missing" in rules_of(novice(""), "unfinished")


def test_a_suggestion_avoids_barred_pairs():
    races = {suggested(novice("sky-raider"), "race", seed)["race"] for seed in range(30)}
    assert races == RACES.packaged.keys() - {"elf", "obsidiman", "windling"}
    callings = {suggested(novice(race="obsidiman"), "discipline", seed)["discipline"] for seed in range(20)}
    assert not [name for name in callings if "obsidiman" in DISCIPLINES.packaged[name].barred]


def test_the_circle_from_paper_goes_with_a_change_of_the_first_discipline():
    who = after(veteran(circles={"warrior": 6, "wizard": 2}), Pick("discipline", "thief"))
    assert sheet(who).summary == "Human Thief 6, Wizard 2 (established)"
    assert "established" not in data_of(after(novice(), Pick("discipline", "thief")))


def test_suggestions_alone_finish_every_race_in_every_discipline():
    assert (len(RACES.packaged), len(DISCIPLINES.packaged)) == (8, 15)
    for seed, (race, discipline) in enumerate(product(RACES.packaged, DISCIPLINES.packaged)):
        done = after(character(game="earthdawn", race=race, discipline=discipline), Finish(), rng=Random(seed))
        assert {problem.rule for problem in sheet(done).problems} <= {"discipline-barred"}, (race, discipline)
        assert values(done, "points_left") == (0,)
        assert min(values(done, *EARTHDAWN_ATTRIBUTES)) >= 4
        if race == "human":
            assert min(values(done, *DISCIPLINES.packaged[discipline].important)) >= 12


def test_a_character_from_before_these_steps_is_unfinished_and_legal():
    who = pip()
    assert {problem.step for problem in sheet(who).problems} == {"talents", "skills", "equipment"}
    assert sheet(who).status == "unfinished"
