"""Quest of Destiny's tables, and the keys under which a character's choices are stored."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, cast

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.character.settings import Setting
from rules.engine.creation.pick import choice_key
from rules.engine.schema.containers import Bag, CountOf, Counts, ListOf, MapOf
from rules.engine.schema.shapes import LABEL, Flag, IfItFits, Number, OneOf, Whole
from rules.engine.tables import PlainRow, Table
from rules.engine.tables.names import NAME_STYLE
from rules.engine.tables.packaged import read_packaged

PHYSICAL = ("strength", "dexterity", "constitution")
MENTAL = ("intelligence", "wisdom", "charisma")
ATTRIBUTE = OneOf("attribute", (*PHYSICAL, *MENTAL))
DEFENSE = OneOf("defense", ("reflex", "fortitude", "will"))
RANK = OneOf("rank", ("physical", "mental", "philosophy"))
CHOSEN_MODIFIER = 2

_Attributes = Annotated[Sequence[str], ListOf(ATTRIBUTE, 6)]
_Modifiers = Annotated[Mapping[str, int], MapOf(ATTRIBUTE, Whole(-18, 18), "such as: strength 2, wisdom -2")]
_Small = Annotated[int, Whole(0, 999)]


class Race(NamedTuple):
    id: str
    label: str
    modifiers: _Modifiers = {}
    bonus_among: _Attributes = ()
    bonus_source: str = ""
    penalty_among: _Attributes = ()
    hit_point_scores: _Attributes = ()
    """The attributes behind hit points; empty for a race whose figures are not known."""
    hit_points: _Small = 0
    stamina: _Small = 0
    resolve: _Small = 0
    physical_rank: _Small = 0
    mental_rank: _Small = 0
    ranks_to_place: Annotated[int, Whole(0, 9)] = 0
    defense_among: Annotated[Sequence[str], ListOf(DEFENSE, 3)] = ()
    defenses: Annotated[Mapping[str, int], IfItFits(MapOf(DEFENSE, Whole(-99, 99), "such as: will 1"))] = {}
    reduces_damage: Annotated[bool, IfItFits(Flag())] = False
    """Whether physical damage is reduced by half the Physical rank."""
    skill_points: _Small = 0
    morale: int = 0
    rating: Annotated[float, Number(0.25, 99)] = 1
    size: str = ""
    senses: str = ""
    language: str = ""
    skirmish: _Small = 0
    sprint: _Small = 0
    miles_a_day: _Small = 0
    heals_with_constitution: bool = False
    features: str = ""
    names: Annotated[str, NAME_STYLE] = "human"
    in_short: str = ""
    about: str = ""
    source: str = ""


class CharacterClass(NamedTuple):
    id: str
    label: str
    primary: _Attributes = ()
    modifiers: _Modifiers = {}
    hit_point_scores: _Attributes = ()
    """The attributes behind hit points; empty for a class whose figures are not known."""
    hit_points: _Small = 0
    stamina: _Small = 0
    resolve: _Small = 0
    philosophy: str = ""
    rating: Annotated[float, Number(0.25, 99)] = 3
    features: str = ""
    in_short: str = ""
    about: str = ""
    source: str = ""


METHODS = Table(__file__, "methods", "method", PlainRow)
RACES = Table(__file__, "races", "race", Race, may_be_corrected=lambda race: not race.hit_point_scores)
CLASSES = Table(__file__, "classes", "class", CharacterClass, may_be_corrected=lambda row: not row.hit_point_scores)

LEVEL = Setting("level", "Level", 1, (1, 100))

RACE = choice_key("race", RACES)
CLASS = choice_key("class", CLASSES)
BONUS: Key[Counts] = Key("choices.bonus", Bag(ATTRIBUTE), {})
PENALTY: Key[Counts] = Key("choices.penalty", Bag(ATTRIBUTE), {})
DEFENSE_BONUS: Key[Counts] = Key("choices.defense", Bag(DEFENSE), {})
RACE_RANK: Key[Counts] = Key("choices.race_rank", Bag(RANK), {})
CLASS_RANK: Key[Counts] = Key("choices.class_rank", Bag(RANK), {})
LANGUAGES: Key[Counts] = Key("languages", Bag(LABEL), {})
RACE_SKILLS: Key[Counts] = Key("skills.race", CountOf(LABEL, 15), {})
CLASS_SKILLS: Key[Counts] = Key("skills.class", CountOf(LABEL, 15), {})


def race_of(character: Character) -> Race:
    return RACES.get(character, character[RACE])


def class_of(character: Character) -> CharacterClass:
    return CLASSES.get(character, character[CLASS])


def banded(name: str, score: int) -> int:
    bands = cast("list[list[int]]", read_packaged(__file__, "bands")[name])
    return next((figure for lowest, figure in reversed(bands) if score >= lowest), bands[0][1])
