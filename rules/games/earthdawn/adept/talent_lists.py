"""Which talents are open to a character, and from which circle."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.words import id_of
from rules.games.earthdawn.adept.choices import discipline_of, first_circles, first_talents, is_established, race_of
from rules.games.earthdawn.tables import DISCIPLINES, TALENTS, Discipline

VERSATILITY = "versatility"
KARMA_RITUAL = "karma-ritual"
DURABILITY = "durability"
CIRCLES_IN_THE_RULEBOOK = 8
"""The lists above this circle are another edition's. They give way to a borrowed or added talent."""
SPEAK_LANGUAGE, READ_LANGUAGE = "speak-language", "read-and-write-language"
LIFE_CHECK = "life-check"
VITALITY = "vitality"
THREAD_WEAVING = "thread-weaving"
SPELL_WEAVINGS = {
    "elementalism": "elementalist",
    "illusion": "illusionist",
    "nethermancy": "nethermancer",
    "wizardry": "wizard",
}
"""The talents that open a list of spells to an adept of another discipline."""


class Loan(NamedTuple):
    """A talent that Versatility reaches, in the discipline that has it soonest."""

    circle: int
    discipline: str


def weaving_of(character: Character, discipline: Discipline) -> str:
    """The talent that the discipline weaves with. Each has its own, but the first's has the general name."""
    name = id_of(discipline.weaving)
    is_later = discipline.id != discipline_of(character).id
    return name if is_later and name in TALENTS.rows(character) else THREAD_WEAVING


def talents_of(character: Character, discipline: Discipline) -> Mapping[str, int]:
    """A discipline's talents as this character would have them, each with its circle."""
    if discipline.id == discipline_of(character).id:
        return talent_circles(character)
    weaving = weaving_of(character, discipline)
    names = {THREAD_WEAVING: weaving, id_of(discipline_of(character).weaving): THREAD_WEAVING}
    return {names.get(name, name): circle for name, circle in discipline.talents.items()}


def talent_circles(character: Character) -> Mapping[str, int]:
    """The talents that are the character's by first discipline, race or addition, each with its circle."""
    circles = discipline_of(character).talents
    if added := {row.id: row.circle for row in TALENTS.changed(character) if row.circle}:
        in_the_rulebook = {name: each for name, each in circles.items() if each <= CIRCLES_IN_THE_RULEBOOK}
        circles = {**circles, **added, **in_the_rulebook}
    return {**circles, VERSATILITY: 1} if race_of(character).versatile else circles


def unborrowable_talents(character: Character) -> set[str]:
    """The talents that Versatility can't borrow."""
    return {name for name, circle in talent_circles(character).items() if circle <= CIRCLES_IN_THE_RULEBOOK}


def loans(character: Character) -> Mapping[str, Loan]:
    if not race_of(character).versatile:
        return {}
    own = {*unborrowable_talents(character), id_of(discipline_of(character).weaving)}
    found: dict[str, Loan] = {}
    for discipline in DISCIPLINES.rows(character).values():
        for name, circle in talents_of(character, discipline).items():
            if name not in own and (name not in found or circle < found[name].circle):
                found[name] = Loan(circle, discipline.label)
    return found


def _soonest_circle(character: Character, talent: str) -> int:
    circles = (each.talents[talent] for each in DISCIPLINES.rows(character).values() if talent in each.talents)
    return min(circles, default=1)


def with_early_talents(discipline: Discipline, talents: Mapping[str, int]) -> Mapping[str, int]:
    """Adds those of the rulebook's talents that the later edition's list lacks."""
    return {**talents, **{name: CIRCLES_IN_THE_RULEBOOK for name in discipline.by_circle_8 if name not in talents}}


def talent_lists_at_first(character: Character) -> dict[str, Mapping[str, int]]:
    """The talents of each discipline that the character starts with.

    One that an established adept has and no list does is added to the first: our lists are another edition's.
    """
    circles, held = first_circles(character), first_talents(character)
    lists = {name: talents_of(character, DISCIPLINES.get(character, name)) for name in circles}
    first = next(iter(circles))
    brought = held if is_established(character) else {}
    for talent in brought:
        is_borrowed = VERSATILITY in held and talent in loans(character)
        if not is_borrowed and not any(talent in talents for talents in lists.values()):
            earlier = max(circles[first] - 1, 1)
            lists[first] = {**lists[first], talent: min(_soonest_circle(character, talent), earlier)}
    return {name: with_early_talents(DISCIPLINES.get(character, name), each) for name, each in lists.items()}
