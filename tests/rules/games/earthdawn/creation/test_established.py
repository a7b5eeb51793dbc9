"""Characters who arrive with a past."""

import pytest
import tomli

from rules import Refusal, offers
from rules.catalogue import data_of
from rules.engine.actions.exceptions import JoinCampaign
from rules.games.earthdawn.actions import BuyItem
from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, RaiseTalent
from rules.games.earthdawn.tables import DISCIPLINES
from saves.sheets import render
from saves.sheets.party import party_printout
from saves.sheets.printout import printout_of
from tests.support.characters import after, campaign, character, sheet, values

GROK = """\
game = "earthdawn"
name = "Grok"
race = "troll"
discipline = "warrior"
spells = ["earth-darts", "fireball"]

[attributes]
dexterity = 18
strength = 18
toughness = 18
perception = 18
willpower = 10
charisma = 10

[equipment]
plate = 1

[skills.knowledge]
"Horror Lore" = 5

[established]
circles = { warrior = 6, elementalist = 2 }
legend_total = 58000
legend_points = 1200
silver = 340

[established.talents]
melee-weapons = 7
durability = 6
elementalism = 2
"""


def with_past(**past):
    data = tomli.loads(GROK)
    return character(**data | {"established": data["established"] | past})


def test_the_figures_are_taken_as_given_and_no_budget_applies():
    grok = character(GROK)
    assert not sheet(grok).problems and sheet(grok).summary == "Troll Warrior 6, Elementalist 2 (established)"
    assert values(grok, "circle", "legend_total", "legend_points", "silver", "karma") == (6, 58000, 1200, 340, 6)
    assert values(grok, "strength", "talent_melee_weapons_step", "death_rating") == (22, 7 + 7, 44 + 6 * 9)
    assert character(**data_of(grok)) == grok


def test_the_ledger_goes_on_from_there():
    grok = after(character(GROK), AwardLegend(3000), RaiseTalent("melee-weapons"), BuyItem("dagger", 1, 40))
    assert values(grok, "legend_total", "legend_points", "silver") == (61000, 1200 + 3000 - 3400, 300)
    with pytest.raises(Refusal, match="circle 7"):
        after(grok, RaiseTalent("second-attack"))


def test_final_attributes_are_not_changed_by_race_and_earlier_increases_set_the_price():
    grok = with_past(attributes={"Str": 23}, increases={"strength": 2}, legend_points=9000)
    assert values(grok, "strength", "toughness") == (23, 20)
    assert next(offer.cost for offer in offers(grok, "advance") if offer.label == "Strength") == 2100


def test_a_talent_that_our_lists_place_elsewhere_can_be_raised():
    grok = with_past(talents={"second-attack": 1, "taunt": 1})
    assert values(after(grok, RaiseTalent("second-attack"), RaiseTalent("taunt")), "legend_points") == (
        1200 - 300 - 200,
    )


def test_talents_known_early_still_count_for_their_own_circle():
    ranks = dict.fromkeys([name for name, circle in DISCIPLINES.packaged["warrior"].talents.items() if circle <= 7], 8)
    assert values(after(with_past(talents=ranks), GainCircle(), GainCircle()), "circle") == (8,)


@pytest.mark.parametrize("past", [{"karma": 340}, {"threads": {"bracers-of-aras": 9}}, {"legend_points": 60000}])
def test_a_figure_that_cannot_be_is_pointed_out(past):
    assert [problem.kind for problem in sheet(with_past(**past)).problems] == ["advice"]


def test_the_order_of_the_circles_decides_the_first_discipline():
    for circles in ({"warrior": 6, "wizard": 2}, {"wizard": 2, "warrior": 6}):
        summary = sheet(character(game="earthdawn", established={"circles": circles})).summary
        assert summary.lower().startswith(next(iter(circles)))


def test_the_first_circle_named_is_the_discipline():
    assert sheet(character(GROK.replace('discipline = "warrior"\n', ""))).summary.startswith("Troll Warrior 6")


@pytest.mark.parametrize(("house", "kind"), [({}, "advice"), ({"rules": {"established": {"on": False}}}, "illegal")])
def test_a_campaign_is_told_and_can_forbid_it(house, kind):
    grok = after(character(GROK), JoinCampaign(campaign(game="earthdawn", name="Ours", house=house)))
    assert [problem.kind for problem in sheet(grok).problems] == [kind]


def test_the_printed_sheet_and_the_party_say_so():
    assert "taken as given" in render(printout_of(sheet(character(GROK))), ".md").data.decode()
    assert "(established)" in render(party_printout([sheet(character(GROK))]), ".md").data.decode()
