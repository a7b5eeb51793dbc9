"""Improve Blade: a step more damage for a day, at the risk of the weapon."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import StartCondition
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable, Sheet
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.adept.possessions import Possession
from rules.games.earthdawn.events.goods import Trade


def _damage_id(weapon: Possession) -> str:
    return f"{weapon.prefix}_damage_step"


def _improvements(test: Rollable, sheet: Sheet) -> dict[str, int]:
    effects = (effect for each in sheet.conditions if each.label == test.label for effect in each.effects)
    return {each.target: int(each.amount) for each in effects}


def difficulty_of(weapon: Possession, test: Rollable, sheet: Sheet) -> int:
    """The weapon's own damage step, as it is now."""
    return max(weapon.item.damage + weapon.forged + _improvements(test, sheet).get(_damage_id(weapon), 0), 1)


class ImproveBlade(NamedTuple):
    test: Rollable
    weapon: Possession
    attempt: Attempt
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        test, weapon = self.test, self.weapon
        improvements = _improvements(test, context.sheet)
        steps = improvements.get(_damage_id(weapon), 0) + 1
        if steps > context.sheet.values[f"{test.id}_rank"].whole:
            raise Refusal(f"{weapon.label} has been improved once for each rank.")
        result = MakeTest.of(test, self.attempt).perform(context)
        after = context.on(result.character)
        if result.outcome and result.outcome.succeeds is False:
            character = after.record(Trade(weapon.item.id, -1, name=weapon.name)).character
            return result._replace(character=character).adding(f"{weapon.label} shatters!")
        improved = StartCondition(test.label, {**improvements, _damage_id(weapon): steps}, today=True)
        result = result._replace(character=after.record(improved).character)
        return result.adding(f"{weapon.label} does +{steps} damage today.")
