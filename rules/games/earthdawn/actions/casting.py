"""Weaving a spell's threads, casting it, and reattuning a matrix in a hurry."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import StartCondition
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.errors import Refusal
from rules.engine.fighting import NO_ARMOR
from rules.engine.result import FollowUp, Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable, Sheet
from rules.engine.sheet.effects import effects_text
from rules.engine.words import joined, value_id
from rules.games.earthdawn.actions.restraints import require_able
from rules.games.earthdawn.actions.spell_effects import lasting
from rules.games.earthdawn.actions.throws import Thrown, throw
from rules.games.earthdawn.adept import Adept, Casting
from rules.games.earthdawn.adept.spell_lists import weaving_for, why_no_casting, why_no_matrix
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import Exertion
from rules.games.earthdawn.events.magic import Attune, BeginSpell, CastSpell, EmptyMatrix, WeaveThread, casting_of
from rules.games.earthdawn.tables import SPELLS, TALENTS, Spell
from rules.games.earthdawn.tables.effect_names import talent_prefix
from rules.games.earthdawn.tables.spell_terms import effect_of

OWN_SPELL_DEFENSE = 2
"""A caster may lower their own Spell Defense to this."""
_WAY_REMINDERS = {"raw": "The GM makes the tests for raw magic.", "grimoire": "The GM says what reading it takes."}


def casting_id(spell: Spell) -> str:
    """The id of the move by which a spell is woven and cast."""
    return f"spell:{spell.id}"


def _talent_test(sheet: Sheet, character: Character, talent: str) -> Rollable:
    if talent_prefix(talent) not in sheet.rollables:
        raise Refusal(f"That takes a rank of {TALENTS.get(character, talent).label}.")
    return sheet.rollables[talent_prefix(talent)]


def _weaving_talent(adept: Adept, spell: Spell) -> str:
    if talent := weaving_for(adept, spell):
        return talent
    raise Refusal(why_no_casting(adept, spell))


def _weaving_test(adept: Adept, sheet: Sheet, spell: Spell) -> Rollable:
    return _talent_test(sheet, adept.character, _weaving_talent(adept, spell))


def _figure(text: str) -> int | None:
    return int(text) if text.strip().isdecimal() else None


def next_test(adept: Adept, sheet: Sheet, casting: Casting) -> tuple[Rollable, int | None]:
    """The next thread's weaving or else the casting, with its difficulty where the spell has one of its own."""
    spell = SPELLS.get(adept.character, casting.spell)
    if casting.is_woven:
        _weaving_talent(adept, spell)  # Even a spell without threads needs it.
        test = _talent_test(sheet, adept.character, "spellcasting")
        return test._replace(label=f"Casting {spell.label}"), _casting_difficulty(spell)
    test = _weaving_test(adept, sheet, spell)
    return test._replace(label=f"Weaving {spell.label}"), _figure(spell.weaving.partition("/")[0])


def reattuning_test(adept: Adept, sheet: Sheet, spell: Spell) -> tuple[Rollable, int | None]:
    test = _weaving_test(adept, sheet, spell)
    return test._replace(label=f"Reattuning to {spell.label}"), _figure(spell.weaving.partition("/")[2])


def _failed(context: Context, test: Rollable, thrown: Thrown, strain: int = 0) -> Result:
    character = context.character
    if strain or thrown.karma:
        character = context.record(Exertion(test.label[:200], strain, thrown.karma)).character
    return thrown.result(character, f"{strain} Strain." if strain else "")


def _terms_text(condition: StartCondition, how_long: str) -> str:
    terms = joined("; ", effects_text(condition.effects), *condition.further_terms())
    return f"It lasts {how_long}: {terms}." if terms else f"It lasts {how_long}."


def _casting_difficulty(spell: Spell) -> int | None:
    return OWN_SPELL_DEFENSE if spell.is_for_the_caster and not spell.difficulty else _figure(spell.difficulty)


class BeginCasting(NamedTuple):
    """Begins a spell raw or from a grimoire; or from its matrix, if the spell's threads vary."""

    spell: str
    way: str
    threads: int | None = None

    def perform(self, context: Context) -> Result:
        require_able(context.sheet)
        spell = SPELLS.get(context.character, SPELLS.choice.checked(self.spell, context.character))
        _weaving_talent(LEDGER_RULES.career(context.character), spell)
        event = BeginSpell(spell.id, self.way, spell.threads if self.threads is None else self.threads)
        how = {"raw": "raw", "grimoire": "from a grimoire"}.get(self.way, "from its matrix")
        result = context.record(event, f"{spell.label}, {how}. {_WAY_REMINDERS.get(self.way, '')}".strip())
        return result._replace(follow_up=FollowUp(casting_id(spell)))


class WorkSpell(NamedTuple):
    """Weaves the next thread, or with all of them woven, casts."""

    spell: str
    attempt: Attempt = Attempt()
    on_self: bool = False
    is_aimed: bool = False
    """Whether the caller gives what the spell leaves behind to its targets."""

    def perform(self, context: Context) -> Result:
        adept, sheet = LEDGER_RULES.career(context.character), context.sheet
        require_able(sheet)
        if (casting := casting_of(adept, self.spell)) is None:
            too_high = why_no_matrix(adept, SPELLS.get(context.character, self.spell))
            raise Refusal(too_high or "It is in no matrix. Reattune one, or cast it raw or from a grimoire.")
        test, usual = next_test(adept, sheet, casting)
        attempt = self.attempt._replace(difficulty=self.attempt.difficulty or usual)
        needs = SPELLS.get(context.character, self.spell).needs if casting.is_woven else ""
        thrown = throw(context, test, attempt, needs)
        if casting.is_woven:
            return self._cast(context, thrown)
        if thrown.fails:
            return _failed(context, test, thrown)
        message = f"Thread {casting.woven + 1} of {casting.needed}."
        if thrown.is_excellent:
            message += " That took no action."
        return thrown.result(context.record(WeaveThread(self.spell, thrown.karma)).character, message)

    def _cast(self, context: Context, thrown: Thrown) -> Result:
        sheet, spell = context.sheet, SPELLS.get(context.character, self.spell)
        event = CastSpell(spell.id, thrown.karma)
        if thrown.fails:
            return thrown.result(context.record(event).character)
        sentences: list[str] = []
        events: list[AnyEvent] = [event]
        for_targets = None
        condition, how_long = lasting(spell, context.character, sheet)
        is_kept = condition is not None and (condition.rounds != 1 or spell.changes_its_bearer)
        is_own = spell.changes_its_bearer and (self.on_self or spell.is_for_the_caster)
        if condition and is_kept and self.is_aimed:
            if not spell.depends_on_a_result:
                for_targets = condition._replace(caster=context.character.name)
            sentences.append(_terms_text(for_targets, how_long) if for_targets else f"It lasts {how_long}.")
        elif condition and is_kept and is_own and not spell.depends_on_a_result:
            on_self = event._replace(rounds=condition.rounds, lasts=condition.lasts, on_self=True)
            events = [event, condition] if condition.further_terms() else [on_self]
            sentences.append(_terms_text(condition, how_long))
        elif condition and condition.rounds != 1:
            events = [event._replace(rounds=condition.rounds, lasts=condition.lasts)]
            sentences.append(f"It lasts {how_long}.")
        if spell.hits_as_cast and effect_of(spell.effect).armor != NO_ARMOR and thrown.reaches(spell.defeats_armor):
            thrown = thrown._replace(outcome=thrown.outcome._replace(defeats_armor=True))
            sentences.append("It defeats armor.")
        effect = value_id("spell", spell.id)
        follow_up = FollowUp(effect) if effect in sheet.rollables and not spell.grants else None
        result = thrown.result(context.record_all(events), *sentences)
        return result._replace(follow_up=follow_up, for_targets=for_targets)


class GiveUpReattuning(NamedTuple):
    def perform(self, context: Context) -> Result:
        return context.record(EmptyMatrix(), "You give up reattuning: every matrix is empty.")


class Reattune(NamedTuple):
    """Reattunes a matrix on the fly. Each try costs Strain."""

    spell: str
    matrix: str
    attempt: Attempt = Attempt()

    def perform(self, context: Context) -> Result:
        character, adept = context.character, LEDGER_RULES.career(context.character)
        require_able(context.sheet)
        if fault := LEDGER_RULES.terms(character, Attune(self.spell, self.matrix)).fault:
            raise Refusal(fault)
        test, usual = reattuning_test(adept, context.sheet, SPELLS.get(character, self.spell))
        thrown = throw(context, test, self.attempt._replace(difficulty=self.attempt.difficulty or usual))
        if thrown.fails:
            return _failed(context, test, thrown, 1)
        message = f"{TALENTS.get(character, self.matrix).label} holds it. 1 Strain."
        return thrown.result(context.record(Attune(self.spell, self.matrix, 1, thrown.karma)).character, message)
