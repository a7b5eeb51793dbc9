"""What a list or a table may be, in a file and in a form."""

import pytest

from rules.engine.errors import BadData
from rules.engine.schema.containers import Bag, CountOf, InOrder, ListOf, MapOf, Record
from rules.engine.schema.reading import Names, Reading
from rules.engine.schema.shapes import LABEL, Flag, IfItFits, OneOf, Text, Whole
from rules.games.earthdawn.tables import RULES

ATTRIBUTE = OneOf("attribute", ("dexterity", "toughness", "physical_defense"))
NUMBER = Whole(-99, 99_999)
NUMBERS, NAMES = ListOf(NUMBER), ListOf(LABEL)
MODIFIERS = MapOf(ATTRIBUTE, NUMBER, "such as: toughness 2")
WEAPON = Record({"name": LABEL, "min_strength": NUMBER, "runes": Bag(LABEL)}, ["name"])


def read(shape, raw, reading=None):
    return shape.read(raw, ("key",), reading or Reading())


@pytest.mark.parametrize(
    ("shape", "raw", "value"),
    [
        (NAMES, "Ork", ("Ork",)),
        (NAMES, "  ", ()),
        (NUMBERS, [1] * 1000, (1,) * 1000),
        (ListOf(NUMBER, 2), [1], (1,)),
        (ListOf(NUMBER, 2, exact=True), [1, "2"], (1, 2)),
        (MODIFIERS, {"Dex": "2"}, {"dexterity": 2}),
        (MapOf(LABEL, NUMBER), {" Lore ": 1}, {"Lore": 1}),
        (CountOf(LABEL, 2), {"Lore": 0, "Song": 2}, {"Lore": 0, "Song": 2}),
        (CountOf(ATTRIBUTE, 2), ["Dex", "Tou", "dexterity"], {"dexterity": 2, "toughness": 1}),
        (CountOf(LABEL, 2), "Lore", {"Lore": 1}),
        (Bag(LABEL), {"Ork": 2, "Elvish": 0}, {"Ork": 2}),
        (WEAPON, {"Name": "Axe", "Min strength": "9"}, {"name": "Axe", "min_strength": 9}),
    ],
)
def test_it_is_read_in_its_clean_form(shape, raw, value):
    assert read(shape, raw) == value


@pytest.mark.parametrize(
    ("shape", "raw", "message"),
    [
        (NUMBERS, 5, "key: expected a list in [ ], found 5"),
        (NUMBERS, [1] * 1001, "key: has 1,001 entries; the limit is 1,000"),
        (NUMBERS, [1, -100], "key[2]: must be from -99 to 99,999"),
        (ListOf(NUMBER, 2, exact=True), [1], "key: needs 2 entries, not 1"),
        (ListOf(ATTRIBUTE), "Dex, Tou", 'key: is "Dex, Tou" one or several? Write a list, such as ["one", "another"]'),
        (NAMES, "a," * 21, f'key: is "{"a," * 20}" one or several? Write a list, such as ["one", "another"]'),
        (MODIFIERS, [], "key: expected a table, found a list"),
        (MODIFIERS, {"Dex": -100}, "key.Dex: must be from -99 to 99,999"),
        (MODIFIERS, {"Dex": 1, "DEX": 2}, 'key: "Dex" and "DEX" are the same key; keep one of them'),
        (CountOf(LABEL, 2), {"Old Lore": 1, "old-lore": 2}, 'key: "Old Lore" and "old-lore" are the same key; keep'),
        (CountOf(LABEL, 2), {"Lore": -1}, "key.Lore: must be from 0 to 2"),
        (CountOf(LABEL, 2), ["Lore"] * 3, "key.Lore: must be from 0 to 2"),
        (Bag(LABEL), {"Ork": 600, "Elvish": 401}, "key: has 1,001 entries; the limit is 1,000"),
        (WEAPON, {"min_strength": 9}, 'key: needs the key "name"'),
    ],
)
def test_a_wrong_one_is_refused_with_its_location(shape, raw, message):
    with pytest.raises(BadData) as error:
        read(shape, raw)
    assert str(error.value).startswith(message)


def test_a_table_holds_a_thousand_keys():
    shape, full = CountOf(LABEL, 1), {str(number): 1 for number in range(1000)}
    assert read(shape, full) == full
    with pytest.raises(BadData, match="has 1,001 keys; the limit is 1,000"):
        read(shape, full | {"more": 1})


@pytest.mark.parametrize(
    ("shape", "typed", "value"),
    [
        (NAMES, " Ork ,, Old Elvish, ", ("Ork", "Old Elvish")),
        (NUMBERS, "", ()),
        (NUMBERS, "100,200,300", (100, 200, 300)),
        (NUMBERS, "1, 2,3", (1, 2, 3)),
        (NUMBERS, "800, 1,000, 12,500", (800, 1000, 12_500)),
        (ListOf(NUMBER, between="/"), "6/ 12", (6, 12)),
        (ListOf(LABEL, between=" | "), "Gold, 1,000 | Gems|Silk", ("Gold, 1,000", "Gems", "Silk")),
        (MODIFIERS, "Physical Defense 2, d  -1", {"physical_defense": 2, "dexterity": -1}),
        (MODIFIERS, "+1 to toughness and -2 on dex, +3 PD", {"toughness": 1, "dexterity": -2, "physical_defense": 3}),
        (MapOf(LABEL, NUMBER), "Read and Write  2", {"Read and Write": 2}),
        (IfItFits(MapOf(ATTRIBUTE, ListOf(NUMBER, between="/"))), "tou 6/12", {"toughness": (6, 12)}),
    ],
)
def test_it_is_typed_on_one_line(shape, typed, value):
    assert shape.parse(typed) == value == shape.parse(shape.to_text(value))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("toughness 1, dexterity", "type a name, a space and a number; such as: toughness 2"),
        ("toughnes_ss 1, luck 2", '"toughnes_ss" is not known; did you mean toughness?'),
    ],
)
def test_a_slip_in_a_typed_table_is_refused(typed, message):
    with pytest.raises(BadData) as error:
        MODIFIERS.parse(typed)
    assert str(error.value) == message


def test_a_form_shows_it_as_it_may_be_typed():
    assert MODIFIERS.to_text({"physical_defense": 2, "toughness": -1}) == "physical defense 2, toughness -1"
    assert ListOf(Flag()).to_text((True, False)) == "yes, no"
    assert (ListOf(Flag()).hint, NAMES.hint) == ("with commas between: yes or no", "with commas between")


def test_the_start_of_a_name_is_an_unknown_key_in_a_file():
    reading = Reading()
    assert read(MODIFIERS, {"d": 1}, reading) == {} and [key.location for key in reading.unknown] == [("key", "d")]


@pytest.mark.parametrize("keys", [("Dex", "Dexterity"), ("Dexterity", "Dex")])
def test_the_key_in_full_counts_wherever_it_stands(keys):
    assert read(MODIFIERS, {key: len(key) for key in keys}) == {"dexterity": len("Dexterity")}


def test_of_two_short_forms_the_first_counts():
    assert read(MODIFIERS, {"tou": 1, "tgh": 2}) == {"toughness": 1}


def test_a_row_keeps_and_reports_a_field_that_is_not_known():
    reading, raw = Reading(), {"name": "Axe", "runes": ["Ice", "Ice"], "min_strenght": 9}
    assert WEAPON.write(read(WEAPON, raw, reading)) == raw
    assert [(key.hint, key.is_inline) for key in reading.unknown] == [("did you mean min_strength?", True)]


def test_a_name_that_is_also_a_top_key_is_an_entry_only_if_its_value_is_plainly_one():
    def entries(item, value):
        return read(MapOf(LABEL, item), {"Notes": value}, Reading(top_keys=Names(["notes"])))

    assert entries(NUMBER, 2) == {"Notes": 2}
    assert entries(NUMBER, "In debt.") == entries(Text(), "In debt.") == {}


def test_a_table_that_does_not_fit_is_reported_once_and_after_what_came_before():
    reading = Reading()
    read(MODIFIERS, {"luck": 1}, reading)
    read(IfItFits(MODIFIERS), {"charm": 1, "toughness": "much"}, reading)
    assert [key.location for key in reading.unknown] == [("key", "luck"), ("key",)]


def test_order_counts_only_where_it_means_something():
    one, other = {"dexterity": 1, "toughness": 2}, {"toughness": 2, "dexterity": 1}
    assert read(MODIFIERS, one) == read(MODIFIERS, other)
    assert read(InOrder(ATTRIBUTE, NUMBER), one) != read(InOrder(ATTRIBUTE, NUMBER), other)


@pytest.mark.parametrize(
    ("typed", "figures"),
    [("1,000", (1000,)), ("100,200,300", (100, 200, 300)), ("1,500, 2", (1500, 2))],
)
def test_a_comma_in_figures_is_read_as_it_is_meant(typed, figures):
    assert RULES.record.fields["figures"].parse(typed) == figures


def test_a_comma_that_could_be_either_is_asked_about():
    with pytest.raises(BadData, match="one number or two"):
        RULES.record.fields["figures"].parse("50,100")
