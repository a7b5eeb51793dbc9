"""Review: its verdict, its notes and its keys."""

from rules.catalogue import data_of
from tests.support.characters import character, random_character
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes, selected_row
from tests.support.stage import topic

ROOMY = (119, 24)


def main_thing(player):
    return key_bar(player).split()[1]


def test_each_problem_says_what_it_means_and_the_keys_suit_what_is_selected(pip_on):
    player = pip_on("review", size=ROOMY, talents={"tracking": 4})
    assert notes(player) == "A rule is broken. ⏎ goes to where it is mended." and "Ready" not in player.screen
    assert main_thing(player) == "mend" and "No rule is broken" not in player.screen
    assert notes(player.press("down")) == "A choice is still open. ⏎ goes to where it is mended."
    assert notes(player.press("a")).startswith("Select a number to adjust it.")
    assert notes(player.select("Dexterity")).startswith("Dexterity 11: Bought (10), Windling (+1).")
    assert main_thing(player) == "explain"
    assert notes(player.press("w")).startswith("Select a problem to waive it.")
    assert "Tracking can't start" in player.press("escape").go_to("Rev").selected
    assert "Tracking can't start" not in player.press("w", "x", "enter").selected


def test_a_campaign_without_waivers_refuses_them(pip_on):
    rules = {"game": "earthdawn", "name": "Far", "allow_waivers": False}
    player = pip_on("review", talents={"tracking": 4}, campaign=rules).press("w")
    assert not topic(player) and "The campaign forbids waivers" in player.words


def test_advice_is_passed_over_and_one_that_no_step_mends_leads_nowhere(play):
    player = play(on(character(**data_of(random_character("earthdawn")), colour="red", height=3), "review"))
    assert "✓ Ready" in player.screen and selected_row(player) == "[ Save ]"
    assert "colour" in player.press("home").selected and notes(player) == "Only advice."
    assert notes(player.press("enter")).startswith("No step mends that.") and player.step == "review"


def test_what_awaits_the_book_is_passed_over_but_leads_to_its_step(play):
    player = play(on(random_character("fullplate"), "review"))
    assert "No rule is broken, but play needs your book: 7 blanks open." in player.words
    assert selected_row(player) == "[ Save ]"
    assert notes(player.press("up")) == "Play needs this from your book. ⏎ goes to where it is mended."
    assert player.press("enter").step == "book" and "Add a weapon" in player.selected


def test_with_no_blank_open_none_is_counted(play):
    made = random_character("fullplate")
    figures = {each.id: 1 for each in play(on(made)).file.sheet.missing}
    assert "play needs your book. " in play(on(character(**data_of(made), figures=figures), "review")).words


def test_a_number_of_too_many_parts_for_the_notes_points_to_its_explanation(pip_on):
    many = [{"to": "dexterity", "amount": 1, "reason": f"a long and winding reason, number {n}"} for n in range(6)]
    player = pip_on("review", adjustments=many).select("Dexterity")
    assert notes(player).endswith("… e more") and "reason, number 5" in player.press("e").words


def test_enter_explains_a_number_and_presses_a_button(play, folder):
    player = play(on(random_character("earthdawn"), "review")).press("enter")
    assert len(list(folder.glob("*.toml"))) == 1
    assert "Chance that" in player.select("Dexterity").press("enter").words
    assert player.press("escape", "home").click("[ Play ]").step == "play"


def test_enter_on_a_problem_goes_to_its_row(pip_on):
    player = pip_on("review", talents={"tracking": 4}).select("Tracking").press("enter")
    assert player.press("left").value("talent_tracking_rank") == 3


def test_review_scrolls_to_its_last_line(play):
    player = play(on(random_character("earthdawn"), "review"))
    assert "† another edition" not in player.screen and "† another edition" in player.press("end").screen
    assert "† another edition" in player.press("home", *["down"] * 70).screen
