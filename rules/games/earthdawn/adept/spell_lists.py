"""Which spells are open to a character."""

from collections.abc import Collection, Iterable, Sequence

from rules.engine.character import Character
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import fold, with_article
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.talent_lists import SPELL_WEAVINGS, weaving_of
from rules.games.earthdawn.tables import DISCIPLINES, SPELLS, Discipline, Spell, rule


def lists_open_to(character: Character, circles: Iterable[str], talents: Collection[str]) -> frozenset[str]:
    """The spell lists that a magician's discipline opens, or that its Thread Weaving does once learned."""
    lists = [fold(DISCIPLINES.get(character, name).spell_list) for name in circles]
    lists += [name for talent, name in SPELL_WEAVINGS.items() if talent in talents]
    return frozenset(filter(None, lists))


def _list_of(character: Character, spell: Spell) -> str:
    """The spell's list, or nothing for a spell that is any magician's."""
    typed = SPELLS.own_rows(character).get(spell.id)
    return fold(spell.list) if typed is None or "list" in typed else ""


def is_open(character: Character, spell: Spell, lists: Collection[str]) -> bool:
    """Whether the spell can be learned. One typed in by the player is any magician's, unless it names a list."""
    typed = SPELLS.own_rows(character).get(spell.id)
    source = SPELLS.packaged[spell.id].source if typed is not None and spell.id in SPELLS.packaged else spell.source
    if source == OTHER_EDITION and not rule(character, "later-spells").on:
        return False
    return bool(lists) and _list_of(character, spell) in ("", *lists)


_last: tuple[object, Sequence[Spell]] = (None, ())


def spells_on(character: Character, lists: frozenset[str]) -> Sequence[Spell]:
    """The spells on the lists, by circle and name. Each key on a list of spells asks, so the last answer is kept."""
    global _last
    if not lists:
        return []
    question = (lists, character.own, character.house)
    if _last[0] != question:
        spells = [spell for spell in SPELLS.rows(character).values() if is_open(character, spell, lists)]
        _last = (question, sorted(spells, key=lambda spell: (spell.circle, spell.label)))
    return _last[1]


def spell_lists_of(adept: Adept) -> frozenset[str]:
    return lists_open_to(adept.character, adept.circles, adept.talents)


def has_magic(adept: Adept) -> bool:
    return bool(adept.spells or spell_lists_of(adept))


def _casting_disciplines(adept: Adept, spell: Spell) -> list[tuple[Discipline, int]]:
    its_list = _list_of(adept.character, spell)
    magicians = [(each, circle) for each, circle in adept.disciplines() if each.spell_list]
    return [(each, circle) for each, circle in magicians if its_list in ("", fold(each.spell_list))]


def weaving_for(adept: Adept, spell: Spell) -> str | None:
    """The kind of Thread Weaving with which the adept casts the spell, if they have one that does."""
    its_list = _list_of(adept.character, spell)
    kinds = [weaving_of(adept.character, each) for each, _ in _casting_disciplines(adept, spell)]
    kinds += [adept.held_as(talent) for talent, name in SPELL_WEAVINGS.items() if its_list in ("", name)]
    return next((talent for talent in kinds if talent in adept.talents), None)


def why_no_casting(adept: Adept, spell: Spell) -> str:
    if weaving_for(adept, spell):
        return ""
    whose = with_article(_list_of(adept.character, spell).capitalize() or "magician")
    return f"{spell.label} can't be cast without {whose}'s Thread Weaving."


def why_no_matrix(adept: Adept, spell: Spell) -> str:
    """Why the spell is too high for a matrix. Through Versatility, the adept's highest circle counts."""
    circles = [circle for _, circle in _casting_disciplines(adept, spell)] or adept.circles.values()
    if spell.circle <= max(circles):
        return ""
    return f"Before circle {spell.circle}, {spell.label} can be cast only raw or from a grimoire, not from a matrix."
