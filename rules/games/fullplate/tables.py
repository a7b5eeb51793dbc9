"""FullPlate's tables, and the keys under which a character's choices are stored."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.character.settings import Setting
from rules.engine.creation.pick import choice_key
from rules.engine.schema.containers import Bag, ListOf, MapOf
from rules.engine.schema.shapes import OneOf, Whole
from rules.engine.tables import PlainRow, Table
from rules.engine.tables.names import NAME_STYLE

ATTRIBUTE = OneOf("attribute", ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"))
_MODIFIERS = MapOf(ATTRIBUTE, Whole(-18, 18), "such as: dexterity 1, constitution -1")

METHODS = Table(__file__, "methods", "method", PlainRow)
OPTIONS = Table(__file__, "options", "option", PlainRow)


class Style(NamedTuple):
    id: str
    label: str
    array: Annotated[Sequence[int], ListOf(Whole(3, 18), 6, exact=True)] = (18, 15, 13, 12, 12, 8)
    options: Annotated[Sequence[str], ListOf(OPTIONS.choice)] = ()
    levels_per_point: Annotated[int, Whole(0, 99)] = 0
    levels_per_cap: Annotated[int, Whole(0, 99)] = 0
    trades_points: bool = False
    in_short: str = ""
    about: str = ""
    source: str = ""


class Origin(NamedTuple):
    """A race or a class."""

    id: str
    label: str
    modifiers: Annotated[Mapping[str, int], _MODIFIERS] = {}
    in_short: str = ""
    about: str = ""
    names: Annotated[str, NAME_STYLE] = "human"
    source: str = ""


STYLES = Table(__file__, "styles", "style", Style)
RACES = Table(__file__, "races", "race", Origin, may_be_corrected=lambda race: bool(race.source))
CLASSES = Table(__file__, "classes", "class", Origin)

POINTS = Setting("attribute_points", "Points to buy with", 78, (18, 113))
LEVEL = Setting("level", "Level", 1, (1, 100))

RACE = choice_key("race", RACES)
CLASS = choice_key("class", CLASSES)
STYLE = choice_key("attributes.style", STYLES)
OTHER_ARRAY = choice_key("attributes.array", STYLES)
CHOSEN_OPTIONS: Key[Mapping[str, int]] = Key("attributes.options", Bag(OPTIONS.choice), {})
PLACED: Key[Mapping[str, int]] = Key("attributes.placed", MapOf(ATTRIBUTE, Whole(3, 18)), {})
PERCENTILE = Key("attributes.percentile", Whole(1, 100), 0)


def style_of(character: Character) -> Style:
    return STYLES.get(character, character[STYLE])


def origins_of(character: Character) -> tuple[Origin, Origin]:
    return RACES.get(character, character[RACE]), CLASSES.get(character, character[CLASS])
