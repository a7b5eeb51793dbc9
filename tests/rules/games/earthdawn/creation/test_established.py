"""Characters who arrive with a past."""

import pytest
import tomli

from rules import Refusal, offers
from rules.catalogue import data_of, load
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.actions.suggestions import Suggest
from rules.games.earthdawn.actions import BuyItem
from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, RaiseTalent
from rules.games.earthdawn.tables import DISCIPLINES
from saves.sheets import render
from saves.sheets.party import party_printout
from saves.sheets.printout import printout_of
from tests.support.adepts import OFF, novice, ours, veteran
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, campaign, character, problem, sheet, values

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
def test_in_a_campaign_it_is_pointed_out_and_can_be_forbidden(house, kind):
    grok = after(character(GROK), JoinCampaign(campaign(game="earthdawn", name="Ours", house=house)))
    assert [problem.kind for problem in sheet(grok).problems] == [kind]


def test_the_printed_sheet_and_the_party_say_so():
    assert "taken as given" in render(printout_of(sheet(character(GROK))), ".md").data.decode()
    assert "(established)" in render(party_printout([sheet(character(GROK))]), ".md").data.decode()


@pytest.mark.parametrize(
    ("past", "rule", "kind", "message"),
    [
        ({"talents": {}}, "talents-missing", "unfinished", "Type in the talents."),
        ({"legend_total": 99_999}, "legend-past-total", "advice", "More Legend Points are unspent than were earned."),
        ({"legend_total": 0}, "legend-past-total", "advice", "More Legend Points are unspent than were earned."),
        ({"karma": 41}, "karma-past-maximum", "advice", "The karma is past its maximum of 40."),
        ({"threads": {"Orb": 2}}, "thread-past-ranks:Orb", "advice", "Orb has only 1 rank."),
        (
            {"circles": {"warrior": 1, "thief": 1}},
            "discipline-not-allowed:thief",
            "illegal",
            "The campaign does not allow Thief.",
        ),
        ({"circles": {"warrior": 1, "wizard": 9}}, "circle-too-high", "illegal", "The campaign stops at circle 8."),
    ],
)
def test_a_figure_from_paper_that_cannot_be(past, rule, kind, message):
    campaign = ours(allowed={"disciplines": ["warrior", "wizard"]}, house={"rules": {"high-circles": OFF}})
    who = veteran(past=past, campaign=campaign, own={"thread_items": {"Orb": {"ranks": [{}]}}})
    [found] = [each for each in sheet(who).problems if each.step == "established"]
    assert (found.rule, found.kind) == (rule, kind) and found.message.startswith(message)


def test_figures_from_paper_may_be_at_their_limits():
    past = {"legend_total": 100_000, "karma": 40, "threads": {"bracers-of-aras": 5}}
    assert not sheet(veteran(circles={"warrior": 12}, past=past)).problems
    assert not sheet(veteran(circles={"warrior": 15})).problems
    bare = novice(race="Husk", own={"races": {"Husk": {"karma_maximum": 0}}}, established={"legend_total": 0})
    assert problem(bare, "legend-past-total") is problem(bare, "karma-past-maximum") is None


def test_a_first_discipline_from_paper_that_is_not_allowed_is_reported_once():
    who = veteran(campaign=ours(allowed={"disciplines": ["thief"]}))
    assert [each.rule for each in sheet(who).problems if each.kind == "illegal"] == ["discipline-not-allowed"]


def test_attributes_from_paper_need_not_be_set_again():
    def from_paper(*names):
        return character(game="earthdawn", established={"attributes": dict.fromkeys(names, 40)})

    assert problem(from_paper(*EARTHDAWN_ATTRIBUTES[1:]), "attributes-missing")[2] == "Set Dexterity."
    [step] = [each for each in load("earthdawn").steps if each.id == "attributes"]
    assert not step.applies(from_paper(*EARTHDAWN_ATTRIBUTES))


def test_the_figures_from_paper_are_never_suggested_away():
    assert after(veteran(), Suggest("established")) == veteran()
    assert not load("earthdawn").steps[0].suggests
