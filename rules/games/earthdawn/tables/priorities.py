"""What each discipline's adepts tend to choose. It guides suggestions, and is no rule."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.tables import Table
from rules.games.earthdawn.tables import Discipline, Spell
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS


class Priorities(NamedTuple):
    id: str
    label: str
    attributes: Sequence[str]
    main: Sequence[str]
    """The talents that are kept highest."""
    useful: Sequence[str]
    """The other talents that are worth their points, the best first."""
    starting_ranks: Mapping[str, int]
    spells: Sequence[str] = ()
    weapons: Sequence[str] = ()
    """The weapons that a veteran would buy, the best first. The armor is in the same order."""
    armor: Sequence[str] = ()
    gear: Sequence[str] = ()
    thread_items: Sequence[str] = ()
    source: str = ""


_PRIORITIES = Table(__file__, "priorities", "discipline", Priorities)
_USUAL_MAIN = 3


def priorities_of(discipline: Discipline) -> Priorities:
    """The discipline's priorities. One that a player or a GM has written goes by its own lists."""
    attributes = list(dict.fromkeys([*discipline.important, "toughness", *ATTRIBUTE_IDS]))
    if discipline.id in _PRIORITIES.packaged:
        usual = _PRIORITIES.packaged[discipline.id]
        still_fits = set(usual.attributes[:3]) >= set(discipline.important)
        return usual if still_fits else usual._replace(attributes=attributes)
    talents = list(dict.fromkeys([*discipline.discipline_talents, *discipline.talents]))
    first = {name: 1 for name in talents if discipline.talents.get(name) == 1}
    return Priorities(discipline.id, discipline.label, attributes, talents[:_USUAL_MAIN], talents[_USUAL_MAIN:], first)


def by_priority(discipline: Discipline, talents: Iterable[str]) -> list[str]:
    priorities = priorities_of(discipline)
    positions = {name: position for position, name in enumerate((*priorities.main, *priorities.useful))}
    return sorted(talents, key=lambda name: positions.get(name, len(positions)))


def in_order_of_worth(discipline: Discipline, spells: Iterable[Spell], rng: Random) -> list[Spell]:
    """Sorts spells by circle: the favorites, then by chance those whose use is known, then the rest."""
    favorites = {name: position for position, name in enumerate(priorities_of(discipline).spells)}
    return sorted(
        spells, key=lambda spell: (spell.circle, favorites.get(spell.id, len(favorites)), not spell.about, rng.random())
    )
