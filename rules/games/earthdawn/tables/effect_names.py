"""What an item, a spell or a condition can change, by the names that a row's `effects` use."""

from rules.engine.sheet.effects import EVERY_TEST
from rules.engine.sheet.roll_kinds import Purpose, RollKind, WeaponKind
from rules.engine.words import value_id

ATTACKS, CLOSE_ATTACKS, RANGED_ATTACKS = "attacks", "close attacks", "ranged attacks"
DAMAGE, CLOSE_DAMAGE, RANGED_DAMAGE = "damage tests", "close damage tests", "ranged damage tests"
ATTACKS_ON_IT = "attacks on it"
SPELL_EFFECTS, MOVEMENT = "spell effects", "speeds"
ATTRIBUTE_IDS = ("dexterity", "strength", "toughness", "perception", "willpower", "charisma")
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
_OTHER_FIGURES = ("recovery_tests", "karma_maximum", "carrying_capacity", "full_movement", "combat_movement")
TARGETS = {
    **{name: name for name in (*PROTECTIONS, *_OTHER_FIGURES, *ATTRIBUTE_IDS)},
    "initiative": "initiative_step",
    "recovery": "recovery_step",
    "knockdown": "knockdown_step",
    "movement": MOVEMENT,
    "every_test": EVERY_TEST,
    "attack": ATTACKS,
    "close_attack": CLOSE_ATTACKS,
    "ranged_attack": RANGED_ATTACKS,
    "attacks_on_you": ATTACKS_ON_IT,
    "damage": DAMAGE,
    "close_damage": CLOSE_DAMAGE,
    "ranged_damage": RANGED_DAMAGE,
    "spell_effect": SPELL_EFFECTS,
}
"""The value or the group behind each name. Any other name is a talent's, and adds to its rank."""
_OF_A_PURPOSE = {
    Purpose.ATTACK: (ATTACKS, CLOSE_ATTACKS, RANGED_ATTACKS),
    Purpose.DAMAGE: (DAMAGE, CLOSE_DAMAGE, RANGED_DAMAGE),
}

KINDS_BY_NAME = {
    **{f"{weapon}_attack": RollKind(Purpose.ATTACK, weapon) for weapon in WeaponKind},
    **{f"{weapon}_damage": RollKind(Purpose.DAMAGE, weapon) for weapon in WeaponKind},
    **{name: RollKind(attribute=name) for name in ATTRIBUTE_IDS},
    "initiative": RollKind(Purpose.INITIATIVE),
    "knockdown": RollKind(Purpose.KNOCKDOWN),
    "dodge": RollKind(Purpose.DODGE),
    "healing": RollKind(Purpose.HEALING),
    "recovery": RollKind(Purpose.RECOVERY),
    "spell_effect": RollKind(Purpose.EFFECT),
}
"""The kinds of roll, as a talent's `use` and a discipline's `karma` name them."""


def groups_of(kind: RollKind) -> tuple[str, ...]:
    """The groups whose effects fall on a test of that kind."""
    if kind.purpose is Purpose.EFFECT:
        return EVERY_TEST, SPELL_EFFECTS
    if kind.purpose not in _OF_A_PURPOSE:
        return (EVERY_TEST,)
    every, close, ranged = _OF_A_PURPOSE[kind.purpose]
    return EVERY_TEST, every, close if kind.weapon in (WeaponKind.MELEE, WeaponKind.UNARMED) else ranged


def talent_prefix(name: str) -> str:
    return value_id("talent", name)


def target_of(name: str) -> str:
    return TARGETS.get(value_id(name)) or f"{talent_prefix(name)}_rank"
