"""Finding a game, its steps and its tables, and getting a character's sheet from it."""

import pytest
import tomli

from rules import Refusal, new_character
from rules.catalogue import catalogue, load
from rules.engine.creation.book import FromYourBook
from rules.engine.creation.pick import PickOne
from tests.support.characters import PARLAINTH, campaign, character, sheet
from tests.support.samples import pip


def details(of):
    return {line.label: line.text for each in sheet(of).sections if each.title == "Details" for line in each.lines}


def test_the_games_are_listed_in_their_order_and_found_by_any_spelling():
    assert [(game.id, game.title) for game in catalogue()] == [
        ("earthdawn", "Earthdawn"),
        ("fullplate", "FullPlate"),
        ("edd2", "edd2"),
        ("quest-of-destiny", "Quest of Destiny"),
    ]
    assert "FASA" in catalogue()[0].credit and "First edition" in catalogue()[0].about
    assert character(Game="Quest of Destiny").game == character(game="QoD").game == "quest-of-destiny"


def test_the_sheet_says_who_the_character_is():
    who = pip(player="Ann", looks="Small.", notes="In debt.", campaign=tomli.loads(PARLAINTH))
    assert details(who) == {"Player": "Ann", "Campaign": "Parlainth", "Looks": "Small.", "Notes": "In debt."}
    assert (details(pip(campaign={})), details(pip())) == ({"Campaign": "unnamed"}, {})
    assert (sheet(who).name, sheet(who).game, sheet(who).game_title) == ("Pip", "earthdawn", "Earthdawn")


def test_each_character_gets_its_own_sheet_in_any_order():
    many = [new_character("edd2").renamed(f"Hero {number}") for number in range(10)]
    for each in (*many, *reversed(many), many[0], many[0].renamed("Hero 1")):
        assert sheet(each).name == each.name


def test_a_new_character_follows_only_a_campaign_of_its_game():
    assert new_character("earthdawn", campaign(PARLAINTH)).campaign.name == "Parlainth"
    with pytest.raises(Refusal, match="Parlainth is a campaign for earthdawn, not for edd2"):
        new_character("edd2", campaign(PARLAINTH))


def test_a_game_names_the_steps_and_tables_that_it_has():
    game = load("earthdawn")
    assert (game.step(PickOne).id, game.step(PickOne, "Discipline").id) == ("race", "discipline")
    for ask, reason in (
        (lambda: game.step(PickOne, "class"), r"Earthdawn has no class, only race and discipline\.$"),
        (lambda: game.step(FromYourBook), r"Earthdawn has no such step\.$"),
        (lambda: game.table("hats"), r"Earthdawn has no table of hats, only races, .*, conditions and rules\.$"),
    ):
        with pytest.raises(Refusal, match=reason):
            ask()
