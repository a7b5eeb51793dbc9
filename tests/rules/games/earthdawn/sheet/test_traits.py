"""What the sheet says that an adept's race, discipline and circles bring."""

import pytest

from rules.games.earthdawn.adept.abilities import abilities_at
from rules.games.earthdawn.tables import DISCIPLINES
from tests.support.adepts import OFF, novice, veteran
from tests.support.characters import lines, parts, values

LATER, OWN = "another edition", "player's own"


def traits(who):
    return {label: (line.text, line.source) for label, line in lines(who, "Traits").items()}


def test_the_traits_of_a_new_adept():
    assert traits(novice("thief", race="elf", languages=["Troll", "Ork", "Elvish"])) == {
        "Abilities": ("low-light vision", LATER),
        "Languages": ("speaks Elvish, Dwarven, Ork and Troll; reads and writes Dwarven", "unconfirmed"),
        "Karma ritual": ("lone meditation in the dark, then uses a talent", LATER),
    }
    for race in ("dwarf", ""):
        assert traits(novice(race=race))["Languages"][0] == "speaks Dwarven; reads and writes Dwarven"
    assert traits(novice("wizard", {"thread-weaving": 1}))["Thread Weaving"] == ("Wizardry", "")


@pytest.mark.parametrize(
    ("circles", "rules", "text"),
    [
        ({"wizard": 4}, None, "Karma also on Perception tests."),
        ({"wizard": 6}, None, "Spell Defense +1, counted in. Karma also on Perception tests and Willpower tests."),
        ({"thief": 5, "wizard": 4}, None, "Karma also on Perception tests."),
        ({"thief": 1, "wizard": 9}, {"circle-abilities": OFF}, "Karma also on Recovery Tests."),
        ({"wizard": 13}, {"circle-abilities": OFF}, "Maximum Karma +25, counted in. Karma also on Recovery Tests."),
        ({"wizard": 12, "thief": 1}, {"circle-abilities": OFF}, "Karma also on Recovery Tests."),
        ({"wizard": 13}, {"circle-abilities": OFF, "high-circle-karma": OFF}, None),
    ],
)
def test_what_the_circles_have_brought(circles, rules, text):
    assert traits(veteran(circles=circles, rules=rules)).get("From circles") == (text and (text, LATER))


def test_where_a_circles_bonus_is_from():
    who = veteran(circles={"thief": 1, "wizard": 13})
    assert parts(who, "spell_defense")[1:] == [("Wizard circle 13", 3, LATER)]
    assert parts(who, "karma_maximum")[1:] == [("Circle 13", 25, LATER)]
    own = {"disciplines": {"Scout": {"bonuses": {"initiative": [1]}, "ritual": "runs"}}}
    scout = novice("Scout", own=own)
    assert parts(scout, "initiative_step")[1:] == [("Scout circle 1", 1, OWN)]
    assert traits(scout)["From circles"] == ("Initiative step +1, counted in.", OWN)
    assert traits(scout)["Karma ritual"] == ("runs", OWN)
    assert values(veteran(circles={"thief": 1, "Scout": 1}, own=own), "initiative_step") == (7 + 1,)


@pytest.mark.parametrize(
    ("circle", "rules", "gains"),
    [
        (3, None, []),
        (7, None, ["karma on melee damage"]),
        (9, None, ["Physical Defense +1", "karma on Recovery Tests"]),
        (13, None, ["maximum Karma +25"]),
        (15, None, ["Physical Defense +2", "Recovery Tests +1"]),
        (9, {"circle-abilities": OFF}, ["karma on Recovery Tests"]),
        (9, {"high-circle-karma": OFF}, ["Physical Defense +1"]),
    ],
)
def test_what_one_circle_brings_a_warrior(circle, rules, gains):
    assert abilities_at(novice(rules=rules), DISCIPLINES.packaged["warrior"], circle) == gains


@pytest.mark.parametrize(("race", "sources"), [("windling", []), ("elf", ["another edition"])])
def test_only_the_abilities_that_the_rulebook_confirms_go_unmarked(race, sources):
    assert lines(novice(race=race), "Traits")["Abilities"].sources == sources


@pytest.mark.parametrize(("rules", "bonus"), [(None, 2), ({"best bonus only": OFF}, 3), ({"circle abilities": OFF}, 0)])
def test_of_like_bonuses_the_best_counts_unless_the_campaign_adds_them_up(rules, bonus):
    """The archer's Physical Defense rises at circles 6 and 11, and the thief's at 7."""
    assert values(veteran(circles={"archer": 11, "thief": 7}, rules=rules), "physical_defense") == (9 + bonus,)
