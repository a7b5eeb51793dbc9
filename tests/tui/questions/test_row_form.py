"""The dialogs about a character: its exceptions, conditions, own rows, methods and campaign."""

import pytest

from tests.support.characters import PARLAINTH, campaign, character
from tests.support.libraries import write_campaigns
from tests.support.player import on
from tests.support.samples import pip
from tests.support.stage import box, box_words, topic

ROLLS = [15, 5, 14, 14, 17, 9]


@pytest.fixture
def three_campaigns(folder):
    write_campaigns(folder, a='game = "edd2"\nname = "Parlainth"', b='game = "earthdawn"\nname = "Throal"', p=PARLAINTH)


def join(player):
    return player.press("ctrl+p").paste("join or leave").press("enter")


# Waivers and adjustments


def test_what_cannot_be_waived_adjusted_explained_or_removed_says_so(pip_on):
    player = pip_on("review")
    for key, refusal in (
        ("a", "Select a number to adjust it."),
        ("e", "There is no number here to explain yet."),
        ("d", "There is no waiver, adjustment or row of your own to remove."),
    ):
        assert refusal in player.press(key).words and topic(player) == ""
    assert "Select a problem to waive it." in player.select("Dexterity").press("w").words


def test_the_line_that_stands_for_more_problems_cannot_be_waived(pip_on):
    player = pip_on("review", skills={"knowledge": {f"Lore {number}": 9 for number in range(25)}}).press("pagedown")
    assert "more;" in player.press(*["down"] * 5).selected
    assert "Select a problem to waive it." in player.press("w").words


def test_a_waiver_names_its_problem_and_needs_a_reason(pip_on):
    player = pip_on("review", talents={"tracking": 4}).press("w")
    assert box(player)[0].startswith("Tracking can't start above rank 3.")
    assert "Reason: fill this in" in box(player.press("enter"))


def test_an_adjustment_asks_which_number_and_is_neither_zero_nor_huge(pip_on):
    player = pip_on("review").select("Dexterity").press("a")
    assert box(player) == ["1  Dexterity       11", "2  Dexterity step  5"]
    assert topic(player.press("2")) == "Adjust Dexterity step" and "a whole number, -9,999 to 9,999" in box(player)
    assert "Add: can't be 0" in box(player.press("0", "enter"))
    player.press("ctrl+u").type("-2").press("down", "x", "enter")
    assert player.data["adjustments"] == [{"to": "dexterity_step", "amount": -2, "reason": "x"}]


def test_each_row_of_the_removal_menu_removes_what_it_names(pip_on):
    adjustments = [{"to": "physical_defense", "amount": 2, "reason": "blessed"}]
    player = pip_on("review", talents={"tracking": 4}, adjustments=adjustments, own={"items": {"Pebble": {"price": 1}}})
    waiver, adjustment, row = box(player.press("w").type("born").press("enter", "d"))[:3]
    assert "Waived    Tracking" in waiver and "blessed" in adjustment and row.split() == ["3", "Own", "item", "Pebble"]
    for key, gone in (("1", "waivers"), ("2", "adjustments"), ("3", "own")):
        assert {"waivers", "adjustments", "own"} - set(player.press(key).data) == {gone}
        player.press("ctrl+z", "d")


# Conditions


def own_condition(name):
    return {"kind": "condition", "what": name, "effects": {"physical_defense": -1}}


def test_a_condition_keeps_its_key_and_says_what_it_does(pip_on):
    player = pip_on("play", size=(80, 30)).press("o")
    for keys, about in (
        (["down"] * 2, "Attack -3. You hit the spot that you name."),
        (["down"] * 4, "Your damage can't kill."),
        (["end", "up", "up"], "Physical Defense +4, Spell Defense +4. Source: another edition."),
    ):
        assert box(player.press(*keys))[-2] == about
    assert box(player)[2].split() == ["3", "Called", "shot", "Attack", "-3"]
    assert box(player.press("3", "o"))[2].split() == ["3", "✓", "Called", "shot", "ends", "it"]
    assert not player.press("3").file.sheet.conditions


def test_the_last_five_conditions_of_ones_own_are_offered_again(pip_on):
    past = [*map(own_condition, "ABCDEF"), {"kind": "condition", "what": "Harried"}]
    ended = [{"kind": "condition-ended", "what": entry["what"]} for entry in past]
    ledger = [*past, *ended, own_condition("G"), {"kind": "condition", "what": "H"}]
    player = pip_on("play", size=(80, 40), ledger=ledger).press("o")
    assert "✓ G ends it i ✓ H ends it j B again k C again l D again m E again n F again o A spell" in box_words(player)
    assert box(player.press("end", *["up"] * 7))[-2] == "" and "✓ H" in player.selected
    assert [each.label for each in player.press("k").file.sheet.conditions] == ["G", "H", "C"]


def test_a_condition_of_ones_own_needs_only_a_name(pip_on):
    player = pip_on("play").press("o", "end", "enter", "W", "down", "down")
    assert "left blank, it holds until you end it" in box_words(player)
    assert "Rounds: must be from 1 to 9,999" in box(player.press("0", "enter"))
    [condition] = player.press("backspace", "enter").file.sheet.conditions
    assert (condition.label, condition.rounds, condition.effects) == ("W", 0, ())


# Rows of one's own


def labels(player):
    return [line.split("  ")[0] for line in box(player)]


def test_a_new_row_starts_at_what_is_usual_and_a_blanked_field_goes_back_to_it(pip_on):
    player = pip_on("race", own={"races": {"Jub": {"karma": 8, "karma_cost": 7}}}, race="Jub").press("c")
    assert topic(player) == "Change Jub"
    assert box_words(player).startswith("Name Jub Modifiers Minimums Maximums Abilities Karma 8 Karma maximum 25")
    assert player.press(*["down"] * 5, "backspace", "enter").data["own"] == {"races": {"Jub": {"karma_cost": 7}}}
    assert topic(player.press("n")) == "Add a race" and box(player)[0].startswith("Only the name is needed.")
    assert "Name: fill this in" in box(player.press("enter"))


def test_a_row_of_the_books_keeps_its_name_and_one_of_the_gms_may_change_it(play):
    player = play(on(campaign(PARLAINTH), "house")).select("change a race").press("space").select("Dwarf")
    assert topic(player.press("enter")) == "Change Dwarf" and labels(player)[0] == "Modifiers"
    player.press(*["down"] * 4, "9", "enter").select("Jubruq").press("space", "J", "enter")
    assert player.data["house"]["races"] == {"J": {"modifiers": {"willpower": 2}, "karma": 8}, "dwarf": {"karma": 9}}


@pytest.mark.parametrize(("ranks", "lines"), [(1, 8), (8, 9), (15, 15)])
def test_a_list_has_a_numbered_line_for_each_item_and_one_more_within_its_limit(play, ranks, lines):
    items = {"Thorn": {"ranks": [{"about": "glows"}] * ranks}}
    ours = campaign(game="earthdawn", name="Ours", house={"thread_items": items})
    player = play(on(ours, "house"), (80, 40)).select("Thorn").press("space")
    assert [each for each in labels(player) if each.startswith("Rank")] == [f"Rank {n + 1}" for n in range(lines)]
    assert box_words(player).count("glows") == ranks and player.press("enter").character == ours


def test_a_blank_line_between_numbered_ones_keeps_its_place(play):
    ours = campaign(game="earthdawn", name="Ours", house={"thread_items": {"Thorn": {"ranks": [{"about": "a"}] * 3}}})
    player = play(on(ours, "house")).select("Thorn").press("space", *["down"] * 5, "backspace", "enter")
    assert player.data["house"]["thread_items"]["Thorn"]["ranks"] == [{"about": "a"}, {}, {"about": "a"}]


# The methods of making scores


def test_the_methods_share_one_scale(play):
    """Three dice make 63 at the median. The scale runs from 44 - 2 to 82 + 2, in 34 cells."""
    lines = box(play(on(character(game="fullplate"), "attributes")).press("o"))
    # 54 is at 12/42 × 34 = 9.7, and 72 ends at 31/42 × 34 = 25.1. 78 is at 29.1, and ends at 30.0.
    assert f"{'3d6':>21} {'░' * 10}{'█' * 15}{'░' * 9} 54–72, median 63" in lines
    assert f"{'Epic array':>21} {'░' * 29}█{'░' * 4} 78" in lines
    assert lines[0] == f"4d6, drop the highest ░░{'█' * 15}{'░' * 17} 44–62, median 52"
    assert lines[-1] == "that spend every point."


@pytest.mark.parametrize(
    ("attributes", "last"),
    [
        ({"method": "roll"}, "spend every point."),
        ({"method": "purchase", "rolls": ROLLS}, "spend every point."),
        ({"method": "roll", "rolls": [3] * 6}, "18: more than 0.0% of all sets rolled with 4d6, drop the lowest."),
        ({"method": "roll", "rolls": [18] * 6}, "108: more than 100.0% of all sets rolled with 4d6, drop the lowest."),
    ],
    ids=["not rolled yet", "bought", "the worst", "the best"],
)
def test_only_rolled_scores_are_ranked(pip_on, attributes, last):
    words = box_words(pip_on("attributes", attributes=attributes).press("o"))
    assert words.endswith(last) and words.count("median") == 1  # Buying has none.


def test_an_array_is_not_ranked_as_if_it_were_rolled(play):
    player = play(on(character(game="fullplate", attributes={"method": "array", "style": "epic"}), "attributes"))
    assert box_words(player.press("o")).endswith("spend every point.")


# Campaigns


def test_a_campaign_is_chosen_among_those_of_the_game_after_seeing_what_it_changes(pip_on, three_campaigns):
    player = join(pip_on("attributes"))
    assert box(player) == ["1  Throal", "2  Parlainth"]
    assert topic(player.press("1")) == "Join Throal?"
    assert box(player)[:3] == ["For this character: nothing changes.", "", "In the rules: nothing changes."]
    assert player.press("2").character.campaign is None
    words = box_words(join(player).press("2"))
    # Each of the 9 points that are not spent becomes karma.
    assert "For this character: • Karma: 15/60 1D10 → 24/60 1D10 In the rules: • Attribute points: 66 → 75 •" in words
    assert box(join(player.press("1")))[-1] == "3  No campaign"
    assert topic(player.press("3")) == "Leave the campaign?" and "Attribute points: 75 → 66" in box_words(player)


def test_without_a_campaign_for_the_game_there_is_none_to_join(play, three_campaigns):
    player = join(play(on(character(game="fullplate"))))
    assert "There is no campaign for FullPlate yet." in player.words


@pytest.mark.parametrize(
    ("carried", "served", "question"),
    [
        (campaign(PARLAINTH), None, ""),
        (campaign(PARLAINTH, name="Gone"), None, ""),
        (campaign(PARLAINTH, name="PARLAINTH", start={}), None, "Parlainth has changed. Follow it?"),
        (campaign(PARLAINTH), campaign(PARLAINTH), ""),
        (None, campaign(PARLAINTH), "Join Parlainth?"),
        (campaign(PARLAINTH), campaign(PARLAINTH, name="Served"), "Join Served?"),
    ],
    ids=["the same", "gone", "changed", "the same as served", "none yet", "another is served"],
)
def test_opening_asks_only_if_the_campaign_differs(play, three_campaigns, carried, served, question):
    assert topic(play(on(pip().with_campaign(carried), "review"), campaign=served)) == question
