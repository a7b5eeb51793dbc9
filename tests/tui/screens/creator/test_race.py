"""The steps on which one row is picked."""

from rules import new_character
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import notes, selected_row, title_bar
from tests.support.stage import topic

OWN = {"races": {"Ulk": {"karma": 8}}}


def test_space_chooses_and_stays_and_the_selection_follows_undo_and_redo(pip_on):
    player = pip_on("race").press("home")
    assert selected_row(player).startswith("Dwarf") and "Physical Defense 9 → 6 ▼" in notes(player)
    assert selected_row(player.press("space")).startswith("● Dwarf") and player.step == "race"
    assert (
        player.screen.count("● Dwarf") == 1
        and "● Windling" not in player.screen
        and "● unsaved" in title_bar(player)
        and "→" not in notes(player)
    )
    assert selected_row(player.press("ctrl+z")).startswith("● Windling")
    assert selected_row(player.press("ctrl+y")).startswith("● Dwarf")
    assert selected_row(player.press("down", "tab", "shift+tab")).startswith("● Dwarf")
    assert topic(player.press("ctrl+e")) == "Explanation"


def test_a_suggestion_is_selected(play):
    player = play(on(new_character("earthdawn"))).press("end", "ctrl+g")
    assert selected_row(player).startswith("● ") and notes(player).startswith("Suggested. ^z takes it back.")
    assert f"back. {selected_row(player).split()[1]} " in notes(player)


def test_the_sheet_shows_the_selected_row_as_taken(pip_on):
    player = pip_on("race", size=(160, 30)).press("home")
    # Toughness 18 + 3 has a Death Rating of 46, and 18 - 3 of 38.
    assert "Death Rating 46▲" in player.words and player.value("death_rating") == 38
    assert "Death Rating 46▲" in player.press("space").words
    assert "Death Rating 46" in player.press("end").words and "▲" not in player.screen


def test_a_campaign_hides_what_it_does_not_allow_unless_it_is_chosen(pip_on):
    player = pip_on("race", campaign={"game": "earthdawn", "name": "Far", "allowed": {"races": ["elf", "ork"]}})
    assert title_bar(player) == "Pip · Windling Beastmaster · Earthdawn · Far new"
    assert "Windling" in player.selected and "Dwarf" not in player.screen
    assert "Windling" not in player.press("home", "space").screen and "Ork" in player.screen


def test_enter_on_the_last_row_asks_for_ones_own_and_then_goes_on(pip_on):
    player = pip_on("race").press("end")
    assert notes(player).startswith("Your own Type in a race that is missing here.") and "→" not in notes(player)
    assert player.press("enter", "escape").step == "race"
    assert player.press("enter").type("Ulk").press("ctrl+s").step == "discipline"
    assert player.data["race"] == "Ulk" and player.press("ctrl+z").character == pip()


def test_a_new_row_is_chosen_and_selected(pip_on):
    player = pip_on("race").press("home", "ctrl+o").type("Ulk").press("ctrl+s")
    assert selected_row(player).startswith("● Ulk") and player.step == "race"
    assert notes(player).startswith("Ulk¶ ") and "Source: player's own." in player.press("ctrl+e").words


def test_changing_a_row_does_not_choose_it(pip_on):
    player = pip_on("race", own=OWN)
    player.press("down", "alt+c", "ctrl+u").type("Ur").press("ctrl+s")
    assert selected_row(player) == "Ur" and player.data["race"] == "windling"
    assert "Change Dwarf" in player.press("home", "alt+c").screen


def test_a_style_cannot_be_ones_own(play):
    player = play(on(new_character("fullplate"), "style"))
    assert "Your own" not in player.screen
    for key, named in (("ctrl+o", "^o"), ("alt+c", "alt+c")):
        assert f"{named} does nothing here" in notes(player.press(key))


def test_a_race_of_ones_own_is_renamed_and_edited(pip_on):
    player = pip_on("race", race="Jubruq", own={"races": {"Jubruq": {"modifiers": {"willpower": 2}}}})
    assert "Change a row" in player.press("?").words
    player.press("escape", "alt+c", "ctrl+u").type("Ulk").press("down", "ctrl+u").type("willpower 3").press("ctrl+s")
    assert player.data["own"] == {"races": {"Ulk": {"modifiers": {"willpower": 3}}}}
    assert "Ulk" in player.selected and player.value("willpower") == 14


def test_a_new_row_does_not_blank_one_of_that_name(pip_on):
    player = pip_on("race").press("ctrl+o").type("troll").press("ctrl+s")
    assert "There is already a race called troll" in player.words and player.character == pip()
