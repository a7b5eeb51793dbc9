"""Making a test, and all that follows from it: its costs, its effect on the adept, and the next roll."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.actions.rolls import rollable
from rules.engine.career.conditions import StartCondition
from rules.engine.errors import Refusal
from rules.engine.result import FollowUp, Result, RollResult
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Rollable, Sheet, sum_of
from rules.engine.sheet.effects import effects_text
from rules.engine.sheet.roll_kinds import DODGE, INITIATIVE, KNOCKDOWN, RECOVERY, Purpose, WeaponKind
from rules.engine.words import counted
from rules.games.earthdawn.actions.harm import KNOCKED_DOWN, Recover, with_last_chance
from rules.games.earthdawn.actions.throws import Thrown, require_able, talent_behind, throw
from rules.games.earthdawn.adept.talent_lists import LIFE_CHECK
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import Exertion, has_recovery_test
from rules.games.earthdawn.sheet.combat import best_weapon, slowness_text
from rules.games.earthdawn.tables import TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import talent_prefix, target_of

_KNOCKS_DOWN = (KNOCKDOWN, DODGE)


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


def _gift(talent: Talent, rank: int, sheet: Sheet, total: int) -> StartCondition:
    rounds = max({"rank": rank, "result": total, "round": 1, "two rounds": 2}.get(talent.lasts, 0), 0)
    return StartCondition(talent.label, _given(talent, rank, sheet, total), rounds, talent.lasts == "day")


def _gift_text(gift: StartCondition) -> str:
    what = effects_text(gift.effects) or "It holds"
    if gift.today:
        return f"{what} today."
    return f"{what} for {counted(gift.rounds, 'round')}." if gift.rounds else f"{what}."


def damage_after(sheet: Sheet, attack: Rollable) -> FollowUp | None:
    """The usual damage roll of an attack."""
    if attack.leads_to:
        return FollowUp(attack.leads_to)
    if not attack.talent and not attack.skill_of:
        return None
    claws = next((each for each in sheet.rollables.values() if each.talent == "claw-shape"), None)
    if claws and attack.kind.weapon is WeaponKind.UNARMED:
        return FollowUp(claws.id)
    damage = best_weapon(sheet, attack.kind.weapon) or sheet.rollables.get("strength")
    return FollowUp(damage.id) if damage else None


class MakeTest(NamedTuple):
    what: str | Rollable
    """The id of one of the sheet's rollables, or a rollable that is not on the sheet."""
    difficulty: int | None = None
    with_karma: bool = False
    modifier: int = 0
    total: int | None = None

    def _require_ready(self, context: Context, talent: Talent) -> None:
        adept = LEDGER_RULES.career(context.character)
        if talent.id != LIFE_CHECK:
            require_able(context.sheet)
        elif context.sheet.fallen is not Fallen.DEAD:
            raise Refusal("A Life Check is made only at death.")
        if talent.takes_recovery and not has_recovery_test(adept):
            raise Refusal(f"{talent.label} takes a Recovery Test, and none is left today.")
        if talent.use == "healing" and not talent.acts_on_others and not adept.damage:
            raise Refusal("There is nothing to heal.")

    def perform(self, context: Context) -> Result:
        character, sheet = context.character, context.sheet
        attempt = Attempt(self.difficulty, self.with_karma, self.modifier, self.total)
        test = rollable(sheet, self.what)
        if test.kind == RECOVERY:
            return Recover(attempt).perform(context)
        talent = TALENTS.get(character, test.talent)
        self._require_ready(context, talent)
        if test.dice.sides:
            thrown = throw(context, test, attempt)
        else:
            thrown = Thrown(RollResult(test.label, 0, ""), int(talent.needs_karma))
        event = Exertion(test.label[:200], talent.strain, thrown.karma, talent.takes_recovery)
        sentences = []
        follow_up = for_targets = None
        own_rank = sheet.values.get(f"{talent_prefix(talent.id)}_rank")  # A weapon may be used with the skill.
        if (deed := talent_behind(test, character)).acts_on_others:
            if not thrown.fails and deed.use != "healing":
                rank = sheet.values.get(f"{test.id}_rank", own_rank)
                gift = _gift(deed, rank.whole if rank else 0, sheet, thrown.total)
                for_targets = gift._replace(caster=character.name, source=deed.source)
                sentences.append(_gift_text(gift))
        elif talent.gives and own_rank and (not thrown.fails or talent.id == "acrobatic-strike"):
            gift = _gift(talent, own_rank.whole, sheet, thrown.total)
            event = event._replace(condition=gift.name, effects=gift.effects, rounds=gift.rounds, today=gift.today)
            sentences.append(_gift_text(gift))
        elif talent.use == "healing":
            event = event._replace(healed=min(max(thrown.total, 1), sheet.values["damage"].whole))
            sentences.append(f"It heals {event.healed}.")
        if test.kind in _KNOCKS_DOWN and attempt.difficulty is not None:
            if thrown.fails:
                event = event._replace(condition=KNOCKED_DOWN)
                sentences.append("Knocked down.")
            else:
                sentences.append("Still standing." if test.kind == KNOCKDOWN else "It misses you.")
        if test.kind.purpose is Purpose.ATTACK and not thrown.fails:
            thrown = thrown.as_a_strike()
            if thrown.is_excellent:
                sentences.append("It defeats armor.")
            follow_up = damage_after(sheet, test)
        if test.kind == INITIATIVE and test.values and (step := test.values[0].whole + attempt.modifier) < 1:
            sentences.append(slowness_text(step))
        if talent.strain:
            sentences.append(f"{talent.strain} Strain.")
        if event != Exertion(event.test):
            character = context.record(event).character
        if test.dice.sides:
            result = thrown.result(character, *sentences)
        else:
            result = Result(character, " ".join([f"{test.label}:", *sentences]))
        result = result._replace(follow_up=follow_up, for_targets=for_targets)
        return with_last_chance(context, result) if talent.id != LIFE_CHECK else result
