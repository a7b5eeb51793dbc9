"""Rolling FullPlate's scores, and placing rolls and arrays."""

from random import Random

import pytest

from rules import Refusal, apply
from rules.catalogue import data_of
from rules.engine.actions.choices import ChooseMethod, PlaceRolls, RollScores, SetScore, ShiftScore
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.errors import BadData
from rules.games.fullplate.adjust import ChooseArray, MovePoint
from rules.games.fullplate.attributes import ATTRIBUTES
from tests.rules.games.fullplate.scores import ROLLS, rolled, score_problems, scores_of, stored_attributes
from tests.support.characters import CLASSIC_ATTRIBUTES, LoadedDice, after, character, refusal, rules_of, sheet, values
from tests.support.samples import scored_fullplate_hero


@pytest.mark.parametrize(
    ("someone", "parts"),
    [
        (rolled((12, 11, 12, 13, 14, 15), "focused"), [("Rolled", 10), ("Points moved", 2)]),
        (rolled((8, 11, 12, 13, 14, 15), "flexible"), [("Rolled", 10), ("Points moved", -2)]),
        (
            scored_fullplate_hero(("18/37", 16, 14, 12, 10, 8), "array"),
            [("From the array", 18), ("Exceptional", "18/37")],
        ),
        (scored_fullplate_hero(["18/37"], "roll"), [("Rolled", 18), ("Exceptional", "18/37")]),
        (scored_fullplate_hero(["18/75"], "point-buy"), [("Bought", 18), ("Exceptional", "18/75")]),
        (scored_fullplate_hero((), "roll"), [("Assumed until it is set", 10)]),
    ],
)
def test_a_score_says_how_it_came_about(someone, parts):
    assert [part[:2] for part in sheet(someone).values["strength"].parts] == parts


@pytest.mark.parametrize(("face", "strength"), [(1, "18/01"), (100, "18/00")])
def test_strength_18_is_unfinished_until_its_percentile_is_rolled(face, strength):
    plain = scored_fullplate_hero((18, 16, 14, 12, 10, 8), "array", style="heroic")
    assert rules_of(plain, "unfinished") >= {"percentile-missing"}
    done = after(plain, Suggest("attributes"), rng=LoadedDice(face))
    assert scores_of(done) == (strength, 16, 14, 12, 10, 8) and not score_problems(done)
    assert stored_attributes(character(**data_of(done)))["percentile"] == face


@pytest.mark.parametrize(
    "keys", [{"percentile": 0}, {"percentile": 101}, {"placed": {"wisdom": 2}}, {"placed": {"wisdom": 19}}]
)
def test_a_percentile_or_a_placed_roll_that_no_dice_give_is_not_read(keys):
    with pytest.raises(BadData):
        scored_fullplate_hero((), "roll", **keys)


def test_the_percentile_is_kept_when_18_leaves_strength_and_comes_back():
    knight = scored_fullplate_hero(("18/37", 16, 14, 12, 10, 8), "array", "flexible", style="heroic", percentile=37)
    for away, back in (
        (MovePoint("strength", -1), MovePoint("strength", 1)),
        (SetScore("strength", 8), SetScore("strength", "18/99")),
    ):
        assert values(after(knight, away), "strength") in ((17,), (8,))
        assert scores_of(after(knight, away, back, rng=LoadedDice())) == scores_of(knight)


def test_a_swap_keeps_the_points_that_were_moved_to_other_scores():
    swapped = after(rolled((13, 11, 12, 13, 14, 15), "focused"), SetScore("wisdom", 15))
    assert scores_of(swapped) == (13, 11, 12, 13, 15, 14) and not score_problems(swapped)


def test_scores_without_rolls_become_the_rolls_once_they_are_swapped():
    typed = scored_fullplate_hero((3, 11, 12, 13, 14, 15), "roll", "focused")
    assert not score_problems(typed) and refusal(typed, MovePoint("wisdom", 1)) == "Roll or place the attributes first."
    swapped = after(typed, SetScore("strength", 15))
    assert stored_attributes(swapped)["rolls"] == [3, 11, 12, 13, 14, 15] and scores_of(swapped) == (
        15,
        11,
        12,
        13,
        14,
        3,
    )


def test_too_few_rolls_for_the_scores_are_reported():
    assert "rolls-unused" in rules_of(scored_fullplate_hero(ROLLS, "roll", rolls=[10, 11]))


def test_an_array_is_placed_when_it_is_chosen_and_has_no_dice():
    thrown = after(scored_fullplate_hero((), "roll", style="heroic"), RollScores())
    placed = after(thrown, ChooseMethod("array"))
    assert sorted(stored_attributes(placed)["placed"].values()) == [8, 10, 12, 14, 16, 18] and not score_problems(
        placed
    )
    assert refusal(placed, RollScores()) == "This method has no dice. Change the method first."
    assert not score_problems(scored_fullplate_hero((8, 18, 16, 14, 12, 10), "array", style="heroic", dice=["6 6 6 6"]))


def test_a_suggestion_places_the_array_afresh():
    placed = scored_fullplate_hero((9, 18, 16, 14, 12, 10), "array", style="heroic")
    assert score_problems(placed)[0][2].endswith("Place them again, or name another style's array.")
    assert not score_problems(after(placed, Suggest("attributes")))


def test_without_a_style_the_array_is_the_one_that_is_named_or_else_the_nearest():
    for someone, array in (
        (scored_fullplate_hero((), "array"), (18, 15, 13, 12, 12, 8)),
        (scored_fullplate_hero((8, 18, 17, 16, 13, 7), "array"), (18, 17, 16, 13, 8, 6)),
        (scored_fullplate_hero((8, 18, 17, 16, 13, 7), "array", array="heroic"), (18, 16, 14, 12, 10, 8)),
    ):
        assert ATTRIBUTES.method(someone).pool(someone) == array


def test_another_styles_array_must_be_one_that_the_campaign_allows():
    rules = {"allowed": {"styles": ["traditional", "heroic"]}}
    start = scored_fullplate_hero((), "array", style="traditional", campaign=rules)
    assert not rules_of(start) and not rules_of(after(start, ChooseArray("heroic")))
    assert rules_of(after(start, ChooseArray("epic"))) == {"array-not-allowed"}


def test_the_methods_are_compared_by_their_totals():
    someone = scored_fullplate_hero((), "roll")
    assert list(ATTRIBUTES.methods["array"].spreads(someone)) == [
        ("Traditional array", 78, None, 78),
        ("Heroic array", 78, None, 78),
        ("Epic array", 78, None, 78),
    ]
    ways = ["4d6, drop the highest", "3d6", "4d6, drop the lowest"]
    assert [each.label for each in ATTRIBUTES.methods["roll"].spreads(someone)] == ways


def test_natural_scores_are_rolled_one_at_a_time_and_then_anew():
    someone, rng = scored_fullplate_hero((), "roll", "natural"), Random(1)
    for name, left in zip(reversed(CLASSIC_ATTRIBUTES), (5, 4, 3, 2, 1, "None"), strict=True):
        someone, message, *_ = apply(someone, RollScores(name), rng)
        dice = stored_attributes(someone)["dice"][-1]
        total = sum(map(int, dice.split()))
        assert message == f"{name.capitalize()}: {total}, from {dice}. {left} left to roll."
        assert stored_attributes(someone)[name] == stored_attributes(someone)["placed"][name] == total
    assert len(stored_attributes(someone)["placed"]) == 6 and not score_problems(someone)
    again = stored_attributes(after(someone, RollScores("wisdom")))
    assert again.keys() & set(CLASSIC_ATTRIBUTES) == {"wisdom"} and len(again["rolls"]) == 1


def test_natural_scores_cannot_be_swapped():
    stay = "Natural rolls stay where they fall."
    assert refusal(rolled(ROLLS, "natural"), SetScore("wisdom", 10)) == stay
    assert (
        refusal(scored_fullplate_hero((), "roll", "natural"), SetScore("wisdom", 10))
        == f"{stay} Select an attribute, and roll for it."
    )


def test_choosing_to_roll_rolls_at_once_unless_the_rolls_are_natural():
    assert len(stored_attributes(after(scored_fullplate_hero(ROLLS, "manual"), ChooseMethod("roll")))["rolls"]) == 6
    assert stored_attributes(after(scored_fullplate_hero(ROLLS, "manual", "natural"), ChooseMethod("roll"))) == {
        "method": "roll",
        "options": ["natural"],
    }


def test_natural_rolls_from_the_table_fall_in_the_order_of_the_sheet():
    placed = after(scored_fullplate_hero((), "roll", "natural"), PlaceRolls((9, 15, 8, 12, 17, 3)))
    assert scores_of(placed) == (9, 15, 8, 12, 17, 3) and not score_problems(placed)


@pytest.mark.parametrize("keys", [{"strength": 12}, {"rolls": [12, 12]}, {"strength": 12, "rolls": list(ROLLS)}])
def test_natural_rolls_that_do_not_match_the_scores_start_over(keys):
    muddled = scored_fullplate_hero((), "roll", "natural", **keys)
    done = after(muddled, Finish())
    assert len(stored_attributes(done)["rolls"]) == 6 and not score_problems(done)
    assert len(stored_attributes(after(muddled, RollScores("wisdom")))["rolls"]) == 1


def test_a_suggestion_leaves_natural_rolls_where_they_fell_and_puts_moved_points_back():
    for strength in (10, 9, 11):
        assert scores_of(after(rolled((strength, *ROLLS[1:]), "natural"), Suggest("attributes"))) == ROLLS
    typed = scored_fullplate_hero(ROLLS, "roll", "natural")
    assert after(typed, Suggest("attributes")) == typed


def test_a_suggestion_rolls_again_if_natural_dice_are_not_the_options():
    cheated = rolled([12] * 6, "natural", rolls=[12] * 6, dice=["6 4 2 1"] * 6)
    assert rules_of(cheated) == {"rolls-dice"} and not score_problems(after(cheated, Suggest("attributes")))


def test_a_suggestion_places_the_same_rolls_afresh_unless_they_are_natural():
    placements = {scores_of(after(rolled(ROLLS), Suggest("attributes"), rng=Random(seed))) for seed in range(3)}
    assert len(placements) > 1 and {tuple(sorted(each)) for each in placements} == {ROLLS}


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


def test_the_dm_may_allow_another_styles_array():
    epic = (8, 18, 17, 16, 13, 6)
    assert rules_of(scored_fullplate_hero(epic, "array", style="traditional")) == {"rolls-unused"}
    assert not rules_of(scored_fullplate_hero(epic, "array", style="traditional", array="epic"))


def test_going_back_to_the_styles_own_array_stores_no_other():
    borrowed = after(scored_fullplate_hero((), "array", style="traditional"), ChooseArray("epic"))
    assert data_of(borrowed)["attributes"]["array"] == "epic"
    assert "array" not in data_of(after(borrowed, ChooseArray("traditional")))["attributes"]


def test_scores_without_rolls_are_taken_at_their_word():
    assert not rules_of(scored_fullplate_hero((17, 17, 17, 17, 17, 3), "roll", options=["natural", "weak"]))
