"""Spells, and the matrices that hold them."""

from typing import NamedTuple

from rules.engine.character.events import FREE, Terms
from rules.engine.words import fold, joined
from rules.games.earthdawn.adept import Adept, Casting
from rules.games.earthdawn.adept.matrices import after_attuning, threads_held, why_unfit
from rules.games.earthdawn.adept.spell_lists import is_open, spell_lists_of, why_no_matrix
from rules.games.earthdawn.events.karma import spend_karma
from rules.games.earthdawn.tables import SPELLS, TALENTS
from rules.games.earthdawn.tables.spell_terms import Span, duration_of


class LearnSpell(NamedTuple):
    spell: str

    def happen(self, adept: Adept) -> Terms:
        adept.spells.add(self.spell)
        if is_open(adept.character, SPELLS.get(adept.character, self.spell), spell_lists_of(adept)):
            return FREE
        return Terms(0, "It is not open to this discipline.", wider_rule=f"spell-not-open:{self.spell}")


class Attune(NamedTuple):
    spell: str
    matrix: str
    strain: int = 0
    karma: int = 0

    def happen(self, adept: Adept) -> Terms:
        character = adept.character
        adept.damage += self.strain
        paid = spend_karma(adept, self.karma)
        matrix, rank = TALENTS.get(character, self.matrix), adept.rank(self.matrix)
        spells = after_attuning(character, matrix, rank, adept.matrices.get(self.matrix, ()), self.spell)
        adept.matrices[self.matrix] = spells
        if self.spell not in adept.spells:
            return Terms(0, "Learn the spell first.")
        if fault := why_unfit(character, matrix, rank, spells) or paid.fault:
            return Terms(0, fault)
        return Terms(0, why_no_matrix(adept, SPELLS.get(character, self.spell)), "advice")


class EmptyMatrix(NamedTuple):
    matrix: str = ""
    """The matrix to empty; with none named, all are emptied."""

    def happen(self, adept: Adept) -> Terms:
        adept.matrices = {name: spells for name, spells in adept.matrices.items() if self.matrix not in ("", name)}
        return FREE


def _threads_in_its_matrix(adept: Adept, spell: str) -> int | None:
    """The threads that the spell's best matrix holds, or None if it can't be cast from any."""
    holding = [TALENTS.get(adept.character, name) for name, spells in adept.matrices.items() if spell in spells]
    if not holding or why_no_matrix(adept, SPELLS.get(adept.character, spell)):
        return None
    return max(map(threads_held, holding))


def is_in_a_matrix(adept: Adept, spell: str) -> bool:
    """Whether the spell can be cast from a matrix."""
    return _threads_in_its_matrix(adept, spell) is not None


def casting_of(adept: Adept, spell: str) -> Casting | None:
    """How far the spell has been woven, or None if it has first to be begun."""
    if adept.casting and adept.casting.spell == spell:
        return adept.casting
    row = SPELLS.get(adept.character, spell)
    held = _threads_in_its_matrix(adept, spell)
    return None if held is None or row.threads_vary else Casting(spell, min(held, row.threads), row.threads)


class BeginSpell(NamedTuple):
    spell: str
    way: str
    threads: int = 0

    def happen(self, adept: Adept) -> Terms:
        held = _threads_in_its_matrix(adept, self.spell) if self.way == "matrix" else 0
        adept.casting = Casting(self.spell, min(held or 0, self.threads), self.threads)
        if self.way == "raw" and self.spell not in adept.spells:
            return Terms(0, "Only a spell that you know can be cast raw.", "advice")
        if held is None:
            too_high = why_no_matrix(adept, SPELLS.get(adept.character, self.spell))
            return Terms(0, too_high or "It is in no matrix.", "advice")
        return FREE


class WeaveThread(NamedTuple):
    """Weaves one thread of a spell, and drops the threads of any other."""

    spell: str
    karma: int = 0

    def happen(self, adept: Adept) -> Terms:
        if casting := casting_of(adept, self.spell):
            adept.casting = casting._replace(woven=min(casting.woven + 1, casting.needed))
        return spend_karma(adept, self.karma)


class CastSpell(NamedTuple):
    """A casting uses up the threads, even if it fails. One that lasts, and had no target, is the caster's condition."""

    spell: str
    karma: int = 0
    rounds: int = 0
    lasts: str = ""
    """The spell's duration, where it is not counted in rounds."""
    on_self: bool = False

    def happen(self, adept: Adept) -> Terms:
        adept.casting = None
        adept.last_cast = self.spell
        spell = SPELLS.get(adept.character, self.spell)
        held = adept.conditions.get(fold(spell.label))
        would_replace_their_own = held is not None and bool(held.effects) and not self.on_self
        if (self.rounds or self.lasts) and not would_replace_their_own:
            condition = adept.condition_of(spell.label, spell.effects if self.on_self else {}, spell.source)
            summary = joined("; ", condition.summary or "cast by you", self.lasts)
            is_short = duration_of(self.lasts).span is Span.WITHIN_A_DAY
            adept.begin(condition._replace(summary=summary, rounds=self.rounds, ends_with="day" if is_short else ""))
        return spend_karma(adept, self.karma)
