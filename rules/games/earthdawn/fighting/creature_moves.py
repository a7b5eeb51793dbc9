"""What a stat block does besides its plain attacks: its powers and its spells."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions.context import Action, Context
from rules.engine.career.conditions import MOST_HURTS, ROUNDS, StartCondition
from rules.engine.character import Character
from rules.engine.errors import Refusal
from rules.engine.fighting import NO_ARMOR
from rules.engine.fighting.moves import Blow, Impact, Manner, Move, Reach
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Bar, Nature, Rollable, Sheet
from rules.engine.words import counted, joined, value_id
from rules.games.earthdawn.actions.casting import casting_id
from rules.games.earthdawn.actions.harm import TakeHit
from rules.games.earthdawn.actions.restraints import require_able
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.actions.spell_effects import TakeWounds, lasting
from rules.games.earthdawn.actions.throws import throw
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import NO_RECOVERY_TEST, Exertion, gives_a_wound
from rules.games.earthdawn.fighting.creatures import Creature, given_test, power_id, powers_of
from rules.games.earthdawn.fighting.powers import Power
from rules.games.earthdawn.fighting.spells import casting_impact, effect_impact
from rules.games.earthdawn.rolling import EXCELLENT, level_of
from rules.games.earthdawn.tables import CONDITIONS, SPELLS, Spell


class UsePower(NamedTuple):
    power: Power
    test: Rollable
    attempt: Attempt
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        power, sheet, adept = self.power, context.sheet, LEDGER_RULES.career(context.character)
        require_able(sheet)
        if power.heals and not adept.damage:
            raise Refusal("There is nothing to heal.")
        recovery_tests = sheet.values["recovery_tests"].whole if "recovery_tests" in sheet.values else 0
        if power.heals and adept.recovery_tests_today >= recovery_tests:
            raise Refusal(NO_RECOVERY_TEST)
        thrown = throw(context, self.test, self.attempt)
        healed = min(max(thrown.total, 1), adept.damage) if power.heals else 0
        event = Exertion(power.label, power.strain, thrown.karma, power.heals, healed)
        character = context.character if event == Exertion(power.label) else context.record(event).character
        sentences = [f"It heals {healed}." if healed else "", f"{power.strain} Strain." if power.strain else ""]
        if power.armor not in ("", NO_ARMOR) and thrown.is_excellent:
            thrown = thrown.as_a_strike()
            sentences.append("It defeats armor.")
        return thrown.result(character, *sentences, "" if thrown.fails else power.about)


class CastKnownSpell(NamedTuple):
    """A stat block has no matrices, and the GM sees to its threads."""

    spell: Spell
    test: Rollable
    attempt: Attempt
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        spell, character = self.spell, context.character
        require_able(context.sheet)
        thrown = throw(context, self.test, self.attempt, spell.needs)
        if thrown.karma:
            character = context.record(Exertion(self.test.label[:200], karma=thrown.karma)).character
        if thrown.fails:
            return thrown.result(character)
        condition, how_long = lasting(spell, character, context.sheet)
        if condition is None or (condition.rounds == 1 and not spell.changes_its_bearer):
            condition, how_long = None, ""
        sentences, for_targets = [f"It lasts {how_long}." if how_long else ""], None
        if condition and not spell.depends_on_a_result:
            if spell.is_for_the_caster:
                character = context.on(character).record(condition).character
            else:
                for_targets = condition._replace(caster=character.name)
        if spell.hits_as_cast and thrown.reaches(spell.defeats_armor):
            thrown = thrown._replace(outcome=thrown.outcome._replace(defeats_armor=True))
            sentences.append("It defeats armor.")
        return thrown.result(character, *sentences)._replace(for_targets=for_targets)


def _roll(test: Rollable, attempt: Attempt, is_aimed: bool) -> Action:
    return MakeTest.of(test, attempt._replace(difficulty=None))


def _power_moves(position: int, power: Power, sheet: Sheet) -> Iterator[Move]:
    if (own := sheet.rollables.get(power_id(position))) is None:
        return
    reach, casting = Reach(power.reach), given_test(sheet, "spellcasting") if power.is_cast else None
    if not power.follows:
        test = casting._replace(label=power.label) if casting else own
        blow = Blow((own.id,) if casting else (), armor=power.armor, cause=own.id)
        impact = None if reach is Reach.SELF else Impact(reach, power.against, blow)
        yield Move(f"use_{own.id}", power.label, partial(UsePower, power, test), test, None, impact, about=power.about)
    is_aimed_again = power.armor and (casting or power.follows) and not power.hurts_by_its_step
    if is_aimed_again:
        impact = Impact(Reach.ONE if reach is Reach.SELF else reach, blow=Blow(armor=power.armor))
        yield Move(own.id, own.label, partial(_roll, own), own, None, impact, about=power.about)


def _spell_moves(spell: Spell, sheet: Sheet) -> Iterator[Move]:
    if casting := given_test(sheet, "spellcasting"):
        test = casting._replace(label=f"Casting {spell.label}")
        difficulty = int(spell.difficulty) if spell.difficulty.isdecimal() else None
        about = joined(" ", f"Weave {counted(spell.threads, 'thread')} first." if spell.threads else "", spell.about)
        action, impact = partial(CastKnownSpell, spell, test), casting_impact(spell, sheet)
        yield Move(casting_id(spell), spell.label, action, test, difficulty, impact, about=about)
    if effect := sheet.rollables.get(value_id("spell", spell.id)):
        yield Move(effect.id, effect.label, partial(_roll, effect), effect, None, effect_impact(spell))


def _riders(block: Creature) -> dict[str, list[Power]]:
    """For the id of each attack's test, the powers that come with its damage."""
    powers = powers_of(block)
    return {
        f"weapon_{position}_attack": [each for each in powers if each.comes_with(str(attack["name"]))]
        for position, attack in enumerate(block.attacks)
    }


def with_powers(block: Creature, moves: Sequence[Move], character: Character, sheet: Sheet) -> list[Move]:
    """The moves of its powers and spells, among those that its other rolls give it."""
    riders, own_ids = _riders(block), set(map(power_id, range(len(block.powers))))
    kept = []
    for move in (each for each in moves if each.id not in own_ids):
        if (powers := riders.get(move.id)) and move.impact and move.impact.blow:
            impact = move.impact._replace(blow=replace(move.impact.blow, cause=move.id))
            move = move._replace(impact=impact, about=" ".join(f"{each.label}: {each.about}" for each in powers))
        kept.append(move)
    for position, power in enumerate(powers_of(block)):
        kept += (each._replace(group="Powers") for each in _power_moves(position, power, sheet))
    for name in block.spells:
        kept += (each._replace(group="Spells") for each in _spell_moves(SPELLS.get(character, name), sheet))
    return kept


def _hurts(power: Power, rounds: int) -> tuple[int, ...]:
    """The figure for each round in which it hurts; or without rounds, the one for all."""
    count = min(rounds or 1, MOST_HURTS)
    if power.hurts_by_its_step:
        has_hurt_at_once = rounds > 0 and not power.follows
        return (int(power.step),) * (count - 1 if has_hurt_at_once else count)
    figures = tuple(power.hurts)
    return (figures + figures[-1:] * count)[:count]


def _condition(power: Power, result: int, creature: Character, target: Sheet) -> StartCondition:
    rounds = max(power.rounds or {"rank": power.rank, "result": result}.get(power.lasts, 0), 0)
    defense = target.values[power.against].whole
    is_only_against_it = power.bars == Bar.KARMA and (level_of(creature, result, defense) or 0) < EXCELLENT
    is_by_step = power.escape_against == "step" and power.step.isdecimal()
    difficulty = power.escape_difficulty or (int(power.step) if is_by_step else result)
    return StartCondition(
        power.label,
        power.effects,
        min(rounds, ROUNDS.high),
        today=(not rounds or power.nature == Nature.POISON) and power.lasts != "until ended",
        caster=creature.name,
        source=power.source,
        counts_as=CONDITIONS.get(creature, power.counts_as).label,
        escape=power.escape,
        escape_against=max(difficulty, 1) if power.escape else 0,
        foes=(creature.name,) if is_only_against_it else (),
        bars=power.bars,
        nature=power.nature,
        hurts=_hurts(power, rounds),
        by_step=power.hurts_by_its_step,
        armor=power.armor if power.hurts_by_its_step else "",
        lingers=power.lingers,
    )


def _outcome_of_power(power: Power, armor: str, result: int, creature: Character, target: Sheet) -> list[Action]:
    actions: list[Action] = []
    hit = TakeHit(max(result, 1), armor) if power.armor else None
    if wounds := power.rank if power.wounds_by_rank else power.wounds:
        actions.append(TakeWounds(hit, wounds, 0))
    elif hit:
        actions.append(hit)
    if power.knocks_down:
        actions.append(TakeHit(max(result, 1), NO_ARMOR, manner=Manner.KNOCK_DOWN))
    return [*actions, _condition(power, result, creature, target)] if power.leaves_a_condition else actions


def outcome_of_block(
    block: Creature, blow: Blow, amount: int, creature: Character, target: Sheet
) -> list[Action] | None:
    """What a power does to one target, or an attack that brings one. None if the blow is neither."""
    armor = blow.armor or NO_ARMOR
    for position, power in enumerate(powers_of(block)):
        if power_id(position) == blow.cause:
            return _outcome_of_power(power, armor, amount, creature, target)
    if (powers := _riders(block).get(blow.cause)) is None:
        return None
    stopped = 0 if armor == NO_ARMOR else target.values[f"{armor}_armor"].whole
    taken = 0 if blow.manner is Manner.KNOCK_DOWN else amount - max(stopped, 0)
    brought = (each for each in powers if taken > 0 and (gives_a_wound(taken, target) or not each.needs_a_wound))
    conditions = [_condition(each, amount, creature, target) for each in brought]
    return [TakeHit(max(amount, 1), armor, manner=blow.manner), *conditions]
