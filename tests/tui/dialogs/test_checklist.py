"""Choosing any of several."""

import pytest

from tests.support.stage import box, shown, topic
from tui.dialogs.checklist import Checklist


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        ("enter", [[0]]),
        ("down down enter", [[2]]),
        ("end space home space down enter", [[0, 2]]),
        ("space down space up space enter", [[1]]),
        ("space escape", []),
    ],
)
def test_enter_takes_those_that_are_ticked_in_their_order_or_else_the_selected_one(play, keys, answers):
    given = []
    player = shown(play(), Checklist, "Whom?", ["Ann", "Bo", "Cy"], given.append).press(*keys.split())
    assert given == answers and topic(player) == ""


def test_a_long_list_scrolls_and_a_label_stays_text(play):
    given, labels = [], [f"[b]Gob\n{number}" for number in range(60)]
    player = shown(play(), Checklist, "Whom?", labels, given.append)
    assert box(player)[0].endswith("[b]Gob 0") and "space tick" in player.screen
    assert box(player.press("end"))[-1].endswith("[b]Gob 59")
    player.click("Gob 57").press("enter")
    assert given == [[57]]


def test_a_tick_is_not_told_by_its_colour_alone(play):
    player = shown(play(), Checklist, "Whom?", ["Ann", "Bo"], list)
    assert box(player) != box(player.press("space"))
