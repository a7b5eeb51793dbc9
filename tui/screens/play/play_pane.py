"""What the panes of play share: all that they do goes into the log."""

from collections.abc import Callable
from typing import Protocol, TypeVar, cast

from rules.engine.actions.entries import RecordEvent
from rules.engine.character.events import AnyEvent
from rules.engine.result import Outcome, Result
from rules.engine.schema.shapes import Shape, Text
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import K
from tui.screens.play.play_log import PlayLog

T = TypeVar("T", bound=float)


class PlayHost(Protocol):
    """What these panes ask of their place, besides what all do."""

    play_log: PlayLog

    def record(self, message: str, outcome: Outcome | None = None) -> None: ...


class PlayPane(CharacterListPane[K]):
    @property
    def play_log(self) -> PlayLog:
        return cast("PlayHost", self.host).play_log

    def say_result(self, result: Result) -> None:
        if result.message:
            cast("PlayHost", self.host).record(result.message, result.outcome)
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
