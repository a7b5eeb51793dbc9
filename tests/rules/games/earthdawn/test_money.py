"""Ten copper pieces make a silver piece, and ten silver a gold."""

import pytest

from rules.engine.errors import BadData
from rules.games.earthdawn.money import Coins, coins
from tests.support.characters import PIP, character, sheet

AMOUNT = Coins(-9999, 9999)
SHOWN = {68.2: "68 sp 2 cp", 0.5: "5 cp", 1200: "1,200 sp", 0: "0 sp", -3.1: "-3 sp 1 cp", 0.25: "2.5 cp"}


@pytest.mark.parametrize(("amount", "text"), SHOWN.items())
def test_what_is_shown_can_be_typed(amount, text):
    assert (coins(amount), AMOUNT.parse(text)) == (text, amount)


@pytest.mark.parametrize("text", ["68.2", "68sp2cp", "+68 SP, 2 CP", "6 gold 8 silver 2 copper", "682 cp"])
def test_other_ways_to_type_an_amount(text):
    assert AMOUNT.parse(text) == 68.2


@pytest.mark.parametrize("text", ["sp", "68 sp 2", "3 ducats", "1,5 sp", "10000 sp", "9" * 400 + " sp"])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(BadData):
        AMOUNT.parse(text)


def test_the_purse_reads_as_coins_and_stays_a_number():
    purse = sheet(character(PIP, equipment={"dagger": 1})).values["silver"]
    assert (purse.text, purse.value) == ("119 sp 2 cp", 119.2)
