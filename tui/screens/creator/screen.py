"""The place where a character is made, step by step."""

from collections.abc import Collection, Iterator
from functools import partial

from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.character import Character
from rules.engine.creation.book import FromYourBook
from rules.engine.creation.own_lists import OwnLists
from rules.engine.creation.pick import PickOne
from rules.engine.creation.scores import SetScores
from rules.engine.creation.spend import Spend
from rules.engine.creation.step import CreationStep
from rules.engine.game import Game
from rules.engine.sheet import AWAITS_BOOK, REVIEW
from saves.editing.open_file import OpenFile
from tui.base.destinations import PLAY, ToFile, ToStep
from tui.base.keys import bind
from tui.base.ordered_input import Job
from tui.panes.pane import Step
from tui.screens.editor.character_screen import CharacterEditor, step_of
from tui.screens.game_screens import PaneClass, screens_of
from tui.widgets.lines import Span


def _usual_pane(step: CreationStep | str) -> PaneClass:
    match step:
        case PickOne():
            from tui.screens.creator.race import PickPane

            return PickPane
        case SetScores():
            from tui.screens.creator.attributes import AttributesPane

            return AttributesPane
        case FromYourBook():
            from tui.screens.creator.book import BookPane

            return BookPane
        case OwnLists():
            from tui.screens.creator.own_lists import OwnListsPane

            return OwnListsPane
        case Spend():
            from tui.screens.creator.spending import SpendingPane

            return SpendingPane
        case "characteristics":
            from tui.screens.creator.characteristics import CharacteristicsPane

            return CharacteristicsPane
        case "review":
            from tui.screens.creator.review import CharacterReviewPane

            return CharacterReviewPane
    from tui.screens.creator.details import DetailsPane

    return DetailsPane


def _steps(game: Game) -> Iterator[Step[Character]]:
    for rules in game.steps:
        if rules.id == screens_of(game.id).characteristics_before:
            yield step_of(game.id, "characteristics", "Characteristics", partial(_usual_pane, "characteristics"))
        yield step_of(game.id, rules.id, rules.title, partial(_usual_pane, rules))
    yield step_of(game.id, REVIEW, "Review", partial(_usual_pane, REVIEW))


class CreatorScreen(CharacterEditor):
    BINDINGS = [bind("finish"), bind("play")]

    def __init__(self, file: OpenFile[Character], request: ToFile | ToStep) -> None:
        game = load(file.document.game)
        self._rules = {step.id: step for step in game.steps}
        self._titles = [step.title for step in game.steps]
        first = next(step.id for step in game.steps if step.applies(file.document))
        super().__init__(file, list(_steps(game)), request._replace(step=request.step or first))

    def applies(self, step_id: str) -> bool:
        return step_id not in self._rules or self._rules[step_id].applies(self.file.document)

    def is_begun(self, step_id: str) -> bool:
        return step_id in self._rules and any(key in self.file.document.choices for key in self._rules[step_id].keys)

    def mark(self, step_id: str) -> Span:
        """A step that still awaits the book gets no tick."""
        mark = super().mark(step_id)
        awaits = any(each.step == step_id and each.wider_rule == AWAITS_BOOK for each in self.file.sheet.problems)
        return ("", "text") if awaits and mark[1] == "good" else mark

    def suggestion(self) -> Action | None:
        rules = self._rules.get(self.pane.step.id)
        return Suggest(rules.id) if rules and rules.suggests else None

    def quiet_keys(self) -> Collection[str]:
        quiet = super().quiet_keys()
        if self.file.sheet.has("unfinished"):
            return *quiet, "play"
        return (*quiet, "finish") if self.pane.step.id == REVIEW else (*quiet, "finish", "play")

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
