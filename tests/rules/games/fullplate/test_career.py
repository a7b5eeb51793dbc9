"""FullPlate's levels, and the attribute points that they bring."""

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.suggestions import Finish, SpendAwards
from rules.engine.errors import BadData
from rules.games.fullplate.career import GainLevel, RaiseAttribute, TakeBonusPoints
from tests.support.characters import CLASSIC_ATTRIBUTES, after, recorded, refusal, rules_of, section, sheet, values
from tests.support.samples import average_fullplate_hero, blank_fullplate_hero, scored_fullplate_hero


def test_the_advances_are_a_level_each_attribute_and_for_a_heroic_character_bonus_points():
    def advances(of):
        return [(each.label, each.now, each.cost, each.value_id, each.action) for each in offers(of, "advance")]

    heroic = average_fullplate_hero("heroic", 8, race="elf")
    level, _, dexterity, *_, bonus = advances(heroic)
    assert level == ("Level", "8", 0, "level", GainLevel())
    assert dexterity == ("Dexterity", "11", 1, "dexterity", RaiseAttribute("dexterity"))
    assert bonus == ("3 Bonus Points instead", "0", 1, "bonus_points", TakeBonusPoints())
    assert advances(after(heroic, TakeBonusPoints()))[-1][1] == "3"
    assert section(after(heroic, TakeBonusPoints(), TakeBonusPoints()), "General")["Bonus Points"] == "6"
    assert len(advances(average_fullplate_hero("epic"))) == 7


NO_POINT = "No attribute point is left; one comes every 4 levels."


@pytest.mark.parametrize(
    ("someone", "event", "message"),
    [
        (
            average_fullplate_hero("traditional", 8),
            RaiseAttribute("wisdom"),
            "In this style of adventure, attributes do not rise with level.",
        ),
        (average_fullplate_hero("heroic", 3), RaiseAttribute("wisdom"), NO_POINT),
        (recorded(average_fullplate_hero("heroic", 7), TakeBonusPoints()), RaiseAttribute("wisdom"), NO_POINT),
        (
            average_fullplate_hero("heroic", 4, scores={"wisdom": 18}),
            RaiseAttribute("wisdom"),
            "The cap before race is 18.",
        ),
        (
            average_fullplate_hero("heroic", 4, scores={"strength": "18/00"}),
            RaiseAttribute("strength"),
            "The cap before race is 18/00.",
        ),
        (
            average_fullplate_hero("epic", 10, scores={"strength": 19}),
            RaiseAttribute("strength"),
            "The cap before race is 19.",
        ),
        (
            average_fullplate_hero("epic", 4),
            TakeBonusPoints(),
            "Only a Heroic character may take Bonus Points instead.",
        ),
    ],
)
def test_an_attribute_point_that_may_not_be_spent_is_refused(someone, event, message):
    assert refusal(someone, event) == message
    assert all(offer.cost == 1 for offer in offers(someone, "advance")[1:])


def test_points_from_levels_are_a_part_of_the_score():
    grown = after(
        average_fullplate_hero("heroic", 8, scores={"strength": 17}),
        RaiseAttribute("strength"),
        RaiseAttribute("strength"),
    )
    expected = [("Set by the GM", 17), ("Gained with levels", 1), ("Exceptional", "18/50")]
    assert [part[:2] for part in sheet(grown).values["strength"].parts] == expected


def test_a_style_of_a_campaigns_own_gives_only_the_growth_that_it_says():
    def grim(**fields):
        return average_fullplate_hero(
            "Grim", 12, scores={"wisdom": 18}, campaign={"house": {"styles": {"Grim": fields}}}
        )

    assert refusal(grim(), RaiseAttribute("strength")).endswith("attributes do not rise with level.")
    assert refusal(grim(levels_per_point=1), RaiseAttribute("wisdom")) == "The cap before race is 18."
    assert refusal(grim(levels_per_point=1), TakeBonusPoints()).startswith("Only a Heroic")
    assert values(after(grim(levels_per_point=12, levels_per_cap=12), RaiseAttribute("wisdom")), "wisdom") == (19,)


def test_a_campaigns_array_is_six_scores_from_3_to_18():
    def placed(*array):
        rules = {"house": {"styles": {"Grim": {"array": list(array)}}}}
        return after(blank_fullplate_hero(attributes={"style": "Grim", "method": "array"}, campaign=rules), Finish())

    assert sorted(data_of(placed(3, 4, 5, 6, 7, 18))["attributes"]["placed"].values()) == [3, 4, 5, 6, 7, 18]
    for array in ((2, 4, 5, 6, 7, 8), (3, 4, 5, 6, 7, 19), (3, 4, 5, 6, 7), (3, 4, 5, 6, 7, 8, 9)):
        with pytest.raises(BadData):
            placed(*array)


BEST_THREE = {"dexterity": 18, "wisdom": 17, "charisma": 12}


def test_suggested_points_go_to_the_best_score_below_its_cap():
    spent = after(average_fullplate_hero("heroic", 12, scores=BEST_THREE), SpendAwards())
    assert values(spent, *CLASSIC_ATTRIBUTES) == (10, 18, 10, 10, 18, 14)
    assert refusal(spent, SpendAwards()).startswith("There is nothing to suggest")


def test_a_character_is_raised_to_the_campaigns_level_with_its_points_spent():
    raised = after(average_fullplate_hero("heroic", 2, scores=BEST_THREE, campaign={"start": {"level": 8}}), Finish())
    assert values(raised, "level", "wisdom", "charisma") == (8, 18, 13) and not rules_of(raised)


def test_no_point_is_suggested_when_every_score_is_at_its_cap():
    best = dict.fromkeys(CLASSIC_ATTRIBUTES, 18) | {"strength": "18/00"}
    raised = after(average_fullplate_hero("heroic", scores=best, campaign={"start": {"level": 4}}), SpendAwards())
    assert [entry.event for entry in raised.ledger] == [GainLevel()] * 3


def test_level_gains_go_through_the_bands_to_19():
    def grown(style, levels, points):
        start = scored_fullplate_hero(("18/91", 10, 10, 10, 10, 10), "manual", style=style)
        return recorded(start, *[GainLevel()] * (levels - 1), *[RaiseAttribute("strength")] * points)

    assert values(grown("heroic", 4, 1), "strength") == ("18/00",) and not rules_of(grown("heroic", 4, 1))
    assert values(grown("epic", 10, 2), "strength") == (19,) and not rules_of(grown("epic", 10, 2))
    for style, levels, points in (("heroic", 3, 1), ("heroic", 12, 2), ("epic", 9, 2), ("traditional", 8, 1)):
        assert rules_of(grown(style, levels, points))
