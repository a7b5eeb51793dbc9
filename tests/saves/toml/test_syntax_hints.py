import pytest

from saves.toml import Unreadable, parse


def cause(data):
    with pytest.raises(Unreadable) as error:
        parse(data, "x.toml")
    return error.value.cause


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
    found = cause(f'game = "earthdawn"\n{text}\n'.encode())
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
    assert cause(data).startswith(f"line 1: this is {kind}, not TOML; use the character's .toml file")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("above", "below"), [('game = "earthdawn"', ""), ("ledger = [", "]")])
def test_a_merge_conflict_is_named_with_its_cure(newline, above, below):
    text = newline.join([above, "<<<<<<< HEAD", "a = 1", "=======", "a = 2", ">>>>>>> laptop", below])
    with pytest.raises(Unreadable, match="line 2: a merge conflict is still open here; keep one of the two versions"):
        parse(text.encode(), "ada.toml")
