"""Users' text in terminal cells."""

import pytest

from rules.engine.words import caseless, searchable
from saves.sheets.layout import block_lines
from saves.sheets.printout import block_of
from saves.text import cells, head, is_narrow, one_line, pad, printable, shortened, width, wrap
from tests.support.characters import random_character, sheet

ACUTE = "e\u0301"


@pytest.mark.parametrize("mark", "\x00\x08\x0b\r\x1b\x7f\x9b\u2028\u202e\u2066\ud800\uffff")
def test_what_a_terminal_would_obey_shows_as_a_replacement_mark(mark):
    assert printable(f"a{mark}b") == "a\ufffdb"


def test_line_breaks_stay_unless_one_line_is_wanted():
    assert printable("a\r\nb\tc\nd") == "a\nb c\nd" and one_line("a\r\nb\tc\nd") == "a b c d"


def test_comparing_ignores_case_and_searching_ignores_accents_too():
    assert [caseless(text) for text in ("PIP", "ZOE\u0308", "Zoë", "Straße")] == ["pip", "zoë", "zoë", "strasse"]
    assert [searchable(text) for text in ("PIP", "THÖRIN", "Tho\u0308rin", "한")] == ["pip", "thorin", "thorin", "한"]


def test_narrow_text_takes_one_cell_for_each_character():
    assert all(map(is_narrow, ["", "Pip", "Zoë Ωμέγα Жук", "→ ✓ …"]))
    assert not any(map(is_narrow, ["a\n", "\x1b", "李", "Zoë李", ACUTE, "\xad"]))


def test_a_wide_character_has_an_empty_second_cell_and_an_unseen_one_has_none():
    assert cells(f"a李{ACUTE}\n") == ("a", "李", "", ACUTE, " ")
    assert cells("\u200b") == () and width("\u200b") == 0


def test_padding_counts_cells():
    assert (pad("李", 5), pad("李", 5, right=True), pad("long", 2)) == ("李   ", "   李", "long")


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("abc", ["", "a", "ab", "abc", "abc"]),
        ("李小", ["", "", "李", "李", "李小", "李小"]),
        (f"a李{ACUTE}", ["", "a", "a", "a李", f"a李{ACUTE}"]),
    ],
)
def test_the_head_of_a_text_never_has_half_a_character(text, starts):
    assert [head(text, size) for size in range(len(starts))] == starts


@pytest.mark.parametrize(
    ("text", "size", "short"),
    [
        ("abcde", 5, "abcde"),
        ("abcdef", 5, "abcd…"),
        ("abc", 1, "…"),
        ("李小龍", 6, "李小龍"),
        ("李小龍", 5, "李小…"),
        ("李小龍", 4, "李…"),
        (ACUTE * 5, 5, ACUTE * 5),
        (ACUTE * 6, 5, ACUTE * 4 + "…"),
    ],
)
def test_a_text_that_is_too_long_ends_in_an_ellipsis(text, size, short):
    assert shortened(text, size) == short


@pytest.mark.parametrize(
    ("text", "size", "lines"),
    [
        ("", 5, [""]),
        ("ab cd", 5, ["ab cd"]),
        ("ab cd e", 5, ["ab cd", "e"]),
        ("ab cde", 5, ["ab", "cde"]),
        ("a b c d", 5, ["a b c", "d"]),
        ("a b cd", 5, ["a b", "cd"]),
        (" a  b", 5, [" a  b"]),
        ("a\n\nb", 5, ["a", "", "b"]),
        ("a bcdef g", 5, ["a", "bcdef", "g"]),
        ("abcdefghijk l", 5, ["abcde", "fghij", "k l"]),
        ("abc", 0, ["ab", "c"]),
        ("李小龍", 4, ["李小", "龍"]),
        ("李小龍", 3, ["李", "小", "龍"]),
        ("a李b小", 3, ["a李", "b小"]),
        ("ab李", 3, ["ab", "李"]),
        ("李abc", 3, ["李a", "bc"]),
        ("李 小 龍", 5, ["李 小", "龍"]),
        (ACUTE * 3, 2, [ACUTE * 2, ACUTE]),
        ("a\x1b", 5, ["a\ufffd"]),
    ],
)
def test_wrapping_fills_each_line_and_cuts_only_words_that_no_line_holds(text, size, lines):
    assert wrap(text, size) == lines


def test_a_narrow_table_breaks_neither_words_nor_dice():
    adept = random_character("earthdawn", 1, 9)
    block = block_of(next(each for each in sheet(adept).sections if each.title == "Talents"))
    shown = " ".join(line.label + line.rest for line in block_lines(block, 56)).split()
    assert {word for row in block.rows for cell in row for word in cell.split()} <= set(shown)
