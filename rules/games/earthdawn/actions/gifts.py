"""What a talent does to its user or its targets, besides its roll and its costs."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career import Healing
from rules.engine.career.conditions import EndCondition, StartCondition
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.sheet import Condition, Rollable, Sheet
from rules.engine.sheet.effects import effects_text
from rules.engine.words import counted, fold, joined, listed
from rules.games.earthdawn.actions.bonuses import OUTMANEUVERING, amounts_to_reach
from rules.games.earthdawn.actions.restraints import RESIST_TAUNT
from rules.games.earthdawn.actions.throws import Thrown
from rules.games.earthdawn.events.health import Exertion, Injury, gives_a_wound
from rules.games.earthdawn.tables import CONDITIONS, Talent
from rules.games.earthdawn.tables.effect_names import talent_prefix, target_of

COLD_PURIFY = "cold-purify"
_CRUSHING_BLOW_AFTER_A_SHOUT = 3


def _given(talent: Talent, rank: int, sheet: Sheet, total: int) -> dict[str, int]:
    """The amounts that the talent adds to the numbers of whomever it reaches."""
    if talent.gives_by != "becomes":
        amount = {"rank": rank, "result": total}.get(talent.gives_by, 1)
        return {name: times * amount for name, times in talent.gives.items()}
    return amounts_to_reach(total, talent.gives, sheet, talent.label)


def _gift_of(talent: Talent, test: Rollable, rank: int, sheet: Sheet, total: int) -> StartCondition:
    rounds = max({"rank": rank, "result": total, "round": 1, "two rounds": 2}.get(talent.lasts, 0), 0)
    gift = StartCondition(talent.label, {**_given(talent, rank, sheet, total), **talent.also_gives}, rounds)
    if talent.lasts_in != "rounds" and rounds:
        gift = gift._replace(rounds=0, lasts=counted(rounds, talent.lasts_in.removesuffix("s")))
    gift = gift._replace(today=talent.lasts == "day" or bool(gift.lasts), once=talent.once)
    gift = gift._replace(bars=talent.bars, nature=talent.nature, until=talent.until)
    if talent.escape:
        against = total if talent.escape_against == "result" or not test.values else test.values[0].whole
        return gift._replace(escape=talent.escape, escape_against=max(against, 1))
    is_resistible = talent.against == "social_defense" and talent.gives_to == "targets" and talent.acts_on_others
    return gift._replace(escape_against=max(total, 1)) if is_resistible else gift


def gift_text(gift: StartCondition) -> str:
    how_long = gift.lasts or (counted(gift.rounds, "round") if gift.rounds else "")
    when = f"for {how_long}" if how_long else "today" * gift.today
    whom = f"against {listed(gift.foes)}" if gift.foes and gift.effects else ""
    return joined(" ", effects_text(gift.effects) or "It holds", whom, when) + "."


def _further_gift(talent: Talent, rank: int, sheet: Sheet, foes: tuple[str, ...]) -> StartCondition | None:
    """What two talents earn their user besides."""
    if talent.id == "maneuver":
        return StartCondition(OUTMANEUVERING, {"attack_result": rank, "damage_result": rank}, 2, once=True, foes=foes)
    if talent.id == "battle-shout" and target_of("crushing-blow") in sheet.values:
        return StartCondition("After a Battle Shout", {"crushing-blow": _CRUSHING_BLOW_AFTER_A_SHOUT}, 1)
    return None


def holds(name: str, sheet: Sheet) -> bool:
    return any(fold(each.label) == fold(name) for each in sheet.conditions)


def resistible(sheet: Sheet) -> Condition | None:
    """The latest condition that a result against Social Defense brought, and that keeps that result."""
    with_a_result = (each for each in reversed(sheet.conditions) if each.terms.escape_against)
    return next((each for each in with_a_result if not each.terms.escape), None)


class Deed(NamedTuple):
    """What a talent has done, besides its roll and its costs."""

    sentences: tuple[str, ...] = ()
    gift: StartCondition | None = None
    """What its user gains."""
    for_targets: AnyEvent | None = None
    events: tuple[AnyEvent, ...] = ()


def rank_of(talent: Talent, test: Rollable, sheet: Sheet) -> int | None:
    """None for a weapon that is used with the skill, and not the talent."""
    rank = sheet.values.get(f"{test.id}_rank") or sheet.values.get(f"{talent_prefix(talent.id)}_rank")
    return rank.whole if rank else None


def _latest_hit(character: Character) -> Injury | None:
    """The hit that was taken just now, if nothing but tests has happened since."""
    for position in reversed(range(len(character.ledger))):
        if not isinstance(event := character.ledger[position].event, Exertion):
            return event if isinstance(event, Injury) else None
    return None


def deed_of(talent: Talent, test: Rollable, thrown: Thrown, context: Context, foes: tuple[str, ...]) -> Deed:
    sheet, rank = context.sheet, rank_of(talent, test, context.sheet)
    if talent.id == RESIST_TAUNT and thrown.outcome.succeeds and (resisted := resistible(sheet)):
        return Deed(events=(EndCondition(resisted.label),))
    if talent.id == COLD_PURIFY and thrown.outcome.succeeds and (margin := thrown.total - int(thrown.outcome.against)):
        return Deed((f"It heals up to {margin} of the poison's damage.",), for_targets=Healing(margin))
    if talent.id == "endure-cold" and (hit := _latest_hit(context.character)):
        healed = min(max(thrown.total, 1), hit.damage)
        is_spared = hit.wound and not gives_a_wound(hit.damage - healed, sheet)
        wound = ["The rest gives no Wound: take it off that hit in the ledger."] if is_spared else []
        return Deed((f"It takes {healed} off the last hit.", *wound), events=(Healing(healed),))
    if rank is None or not talent.leaves_a_condition or (thrown.fails and talent.id != "acrobatic-strike"):
        return Deed()
    gift, further = _gift_of(talent, test, rank, sheet, thrown.total), _further_gift(talent, rank, sheet, foes)
    gift = gift._replace(counts_as=CONDITIONS.get(context.character, talent.counts_as).label)
    if talent.one_foe:
        gift = gift._replace(foes=foes if talent.gives_to == "user" else (sheet.name,))
    deed = Deed((gift_text(gift),), events=(further,) if further else ())
    if talent.acts_on_others and talent.gives_to == "targets":
        return deed._replace(for_targets=gift._replace(caster=context.character.name, source=talent.source))
    if talent.acts_on_others and talent.against and thrown.outcome.succeeds is None:
        doubt = f"If that misses the target's {talent.against.replace('_', ' ').title()}, end it."
        deed = deed._replace(sentences=(*deed.sentences, doubt))
    if gift.lasts or gift.further_terms():  # The test's own entry has no keys for these.
        return deed._replace(events=(gift, *deed.events))
    return deed._replace(gift=gift)
