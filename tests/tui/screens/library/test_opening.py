"""The ways to start from the library: new, from paper, at once, from an example, a draft or a file."""

import pytest

from saves.editing.drafts import drafts_in
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    PARLAINTH,
    PIP,
    campaign,
    character,
    random_character,
)
from tests.support.libraries import GUEST, keep_draft, write_campaigns
from tests.support.samples import pip
from tests.support.stage import box, box_words, topic
from tui.base.destinations import ToLibrary

RUINS = 'game = "edd2"\nname = "Ruins"\nnotes = "Bring rope."'


def field_labels(player):
    return [line.partition("  ")[0] for line in box(player) if "  " in line]


@pytest.fixture
def two_campaigns(folder):
    write_campaigns(folder, p=PARLAINTH, r=RUINS)


def test_a_new_character_is_of_a_game_or_of_a_campaign(play, two_campaigns):
    player = play(ToLibrary(starts_new=True))
    assert topic(player) == "New character: which game?" and box_words(player).endswith("is an unofficial aid.")
    assert box_words(player.press("end")).endswith(
        "5 Parlainth a campaign for Earthdawn 6 Ruins a campaign for edd2 Bring rope."
    )
    assert player.press("enter").character == character(game="edd2").with_campaign(campaign(RUINS))
    assert topic(
        player.press("ctrl+l", "ctrl+k", "ctrl+n")
    ) == "New campaign: which game?" and "Ruins" not in box_words(player)


def test_under_a_campaign_no_game_is_asked_for(play):
    ruins = campaign(RUINS)
    player = play(campaign=ruins)
    assert "typed in through the usual steps" in player.select("Enter an existing").press("enter").words
    assert box_words(player.press("ctrl+e")) == "1 Maelis Level 20 Elf · edd2"
    assert player.press("enter").character.campaign == ruins and player.step == "review"
    assert player.press("ctrl+l", "ctrl+n").character == character(game="edd2").with_campaign(ruins)
    assert topic(player.press("ctrl+l", "ctrl+g")) == "Instant character: edd2"


def test_a_character_from_paper_is_offered_the_rules_that_can_take_it(play, two_campaigns):
    player = play().select("Enter an existing").press("enter")
    assert box(player) == ["1  Earthdawn", "2  Parlainth  a campaign"]
    assert player.press("2").character.campaign == campaign(PARLAINTH) and "established" in player.data
    served = campaign(PARLAINTH, name="Served")
    assert play(campaign=served).select("Enter an existing").press("enter").character.campaign == served


def test_an_instant_character_is_asked_only_what_its_game_needs(play):
    player = play()
    for key, labels, options in (
        ("1", ["Race", "Discipline", "Circle"], "Dwarf, Elf, Human, Obsidiman, Ork, Troll, T'skrang or Windling"),
        ("2", ["Style", "Level"], "Traditional, Heroic or Epic"),
        ("3", ["Race"], "Dwarf, Elf, Hobbit or Human"),
    ):
        assert field_labels(player.press("ctrl+g", key)) == labels
        assert f"Choose {options}." in box_words(player.press("z"))
        player.press("escape")
    player.press("ctrl+g", "1", "down").type("wiz").press("ctrl+s")
    assert (player.data["discipline"], player.value("circle"), player.step) == ("wizard", 1, "review")
    assert "● unsaved" in player.screen


def test_an_instant_character_keeps_to_its_campaign(play):
    ours = campaign(PARLAINTH, start={"level": 3})
    player = play(campaign=ours).press("ctrl+g")
    assert field_labels(player) == ["Race", "Discipline"] and "Jubruq" in box_words(player.type("jub"))
    player.press("ctrl+s")
    assert (player.data["race"], player.value("circle")) == ("Jubruq", 3)


@pytest.mark.parametrize(
    ("document", "step"),
    [
        (pip(), "talents"),
        (pip(race="troll", attributes={"strength": 3}), "attributes"),
        (random_character("earthdawn"), "review"),
        (pip(attributes={"method": "purchase", **dict.fromkeys(EARTHDAWN_ATTRIBUTES, 5)}), "talents"),
    ],
    ids=["open", "illegal", "ready", "past mere advice"],
)
def test_a_draft_goes_on_at_its_first_open_step(play, folder, document, step):
    keep_draft(folder, document)
    player = play().press("enter")
    assert (player.step, player.character, player.file.is_dirty) == (step, document, True)
    player.app.keeper.flush()
    assert len(drafts_in(player.library)) == 1


def test_a_file_opens_on_review_or_in_play_and_escape_comes_back_to_it(play, pip_file, folder):
    (folder / "ann.toml").write_text(PIP.replace("Pip", "Ann"))
    player = play()
    assert player.press("end", "enter").step == "review" and "Pip" in player.press("escape").selected
    assert player.press("ctrl+o").step == "play" and "Pip" in player.press("escape").selected
    assert player.click("Ann").step is None and player.click("Ann").character.name == "Ann"


def seated(player):
    return [name for name in ("Ann", "Bo", "Cy") if name in player.screen]


def test_the_table_seats_those_marked_or_else_the_selected_characters_group(play, folder):
    for name in ("Ann", "Bo"):
        (folder / f"{name}.toml").write_text(PIP.replace("Pip", name))
    (folder / "cy.toml").write_text(f'game = "edd2"\nname = "Cy"\n[campaign]\n{RUINS}')
    assert seated(play().select("Bo").press("f2")) == ["Ann", "Bo"]
    assert seated(play().select("Cy").press("f2")) == ["Cy"]
    assert seated(play().select("Bo").press("tab", "f2")) == ["Bo"]
    keep_draft(folder, pip())
    assert seated(play(campaign=campaign(RUINS)).press("f2")) == ["Cy"]
    assert seated(play(campaign=campaign(PARLAINTH)).press("home", "f2")) == []


def test_a_guests_example_is_in_the_campaign(play):
    player = play(quota=GUEST, campaign=campaign(PARLAINTH)).press("ctrl+e", "enter")
    assert player.value("points_left") == 9


def test_the_instant_character_asks_for_race_discipline_and_circle(play):
    player = (
        play().press("ctrl+g", "enter").type("tro").press("down").type("sky").press("down").type("12").press("enter")
    )
    assert "Troll Sky Raider 12" in player.screen and "Ready" in player.screen


def test_a_searched_menu_of_games_still_gives_the_credit(play):
    assert "unofficial aid" in play().press("ctrl+n", "/").screen


def test_the_only_character_is_played_without_selecting_it(play, pip_file):
    assert play().press("ctrl+o").step == "play"
