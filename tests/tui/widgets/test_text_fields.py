"""Selections, limits and whole letters in the text field and in the notes."""

import pytest
from textual import events

from rules.engine.character.keys import LOOKS, NOTES
from tests.support.stage import in_the_app
from tui.widgets.typed_text import letter_after, letter_before, typed_character

JAPAN, FRANCE = "🇯🇵", "🇫🇷"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.fixture(params=["name", "notes"])
def holding(pip_on, request):
    """A player at the end of a field with that text, and what the character holds of it."""

    def start(text):
        player = pip_on("details", **{request.param: text})
        if request.param == "name":
            return player, lambda: player.character.name
        return player.press("down", "down", "down"), lambda: player.character[NOTES]

    return start


@pytest.mark.parametrize(
    ("key", "text", "typed"),
    [
        ("a", "a", "a"),
        ("ideographic_space", "\u3000", "\u3000"),
        ("up", None, ""),
        ("tab", "\t", ""),
        ("enter", "\r", ""),
        ("newline", "\n", ""),
        ("alt+a", "a", ""),
        ("ctrl+a", "a", ""),
        ("paste", "ab", ""),
    ],
    ids=ascii,
)
def test_which_keys_are_text(key, text, typed):
    assert typed_character(events.Key(key, text)) == typed


@pytest.mark.parametrize(
    "letters",
    [
        ["a", "b", "c"],
        ["a", "e\u0301", FAMILY, "z"],
        [JAPAN, FRANCE, "a", JAPAN],
        ["🇯", "a", "🇯"],
        ["a"] * 40 + [FAMILY],
    ],
    ids=["plain", "joined", "flags", "half a flag", "far in"],
)
def test_where_each_letter_begins_and_ends(letters):
    text, position = "".join(letters), 0
    assert letter_before(text, 0) == letter_after(text, len(text)) == 0
    for letter in letters:
        assert letter_after(text, position) == len(letter) == letter_before(text, position := position + len(letter))


def test_shift_selects_whole_letters_and_what_is_typed_replaces_them(holding):
    player, text = holding(f"a{FAMILY}b{FAMILY}c")
    player.press("left", "shift+left", "X")
    assert text() == f"a{FAMILY}bXc"
    player.press("home", "right", "shift+right", "shift+right").paste("Y")
    assert text() == "aYXc"
    player.press("shift+left").send(events.Key("ideographic_space", "\u3000"))
    assert text() == "a\u3000Xc"


def test_an_arrow_ends_a_selection_at_its_edge_and_erasing_takes_just_the_selection(holding):
    player, text = holding(f"a{FAMILY}bc{FAMILY}z")
    player.press("home", "right", "right", "shift+right", "shift+right", "right", "X")
    assert text() == f"a{FAMILY}bcX{FAMILY}z"
    player.press("left", "shift+left", "shift+left", "left", "Y")
    assert text() == f"a{FAMILY}YbcX{FAMILY}z"
    player.press("shift+right", "backspace", "shift+right", "delete")
    assert text() == f"a{FAMILY}YX{FAMILY}z"


def test_words_are_erased_and_selected_and_other_alt_keys_type_nothing(holding):
    player, text = holding("one two six ten")
    player.press("alt+backspace", "Z", "home", "alt+f", "X").send(events.Key("alt+q", "q"))
    assert text() == "oneX two six Z"
    player.press("ctrl+shift+right", "Y")
    assert text() == "oneXY six Z"
    player.press("end", "alt+b", "alt+d")
    assert text() == "oneXY six" and "six Z" not in player.screen


def test_a_name_is_one_line_of_two_hundred_characters_at_most(pip_on):
    player = pip_on("details").paste("\r\nof\rOz")
    assert player.character.name == "Pip of Oz"
    assert len(player.paste("x" * 191).character.name) == 200 and "limit" not in player.words
    assert "That would pass the limit of 200 characters." in player.press("y").words
    assert player.press("ctrl+z", "s").character.name == "Pips"


def test_the_arrows_cross_line_ends_in_the_notes_and_leave_only_past_the_last_line(pip_on):
    player = pip_on("details", looks="one\ntwo").press("down", "down")
    assert player.press("home", "left", "1", "right", "2").character[LOOKS] == "one1\n2two"
    assert player.press("shift+enter", "up", "up", "0").character[LOOKS] == "0one1\n2\ntwo"
    assert player.press("shift+up", "delete").character[LOOKS] == "one1\n2\ntwo"
    assert player.press("down", "down", "home", "shift+down", "6").character[LOOKS] == "one1\n2\n6"
    assert player.press("down", "N").character[NOTES] == "N"
    assert "┃ N " in player.screen and "┃ N " not in player.press("ctrl+z").screen
    assert player.press("ctrl+y", "O").character[NOTES] == "NO"


def test_the_caret_is_where_the_next_letter_goes(pip_on):
    player = pip_on("details", name="山田", looks="ab\nc")

    def caret():
        return tuple(in_the_app(player, lambda: player.app.focused.caret))

    assert caret() == (2 + 4, 3) and player.press("left") and caret() == (2 + 2, 3)
    player.press("end").paste("x" * 100)
    assert caret() == (77, 3)
    assert player.press("down", "down", "d") and caret() == (2 + 2, 10)


def test_a_very_long_line_wraps_and_is_edited_like_any_other(pip_on):
    words = [f"w{number:03}" for number in range(120)]
    player = pip_on("details", notes=" ".join(words)).press("down", "down", "down", "X")
    assert f"┃ {' '.join(words[84:98])} " in player.screen and f"┃ {' '.join(words[112:])}X " in player.screen


def test_the_caret_is_at_the_end_of_the_notes_before_the_first_key(pip_on):
    player = pip_on("details", looks="ab\nc").press("down", "down")
    assert tuple(in_the_app(player, lambda: player.app.focused.caret)) == (3, 10)
