from random import Random

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.choices import Pick, RollScores, ShiftScore
from rules.engine.actions.suggestions import Finish
from rules.games.fullplate.adjust import ChooseArray, MovePoint
from rules.games.fullplate.career import GainLevel, RaiseAttribute
from tests.support.characters import CLASSIC_ATTRIBUTES, LoadedDice, after, character, recorded, rules_of, sheet, values
from tests.support.samples import (
    scored_fullplate_hero,
)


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
    ("options", "scores", "is_legal"),
    [
        (["flexible"], (11, 18, 16, 14, 9, 10), True),
        (["flexible"], (4, 18, 18, 16, 12, 10), False),
        (["flexible"], (9, 18, 16, 14, 12, 10), False),
        (["focused"], (11, 18, 16, 14, 12, 10), True),
        (["focused"], (12, 18, 16, 14, 12, 10), False),
        (["focused"], (7, 18, 18, 16, 12, 10), False),
        (["flexible", "focused"], (5, 18, 18, 18, 12, 10), True),
    ],
)
def test_flexible_and_focused_on_an_array(options, scores, is_legal):
    assert (not rules_of(scored_fullplate_hero(scores, "array", style="heroic", options=options))) == is_legal


def test_the_percentile_is_rolled_on_reaching_18_and_raised_band_by_band():
    rolls = [17, 12, 12, 12, 12, 12]
    knight = scored_fullplate_hero(rolls, "roll", rolls=rolls, options=["focused"])
    for expected in ("18/37", "18/75", "18/90"):
        knight = after(knight, MovePoint("strength", 1), rng=LoadedDice(37))
        assert values(knight, "strength") == (expected,)
    assert not rules_of(knight) and "points-unspent" not in rules_of(knight, "unfinished")
    with pytest.raises(Refusal):
        after(knight, MovePoint("strength", 1))


@pytest.mark.parametrize(
    ("option", "thrown", "kept"), [([], 3, slice(0, 3)), (["strong"], 4, slice(1, 4)), (["weak"], 4, slice(0, 3))]
)
def test_strong_and_weak_dice(option, thrown, kept):
    rolled = after(scored_fullplate_hero((), "roll", options=option), RollScores())
    stored = data_of(rolled)["attributes"]
    dice = [sorted(map(int, faces.split())) for faces in stored["dice"]]
    assert [len(faces) for faces in dice] == [thrown] * 6
    assert [sum(faces[kept]) for faces in dice] == stored["rolls"]


def test_natural_rolls_stay_where_they_fell():
    natural = after(scored_fullplate_hero((), "roll", options=["natural"]), RollScores("wisdom"))
    stored = data_of(natural)["attributes"]
    assert [name for name in CLASSIC_ATTRIBUTES if name in stored] == ["wisdom"]
    with pytest.raises(Refusal, match="is rolled"):
        after(natural, RollScores("wisdom"))
    done = after(natural, Finish())
    assert values(done, "wisdom") == (stored["wisdom"],) and sheet(done).status == "needs book"
    with pytest.raises(Refusal, match="stay where"):
        after(done, ShiftScore("wisdom", 1))


@pytest.mark.parametrize("seed", range(6))
def test_finishing_picks_a_style_but_keeps_the_options(seed):
    done = after(scored_fullplate_hero((), "roll", options=["weak"]), Finish(), rng=Random(seed))
    assert data_of(done)["attributes"]["options"] == ["weak"] and sheet(done).status == "needs book"


def test_stand_ins_are_marked_and_unknown_figures_left_off():
    found = sheet(scored_fullplate_hero((10, 10, 10, 12, 9, 10), "manual")).values
    assert found["skill_bonus"].parts[0].source == "another edition" and not found["will"].parts[0].source
    assert "lore" not in found


def test_race_applies_to_the_whole_score():
    assert values(scored_fullplate_hero((10, 18, 10, 10, 10, 10), race="elf"), "dexterity", "constitution") == (19, 9)
    own = {"races": {"Half-Ogre": {"modifiers": {"strength": 1}}}}
    ogre = character(game="fullplate", race="half ogre", own=own, attributes={"method": "manual", "strength": "18/75"})
    assert values(ogre, "strength", "melee_damage") == (19, 7)


def test_level_gains_go_through_the_bands_to_19():
    def grown(style, levels, points):
        start = scored_fullplate_hero(("18/91", 10, 10, 10, 10, 10), "manual", style=style)
        return recorded(start, *[GainLevel()] * (levels - 1), *[RaiseAttribute("strength")] * points)

    assert values(grown("heroic", 4, 1), "strength") == ("18/00",) and not rules_of(grown("heroic", 4, 1))
    assert values(grown("epic", 10, 2), "strength") == (19,) and not rules_of(grown("epic", 10, 2))
    for style, levels, points in (("heroic", 3, 1), ("heroic", 12, 2), ("epic", 9, 2), ("traditional", 8, 1)):
        assert rules_of(grown(style, levels, points))


def test_the_dm_may_allow_another_styles_array():
    epic = (8, 18, 17, 16, 13, 6)
    assert rules_of(scored_fullplate_hero(epic, "array", style="traditional")) == {"rolls-unused"}
    assert not rules_of(scored_fullplate_hero(epic, "array", style="traditional", array="epic"))


def test_going_back_to_the_styles_own_array_stores_no_other():
    borrowed = after(scored_fullplate_hero((), "array", style="traditional"), ChooseArray("epic"))
    assert data_of(borrowed)["attributes"]["array"] == "epic"
    assert "array" not in data_of(after(borrowed, ChooseArray("traditional")))["attributes"]


def test_without_a_percentile_the_bands_may_have_been_rolled_or_bought():
    assert "points-unspent" not in rules_of(
        scored_fullplate_hero(("18/99", 16, 14, 12, 10, 8), "array", style="heroic", options=["focused"]), "unfinished"
    )
    assert "points-unspent" in rules_of(
        scored_fullplate_hero(
            ("18/99", 16, 14, 12, 10, 8), "array", style="heroic", options=["focused"], percentile=99
        ),
        "unfinished",
    )


def test_scores_without_rolls_are_taken_at_their_word():
    assert not rules_of(scored_fullplate_hero((17, 17, 17, 17, 17, 3), "roll", options=["natural", "weak"]))
