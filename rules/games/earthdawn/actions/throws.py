"""One throw of an adept's dice and its message, shared by every action that rolls."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.character import Character
from rules.engine.dice import Dice
from rules.engine.errors import Refusal
from rules.engine.result import Result, RollResult
from rules.engine.rolling import Attempt
from rules.engine.sheet import Bar, Rollable, Sheet
from rules.engine.words import fold, joined, with_article
from rules.games.earthdawn.actions.bonuses import used_up
from rules.games.earthdawn.actions.restraints import why_barred
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.abilities import karma_uses
from rules.games.earthdawn.adept.choices import race_of
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.rolling import EXCELLENT, level_of, success_level, takes_karma
from rules.games.earthdawn.tables import LEVELS, TALENTS, Talent, rule
from rules.games.earthdawn.tables.effect_names import KINDS_BY_NAME


class Thrown(NamedTuple):
    outcome: RollResult
    karma: int
    """The points of karma that the throw took."""
    is_excellent: bool = False
    remark: str = ""
    use_up: Callable[[Character, bool], Character] | None = None
    """Takes away the bonuses that were only for this throw, given whether it fails."""
    level: int | None = None
    """The level of a success, where it is known."""

    def reaches(self, level: str) -> bool:
        return self.level is not None and self.level >= LEVELS.index(level)

    @property
    def total(self) -> int:
        return self.outcome.total

    @property
    def fails(self) -> bool:
        """Without a difficulty, a throw is not known to fail."""
        return self.outcome.succeeds is False

    def as_a_strike(self) -> "Thrown":
        return self._replace(outcome=self.outcome._replace(defeats_armor=self.is_excellent))

    def result(self, character: Character, *sentences: str) -> Result:
        character = self.use_up(character, self.fails) if self.use_up else character
        return Result(character, joined(" ", self.remark, *sentences)).after(self.outcome)


def talent_behind(test: Rollable, character: Character) -> Talent:
    """The talent that says whom the test reaches and what it does to them. It is blank for a plain test."""
    return TALENTS.get(character, test.talent or test.skill_of)


def rollable_called(name: str, sheet: Sheet) -> Rollable | None:
    """A test by its name, which is all that a stat block's attributes have."""
    return next((each for each in sheet.rollables.values() if fold(each.label) == fold(name)), None)


def may_use_karma(adept: Adept, test: Rollable) -> bool:
    character = adept.character
    if test.karma or not test.values or test.id == "any" or not rule(character, "karma-use").on:
        return True
    is_its_talents = test.talent in adept.discipline_talents() or TALENTS.get(character, test.talent).needs_karma
    return is_its_talents or test.kind in map(KINDS_BY_NAME.get, karma_uses(character, adept.disciplines()))


def _judged(outcome: RollResult, character: Character, difficulty: int, needs: str) -> RollResult:
    verdict = success_level(character, outcome.total, difficulty)
    succeeds = outcome.total >= difficulty
    level = level_of(character, outcome.total, difficulty)
    if succeeds and level is not None and level < LEVELS.index(needs):
        verdict, succeeds = f"failure, since it needs {with_article(needs.capitalize())} result", False
    return outcome._replace(against=str(difficulty), verdict=verdict, succeeds=succeeds)


def with_karma_until_it_hits(context: Context, thrown: Thrown, difficulty: int, most: int) -> Thrown:
    """Adds one karma die after another, as True Shot does, until `most` points are spent."""
    character, outcome, karma = context.character, thrown.outcome, thrown.karma
    die = Dice((race_of(character).karma_die,), explodes=True)
    while outcome.total < difficulty and karma < min(most, context.sheet.values["karma"].whole):
        total, faces = die.roll(context.rng)
        outcome = outcome._replace(total=outcome.total + total, faces=f"{outcome.faces}; more karma {faces}")
        karma += 1
    level = level_of(character, outcome.total, difficulty)
    outcome = _judged(outcome, character, difficulty, LEVELS[0])
    return thrown._replace(outcome=outcome, karma=karma, is_excellent=(level or 0) >= EXCELLENT, level=level)


def _with_own_karma(test: Rollable, sheet: Sheet) -> Rollable:
    if "karma" not in sheet.values or sheet.values["karma"].number < 1:
        raise Refusal(f"{sheet.name} has no karma.")
    return test._replace(karma=sheet.values["karma_dice"].dice)


def throw(context: Context, test: Rollable, attempt: Attempt, needs: str = "") -> Thrown:
    """`needs` is the least result, where that is not the talent's own."""
    character = context.character
    karma = int(takes_karma(character, test, attempt))
    if karma and (refusal := why_barred(Bar.KARMA, context.sheet, attempt.foes)):
        raise Refusal(refusal)
    if karma and LEDGER_RULES.career(character).is_only_a_name:
        test = _with_own_karma(test, context.sheet)
    total, faces = context.game.rolling.throw(character, test, attempt, context.rng)
    if karma and attempt.total is None:
        dice = len(test.karma.sides) if test.karma else 1
        faces += f", the last {dice} are karma" if dice > 1 else ", the last is karma"
    outcome, level = RollResult(test.label, total, faces, test.kind, attempt.modifier), None
    if test.kind.takes_difficulty and attempt.difficulty is not None:
        outcome = _judged(outcome, character, attempt.difficulty, needs or talent_behind(test, character).needs)
        level = level_of(character, total, attempt.difficulty)
    is_unusual = karma and not may_use_karma(LEDGER_RULES.career(character), test)
    remark = "Karma is usually not for this test." if is_unusual else ""
    use_up = partial(used_up, context, test, attempt.foes)
    return Thrown(outcome, karma, (level or 0) >= EXCELLENT, remark, use_up, level)
