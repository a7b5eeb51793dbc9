"""The combat options and situations, against figures copied from the sources and never from our data."""

from rules.games.earthdawn.tables import CONDITIONS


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
