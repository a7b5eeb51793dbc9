"""FullPlate's adventure styles, and the options that they preset."""

from random import Random

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.choices import Pick, SetCount, ShiftScore
from rules.engine.actions.suggestions import Finish, Suggest
from tests.support.characters import CLASSIC_ATTRIBUTES, after, character, refusal, rules_of, sheet, values
from tests.support.samples import average_fullplate_hero, blank_fullplate_hero, scored_fullplate_hero


def options_of(of):
    return data_of(of).get("attributes", {}).get("options", [])


@pytest.mark.parametrize(
    ("someone", "options"),
    [
        (blank_fullplate_hero(attributes={"style": "heroic", "options": ["weak"]}), ["flexible", "strong", "focused"]),
        (blank_fullplate_hero(attributes={"style": "epic", "options": ["weak"]}), ["weak"]),
        (average_fullplate_hero(), []),
        (average_fullplate_hero(options=["weak"]), ["flexible", "strong", "focused"]),
        (blank_fullplate_hero(campaign={"allowed": {"options": ["strong", "natural"]}}), ["strong"]),
    ],
)
def test_a_new_style_presets_the_allowed_options_unless_scores_were_made_without_any(someone, options):
    assert set(options_of(after(someone, Pick("style", "epic")))) == set(options)


def test_a_suggested_style_brings_its_options_where_none_were_chosen():
    assert options_of(after(blank_fullplate_hero(campaign={"allowed": {"styles": ["heroic"]}}), Suggest("style"))) == [
        "flexible"
    ]


def test_the_suggested_options_are_the_styles_or_none():
    assert options_of(
        after(blank_fullplate_hero(attributes={"style": "heroic", "options": ["weak"]}), Suggest("options"))
    ) == ["flexible"]
    assert not options_of(after(blank_fullplate_hero(attributes={"options": ["weak"]}), Suggest("options")))


@pytest.mark.parametrize(
    ("held", "option", "count", "options"),
    [
        (["weak", "natural"], "strong", 1, {"strong", "natural"}),
        (["strong"], "weak", 1, {"weak"}),
        (["strong"], "natural", 1, {"strong", "natural"}),
        (["strong", "weak"], "strong", 0, {"weak"}),
    ],
)
def test_taking_strong_or_weak_drops_the_other(held, option, count, options):
    assert (
        set(
            options_of(
                after(blank_fullplate_hero(attributes={"options": held}), SetCount("attributes.options", option, count))
            )
        )
        == options
    )


def test_an_option_is_taken_once_and_only_if_the_campaign_allows_it():
    assert refusal(blank_fullplate_hero(), SetCount("attributes.options", "weak", 2)) == "Weak can be taken only once."
    assert rules_of(blank_fullplate_hero(attributes={"options": ["strong", "weak", "natural"]})) == {"options-clash"}
    limited = blank_fullplate_hero(attributes={"options": ["weak"]}, campaign={"allowed": {"options": ["strong"]}})
    assert [offer.label for offer in offers(limited, "options")] == ["Strong"]
    assert rules_of(limited) == {"options-not-offered:weak"}


@pytest.mark.parametrize(
    ("style", "array", "options"),
    [
        ("traditional", [18, 15, 13, 12, 12, 8], ["natural"]),
        ("heroic", [18, 16, 14, 12, 10, 8], ["flexible"]),
        ("epic", [18, 17, 16, 13, 8, 6], ["strong", "flexible", "focused"]),
    ],
)
def test_each_styles_array_and_preset(style, array, options):
    assert not rules_of(scored_fullplate_hero(array[::-1], "array", style=style))
    assert not rules_of(scored_fullplate_hero(array[::-1], "array"))
    assert rules_of(scored_fullplate_hero([9, *array[:-1]], "array", style=style)) == {"rolls-unused"}
    new = character(game="fullplate")
    assert data_of(after(new, Pick("style", style)))["attributes"]["options"] == options


@pytest.mark.parametrize("seed", range(6))
def test_finishing_picks_a_style_but_keeps_the_options(seed):
    done = after(scored_fullplate_hero((), "roll", options=["weak"]), Finish(), rng=Random(seed))
    assert data_of(done)["attributes"]["options"] == ["weak"] and sheet(done).status == "needs book"


def test_a_new_character_starts_on_its_styles_array():
    hero = after(blank_fullplate_hero(), Pick("style", "heroic"), Pick("style", "epic"))
    assert values(hero, *CLASSIC_ATTRIBUTES) == (18, 17, 16, 13, 8, 6)
    assert "attributes-missing" in rules_of(hero, "unfinished") and "points-waiting" in rules_of(hero, "advice")
    hero = after(hero, ShiftScore("dexterity", 1))
    assert values(hero, *CLASSIC_ATTRIBUTES) == (17, 18, 16, 13, 8, 6) and not rules_of(hero)


@pytest.mark.parametrize(
    "someone",
    [
        blank_fullplate_hero(attributes={"method": "roll"}),
        blank_fullplate_hero(attributes=dict.fromkeys(CLASSIC_ATTRIBUTES, 10)),
        blank_fullplate_hero(campaign={"allowed": {"methods": ["roll"]}}),
    ],
)
def test_a_style_leaves_a_method_that_is_chosen_implied_or_prescribed(someone):
    assert data_of(after(someone, Pick("style", "epic")))["attributes"].get("method") != "array"
