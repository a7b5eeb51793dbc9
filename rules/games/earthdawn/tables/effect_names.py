"""What an item, a spell or a condition can change, by the names that a row's `effects` use."""

from rules.engine.sheet.effects import EVERY_TEST
from rules.engine.sheet.roll_kinds import Purpose, RollKind, WeaponKind
from rules.engine.words import value_id

ATTACKS, CLOSE_ATTACKS, RANGED_ATTACKS = "attacks", "close attacks", "ranged attacks"
DAMAGE, CLOSE_DAMAGE, RANGED_DAMAGE = "damage tests", "close damage tests", "ranged damage tests"
ATTACKS_ON_IT = "attacks on it"
UNARMED_DAMAGE, ABSORBED = "unarmed damage tests", "damage absorbed"
SPELL_EFFECTS, MOVEMENT = "spell effects", "speeds"
RANGED_ATTACKS_ON_IT, DODGES, MOVEMENT_PERCENT = "ranged attacks on it", "dodges", "percent of speeds"
_TALENTS_OF_A_DEED = {
    "climbing": ("climbing",),
    "swimming": ("swimming",),
    "stealth": ("silent-walk",),
    "spellcasting": ("spellcasting",),
    "weaving": ("thread-weaving", "elementalism", "illusion", "nethermancy", "wizardry"),
}
_GROUP_OF_A_TEST = {
    value_id(held_as, talent): f"{deed} tests"
    for deed, talents in _TALENTS_OF_A_DEED.items()
    for talent in talents
    for held_as in ("talent", "skill")
}
RESULTS = {Purpose.ATTACK: "attack results", Purpose.DAMAGE: "damage results"}
"""What is added to a test's result, and not to its step."""
SWAYED = "social tests on it"
"""What its giver adds to their own tests against the bearer's Social Defense."""
RESISTING = {"poison": "tests against poison", "fear": "tests against fear"}
"""What is added to a test that would end a condition of that nature."""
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
    "unarmed_damage": UNARMED_DAMAGE,
    "damage_absorbed": ABSORBED,
    "spell_effect": SPELL_EFFECTS,
    "missile_attack": f"missile {ATTACKS}",
    "missile_damage": f"missile {DAMAGE}",
    "attack_result": RESULTS[Purpose.ATTACK],
    "damage_result": RESULTS[Purpose.DAMAGE],
    "swayed": SWAYED,
    "movement_percent": MOVEMENT_PERCENT,
    "ranged_attacks_on_you": RANGED_ATTACKS_ON_IT,
    "dodge": DODGES,
    **{f"against_{nature}": group for nature, group in RESISTING.items()},
    **{f"{name}_tests": f"{name}_step" for name in ATTRIBUTE_IDS},
    **{f"{name}_only": f"{name} only" for name in ATTRIBUTE_IDS},
    **{f"{name}_tests": f"{name} tests" for name in _TALENTS_OF_A_DEED},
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
    "shield_damage": RollKind(Purpose.DAMAGE, WeaponKind.MELEE),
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
    if kind.purpose is Purpose.DODGE:
        return EVERY_TEST, DODGES
    if kind.attribute:
        return EVERY_TEST, f"{kind.attribute} only"
    if kind.purpose not in _OF_A_PURPOSE:
        return (EVERY_TEST,)
    every, close, ranged = _OF_A_PURPOSE[kind.purpose]
    if kind == KINDS_BY_NAME["unarmed_damage"]:
        return EVERY_TEST, every, close, UNARMED_DAMAGE
    if kind.weapon is WeaponKind.MISSILE:
        return EVERY_TEST, every, ranged, f"missile {every}"
    return EVERY_TEST, every, close if kind.weapon in (WeaponKind.MELEE, WeaponKind.UNARMED) else ranged


def groups_of_deed(test_id: str) -> tuple[str, ...]:
    """The group that a talent's test shares with its skill's, if it has one."""
    return (_GROUP_OF_A_TEST[test_id],) if test_id in _GROUP_OF_A_TEST else ()


def groups_of_given(label: str, kind: RollKind) -> tuple[str, ...]:
    """The further groups of a stat block's step, which is given whole and not made from an attribute's."""
    name = value_id(label)
    if kind.purpose in (Purpose.INITIATIVE, Purpose.ATTACK):
        return ("dexterity_step",)
    if name in ATTRIBUTE_IDS and not kind.attribute:
        return f"{name}_step", f"{name} only"
    return groups_of_deed(talent_prefix(name))


def talent_prefix(name: str) -> str:
    return value_id("talent", name)


def target_of(name: str) -> str:
    if name.startswith("weapon_") and name.endswith("_damage_step"):  # One weapon's, in a condition.
        return name
    return TARGETS.get(value_id(name)) or f"{talent_prefix(name)}_rank"
