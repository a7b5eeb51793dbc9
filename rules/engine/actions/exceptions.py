"""Making and ending waivers and adjustments, and joining a campaign."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career import EndAdjustment, StartAdjustment
from rules.engine.character import Character
from rules.engine.character.adjustments import ADJUSTMENTS, Adjustment
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import WAIVERS
from rules.engine.errors import BadData, Refusal
from rules.engine.files.documents import reread
from rules.engine.game import Game
from rules.engine.result import Result
from rules.engine.schema.containers import MapOf
from rules.engine.tables import AnyTable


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


def _rows_in_use(character: Character, table: AnyTable) -> set[object]:
    names: set[object] = set()
    for key, value in character.choices.items():
        if isinstance(key.shape, MapOf) and key.shape.key is table.choice and isinstance(value, Mapping):
            names.update(value)
    for entry in character.ledger:
        fields = entry.kind.fields_of(entry.event)
        names.update(fields[key] for key, shape in entry.kind.shapes.items() if shape is table.choice)
    return names


def _with_secrets_held(game: Game, character: Character) -> Character:
    """A copy from before release 1.3 has the GM's secret rows. Those that the character uses become its own."""
    for table in game.tables:
        if secrets := table.secret_rows(character):
            held = _rows_in_use(character, table)
            rows = {name: fields for name, fields in secrets.items() if name in held}
            character = character.with_own(table.name, {**table.own_rows(character), **rows})
    return character


class JoinCampaign(NamedTuple):
    """Gives the character the players' copy of the campaign to carry. None leaves the campaign."""

    campaign: Campaign | None

    def perform(self, context: Context) -> Result:
        game = context.game
        game.check_suits(self.campaign)
        character = _with_secrets_held(game, context.character)
        try:
            return Result(reread(game, character.with_campaign(self.campaign and game.for_players(self.campaign))))
        except BadData as error:
            raise Refusal(f"Those rules lack something that the character uses, at {error}") from None
