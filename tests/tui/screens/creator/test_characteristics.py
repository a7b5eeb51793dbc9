"""The derived figures, and comparing them with a paper sheet's."""

from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    character,
)
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import notes, selected_row


def test_a_papers_number_is_compared_and_changes_nothing(pip_on):
    player = pip_on("characteristics")
    assert selected_row(player) == "Physical Defense 9" and "Type a paper's" not in player.screen
    assert selected_row(player.press("9")) == "Physical Defense ✓ 9" and "The paper has" not in notes(player)
    assert selected_row(player.press("down")) == "Spell Defense 7"
    assert selected_row(player.press("5")) == "Spell Defense ✗ 5 7"
    assert notes(player).startswith("The paper has -2. a makes that an adjustment. Spell Defense 7: Perception 11")
    assert "The paper has +9992." in notes(player.press("down", "up").type("9999"))
    assert "The paper has -6." in notes(player.press("1")) and player.character == pip()
    for text in ("x", "٣"):
        assert "The paper has -6." in notes(player.paste(text)) and player.character == pip()


def test_the_difference_from_the_paper_becomes_an_adjustment(pip_on):
    player = pip_on("characteristics").press("7", "a")
    assert player.data["adjustments"] == [{"to": "physical_defense", "amount": -2, "reason": "As on paper"}]
    assert notes(player).startswith("Physical Defense is adjusted by -2.") and "✓" in player.selected
    assert "± adjust" in player.press("end").screen
    assert "Adjust Physical Defense" in player.press("home", "a").screen
    assert player.press("3", "down", "x", "enter").value("physical_defense") == 7 + 3


def test_the_attributes_come_last_and_a_row_names_its_first_number(pip_on):
    player = pip_on("characteristics").press("end")
    assert selected_row(player) == "Charisma 19 8 2D6"
    assert notes(player).startswith("Charisma 19: Bought (17)") and "Charisma step" not in notes(player)
    assert "The paper has +1." in notes(player.type("20"))


def test_a_figure_that_is_no_number_is_not_compared(play):
    player = play(on(character(game="fullplate"), "characteristics")).select("Speed").press("5")
    assert notes(player).startswith("There is no number here to compare.") and "✗" not in player.selected


def test_a_character_from_paper_is_asked_to_compare_and_the_marks_in_use_are_named(play):
    past = {"circles": {"beastmaster": 2}, "attributes": dict.fromkeys(EARTHDAWN_ATTRIBUTES, 10)}
    hero = character(game="earthdawn", race="elf", discipline="beastmaster", established=past, equipment={"leather": 1})
    player = play(on(hero, "characteristics"))
    assert "Type a paper's number to compare it." in player.screen and "Physical Armor†" in player.screen
    assert "† another edition" in player.press("end").screen and "§" not in player.screen


def test_explain_shows_parts_sources_and_odds(pip_on):
    player = pip_on("characteristics", equipment={"leather": 1})
    assert "7 Dexterity 11 on the Attribute Table +2 Windling" in player.select("Physical Defense").press("e").words
    assert "Leather (another edition)" in player.press("escape").select("Physical Armor").press("e").words
    assert "Chance that 1D8 reaches" in player.press("escape").select("Dexterity").press("e").words
    assert "50.0%" in player.screen
