"""The amounts that a talent, a spell or a thing adds, and the test that uses up those which count once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition, restart
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.rolling import Attempt
from rules.engine.sheet import Condition, Rollable, Sheet, sum_of
from rules.engine.sheet.effects import EVERY_TEST
from rules.engine.sheet.roll_kinds import Purpose, RollKind, WeaponKind
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.tables.effect_names import (
    ATTACKS_ON_IT,
    MOVEMENT_PERCENT,
    RANGED_ATTACKS_ON_IT,
    RESULTS,
    SWAYED,
    TARGETS,
    groups_of,
    groups_of_deed,
    groups_of_given,
    target_of,
)

OUTMANEUVERING = "Outmaneuvering"
"""What Maneuver earns for the next round, if no attack hits."""
_NAMES = {target: name for name, target in TARGETS.items()}


def amounts_to_reach(total: int, names: Iterable[str], sheet: Sheet, label: str) -> dict[str, int]:
    """What makes each of the numbers become the total, in place of an earlier condition with that label."""
    amounts = {}
    for name in names:
        parts = sheet.values[target_of(name)].parts if target_of(name) in sheet.values else ()
        amounts[name] = total - int(sum_of(part for part in parts if part.label != label))
    return amounts


def is_a_boon(amounts: Mapping[str, int]) -> bool:
    """Whether their bearer gains more than they lose."""
    by_target = {target_of(name): amount for name, amount in amounts.items()}
    pace = by_target.pop(MOVEMENT_PERCENT, 0)  # A percentage would outweigh any steps.
    for_others = (ATTACKS_ON_IT, RANGED_ATTACKS_ON_IT, SWAYED)
    return (sum(-amount if target in for_others else amount for target, amount in by_target.items()) or pace) > 0


def _targets_of(kind: RollKind) -> set[str]:
    return {*groups_of(kind), RESULTS.get(kind.purpose, EVERY_TEST)}


def is_for_a_strike(names: Iterable[str]) -> bool:
    """Whether any of the names is that of attacks or their damage."""
    strikes = (_targets_of(RollKind(purpose, weapon)) for purpose in RESULTS for weapon in WeaponKind)
    return not (set().union(*strikes) - {EVERY_TEST}).isdisjoint(map(target_of, names))


def _targets_in(test: Rollable) -> set[str]:
    """The values and groups whose effects fall on the test."""
    groups = {*_targets_of(test.kind), *groups_of_deed(test.id), *groups_of_given(test.label, test.kind)}
    return groups | {value.id for value in test.values[:1]}


def with_bonuses_against_foes(test: Rollable, attempt: Attempt, sheet: Sheet) -> Attempt:
    """The sheet leaves these out, since they count against nobody else."""
    conditions = (each for each in sheet.conditions if each.terms.foes and each.counts_against(attempt.foes))
    for effect in (effect for each in conditions for effect in each.effects if effect.target in _targets_in(test)):
        if effect.target in RESULTS.values():
            attempt = attempt._replace(bonus=attempt.bonus + int(effect.amount))
        else:
            attempt = attempt._replace(modifier=attempt.modifier + int(effect.amount))
    return attempt


def _use(condition: Condition, test: Rollable, foes: Sequence[str], *, fails: bool) -> Iterator[AnyEvent]:
    """One that is counted in rounds keeps its other effects until then. A miss loses those on its damage too."""
    if condition.label == OUTMANEUVERING and condition.rounds > 1 and test.talent == "riposte":
        yield EndCondition(condition.label)  # An attack that has to be parried has not missed.
        return
    used = _targets_in(test)
    if not condition.counts_against(foes) or used.isdisjoint(each.target for each in condition.effects):
        return
    if fails and test.kind.purpose is Purpose.ATTACK:
        used |= _targets_of(test.kind._replace(purpose=Purpose.DAMAGE))
    others = (each for each in condition.effects if each.target not in used)
    left = {_NAMES.get(each.target, each.target): int(each.amount) for each in others}
    if left and condition.rounds:
        yield restart(condition)._replace(effects=left, once=is_for_a_strike(left))
    else:
        yield EndCondition(condition.label)


def used_up(context: Context, test: Rollable, foes: Sequence[str], character: Character, fails: bool) -> Character:
    """The character without the bonuses that were for this one test. The `context` is from before the test."""
    for_once = [each for each in context.sheet.conditions if each.terms.once]
    held = LEDGER_RULES.career(character).conditions.values() if for_once else ()
    events = [event for each in for_once if each in held for event in _use(each, test, foes, fails=fails)]
    return context.on(character).record_all(events) if events else character
