"""What each discipline's adepts tend to choose."""

from random import Random

import pytest

from rules.games.earthdawn.tables import DISCIPLINES, ITEMS, SPELLS, THREAD_ITEMS
from rules.games.earthdawn.tables.priorities import in_order_of_worth, priorities_of


def test_spells_whose_use_is_known_come_before_the_others():
    ignite = SPELLS.packaged["ignite"]
    spells = [ignite._replace(id=str(number), about="") for number in range(9)] + [ignite]
    assert in_order_of_worth(DISCIPLINES.packaged["wizard"], spells, Random(0))[0] == ignite


def test_a_discipline_of_ones_own_goes_by_its_own_lists():
    talents = {"climbing": 1, "taunt": 2, "tracking": 1, "sprint": 1, "fence": 3}
    scout = DISCIPLINES.blank("Scout")._replace(important=["charisma"], talents=talents, discipline_talents=["sprint"])
    wishes = priorities_of(scout)
    assert wishes.attributes == ["charisma", "toughness", "dexterity", "strength", "perception", "willpower"]
    assert (wishes.main, wishes.useful) == (["sprint", "climbing", "taunt"], ["tracking", "fence"])
    assert wishes.starting_ranks == {"sprint": 1, "climbing": 1, "tracking": 1}


@pytest.mark.parametrize(
    ("important", "first"),
    [
        (["toughness"], "dexterity"),
        (["toughness", "strength", "dexterity"], "dexterity"),
        (["perception"], "perception"),
    ],
)
def test_a_changed_discipline_keeps_its_order_of_attributes_if_the_important_ones_lead_it(important, first):
    assert priorities_of(DISCIPLINES.packaged["warrior"]._replace(important=important)).attributes[0] == first


def test_priorities_name_only_what_the_discipline_has():
    for discipline in DISCIPLINES.packaged.values():
        wishes = priorities_of(discipline)
        assert {*wishes.main, *wishes.useful, *wishes.starting_ranks} <= discipline.talents.keys()
        assert {*wishes.weapons, *wishes.armor, *wishes.gear} <= ITEMS.packaged.keys()
        assert {*wishes.spells} <= SPELLS.packaged.keys() and {*wishes.thread_items} <= THREAD_ITEMS.packaged.keys()
