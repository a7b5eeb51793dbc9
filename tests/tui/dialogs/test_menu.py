"""What every menu, form and reader does, whatever it holds."""

from datetime import datetime
from functools import partial

from rules import Refusal
from rules.engine.schema.shapes import LABEL, LONG_TEXT, Whole
from saves.table.logs import LogLine
from tests.support.samples import pip
from tests.support.stage import box, box_words, role_of, shown, topic
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.reader import Reader
from tui.questions.log import LogReader
from tui.widgets.lines import wrapped


def numbered(count):
    return "\n".join(f"line {number}" for number in range(1, count + 1))


def rows(count, chosen=None):
    chosen = [] if chosen is None else chosen
    return [Choice(f"Row {number}", partial(chosen.append, number)) for number in range(1, count + 1)]


# Menus


def test_up_to_nine_choices_have_numbers_and_more_are_searched(play):
    chosen = []
    player = shown(play(), Menu, "Pick", rows(9, chosen))
    assert box(player) == [f"{number}  Row {number}" for number in range(1, 10)]
    assert topic(player.press("9")) == "" and chosen == [9] and "does nothing" not in player.words
    assert topic(shown(player, Menu, "Pick", rows(2, chosen)).press("3")) == "Pick"
    player.press("escape")
    assert box(shown(player, Menu, "Pick", rows(10, chosen)))[:2] == [" Search", "Row 1"]
    assert box_words(player.press("1")) == "1 Row 1 Row 10" and chosen == [9]
    player.press("down", "enter")
    assert chosen == [9, 10]


def test_a_menu_with_letters_is_searched_only_when_they_run_out(play):
    chosen = []
    shown(player := play(), Menu, "Pick", rows(9 + 26, chosen), has_letters=True).press("z")
    assert chosen == [35]
    assert box(shown(player, Menu, "Pick", rows(36), has_letters=True))[0] == " Search"


def test_a_slash_starts_a_search_of_labels_and_details(play):
    chosen = []
    choices = [
        Choice("Battle axe", partial(chosen.append, 1), "heavy"),
        Choice("Axe", partial(chosen.append, 2), "a/b"),
    ]
    player = shown(play(), Menu, "Pick", choices, "Which?").press("/")
    assert (topic(player), box_words(player)) == ("Pick", "Which? Search Battle axe heavy Axe a/b")
    assert box_words(player.type("axe")) == "Which? axe Axe a/b Battle axe heavy"
    assert box_words(player.type(" hea")) == "Which? axe hea Battle axe heavy"
    assert "Nothing matches. Erase some of the search." in player.press("z", "enter").words and not chosen
    assert "Search the list" not in player.press("f1").words
    player.press("escape", "ctrl+u").type("a/").press("enter")
    assert chosen == [2] and topic(player) == ""


def test_a_click_chooses_and_escape_does_not(play):
    chosen = []
    player = shown(play(), Menu, "Pick", rows(3, chosen))
    assert "⏎ choose  esc cancel" in player.screen and player.selected.split() == ["1", "Row", "1"]
    assert topic(player.press("down", "escape")) == "" and not chosen
    assert topic(shown(player, Menu, "Pick", rows(3, chosen)).click("Row 3")) == "" and chosen == [3]


def test_details_line_up_unless_a_label_is_longer_than_forty_cells(play):
    player = shown(play(), Menu, "A\nB", [Choice("Axe", detail="a\nb"), Choice("Long\nbow", detail="c")])
    assert (topic(player), box(player)) == ("A B", ["1  Axe       a b", "2  Long bow  c"])
    shown(player.press("escape"), Menu, "Pick", [Choice("Axe", detail="a"), Choice("x" * 50, detail="c")])
    assert box(player) == [f"1  {'Axe':42}a", f"2  {'x' * 50}  c"]


def test_a_detail_that_is_cut_shows_whole_below_as_a_description_does(play):
    """Of 74 cells, the number takes 3 and the label 3 + 2."""
    fits, cut = Choice("Axe", detail="a" * 66), Choice("Bow", detail="b" * 67)
    player = shown(play(), Menu, "Pick", [fits])
    assert box(player) == [f"1  Axe  {'a' * 66}"]
    assert box(shown(player.press("escape"), Menu, "Pick", [fits, cut]))[2:] == ["", "", ""]
    assert box(player.press("down"))[1:] == [f"2  Bow  {'b' * 65}…", "", "b" * 67, ""]
    choices = [Choice("Cap", describe=lambda: "Warm."), Choice("x" * 60, detail="d" * 20)]
    assert box(shown(player.press("escape"), Menu, "Pick", choices[:1])) == ["1  Cap", "", "Warm.", ""]
    assert box(shown(player.press("escape"), Menu, "Pick", choices))[3] == "Warm."
    assert role_of(player, "Warm.") == "faint" and box(player.press("down"))[3] == "d" * 20
    assert box_words(player.type("/zz").press("enter")) == "zz Nothing matches. Erase some of the search."
    assert role_of(player, "Nothing matches") == "warning" and box_words(player.press("left")) == "zz"


def test_a_menus_text_gives_way_to_nine_of_its_choices(play):
    """Of 24 rows, 17 are for text and choices."""
    player = shown(play(), Menu, "Pick", rows(2), numbered(15))
    assert box(player)[14:] == ["line 15", "", "1  Row 1", "2  Row 2"]
    shown(player.press("escape"), Menu, "Pick", rows(2), numbered(16))
    assert box(player)[13:] == ["line 14", "And 2 more lines.", "", "1  Row 1", "2  Row 2"]
    shown(player.press("escape"), Menu, "Pick", rows(30), numbered(20))
    assert box(player)[6:9] == ["line 7", "And 13 more lines.", ""] and box(player)[-1] == "Row 9"
    assert box(shown(player.press("escape"), Menu, "Pick", rows(30), numbered(2)))[-1] == "Row 15"
    assert box(shown(player.press("escape"), Menu, "Pick", rows(30)))[-1] == "Row 17"


def test_a_dialog_has_help_of_its_own_and_keeps_the_keys_from_what_is_below(play):
    player = shown(play(), Menu, "Pick", [Choice("[b]Row")], "[i]Which?").press("ctrl+n")
    assert topic(player) == "Pick" and box_words(player).startswith("[i]Which? 1 [b]Row")
    assert "^n does nothing here" in player.words
    assert topic(player.press("f1")) == "Help: Pick" and "Up and down select" in box_words(player)


# Forms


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
    assert "↓ next field  ⏎ done  esc cancel" in player.screen
    for key, label, hint in (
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
        assert (current, box(player)[4]) == ([label], hint)
    assert box(player.press("down", "7", "up").click("7"))[4] == "a whole number, 0 to 9"


def test_a_form_goes_to_the_first_field_that_is_wrong_and_says_why(play):
    player, got = play(), []
    form(player, three_fields, lambda name, age, pets: got.append((name.value, age.value, pets.is_blank)))
    assert box(player.press("down", "down", "enter"))[4] == "[b]Name: fill this in"
    assert box(player.type("Jo").press("enter"))[4] == "Age: fill this in" and role_of(player, "Age:") == "warning"
    assert box(player.type("100"))[4] == "a whole number, 1 to 99"
    assert box(player.press("enter"))[4] == "Age: must be from 1 to 99"
    assert box(player.press("backspace", "down", "1", "0", "enter"))[4] == "Pets: must be from 0 to 9" and not got
    assert topic(player.press("ctrl+u", "space", "ctrl+s")) == "" and got == [("Jo", 10, True)]


def test_a_refused_form_stays_and_what_an_accepted_one_came_to_shows_below(play):
    def submit(name):
        if name.value == "no":
            raise Refusal("Not that.")
        if name.value == "tell":
            player.app.say("Done so.")

    form(player := play(), lambda: [Field("Name", LABEL)], submit)
    assert "next field" not in player.screen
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
    assert box(player.press("a", "down", "1", "escape"))[4] == "esc again drops what you typed; ⏎ keeps it."
    assert topic(player.press("left", "escape")) == "Ask"
    assert topic(player.press("escape")) == ""


def test_a_long_form_scrolls_between_its_text_and_its_hint(play):
    """Of 24 rows, the border takes 2 and the hint 3."""
    player = play()
    for text, above, last in (
        ("", [], 19),
        (numbered(2), ["line 1", "line 2", ""], 16),
        (numbered(9), ["line 1", "line 2", "line 3", "line 4", "And 5 more lines.", ""], 13),
    ):
        form(player, lambda: [Field(f"F{place}", Whole(0, 9)) for place in range(1, 21)], text=text)
        fields = [f"F{place}" for place in range(1, last + 1)]
        assert box(player) == [*above, *fields, "", "a whole number, 0 to 9", ""]
        player.press("escape")


# Readers


def test_a_reader_fills_the_window_scrolls_and_closes_with_enter(play):
    player = shown(play(), Reader, "Read", partial(wrapped, numbered(60)))
    assert box(player) == numbered(22).split("\n") and "esc close" in player.screen
    for key, first in (("down", 2), ("space", 24), ("pageup", 2), ("up", 1), ("end", 39), ("home", 1)):
        player.press(key)
        assert (key, box(player)[0]) == (key, f"line {first}")
    player.resize(80, 30)
    assert box(player) == numbered(28).split("\n")
    assert topic(player.press("enter")) == ""


def test_a_reader_leaves_a_cell_for_its_scrollbar(play):
    assert box(shown(play(), Reader, "Read", partial(wrapped, "x" * 74))) == ["x" * 73, "x"]


def test_the_log_is_read_from_the_newest_back_under_its_days(pip_on):
    def at(day, hour, minute):
        return datetime(2026, 3, day, hour, minute).timestamp()

    player = pip_on("play")
    assert "Nothing is rolled yet." in player.press("l").words and topic(player) == ""
    long = "x" * (73 - 7 - 2)
    lines = [LogLine(at(1, 23, 59), "first"), LogLine(at(2, 0, 5), f"{long}y"), LogLine(at(2, 9, 30), "last", "Bo")]
    assert box(shown(player, LogReader, lines)) == [
        "2026-03-02",
        "09:30  Bo: last",
        f"00:05  {long}",
        "         y",
        "2026-03-01",
        "23:59  first",
    ]
    shown(player.press("escape"), LogReader, [LogLine(at(1, 8, 0), f"roll {number}") for number in range(2005)])
    player.press("end")
    assert box(player)[-1] == "08:00  roll 5"


def test_help_lists_the_keys_that_are_not_obvious(pip_on):
    lines = box(pip_on("attributes", size=(80, 50)).press("?"))
    keys = lines[lines.index("Keys (^ is Ctrl)") + 1 :]
    assert {"←→         Change: the selected row", "^s         Save", "shift+tab  Go to the step before"} <= set(keys)
    assert not [line for line in keys if line.startswith((" ", "↑", "↓", "home", "end"))]


def test_a_window_that_is_too_small_says_so_and_takes_no_keys(pip_on):
    player = pip_on("attributes").resize(79, 30)
    assert "Charwright needs 80 columns and 24 rows; this window has 79 and 30." in player.words
    assert "does nothing" not in player.press("left", "z", "ctrl+p").words and "needs 80" in player.words
    assert "Dexterity" in player.resize(80, 24).selected and player.character == pip()
