"""The figures on an adept's sheet, and where it says each is from."""

import pytest

from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, SpendLegend
from tests.support.adepts import OFF, novice, veteran
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, lines, parts, recorded, section, sheet, values
from tests.support.samples import pip

LATER, OWN = "another edition", "player's own"


def traits(who):
    return {label: (line.text, line.source) for label, line in lines(who, "Traits").items()}


@pytest.mark.parametrize(
    ("who", "summary"),
    [
        (novice, "Human Warrior"),
        (lambda: novice(race=""), "Warrior"),
        (lambda: recorded(novice(), GainCircle()), "Human Warrior 2"),
        (lambda: veteran(circles={"warrior": 1}), "Human Warrior (established)"),
        (lambda: veteran(circles={"warrior": 1, "thief": 1}), "Human Warrior 1, Thief 1 (established)"),
        (lambda: veteran(circles={"thief": 2}, discipline="warrior"), "Human Warrior 1, Thief 2 (established)"),
    ],
)
def test_the_summary(who, summary):
    assert sheet(who()).summary == summary


def test_the_sections_and_the_figures_at_a_glance():
    past = {"knacks": ["acrobatics"], "threads": {"bracers-of-aras": 0}}
    keys = {"spells": ["seal"], "equipment": ["club", "leather"], "skills": {"artisan": {"Music": 1}}}
    who = veteran({"spell-matrix": 1, "wood-skin": 1}, past=past, **keys)
    assert [section.title for section in sheet(who).sections] == [
        *("Attributes", "Defense", "Health", "Movement", "Karma", "Legend", "Talents", "Knacks", "Weapons"),
        *("Matrices", "Spells", "Skills", "Thread items", "Equipment", "Purse", "Traits"),
    ]
    glance = [(line.label, line.text) for line in sheet(who).glance]
    assert glance == [("Defense", "9/10/5"), ("Armor", "3/4"), ("Legend", "100,000"), ("Silver", "1,000 sp")]
    assert section(who, "Health") == {
        "Death Rating": "31",
        "Unconscious": "22",
        "Wound Threshold": "8",
        "Recovery": "2 × 1D8",
    }
    assert section(who, "Movement") == {"Initiative": "(7) 1D12", "Move": "75/38", "Carry/Lift": "105/210"}
    assert section(who, "Karma") == {"Karma": "10/40 1D8", "Karma cost": "6"}
    assert section(who, "Purse") == {"Silver": "1,000 sp", "Load": f"{3 + 15 + 6} lb"}
    assert sheet(who).values["karma_dice"].dice.explodes
    assert [value.id for value in sheet(who).rollables["recovery"].values] == ["recovery_step", "recovery_dice"]


def test_where_the_races_figures_are_from():
    assert parts(novice(), "full_movement") == [("Dexterity 16 on the Attribute Table", 75, "")]
    windling = novice(race="windling")
    assert parts(windling, "full_movement") == [("Dexterity 17 -8 for Windling on the Attribute Table", 48, "")]
    assert section(windling, "Movement")["Fly"] == "90/45"
    assert parts(windling, "karma_cost") == [("Windling on the Karma Table", 5, "")]
    assert parts(novice(race=""), "karma_cost") == [("Assumed until a race is chosen", 10, "")]
    assert parts(novice(race="obsidiman"), "wound_threshold")[1] == ("Obsidiman", 3, LATER)
    golem = novice(race="Golem", own={"races": {"Golem": {"bonuses": {"wound_threshold": 1}, "abilities": "clay"}}})
    assert parts(golem, "wound_threshold")[1] == ("Golem", 1, OWN) and traits(golem)["Abilities"] == ("clay", OWN)


def test_an_attribute_from_paper_is_one_part():
    who = veteran(race="ork", past={"attributes": {"strength": 25}})
    assert parts(who, "strength") == [("As established", 25, "")]
    assert parts(who, "toughness") == [("Set by the GM", 10, ""), ("Ork", 1, "")]


def test_unspent_points_fill_the_karma_up_to_an_adjusted_maximum_and_never_lower_it():
    def karma(score, **keys):
        attributes = {"method": "purchase", **dict.fromkeys(EARTHDAWN_ATTRIBUTES, score)}
        return values(novice(attributes=attributes, **keys), "karma")[0]

    assert karma(5, adjustments=[{"to": "karma_maximum", "amount": 3}]) == 40 + 3
    assert karma(18) == karma(5, established={"silver": 1}) == 10
    assert karma(5, established={"karma": 0}) == 0


def test_the_legend_of_a_new_adept():
    who = after(novice(), AwardLegend(9999), SpendLegend(1000))
    assert section(who, "Legend") == {"Circle": "1", "Legend Points": "8,999 of 9,999"}
    assert parts(who, "circle") == [("At creation", 1, "")]
    assert parts(who, "legend_points") == [("Awarded", 9999, ""), ("Spent", -1000, "")]
    assert section(after(who, AwardLegend(1)), "Legend")["Legendary status"] == "2"
    assert "legendary_status" not in sheet(veteran(rules={"legendary-status": OFF})).values


def test_the_legend_of_an_adept_from_paper():
    who = after(veteran(circles={"warrior": 3, "thief": 2}, past={"legend_total": 160_000}), AwardLegend(5))
    assert section(who, "Legend") == {
        "Warrior circle": "3",
        "Thief circle": "2",
        "Legend Points": "100,005 of 160,005",
        "Legendary status": "4",
    }
    assert parts(who, "legend_total") == [("As established", 160_000, ""), ("Awarded", 5, "")]
    assert parts(who, "legend_points") == [("As established", 100_000, ""), ("Awarded", 5, "")]
    assert "Established" in traits(who)
    assert values(veteran(), "legend_total") == (100_000,)
    assert values(novice(established={"karma": 1}), "legend_total", "legend_points", "silver") == (0, 0, 0)


@pytest.mark.parametrize(("rules", "gains"), [(None, (2 * 4, 2 * 3)), ({"first-durability": OFF}, (2 * 9, 2 * 7))])
def test_durability_is_the_first_disciplines_or_else_the_best(rules, gains):
    who = veteran({"durability": 2}, {"wizard": 2, "warrior": 2}, rules=rules)
    assert values(who, "death_rating", "unconsciousness_rating") == (31 + gains[0], 22 + gains[1])


@pytest.mark.parametrize(("circle", "sources"), [(8, []), (9, ["another edition"])])
def test_a_circle_above_the_rulebooks_is_marked(circle, sources):
    assert lines(veteran(circles={"warrior": circle}), "Legend")["Circle"].sources == sources
    assert lines(recorded(novice(), *[GainCircle()] * (circle - 1)), "Legend")["Circle"].sources == sources


@pytest.mark.parametrize(
    ("total", "status"), [(9_999, 1), (10_000, 2), (39_999, 2), (40_000, 3), (160_000, 4), (640_000, 5)]
)
def test_legendary_status(total, status):
    assert values(after(pip(), AwardLegend(total)), "legendary_status") == (status,)
