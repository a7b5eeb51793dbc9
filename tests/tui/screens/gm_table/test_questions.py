"""A dodge that is offered and a Knockdown test that is owed, on the player's screen and on the GM's."""

import pytest

from tests.support.fights import thief, warrior
from tests.support.gm_screen import gms_notes, roster, row_of, until_listed, until_logged
from tests.support.screen_parts import notes, selected_row
from tests.support.stage import box_words, topic


def gob_hits(gm, *damage):
    """With 9, which is the Physical Defense of Ada and of Tam."""
    return gm.select("Bog gob").will_roll(8, 1, *damage).press("space", "enter", "enter")


@pytest.fixture
def dodge(fighting):
    """The GM, and Tam, who had Charisma selected when he was hit."""
    gm, tam = fighting(thief())
    tam.will_roll(2).press("space").select("Charisma")
    return gob_hits(gm), tam.until("Hit by Bog gob")


@pytest.fixture
def knockdown(fighting):
    """The GM, and Ada, who has taken 18 less armor 5. That is 2 past her threshold, so the test is against 5."""
    gm, ada = fighting(warrior())
    return gob_hits(gm, 8, 5, 5), ada.until("Knockdown is owed")


def test_a_dodge_is_selected_for_the_player_shown_to_the_gm_and_answered_by_the_player(dodge):
    gm, tam = dodge
    assert "Hit by Bog gob with 9 ▸ ! Avoid Blow 9 1D8+1D6 Take the blow" in tam.words and "against 9" in notes(tam)
    assert "! Hit by Bog" in row_of(gm, "Tam") and gms_notes(gm).startswith("Still to answer: Tam.")
    assert selected_row(tam.will_roll(5, 4).press("space")).startswith("Charisma") and tam.value("damage") == 1
    until_logged(gm, "Tam: Avoid Blow: 9 against 9")
    assert row_of(gm, "Tam").endswith("1/34 9/7/7 0/0 10") and "Still to answer" not in gm.words


def test_the_player_takes_the_blow_and_its_damage_is_rolled(dodge):
    gm, tam = dodge
    assert tam.will_roll(3, 2).press("down", "space").log[-3:-1] == ["Takes the blow.", "Blow damage: 5."]
    assert tam.value("damage") == 5 and until_logged(gm, "Bog gob: Blow damage: 5 (D8: 3, D6: 2).")


def test_the_gm_answers_a_dodge_or_does_something_else_first(dodge):
    gm, tam = dodge
    assert topic(gm.select("Tam").press("space")) == "Tam: Hit by Bog gob with 9"
    assert box_words(gm) == "1 Avoid Blow 1D8+1D6 against 9 2 Take the blow 3 Something else…"
    assert topic(gm.press("3")) == "Tam" and "Take the blow" not in box_words(gm)
    gm.press("escape").will_roll(2, 2, 3, 2).press("space", "1")
    assert row_of(gm, "Tam").endswith("6/34 Knocked down 6/4/7 0/0 10")
    assert "Hit by" not in tam.until("6 taken of 34").words and selected_row(tam).startswith("Charisma")


def test_a_question_that_the_player_has_just_answered_is_not_answered_again(dodge):
    gm, tam = dodge
    gm.select("Tam").press("space")
    tam.will_roll(5, 4).press("space")
    assert "That has been answered already." in gm.press("2").words and " 1/34 " in row_of(gm, "Tam")


def test_the_fight_goes_on_while_a_question_is_open(dodge):
    gm, tam = dodge
    assert "! Hit by Bog" in row_of(gm.will_roll(4).press("r"), "Tam")
    assert selected_row(tam.until("Round 2")).startswith("! Avoid Blow")
    assert selected_row(tam.will_roll(5, 4).press("space")).startswith("! Initiative")


def test_the_gm_takes_back_an_attack_with_its_dodge_and_the_player_cannot(dodge):
    gm, tam = dodge
    assert "The GM can take it back." in tam.will_roll(2, 2, 7, 5).press("space", "ctrl+z").words
    until_listed(gm, "Tam 2 13/34").press("ctrl+z")
    assert roster(gm)[1].endswith("Tam 2 0/34 9/7/7 0/0 10") and not tam.until("0 taken of 34").character.ledger


def test_an_owed_knockdown_test_is_selected_for_the_player_shown_to_the_gm_and_rolled_by_the_player(knockdown):
    gm, ada = knockdown
    assert selected_row(ada) == "! Knockdown 7 1D12" and "1D12 against 5: 67% chance" in notes(ada)
    assert "! Knockdown is owed" in row_of(gm, "Ada")
    assert "[Knocked down]" in ada.will_roll(4).press("space").screen and "is owed" not in ada.words
    assert row_of(until_logged(gm, "Ada: Knockdown: 4 against 5"), "Ada").endswith("✚ Knocked down 6/4/6 5/1 10")


@pytest.mark.parametrize(("key", "line"), [("1", "Still standing."), ("2", "Makes no Knockdown roll.")])
def test_the_gm_rolls_an_owed_knockdown_test_or_lets_it_go(knockdown, key, line):
    gm, ada = knockdown
    assert box_words(gm.select("Ada").press("space")).startswith("1 Knockdown 1D12 against 5 2 Leave it unrolled")
    assert row_of(gm.will_roll(5).press(key), "Ada").endswith("13/39 ✚ 9/7/6 5/1 10")
    assert "is owed" not in ada.until(line).words and selected_row(ada).startswith("! Initiative")


def test_a_question_rings_and_waits_for_a_player_who_is_on_another_step(fighting, monkeypatch):
    (gm, tam), rings = fighting(thief()), []
    monkeypatch.setattr("textual.app.App.bell", lambda app: rings.append(app))
    tam.press("tab")
    gob_hits(gm)
    assert tam.until("Hit by Bog gob with 9: see the Play step.") and rings == [tam.app]
    assert selected_row(tam.press("shift+tab")).startswith("! Avoid Blow")
