"""edd2's stat blocks."""

import pytest

from rules.engine.career import Hit
from rules.engine.dice import Dice
from rules.engine.sheet import Fallen
from tests.rules.stat_blocks import after, lines
from tests.support.samples import opponent


@pytest.mark.parametrize(("damage", "fallen"), [(2, None), (3, Fallen.DYING)])
def test_it_is_dying_once_its_hit_dice_are_gone(damage, fallen):
    assert after(opponent("edd2", hit_dice=3), Hit(damage)).sheet.fallen == fallen


def test_the_best_of_an_attacks_dice_counts_and_a_number_is_points_of_damage():
    bear = opponent("edd2", attacks=[{"name": "Paw", "attack": "2d6", "damage": 3}])
    [attack] = bear.sheet.rollables.values()
    assert (attack.dice, attack.damage, lines(bear, "Damage")) == (Dice((6, 6), counts="highest"), 3, {"Paw": "3"})
