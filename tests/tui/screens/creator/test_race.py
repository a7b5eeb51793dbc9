"""The steps on which one row is picked."""

from rules import new_character
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import key_bar, notes, selected_row, title_bar

OWN = {"races": {"Ulk": {"karma": 8}}}


def test_space_chooses_and_stays_and_the_selection_follows_undo_and_redo(pip_on):
    player = pip_on("race").press("home")
    assert selected_row(player).startswith("Dwarf") and "Taking it: Physical Defense 6" in notes(player)
    assert selected_row(player.press("space")).startswith("● Dwarf") and player.step == "race"
    assert player.screen.count("●") == 2 and "● unsaved" in title_bar(player) and "Taking it" not in notes(player)
    assert selected_row(player.press("ctrl+z")).startswith("● Windling")
    assert selected_row(player.press("ctrl+y")).startswith("● Dwarf")
    assert selected_row(player.press("down", "tab", "shift+tab")).startswith("● Dwarf")
    assert "e does nothing here" in notes(player.press("e"))


def test_a_suggestion_is_selected(play):
    player = play(on(new_character("earthdawn"))).press("end", "s")
    assert selected_row(player).startswith("● ") and notes(player).startswith("Suggested. ^z takes it back.")
    assert selected_row(player).split()[1] + ":" in notes(player)


def test_the_sheet_shows_the_selected_row_as_taken(pip_on):
    player = pip_on("race", size=(160, 30)).press("home")
    # Toughness 18 + 3 has a Death Rating of 46, and 18 - 3 of 38.
    assert "Death Rating 46 ▲8" in player.words and player.value("death_rating") == 38
    assert "Death Rating 46 ▲8" in player.press("space").words
    assert "Death Rating 46" in player.press("end").words and "▲" not in player.screen


def test_a_campaign_hides_what_it_does_not_allow_unless_it_is_chosen(pip_on):
    player = pip_on("race", campaign={"game": "earthdawn", "name": "Far", "allowed": {"races": ["elf", "ork"]}})
    assert title_bar(player) == "Pip · Windling Beastmaster · Earthdawn · Far new"
    assert "Windling" in player.selected and "Dwarf" not in player.screen
    assert "Windling" not in player.press("home", "space").screen and "Ork" in player.screen


def test_enter_on_the_last_row_asks_for_ones_own_and_then_goes_on(pip_on):
    player = pip_on("race").press("end")
    assert notes(player).startswith("Type in a race that is missing here.") and "Taking it" not in notes(player)
    assert player.press("enter", "escape").step == "race"
    assert player.press("enter").type("Ulk").press("enter").step == "discipline"
    assert player.data["race"] == "Ulk" and player.press("ctrl+z").character == pip()


def test_a_new_row_is_chosen_and_selected(pip_on):
    player = pip_on("race").press("home", "n").type("Ulk").press("enter")
    assert selected_row(player).startswith("● Ulk") and player.step == "race"
    assert "Ulk: no special abilities." in notes(player) and "Source: player's own." in notes(player)


def test_changing_a_row_does_not_choose_it(pip_on):
    player = pip_on("race", own=OWN)
    assert "n new own" in key_bar(player) and "c edit" not in key_bar(player)
    assert "c edit" in key_bar(player.press("down")) and "n new own" not in key_bar(player)
    player.press("c", "ctrl+u").type("Ur").press("enter")
    assert selected_row(player).startswith("Ur ") and player.data["race"] == "windling"
    assert "Change Dwarf" in player.press("home", "c").screen


def test_a_style_cannot_be_ones_own(play):
    player = play(on(new_character("fullplate"), "style"))
    assert "Your own" not in player.screen
    for key in "nc":
        assert f"{key} does nothing here" in notes(player.press(key))


def test_a_race_of_ones_own_is_renamed_and_edited(pip_on):
    player = pip_on("race", race="Jubruq", own={"races": {"Jubruq": {"modifiers": {"willpower": 2}}}})
    assert "c edit" in player.screen
    player.press("c", "ctrl+u").type("Ulk").press("down", "ctrl+u").type("willpower 3").press("enter")
    assert player.data["own"] == {"races": {"Ulk": {"modifiers": {"willpower": 3}}}}
    assert "Ulk" in player.selected and player.value("willpower") == 14


def test_a_new_row_does_not_blank_one_of_that_name(pip_on):
    player = pip_on("race").press("n").type("troll").press("enter")
    assert "There is already a race called troll" in player.words and player.character == pip()
