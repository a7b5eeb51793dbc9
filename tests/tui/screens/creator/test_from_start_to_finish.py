"""Making characters by keyboard."""

import json
import re

import pytest
from pypdf import PdfReader
from rich.cells import cell_len

from rules import new_character
from rules.catalogue import load
from rules.engine.character.keys import NAME, NOTES
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    GAMES,
    random_character,
    sheet,
)
from tests.support.player import on
from tests.support.samples import pip
from tui.panes.list_pane import ListPane


def test_the_books_windling_is_made_saved_and_opened_again(play, folder):
    player = play().press("enter", "enter").select("Windling").press("enter").select("Beastmaster").press("enter")
    player.press("down", "right", "down").type("18").press("down", "down", "right", "down").type("17")
    assert "66 of 66 points" in player.screen
    player.go_to("Details").type("Pip").press("enter", "ctrl+s", "ctrl+c")
    assert player.has_quit and player.library.open(folder / "pip.toml").document == pip()
    again = play().type("pi").press("enter")
    assert again.step == "review" and again.character == pip()


def test_from_the_start_to_a_saved_and_printed_character_in_few_keys(play, folder, tmp_path):
    player = play().press("enter", "enter", "enter", "enter", "f").type("Brandr").press("enter", "ctrl+s", "x", "enter")
    assert player.keys_pressed == 9 <= 15
    assert sheet(player.library.open(folder / "brandr.toml").document).problems == ()
    assert "Brandr" in PdfReader(tmp_path / "brandr.pdf").pages[0].extract_text()


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_walked_through_with_suggestions(play, cli, game):
    """The same two keys work on every step. In a text field `s` is a letter."""
    player = play().press("enter").select(load(game).title).press("enter")
    while player.step != "review":
        step = player.step
        assert player.press("ctrl+g" if step == "details" else "s", "enter").step != step, player.screen
    assert ("Ready, and no rule is broken" if game == "earthdawn" else "but play needs your book") in player.screen
    name = player.character[NAME]
    player.press("ctrl+s")
    assert cli("check", name)[0] == 0 and json.loads(cli("show", name, "--json")[1])["game"] == game
    assert play().type(name).press("enter").character == player.character


def test_the_last_keys_changes_are_marked_and_the_next_keys_foretold(pip_on):
    player = pip_on("attributes").press("down", "down")
    assert "← Points left 2, Death Rating 36, Unconscious 28" in player.words
    assert "→ Toughness can be at most 18" in player.words
    assert "Death Rating 36 ▼2" in player.press("left").words
    assert "Death Rating 36 ▼2" not in player.press("down").words


def test_a_key_that_cannot_act_says_why(pip_on):
    player = pip_on("attributes").press("down", "right")
    assert "│ Strength can be at most 11 for a windling." in player.screen
    assert "z does nothing here" in player.press("z").screen
    assert "nothing to undo" in player.press("ctrl+z").screen


def test_a_typed_number_is_one_change_and_a_refused_one_is_none(pip_on):
    player = pip_on("attributes").press("2", "5")
    assert player.character == pip() and "25: Dexterity can be at most 18" in player.screen
    assert player.press("1", "4").value("dexterity") == 15
    assert player.press("ctrl+z").character == pip()


def test_dice_rolled_at_the_table_are_typed_in_and_placed(pip_on):
    player = pip_on("attributes").press("m", "2", "t").type("15 5 14").press("enter")
    assert "needs 6 entries, not 3" in player.screen
    player.type(" 14, 17 9").press("enter")
    for roll in (14, 9, 17, 14, 5, 15):
        player.type(str(roll)).press("down")
    assert [player.value(name) for name in EARTHDAWN_ATTRIBUTES] == [15, 5, 14, 15, 5, 17]


def test_explain_shows_parts_sources_and_odds(pip_on):
    player = pip_on("characteristics", equipment={"leather": 1})
    assert "7 Dexterity 11 on the Attribute Table +2 Windling" in player.select("Physical Defense").press("e").words
    assert "Leather (another edition)" in player.press("escape").select("Physical Armor").press("e").words
    assert "Chance that 1D8 reaches" in player.press("escape").select("▸   Dexterity").press("e").words
    assert "50.0%" in player.screen


def test_the_methods_are_compared(play):
    jill = pip(attributes={"method": "roll", "rolls": [15, 5, 14, 14, 17, 9]})
    words = play(on(jill, "attributes")).press("o").words
    assert "Buying with 66 points" in words and "4d6, drop the lowest" in words and "Your rolls add up to 74" in words


def test_review_jumps_to_the_step_that_mends_a_problem(pip_on):
    player = pip_on("review", race="troll", attributes={"strength": 10})
    assert "Strength must be at least 11 for a troll" in player.selected
    assert player.press("enter").step == "attributes"


def test_undo_and_redo_cross_steps_and_take_a_name_whole(pip_on):
    player = pip_on("race").select("Dwarf").press("enter").go_to("Details").type("pa the Bold")
    assert player.press("ctrl+z").character[NAME] == "Pip" and "Bold" not in player.screen
    assert player.press("ctrl+z").step == "race" and player.character == pip()
    assert player.press("ctrl+y", "ctrl+y").character[NAME] == "Pippa the Bold"


def test_the_shop_filters_as_you_type(pip_on):
    player = pip_on("equipment").type("/leath")
    assert "Padded leather" in player.screen and "Broadsword" not in player.screen
    player.press("enter", "space")
    assert (player.value("physical_armor"), player.value("silver")) == (3, 109)
    assert player.press("ctrl+w").value("physical_armor") == 0


def test_a_race_of_ones_own_is_typed_in(play):
    player = (
        play(on(new_character("quest-of-destiny")))
        .press("n")
        .type("Kobold")
        .press("down")
        .type("dexterity +2, strenght -2")
        .press("enter")
    )
    assert "did you mean strength" in player.words
    player.press("ctrl+u").type("Dexterity +2").press("enter")
    assert player.value("dexterity") == 12 and "player's own" in player.words


def test_users_text_stays_text_and_lines_up(pip_on):
    player = pip_on("details").press("ctrl+u").paste("[b]李\x1b[2Je\u0301[/x]").press("down", "down", "down")
    player.paste("one\r\ntwo?").press("ctrl+j").type("three")
    assert player.character[NOTES] == "one\ntwo?\nthree"
    header = player.screen.split("\n")[0]
    assert header.startswith(" [b]李\ufffd[2Je\u0301[/x] · Windling")
    assert header.endswith("● unsaved") and cell_len(header) == 79


def test_a_waiver_and_an_adjustment_are_made_and_removed_on_review(pip_on):
    player = pip_on("review", talents={"tracking": 4}).press("w").type("born to it").press("enter")
    assert player.file.sheet.status == "unfinished"
    player.select("Physical Defense").press("a", "1", "down").type("blessed").press("enter")
    assert player.value("physical_defense") == 10 and "Reason: blessed" in player.press("end").words
    assert player.press("d", "1").file.sheet.status == "illegal"


def test_play_and_advancement_go_to_the_ledger_and_can_be_mended(pip_on):
    player = pip_on("play", talents={"tracking": 1}).select("Dexterity").type("6").press("space")
    assert "against 6" in player.screen and "D8: " in player.screen
    assert "a Wound!" in player.press("h").type("12").press("enter").log[-1]
    player.press("tab", "a").type("300").press("enter").select("Tracking")
    assert "✓" in player.selected and "rank 2" in player.words
    assert player.press("space").value("legend_points") == 100
    player.go_to("Ledger").select("Damage taken").press("space").type("11").press("enter")
    assert player.value("damage") == 11
    assert player.select("Wound").press("d").value("wounds") == 0
    assert player.press("ctrl+z").value("wounds") == 1


def test_the_mouse_works(pip_on):
    player = pip_on("race").click("Attributes").click("Willpower").click("←→ change")
    assert player.value("willpower") == 12


def test_the_text_sheet_is_copied(pip_on):
    assert "Death Rating" in pip_on("review").press("y").app.clipboard


def test_an_export_asks_before_it_replaces_a_file(pip_on, tmp_path):
    (tmp_path / "pip.md").write_text("mine")
    player = pip_on("review").press("x", "4")
    assert "is already there" in player.words
    player.press("enter")
    assert (tmp_path / "pip.md").read_text() == "mine" and "# Pip" in (tmp_path / "pip-2.md").read_text()


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_cut_off_and_every_step_has_help(play, game, size):
    for seed in (1, 2) if size == (80, 24) else (1,):
        player = play(on(random_character(game, seed)), size=size)
        for step in [
            *(step.title for step in player.app.place.steps()),
            "Play",
            "Advance",
            "Ledger",
            *["Gear"] * (game == "earthdawn"),
        ]:
            pane = player.go_to(step).app.place.pane
            is_table = isinstance(pane, ListPane)
            for _ in range(min(len(pane.row_list.keys), 16) or 1 if is_table else 4):
                screen = player.screen
                assert screen.endswith("help")
                if step not in ("Characteristics", "Spells"):  # Their longest cells only begin what the notes say.
                    assert "…" not in re.sub(r"(own|concept|roll|grimoire|Add an? [a-z ]+)…", "", screen), screen
                if is_table and (row := pane.row_list.selected) is not None:
                    assert " ".join(pane.about(row).split()) in player.words, screen
                player.press("down")
            assert " ".join(pane.help_text.split()[:8]) in player.press("f1").words
            player.press("escape")


def test_a_second_typed_number_starts_afresh(pip_on):
    player = pip_on("attributes")
    assert player.type("1214").value("dexterity") == 15
    assert player.type("25").value("dexterity") == 15 and "25: " in player.screen


def test_a_long_form_is_not_lost_to_one_key_and_takes_short_names(play):
    player = play(on(new_character("earthdawn"))).press("n").type("Jubruq").press("down").type("tou -1").press("escape")
    assert "again drops what you typed" in player.screen
    assert player.press("ctrl+s").value("toughness") == 9


def test_the_ledger_names_what_was_bought_and_its_cost(pip_on):
    ledger = [{"kind": "legend", "amount": 500}, *[{"kind": "talent", "what": "claw-shape"}] * 2]
    words = pip_on("ledger", ledger=ledger).words
    assert "3. Talent rank: Claw Shape 200" in words and "2. Talent rank: Claw Shape 100" in words


def test_an_item_of_ones_own_is_selected_once_it_is_added(pip_on):
    player = pip_on("equipment").press("n").type("Lucky pebble").press("enter")
    assert "Lucky pebble" in player.selected and "Lucky pebble is stowed" in player.press("ctrl+w").screen


def test_money_items_and_karma_change_hands_in_play(pip_on):
    ledger = [{"kind": "legend", "amount": 100}]
    player = pip_on("play", talents={"karma-ritual": 2}, ledger=ledger)
    assert player.press("m").type("-200").press("enter").value("silver") == 120
    assert "with 120 in the purse" in player.screen
    player.press("ctrl+u").type("-20").press("enter", "i").type("/hide").press("enter", "right", "enter")
    assert (player.value("silver"), player.value("physical_armor")) == (120 - 20 - 55, 5)
    player.press("left", "down").type("25").press("enter")
    assert (player.value("silver"), player.value("physical_armor")) == (70, 0)
    player.go_to("Play").press("b", "1", "2", "enter")
    assert (player.value("karma"), player.value("legend_points")) == (17, 90)
