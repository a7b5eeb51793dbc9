"""The reader of long texts, and the log that it shows."""

from datetime import datetime
from functools import partial

from rules.fight.views import Line
from tests.support.stage import box, numbered, shown, topic
from tui.dialogs.reader import Reader
from tui.questions.playing.log import LogReader
from tui.widgets.lines import wrapped


def at(day, hour, minute):
    return datetime(2026, 3, day, hour, minute).timestamp()


def test_a_reader_fills_the_window_scrolls_and_closes_with_enter(play):
    player = shown(play(), Reader, "Read", partial(wrapped, numbered(60)))
    assert box(player) == numbered(18).split("\n") and "esc close" in player.screen
    for key, first in (("down", 2), ("space", 20), ("pageup", 2), ("up", 1), ("end", 43), ("home", 1)):
        player.press(key)
        assert (key, box(player)[0]) == (key, f"line {first}")
    player.resize(80, 30)
    assert box(player) == numbered(24).split("\n")
    assert topic(player.press("enter")) == ""


def test_a_reader_leaves_a_cell_for_its_scrollbar(play):
    assert box(shown(play(), Reader, "Read", partial(wrapped, "x" * 68))) == ["x" * 67, "x"]


def test_the_log_is_read_from_the_newest_back_under_its_days(pip_on):
    player = pip_on("play")
    assert "Nothing is rolled yet." in player.press("l").words and topic(player) == ""
    long = "x" * (67 - 7 - 1)
    lines = [Line(at(1, 23, 59), "first"), Line(at(2, 0, 5), f"{long}y"), Line(at(2, 9, 30), "last", "Bo")]
    assert box(shown(player, LogReader, reversed(lines))) == [
        "2026-03-02",
        f"09:30  {'Bo':20}last",
        f"00:05  {long}",
        "        y",
        "2026-03-01",
        "23:59  first",
    ]


def test_the_log_is_read_further_back_as_it_is_scrolled_and_a_day_has_one_heading(play):
    unread = (Line(at(2 if number < 400 else 1, 8, 0), f"roll {number}") for number in range(1000))
    player = shown(play(), LogReader, unread)
    assert box(player.press("end"))[-1] == "08:00  roll 199"
    assert box(player.press("down"))[-2:] == ["08:00  roll 199", "08:00  roll 200"]
    assert box(player.press("end", "down", "down"))[-3:] == ["08:00  roll 399", "2026-03-01", "08:00  roll 400"]
    assert next(unread).text == "roll 600"
