"""Making a test, and all that follows from it: its costs, its effect on the adept, and the next roll."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.actions.rolls import rollable
from rules.engine.errors import Refusal
from rules.engine.result import FollowUp, Outcome, Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Rollable, Sheet, sum_of
from rules.engine.sheet.effects import effects_text
from rules.engine.sheet.roll_kinds import DODGE, INITIATIVE, KNOCKDOWN, RECOVERY, Purpose, WeaponKind
from rules.engine.words import counted
from rules.games.earthdawn.actions.harm import KNOCKED_DOWN, Recover, with_last_chance
from rules.games.earthdawn.actions.throws import Thrown, require_able, throw, with_state_noted
from rules.games.earthdawn.adept.talent_lists import LIFE_CHECK
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import Exertion, has_recovery_test
from rules.games.earthdawn.sheet.combat import best_weapon, slowness_text
from rules.games.earthdawn.tables import TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import talent_prefix, target_of

_KNOCKS_DOWN = (KNOCKDOWN, DODGE)
_DEFEATS_ARMOR = "It defeats armor."


def _given(talent: Talent, sheet: Sheet, total: int) -> dict[str, int]:
    """The amounts that the talent adds to the adept's own numbers."""
    rank = sheet.values[f"{talent_prefix(talent.id)}_rank"].whole
    if talent.gives_by != "becomes":
        amount = {"rank": rank, "result": total}.get(talent.gives_by, 1)
        return {name: times * amount for name, times in talent.gives.items()}
    amounts = {}
    for name in talent.gives:
        parts = sheet.values[target_of(name)].parts if target_of(name) in sheet.values else ()
        amounts[name] = total - int(sum_of(part for part in parts if part.label != talent.label))
    return amounts


def _with_gift(event: Exertion, talent: Talent, sheet: Sheet, total: int) -> tuple[Exertion, str]:
    rank = sheet.values[f"{talent_prefix(talent.id)}_rank"].whole
    effects = _given(talent, sheet, total)
    rounds = max({"rank": rank, "result": total, "round": 1, "two rounds": 2}.get(talent.lasts, 0), 0)
    event = event._replace(condition=talent.label, effects=effects, rounds=rounds, today=talent.lasts == "day")
    if event.today:
        return event, f"{effects_text(effects)} today."
    how_long = f" for {counted(rounds, 'round')}" if rounds else ""
    return event, f"{effects_text(effects)}{how_long}."


def _damage_after(sheet: Sheet, attack: Rollable) -> FollowUp | None:
    if attack.leads_to:
        return FollowUp(attack.leads_to)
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
        if talent.use == "healing" and not adept.damage:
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
            thrown = Thrown(0, f"{test.label}:", int(talent.needs_karma), False, False, Outcome(test.label, 0))
        event = Exertion(test.label[:200], talent.strain, thrown.karma, talent.takes_recovery)
        sentences = [thrown.text]
        follow_up = None
        outcome = thrown.outcome
        is_held = f"{talent_prefix(talent.id)}_rank" in sheet.values  # A weapon may be used with the skill instead.
        if talent.gives and is_held and (not thrown.fails or talent.id == "acrobatic-strike"):
            event, gift = _with_gift(event, talent, sheet, thrown.total)
            sentences.append(gift)
        if talent.use == "healing":
            event = event._replace(healed=min(max(thrown.total, 1), sheet.values["damage"].whole))
            sentences.append(f"It heals {event.healed}.")
        if test.kind in _KNOCKS_DOWN and attempt.difficulty is not None:
            if thrown.fails:
                event = event._replace(condition=KNOCKED_DOWN)
                sentences.append("Knocked down.")
            else:
                sentences.append("Still standing." if test.kind == KNOCKDOWN else "It misses you.")
        if test.kind.purpose is Purpose.ATTACK and not thrown.fails:
            if thrown.is_excellent:
                sentences.append(_DEFEATS_ARMOR)
                outcome = outcome._replace(text=f"{outcome.text} {_DEFEATS_ARMOR}")  # The GM deals the damage.
            follow_up = _damage_after(sheet, test)
        if test.kind == INITIATIVE and test.values and (step := test.values[0].whole + attempt.modifier) < 1:
            sentences.append(slowness_text(step))
        if talent.strain:
            sentences.append(f"{talent.strain} Strain.")
        if event != Exertion(event.test):
            character = context.record(event).character
        result = Result(character, " ".join(sentences), outcome if test.dice.sides else None, follow_up)
        return with_last_chance(context, result) if talent.id != LIFE_CHECK else with_state_noted(context, result)
