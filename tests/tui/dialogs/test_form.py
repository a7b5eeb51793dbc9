"""What every form does, whatever it holds."""

from rules import Refusal
from rules.engine.schema.shapes import LABEL, LONG_TEXT, Whole
from tests.support.stage import box, box_words, numbered, role_of, shown, topic
from tui.dialogs.form import Field, Form


def form(player, fields, submit=print, text=""):
    """`fields` makes them. They are given to `submit`, and returned."""
    made = []

    def make():
        made.extend(fields())
        return Form("Ask", made, lambda: submit(*made), text)

    shown(player, make)
    return made


def three_fields():
    return [Field("[b]Name", LABEL), Field("Age", Whole(1, 99)), Field("Pets", Whole(0, 9), optional=True)]


def test_the_arrows_move_between_fields_and_each_shows_its_hint(play):
    form(player := play(), three_fields)
    assert "⏎ next  ^s done  esc cancel" in player.screen
    for key, label, hint in (
        ("up", "Pets", "a whole number, 0 to 9"),
        ("up", "Age", "a whole number, 1 to 99"),
        ("up", "[b]Name", ""),
        ("down", "Age", "a whole number, 1 to 99"),
        ("tab", "Pets", "a whole number, 0 to 9"),
        ("down", "Pets", "a whole number, 0 to 9"),
        ("shift+tab", "Age", "a whole number, 1 to 99"),
        ("down", "Pets", "a whole number, 0 to 9"),
        ("up", "Age", "a whole number, 1 to 99"),
    ):
        player.press(key)
        current = [each for each in ("[b]Name", "Age", "Pets") if role_of(player, each) == "title"]
        assert (current, box(player)[6]) == ([label], hint)
    assert box(player.press("down", "7", "up").click("7"))[6] == "a whole number, 0 to 9"


def test_a_form_goes_to_the_first_field_that_is_wrong_and_says_why(play):
    player, got = play(), []
    form(player, three_fields, lambda name, age, pets: got.append((name.value, age.value, pets.is_blank)))
    assert box(player.press("down", "down", "enter"))[6] == "[b]Name: fill this in"
    assert box(player.type("Jo").press("ctrl+s"))[6] == "Age: fill this in" and role_of(player, "Age:") == "warning"
    assert box(player.type("100"))[6] == "a whole number, 1 to 99"
    assert box(player.press("ctrl+s"))[6] == "Age: must be from 1 to 99"
    assert box(player.press("backspace", "down", "1", "0", "enter"))[6] == "Pets: must be from 0 to 9" and not got
    assert topic(player.press("ctrl+u", "space", "ctrl+s")) == "" and got == [("Jo", 10, True)]


def test_enter_goes_to_the_next_field_unless_this_one_is_wrong_and_submits_on_the_last(play):
    player, got = play(), []
    form(player, three_fields, lambda name, age, pets: got.append((name.value, age.value)))
    assert box(player.press("enter"))[6] == "[b]Name: fill this in"
    assert box(player.press("J", "enter", "7", "enter"))[7] == "⏎ finishes." and not got
    assert topic(player.press("enter")) == "" and got == [("J", 7)]


def test_a_refused_form_stays_and_what_an_accepted_one_came_to_shows_below(play):
    def submit(name):
        if name.value == "no":
            raise Refusal("Not that.")
        if name.value == "tell":
            player.app.say("Done so.")

    form(player := play(), lambda: [Field("Name", LABEL)], submit)
    assert "⏎ next" not in player.screen
    assert box_words(player.type("no").press("enter")) == "Name no Not that."
    assert topic(player.press("w", "enter")) == "" and "Not that." not in player.words
    form(player, lambda: [Field("Name", LABEL, "tell")], submit)
    assert "Done so." in player.press("enter").words and topic(player) == ""


def test_typing_replaces_a_short_default_and_adds_to_a_long_one(play):
    defaults = ("a", "b" * 12, "c" * 13, "two\nlines")
    fields = form(player := play(), lambda: [Field("Text", LONG_TEXT, text) for text in defaults])
    assert "two lines" in player.press("X", "down", "X", "down", "X").screen
    assert [field.value for field in fields] == ["X", "X", "c" * 13 + "X", "two\nlines"]


def test_more_than_one_changed_field_takes_two_escapes_in_a_row(play):
    form(player := play(), three_fields)
    assert topic(player.press("a", "escape")) == ""
    form(player, three_fields)
    assert (
        box(player.press("a", "down", "1", "escape"))[6]
        == "esc again drops what you typed. To keep it, finish the form."
    )
    assert topic(player.press("left", "escape")) == "Ask"
    assert topic(player.press("escape")) == ""


def test_a_long_form_scrolls_between_its_text_and_its_hint(play):
    """Of 24 rows, the edges take 6 and the hint 3."""
    player = play()
    for text, above, last in (
        ("", [], 15),
        (numbered(2), ["line 1", "line 2", ""], 12),
        (numbered(9), ["line 1", "line 2", "line 3", "line 4", "And 5 more lines.", ""], 9),
    ):
        form(player, lambda: [Field(f"F{number}", Whole(0, 9)) for number in range(1, 21)], text=text)
        fields = [f"F{number:<4}{'·' * 12}" for number in range(1, last + 1)]
        assert box(player) == [*above, *fields, "", "a whole number, 0 to 9", ""]
        player.press("escape")
