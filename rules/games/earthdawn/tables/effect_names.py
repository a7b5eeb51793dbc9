"""What an item, a spell or a condition can change, by the names that a row's `effects` use."""

from collections.abc import Iterator, Mapping

from rules.engine.sheet.effects import EVERY_TEST, Effect
from rules.engine.words import value_id

ATTACKS, CLOSE_ATTACKS, RANGED_ATTACKS = "attacks", "close attacks", "ranged attacks"
DAMAGE, CLOSE_DAMAGE, RANGED_DAMAGE = "damage tests", "close damage tests", "ranged damage tests"
SPELL_EFFECTS, MOVEMENT = "spell effects", "speeds"
PROTECTIONS = (
    "physical_defense",
    "spell_defense",
    "social_defense",
    "physical_armor",
    "mystic_armor",
    "wound_threshold",
    "death_rating",
    "unconsciousness_rating",
)
_BY_THEIR_IDS = (
    *PROTECTIONS,
    "recovery_tests",
    "karma_maximum",
    "carrying_capacity",
    "full_movement",
    "combat_movement",
    "dexterity",
    "strength",
    "toughness",
    "perception",
    "willpower",
    "charisma",
)
TARGETS = {
    **{name: name for name in _BY_THEIR_IDS},
    "initiative": "initiative_step",
    "recovery": "recovery_step",
    "knockdown": "knockdown_step",
    "movement": MOVEMENT,
    "every_test": EVERY_TEST,
    "attack": ATTACKS,
    "close_attack": CLOSE_ATTACKS,
    "ranged_attack": RANGED_ATTACKS,
    "damage": DAMAGE,
    "close_damage": CLOSE_DAMAGE,
    "ranged_damage": RANGED_DAMAGE,
    "spell_effect": SPELL_EFFECTS,
}
"""Any other name is a talent's, and adds to its rank."""
GROUPS = {
    "melee_attack": (EVERY_TEST, ATTACKS, CLOSE_ATTACKS),
    "unarmed_attack": (EVERY_TEST, ATTACKS, CLOSE_ATTACKS),
    "missile_attack": (EVERY_TEST, ATTACKS, RANGED_ATTACKS),
    "thrown_attack": (EVERY_TEST, ATTACKS, RANGED_ATTACKS),
    "melee_damage": (EVERY_TEST, DAMAGE, CLOSE_DAMAGE),
    "unarmed_damage": (EVERY_TEST, DAMAGE, CLOSE_DAMAGE),
    "missile_damage": (EVERY_TEST, DAMAGE, RANGED_DAMAGE),
    "thrown_damage": (EVERY_TEST, DAMAGE, RANGED_DAMAGE),
    "spell_effect": (EVERY_TEST, SPELL_EFFECTS),
}
"""The groups that each kind of test is in. Any other test is only among every test."""


def talent_prefix(name: str) -> str:
    return value_id("talent", name)


def target_of(name: str) -> str:
    return TARGETS.get(value_id(name)) or f"{talent_prefix(name)}_rank"


def effects_of(amounts: Mapping[str, int], label: str, source: str) -> Iterator[Effect]:
    return (Effect(target_of(name), amount, label, source) for name, amount in amounts.items())
