"""The keys under which an adept's choices are stored, and the budgets that a campaign may change."""

from collections.abc import Mapping

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.character.settings import Setting
from rules.engine.creation.pick import choice_key
from rules.engine.schema.containers import Bag, CountOf, Counts, InOrder, ListOf, MapOf
from rules.engine.schema.shapes import LABEL, IfItFits, Whole
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import id_of
from rules.games.earthdawn import tables
from rules.games.earthdawn.money import Coins
from rules.games.earthdawn.tables import Discipline, Race

ATTRIBUTE_POINTS = Setting("attribute_points", "Attribute points", 66, (0, 999))
TALENT_RANKS = Setting("talent_ranks", "Talent ranks", 8, (0, 99), UNCONFIRMED)
SILVER = Setting("silver", "Silver", 120, (0, 999_999))
CIRCLE = Setting("level", "Circle", 1, (1, 15))

RACE = choice_key("race", tables.RACES)
DISCIPLINE = choice_key("discipline", tables.DISCIPLINES)
TALENT_CHOICES: Key[Counts] = Key("talents", CountOf(tables.TALENTS.choice, 99), {})
KNOWLEDGE: Key[Counts] = Key("skills.knowledge", CountOf(LABEL, 99), {})
ARTISAN: Key[Counts] = Key("skills.artisan", CountOf(LABEL, 99), {})
GENERAL: Key[Counts] = Key("skills.general", CountOf(tables.TALENTS.choice, 99), {})
LANGUAGES: Key[Counts] = Key("languages", Bag(LABEL), {})
LANGUAGES_READ: Key[Counts] = Key("languages_read", IfItFits(Bag(LABEL)), {})
SPELL_CHOICES: Key[Counts] = Key("spells", Bag(tables.SPELLS.choice), {})
MATRICES: Key[Mapping[str, tuple[str, ...]]] = Key(
    "matrices", IfItFits(MapOf(tables.TALENTS.choice, ListOf(tables.SPELLS.choice))), {}
)
EQUIPMENT: Key[Counts] = Key("equipment", CountOf(tables.ITEMS.choice, 999), {})
STOWED: Key[Counts] = Key("stowed", Bag(tables.ITEMS.choice), {})

ESTABLISHED = "As established"
_POINTS = Whole(0, 999_999_999)
PAST_CIRCLES: Key[Counts] = Key("established.circles", InOrder(tables.DISCIPLINES.choice, Whole(1, 15)), {})
PAST_LEGEND_TOTAL: Key[int | None] = Key("established.legend_total", _POINTS, None)
PAST_LEGEND_POINTS: Key[int | None] = Key("established.legend_points", _POINTS, None)
PAST_SILVER: Key[float | None] = Key("established.silver", Coins(0, 999_999_999), None)
PAST_KARMA: Key[int | None] = Key("established.karma", Whole(0, 999), None)
PAST_KNACKS: Key[Counts] = Key("established.knacks", Bag(tables.KNACKS.choice), {})
PAST_ATTRIBUTES: Key[Counts] = Key("established.attributes", MapOf(tables.ATTRIBUTE, Whole(1, 99)), {})
PAST_INCREASES: Key[Counts] = Key("established.increases", MapOf(tables.ATTRIBUTE, Whole(0, 5)), {})
PAST_TALENTS: Key[Counts] = Key("established.talents", MapOf(tables.TALENTS.choice, Whole(0, 15)), {})
PAST_THREADS: Key[Counts] = Key("established.threads", MapOf(tables.THREAD_ITEMS.choice, Whole(0, 15)), {})
PAST = (
    PAST_CIRCLES,
    PAST_LEGEND_TOTAL,
    PAST_LEGEND_POINTS,
    PAST_SILVER,
    PAST_KARMA,
    PAST_KNACKS,
    PAST_ATTRIBUTES,
    PAST_INCREASES,
    PAST_TALENTS,
    PAST_THREADS,
)


def is_established(character: Character) -> bool:
    """Whether the adept came with a past. Its figures are then taken as given, and no budget of creation applies."""
    return not character.choices.keys().isdisjoint(PAST)


def first_circles(character: Character) -> dict[str, int]:
    """The circle in each discipline before the ledger begins, the first discipline first."""
    past = character[PAST_CIRCLES]
    return {character[DISCIPLINE] or next(iter(past), ""): 1, **past}


def first_talents(character: Character) -> dict[str, int]:
    """The ranks before the ledger begins. A paper sheet has the first discipline's weaving by its own name."""
    if not character[PAST_TALENTS]:
        return {name: rank for name, rank in character[TALENT_CHOICES].items() if rank}
    names = {id_of(discipline_of(character).weaving): "thread-weaving"}
    ranks = {**character[TALENT_CHOICES], **character[PAST_TALENTS]}
    return {names.get(name, name): rank for name, rank in ranks.items() if rank}


def race_of(character: Character) -> Race:
    return tables.RACES.get(character, character[RACE])


def discipline_of(character: Character) -> Discipline:
    return tables.DISCIPLINES.get(character, character[DISCIPLINE] or next(iter(character[PAST_CIRCLES]), ""))
