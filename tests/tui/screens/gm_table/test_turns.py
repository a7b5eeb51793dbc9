"""Initiative and turns, on the players' screens and on the GM's."""

import re

import pytest

from saves.table.folder import is_in_play
from tests.support.fights import thief, warrior
from tests.support.gm_screen import roster, row_of, until_listed, until_logged
from tests.support.screen_parts import notes, selected_row
from tests.support.stage import box_words


def order(gm):
    """Each row's mark and name. The mark of a connected player comes and goes by the clock."""
    return [re.split(r" \S+ \d+/", row.replace("● ", ""))[0] for row in roster(gm)]


@pytest.fixture
def adas_turn(fighting):
    """The GM, and Ada, whose 8 comes before the gobs' 7 and 5."""
    gm, ada = fighting(warrior(), gobs=2)
    ada.will_roll(8).press("space")
    until_logged(gm, "Ada: Initiative: 8").press("t")
    return gm, ada.until("Order ★Ada")


def test_players_see_no_opponent_before_the_first_round(seated):
    gm, ada = seated(warrior())
    gm.press("n", "3", "ctrl+s", "h", "9", "ctrl+s", "a", "1", "ctrl+s")
    assert "gob" not in ada.until("Awarded").screen and "at whom" not in notes(ada.select("sword attack"))


def test_an_awaited_initiative_is_selected_and_then_an_attack_or_what_was_selected_before(fighting):
    gm, ada, tam = fighting(warrior(), thief())
    assert selected_row(ada) == "! Initiative 6 1D10" and "Ada ? 0/39" in row_of(gm, "Ada")
    assert selected_row(ada.will_roll(8).press("space")).startswith("Broadsword attack")
    assert "Order Ada, Bog gob" in tam.until("To roll Tam").words and selected_row(tam).startswith("! Initiative")
    assert "Tam ? 0/34" in row_of(until_listed(gm, "Ada 8 0/39"), "Tam")
    ada.select("Strength")
    gm.will_roll(7).press("r")
    assert selected_row(ada.until("Round 2")).startswith("! Initiative")
    assert selected_row(ada.will_roll(3).press("space")).startswith("Strength")


def test_both_screens_show_who_has_acted_until_the_round_ends(adas_turn):
    gm, ada = adas_turn
    assert order(gm) == ["★ Ada", "Bog gob 1", "Bog gob 2"] and "Your turn" in ada.words
    assert order(gm.press("t", "t")) == ["✓ Ada", "✓ Bog gob 1", "★ Bog gob 2"]
    assert "Your turn" not in ada.until("Order ✓Ada, ✓Bog gob 1, ★Bog gob 2").words
    assert order(gm.will_roll(2, 3).press("t")) == ["Bog gob 2", "Bog gob 1", "Ada"]
    assert ada.until("Order Bog gob 2, Bog gob 1")


def test_a_player_ends_their_own_turn_and_the_gms_selection_follows(adas_turn):
    gm, ada = adas_turn
    ada.select("End the turn").press("space")
    assert "Order ✓Ada, ★Bog gob 1" in ada.words and "End the turn" not in ada.words
    assert selected_row(gm.until("★ Bog gob 1")).startswith("★ Bog gob 1")
    assert "The GM can take it back." in ada.press("ctrl+z").words
    assert order(gm.press("ctrl+z"))[0] == "★ Ada" and ada.until("End the turn")


def test_the_gms_selection_stays_on_another_fighter_as_a_player_ends_their_turn(adas_turn):
    gm, ada = adas_turn
    gm.select("gob 2")
    ada.select("End the turn").press("space")
    assert selected_row(gm.until("★ Bog gob 1")).startswith("Bog gob 2")


def test_a_player_holds_their_action_and_steps_in(adas_turn):
    gm, ada = adas_turn
    assert "Order …Ada, ★Bog gob 1" in ada.select("Hold the action").press("space").words
    assert order(until_logged(gm, "Ada: Holds their action.").press("t")) == ["… Ada", "✓ Bog gob 1", "★ Bog gob 2"]
    assert "holding" in row_of(gm, "Ada")
    ada.until("★Bog gob 2").select("Step in now").press("space")
    assert order(until_logged(gm, "Ada: Acts now.")) == ["★ Ada", "✓ Bog gob 1", "Bog gob 2"]
    assert "Order ✓Ada, ✓Bog gob 1, ★Bog gob 2" in ada.select("End the turn").press("space").words


def test_the_gm_holds_an_opponents_action_and_the_last_has_nobody_to_wait_for(adas_turn):
    gm, ada = adas_turn
    gm.press("t", "space").paste("hold").press("enter")
    assert order(gm) == ["✓ Ada", "… Bog gob 1", "★ Bog gob 2"] and selected_row(gm).startswith("★ Bog gob 2")
    assert "Nobody is left to wait for." in box_words(gm.press("space").paste("hold"))
    assert "Order ✓Ada, Bog gob 1, ★" in ada.until("★Bog gob 2").words
    gm.press("escape").select("gob 1").press("space").paste("step in").press("enter")
    assert order(gm) == ["✓ Ada", "★ Bog gob 1", "Bog gob 2"]


def test_the_bell_rings_once_as_ones_turn_comes_and_the_seat_is_left_with_play(fighting, monkeypatch):
    (gm, ada), rings = fighting(warrior()), []
    monkeypatch.setattr("textual.app.App.bell", lambda app: rings.append(app))
    gm.press("t")
    assert ada.until("★Bog gob").press("tab") and not rings
    gm.press("t")
    assert ada.until("It is your turn: see the Play step.") and len(rings) == 1
    gm.press("a", "1", "ctrl+s")
    path = ada.file.stored.path
    assert ada.press("shift+tab").until("Awarded") and len(rings) == 1 and is_in_play(path)
    assert ada.press("escape").step == "review" and not is_in_play(path)


def test_a_new_day_in_the_gms_fight_is_refused_without_a_question(fighting):
    _, ada = fighting(warrior())
    assert "The GM ends the rounds of this fight, and the day." in ada.press("n").words
