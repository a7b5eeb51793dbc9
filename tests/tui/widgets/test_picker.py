"""A form's field whose value is one of a few."""

import pytest

from tests.support.stage import Stage
from tui.widgets.picker import Picker

KINDS = ("", "light armor", "light", "heavy")


@pytest.fixture
def picker(play):
    return lambda columns=60, options=KINDS: Stage(play(), lambda: Picker(options, "heavy"), columns, 1)


def test_all_values_show_if_they_fit_and_else_one_with_its_position(picker):
    line = "( ) –  ( ) light armor  ( ) light  (●) heavy"
    stage = picker(len(line))
    assert stage.lines == [line] and stage.sized(len(line) - 1).lines == ["◂ heavy ▸  4 of 4"]
    assert stage.sized(18).press("left", "left").lines == ["◂ light… ▸  2 of 4"]


def test_the_arrows_and_space_go_round(picker):
    stage = picker()
    values = [stage.press(key).widget.value for key in ("right", "space", "left", "left", "left")]
    assert values == ["", "light armor", "", "heavy", "light"]


@pytest.mark.parametrize(("typed", "value"), [("L", "light armor"), ("light", "light"), ("light a", "light armor")])
def test_typing_picks_by_the_start_and_a_whole_name_wins(picker, typed, value):
    assert picker().press(*typed).widget.value == value
    stage = picker()
    stage.player.paste(typed)
    assert stage.widget.value == value


def test_another_key_starts_the_typing_afresh(picker):
    assert picker().press("l", "right", "h").widget.value == "heavy"


def test_a_field_is_erased_only_if_it_may_be_blank(picker):
    assert picker().press("backspace").widget.value == ""
    assert picker(options=KINDS[1:]).press("backspace").widget.value == "heavy"


def test_a_click_picks_a_value_or_turns_to_the_next(picker):
    stage = picker()
    assert [stage.click(x).widget.value for x in (7, 0, 24, 55)] == ["light armor", "", "light", "light"]
    assert [stage.sized(20).click(x).widget.value for x in (8, 0)] == ["heavy", "light"]


def test_what_is_none_of_them_is_refused_with_their_names(pip_on):
    player = pip_on("review").press("x", "6", "down", "z")
    assert "That is not one of them. Choose A4 or Letter." in player.words and "(●) A4" in player.screen
