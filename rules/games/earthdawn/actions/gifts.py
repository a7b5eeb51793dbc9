"""What a talent gives to its user or its targets, and what uses that up."""

from collections.abc import Iterator, Mapping

from rules.engine.career.conditions import EndCondition, StartCondition
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.sheet import Condition, Rollable, Sheet, sum_of
from rules.engine.sheet.effects import EVERY_TEST, effects_text
from rules.engine.sheet.roll_kinds import Purpose
from rules.engine.words import counted, fold, id_of, joined
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.tables import KNACKS, TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import RESULTS, TARGETS, groups_of, target_of

OUTMANEUVERING = "Outmaneuvering"
_NAMES = {target: name for name, target in TARGETS.items()}
_CRUSHING_BLOW_AFTER_A_SHOUT = 3


def _given(talent: Talent, rank: int, sheet: Sheet, total: int) -> dict[str, int]:
    """The amounts that the talent adds to the numbers of whomever it reaches."""
    if talent.gives_by != "becomes":
        amount = {"rank": rank, "result": total}.get(talent.gives_by, 1)
        return {name: times * amount for name, times in talent.gives.items()}
    amounts = {}
    for name in talent.gives:
        parts = sheet.values[target_of(name)].parts if target_of(name) in sheet.values else ()
        amounts[name] = total - int(sum_of(part for part in parts if part.label != talent.label))
    return amounts


def gift_of(talent: Talent, test: Rollable, rank: int, sheet: Sheet, total: int) -> StartCondition:
    rounds = max({"rank": rank, "result": total, "round": 1, "two rounds": 2}.get(talent.lasts, 0), 0)
    gift = StartCondition(talent.label, {**_given(talent, rank, sheet, total), **talent.also_gives}, rounds)
    if talent.lasts_in != "rounds" and rounds:
        gift = gift._replace(rounds=0, lasts=counted(rounds, talent.lasts_in.removesuffix("s")))
    gift = gift._replace(today=talent.lasts == "day" or bool(gift.lasts))
    if talent.willpower_ends:
        against = total if talent.willpower_ends == "result" else test.values[0].whole
        return gift._replace(escape="willpower", escape_against=max(against, 1))
    is_resistible = talent.against == "social_defense" and talent.gives_to == "targets" and talent.acts_on_others
    return gift._replace(escape_against=max(total, 1)) if is_resistible else gift


def gift_text(gift: StartCondition) -> str:
    how_long = gift.lasts or (counted(gift.rounds, "round") if gift.rounds else "")
    when = f"for {how_long}" if how_long else "today" * gift.today
    return joined(" ", effects_text(gift.effects) or "It holds", when) + "."


def further_gift(talent: Talent, rank: int, sheet: Sheet) -> StartCondition | None:
    """What two talents earn their user besides."""
    if talent.id == "maneuver":
        return StartCondition(OUTMANEUVERING, {"attack_result": rank, "damage_result": rank}, 2)
    if talent.id == "battle-shout" and target_of("crushing-blow") in sheet.values:
        return StartCondition("After a Battle Shout", {"crushing-blow": _CRUSHING_BLOW_AFTER_A_SHOUT}, 1)
    return None


def holds(name: str, sheet: Sheet) -> bool:
    return any(fold(each.label) == fold(name) for each in sheet.conditions)


def resistible(sheet: Sheet) -> Condition | None:
    """The latest condition that a result against Social Defense brought, and that keeps that result."""
    return next((each for each in reversed(sheet.conditions) if each.escape_against and not each.escape), None)


def _counts_once(condition: Condition, character: Character) -> bool:
    label, talents = condition.label, TALENTS.rows(character)
    if talent := talents.get(label) or talents.get(id_of(label)):
        return talent.once
    knacks = LEDGER_RULES.career(character).knacks
    return label == OUTMANEUVERING or any(KNACKS.get(character, name).label == label for name in knacks)


def _left_after(condition: Condition, test: Rollable, *, fails: bool) -> Mapping[str, int] | None:
    """The condition's amounts once the test has used its share, or None if it has none. A miss loses the damage's."""
    used = {*groups_of(test.kind), RESULTS.get(test.kind.purpose)} - {EVERY_TEST}
    if not any(each.target in used for each in condition.effects):
        return None
    if fails:
        used |= {*groups_of(test.kind._replace(purpose=Purpose.DAMAGE)), RESULTS[Purpose.DAMAGE]} - {EVERY_TEST}
    return {
        _NAMES.get(each.target, each.target): int(each.amount) for each in condition.effects if each.target not in used
    }


def used_up_by(test: Rollable, character: Character, sheet: Sheet, *, fails: bool) -> Iterator[AnyEvent]:
    """The events that take away the bonuses which were for this one test."""
    if test.kind.purpose not in (Purpose.ATTACK, Purpose.DAMAGE, Purpose.EFFECT):
        return
    for condition in sheet.conditions:
        left = _left_after(condition, test, fails=fails)
        if left is not None and _counts_once(condition, character):
            is_for_today = condition.ends_with == "day"
            yield (
                StartCondition(condition.label, left, condition.rounds, is_for_today)
                if left
                else EndCondition(condition.label)
            )
