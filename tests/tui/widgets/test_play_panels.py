"""What is always in view in play: the strip of tracks and conditions, and the log."""

import pytest

from rules.engine.sheet import Fallen, Track
from rules.fight.state.reports import Happening, SeenRoll
from rules.fight.views import Line, Sighting, View
from tests.support.fights import Bout, warrior
from tests.support.stage import Stage, figure, made_up_sheet, role_of, texts
from tui.widgets.log_panel import LogLayout, LogPanel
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
        ((karma, wounds), "Karma ███░░░░░░░ 3 left of 10, low   Wounds ✚✚", {"█": "good", "low": "text"}),
        (
            (Track("Damage", 45, 40, "taken", fallen=Fallen.DEAD), karma),
            "Damage ██████████ 45 taken of 40, DEAD   Karma 3 left of 10, low",
            {"█": "bad", "DEAD": "bad"},
        ),
        ((Track("Damage", 4, 40, "taken"),), "Damage █░░░░░░░░░ 4 taken of 40", {"█": "bad", "Damage": "heading"}),
        ((Track("Damage", 1, 40, "taken"),), "Damage █░░░░░░░░░ 1 taken of 40", {}),
        ((Track("Damage", 39, 40, "taken"),), "Damage █████████░ 39 taken of 40", {}),
        ((karma._replace(amount=12),), "Karma ██████████ 12 left of 10, low", {"█": "good"}),
        ((Track("Luck", 1, 0, "left"),), "Luck 1", {}),
    ):
        assert stage.do("show", *alone(tracks=tracks)).lines == [line]
        assert {text: role_of(stage.player, text) for text in roles} == roles


def test_figures_the_round_and_conditions(play):
    seen = alone("Prone", "Aim", "Web, 2 rounds", glance=(figure("Armor", 3),), round=4)
    stage = Stage(play(), StateStrip, 78).do("show", *seen)
    assert stage.lines == ["Armor 3   Round 4   [Prone]   [Aim]   [Web, 2 rounds]"]
    assert stage.do("show", *alone("a" * 34, "very " * 7 + "long")).lines == [f"[{'a' * 34}]   [{'very ' * 5}very…]"]


def adas_sight(*conditions):
    seen = Bout(warrior(), begins=False).view("Ada")
    return seen, seen.fighter("Ada")._replace(conditions=conditions)


def test_the_parts_of_a_figure_are_named_where_there_is_room(play):
    stage = Stage(play(), StateStrip, 78).do("show", *adas_sight())
    assert "Defense 9 physical, 7 spell, 6 social" in " ".join(stage.lines)
    assert "Defense 9/7/6" in " ".join(stage.sized(38).lines)


def test_on_a_phone_the_most_needed_come_first_in_four_rows(play):
    conditions = ("Knocked down", "Harried", *(f"Blessing number {each}" for each in range(9)))
    assert Stage(play(), StateStrip, 38).do("show", *adas_sight(*conditions)).lines == [
        "Damage ░░░░░░░░░░ 0/39, out at 31",
        "Wounds 0  [Knocked down]  [Harried]",
        "Karma 10/40  Defense 9/7/6  Armor 5/1",
        "[Blessing number 0]  [8 more]",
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
    assert stage.do("show", *in_round_3(*names)).lines[1] == f"Order {'a' * 20}, {'b' * 19}…, {'c' * 20}, …"
    assert stage.do("show", *in_round_3(*names, turn="c" * 20)).lines == [f"Round 3   Order ★{'c' * 20}, {'d' * 20}"]


def test_the_strip_grows_from_three_lines_to_six_and_never_shrinks(play):
    labels = [letter * 30 for letter in "abcdefg"]
    stage = Stage(play(), StateStrip, 60).do("show", *alone(labels[0]))
    assert stage.widget.size.height == 3
    assert stage.do("show", *alone(*labels[:4])).lines == [f"[{label}]" for label in labels[:4]]
    assert stage.do("show", *alone()).widget.size.height == 4
    lines = stage.do("show", *alone(*labels)).lines
    assert (lines[0], lines[5:]) == (f"[{labels[0]}]   [1 more]", [f"[{labels[5]}]"])


def test_the_log_shows_the_newest_that_fit_with_the_last_act_standing_out(play):
    lines = []
    stage = Stage(play(), lambda: LogPanel(lambda: reversed(lines)), 40, 3)
    assert stage.lines == ["What is rolled and done shows here."]
    lines += [Line(1, "first"), Line(2, "second"), Line(2, "with it")]
    assert stage.do("redraw").lines == ["first", "second", "with it"]
    assert [role_of(stage.player, text) for text in stage.lines] == ["faint", "changed", "changed"]
    lines += [Line(3, f"{'x' * 38} third"), Line(3, "fourth")]
    assert stage.do("redraw").lines == ["x" * 38, " third", "fourth"]
    lines.append(Line(4, "fifth", kind=Happening.FALL))
    assert stage.do("redraw").lines == ["fourth", "fifth"] and role_of(stage.player, "fifth") == "bad"


HIT = SeenRoll("Mind Dagger", 17, "6", "Excellent success", "D10: 9, D6: 6+2", True)
AN_ATTACK = (
    Line(1, "", "Ysa → Gob 1", roll=HIT, after_the_roll="It defeats armor.", name="Ysa"),
    Line(1, "", "Ysa", roll=SeenRoll("Its effect", 9, faces="D12: 9"), name="Ysa"),
    Line(1, "A Wound!", "Gob 1", name="Gob 1"),
    Line(1, "", "Gob 1", roll=SeenRoll("Knockdown", 3, verdict="failure", succeeds=False), name="Gob 1"),
)


def test_a_roll_is_a_short_line_with_its_dice_beneath_and_its_total_in_the_colour_of_its_result(play):
    stage = Stage(play(), lambda: LogPanel(lambda: reversed(AN_ATTACK)), 76, 9)
    assert stage.lines == [
        "Ysa → Gob 1           Mind Dagger               17 Excellent success",
        "                       against 6; D10: 9, D6: 6+2. It defeats armor.",
        "                      Its effect                 9",
        "                       D12: 9",
        "Gob 1                 A Wound!",
        "Gob 1                 Knockdown                  3 Failure",
    ]
    roles = {"17": "good", "3 Fail": "bad", "against": "faint", "Mind": "text"}
    assert {text: role_of(stage.player, text) for text in roles} == roles
    assert stage.sized(32, 9).lines == [
        "Ysa → Gob 1",
        " Mind Dagger        17 Excellent",
        "  against 6; D10: 9, D6: 6+2",
        "  It defeats armor.",
        " Its effect          9",
        "  D12: 9",
        "Gob 1: A Wound!",
        "Gob 1",
        " Knockdown           3 Failure",
    ]


@pytest.mark.parametrize("size", [24, 32, 36, 56, 76])
def test_no_word_of_a_line_is_cut_or_lost(size):
    roll = SeenRoll("Reattuning to Mind Dagger +2", 1234, "12", "Extraordinary success", "D20: 20+20+3, D12: 7", True)
    who = "Ysa of the Long Name → Cadaver man 1, Cadaver man 2, Cadaver man 3"
    lines = texts(
        LogLayout(size, has_names=True).lines(Line(0, "", who, roll=roll, after_the_roll="1 Strain."), "text")
    )
    wanted = {*who.split(), *roll.label.split(), "1234", "Extraordinary", "Strain."}
    assert max(map(len, lines)) <= size and wanted <= set(" ".join(lines).split())


@pytest.mark.parametrize(
    ("who", "by", "text"),
    [("Pip", "Ann", "Pip (by Ann): a b"), ("Pip", "", "Pip: a b"), ("", "the GM", "the GM: a b"), ("", "", "a b")],
)
def test_a_line_of_the_log_says_whose_it_is(who, by, text):
    assert texts(LogLayout(40, has_names=True, with_authors=True).lines(Line(0, "a\nb", who, by), "faint")) == [text]


@pytest.mark.parametrize(
    ("size", "turn", "is_told"), [(42, "Mud hound 2", True), (42, "Pip", False), (78, "Mud hound 2", False)]
)
def test_a_narrow_strip_says_how_many_act_before_you(play, size, turn, is_told):
    stage = Stage(play(), StateStrip, size)
    lines = stage.do("show", *in_round_3("Aewyn Fernleaf", "Mud hound 2", "Mud hound 1", "Pip", turn=turn)).lines
    assert ("Before you 2" in " ".join(lines)) == is_told
