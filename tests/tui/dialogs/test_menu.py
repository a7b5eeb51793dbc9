"""What every menu does, whatever it holds."""

from functools import partial

from tests.support.stage import box, box_words, numbered, role_of, shown, topic
from tui.dialogs.menu import Menu, MenuItem


def rows(count, chosen=None):
    chosen = [] if chosen is None else chosen
    return [MenuItem(f"Row {number}", partial(chosen.append, number)) for number in range(1, count + 1)]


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
        MenuItem("Battle axe", partial(chosen.append, 1), "heavy"),
        MenuItem("Axe", partial(chosen.append, 2), "a/b"),
    ]
    player = shown(play(), Menu, "Pick", choices, "Which?").press("/")
    assert (topic(player), box_words(player)) == ("Pick", "Which? Search Battle axe heavy Axe a/b")
    assert box_words(player.type("axe")) == "Which? axe Axe a/b Battle axe heavy"
    assert box_words(player.type(" hea")) == "Which? axe hea Battle axe heavy"
    assert "Erase some of the search." in player.press("z", "enter").words and not chosen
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
    player = shown(play(), Menu, "A\nB", [MenuItem("Axe", detail="a\nb"), MenuItem("Long\nbow", detail="c")])
    assert (topic(player), box(player)) == ("A B", ["1  Axe       a b", "2  Long bow  c"])
    shown(player.press("escape"), Menu, "Pick", [MenuItem("Axe", detail="a"), MenuItem("x" * 50, detail="c")])
    assert box(player) == [f"1  {'Axe':42}a", f"2  {'x' * 50}  c"]


def test_a_detail_that_is_cut_shows_whole_below_as_a_description_does(play):
    """Of 68 cells, the number takes 3 and the label 3 + 2."""
    fits, cut = MenuItem("Axe", detail="a" * 60), MenuItem("Bow", detail="b" * 61)
    player = shown(play(), Menu, "Pick", [fits])
    assert box(player) == [f"1  Axe  {'a' * 60}"]
    assert box(shown(player.press("escape"), Menu, "Pick", [fits, cut]))[2:] == ["", "", ""]
    assert box(player.press("down"))[1:] == [f"2  Bow  {'b' * 59}…", "", f"Bow: {'b' * 61}", ""]
    choices = [MenuItem("Cap", describe=lambda: "Warm."), MenuItem("x" * 60, detail="d" * 20)]
    assert box(shown(player.press("escape"), Menu, "Pick", choices[:1])) == ["1  Cap", "", "Warm.", ""]
    assert box(shown(player.press("escape"), Menu, "Pick", choices))[3] == "Warm."
    assert role_of(player, "Warm.") == "faint" and box(player.press("down"))[3:] == [f"{'x' * 60}:", "d" * 20]
    assert box_words(player.type("/zz").press("enter")) == "zz Nothing matches. Erase some of the search."
    assert role_of(player, "Erase some") == "warning" and box_words(player.press("left")) == "zz Nothing matches."


def test_a_menus_text_gives_way_to_nine_of_its_choices(play):
    """Of 24 rows, 18 are inside the box."""
    player = shown(play(), Menu, "Pick", rows(2), numbered(15))
    assert box(player)[14:] == ["line 15", "", "1  Row 1", "2  Row 2"]
    shown(player.press("escape"), Menu, "Pick", rows(2), numbered(16))
    assert box(player)[13:] == ["line 14", "And 2 more lines.", "", "1  Row 1", "2  Row 2"]
    shown(player.press("escape"), Menu, "Pick", rows(30), numbered(20))
    assert box(player)[5:8] == ["line 6", "And 14 more lines.", ""] and box(player)[-1] == "Row 9"
    assert box(shown(player.press("escape"), Menu, "Pick", rows(30), numbered(2)))[-1] == "Row 14"
    assert box(shown(player.press("escape"), Menu, "Pick", rows(30)))[-1] == "Row 17"


def test_a_dialog_has_help_of_its_own_and_keeps_the_keys_from_what_is_below(play):
    player = shown(play(), Menu, "Pick", [MenuItem("[b]Row")], "[i]Which?").press("ctrl+n")
    assert topic(player) == "Pick" and box_words(player).startswith("[i]Which? 1 [b]Row")
    assert "^n does nothing here" in player.words
    assert "Up and down select" in player.press("f1").words


def test_a_detail_cut_beside_a_long_label_shows_whole_below(play):
    assert "d" * 21 in shown(play(), Menu, "Pick", [MenuItem("x" * 50, detail="d" * 21)]).screen
