"""What the notes under a list foretell, and how they share their room."""

import pytest

from rules import derive
from rules.engine.actions.choices import ChooseMethod, Pick, RollScores, SetCount, ShiftScore
from rules.games.earthdawn.actions.rolls import MakeTest
from tests.support.characters import after
from tests.support.samples import pip
from tests.support.screen_parts import note_lines, notes
from tui.panes.list_pane import with_what_fits
from tui.panes.previews import changes, summed_up, tried
from tui.widgets.lines import BLANK

TRACKING = ("talent_tracking_rank", "talent_tracking_step")


def test_an_action_is_tried_unless_it_needs_dice():
    assert tried(pip(), Pick("race", "elf")) == pip(race="elf")
    assert tried(pip(), ShiftScore("toughness", 1)).startswith("Toughness can be at most 18")
    assert tried(after(pip(), ChooseMethod("roll")), RollScores("dexterity")) == ""
    assert tried(pip(), MakeTest("dexterity")) == ""


def test_watched_values_come_before_the_figures_and_a_rows_own_only_if_no_figure_changes():
    weaker, tracker = (
        derive(after(pip(), action)) for action in (ShiftScore("willpower", -1), SetCount("talents", "tracking", 2))
    )
    # Willpower 10 costs 5 and not 6, and gives no Mystic Armor. The point that is left becomes karma.
    assert changes(derive(pip()), weaker, ["points_left", "silver"], ["willpower"]) == [
        "Points left 1",
        "Mystic Armor 0",
        "Karma 16/60 1D10",
    ]
    assert changes(derive(pip()), tracker, (), TRACKING) == ["Tracking rank 2", "step 7"]
    assert changes(tracker, derive(pip()), (), TRACKING) == []


@pytest.mark.parametrize(
    ("room", "text"),
    [
        (38, "Armor 3, Initiative 4, Silver 109 left"),
        (37, "Armor 3, Initiative 4 and 1 more"),
        (32, "Armor 3, Initiative 4 and 1 more"),
        (31, "Armor 3 and 2 more"),
        (18, "Armor 3 and 2 more"),
        (17, "Armor 3"),
    ],
)
def test_as_many_changes_are_named_as_fit(room, text):
    assert summed_up(["Armor 3", "Initiative 4", "Silver 109 left"], room) == text


def test_no_change_is_no_text():
    assert summed_up([], 40) == ""


@pytest.mark.parametrize(
    ("lines", "blocks", "height", "shown"),
    [
        ([], [["a", "b"]], 2, ["a", "b"]),
        (["a"], [["b"]], 3, ["a", BLANK, "b"]),
        (["a"], [["b"]], 2, ["a"]),
        (["a"], [["b", "c"], [], ["d"]], 3, ["a", BLANK, "d"]),
        (["a"], [[]], 9, ["a"]),
    ],
)
def test_blocks_that_fit_are_added_with_a_blank_line_between(lines, blocks, height, shown):
    assert with_what_fits(list(lines), blocks, height) == shown


def test_the_notes_show_two_of_the_steps_own_problems_but_no_open_choice(pip_on):
    talents = {"animal-bond": 4, "claw-shape": 4, "tracking": 4}
    player = pip_on("talents", talents=talents)
    assert [line[:13] for line in note_lines(player) if line[:1] == "✗"] == ["✗ Animal Bond", "✗ Claw Shape "]
    assert "✗" not in notes(player.press("tab")) and "still open" not in notes(player)


def test_a_refusal_that_holds_for_both_arrows_is_said_once(pip_on):
    player = pip_on("attributes", attributes={"method": "roll"})
    assert notes(player).count("←") == notes(player).count("←→ ") == 1


def test_the_parts_of_a_rows_numbers_show_once_the_notes_are_twelve_lines_tall(pip_on):
    player = pip_on("attributes", size=(80, 26))
    assert len(note_lines(player)) == 11 and "10 Bought" not in notes(player)
    assert "Dexterity: 11 10 Bought +1 Windling" in notes(pip_on("attributes", size=(80, 27)))
    player = pip_on("attributes", size=(80, 60))
    assert "Chance" not in notes(player) and note_lines(player)[-1].endswith("karma.")


@pytest.mark.parametrize(("entries", "is_foretold"), [(1000, True), (1001, False)])
def test_past_a_thousand_entries_only_purchases_are_foretold(pip_on, entries, is_foretold):
    player = pip_on("talents", ledger=[{"kind": "legend", "amount": 1}] * entries)
    assert ("→ Animal Bond rank 1" in notes(player)) == is_foretold
    assert "Buying it: " in notes(player.press("p", "tab", "down"))


def test_what_is_foretold_shrinks_to_the_room_that_problems_and_messages_leave(pip_on):
    player = pip_on("attributes")
    assert "Fly 57/29, Karma 16/60 1D10 →" in notes(player)
    assert "Fly 57/29 and 1 more →" in notes(player.type("30"))
    left, right = [line for line in note_lines(player.press("right", "3", "0")) if line[:1] in ("←", "→")]
    assert left.startswith("← Points left 0, Move 30/15") and right.startswith("→ Points left -3")
    assert "Fly" in left and right.endswith("more")


def test_the_help_keeps_out_of_the_room_for_previews_only_on_a_row_that_has_some(pip_on):
    player = pip_on("race")
    assert "A race changes" not in notes(player) and "A race changes" in notes(player.press("down"))
