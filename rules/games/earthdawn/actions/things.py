"""Using a thing: a potion, a salve, a blood charm, or the power of a thread rank."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition, StartCondition
from rules.engine.errors import Refusal
from rules.engine.result import FollowUp, Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Condition, Fallen, Nature, Rollable
from rules.engine.sheet.roll_kinds import RECOVERY
from rules.engine.words import counted, fold, joined
from rules.games.earthdawn.actions.harm import StopPoison, healing_of, with_last_chance
from rules.games.earthdawn.actions.restraints import require_able
from rules.games.earthdawn.actions.throws import throw
from rules.games.earthdawn.adept.item_effects import Power, powers_of
from rules.games.earthdawn.adept.possessions import Identity
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import ItemUsed
from rules.games.earthdawn.events.health import NO_RECOVERY_TEST, Treatment, has_recovery_test
from rules.games.earthdawn.tables import rule

_LONGEST_TEXT = 200


def _then(first: Result, second: Result) -> Result:
    return Result(second.character, joined(" ", first.message, second.message), follow_up=second.follow_up)


def _has_a_test(context: Context) -> bool:
    """A stat block has no Recovery Tests."""
    return "recovery" in context.sheet.rollables and has_recovery_test(LEDGER_RULES.career(context.character))


class TakeEffect(NamedTuple):
    """What a thing does to whoever it is used on. It is refused where it would be wasted."""

    power: Power
    times: int = 1
    foes: tuple[str, ...] = ()

    def _rival(self, context: Context) -> Condition | None:
        """The potion that already waits for the next Recovery Test, if this is one too."""
        potions = (each for each in context.sheet.conditions if each.terms.nature == Nature.POTION)
        return next(potions, None) if self.power.usage.potion else None

    def _why_in_vain(self, context: Context) -> str:
        """Why its condition would add nothing."""
        if (rival := self._rival(context)) is None:
            is_in_effect = any(fold(each.label) == fold(self.power.label) for each in context.sheet.conditions)
            return f"{self.power.label} is in effect already." if is_in_effect else ""
        if rival.terms.effects.get("recovery", 0) < self.power.usage.gives.get("recovery", 0):
            return ""
        return f"{rival.label} is in effect already, and potions don't add up."

    def _recover(self, context: Context, test: Rollable, *, is_free: bool) -> Result:
        thrown = throw(context, test, Attempt())
        healed, message = healing_of(LEDGER_RULES.career(context.character), thrown.total)
        treatment = Treatment(self.power.label, healed=healed, recovery=not is_free)
        return thrown.result(context.record(treatment).character, message)

    def _recover_for_free(self, context: Context) -> Result:
        if step := self.power.usage.step:
            test = context.game.rolling.any_roll(context.character, str(step))._replace(kind=RECOVERY)
        elif "recovery" in context.sheet.rollables:
            test = context.sheet.rollables["recovery"]
        else:
            raise Refusal("A stat block makes no Recovery Tests. The GM decides what is healed.")
        return _then(Result(context.character), self._recover(context, test, is_free=True))

    def _begin(self, context: Context) -> Result:
        power, usage = self.power, self.power.usage
        amounts = {name: amount * self.times for name, amount in usage.gives.items()}
        rounds = {"round": 1, "rank": max(power.thread_rank, 1)}.get(usage.duration, 0)
        reminder = "" if amounts else power.about[:_LONGEST_TEXT]
        is_once = usage.duration == "test"
        start = StartCondition(power.label, amounts, rounds, not rounds, lasts=reminder, once=is_once)
        start = start._replace(nature=Nature.POTION.value if usage.potion else "", foes=self.foes)
        if weaker := self._rival(context):
            context = context.on(context.record(EndCondition(weaker.label)).character)
        text = f"{usage._replace(gives=amounts).gift_text}." if amounts else power.about
        return Result(context.record(start).character, text)

    def _revive(self, context: Context) -> Result:
        usage = self.power.usage
        if context.sheet.fallen is not Fallen.DEAD:
            raise Refusal(f"{self.power.label} is only for the dead.")
        if not _has_a_test(context):
            return self._recover_for_free(context)
        result = self._begin(context) if usage.gives else Result(context.character)
        while _has_a_test(now := context.on(result.character)) and now.sheet.values["damage"].whole:
            result = _then(result, self._recover(now, now.sheet.rollables["recovery"], is_free=False))
            if usage.revives == "one":
                break
        return result

    def perform(self, context: Context) -> Result:
        label, usage, adept = self.power.label, self.power.usage, LEDGER_RULES.career(context.character)
        if usage.revives:
            return self._revive(context)
        if context.sheet.fallen is Fallen.DEAD:
            raise Refusal(f"{label} does nothing for the dead.")
        has_a_test, result = _has_a_test(context), Result(context.character)
        if usage.takes_recovery and not has_a_test:
            raise Refusal(NO_RECOVERY_TEST)
        mended = min(usage.wounds, adept.wounds)
        if mended or (usage.takes_recovery and not usage.wounds):
            treatment = Treatment(label, mended, recovery=usage.takes_recovery)
            result = context.record(treatment, f"It mends {counted(mended, 'Wound')}." if mended else "")
        if usage.stops_poison:
            result = _then(result, StopPoison().perform(context.on(result.character)))
        in_vain = self._why_in_vain(context)
        lacks_its_test = "recovery" in usage.gives and not has_a_test
        if usage.step and not has_a_test and adept.damage:
            result = _then(result, self._recover_for_free(context.on(result.character)))
        elif usage.duration and not lacks_its_test and not in_vain:
            result = _then(result, self._begin(context.on(result.character)))
            if "recovery" in usage.gives and adept.damage:
                result = result._replace(follow_up=FollowUp("recovery"))
        if result.character is not context.character:
            return result
        if in_vain:
            raise Refusal(in_vain)
        if lacks_its_test and not usage.step:
            raise Refusal(f"{NO_RECOVERY_TEST} {label} would be wasted.")
        if usage.wounds or usage.step:
            raise Refusal("There is nothing to heal." if usage.step else "There is no Wound to heal.")
        return Result(context.character, self.power.about)


class UseItem(NamedTuple):
    """Uses a thing on oneself. If it `is_given`, only its cost is paid."""

    identity: Identity
    which: int = 0
    """The position of the power among the thing's."""
    times: int = 1
    is_given: bool = False
    foes: tuple[str, ...] = ()

    def perform(self, context: Context) -> Result:
        adept = LEDGER_RULES.career(context.character)
        if (held := adept.possessions.get(self.identity)) is None:
            raise Refusal("You have none of that.")
        powers = powers_of(context.character, held, adept.threads.get(held.pattern, 0))
        if not 0 <= self.which < len(powers):
            raise Refusal(f"{held.label} has no such use now.")
        power = powers[self.which]
        usage = power.usage
        if self.times < 1 or (self.times > 1 and not usage.scales):
            raise Refusal(f"{held.label} can't be used {self.times} times at once.")
        is_a_friends_deed = context.sheet.fallen and usage.shared  # They can open the pack of one who has fallen.
        if not is_a_friends_deed and not usage.revives:
            require_able(context.sheet)
        if usage.daily and adept.uses_today.get(self.identity, 0) >= usage.daily:
            raise Refusal(f"{held.label} can be used {counted(usage.daily, 'time')} a day.")
        effect = Result(context.character)
        if not self.is_given:
            effect = TakeEffect(power, self.times, self.foes).perform(context)
        strain = usage.strain * self.times
        blood = held.item.blood if usage.spent and rule(context.character, "blood-damage").on else 0
        used = ItemUsed(held.item.id, held.name, usage.spent, strain + blood)
        message = joined(
            " ",
            f"Used {held.label}.",
            effect.message,
            f"{strain} Strain." if strain else "",
            f"Its {blood} blood damage can now be healed." if blood else "",
        )
        result = context.on(effect.character).record(used, message)._replace(follow_up=effect.follow_up)
        return with_last_chance(context, result) if strain else result
