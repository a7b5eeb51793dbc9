"""What a spell that has been cast does to one of its targets."""

from typing import NamedTuple

from rules.engine.actions.context import Action, Context
from rules.engine.career import Healing
from rules.engine.career.conditions import ROUNDS, StartCondition
from rules.engine.character import Character
from rules.engine.fighting import NO_ARMOR
from rules.engine.fighting.moves import Manner
from rules.engine.result import Result
from rules.engine.sheet import Sheet, sum_of
from rules.engine.words import counted, value_id
from rules.games.earthdawn.actions.bonuses import amounts_to_reach
from rules.games.earthdawn.actions.harm import TakeHit, healing_of
from rules.games.earthdawn.actions.things import TakeEffect
from rules.games.earthdawn.actions.throws import rollable_called
from rules.games.earthdawn.adept.item_effects import Power
from rules.games.earthdawn.events import LEDGER_RULES, health
from rules.games.earthdawn.rolling import level_of
from rules.games.earthdawn.tables import CONDITIONS, Spell
from rules.games.earthdawn.tables.effect_names import talent_prefix
from rules.games.earthdawn.tables.spell_terms import BY_LEVEL, Span, duration_of, effect_of
from rules.games.earthdawn.tables.usages import Usage

_NO_THRESHOLD = 9999
"""A stat block whose Wound Threshold is above this has none, and takes no Wounds."""


def _effect_step(spell: Spell, sheet: Sheet) -> int:
    """Without the caster's penalties of the moment, which should not outlast it."""
    step = sheet.values.get(value_id("spell", spell.id, "step"))
    return max(int(sum_of(step.parts[:1])) + (effect_of(spell.effect).will_bonus or 0), 1) if step else 1


def _escape_difficulty(spell: Spell, sheet: Sheet, result: int) -> int:
    if spell.escape_difficulty:
        return spell.escape_difficulty
    if spell.escape_against == "willpower" and "willpower_step" in sheet.values:
        return max(sheet.values["willpower_step"].whole, 1)
    return max(result, 1) if spell.escape_against == "result" else _effect_step(spell, sheet)


def lasting(spell: Spell, caster: Character, sheet: Sheet, result: int = 0) -> tuple[StartCondition | None, str]:
    """The condition that the spell leaves behind, unless its duration is not kept, and that duration in words."""
    duration = duration_of(spell.duration)
    by_rank = sheet.values.get(value_id("spell", spell.id, "duration"))
    amount, text = (by_rank.whole, by_rank.text) if by_rank else (duration.plus, spell.duration)
    condition = StartCondition(spell.label, spell.effects, source=spell.source)
    condition = condition._replace(bars=spell.bars, nature=spell.nature, until=spell.until)
    if spell.counts_as:
        condition = condition._replace(counts_as=CONDITIONS.get(caster, spell.counts_as).label)
    if spell.escape:
        condition = condition._replace(escape=spell.escape, escape_against=_escape_difficulty(spell, sheet, result))
    if spell.grants:
        condition = condition._replace(grants=spell.grants, step=_effect_step(spell, sheet))
    if spell.once:
        return condition._replace(today=True, once=True), "until it is used"
    if duration.span is Span.ROUNDS:
        return condition._replace(rounds=min(amount, ROUNDS.high)) if amount > 0 else None, text
    if duration.span is Span.NOT_KEPT:
        return None, text
    return condition._replace(lasts=text, today=duration.span is Span.WITHIN_A_DAY), text


def cast_by_another(spell: Spell, bearer: Character, rounds: int = 0) -> StartCondition:
    """What a spell with plain effects leaves, if its caster is not in the app. Without rounds, it lasts the day."""
    condition = StartCondition(spell.label, spell.effects, rounds, today=not rounds)
    counts_as = CONDITIONS.get(bearer, spell.counts_as).label
    return condition._replace(counts_as=counts_as, once=spell.once, bars=spell.bars, until=spell.until)


class TakeWounds(NamedTuple):
    """A hit that Wounds whatever its damage; or, with no damage, only the Wounds."""

    hit: TakeHit | None
    at_least: int
    more: int
    """Further Wounds, if the hit does any damage."""

    def perform(self, context: Context) -> Result:
        before = LEDGER_RULES.career(context.character)
        result = self.hit.perform(context) if self.hit else Result(context.character)
        after = LEDGER_RULES.career(result.character)
        given = after.wounds - before.wounds
        further = max(self.at_least - given, self.more if after.damage > before.damage else 0)
        if further <= 0 or context.sheet.values["wound_threshold"].number > _NO_THRESHOLD:
            return result
        character = context.on(result.character).record_all([health.Wound()] * further)
        return result._replace(character=character).adding(f"{counted(further, 'Wound')}{' more' if given else ''}!")


class RecoverBy(NamedTuple):
    """A spell's result as a Recovery Test."""

    total: int
    spends_one: bool
    """Whether it takes one of the day's."""

    def perform(self, context: Context) -> Result:
        adept = LEDGER_RULES.career(context.character)
        if not adept.damage:
            return Result(context.character, "There is nothing to heal.")
        spends_one = self.spends_one and "recovery" in context.sheet.rollables  # A stat block's are not counted.
        if spends_one and (refusal := health.why_no_recovery(adept)):
            return Result(context.character, refusal)
        healed, message = healing_of(adept, self.total)
        return context.record(health.Recovery(healed) if spends_one else Healing(healed), message)


def _figure_of(name: str, target: Sheet) -> int:
    """A defense, or an attribute's step. One that a stat block lacks is no obstacle."""
    test = rollable_called(name, target)
    value = test.values[0] if test and test.values else target.values.get(name)
    return value.whole if value else 0


def _amounts(spell: Spell, sheet: Sheet, target: Sheet, result: int, levels: int) -> dict[str, int]:
    if spell.effects_by != "becomes":
        rank = sheet.values.get(f"{talent_prefix('spellcasting')}_rank")
        by = {"rank": rank.whole if rank else 1, "level": levels, "step": _effect_step(spell, sheet)}
        times = by.get(spell.effects_by, 1)
        return {name: amount * times for name, amount in spell.effects.items()}
    return amounts_to_reach(result, spell.effects, target, spell.label)


def _harm_or_healing(spell: Spell, result: int, armor: str, at_least: int) -> list[Action]:
    if spell.revives:
        usage = Usage({"recovery": spell.revives}, step=spell.revives, revives="one")
        return [TakeEffect(Power(spell.label, usage, spell.about))]
    if spell.heals:
        return [RecoverBy(result, spell.recovery == "spent") if spell.recovery else Healing(max(result, 1))]
    if spell.knocks_down:
        return [TakeHit(max(result, 1), NO_ARMOR, manner=Manner.KNOCK_DOWN)]
    hit = TakeHit(max(result, 1), armor) if armor else None
    if at_least or spell.more_wounds:
        return [TakeWounds(hit, at_least, spell.more_wounds)]
    return [hit] if hit else []


def outcome(spell: Spell, result: int, armor: str, caster: Character, sheet: Sheet, target: Sheet) -> list[Action]:
    """What the result of the spell's effect does; or that of its casting, if its effect is not rolled."""
    levels = 1
    if spell.effect_against:
        difficulty = _figure_of(spell.effect_against, target)
        if result < difficulty and effect_of(spell.effect).is_rolled:
            return []
        levels += level_of(caster, result, difficulty) or 0
    condition, _ = lasting(spell, caster, sheet, result)
    is_borne = any(each.label == spell.label and each.terms.caster == caster.name for each in target.conditions)
    goes_on = is_borne and bool(armor) and spell.each_round
    actions = _harm_or_healing(spell, result, armor, 0 if goes_on else spell.wounds)
    if condition is None or goes_on or not (spell.changes_its_bearer or spell.each_round):
        return actions
    if spell.each_round and not armor:
        condition = condition._replace(rounds=1, lasts="", today=False)
    elif spell.duration == BY_LEVEL:
        condition = condition._replace(rounds=levels, lasts="")
    amounts = _amounts(spell, sheet, target, result, levels)
    return [*actions, condition._replace(effects=amounts, caster=caster.name)]
