"""Building a sheet, and reading one."""

import pytest

from rules.engine.dice import Dice
from rules.engine.sheet import Fallen, Line, Part, Problem, Section, Track, Value, differences, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.effects import Effect

MOVE = Value("move", "Move", 6, (Part("Base", 5), Part("Boots", 1, "house rule")), form="{} yards")


def sheet_with(*kinds, **texts):
    builder = SheetBuilder()
    builder.prose("Traits", *texts.items())
    for kind in kinds:
        builder.problem(kind, kind, "race", f"It is {kind}.")
    return builder.finished("Pip", "Windling", "Game")


def test_a_total_keeps_its_first_part_and_those_that_count():
    parts = [Part("Base", 0), Part("Race", 0), Part("Coins", 0.1), Part("More", 0.2), Part("The die", "1D20")]
    total = SheetBuilder().total("silver", "Silver", *parts)
    assert (total.value, [part.label for part in total.parts]) == (0.3, ["Base", "Coins", "More", "The die"])


def test_a_total_of_nothing_says_so():
    total = SheetBuilder().total("armor", "Armor")
    assert (total.value, total.parts) == (0, (Part("Nothing counts for it", 0),))


def test_effects_fall_on_a_value_and_its_groups_and_count_once_in_what_builds_on_it():
    effects = [("dex", 1, "Charm", "adjustment"), ("dex", 0, "Dud"), ("tests", -2, "Wounds"), ("move", 9, "Boots")]
    builder = SheetBuilder(Effect(*each) for each in effects)
    dex = builder.total("dex", "Dex", Part("Base", 6), groups=["tests", "other"])
    assert dex.parts == (Part("Base", 6), Part("Charm", 1, "adjustment"), Part("Wounds", -2)) and dex.value == 5
    assert builder.basis(dex) == Part("Dex", 6 + 1)
    assert builder.basis(builder.total("move", "Move", Part("Base", 1))) == Part("Move", 1 + 9)


def test_facts_and_dice_are_texts():
    builder = SheetBuilder()
    builder.fact("size", "Size", "large")
    assert builder.dice("karma", "Karma", Dice((6, 6), 1)).dice == Dice((6, 6), 1)
    sheet = builder.finished("", "", "")
    assert [sheet.text_of(name) for name in ("size", "karma", "luck")] == ["large", "2D6+1", ""]
    assert (sheet.round, sheet.exceptions) == (1, ())


def test_what_is_empty_is_left_off_the_sheet():
    builder, pace = SheetBuilder(), Line("Pace", ("slow",))
    builder.figures("Body", MOVE, None, pace)
    builder.grid("Weapons", ("Damage",), [])
    builder.grid("Travel", ("Speed",), [pace])
    builder.prose("Notes", ("Looks", ""), ("Kin", "many", "house rule"))
    assert builder.sections == [
        Section("Body", (Line("Move", (MOVE,)), pace), (), "figures"),
        Section("Travel", (pace,), ("Speed",), "list"),
        Section("Notes", (Line("Kin", ("many",), source="house rule"),), (), "prose"),
    ]


def test_a_line_reads_as_its_cells_and_names_each_source_once():
    both = Line("Move", (MOVE, "", "slow", MOVE), source="unconfirmed")
    assert (both.text, both.values) == ("6 yards slow 6 yards", [MOVE, MOVE])
    assert both.sources == ["unconfirmed", "house rule"]
    assert Line("Move", (MOVE, "day"), "{}/{}").text == "6 yards/day"
    assert [line(MOVE).label, line(MOVE, "Run").label] == ["Move", "Run"]


@pytest.mark.parametrize(
    ("kinds", "awaits_book", "status"),
    [
        (["advice"], False, "ready"),
        (["advice"], True, "needs book"),
        (["advice", "unfinished"], True, "unfinished"),
        (["illegal"], True, "illegal"),
        (["unfinished", "illegal"], False, "illegal"),
    ],
)
def test_the_worst_problem_gives_the_status_and_comes_first(kinds, awaits_book, status):
    builder = SheetBuilder()
    if awaits_book:
        builder.await_book("blank", "book", "Fill it in.")
    builder.problems += [Problem(kind, kind, "race", "") for kind in kinds]
    sheet = builder.finished("", "", "")
    assert (sheet.status, sheet.problems[0].kind) == (status, kinds[-1])


def test_having_fallen_is_shown_in_place_of_a_tracks_note():
    track = Track("Damage", 1, 9, "taken", note="out at 5")
    assert (track.remark, track._replace(fallen=Fallen.DEAD).remark) == ("out at 5", "DEAD")


def test_differences_name_what_changes_goes_and_comes():
    before = sheet_with("advice", "illegal", Same="1", Changed="2", Gone="3")
    after = sheet_with("advice", "unfinished", Same="1", Changed="4", New="5")
    assert differences(before, after) == [
        "Changed: 2 → 4",
        "Gone: 3 → none",
        "New: none → 5",
        "New problem: It is unfinished.",
        "No longer a problem: It is illegal.",
    ]
