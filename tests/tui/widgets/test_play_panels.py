"""What is always in view in play: the strip of tracks and conditions, and the log."""

from rules.engine.sheet import Fallen, Track
from rules.fight.reports import Happening
from rules.fight.views import Line, Sighting, View
from tests.support.stage import Stage, figure, made_up_sheet, role_of
from tui.widgets.log_panel import LogPanel
from tui.widgets.state_strip import StateStrip


def alone(*conditions, **sheet):
    """The view and the sighting of a character with those conditions and those keys of its sheet."""
    me = Sighting("Pip", "Pip", False, None, conditions, sheet=made_up_sheet(**sheet))
    return View(0, "", (me,), ()), me


def in_round_3(*names, turn="", **others):
    """Pip's view. Those before the turn have acted. A keyword changes the sighting of the fighter of that name."""
    me, acted = alone()[1], names[: names.index(turn)] if turn else ()
    fighters = (me._replace(id=name, name=name, has_acted=name in acted, **others.get(name, {})) for name in names)
    return View(3, turn, tuple(fighters), ()), me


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
        assert stage.do("show", *alone(tracks=tracks)).lines == [f"{line}   Round 1"]
        assert {text: role_of(stage.player, text) for text in roles} == roles


def test_figures_the_round_and_conditions(play):
    seen = alone("Prone", "Aim", "Web, 2 rounds", glance=(figure("Armor", 3),), round=4)
    stage = Stage(play(), StateStrip, 78).do("show", *seen)
    assert stage.lines == ["Armor 3   Round 4   [Prone]   [Aim]   [Web, 2 rounds]"]
    assert stage.do("show", *alone("a" * 40, "b" * 41)).lines == [
        f"Round 1   [{'a' * 40}]",
        f"[{'b' * 39}…]",
    ]


def test_at_a_table_the_strip_says_who_has_acted_and_whose_turn_it_is(play):
    stage, names = Stage(play(), StateStrip, 78), ("Ann", "Bo", "Pip", "Cy")
    for turn, others, line in (
        ("", {}, "Order Ann, Bo, Pip, Cy"),
        ("Ann", {}, "Order ★Ann, Bo, Pip, Cy"),
        ("Pip", {}, " Your turn    Order ✓Ann, ✓Bo, ★Pip, Cy"),
        ("Ann", {"Bo": {"is_holding": True}, "Cy": {"fallen": Fallen.DEAD}}, "Order ★Ann, …Bo, Pip"),
        ("", {"Ann": {"takes_turns": False}, "Cy": {"is_awaited": True}}, "Order Bo, Pip   To roll Cy"),
    ):
        assert stage.do("show", *in_round_3(*names, turn=turn, **others)).lines == [f"Round 3   {line}"]


def test_an_order_that_is_too_long_leaves_out_those_who_have_acted_and_then_its_end(play):
    stage, names = Stage(play(), StateStrip, 78), ("a" * 20, "b" * 21, "c" * 20, "d" * 20)
    assert stage.do("show", *in_round_3(*names)).lines[1] == f"Order {'a' * 20}, {'b' * 19}…, {'c' * 20}, ddd…"
    assert stage.do("show", *in_round_3(*names, turn="c" * 20)).lines == [f"Round 3   Order ★{'c' * 20}, {'d' * 20}"]


def test_the_strip_grows_from_three_lines_to_six_and_never_shrinks(play):
    labels = [letter * 30 for letter in "abcdef"]
    stage = Stage(play(), StateStrip, 7 + 3 + 32).do("show", *alone(labels[0]))
    assert stage.lines == [f"Round 1   [{labels[0]}]"] and stage.widget.size.height == 3
    stage.do("show", *alone(*labels[:3]))
    assert stage.sized(41).lines == ["Round 1", *(f"[{label}]" for label in labels[:3])]
    assert stage.do("show", *alone()).widget.size.height == 4
    assert stage.do("show", *alone(*labels[:5])).lines[5:] == [f"[{labels[4]}]"]
    assert stage.do("show", *alone(*labels)).lines[4:] == [
        f"[{labels[3]}]",
        "And more: o lists the conditions.",
    ]


def test_the_log_shows_the_newest_that_fit_with_the_last_act_standing_out(play):
    lines = []
    stage = Stage(play(), lambda: LogPanel(lambda: reversed(lines)), 40, 3)
    assert stage.lines == ["What is rolled and done shows here."]
    lines += [Line(1, "first"), Line(2, "second"), Line(2, "with it")]
    assert stage.do("redraw").lines == ["first", "second", "with it"]
    assert [role_of(stage.player, text) for text in stage.lines] == ["faint", "changed", "changed"]
    lines += [Line(3, f"{'x' * 38} third"), Line(3, "fourth")]
    assert stage.do("redraw").lines == ["x" * 38, "  third", "fourth"]
    lines.append(Line(4, "fifth", kind=Happening.FALL))
    assert stage.do("redraw").lines == ["  third", "fourth", "fifth"] and role_of(stage.player, "fifth") == "bad"
