"""What a single value may be, in a file and in a form."""

from datetime import date, datetime, time

import pytest

from rules.engine.errors import BadData
from rules.engine.schema.reading import Reading
from rules.engine.schema.shapes import (
    COUNT,
    LABEL,
    Blankable,
    Day,
    Flag,
    IfItFits,
    Number,
    OneOf,
    OneOfBoth,
    Text,
    TimeOfDay,
    Unfit,
    Whole,
)
from rules.engine.tables import PlainRow
from rules.games.earthdawn.tables import RACES
from tests.support.characters import character

ATTRIBUTE = OneOf("attribute", ("strength", "stealth", "toughness"))
GEAR = OneOf("item", {"rope": PlainRow("rope", "Rope, per yard"), "axe": PlainRow("axe", "Hand axe")})
WIDE = Whole(-2000, 2_000_000)


def read(shape, raw):
    return shape.read(raw, ("key",), Reading())


def cause_of(call, *arguments):
    with pytest.raises(BadData) as error:
        call(*arguments)
    return error.value.cause


@pytest.mark.parametrize(
    ("shape", "raw", "value"),
    [
        (Text(), "  Pip ", "Pip"),
        (Text(), " ", ""),
        (Text(), "x" * 200, "x" * 200),
        (COUNT, 1, 1),
        (COUNT, 9999, 9999),
        (WIDE, 0, 0),
        (WIDE, "1,500,000", 1_500_000),
        (WIDE, "−7", -7),
        (WIDE, 14.0, 14),
        (Whole(-1, 1, may_be_zero=False), -1, -1),
        (Number(0, 9), 0, 0),
        (Number(0, 9), "0.5", 0.5),
        (Number(0, 9), 9.0, 9),
        (Number(0, 9), 0.1 + 0.2, 0.3),
        *((Flag(), raw, True) for raw in (True, "y", "Yes", "TRUE")),
        *((Flag(), raw, False) for raw in (False, "n", "No", "FALSE")),
        (Day(), " 2027-01-31 ", date(2027, 1, 31)),
        (Day(), date(2027, 1, 31), date(2027, 1, 31)),
        (Day(), datetime(2027, 1, 31, 20, 15), date(2027, 1, 31)),
        (TimeOfDay(), time(20, 15), time(20, 15)),
        (ATTRIBUTE, "Tou", "toughness"),
        (GEAR, "hand AXE", "axe"),
        (Blankable(ATTRIBUTE), "  ", ""),
        (Blankable(ATTRIBUTE), "Stealth", "stealth"),
        (IfItFits(COUNT), "3", 3),
    ],
)
def test_a_value_is_read_in_its_clean_form(shape, raw, value):
    found = read(shape, raw)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("shape", "raw", "cause"),
    [
        (Text(), 5, 'expected text in "quotes", found 5'),
        (Text(), True, 'expected text in "quotes", found true'),
        (Text(), [], 'expected text in "quotes", found a list'),
        (Text(), {}, 'expected text in "quotes", found a table'),
        (Text(), 10**50, 'expected text in "quotes", found 1' + "0" * 39),
        (Text(), "x" * 201, "has 201 characters; the limit is 200"),
        (LABEL, "  ", "can't be empty"),
        (COUNT, 0, "must be from 1 to 9,999"),
        (COUNT, 10_000, "must be from 1 to 9,999"),
        (COUNT, True, "expected a whole number, found true"),
        (COUNT, 1.5, "expected a whole number, found 1.5"),
        (COUNT, "1,5", 'expected a whole number, found the text "1,5"'),
        (COUNT, "inf", 'expected a whole number, found the text "inf"'),
        (COUNT, "x" * 41, f'expected a whole number, found the text "{"x" * 40}"'),
        (Whole(-1, 1, may_be_zero=False), 0, "can't be 0"),
        (Number(-1, 1, may_be_zero=False), 0.0, "can't be 0"),
        (Number(0, 9), 9.01, "must be from 0 to 9"),
        (Number(0, 9), "nan", "must be from 0 to 9"),
        (Number(0, 9), False, "expected a number, found false"),
        (Number(0, 9), "some", 'expected a number, found the text "some"'),
        (Flag(), 1, "expected true or false, found 1"),
        (Flag(), "maybe", 'expected true or false, found the text "maybe"'),
        (Day(), "2027-02-30", 'expected a date such as 2027-01-31, found the text "2027-02-30"'),
        (Day(), 2027, "expected a date such as 2027-01-31, found 2027"),
        (TimeOfDay(), "dusk", 'expected a time such as 20:15:00, found the text "dusk"'),
        (GEAR, "ropes", 'unknown item "ropes"; did you mean rope?'),
        (GEAR, "r", 'unknown item "r"; use rope or axe'),
        (GEAR, "z" * 61, f'unknown item "{"z" * 60}"; use rope or axe'),
        (Blankable(OneOf("race", ["elf"])), 3, 'expected a race in "quotes", found 3'),
    ],
)
def test_a_wrong_value_is_refused_with_the_cause(shape, raw, cause):
    assert cause_of(read, shape, raw) == cause


def test_a_form_takes_the_start_of_a_name_if_only_one_has_it():
    assert [ATTRIBUTE.parse(typed) for typed in ("t", " Ste ", "stre")] == ["toughness", "stealth", "strength"]
    assert GEAR.parse("Hand axe") == "axe"
    assert cause_of(ATTRIBUTE.parse, "s").startswith('unknown attribute "s"')
    assert cause_of(OneOf("race", ["elf"]).parse, "-").startswith('unknown race "-"')


def test_a_form_says_what_may_be_typed():
    assert WIDE.hint == "a whole number, -2,000 to 2,000,000"
    assert {ATTRIBUTE.hint, Blankable(ATTRIBUTE).hint, IfItFits(ATTRIBUTE).hint} == {"strength, stealth or toughness"}
    assert OneOf("race", lambda _: ["elf"]).hint == ""
    assert cause_of(Flag().parse, "maybe") == 'expected yes or no, found the text "maybe"'
    assert [Flag().to_text(True), IfItFits(Flag()).to_text(False)] == ["yes", "no"]


def test_a_choice_is_shown_by_its_label():
    shown = [shape.label(value, Reading()) for shape, value in ((Blankable(GEAR), "axe"), (ATTRIBUTE, "stealth"))]
    assert shown == ["Hand axe", "Stealth"]


def test_a_choice_from_two_lists_takes_either():
    both = OneOfBoth("number", {"armor": None}, GEAR)
    assert [both.parse(typed) for typed in ("Armour", "Hand axe")] == ["armor", "axe"]


def test_a_value_that_does_not_fit_is_kept_in_a_file_and_refused_in_a_form():
    shape, reading = IfItFits(COUNT), Reading()
    kept = shape.read("dusk", ("time",), reading)
    assert (kept, shape.write(kept), shape.to_text(kept)) == (Unfit("dusk"), "dusk", "dusk")
    assert [(key.location, key.hint) for key in reading.unknown] == [
        (("time",), "its value is not what that key holds.")
    ]
    assert cause_of(shape.parse, "dusk") == 'expected a whole number, found the text "dusk"'


def test_a_choice_may_be_a_row_of_the_players_or_the_campaigns():
    who = character(game="earthdawn", own={"races": {"Imp": {}}}, campaign={"house": {"races": {"Gnome": {}}}})
    assert [RACES.choice.parse(typed, who) for typed in ("imp", "gno")] == ["Imp", "Gnome"]
    assert cause_of(RACES.choice.parse, "imp").startswith("unknown race")
