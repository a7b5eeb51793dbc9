"""Starting from an idea."""

from random import Random

import pytest

from rules import new_character
from rules.catalogue import data_of, load
from rules.engine.actions.choices import SetChoice
from rules.engine.actions.suggestions import StartFrom
from rules.engine.creation.ideas import ideas_for
from rules.games.earthdawn.events.legend import AwardLegend
from tests.support.characters import (
    GAMES,
    after,
    campaign,
    character,
    random_character,
    refusal,
    reopened,
    rules_of,
    sheet,
    values,
)

# The attribute that gets the best score, and values of which one is at least so high.
SIGNS = {
    ("earthdawn", "sneaky"): ("dexterity", {"talent_silent_walk_step": 8}),
    ("earthdawn", "tough"): ("toughness", {"death_rating": 38}),
    ("earthdawn", "caster"): ("perception", {"talent_spellcasting_step": 8}),
    ("earthdawn", "talker"): ("charisma", {"talent_first_impression_step": 8, "talent_taunt_step": 8}),
    ("fullplate", "tough"): ("constitution", {"constitution": 18}),
    ("fullplate", "talker"): ("charisma", {"charisma": 18}),
    ("edd2", "sneaky"): ("", {"skill_stealth": 6}),
    ("edd2", "tough"): ("", {"health_levels": 2}),
    ("edd2", "caster"): ("", {"spell_level": 4}),
    ("quest-of-destiny", "sneaky"): ("dexterity", {"skill_race_stealth": 3}),
    ("quest-of-destiny", "tough"): ("constitution", {"hit_points": 26}),
    ("quest-of-destiny", "caster"): ("wisdom", {"wisdom": 13}),
    ("quest-of-destiny", "talker"): ("charisma", {"skill_race_deception": 3}),
}


def made(start, idea, seeds=12):
    return [after(start, StartFrom(idea), rng=Random(seed)) for seed in range(seeds)]


def open_ideas(game, **limits):
    return [idea.id for idea in ideas_for(new_character(game, campaign(game=game, **limits)))]


def is_whole(hero):
    return not rules_of(hero) and not rules_of(hero, "unfinished") and reopened(hero) == hero


def test_each_game_offers_what_it_can_serve():
    ideas = {(game, idea.id): idea for game in GAMES for idea in ideas_for(new_character(game))}
    assert ideas.keys() == SIGNS.keys() and all(len(idea.about) <= 45 for idea in ideas.values())


@pytest.mark.parametrize(("game", "idea"), SIGNS)
def test_an_ideas_characters_are_whole_varied_and_true_to_it(game, idea):
    best, signs = SIGNS[game, idea]
    heroes = made(random_character(game), idea)
    for hero in heroes:
        found = sheet(hero).values
        assert is_whole(hero)
        assert any(name in found and found[name].number >= least for name, least in signs.items())
        if best:
            scores = {name: score for name, score in data_of(hero)["attributes"].items() if isinstance(score, int)}
            assert scores[best] == max(score for name, score in scores.items() if name != "percentile")
    assert len({str(data_of(hero)) for hero in heroes}) > len(heroes) / 2


@pytest.mark.parametrize(("game", "idea"), [each for each in SIGNS if SIGNS[each][0]])
def test_an_idea_works_under_each_method(game, idea):
    for method in load(game).restricted[0].packaged:
        start = new_character(game, campaign(game=game, allowed={"methods": [method]}))
        assert all(map(is_whole, made(start, idea, 3))), method


@pytest.mark.parametrize("game", ["earthdawn", "edd2"])
def test_a_caster_knows_spells(game):
    assert all(data_of(hero)["spells"] for hero in made(new_character(game), "caster", 4))


def test_the_details_and_the_level_stay():
    start = after(random_character("edd2", level=7), SetChoice("name", "Ada"), SetChoice("looks", "Tall"))
    hero = after(start, StartFrom("caster"))
    assert (hero.name, data_of(hero)["looks"], values(hero, "level")) == ("Ada", "Tall", (7,))


def test_a_campaigns_level_and_races_hold():
    veterans = campaign(game="earthdawn", start={"level": 2}, allowed={"races": ["windling"]})
    [adept] = made(new_character("earthdawn", veterans), "tough", 1)
    assert is_whole(adept) and sheet(adept).summary == "Windling Warrior 2"


def test_an_idea_that_the_campaign_rules_out_is_not_offered():
    assert open_ideas("earthdawn", allowed={"races": ["troll"], "disciplines": ["thief", "wizard"]}) == ["caster"]
    assert open_ideas("edd2", allowed={"races": ["dwarf"]}) == ["sneaky", "tough"]
    assert open_ideas("edd2", start={"level": 0}) == []
    assert open_ideas("quest-of-destiny", allowed={"classes": ["barbarian"]}) == ["tough"]
    assert refusal(new_character("edd2"), StartFrom("talker")).endswith("Choose sneaky, tough or caster.")


def test_a_character_with_a_past_is_not_replaced():
    assert "ledger" in refusal(random_character("earthdawn"), AwardLegend(100), StartFrom("tough"))
    assert not ideas_for(character(game="earthdawn", established={"circles": {"warrior": 6}}))
