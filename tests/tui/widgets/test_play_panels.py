"""What is always in view in play: the strip of tracks and conditions, and the log."""

from rules.engine.sheet import Condition, Fallen, Track
from saves.table.logs import LogLine
from saves.table.seats import Turns
from tests.support.stage import Stage, figure, made_up_sheet, role_of
from tui.widgets.log_panel import LogPanel
from tui.widgets.state_strip import StateStrip

NO_FIGHT = Turns()


def with_conditions(*labels):
    return made_up_sheet(conditions=tuple(Condition(label, (), "") for label in labels))


def test_the_first_track_has_a_bar_and_a_grave_note_stands_out(play):
    stage = Stage(play(), StateStrip, 78)
    karma, wounds = Track("Karma", 3, 10, "left", note="low"), Track("Wounds", 2, None, "taken")
    for tracks, line, roles in (
        ((karma, wounds), "Karma ███░░░░░░░ 3 left of 10, low   Wounds 2", {"█": "good", "low": "text"}),
        (
            (Track("Damage", 45, 40, "taken", fallen=Fallen.DEAD), karma),
            "Damage ██████████ 45 taken of 40, DEAD   Karma 3 left of 10, low",
            {"█": "bad", "DEAD": "bad"},
        ),
        ((Track("Damage", 4, 40, "taken"),), "Damage █░░░░░░░░░ 4 taken of 40", {"█": "bad", "Damage": "heading"}),
        ((karma._replace(amount=12),), "Karma ██████████ 12 left of 10, low", {"█": "good"}),
        ((Track("Luck", 1, 0, "left"),), "Luck ░░░░░░░░░░ 1", {}),
    ):
        assert stage.do("show", made_up_sheet(tracks=tracks), NO_FIGHT, False).lines == [f"{line}   Round 1"]
        assert {text: role_of(stage.player, text) for text in roles} == roles


def test_figures_the_round_and_conditions_with_their_rounds(play):
    conditions = [Condition(label, (), "", rounds) for label, rounds in (("Prone", 0), ("Aim", 1), ("Web", 2))]
    sheet = made_up_sheet(glance=(figure("Armor", 3),), round=4, conditions=conditions)
    stage = Stage(play(), StateStrip, 78).do("show", sheet, NO_FIGHT, False)
    assert stage.lines == ["Armor 3   Round 4   [Prone]   [Aim]   [Web, 2 rounds]"]
    assert stage.do("show", with_conditions("a" * 40, "b" * 41), NO_FIGHT, False).lines == [
        f"Round 1   [{'a' * 40}]",
        f"[{'b' * 39}…]",
    ]


def test_at_a_table_the_strip_says_whose_turn_it_is(play):
    stage, sheet = Stage(play(), StateStrip, 78), made_up_sheet()
    for turn, is_mine, line in (
        (None, False, "Round 3   Order Ann, Bo, Pip, Cy"),
        (0, False, "Round 3   You in 2 turns   Turn Ann, Bo, Pip, Cy"),
        (1, False, "Round 3   You in 1 turn   Turn Bo, Pip, Cy"),
        (2, True, "Round 3    Your turn    Turn Pip, Cy"),
        (3, False, "Round 3   Turn Cy"),
    ):
        assert stage.do("show", sheet, Turns((), 3, ("Ann", "Bo", "Pip", "Cy"), turn), is_mine).lines == [line]
    names = ("a" * 20, "b" * 21, "c" * 20, "d" * 20)
    assert stage.do("show", sheet, Turns((), 3, names), False).lines == [
        "Round 3",
        f"Order {'a' * 20}, {'b' * 19}…, {'c' * 20}, ddd…",
    ]


def test_the_strip_grows_from_three_lines_to_six_and_never_shrinks(play):
    labels = [letter * 30 for letter in "abcdef"]
    stage = Stage(play(), StateStrip, 7 + 3 + 32).do("show", with_conditions(labels[0]), NO_FIGHT, False)
    assert stage.lines == [f"Round 1   [{labels[0]}]"] and stage.widget.size.height == 3
    stage.do("show", with_conditions(*labels[:3]), NO_FIGHT, False)
    assert stage.sized(41).lines == ["Round 1", *(f"[{label}]" for label in labels[:3])]
    assert stage.do("show", with_conditions(), NO_FIGHT, False).widget.size.height == 4
    assert stage.do("show", with_conditions(*labels[:5]), NO_FIGHT, False).lines[5:] == [f"[{labels[4]}]"]
    assert stage.do("show", with_conditions(*labels), NO_FIGHT, False).lines[4:] == [
        f"[{labels[3]}]",
        "And more: o lists the conditions.",
    ]


def test_the_log_shows_the_newest_that_fit_with_the_last_one_standing_out(play):
    lines = []
    stage = Stage(play(), lambda: LogPanel(lambda: lines), 40, 3)
    assert stage.lines == ["What is rolled and done shows here."]
    lines += [LogLine(0, "first"), LogLine(0, "second")]
    assert stage.do("redraw").lines == ["first", "second"]
    assert [role_of(stage.player, text) for text in ("first", "second")] == ["faint", "changed"]
    lines += [LogLine(0, f"{'x' * 38} third"), LogLine(0, "fourth")]
    assert stage.do("redraw").lines == ["x" * 38, "  third", "fourth"]
    lines.append(LogLine(0, "fifth"))
    assert stage.do("redraw").lines == ["  third", "fourth", "fifth"]
