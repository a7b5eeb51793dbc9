"""The place where a character is made, step by step."""

from collections.abc import Collection, Iterator
from functools import partial

from rules.catalogue import load
from rules.engine.actions.context import Act
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.character import Character
from rules.engine.creation.book import FromYourBook
from rules.engine.creation.pick import PickOne
from rules.engine.creation.scores import SetScores
from rules.engine.creation.spend import Spend
from rules.engine.creation.step import CreationStep
from rules.engine.game import Game
from rules.engine.sheet import AWAITS_BOOK, REVIEW
from tui.destinations import PLAY
from tui.game_screens import screens_of
from tui.keys import bind
from tui.open_file import OpenFile
from tui.ordered_input import Job
from tui.screens.character_editor import CharacterEditor
from tui.screens.game_panes import step_of
from tui.screens.pane import Step
from tui.widgets.lines import Span


def _usual_pane(rules: CreationStep) -> str:
    if isinstance(rules, PickOne):
        return "race.PickPane"
    if isinstance(rules, SetScores):
        return "attributes.AttributesPane"
    if isinstance(rules, FromYourBook):
        return "book.BookPane"
    if rules.id == "lists":
        return "own_lists.OwnListsPane"
    return "spending.SpendingPane" if isinstance(rules, Spend) else "details.DetailsPane"


def _steps(game: Game) -> Iterator[Step[Character]]:
    for rules in game.steps:
        if rules.id == screens_of(game.id).characteristics_before:
            yield step_of(game.id, "characteristics", "Characteristics", "characteristics.CharacteristicsPane")
        yield step_of(game.id, rules.id, rules.title, _usual_pane(rules))
    yield step_of(game.id, REVIEW, "Review", "review.CharacterReviewPane")


class CreatorScreen(CharacterEditor):
    BINDINGS = [bind("finish"), bind("play")]

    def __init__(self, file: OpenFile[Character], step_id: str) -> None:
        game = load(file.document.game)
        self._rules = {step.id: step for step in game.steps}
        self._titles = [step.title for step in game.steps]
        first = next(step.id for step in game.steps if step.applies(file.document))
        super().__init__(file, list(_steps(game)), step_id or first)

    def applies(self, step_id: str) -> bool:
        return step_id not in self._rules or self._rules[step_id].applies(self.file.document)

    def is_begun(self, step_id: str) -> bool:
        return step_id in self._rules and any(key in self.file.document.choices for key in self._rules[step_id].keys)

    def mark(self, step_id: str) -> Span:
        """A step that still awaits the book gets no tick."""
        mark = super().mark(step_id)
        awaits = any(each.step == step_id and each.wider_rule == AWAITS_BOOK for each in self.file.sheet.problems)
        return ("", "text") if awaits and mark[1] == "good" else mark

    def suggestion(self) -> Act | None:
        rules = self._rules.get(self.pane.step.id)
        return Suggest(rules.id) if rules and rules.suggests else None

    def quiet_keys(self) -> Collection[str]:
        is_open, is_review = self.file.sheet.has("unfinished"), self.pane.step.id == REVIEW
        return *super().quiet_keys(), "" if is_open else "finish", "" if is_review and not is_open else "play"

    def destinations(self) -> Iterator[tuple[str, Job]]:
        yield from super().destinations()
        screens = screens_of(self.game.id)
        for step_id, title in screens.play_steps.items():
            if screens.has_step(self.file.document, step_id):
                yield f"{title}, in play" if title in self._titles else title, partial(self.go_to, step_id)

    def go_past_the_end(self, direction: int) -> None:
        if direction > 0:
            self.action_play()
        else:
            super().go_past_the_end(direction)

    def action_play(self) -> None:
        self.go_to(PLAY)

    def action_finish(self) -> None:
        was_unnamed = not self.file.document.name
        self.pane.do(Finish())
        self.go_to("details" if was_unnamed else REVIEW)
        self.app.before_next_key(self.pane.suggested)
        naming = f" Type a name, or keep this one; {self.app.key_for('accept')} goes on." if was_unnamed else ""
        self.app.say(f"The open steps are finished.{naming}")
