"""The creatures, combat options and situations, against figures copied from the sources and never from our data."""

import pytest

from rules.games.earthdawn.fighting.creatures import CREATURES
from rules.games.earthdawn.tables import CONDITIONS
from tests.support.characters import EARTHDAWN_ATTRIBUTES


@pytest.mark.parametrize(
    ("name", "attributes", "attack", "figures"),
    [
        # Initiative; the three defenses; the two armors; Knockdown; Death, Wound and Unconsciousness, 0 for immune.
        ("bog-gob", "5 6 8 4 4 4", "5 9", "5 6 8 12 7 3 7 24 6 16"),
        ("espagra", "9 6 8 6 10 4", "12 9, 12 16", "9 11 9 8 5 5 9 55 13 50"),
        ("spectral-dancer", "13 7 14 16 20 12", "20 23", "14 20 15 12 0 8 7 90 16 0"),
    ],
)
def test_creatures(name, attributes, attack, figures):
    block = CREATURES.packaged[name]
    defenses = (
        block.physical_defense,
        block.spell_defense,
        block.social_defense,
        block.physical_armor,
        block.mystic_armor,
    )
    health = (block.knockdown, block.death_rating, block.wound_threshold, block.unconsciousness_rating)
    assert " ".join(map(str, (block.initiative, *defenses, *health))) == figures
    assert [block.tests[each] for each in EARTHDAWN_ATTRIBUTES] == attributes.split()
    assert [f"{each['attack']} {each['damage']}" for each in block.attacks] == attack.split(", ")
    assert block.tests.get("spellcasting") == {"bog-gob": "7"}.get(name)
    assert block.attacks[0].get("against") == {"spectral-dancer": "spell_defense"}.get(name)


def test_combat_options_and_situations():
    """An option lasts its round."""
    options = {
        "aggressive-attack": ({"close_attack": 3, "close_damage": 3, "attacks_on_you": 3}, 1),
        "attack-to-knock-down": ({}, 0),
        "attack-to-stun": ({}, 0),
        "called-shot": ({"attack": -3}, 0),
        "defensive-stance": ({"physical_defense": 3, "every_test": -3}, 0),
        "giving-ground": ({"physical_defense": 1}, 1),
        "inside-a-shield-too-slow": ({"attack": -2}, 0),
        "splitting-movement": ({"physical_defense": -2}, 0),
        "target-unaware": ({"attack": 2}, 0),
    }
    situations = {
        "mounted": {},
        "darkness": {"every_test": -3, "knockdown": 3},
        "harried": {"every_test": -2},
        "knocked-down": {"every_test": -3, "physical_defense": -3, "spell_defense": -3},
        "medium-range": {"ranged_attack": -2, "ranged_damage": -2},
        "long-range": {"ranged_attack": -3, "ranged_damage": -3},
        "partial-cover": {"physical_defense": 2, "spell_defense": 2},
        "full-cover": {"physical_defense": 4, "spell_defense": 4},
    }
    assert {name: (row.effects, row.strain, row.rounds) for name, row in CONDITIONS.packaged.items()} == {
        **{name: (effects, strain, 1) for name, (effects, strain) in options.items()},
        **{name: (effects, 0, 0) for name, effects in situations.items()},
    }
