"""Rolled scores. Jill's rolls, and the moving of a roll into a race's range, are the Earthdawn rulebook's."""

from random import Random

import pytest

from rules import Refusal, apply
from rules.catalogue import data_of, load
from rules.engine.actions.choices import ChooseMethod, PlaceRolls, RollScores, SetScore, ShiftScore
from rules.engine.actions.suggestions import Suggest
from rules.engine.creation.score_rolls import SIX_ROLLS
from rules.engine.creation.scores import SetScores
from rules.engine.errors import BadData
from rules.engine.sheet import Part
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, character, sheet

STEP = load("earthdawn").step(SetScores)
JILL = [15, 5, 14, 14, 17, 9]
JILLS_DICE = ["6 5 4 1", "1 1 2 2", "6 4 4 3", "5 5 4 4", "6 6 5 2", "3 3 3 3"]
LOW = [14, 13, 12, 10, 9, 8]


def adept(placed=(), race="human", **keys):
    attributes = {"method": "roll", **dict(zip(EARTHDAWN_ATTRIBUTES, placed, strict=False)), **keys}
    return character(game="earthdawn", race=race, attributes=attributes)


def stored(of, key):
    return data_of(of)["attributes"].get(key)


def scores(of):
    return [stored(of, name) for name in EARTHDAWN_ATTRIBUTES]


def problems(of):
    return {each.rule: each.message for each in sheet(of).problems if each.step == "attributes"}


def test_a_roll_says_its_totals_and_dice_and_places_them_all():
    result = apply(adept(JILL, rolls=JILL, dice=JILLS_DICE), RollScores(), Random(3))
    rolls, dice = stored(result.character, "rolls"), stored(result.character, "dice")
    faces = [[int(face) for face in each.split()] for each in dice]
    assert [len(each) for each in faces] == [4] * 6 and rolls == [sum(each) - min(each) for each in faces] != JILL
    assert result.message == "Rolled {}, {}, {}, {}, {} and {}. The dice: ".format(*rolls) + " / ".join(dice)
    assert sorted(scores(result.character)) == sorted(rolls) and not problems(result.character)


def test_totals_from_the_table_replace_the_rolls_and_their_dice():
    who = after(adept(JILL, rolls=JILL, dice=JILLS_DICE), PlaceRolls(SIX_ROLLS.parse("3 18, 9,9  12 10")))
    assert (stored(who, "rolls"), stored(who, "dice")) == ([3, 18, 9, 9, 12, 10], None)
    assert sorted(scores(who)) == [3, 9, 9, 10, 12, 18]


def test_coming_back_to_the_dice_keeps_the_rolls_but_bought_scores_are_no_rolls():
    back = after(adept(JILL, rolls=JILL), ChooseMethod("manual"), SetScore("dexterity", 30), ChooseMethod("roll"))
    assert stored(back, "rolls") == JILL and sorted(scores(back)) == sorted(JILL)
    fresh = after(adept([18] * 6, method="manual"), ChooseMethod("roll"))
    assert scores(fresh) != [18] * 6 and len(stored(fresh, "dice")) == 6


@pytest.mark.parametrize(
    ("action", "then", "message"),
    [
        (SetScore("dexterity", 9), [9, 5, 14, 14, 17, 15], "Swapped with Charisma, which is now 15."),
        (SetScore("dexterity", 14), [14, 5, 14, 15, 17, 9], "Swapped with Perception, which is now 15."),
        (SetScore("toughness", 14), JILL, ""),
        (ShiftScore("toughness", 1), [14, 5, 15, 14, 17, 9], "Swapped with Dexterity, which is now 14."),
        (ShiftScore("toughness", -1), [15, 5, 9, 14, 17, 14], "Swapped with Charisma, which is now 14."),
        (ShiftScore("willpower", -1), [17, 5, 14, 14, 15, 9], "Swapped with Dexterity, which is now 17."),
    ],
)
def test_a_score_swaps_with_the_last_attribute_that_has_the_roll(action, then, message):
    result = apply(adept(JILL, rolls=JILL), action, Random(0))
    assert (scores(result.character), result.message, stored(result.character, "rolls")) == (then, message, JILL)


@pytest.mark.parametrize(
    ("who", "action", "reason"),
    [
        (adept(JILL), SetScore("dexterity", 16), "16 is not among 17, 15, 14, 14, 9 and 5."),
        (adept(JILL), ShiftScore("willpower", 1), "Willpower already has the highest score."),
        (adept(JILL), ShiftScore("strength", -1), "Strength already has the lowest score."),
        (adept(), ShiftScore("strength", 1), "Nothing is placed yet. Roll, or take the suggestion."),
        (adept(rolls=[10] * 6), SetScore("strength", 10), "Nothing is placed yet. Roll, or take the suggestion."),
        (adept(), PlaceRolls((9,) * 5), "Needs 6 entries, not 5."),
        (adept(), PlaceRolls((2, *(9,) * 5)), "must be from 3 to 18."),
        (adept(method="manual"), RollScores(), "This method has no dice. Change the method first."),
        (
            character(game="fullplate", attributes={"method": "array"}),
            PlaceRolls(tuple(JILL)),
            "This method has no dice. Change the method first.",
        ),
    ],
)
def test_what_the_rolls_do_not_allow_is_refused(who, action, reason):
    with pytest.raises(Refusal) as refusal:
        after(who, action)
    assert str(refusal.value).endswith(reason)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"rolls": [19]}, "from 3 to 18"),
        ({"rolls": [2]}, "from 3 to 18"),
        ({"rolls": [9] * 7}, "the limit is 6"),
        ({"dice": ["1 1 1"] * 7}, "the limit is 6"),
        *(({"dice": [faces]}, "three or four dice") for faces in (654, "6 5", "6 5 7", "1 2 3 4 5")),
    ],
)
def test_rolls_and_dice_that_cannot_have_fallen_are_not_read(keys, cause):
    with pytest.raises(BadData, match=cause):
        adept(**keys)


@pytest.mark.parametrize(
    ("first", "is_fair"), [("6 5 4 1", True), (" 1456", True), ("6 5 4", False), ("6 5 5 1", False)]
)
def test_the_recorded_dice_must_give_the_rolls(first, is_fair):
    who = adept(JILL, rolls=JILL, dice=[first, *JILLS_DICE[1:]])
    message = "The rolls are not what the recorded dice give with 4d6, drop the lowest. Roll again."
    assert problems(who) == ({} if is_fair else {"rolls-dice": message})
    suggested = after(who, Suggest("attributes"))
    assert (stored(suggested, "rolls") == JILL) is is_fair and not problems(suggested)


def test_scores_without_rolls_are_taken_at_their_word_as_far_as_dice_go():
    assert not problems(adept([3, 18, 9, 9, 9, 9]))
    for action in (Suggest("attributes"), SetScore("dexterity", 9)):
        assert stored(after(adept(JILL), action), "rolls") == JILL
    assert stored(after(adept([2, 19, 9, 9, 9, 9]), Suggest("attributes")), "rolls") == [3, 18, 9, 9, 9, 9]


def test_too_few_rolls_are_rolled_afresh():
    for who in (adept(rolls=[9, 9]), adept(JILL, rolls=JILL[:5])):
        suggested = after(who, Suggest("attributes"))
        assert problems(who) and len(stored(suggested, "dice")) == 6 and not problems(suggested)


def test_rolls_that_wait_to_be_placed_are_only_unfinished():
    assert problems(adept([18], rolls=JILL)).keys() == {"attributes-missing"}
    assert STEP.fill(adept(JILL), Random(0)) == adept(JILL)


def test_each_roll_is_used_once():
    message = "The scores must be 15, 5, 14, 14, 17 and 9, each used once. Place them again."
    assert problems(adept([15, 15, 14, 14, 17, 9], rolls=JILL)) == {"rolls-unused": message}


@pytest.mark.parametrize(
    ("race", "rolls", "placed", "counted", "broken"),
    [
        ("obsidiman", LOW, [13, 14, 12, 10, 9, 8], [13, 15, 12, 10, 9, 8], []),
        ("obsidiman", LOW, [13, 15, 12, 10, 9, 8], [13, 15, 12, 10, 9, 8], []),
        ("obsidiman", LOW, [14, 13, 12, 10, 9, 8], [14, 13, 12, 10, 9, 8], ["attribute-range:strength"]),
        ("obsidiman", LOW, [14, 15, 12, 10, 9, 8], [14, 15, 12, 10, 9, 8], ["rolls-unused"]),
        ("obsidiman", LOW, [13, 15, 12, 10, 8, 9], [13, 15, 12, 10, 8, 9], []),
        ("windling", [12, 13, 14, 15, 16, 17], [13, 12, 14, 15, 16, 17], [13, 11, 14, 15, 16, 17], []),
        ("windling", [12, 13, 14, 15, 16, 17], [17, 11, 16, 15, 14, 13], [17, 11, 16, 15, 14, 13], []),
        ("troll", [12, 10, 9, 8, 7, 6], [9, 11, 12, 8, 7, 6], [9, 11, 12, 8, 7, 6], []),
        ("troll", [10, 9, 8, 7, 6, 5], [8, 9, 10, 7, 6, 5], [8, 11, 11, 7, 6, 5], []),
        ("troll", [10, 9, 8, 7, 6, 5], [8, 11, 11, 7, 6, 5], [8, 11, 11, 7, 6, 5], []),
    ],
)
def test_only_the_nearest_roll_is_moved_into_a_races_range(race, rolls, placed, counted, broken):
    who = adept(placed, race, rolls=rolls)
    assert list(STEP.scores(who).values()) == counted and list(problems(who)) == broken


def test_a_moved_roll_shows_the_move_and_a_misplaced_one_the_remedy():
    found = sheet(adept([13, 14, 12, 10, 9, 8], "obsidiman", rolls=LOW)).values
    moved = Part("No roll fits the allowed range, so moved into it", 1)
    assert found["strength"].parts == (Part("Rolled", 14), moved, Part("Obsidiman", 6))
    assert found["willpower"].parts == (Part("Rolled", 9),)
    assert sheet(adept()).values["willpower"].parts == (Part("Assumed until it is set", 10),)
    assert "Give it the roll that fits" in problems(adept(LOW, "obsidiman"))["attribute-range:strength"]


@pytest.mark.parametrize(("race", "rolls", "strengths"), [("obsidiman", LOW, {14}), ("windling", JILL, {5, 9})])
def test_a_suggestion_moves_the_rolls_as_little_as_it_can(race, rolls, strengths):
    for seed in range(4):
        assert (
            stored(after(adept((), race, rolls=rolls), Suggest("attributes"), rng=Random(seed)), "strength")
            in strengths
        )


def test_a_suggestion_gives_the_best_roll_to_what_is_important():
    wizard = character(game="quest-of-destiny", attributes={"rolls": JILL}, **{"class": "wizard"})
    for seed in range(4):
        assert stored(after(wizard, Suggest("attributes"), rng=Random(seed)), "intelligence") == 17


def test_the_dice_are_compared_by_their_usual_totals():
    """4d6 less the lowest averages 12.24 with a deviation of 2.85. Six make 73.5, and 80% lie within 8.9 of that."""
    [(label, low, usual, high)] = STEP.methods["roll"].spreads(adept())
    assert label == "4d6, drop the lowest" and [low, usual, high] == pytest.approx([64.6, 73.5, 82.4], abs=1)
    assert not list(STEP.methods["manual"].spreads(adept()))


def test_two_maximums_with_one_roll_that_fits_move_the_next_lowest():
    races = {"Imp": {"maximums": {"strength": 11, "toughness": 11}}}
    imp = character(game="earthdawn", race="Imp", own={"races": races}, attributes={"rolls": [9, 12, 13, 14, 15, 16]})
    imp = after(imp, Suggest("attributes"))
    assert sorted(STEP.scores(imp).values()) == [9, 11, 13, 14, 15, 16] and not problems(imp)


def test_a_refusal_about_an_item_of_a_list_has_no_stray_bracket():
    with pytest.raises(Refusal) as refusal:
        after(character(game="earthdawn", attributes={"method": "roll"}), PlaceRolls((2, 9, 9, 9, 9, 9)))
    assert str(refusal.value).count("[") == str(refusal.value).count("]"), str(refusal.value)
