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

    def hand_over(self, label: str = "") -> None:
        """Asks to whom the thing goes; without a `label`, first which."""
        from rules.downtime.treasure import Belongings
        from tui.questions.playing.treasure import Giving

        def act(play: Play) -> None:
            outcome = self.place.act(play)
            self.host.show()
            self.app.say(" ".join(each.memory for each in outcome.reports))

        playing = self.place.playing
        giving, stock = Giving(self.app, self.game.id, playing.view, act, playing.me), playing.stock()
        if lot := next((each for each in stock.lots if each.label == label), None):
            giving.ask_how_many(Belongings(playing.me), lot)
        else:
            giving.choose_from("Hand over", Belongings(playing.me), stock)

    def action_hand_over(self) -> None:
        self.hand_over()
