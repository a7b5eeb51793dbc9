"""What a fighter is made of: a whole character, or a stat block."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from rules.catalogue import fighting_of, load
from rules.engine.actions.context import Action, Context
from rules.engine.career import Career
from rules.engine.career.history import History
from rules.engine.character import Character
from rules.engine.character.ledger import Stamp
from rules.engine.fighting import Fighting
from rules.engine.fighting.moves import Blow, Move
from rules.engine.fighting.stat_blocks import StatBlock
from rules.engine.result import Result
from rules.engine.schema.reading import Fields
from rules.engine.sheet import Rollable, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import INITIATIVE
from rules.engine.sheet.sources import HOUSE

_HISTORIES_KEPT = 4


@dataclass(frozen=True)
class Body:
    """A body never changes, so it works out its sheet and its moves only once."""

    character: Character
    """A whole character; or, for a stat block, one with only a name and a ledger."""
    figures: Fields | None = None
    """The stat block's figures that were typed in. None for a whole character."""
    creature: str = ""
    """The listed creature that supplies the figures that were not typed in."""
    villain: str = ""
    """For a whole character, the name of its file in the GM's library, whose changes it follows."""
    _earlier: tuple[History[Career], ...] = field(default=(), compare=False, repr=False)
    """The newest first. An act goes on from the first, and an undo goes back to another."""

    @property
    def name(self) -> str:
        return self.character.name or "Unnamed"

    @property
    def rules(self) -> Fighting[StatBlock]:
        return fighting_of(self.character.game)

    @cached_property
    def block(self) -> StatBlock:
        table = self.rules.creatures
        usual = table.packaged.get(self.creature) or table.blank("Stat block")
        typed = {key: value for key, value in (self.figures or {}).items() if key in table.record.fields}
        return table.with_fields(usual, {**typed, "source": HOUSE if typed and self.creature else usual.source})

    @cached_property
    def _history(self) -> History[Career]:
        ledger = load(self.character.game).ledger
        if earlier := next((each for each in self._earlier if self.character.ledger.begins_with(each.ledger)), None):
            ledger.remember(earlier)
        return ledger.history(self.character)

    @property
    def career(self) -> Career:
        return self._history.career

    @cached_property
    def sheet(self) -> Sheet:
        game, career = load(self.character.game), self.career
        if self.figures is None:
            return game.sheet(self.character)
        sheet = SheetBuilder(career.effects())
        self.rules.derive_block(self.block, career, sheet)
        sheet.prose("Notes", (self.block.label, self.block.about, self.block.source))
        finished = sheet.finished(self.character.name, self.block.label, game.title)
        return finished._replace(conditions=tuple(career.conditions.values()), round=career.round)

    @cached_property
    def moves(self) -> Sequence[Move]:
        if self.figures is None:
            return self.rules.moves(self.character, self.sheet)
        return self.rules.moves_of_block(self.block, self.character, self.sheet)

    def outcome_of(self, blow: Blow, amount: int, target: Sheet) -> Sequence[Action]:
        if self.figures is None:
            return self.rules.outcome_of(blow, amount, self.character, self.sheet, target)
        return self.rules.outcome_of_block(self.block, blow, amount, self.character, self.sheet, target)

    @cached_property
    def initiative_roll(self) -> Rollable | None:
        return next((each for each in self.sheet.rollables.values() if each.kind == INITIATIVE), None)

    def becomes(self, character: Character) -> "Body":
        if character is self.character:
            return self
        earlier = (self._history, *self._earlier) if "_history" in vars(self) else self._earlier
        return replace(self, character=character, _earlier=earlier[:_HISTORIES_KEPT])

    def renamed(self, name: str) -> "Body":
        return self.becomes(self.character.renamed(name))

    def apply(self, action: Action, rng: Random, stamp: Stamp) -> tuple["Body", Result]:
        """Does any action that a character could take."""
        game = load(self.character.game)
        game.ledger.remember(self._history)
        result = Context(game, self.character, rng, stamp, lambda state: self.becomes(state).sheet).apply(action)
        return self.becomes(result.character), result
