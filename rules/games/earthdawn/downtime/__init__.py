"""Earthdawn between fights."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

from rules.engine.actions.context import Action
from rules.engine.career import Career
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.downtime import MOST_MONEY, Climb, Downtime, Lot, Nights, Secret
from rules.engine.errors import BadData, Refusal
from rules.engine.schema.reading import TableChanges
from rules.engine.sheet import Sheet
from rules.games.earthdawn import GAME
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.circles import highest_circle
from rules.games.earthdawn.advancement.plan import Plan
from rules.games.earthdawn.downtime import goods
from rules.games.earthdawn.downtime.rest import Rest
from rules.games.earthdawn.downtime.secrets import untold_ranks
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.events.legend import AwardLegend, LearnKnack, TakeUpDiscipline
from rules.games.earthdawn.events.magic import LearnSpell
from rules.games.earthdawn.money import Coins, coins

_PLENTY = 10**9


class _Downtime(Downtime):
    money = Coins(0, MOST_MONEY)
    smallest_coin = 0.1
    has_a_rule_for_rest = True

    def money_text(self, amount: float) -> str:
        return coins(amount)

    def worth_as_money(self, name: str) -> float | None:
        text = name.lower().removesuffix(" pieces")
        with suppress(BadData):
            return float(self.money.parse(text if text[:1].isdigit() else f"1 {text}"))
        return None

    def purse(self, career: Career) -> float:
        assert isinstance(career, Adept)
        return career.silver

    def held(self, character: Character, *, by_an_opponent: bool) -> Sequence[Lot]:
        return goods.held_by(character, is_veiled=by_an_opponent)

    def wares(self, like: Character, secrets: TableChanges) -> Sequence[str]:
        return list(goods.wares(like, secrets))

    def lot_named(self, name: str, amount: int, like: Character, secrets: TableChanges) -> Lot:
        return goods.named(name, amount, like, secrets)

    def untold(self, character: Character, secrets: TableChanges) -> Sequence[Secret]:
        return list(untold_ranks(character, secrets))

    def rest(self, nights: Nights) -> Action:
        return Rest(nights)

    def climb(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Climb:
        """The Legend Points that the suggestion would spend on the way, and the trainers' fees."""
        if level > (highest := highest_circle(character)):
            raise Refusal(f"The campaign stops at circle {highest}.")
        adept = LEDGER_RULES.career(character)
        plan = Plan(adept, rng)
        plan.adept.legend_awarded += _PLENTY
        plan.adept.silver_gained += _PLENTY
        while plan.adept.circle < level and plan.round_out() and plan.go_up():
            pass
        if plan.adept.circle < level:
            raise Refusal(f"No way leads to circle {plan.adept.circle + 1}.")
        awards: list[AnyEvent] = []
        if (legend := _PLENTY - plan.adept.legend_points) > 0:
            awards.append(AwardLegend(legend))
        if (fees := round(adept.silver + _PLENTY - plan.adept.silver)) > 0:
            awards.append(SilverChange(fees))
        return Climb(awards, plan.events)

    def advances(self, character: Character, sheet: Sheet) -> Collection[type]:
        return {*super().advances(character, sheet), LearnKnack, LearnSpell, TakeUpDiscipline}


DOWNTIME = _Downtime(GAME)
