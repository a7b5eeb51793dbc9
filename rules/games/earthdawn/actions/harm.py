"""Being hurt, and healing."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition, StartCondition
from rules.engine.character import Character
from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Manner
from rules.engine.result import FollowUp, Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Nature, Sheet
from rules.engine.words import id_of
from rules.games.earthdawn.actions.bonuses import OUTMANEUVERING
from rules.games.earthdawn.actions.gifts import holds
from rules.games.earthdawn.actions.throws import throw
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.talent_lists import LIFE_CHECK
from rules.games.earthdawn.events import LEDGER_RULES, health
from rules.games.earthdawn.events.health import gives_a_wound, has_recovery_test, why_no_recovery
from rules.games.earthdawn.tables import ARMOR, CONDITIONS, Situation, rule
from rules.games.earthdawn.tables.effect_names import ABSORBED, talent_prefix

KNOCKED_DOWN = "Knocked down"
_HARDER_AFTER_A_BASH = 7


def situations_on(sheet: Sheet, character: Character) -> list[Situation]:
    """The rows of those of the sheet's conditions that the character's tables have."""
    rows = CONDITIONS.rows(character)
    names = [name for each in sheet.conditions for name in (each.label, each.terms.counts_as) if name]
    return [row for name in names if (row := rows.get(name) or rows.get(id_of(name)))]


def _with_knockdown_owed(result: Result, difficulty: int | None) -> Result:
    against = "what the GM says" if difficulty is None else difficulty
    result = result.adding(f"Roll Knockdown against {against} to stay up.")
    return result._replace(follow_up=FollowUp("knockdown", difficulty, is_owed=True))


def with_last_chance(context: Context, result: Result) -> Result:
    """Calls for no further roll from an adept who has fallen, but for a Life Check at death, if they can make one."""
    after = context.on(result.character).sheet
    if not after.fallen:
        return result
    life_check = talent_prefix(LIFE_CHECK)
    has_test = has_recovery_test(LEDGER_RULES.career(result.character))
    if after.fallen is Fallen.DEAD and life_check in after.rollables and has_test:
        return result.adding("A Life Check may yet save you.")._replace(follow_up=FollowUp(life_check, is_owed=True))
    return result._replace(follow_up=None)


class TakeHit(NamedTuple):
    damage: int
    armor: str = "physical"
    note: str = ""
    manner: Manner = Manner.HARM

    def perform(self, context: Context) -> Result:
        """A charm absorbs what gets past armor, but nothing of a hit that armor does not count against."""
        if self.manner in (Manner.TAKE_ON, Manner.PASS_ON):
            return self._share(context)
        if self.armor != "mystic" and holds("Maneuver", context.sheet) and holds(OUTMANEUVERING, context.sheet):
            context = context.on(context.record(EndCondition(OUTMANEUVERING)).character)
        sheet, armor = context.sheet, ARMOR.checked(self.armor)
        charms = (effect for each in sheet.conditions for effect in each.effects if effect.target == ABSORBED)
        if armor == "none" or self.manner is Manner.KNOCK_DOWN or (charm := next(charms, None)) is None:
            return self._suffer(context)
        absorbed = min(self.damage - max(sheet.values[f"{armor}_armor"].whole, 0), int(charm.amount))
        if absorbed <= 0:
            return self._suffer(context)
        left = int(charm.amount) - absorbed
        rest = StartCondition(charm.label, {"damage_absorbed": left}, today=True)
        character = context.record(rest if left else EndCondition(charm.label)).character
        result = self._replace(damage=self.damage - absorbed)._suffer(context.on(character))
        return result._replace(message=f"{charm.label} takes {absorbed}. {result.message}")

    def _share(self, context: Context) -> Result:
        """Damage that is moved gives no Wound. Nobody is made to take so much that they fall."""
        values = context.sheet.values
        limit = min(values["unconsciousness_rating"].whole, values["death_rating"].whole)
        if (taken := min(self.damage, limit - values["damage"].whole - 1)) < 1:
            return Result(context.character, "Can take no more.")
        return context.record(health.Injury(taken), f"Takes over {taken} damage.")

    def _suffer(self, context: Context) -> Result:
        sheet, armor = context.sheet, ARMOR.checked(self.armor)
        stopped = 0 if armor == "none" else max(sheet.values[f"{armor}_armor"].whole, 0)
        if (taken := self.damage - stopped) <= 0:
            return Result(context.character, f"Armor {stopped} stops all {self.damage} damage.")
        message = f"Hit for {self.damage}, {stopped} stopped:"
        is_prone = any(each.is_prone for each in situations_on(sheet, context.character))
        is_standing = "knockdown" in sheet.rollables and not is_prone
        if self.manner is Manner.KNOCK_DOWN:
            result = Result(context.character, f"{message} it does no harm.")
            return _with_knockdown_owed(result, taken) if is_standing and not sheet.fallen else result
        if self.manner is Manner.STUN:
            taken = min(taken, sheet.values["death_rating"].whole - sheet.values["damage"].whole - 1)
            if taken <= 0:
                return Result(context.character, f"{message} a blow to stun does not kill.")
        is_wound = gives_a_wound(taken, sheet)
        message += f" {taken} damage and a Wound!" if is_wound else f" {taken} damage."
        result = context.record(health.Injury(taken, is_wound), message, self.note)
        harms = ("hurt", "wounded") if is_wound else ("hurt",)
        if ends := [EndCondition(each.label) for each in sheet.conditions if each.terms.until in harms]:
            result = result._replace(character=context.on(result.character).record_all(ends))
        if is_wound and is_standing and not context.on(result.character).sheet.fallen:
            knockdown = rule(result.character, "knockdown")
            difficulty = taken - sheet.values["wound_threshold"].whole + knockdown.figure() if knockdown.on else None
            if difficulty is not None and self.manner is Manner.BASH:
                difficulty += _HARDER_AFTER_A_BASH
            return _with_knockdown_owed(result, difficulty)
        return with_last_chance(context, result)


class Backfire(NamedTuple):
    """What a failed tempering does: a Wound, and the Wound Threshold in damage."""

    def perform(self, context: Context) -> Result:
        if not any(each.label == "Wounds" for each in context.sheet.tracks):
            return Result(context.character, "It has no Wound Threshold, so the GM says what the failure does.")
        damage = max(context.sheet.values["wound_threshold"].whole, 1)
        return with_last_chance(context, context.record(health.Injury(damage, True), f"{damage} damage and a Wound!"))


class StopPoison(NamedTuple):
    def perform(self, context: Context) -> Result:
        ends = [EndCondition(each.label) for each in context.sheet.conditions if each.terms.nature == Nature.POISON]
        return Result(context.record_all(ends), "The poison is stopped.") if ends else Result(context.character)


class StartDay(NamedTuple):
    """A new day, which is no way out of damage that is still to come."""

    def perform(self, context: Context) -> Result:
        if harm := next((each.label for each in context.sheet.conditions if each.harm_due), ""):
            raise Refusal(f"{harm} still hurts each round. First go on by rounds until it ends.")
        return context.record(health.NewDay(), "A new day: Recovery Tests and the Karma Ritual are back.")


class TakeStrain(NamedTuple):
    damage: int = 1

    def perform(self, context: Context) -> Result:
        return with_last_chance(context, context.record(health.Strain(self.damage), f"{self.damage} Strain."))


def healing_of(adept: Adept, total: int) -> tuple[int, str]:
    """The damage that a Recovery Test with that result heals, and a sentence that says so."""
    less = adept.wounds * rule(adept.character, "wounded-recovery").figure()
    healed = min(max(total - less, 1), adept.damage)
    return healed, f"Less {less} for Wounds, it heals {healed}." if less else f"It heals {healed}."


class Recover(NamedTuple):
    """A Recovery Test: against damage, or with none left, against a Wound."""

    attempt: Attempt = Attempt()

    def perform(self, context: Context) -> Result:
        adept = LEDGER_RULES.career(context.character)
        if not adept.damage and not adept.wounds:
            raise Refusal("There is nothing to heal.")
        if not adept.damage:
            return context.record(health.WoundHealed(), "A night's rest and a Recovery Test heal one Wound.")
        if refusal := why_no_recovery(adept):
            raise Refusal(refusal)
        thrown = throw(context, context.sheet.rollables["recovery"], self.attempt)
        healed, message = healing_of(adept, thrown.total)
        return thrown.result(context.record(health.Recovery(healed, thrown.karma)).character, message)
