"""Making a test, and all that follows from it: its costs, its effect on the adept, and the next roll."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.actions.rolls import rollable
from rules.engine.errors import Refusal
from rules.engine.result import Result, RollResult
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Rollable, Sheet, Value, sum_of
from rules.engine.sheet.roll_kinds import DODGE, INITIATIVE, KNOCKDOWN, RECOVERY, Purpose
from rules.games.earthdawn.actions.gifts import deed_of, holds, rank_of
from rules.games.earthdawn.actions.harm import KNOCKED_DOWN, Backfire, Recover, with_last_chance
from rules.games.earthdawn.actions.restraints import is_an_act, require_able, require_conscious
from rules.games.earthdawn.actions.strikes import SECOND_WEAPON, damage_after, second_weapon
from rules.games.earthdawn.actions.throws import Thrown, talent_behind, throw, with_karma_until_it_hits
from rules.games.earthdawn.adept import TAIL_ATTACK, TAIL_ATTACK_ID, TAIL_PENALTY
from rules.games.earthdawn.adept.talent_lists import LIFE_CHECK
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import Exertion, has_recovery_test
from rules.games.earthdawn.sheet.combat import slowness_text
from rules.games.earthdawn.tables import TALENTS, Talent

_KNOCKS_DOWN = (KNOCKDOWN, DODGE)


def own_difficulty(talent: Talent, sheet: Sheet) -> int | None:
    """The talent's difficulty, where no target sets it."""
    if talent.reach == "self" and talent.against in sheet.values:
        return plain_figure(sheet.values[talent.against])
    return talent.difficulty or None


def plain_figure(value: Value) -> int:
    """A defense, or an attribute's step before any penalty on tests."""
    return int(sum_of(value.parts[:1])) if value.id.endswith("_step") else value.whole


def _require_what_it_builds_on(talent: Talent, context: Context) -> None:
    if talent.only_while and talent.gives and not holds(talent.only_while, context.sheet):
        raise Refusal(f"{talent.label} needs {talent.only_while} first.")
    if talent.daily and holds(talent.label, context.sheet):
        raise Refusal(f"{talent.label} is used once a day.")
    if talent.id == SECOND_WEAPON and second_weapon(context.character, context.sheet)[0] is None:
        raise Refusal(f"{talent.label} needs two one-handed melee weapons that are not stowed.")


class MakeTest(NamedTuple):
    what: str | Rollable
    """The id of one of the sheet's rollables, or a rollable that is not on the sheet."""
    difficulty: int | None = None
    with_karma: bool = False
    modifier: int = 0
    total: int | None = None
    foes: tuple[str, ...] = ()
    bonus: int = 0

    @staticmethod
    def of(test: Rollable, attempt: Attempt) -> "MakeTest":
        difficulty, with_karma, modifier, total, _, foes, bonus = attempt
        return MakeTest(test, difficulty, with_karma, modifier, total, foes, bonus)

    def _require_ready(self, context: Context, test: Rollable, talent: Talent) -> None:
        adept = LEDGER_RULES.career(context.character)
        if is_an_act(test, talent_behind(test, context.character)):
            require_able(context.sheet)
        elif talent.id != LIFE_CHECK:
            require_conscious(context.sheet)
        elif context.sheet.fallen is not Fallen.DEAD:
            raise Refusal("A Life Check is made only at death.")
        if talent.takes_recovery and not has_recovery_test(adept):
            raise Refusal(f"{talent.label} takes a Recovery Test, and none is left today.")
        if talent.use == "healing" and not talent.acts_on_others and not adept.damage:
            raise Refusal("There is nothing to heal.")

    def perform(self, context: Context) -> Result:
        character, sheet = context.character, context.sheet
        test = rollable(sheet, self.what)
        behind = talent_behind(test, character)
        difficulty = own_difficulty(behind, sheet) if self.difficulty is None else self.difficulty
        attempt = Attempt(difficulty, self.with_karma, self.modifier, self.total, None, self.foes, self.bonus)
        if test.kind == RECOVERY:
            return Recover(attempt).perform(context)
        talent = TALENTS.get(character, test.talent)
        self._require_ready(context, test, talent)
        _require_what_it_builds_on(behind, context)
        if test.dice.sides:
            thrown = throw(context, test, attempt)
            if talent.id == "true-shot" and difficulty is not None and thrown.fails and attempt.total is None:
                thrown = with_karma_until_it_hits(context, thrown, difficulty, rank_of(talent, test, sheet) or 0)
        else:
            thrown = Thrown(RollResult(test.label, 0, ""), int(talent.needs_karma))
        strain = talent.strain + test.strain
        event = Exertion(test.label[:200], strain, thrown.karma, talent.takes_recovery)
        deed, follow_up = deed_of(behind, test, thrown, context, self.foes), None
        sentences = list(deed.sentences)
        if gift := deed.gift:
            event = event._replace(condition=gift.name, effects=gift.effects, rounds=gift.rounds, today=gift.today)
        elif test.id == TAIL_ATTACK_ID:
            event = event._replace(condition=TAIL_ATTACK, effects={"every_test": TAIL_PENALTY}, rounds=1)
            sentences.append(f"All steps {TAIL_PENALTY} this round.")
        elif talent.use == "healing" and not talent.acts_on_others:
            event = event._replace(healed=min(max(thrown.total, 1), sheet.values["damage"].whole))
            sentences.append(f"It heals {event.healed}.")
        if test.kind in _KNOCKS_DOWN and attempt.difficulty is not None:
            if thrown.fails:
                event = event._replace(condition=KNOCKED_DOWN)
                sentences.append("Knocked down.")
            else:
                sentences.append("Still standing." if test.kind == KNOCKDOWN else "It misses you.")
        if behind.id == SECOND_WEAPON and not second_weapon(character, sheet)[1]:
            sentences.append("The second weapon should be a size smaller than the first.")
        if test.kind.purpose is Purpose.ATTACK and not thrown.fails:
            thrown = thrown.as_a_strike()
            if thrown.is_excellent:
                sentences.append("It defeats armor.")
            follow_up = damage_after(character, sheet, test)
        if test.kind == INITIATIVE and test.values and (step := test.values[0].whole + attempt.modifier) < 1:
            sentences.append(slowness_text(step))
        if strain:
            sentences.append(f"{strain} Strain.")
        events = (event, *deed.events) if event != Exertion(event.test) else deed.events
        if events:
            character = context.record_all(events)
        if behind.backfires and thrown.fails and not behind.acts_on_others:
            burnt = Backfire().perform(context.on(character))
            return thrown.result(burnt.character, *sentences, burnt.message)._replace(follow_up=burnt.follow_up)
        if test.dice.sides:
            result = thrown.result(character, *sentences)
        else:
            result = Result(character, " ".join([f"{test.label}:", *sentences]))
        result = result._replace(follow_up=follow_up, for_targets=deed.for_targets)
        return with_last_chance(context, result) if talent.id != LIFE_CHECK else result
