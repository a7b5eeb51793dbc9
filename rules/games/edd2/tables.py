"""edd2's tables, and the keys under which a character's choices are stored."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated, NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.character.settings import Setting
from rules.engine.creation.pick import choice_key
from rules.engine.schema.containers import Bag, CountOf, Counts, ListOf
from rules.engine.schema.shapes import LABEL, LONG_TEXT, Blankable, Flag, IfItFits, OneOf, Whole
from rules.engine.tables import PlainRow, Table
from rules.engine.tables.names import NAME_STYLE

HIGHEST_LEVEL = 100
ATTRIBUTES = ("strong", "agile", "mental", "perceptive")
HARMS = ("fire", "cold", "lightning", "poison", "disease", "death")
_COUNT = Whole(0, 999)
_Small = Annotated[int, _COUNT]
_Dice = Annotated[int, IfItFits(Whole(0, 40))]
"""The number of dice that are rolled for a row, of which the best counts."""


class Improvement(NamedTuple):
    id: str
    label: str
    cost: _Small = 1
    most: _Small = 999
    about: str = ""
    source: str = ""


class Deity(NamedTuple):
    id: str
    label: str
    powers: str = ""
    healing_touches: _Small = 0
    """The Healing Touches an hour that come with the faith."""
    in_short: str = ""
    about: str = ""
    source: str = ""


class Spell(NamedTuple):
    id: str
    label: str
    level: Annotated[int, Whole(1, 99)] = 1
    dice: _Dice = 0
    source: str = ""


class Item(NamedTuple):
    id: str
    label: str
    about: str = ""
    damage: _Small = 0
    attack_dice: _Dice = 1
    range: str = ""
    reload: str = ""
    strong_reload: str = ""
    big: bool = False
    two_handed: bool = False
    armor: _Small = 0
    shield: _Small = 0
    stealth: int = 0
    move: int = 0
    agile: int = 0
    perception: int = 0
    swimming: Annotated[str, Blankable(OneOf("swimming", ("hard", "impossible")))] = ""
    hinders_spells: bool = False
    source: str = ""


IMPROVEMENTS = Table(__file__, "improvements", "improvement", Improvement)
SKILLS = Table(__file__, "skills", "skill", PlainRow)
DEITIES = Table(__file__, "deities", "deity", Deity)
SPELLS = Table(__file__, "spells", "spell", Spell)
ITEMS = Table(__file__, "equipment", "item", Item)


class Power(NamedTuple):
    id: str
    label: str
    deities: Annotated[Sequence[str], ListOf(DEITIES.choice)] = ()
    cost: _Small = 2
    most: _Small = 999
    major: bool = False
    daily: bool = False
    """Whether each taking of the power gives one use a day. A major power always does."""
    dice: _Dice = 0
    about: str = ""
    source: str = ""

    def is_granted_by(self, deity: str) -> bool:
        """Whether the deity grants the power. A power that names no deity is any deity's."""
        return deity in self.deities if self.deities else bool(deity)


class Race(NamedTuple):
    """A race. The defaults are the human's, from which the book advises starting a race of one's own."""

    id: str
    label: str
    move: _Small = 10
    languages: Annotated[Sequence[str], ListOf(LABEL)] = ("Common",)
    skills: Annotated[Mapping[str, int], CountOf(SKILLS.choice, 999, "such as: survival 1")] = {}
    attributes: Annotated[Sequence[str], ListOf(OneOf("attribute", ATTRIBUTES))] = ()
    resistances: Annotated[Sequence[str], ListOf(LABEL)] = ()
    vulnerable: str = ""
    armor: _Small = 0
    banned: Annotated[Sequence[str], ListOf(IMPROVEMENTS.choice)] = ()
    slow_spells: bool = False
    learns_faster: bool = False
    traits: str = ""
    names: Annotated[str, NAME_STYLE] = "human"
    in_short: str = ""
    about: str = ""
    source: str = ""


POWERS = Table(__file__, "powers", "power", Power)
RACES = Table(__file__, "races", "race", Race)

# The book is mainly meant for level 20 and up, and its rules for low levels are missing.
STARTING_LEVEL = Setting("level", "Level", 20, (0, HIGHEST_LEVEL))
POINTS_PER_LEVEL = Setting("points_per_level", "Improvement points a level", 2, (0, 20))

CONCEPT = Key("concept", LONG_TEXT, "")
LEVEL: Key[int | None] = Key("level", Whole(0, HIGHEST_LEVEL), None)
HIT_DICE = Key("hit_dice", _COUNT, 0)
RACE = choice_key("race", RACES)
SKILL_LEVELS: Key[Counts] = Key("skills", CountOf(SKILLS.choice, 999), {})
BOUGHT: Key[Counts] = Key("improvements", CountOf(IMPROVEMENTS.choice, 999), {})
RESISTANCES: Key[Counts] = Key("resistances", Bag(OneOf("resistance", HARMS)), {})
LANGUAGES: Key[Counts] = Key("languages", Bag(LABEL), {})
DEITY = choice_key("deity", DEITIES)
GRANTED: Key[Counts] = Key("powers", CountOf(POWERS.choice, 999), {})
KNOWN_SPELLS: Key[Counts] = Key("spells", Bag(SPELLS.choice), {})
SPELLS_LEFT_OPEN = Key("spells_left_open", Flag(), False)
EQUIPMENT: Key[Counts] = Key("equipment", Bag(ITEMS.choice), {})
PACKED: Key[Counts] = Key("packed", Bag(ITEMS.choice), {})
MAGIC_ITEMS: Key[Counts] = Key("magic_items", Bag(LABEL), {})


def race_of(character: Character) -> Race:
    return RACES.get(character, character[RACE])


def starting_level(character: Character) -> int:
    level = character[LEVEL]
    return STARTING_LEVEL.of(character) if level is None else level


def skill_cap(level: int) -> int:
    return ceil(level / 3)


def spell_level(magic: int) -> int:
    """The highest level of spell: a third of the magic level, to the nearest."""
    return (magic + 1) // 3


def costs_are_set(character: Character) -> bool:
    """Whether a campaign has replaced the stand-in costs, which makes overspending illegal."""
    return any("cost" in fields for fields in character.house.get(IMPROVEMENTS.name, {}).values())
