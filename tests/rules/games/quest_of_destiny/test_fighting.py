"""Quest of Destiny's stat blocks."""

import pytest

from tests.rules.stat_blocks import after, lines
from tests.support.samples import opponent

OGRE = {"hit_points": 30, "armor_class": 14, "fortitude": 15, "reflex": 9, "will": 8, "damage_reduction": 2}


def test_a_stat_block_shows_its_figures():
    assert lines(opponent("quest-of-destiny", **OGRE), "Figures") == {
        name.replace("_", " ").title(): str(figure) for name, figure in OGRE.items()
    }


@pytest.mark.parametrize(("armor", "taken"), [("physical", 5 - 2), ("none", 5)])
def test_its_damage_reduction_lessens_a_hit(armor, taken):
    ogre = opponent("quest-of-destiny", **OGRE)
    assert after(ogre, ogre.rules.hit(5, armor)).career.damage == taken
