"""Letting the rules choose: one step, all open steps, or a whole character."""

from random import Random

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.suggestions import Finish, MakeUp, SpendAwards, Suggest
from rules.games.fullplate.career import GainLevel
from tests.support.characters import after, character, recorded, sheet, values
from tests.support.samples import average_fullplate_hero, blank_adept, pip

NO_TROLLS = {"allowed": {"races": ["ork", "elf"]}}


def heroic(**keys):
    return average_fullplate_hero("heroic", scores={"wisdom": 12}, name="Ash", **keys)


def problems(of, step):
    return [(each.rule, each.kind, each.message) for each in sheet(of).problems if each.step == step]


@pytest.mark.parametrize(
    ("barred", "races"), [([], {"elf", "ork"}), (["elf"], {"ork"}), (["elf", "ork"], {"elf", "ork"})]
)
def test_a_suggested_pick_is_allowed_and_favoured_if_any_is(barred, races):
    who = blank_adept(
        race="troll", discipline="Spy", campaign={**NO_TROLLS, "house": {"disciplines": {"Spy": {"barred": barred}}}}
    )
    assert {data_of(after(who, Suggest("race"), rng=Random(seed)))["race"] for seed in range(8)} == races


def test_a_suggested_name_replaces_only_the_name():
    assert problems(blank_adept(), "details") == [("name-missing", "unfinished", "Give the character a name.")]
    named = after(blank_adept(name="Pip", player="Ann", notes="Shy."), Suggest("details"))
    assert named.name not in ("", "Pip") and named.renamed("") == blank_adept(player="Ann", notes="Shy.")


@pytest.mark.parametrize("action", [Finish(), MakeUp()])
def test_what_was_chosen_stays_and_the_rest_is_filled(action):
    made = after(pip(), action)
    assert sheet(made).status == "ready" and data_of(made).items() >= data_of(pip()).items()


@pytest.mark.parametrize("action", [Finish(), MakeUp()])
def test_a_step_that_does_not_apply_is_not_filled(action):
    assert "talents" not in data_of(after(pip(name="", established={"karma": 1}), action))


def test_finishing_fills_a_step_that_awaits_the_book():
    assert data_of(after(heroic(own={"classes": {"Ranger": {}}}), Finish()))["class"] == "Ranger"


@pytest.mark.parametrize(("start", "level"), [(2, 1), (3, 2), (2, 2), (2, 3)])
def test_a_character_below_the_campaigns_level_is_unfinished(start, level):
    who = recorded(heroic(campaign={"start": {"level": start}}), *[GainLevel()] * (level - 1))
    message = f"The campaign starts at level {start}. Advance that far, or take the suggestion."
    expected = [("level-below-campaign", "unfinished", message)] if level < start else []
    assert problems(who, "advance") == expected


@pytest.mark.parametrize(
    ("action", "start", "level"), [(Finish(), 2, 2), (SpendAwards(), 2, 2), (MakeUp(), 3, 3), (MakeUp(2), 5, 2)]
)
def test_a_suggestion_goes_to_the_level_that_is_asked_for_or_else_the_campaigns(action, start, level):
    assert values(after(heroic(campaign={"start": {"level": start}}), action), "level") == (level,)


def test_finishing_at_the_campaigns_level_spends_no_points():
    who = recorded(heroic(campaign={"start": {"level": 4}}), *[GainLevel()] * 3)
    assert len(after(who, Finish()).ledger) == 3


def test_a_level_that_is_a_choice_is_made_up_as_one():
    made = after(character(game="edd2"), MakeUp(7))
    assert data_of(made)["level"] == 7 and not made.ledger


def test_awards_are_spent_for_as_long_as_they_last():
    """A heroic character has an attribute point for every four levels."""
    spent = after(recorded(heroic(), *[GainLevel()] * 8), SpendAwards())
    assert values(spent, "wisdom") == (12 + 9 // 4,)
    with pytest.raises(Refusal, match="nothing to suggest"):
        after(spent, SpendAwards())
