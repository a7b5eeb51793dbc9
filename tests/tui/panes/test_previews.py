"""What a list's card foretells, and how it shares its room."""

import pytest

from rules.engine.actions.choices import ChooseMethod, Pick, RollScores, ShiftScore
from rules.games.earthdawn.actions.rolls import MakeTest
from tests.benchmarks.samples import tenfold
from tests.support.characters import after
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import note_lines, notes
from tests.support.stage import box_words
from tui.panes.previews import tried


def test_an_action_is_tried_unless_it_needs_dice():
    assert tried(pip(), Pick("race", "elf")) == pip(race="elf")
    assert tried(pip(), ShiftScore("toughness", 1)).startswith("Toughness can be at most 18")
    assert tried(after(pip(), ChooseMethod("roll")), RollScores("dexterity")) == ""
    assert tried(pip(), MakeTest("dexterity")) == ""


def test_the_notes_show_two_of_the_steps_own_problems_but_no_open_choice(pip_on):
    talents = {"animal-bond": 4, "claw-shape": 4, "tracking": 4}
    player = pip_on("talents", talents=talents)
    assert [line[:13] for line in note_lines(player) if line[:1] == "✗"] == ["✗ Animal Bond", "✗ Claw Shape "]
    assert "✗" not in notes(player.press("tab")) and "still open" not in notes(player)


def test_a_refusal_that_holds_for_both_arrows_is_said_once(pip_on):
    player = pip_on("attributes", attributes={"method": "roll"})
    assert notes(player).count("←") == notes(player).count("←→ ") == 1


def test_the_parts_of_a_rows_numbers_are_in_its_explanation(pip_on):
    player = pip_on("attributes", size=(80, 60))
    assert "10 Bought" not in notes(player) and "Chance" not in notes(player)
    assert "10 Bought +1 Windling" in box_words(player.press("e")) and "Chance that 1D8" in box_words(player)


@pytest.mark.parametrize(("entries", "is_foretold"), [(1000, True), (1001, False)])
def test_past_a_thousand_entries_only_purchases_are_foretold(pip_on, entries, is_foretold):
    player = pip_on("talents", ledger=[{"kind": "legend", "amount": 1}] * entries)
    assert ("→ Taking it Rank 1" in notes(player)) == is_foretold
    assert "Buying it" in notes(player.press("alt+p", "tab", "down"))


def test_what_is_foretold_shrinks_to_the_room_that_problems_and_messages_leave(pip_on):
    player = pip_on("attributes", size=(80, 21))
    assert notes(player).endswith("Move 30/15 → 28/14 ▼ and 2 more")
    assert notes(player.type("30")).endswith("Physical Defense 9 → 8 ▼ and 3 more")
    right, left = [line for line in note_lines(pip_on("attributes", size=(60, 24))) if line[:1] in ("←", "→")]
    assert left.startswith("← Points left 0 → 1") and right.startswith("→ Points left 0 → -1") and left.endswith("more")


def test_the_words_of_the_game_show_once_below_a_short_list_or_else_on_the_card(pip_on):
    player = pip_on("attributes", size=(80, 40))
    assert player.screen.count("Step: sets your dice") == 1 and "Step: sets" not in notes(player)
    player = pip_on("skills")
    assert player.screen.count("Step: sets your dice") == 1 and "Step: sets" in notes(player)


def test_on_a_large_sheet_a_preview_follows_after_a_pause(play):
    player = play(on(tenfold("earthdawn"), "attributes")).press("down")
    assert len(player.file.sheet.values) > 300 and "One more" not in player.words
    assert "Points left" in player.until("One more").words
