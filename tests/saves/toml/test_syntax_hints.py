"""What is said of a file that does not parse."""

import pytest

from saves.toml import Unreadable, parse
from tests.saves.files import why_unreadable


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("Melee Weapons = 2", 2, 'write the key Melee Weapons in quotes: "Melee Weapons"'),
        ("talents = { a = 1, Melee Weapons = 2 }", 2, 'in quotes: "Melee Weapons"'),
        ("[own.items.Big Hat]", 2, 'in quotes: "Big Hat"'),
        ("Traveler's Garb = 1", 2, 'in quotes: "Traveler\'s Garb"'),
        ("Zoë = 1", 2, 'in quotes: "Zoë"'),
        ('game = "edd2"', 2, "the key game is there twice; keep one of them"),
        ("a = 1\na = [\n{ b = 1 },\n]", 5, "the key a is there twice"),
        ("a = { b = 1, b = 2 }", 2, "the key b is there twice"),
        ("[talents]\n[talents]", 3, "[talents] is there twice; put its keys in one place"),
        ("silver = 1,500", 2, "write 1,500 without a comma: 1500"),
        ("a = [{ amount = 1,500 }]", 2, "write 1,500 without a comma: 1500"),
        ('a = [{ amount = 1,500,000, note = "x" }]', 2, "without a comma: 1500000"),
        ("weight = 0,5", 2, "write 0,5 with a point: 0.5"),
        ("strength = 18/75 # rolled", 2, 'write 18/75 in quotes: "18/75"'),
        ("a = [{ date = 31/01/2027, b = 1 }]", 2, "write 31/01/2027 as year-month-day: 2027-01-31"),
        ("date = 01.02.2027", 2, "2027-02-01 or 2027-01-02"),
        ("date = 2027-1-31", 2, "as year-month-day: 2027-01-31"),
        ("date = 2027-02-30", 2, "2027-02-30 is not a day"),
        ("open = True", 2, "write True in lower case: true"),
        ("a = { open = FALSE }", 2, "write FALSE in lower case: false"),
        ("open = yes", 2, "write yes as true"),
        ('notes = "one\ntwo"', 2, 'the text "one is not closed on its line; close it, or put """'),
        ("notes = 'one\ntwo'", 2, "the text 'one is not closed"),
        ("notes = 'one\nb = 1", 2, "the text 'one is not closed"),
    ],
)
def test_a_syntax_error_names_the_line_the_value_and_the_cure(text, line, cure):
    found = why_unreadable(f'game = "earthdawn"\n{text}\n'.encode())
    assert found.startswith(f"line {line}, ") and cure in found


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b'{\n  "game": "edd2"\n}', "JSON"),
        (b'[\n  {"file": "x"}]', "JSON"),
        (b"%PDF-1.7\n%\x80\x80", "a PDF"),
        (b"<!doctype html>\n<p class=x>", "HTML or XML"),
        (b"Tam is a human.\nShe has a horse.", 'plain text ("Tam is a human.")'),
        (b"{\\rtf1 game = 1}", "rich text"),
        (b"PK\x03\x04\0\0", "a word processor's document or a ZIP archive"),
        (b"\x89PNG\r\n\0", "a picture"),
        (b"\xff\xd8\xff\xe0\0", "a picture"),
        (b"\xef\xbb\xbf \n{}", "JSON"),
        (b"\n\n  Tam \r\nrides", 'plain text ("Tam")'),
        (("𝔸" * 70).encode(), f'plain text ("{"𝔸" * 60}")'),
    ],
)
def test_a_file_of_another_kind_is_named_as_such(data, kind):
    assert why_unreadable(data).startswith(f"line 1: this is {kind}, not TOML; use the character's .toml file")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("above", "below"), [('game = "earthdawn"', ""), ("ledger = [", "]")])
def test_a_merge_conflict_is_named_with_its_cure(newline, above, below):
    text = newline.join([above, "<<<<<<< HEAD", "a = 1", "=======", "a = 2", ">>>>>>> laptop", below])
    with pytest.raises(Unreadable, match="line 2: a merge conflict is still open here; keep one of the two versions"):
        parse(text.encode(), "ada.toml")


@pytest.mark.parametrize(("data", "line"), [(b"\na = '\xe9'", 2), (b"a = 1\n\n\nb = '\xe9'\n\n", 4)])
def test_another_encoding_is_reported_with_its_line(data, line):
    assert why_unreadable(data) == f"line {line}: not UTF-8 text; save the file again as UTF-8"


NOT_CLOSED = 'is not closed on its line; close it, or put """ before and after text of several lines'


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("a = No", 'write No as false, or as "No" if it is text'),
        ("a = [1, YES] # why", 'write YES as true, or as "YES" if it is text'),
        ("a = [true, False]", "write False in lower case: false"),
        ("a = Yesterday", 'text needs "quotes"'),
        ("a = 1,500.25", "write 1,500.25 without a comma: 1500.25"),
        ("a = 1,50", "write 1,50 with a point: 1.50"),
        ("a = { b = 1,500   }", "write 1,500 without a comma: 1500"),
        ("a = { b = 1.5, c = 3/4 }", 'write 3/4 in quotes: "3/4"'),
        ("a = 31/01/27", "write 31/01/27 as year-month-day: 2027-01-31"),
        ("a = 01/31/2027", "write 01/31/2027 as year-month-day: 2027-01-31"),
        ("a = 2027/01/02", "write 2027/01/02 as year-month-day: 2027-01-02"),
        ("a = 3.3.2027", "write 3.3.2027 as year-month-day: 2027-03-03"),
        ("a = 31/31/2027", "31/31/2027 is not a day; write year-month-day, such as 2027-01-31"),
        ("a = ‘x’", 'use straight quotes (")'),
        ("a = „x“", 'use straight quotes (")'),
        ("```toml", "take out the ``` lines around the text"),
        ("a =\u00a01", "that is a special space, so type it again"),
        ("a b.c d = 1", 'write the key a b in quotes: "a b"'),
        ("a.c d = 1", 'write the key c d in quotes: "c d"'),
        ("[[a b]]", 'write the key a b in quotes: "a b"'),
        ("aë = 1", 'write the key aë in quotes: "aë"'),
        ("[a]\n  [a] # again", "[a] is there twice; put its keys in one place"),
        ("  b  = 1\nd = 4\n  b  = 2\nc = 3", "the key b is there twice; keep one of them"),
        ("a = { bcd = 1, bcd = 2 }", "the key bcd is there twice; keep one of them"),
        ('a = ["x", "it\'s', f"the text \"it's {NOT_CLOSED}"),
        ('a = ["x", \'y', f"the text 'y {NOT_CLOSED}"),
        ('"a = 1', f'the text "a = 1 {NOT_CLOSED}'),
        ("'a = 1", f"the text 'a = 1 {NOT_CLOSED}"),
        (f'a = "{"x" * 99}', f'the text "{"x" * 59} {NOT_CLOSED}'),
    ],
)
def test_the_cure_is_in_terms_of_what_was_typed(text, cure):
    assert why_unreadable(f'game = "edd2"\n{text}\n'.encode()).endswith(f"; {cure}")


@pytest.mark.parametrize(
    "text",
    [
        "a =",
        "a = \n",
        "a = ?",
        "a = 1 x",
        "a = true, 1",
        "a = 1-2",
        "a = [?, yes]",
        "a = { b = 3.5 ? }",
        "a = [1,500, ?]",
        "a ? b c = 1",
        "a = [1 2.5]",
        "a = { b c }",
    ],
)
def test_no_cure_is_made_up(text):
    assert ";" not in why_unreadable(f'game = "edd2"\n{text}'.encode())


def test_an_open_single_quote_is_placed_at_the_end_of_its_own_line():
    assert why_unreadable(b"\na = 'one\nb = 1\n").startswith(f"line 2, column {len('a = _one') + 1}: ")


def test_a_long_key_does_not_make_a_long_message():
    key = "k" * 1500
    assert len(why_unreadable(f"a = 1\n[{key}]\n[{key}]".encode())) < 350


def test_a_bad_byte_after_a_bom_is_on_its_own_line():
    with pytest.raises(Unreadable, match="line 2: not UTF-8"):
        parse(b"\xef\xbb\xbfa = 1\n# \xe9\n", "x")
