"""A named change to one number. Those under `adjustments` hold from creation; the ledger starts and ends others."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from rules.engine.character.keys import Key
from rules.engine.schema.containers import ListOf, Record
from rules.engine.schema.shapes import Shape, Text, Whole
from rules.engine.sheet.effects import Effect
from rules.engine.sheet.sources import ADJUSTED
from rules.engine.words import in_american_spelling, value_id

ADJUSTMENT_SHAPES: Mapping[str, Shape[object]] = {
    "to": Text(500, required=True),
    "amount": Whole(-9999, 9999),
    "reason": Text(),
}
ADJUSTMENTS: Key[tuple[Mapping[str, object], ...]] = Key(
    "adjustments", ListOf(Record(ADJUSTMENT_SHAPES, ("to", "amount"))), ()
)


class Adjustment(NamedTuple):
    to: str
    amount: int
    reason: str = ""

    @staticmethod
    def of(stored: Mapping[str, object]) -> "Adjustment":
        return Adjustment(str(stored["to"]), cast("int", stored["amount"]), str(stored.get("reason", "")))

    @property
    def target(self) -> str:
        """The adjusted value's id. A weapon's or a skill's holds the player's own name, spelled as typed."""
        name = value_id(self.to)
        return name if name.startswith(("weapon_", "knowledge_", "artisan_")) else in_american_spelling(name)

    @property
    def effect(self) -> Effect:
        return Effect(self.target, self.amount, self.reason or "No reason given", ADJUSTED)
