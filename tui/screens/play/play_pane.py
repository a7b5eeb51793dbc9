"""What the panes of play share: all that they do goes into the log."""

from collections.abc import Callable
from typing import Protocol, TypeVar, cast

from rules.engine.actions.entries import RecordEvent
from rules.engine.character.events import AnyEvent
from rules.engine.result import Result
from rules.engine.schema.shapes import Shape, Text
from rules.fight import Choice, Outcome
from rules.fight.scene import Play
from saves.table.playing import Playing
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import K

T = TypeVar("T", bound=float)


class PlayHost(Protocol):
    """What these panes ask of their place, besides what all do."""

    playing: Playing

    def record(self, message: str) -> None: ...
    def act(self, choice: Choice | Play) -> Outcome: ...


class PlayPane(CharacterListPane[K]):
    @property
    def place(self) -> PlayHost:
        return cast("PlayHost", self.host)

    def say_result(self, result: Result) -> None:
        if result.message:
            self.place.record(result.message)
        super().say_result(result)

    def ask_amount(self, topic: str, label: str, shape: Shape[T], event: Callable[[T], AnyEvent]) -> None:
        """Asks for an amount and a note, and records them."""
        from tui.dialogs.form import Field, Form

        amount, note = Field(label, shape), Field("Note", Text())

        def record() -> None:
            happened = event(amount.value)
            message = f"{self.game.ledger.kind_of(happened).label}: {amount.value:,}."
            self.do(RecordEvent(happened, note.value), message=message)

        self.app.show(Form(topic, [amount, note], record))
