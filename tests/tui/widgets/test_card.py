"""The panel that tells about a list's selected row."""

from tests.support.screen_parts import note_lines
from tests.support.stage import Stage, box_words, numbered, texts, topic
from tui.widgets.card import Card, term_lines
from tui.widgets.lines import wrapped


def card(play, text, columns, rows):
    return Stage(play(), lambda: Card(lambda size: wrapped(text, size.width)), columns, rows)


def test_only_a_card_that_overflows_says_that_there_is_more(play):
    stage = card(play, numbered(3), 30, 3)
    assert stage.lines == ["line 1", "line 2", "line 3"]
    assert stage.sized(30, 2).words == ["line 1", "line 2 … e more"]


def test_the_last_line_gives_up_whole_words_for_that(play):
    assert card(play, "one two three four five six seven", 18, 1).words == ["one two … e more"]


def test_the_explanation_and_a_tap_show_the_whole(pip_on):
    player = pip_on("race", size=(44, 24))
    assert note_lines(player)[-1].endswith("… tap for more") and "astral-sensitive" not in player.words
    assert "astral-sensitive" in box_words(player.press("ctrl+e"))
    assert topic(player.press("escape").click("tap for more")) == "Explanation"


def test_a_word_of_the_game_stands_out_from_its_meaning():
    lines = term_lines(("Step", "sets your dice."), 18)
    assert texts(lines) == ["Step: sets your", "  dice."] and lines[0][0] == ("Step:", "heading")
