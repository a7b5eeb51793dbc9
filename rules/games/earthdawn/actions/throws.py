"""One throw of an adept's dice and its message, shared by every action that rolls."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.character import Character
from rules.engine.errors import Refusal
from rules.engine.result import Result, RollResult
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable, Sheet
from rules.engine.words import joined, with_article
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.abilities import karma_uses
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
        return Result(character, joined(" ", self.remark, *sentences)).after(self.outcome)


def require_able(sheet: Sheet) -> None:
    if sheet.fallen:
        raise Refusal(f"The {sheet.fallen} can't act.")


def talent_behind(test: Rollable, character: Character) -> Talent:
    """The talent that says whom the test reaches and what it does to them. It is blank for a plain test."""
    return TALENTS.get(character, test.talent or test.skill_of)


def may_use_karma(adept: Adept, test: Rollable) -> bool:
    character = adept.character
    if not test.values or test.id == "any" or not rule(character, "karma-use").on:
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


def throw(context: Context, test: Rollable, attempt: Attempt) -> Thrown:
    character = context.character
    total, faces = context.game.rolling.throw(character, test, attempt, context.rng)
    karma = int(takes_karma(character, test, attempt))
    if karma and attempt.total is None:
        faces += ", the last is karma"
    outcome, is_excellent = RollResult(test.label, total, faces, test.kind, attempt.modifier), False
    if test.kind.takes_difficulty and attempt.difficulty is not None:
        outcome = _judged(outcome, character, attempt.difficulty, talent_behind(test, character).needs)
        is_excellent = (level_of(character, total, attempt.difficulty) or 0) >= EXCELLENT
    is_unusual = karma and not may_use_karma(LEDGER_RULES.career(character), test)
    return Thrown(outcome, karma, is_excellent, "Karma is usually not for this test." if is_unusual else "")
