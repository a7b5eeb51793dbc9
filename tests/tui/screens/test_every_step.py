"""What holds on every step and in every game: the same keys, and one ledger behind all the screens."""

import re

import pytest

from rules import new_character
from rules.catalogue import load
from tests.support.characters import GAMES, random_character, rules_of
from tests.support.player import on
from tests.support.samples import pip

EVERY_GAME = "characteristics details review play advance ledger"
STEPS_OF_VERSION_1 = {
    "earthdawn": "race discipline attributes talents skills spells equipment",
    "edd2": "concept race skills improvements deity choices equipment",
    "fullplate": "style options race class attributes adjust",
    "quest-of-destiny": "race class attributes choices skills",
}
JILL = {"race": "human", "attributes": {"method": "roll", "rolls": [15, 5, 14, 14, 17, 9]}}


@pytest.mark.parametrize(
    ("game", "step"),
    [(game, step) for game, own in STEPS_OF_VERSION_1.items() for step in f"{own} {EVERY_GAME}".split()],
)
def test_each_step_opens_by_its_id_even_before_anything_is_chosen(play, game, step):
    player = play(on(new_character(game), step))
    assert player.step == step and player.press("down", "right", "end").screen.endswith("help")


@pytest.mark.parametrize("game", GAMES)
def test_from_nothing_to_a_saved_character_and_back_by_undo(play, folder, game):
    player = play().press("ctrl+n").select(load(game).title).press("enter")
    while player.step != "details":
        assert player.step != player.press("s", "enter").step
    made = player.type("Ada").press("enter", "ctrl+s").character
    assert player.library.open(folder / "ada.toml").document == made
    assert not rules_of(made) and not rules_of(made, "unfinished")
    assert player.press("enter").step == "play"
    player.press("h", "5", "enter")
    while "nothing to undo" not in player.words:
        player.press("ctrl+z")
    assert player.character == new_character(game)


@pytest.mark.parametrize("game", GAMES)
def test_play_is_a_key_away_and_escape_comes_back(play, game):
    player = play(on(random_character(game), "race"))
    assert [player.press(key).step for key in ("p", "escape", "tab")] == ["play", "review", "play"]


@pytest.mark.parametrize(
    ("step", "typed", "found"),
    [
        ("race", "obs", "Obsidiman"),
        ("discipline", "sword", "Swordmaster"),
        ("equipment", "short sw", "Short sword"),
        ("play", "will", "Willpower"),
    ],
)
def test_a_search_selects_and_changes_nothing(pip_on, step, typed, found):
    player = pip_on(step).type(f"/{typed}").press("enter")
    assert found in player.selected and player.step == step and player.character == pip()


def test_enter_goes_on_from_skills_that_are_all_typed_in(play):
    player = play(on(random_character("quest-of-destiny"), "skills"))
    assert "Your own" in player.selected and player.press("enter").step == "book"


def test_review_scrolls_to_its_last_line(play):
    player = play(on(random_character("earthdawn"), "review"))
    assert "† another edition" not in player.screen and "† another edition" in player.press("end").screen
    assert "† another edition" in player.press("home", *["down"] * 70).screen


def test_arrows_that_swap_two_rolls_say_so(pip_on):
    player = pip_on("attributes", **JILL).press("s")
    assert "r roll" in player.screen
    while not (swap := re.search(r"→ swaps with (\w+) (\d+)", player.words)):
        player.press("down")
    own = player.selected.split()[1].lower()
    before = player.value(own)
    assert (player.press("right").value(own), player.value(swap[1].lower())) == (int(swap[2]), before)


@pytest.mark.parametrize("step", ["race", "attributes", "talents", "equipment"])
def test_zero_is_written_as_zero(pip_on, step):
    table = pip_on(step).screen.partition("\n")[2]
    assert "·" not in table and re.search(r"\b0\b", table)


def test_a_number_of_one_part_is_said_once(pip_on):
    words = pip_on("attributes", race="human").press("e").words
    assert "Bought" in words and "10 Bought" not in words


def test_a_race_of_ones_own_is_renamed_and_edited(pip_on):
    player = pip_on("race", race="Jubruq", own={"races": {"Jubruq": {"modifiers": {"willpower": 2}}}})
    assert "c edit" in player.screen
    player.press("c", "ctrl+u").type("Ulk").press("down", "ctrl+u").type("willpower 3").press("enter")
    assert player.data["own"] == {"races": {"Ulk": {"modifiers": {"willpower": 3}}}}
    assert "Ulk" in player.selected and player.value("willpower") == 14


def test_an_item_of_ones_own_keeps_its_count_when_renamed(pip_on):
    player = pip_on("equipment", equipment={"Pebble": 3}, own={"items": {"Pebble": {"price": 1}}})
    player.type("/pebble").press("enter", "c", "ctrl+u").type("Stone").press("enter")
    assert player.data["equipment"] == {"Stone": 3} and "Stone" in player.selected


def test_five_potions_cost_five_and_are_one_entry(pip_on):
    player = pip_on("play", ledger=[{"kind": "silver", "amount": 200}])
    load_before = player.value("load")
    player.press("i").type("/booster pot").press("enter", "right", "5", "enter")
    assert (player.value("silver"), player.value("load")) == (320 - 5 * 50, load_before + 5 * 2)
    assert "250" in player.go_to("Ledger").selected
    assert (player.press("d").value("silver"), player.value("load")) == (320, load_before)


def test_an_item_of_ones_own_is_gained_in_play(pip_on):
    player = pip_on("play").press("i", "n", "enter").type("Pebble").press("enter", "2", "down", "3", "enter")
    assert player.value("silver") == 120 - 2 * 3


def test_wounds_lower_initiative_in_the_list_and_on_the_sheet_alike(pip_on):
    """Dexterity 11 is step 5, and each Wound after the first takes one off."""
    player = pip_on("play", size=(140, 40), ledger=[{"kind": "wound", "amount": 1}] * 3)
    assert re.search(r"Initiative +3 ", player.select("Initiative").selected)
    assert re.search(r"Initiative\W+\(3\)", player.screen)
