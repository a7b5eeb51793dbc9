"""The Advance step: awards and purchases."""

import re

from tests.support.characters import character
from tests.support.player import on
from tests.support.screen_parts import entry_fields, notes, selected_row


def test_an_award_is_recorded_with_its_note_its_day_and_its_player(pip_on):
    player = pip_on("advance", player="Cy").press("alt+a").type("1500").press("down", "x", "enter")
    assert entry_fields(player, "kind", "amount", "note", "by") == [("legend", 1500, "x", "Cy")]
    assert player.log == ["Legend Points awarded: 1,500."] and notes(player).startswith(player.log[0])
    assert re.search(r"Entered \d{4}-\d\d-\d\d at \d\d:\d\d by Cy\.", notes(player.press("tab", "tab")))


def test_a_purchase_is_ticked_foretold_and_priced_anew_once_it_is_bought(pip_on):
    player = pip_on("advance", ledger=[{"kind": "legend", "amount": 250}]).press("down")
    assert selected_row(player) == "✓ Animal Bond 0 100" and "Buying it Animal Bond rank 1" in notes(player)
    assert selected_row(player.press("right")) == "Animal Bond 1 200" and player.value("legend_points") == 150
    assert "Buying it" not in notes(player) and "with 150" in notes(player.press("down", "up"))
    assert notes(player.press("space")).count("with 150") == 1 and player.value("legend_points") == 150
    assert "Animal Bond rank: 1" in player.press("ctrl+e").words


def test_a_game_with_nothing_to_buy_says_so_and_has_no_legend(play):
    player = play(on(character(game="quest-of-destiny"), "advance"))
    assert "There is nothing to buy." in player.words and "can be had now" not in player.screen


def test_a_guests_entry_bears_the_name_under_which_they_were_invited(pip_on):
    player = pip_on("advance", player="Cy")
    player.app.setup = player.app.setup._replace(player="ann")
    assert entry_fields(player.press("alt+a", "5", "ctrl+s"), "by") == [("ann",)]
