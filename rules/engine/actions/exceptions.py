"""Making and ending waivers and adjustments, and joining a campaign."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career import EndAdjustment, StartAdjustment
from rules.engine.character.adjustments import ADJUSTMENTS, Adjustment
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import WAIVERS
from rules.engine.errors import BadData, Refusal
from rules.engine.files.documents import reread
from rules.engine.result import Result


def _require_allowed(context: Context) -> None:
    if not context.character.allows_waivers:
        raise Refusal("The campaign forbids waivers and adjustments.")


class Waive(NamedTuple):
    rule: str
    reason: str

    def perform(self, context: Context) -> Result:
        _require_allowed(context)
        return Result(context.character.put(WAIVERS, self.rule, self.reason))


class Unwaive(NamedTuple):
    rule: str

    def perform(self, context: Context) -> Result:
        return Result(context.character.put(WAIVERS, self.rule, None))


class Adjust(NamedTuple):
    """Adjusts a number. Once the ledger has begun, it is recorded as an event, and holds only from then on."""

    to: str
    amount: int
    reason: str = ""

    def perform(self, context: Context) -> Result:
        _require_allowed(context)
        character = context.character
        if character.ledger:
            return context.record(StartAdjustment(*self))
        return Result(character.set(ADJUSTMENTS, (*character[ADJUSTMENTS], self._asdict())))


class Unadjust(NamedTuple):
    """Ends an adjustment. What happened while it held is still judged with it."""

    adjustment: Adjustment

    def perform(self, context: Context) -> Result:
        character = context.character
        kept = list(character[ADJUSTMENTS])
        stored = next((each for each in kept if Adjustment.of(each) == self.adjustment), None)
        if character.ledger or stored is None:
            return context.record(EndAdjustment(*self.adjustment))
        kept.remove(stored)
        return Result(character.set(ADJUSTMENTS, tuple(kept)))


class JoinCampaign(NamedTuple):
    """Gives the character a copy of the campaign to carry. None leaves the campaign."""

    campaign: Campaign | None

    def perform(self, context: Context) -> Result:
        context.game.check_suits(self.campaign)
        try:
            return Result(reread(context.game, context.character.with_campaign(self.campaign)))
        except BadData as error:
            raise Refusal(f"Those rules lack something that the character uses, at {error}") from None
