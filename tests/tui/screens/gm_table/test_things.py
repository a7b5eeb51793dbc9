"""Potions at the GM's table."""

from tests.support.fights import thief, warrior
from tests.support.gm_screen import until_logged
from tests.support.stage import box, topic

WOUNDED = [{"kind": "hit", "amount": 12, "wound": True}]


def test_a_player_gives_a_potion_to_another(fighting):
    gm, ada, tam = fighting(warrior(equipment=["healing-potion"]), thief(ledger=WOUNDED))
    assert topic(ada.select("Healing potion").press("space")) == "Healing potion: at whom?"
    assert box(ada) == ["1  Ada", "2  Tam", "3  Bog gob"]
    ada.press("2")
    until_logged(gm, "Ada → Tam: Used Healing potion.")
    assert tam.until("It mends 1 Wound.").value("wounds") == 0 and ada.value("load") == 0


def test_the_gm_has_a_character_drink_one(fighting):
    gm, ada = fighting(warrior(equipment=["healing-potion"], ledger=WOUNDED))
    gm.select("Ada").press("enter").select("Healing potion").press("enter", "1")
    assert ada.until("It mends 1 Wound.").value("wounds") == 0
