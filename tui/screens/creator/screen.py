"""The place where a character is made, step by step."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.character import Character
from rules.engine.creation.book import FromYourBook
from rules.engine.creation.ideas import ideas_for
from rules.engine.creation.own_lists import OwnLists
from rules.engine.creation.pick import PickOne
from rules.engine.creation.scores import SetScores
from rules.engine.creation.spend import Spend
from rules.engine.creation.step import CreationStep
from rules.engine.game import Game
from rules.engine.sheet import AWAITS_BOOK, REVIEW
from saves.editing.open_file import OpenFile
from tui.base.destinations import PLAY, ToFile, ToStep
from tui.base.keys import Hint, bind
from tui.base.ordered_input import Job
from tui.panes.pane import Step
from tui.screens.editor.character_screen import CharacterEditor, step_of
from tui.screens.editor.screen import DONE
from tui.screens.game_screens import PaneClass, screens_of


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
    own_lists = [rules.id for rules in game.steps if isinstance(rules, OwnLists)]
    for rules in game.steps:
        if rules.id == screens_of(game.id).characteristics_before:
            yield step_of(game.id, "characteristics", "Characteristics", partial(_usual_pane, "characteristics"))
        if rules.id not in own_lists:
            step = step_of(game.id, rules.id, rules.title, partial(_usual_pane, rules))
            yield step._replace(also=own_lists) if isinstance(rules, FromYourBook) else step
    yield step_of(game.id, REVIEW, "Review", partial(_usual_pane, REVIEW))


class CreatorScreen(CharacterEditor):
    BINDINGS = [bind("finish"), bind("idea"), bind("play")]
    other_place = Hint("play", "Play")

    def __init__(self, file: OpenFile[Character], request: ToFile | ToStep) -> None:
        game = load(file.document.game)
        self._rules = {step.id: step for step in game.steps}
        self._titles = [step.title for step in game.steps]
        first = next(step.id for step in game.steps if step.applies(file.document))
        super().__init__(file, list(_steps(game)), request._replace(step=request.step or first))

    def applies(self, step_id: str) -> bool:
        return step_id not in self._rules or self._rules[step_id].applies(self.file.document)

    def is_begun(self, step_id: str) -> bool:
        if step_id in self._rules:
            return any(key in self.file.document.choices for key in self._rules[step_id].keys)
        if step_id == REVIEW:
            return self.file.sheet.status == "ready"
        steps = self.steps()  # The characteristics ask for nothing, so they are done with the step before.
        return self.mark(steps[steps.index(self._steps[step_id]) - 1]) == DONE

    def suggestion(self) -> Action | None:
        rules = self._rules.get(self.pane.step.id)
        return Suggest(rules.id) if rules and rules.suggests else None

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

    def hints(self) -> Sequence[Hint]:
        is_open = self.file.sheet.has("unfinished")
        return [each for each in super().hints() if is_open or each.action_id != "finish"]

    def go_to(self, step_id: str, subject: Sequence[str] = ()) -> None:
        """Play saves each act, and with it what was changed here. A broken rule must not slip in that way."""
        file, go = self.file, partial(super().go_to, step_id, subject)
        if step_id in self._steps or not (file.is_dirty and file.stored.path and file.sheet.has("illegal")):
            go()
            return
        from tui.dialogs.menu import Menu, MenuItem

        items = [MenuItem("Look at the review", partial(self.go_to, REVIEW)), MenuItem("Play all the same", go)]
        self.app.show(Menu("A rule is broken", items, "You have unsaved changes, and play would save them."))

    def action_play(self) -> None:
        self.go_to(PLAY)

    def action_finish(self) -> None:
        self._complete(Finish())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "idea":
            return not self.file.document.ledger and bool(ideas_for(self.file.document))
        return super().check_action(action, parameters)

    def action_idea(self) -> None:
        from tui.questions.ideas import ideas_menu

        message = f"Made from the idea. Change any step, or {self.app.key_for('undo')} takes it back."
        self.app.show(ideas_menu(self.file.document, lambda action: self._complete(action, message)))

    def _complete(self, action: Action, message: str = "") -> None:
        """Lets the rules make the choices, and shows the sheet. A name that they chose is offered for typing over."""
        from tui.questions.ideas import name_form

        was_unnamed = not self.file.document.name
        result = self.pane.do(action)
        message = message or result.message
        self.go_to(REVIEW)
        needs_the_book = any(each.wider_rule == AWAITS_BOOK for each in self.file.sheet.problems)
        self.app.say(f"{message} What is still marked needs your book." if needs_the_book else message)
        if was_unnamed:
            self.app.show(name_form(self.file.document, self.change))
