"""One throw of an adept's dice and its message, shared by every action that rolls."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.errors import Refusal
from rules.engine.result import Outcome, Result
from rules.engine.rolling import Attempt, labelled
from rules.engine.sheet import Rollable, Sheet
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.abilities import karma_uses
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.rolling import EXCELLENT, level_of, success_level, takes_karma
from rules.games.earthdawn.tables import TALENTS, rule
from rules.games.earthdawn.tables.effect_names import KINDS_BY_NAME


class Thrown(NamedTuple):
    total: int
    text: str
    karma: int
    """The points of karma that the throw took."""
    fails: bool
    """Whether the throw missed its difficulty. Without one, it is not known to fail."""
    is_excellent: bool
    outcome: Outcome


def require_able(sheet: Sheet) -> None:
    if sheet.fallen:
        raise Refusal(f"The {sheet.fallen} can't act.")


def may_use_karma(adept: Adept, test: Rollable) -> bool:
    character = adept.character
    if not test.values or test.id == "any" or not rule(character, "karma-use").on:
        return True
    is_its_talents = test.talent in adept.discipline_talents() or TALENTS.get(character, test.talent).needs_karma
    return is_its_talents or test.kind in map(KINDS_BY_NAME.get, karma_uses(character, adept.disciplines()))


def throw(context: Context, test: Rollable, attempt: Attempt) -> Thrown:
    character = context.character
    difficulty = attempt.difficulty if test.kind.takes_difficulty else None
    total, faces = context.game.rolling.throw(character, test, attempt, context.rng)
    karma = int(takes_karma(character, test, attempt))
    verdict = "" if difficulty is None else f" against {difficulty}: {success_level(character, total, difficulty)}"
    if karma and attempt.total is None:
        faces += ", the last is karma"
    text = f"{labelled(test, attempt)}: {total}{verdict} ({faces})."
    if karma and not may_use_karma(LEDGER_RULES.career(character), test):
        text += f" Karma is usually not for this test ({rule(character, 'karma-use').source})."
    fails = difficulty is not None and total < difficulty
    is_excellent = difficulty is not None and not fails and (level_of(character, total, difficulty) or 0) >= EXCELLENT
    return Thrown(total, text, karma, fails, is_excellent, Outcome(test.label, total, text, test.kind))


def with_state_noted(context: Context, result: Result) -> Result:
    """Adds to the message if the action has made the adept pass out, die or come to."""
    before = context.sheet.fallen
    after = context.on(result.character).sheet.fallen
    if before == after:
        return result
    message = f"Now {after}." if after else "Conscious again."
    return result._replace(message=f"{result.message} {message}", follow_up=None if after else result.follow_up)
