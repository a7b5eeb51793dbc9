"""Earthdawn's tables, and the keys under which a character's choices are stored."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, TypedDict, cast

from rules.engine.character import Character
from rules.engine.containers import Bag, CountOf, Counts, ListOf, MapOf
from rules.engine.creation.pick import choice_key
from rules.engine.dice import Dice, exploding
from rules.engine.keys import Key
from rules.engine.names import NAME_STYLE
from rules.engine.packaged import packaged
from rules.engine.settings import Setting
from rules.engine.shapes import LABEL, Blankable, Number, OneOf, Text, Whole
from rules.engine.sources import UNCONFIRMED
from rules.engine.tables import PlainRow, Table
from rules.engine.words import fold, value_id

ATTRIBUTE_IDS = ("dexterity", "strength", "toughness", "perception", "willpower", "charisma")
ATTRIBUTE = OneOf("attribute", ATTRIBUTE_IDS)
_BY_ATTRIBUTE = MapOf(ATTRIBUTE, Whole(-18, 18), "such as: strength 2, charisma -1")
_BONUS = OneOf(
    "figure",
    (
        "physical_defense",
        "spell_defense",
        "social_defense",
        "physical_armor",
        "mystic_armor",
        "wound_threshold",
        "death_rating",
        "unconsciousness_rating",
    ),
)
_CIRCLE = Whole(1, 15)
_SMALL = Whole(0, 99)


class _Lookups(TypedDict):
    attribute_costs: list[int]
    step_dice: list[str]
    rank_costs: list[int]
    increase_costs: list[int]
    circle_needs: list[list[int]]
    success_levels: list[list[int]]
    attribute: dict[str, list[int]]


LOOKUPS = cast(_Lookups, packaged(__file__, "lookups"))


class Race(NamedTuple):
    id: str
    label: str
    modifiers: Annotated[Mapping[str, int], _BY_ATTRIBUTE] = {}
    minimums: Annotated[Mapping[str, int], _BY_ATTRIBUTE] = {}
    maximums: Annotated[Mapping[str, int], _BY_ATTRIBUTE] = {}
    abilities: str = ""
    karma: Annotated[int, _SMALL] = 5
    karma_maximum: Annotated[int, Whole(0, 999)] = 25
    karma_die: Annotated[int, Whole(2, 20)] = 6
    karma_cost: Annotated[int, _SMALL] = 10
    land_movement: int = 0
    flies: bool = False
    air_movement: int = 0
    bonuses: Annotated[Mapping[str, int], MapOf(_BONUS, Whole(-99, 99), "such as: physical defense 2")] = {}
    bonus_source: str = ""
    language: str = ""
    versatile: bool = False
    tail_damage: Annotated[int, _SMALL] = 0
    smallest_size: Annotated[int, _SMALL] = 1
    one_handed_size: Annotated[int, _SMALL] = 3
    two_handed_size: Annotated[int, _SMALL] = 6
    missile_size: Annotated[int, _SMALL] = 6
    living_armor_only: bool = False
    armor_price_factor: Annotated[float, Number(0, 100)] = 1
    armor_weight_factor: Annotated[float, Number(0, 100)] = 1
    names: Annotated[str, NAME_STYLE] = "human"
    source: str = ""


class Talent(NamedTuple):
    id: str
    label: str
    about: str = ""
    attribute: Annotated[str, Blankable(ATTRIBUTE)] = ""
    bonus: Annotated[int, _SMALL] = 0
    action: bool = False
    needs_karma: bool = False
    strain: Annotated[int, _SMALL] = 0
    circle: Annotated[int, Whole(0, 15)] = 0
    """Above 0, every discipline offers it from that circle. That is how a missing talent is added."""
    source: str = ""


class Item(NamedTuple):
    id: str
    label: str
    kind: Annotated[str, OneOf("kind", ("gear", "melee", "missile", "thrown", "armor", "shield"))] = "gear"
    price: float = 0
    weight: float = 0
    about: str = ""
    damage: Annotated[int, _SMALL] = 0
    size: Annotated[int, _SMALL] = 0
    range: Annotated[str, Text(20)] = ""
    min_strength: Annotated[int, _SMALL] = 0
    min_dexterity: Annotated[int, _SMALL] = 0
    physical: Annotated[int, _SMALL] = 0
    mystic: Annotated[int, _SMALL] = 0
    initiative: Annotated[int, _SMALL] = 0
    living: bool = False
    source: str = ""

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "missile", "thrown")

    @property
    def is_worn(self) -> bool:
        return self.kind in ("armor", "shield")


class Spell(NamedTuple):
    id: str
    label: str
    list: Annotated[str, Text()] = ""
    """Whose spell it is. Empty means any magician's."""
    circle: Annotated[int, _CIRCLE] = 1
    threads: Annotated[int, _SMALL] = 0
    weaving: Annotated[str, Text()] = ""
    difficulty: Annotated[str, Text()] = ""
    range: Annotated[str, Text()] = ""
    duration: Annotated[str, Text()] = ""
    effect: Annotated[str, Text()] = ""
    source: str = ""


METHODS = Table(__file__, "methods", "method", PlainRow)
RACES = Table(__file__, "races", "race", Race)
TALENTS = Table(__file__, "talents", "talent", Talent)
ITEMS = Table(__file__, "items", "item", Item)
SPELLS = Table(__file__, "spells", "spell", Spell)


class Discipline(NamedTuple):
    id: str
    label: str
    about: str = ""
    important: Annotated[Sequence[str], ListOf(ATTRIBUTE)] = ()
    talents: Annotated[
        Mapping[str, int], MapOf(TALENTS.choice, _CIRCLE, "each with its circle: melee weapons 1, taunt 2")
    ] = {}
    discipline_talents: Annotated[Sequence[str], ListOf(TALENTS.choice)] = ()
    durability_death: Annotated[int, _SMALL] = 6
    durability_unconsciousness: Annotated[int, _SMALL] = 5
    weaving: str = ""
    spell_list: str = ""
    barred: Annotated[Sequence[str], ListOf(RACES.choice)] = ()
    ritual: str = ""
    artisan_skills: Annotated[Sequence[str], ListOf(LABEL)] = ("Storytelling",)
    kit_weapons: Annotated[Sequence[str], ListOf(ITEMS.choice)] = ("club", "knife")
    kit_armor: Annotated[Sequence[str], ListOf(ITEMS.choice)] = ("padded-cloth",)
    kit_gear: Annotated[Sequence[str], ListOf(ITEMS.choice)] = ()
    source: str = ""


DISCIPLINES = Table(__file__, "disciplines", "discipline", Discipline)

ATTRIBUTE_POINTS = Setting("attribute_points", "Attribute points", 66, (0, 999))
TALENT_RANKS = Setting("talent_ranks", "Talent ranks", 8, (0, 99), UNCONFIRMED)
SILVER = Setting("silver", "Silver", 120, (0, 999_999))
CIRCLE = Setting("level", "Circle", 1, (1, 8))

RACE = choice_key("race", RACES)
DISCIPLINE = choice_key("discipline", DISCIPLINES)
TALENT_CHOICES: Key[Counts] = Key("talents", CountOf(TALENTS.choice, 99), {})
KNOWLEDGE: Key[Counts] = Key("skills.knowledge", CountOf(LABEL, 99), {})
ARTISAN: Key[Counts] = Key("skills.artisan", CountOf(LABEL, 99), {})
LANGUAGES: Key[Counts] = Key("languages", Bag(LABEL), {})
SPELL_CHOICES: Key[Counts] = Key("spells", Bag(SPELLS.choice), {})
EQUIPMENT: Key[Counts] = Key("equipment", CountOf(ITEMS.choice, 999), {})
STOWED: Key[Counts] = Key("stowed", Bag(ITEMS.choice), {})


def race_of(character: Character) -> Race:
    return RACES.get(character, character[RACE])


def discipline_of(character: Character) -> Discipline:
    return DISCIPLINES.get(character, character[DISCIPLINE])


def is_open_to(spell: Spell, discipline: Discipline) -> bool:
    return bool(discipline.spell_list) and fold(spell.list) in ("", fold(discipline.spell_list))


def talent_prefix(name: str) -> str:
    return value_id("talent", name)


def by_attribute(column: str, value: int) -> int:
    """Below the first row reads the first, and above the last the last."""
    rows = LOOKUPS["attribute"][column]
    return rows[min(max(value, 1), len(rows)) - 1]


def dice_of_step(step: int) -> Dice:
    rows = LOOKUPS["step_dice"]
    return exploding(rows[min(max(step, 1), len(rows)) - 1])
