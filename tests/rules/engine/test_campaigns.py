"""What a campaign does to the characters that follow it."""

from random import Random

import pytest
import tomli

from rules import Refusal, new_character
from rules.catalogue import load
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.actions.suggestions import MakeUp
from rules.engine.errors import BadData
from rules.engine.sheet import differences
from tests.support.characters import GAMES, PARLAINTH, after, campaign, character, rules_of, sheet, values
from tests.support.samples import pip


def joined(who, rules):
    return after(who, JoinCampaign(rules))


def test_a_campaign_sets_budgets_and_adds_a_race():
    jubruq = pip(race="jubruq", campaign=tomli.loads(PARLAINTH))
    assert values(jubruq, "points_left", "willpower", "karma") == (9, 13, 8 + 9)
    found = sheet(jubruq).values
    assert found["willpower"].parts[1].source == found["points_left"].parts[0].source == "house rule"


def test_a_house_rule_changes_only_the_fields_it_names():
    who = pip(campaign={"house": {"races": {"Windling": {"karma": 20}}}})
    assert values(who, "karma", "physical_defense") == (20, 9)


def test_what_a_campaign_does_not_allow_is_illegal():
    who = pip(campaign={"allowed": {"methods": ["roll"], "races": ["dwarf"], "disciplines": ["thief"]}})
    assert rules_of(who) == {"method-not-allowed", "race-not-allowed", "discipline-not-allowed"}


@pytest.mark.parametrize("game", GAMES)
def test_instant_characters_keep_to_the_campaign(game):
    rules = load(game)
    allowed = {table.name: [list(table.packaged)[-1]] for table in rules.restricted}
    strict = campaign(game=game, name="Strict", allowed=allowed, start={"level": 4})
    for seed in range(20):
        made = after(new_character(game, strict), MakeUp(), rng=Random(seed))
        assert sheet(made).status in ("ready", "needs book")
        assert values(made, "circle" if game == "earthdawn" else "level") == (4,)


@pytest.mark.parametrize(
    ("keys", "location"),
    [
        ({"start": {"attribute_points": "many"}}, "start.attribute_points"),
        ({"allowed": {"races": ["gnome"]}}, r"allowed.races\[1\]"),
        ({"house": {"items": {"Axe": {"kind": "laser"}}}}, "house.items.Axe.kind"),
        ({"house": {"races": {"X": {"karma_die": 0}}}}, "house.races.X.karma_die"),
    ],
)
def test_a_campaign_is_checked_as_strictly_as_a_character(keys, location):
    with pytest.raises(BadData, match=location):
        campaign(game="earthdawn", **keys)


def test_a_change_of_rules_is_spelled_out_and_never_strands_a_character():
    who = pip()
    assert "Karma: 15/60 1D10 → 24/60 1D10" in differences(sheet(who), sheet(joined(who, campaign(PARLAINTH))))
    with pytest.raises(Refusal, match="Jubruq"):
        joined(pip(race="jubruq", campaign=tomli.loads(PARLAINTH)), None)
    with pytest.raises(Refusal, match="not for edd2"):
        joined(character(game="edd2"), campaign(PARLAINTH))


def test_a_misspelt_key_of_the_campaign_is_reported_on_the_characters_sheet():
    who = pip(campaign={"start": {"atribute_points": 75}})
    messages = " ".join(problem.message for problem in sheet(who).problems)
    assert "campaign.start.atribute_points is unknown; did you mean attribute_points?" in messages
