"""FullPlate's scores that are bought or set by the DM, and exceptional Strength."""

import pytest

from rules import Refusal
from rules.engine.actions.choices import SetScore, ShiftScore
from rules.engine.errors import BadData
from rules.games.fullplate.exceptional import band_of
from tests.support.characters import after, refusal, rules_of, values
from tests.support.samples import scored_fullplate_hero


def test_point_buy_with_exceptional_strength():
    knight = scored_fullplate_hero(("18/75", 12, 15, 9, 10, 12), "point-buy")
    assert values(knight, "strength", "points_left", "melee_to_hit", "melee_damage", "max_press") == (
        "18/75",
        0,
        2,
        3,
        305,
    )
    assert not rules_of(knight)


@pytest.mark.parametrize(
    "scores", [(19, 10, 10, 10, 10, 10), (10, 19, 10, 10, 10, 10), (10, 2, 10, 10, 10, 10), (14,) * 6]
)
def test_point_buys_limits(scores):
    assert rules_of(scored_fullplate_hero(scores, "point-buy"))


def test_strength_stops_at_18_00():
    top = scored_fullplate_hero(("18/00", 10, 10, 10, 10, 10), "point-buy")
    with pytest.raises(Refusal, match="at most 18/00"):
        after(top, ShiftScore("strength", 1))


@pytest.mark.parametrize(
    ("typed", "score"), [("18/01", "18/01"), (" 18 / 75 ", "18/75"), ("18/100", "18/00"), ("17", 17), (25, 25), (0, 0)]
)
def test_strength_is_read_as_it_is_usually_written(typed, score):
    assert values(scored_fullplate_hero([typed], "manual"), "strength") == (score,) and not rules_of(
        scored_fullplate_hero([typed], "manual")
    )


@pytest.mark.parametrize("typed", ["17/50", "18/5", "18/101", "18/", 100, -100])
def test_what_is_no_strength_is_not_read(typed):
    with pytest.raises(BadData):
        scored_fullplate_hero([typed], "manual")


def test_a_score_that_is_not_exceptional_is_in_no_band():
    assert [band_of(percentile) for percentile in (0, 1, 50, 51, 99, 100)] == [0, 1, 1, 2, 4, 5]


def test_the_dm_may_set_strength_from_0_through_the_bands_to_25():
    someone, ladder = scored_fullplate_hero([17], "manual"), []
    for _ in range(8):
        someone = after(someone, ShiftScore("strength", 1))
        ladder += values(someone, "strength")
    assert ladder == [18, "18/50", "18/75", "18/90", "18/99", "18/00", 19, 20]
    assert refusal(someone, SetScore("strength", 26)).startswith("Strength can be at most 25")
    assert refusal(someone, SetScore("strength", -1)).startswith("Strength must be at least 0")


def test_point_buy_goes_from_3_to_18_and_for_strength_to_18_00():
    buyer = scored_fullplate_hero(["18/00", 18, 3, 10, 10, 10], "point-buy")
    assert not rules_of(buyer)
    assert refusal(buyer, ShiftScore("dexterity", 1)) == "Dexterity can be at most 18."
    assert refusal(buyer, ShiftScore("constitution", -1)) == "Constitution must be at least 3."
    assert values(scored_fullplate_hero([19, *[10] * 5], "point-buy"), "points_left") == (78 - 50 - 23,)


@pytest.mark.parametrize(("setting", "low", "high"), [("attribute_points", 6 * 3, 5 * 18 + 23), ("level", 1, 100)])
def test_a_campaigns_settings_have_limits(setting, low, high):
    for amount in (low, high):
        assert scored_fullplate_hero((), "point-buy", campaign={"start": {setting: amount}}).campaign.start == {
            setting: amount
        }
    for amount in (low - 1, high + 1):
        with pytest.raises(BadData):
            scored_fullplate_hero((), "point-buy", campaign={"start": {setting: amount}})
