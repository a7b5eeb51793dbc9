"""A bonus to a talent's rank counts wherever the rank does."""

import pytest

from rules import Refusal
from rules.engine.career.conditions import StartCondition
from rules.games.earthdawn.events.magic import Attune
from tests.support.characters import after, character, values

WARRIOR = """\
game = "earthdawn"
race = "human"
discipline = "warrior"
[established]
circles = { warrior = 3 }
"""
RING = '[equipment]\nRing = 1\n[own.items.Ring]\neffects = { durability = 2, "spell-matrix" = 1 }\n'
RATINGS = ("death_rating", "unconsciousness_rating")


@pytest.mark.parametrize(("rank", "gain"), [(3, (2 * 9, 2 * 7)), (0, (0, 0))])
def test_two_more_ranks_of_a_warriors_durability_raise_the_ratings_if_it_is_held(rank, gain):
    plain = WARRIOR + f"talents = {{ durability = {rank} }}\n"
    death, out = values(character(plain), *RATINGS)
    blessed = after(character(plain), StartCondition("Blessed", {"durability": 2}))
    assert values(character(plain + RING), *RATINGS) == values(blessed, *RATINGS) == (death + gain[0], out + gain[1])


def test_a_matrix_with_one_more_rank_holds_a_spell_of_one_more_circle():
    wizard = 'spells = ["astral-shield"]\n' + WARRIOR.replace("warrior", "wizard") + "talents = { spell-matrix = 1 }\n"
    with pytest.raises(Refusal, match="circle 1 at most, not 2"):
        after(character(wizard), Attune("astral-shield", "spell-matrix"))
    assert len(after(character(wizard + RING), Attune("astral-shield", "spell-matrix")).ledger) == 1
