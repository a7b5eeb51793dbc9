"""Picking one row of a table: a race, and likewise a discipline, a class, a style or a deity."""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from rules import derive
from rules.engine.actions.choices import Pick
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.creation.pick import PickOne
from rules.engine.sheet import Sheet
from rules.engine.tables import TableRow
from rules.engine.words import with_article
from tui.base.keys import bind
from tui.base.ordered_input import Job
from tui.panes.character_list import CharacterListPane
from tui.panes.previews import tried
from tui.widgets.explanations import source_note
from tui.widgets.row_list import Columns, Row

R = TypeVar("R", bound=TableRow)

_YOUR_OWN = ""


class PickPane(CharacterListPane[str], Generic[R]):
    BINDINGS = [bind("press"), bind("own-row"), bind("edit-own")]
    help_text = "Up and down select. Enter chooses, and goes on."
    headings: Sequence[str] = ()
    spare_columns = 0

    def prepare(self) -> None:
        super().prepare()
        self.rules: PickOne[R] = self.game.step(PickOne, self.step.id)
        self.columns = Columns((self.step.title, *self.headings), self.spare_columns)

    def cells(self, row: R) -> Sequence[str]:
        return ()

    def describe(self, row: R) -> str:
        return ""

    def row_keys(self) -> Sequence[str]:
        table, character = self.rules.table, self.document
        chosen = character[self.rules.key]
        ids = [each for each in table.rows(character) if each == chosen or table.permits(character, each)]
        return [*ids, _YOUR_OWN] if self.rules.takes_own else ids

    def row(self, key: str) -> Row:
        if key == _YOUR_OWN:
            return Row("Your own…", (), "+", "faint")
        row = self.rules.table.get(self.document, key)
        is_chosen = key == self.document[self.rules.key]
        return Row(row.label, self.cells(row), "●" if is_chosen else "", "good" if is_chosen else "text")

    def about(self, key: str) -> str:
        if key == _YOUR_OWN:
            return f"Type in {with_article(self.rules.table.noun)} that is missing here. It is marked as your own."
        row = self.rules.table.get(self.document, key)
        return f"{row.label}: {self.describe(row)}".removesuffix(": ") + source_note(row.source)

    def previews(self, key: str) -> Mapping[str, Action]:
        return {"Taking it:": Pick(self.step.id, key)} if key != _YOUR_OWN else {}

    def sheet_beside(self) -> tuple[Sheet, Sheet | None]:
        """The sheet as it would be with the selected row taken."""
        key = self.row_list.selected
        picked = tried(self.document, Pick(self.step.id, key)) if key else None
        if isinstance(picked, Character) and picked != self.document:
            return derive(picked), self.sheet
        return super().sheet_beside()

    def enter(self) -> None:
        super().enter()
        self.suggested()

    def suggested(self) -> None:
        if chosen := self.document[self.rules.key]:
            self.row_list.select(chosen)

    def undone(self) -> None:
        self.suggested()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("own_row", "edit_own"):
            return self.rules.takes_own
        return action != "explain" and super().check_action(action, parameters)

    def quiet_keys(self) -> Collection[str]:
        is_own = self.row_list.selected in self.rules.table.own_rows(self.document)
        return (*super().quiet_keys(), "own-row" if is_own else "edit-own")

    def accept(self) -> None:
        self._choose(self.host.go_on)

    def action_press(self) -> None:
        self._choose(lambda: None)

    def _choose(self, then: Job) -> None:
        if (key := self.selected()) == _YOUR_OWN:
            self._ask_for_row("", then)
        else:
            self.do(Pick(self.step.id, key))
            then()

    def action_own_row(self) -> None:
        self._ask_for_row("", lambda: None)

    def action_edit_own(self) -> None:
        """Editing a packaged row makes the player's own version of it."""
        self._ask_for_row(self.selected(), lambda: None)

    def _ask_for_row(self, row_id: str, then: Job) -> None:
        from tui.questions.row_form import own_row_form

        def store(name: str, actions: Sequence[Action]) -> None:
            picking = [] if row_id else [Pick(self.step.id, name)]
            self.do(*actions, *picking)
            self.row_list.select(name)
            self.host.show()
            then()

        self.app.show(own_row_form(self.rules.table, self.document, row_id, store))
