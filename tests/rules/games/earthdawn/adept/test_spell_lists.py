"""Which spells are open to an adept."""

import pytest

from rules.games.earthdawn.adept.spell_lists import has_magic
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.magic import LearnSpell
from tests.support.adepts import OFF, audit, novice, ours, veteran, wizard
from tests.support.characters import cells, recorded, rules_of


@pytest.mark.parametrize(
    ("circles", "talent", "own", "spell", "is_open"),
    [
        ({"wizard": 1}, "spellcasting", {}, "earth-darts", False),
        ({"thief": 1}, "elementalism", {}, "earth-darts", True),
        ({"thief": 1}, "illusion", {}, "light", True),
        ({"thief": 1}, "nethermancy", {}, "putrefy", True),
        ({"thief": 1}, "wizardry", {}, "seal", True),
        ({"thief": 1}, "wizardry", {}, "putrefy", False),
        ({"thief": 1}, "climbing", {"Hex": {}}, "Hex", False),
        ({"wizard": 1}, "climbing", {"Hex": {}}, "Hex", True),
        ({"wizard": 1}, "climbing", {"Hex": {"list": "Wizard"}}, "Hex", True),
        ({"wizard": 1}, "climbing", {"Hex": {"list": "illusionist"}}, "Hex", False),
        ({"wizard": 1}, "climbing", {"putrefy": {"range": "touch"}}, "putrefy", True),
    ],
)
def test_which_spells_can_be_learned(circles, talent, own, spell, is_open):
    who = recorded(veteran({talent: 1}, circles, own={"spells": own}), LearnSpell(spell))
    assert (not rules_of(who)) == is_open and len(cells(who, "Spells")) == 1


def test_without_later_spells_typing_over_one_does_not_open_it():
    own = {"spells": {"seal": {"range": "touch"}, "Hex": {}, "mage-armor": {"range": "self"}}}
    who = wizard(spells=[], own=own, rules={"later-spells": OFF})
    assert audit(who, *map(LearnSpell, own["spells"])) == [("illegal", "Seal: It is not open to this discipline.")]
    waived = wizard(waivers={"spell-not-open:putrefy": "a gift"})
    assert audit(waived, LearnSpell("putrefy")) == []


def test_magic_comes_with_a_list_or_with_a_spell():
    adepts = (veteran(), veteran(spells=["seal"]), wizard(spells=[]))
    assert [has_magic(LEDGER_RULES.career(each)) for each in adepts] == [False, True, True]


def test_an_own_spell_with_the_name_of_a_new_one_stays_legal_in_a_campaign():
    own = {"spells": {"Icy Surface": {"range": "5 yd"}}}
    assert not rules_of(novice("wizard", own=own, spells=["Icy Surface"], campaign=ours()))
