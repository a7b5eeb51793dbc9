"""Picking one row of a table: a race, and likewise a discipline, a class, a style or a deity."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial

from textual.geometry import Size

from rules import derive
from rules.engine.actions.choices import Pick
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.creation.ideas import ideas_for
from rules.engine.creation.pick import PickOne
from rules.engine.sheet import Sheet
from rules.engine.tables import TableRow
from rules.engine.words import with_article
from tui.base.keys import bind
from tui.base.ordered_input import Job
from tui.panes.character_list import CharacterListPane
from tui.panes.previews import Lead
from tui.screens.creator.pick_card import card_lines
from tui.widgets.lines import TextLine
from tui.widgets.row_list import Columns, Heading, Row


class Other(Enum):
    """The rows below the table's."""

    SUGGESTION = "Suggest one"
    IDEA = "From an idea…"
    OWN = "Your own…"


class PickPane(CharacterListPane[str | Other]):
    BINDINGS = [
        bind("press", about="Choose it, and stay here"),
        bind("right", "explain"),
        bind("own-row"),
        bind("edit-own"),
    ]
    help_text = "Up and down select, or type a name. Enter chooses, and goes on."
    main_label = "choose"
    finds_by_typing = True

    def prepare(self) -> None:
        super().prepare()
        self.rules: PickOne[TableRow] = self.game.step(PickOne, self.step.id)
        self.columns = Columns(("", ""), spare=1)

    def row_keys(self) -> Sequence[str | Other | Heading]:
        table, character = self.rules.table, self.document
        chosen = character[self.rules.key]
        ids = [each for each in table.rows(character) if each == chosen or table.permits(character, each)]
        self._cards = {each: self.rules.card(character, each) for each in ids}
        is_offered = {
            Other.SUGGESTION: self.rules.suggests,
            Other.IDEA: self.step.id == "race" and bool(ideas_for(character)),
            Other.OWN: self.rules.takes_own,
        }
        return [*ids, Heading(""), *(each for each in Other if is_offered[each])]

    def row(self, key: str | Other) -> Row:
        if isinstance(key, Other):
            return Row(key.value, (), "", "heading")
        label, is_chosen = self.rules.table.get(self.document, key).label, key == self.document[self.rules.key]
        return Row(label, (self._cards[key].in_short,), "●" if is_chosen else "", "good" if is_chosen else "text")

    def about(self, key: str | Other) -> str:
        noun = with_article(self.rules.table.noun)
        match key:
            case Other.SUGGESTION:
                return f"Picks {noun} for you, by chance."
            case Other.IDEA:
                return "Makes a character who is sneaky, tough or the like. Afterwards you can change anything."
            case Other.OWN:
                return f"Type in {noun} that is missing here. It is marked as your own."
        return self._cards[key].about

    def searched_texts(self, key: str | Other) -> Sequence[str]:
        if isinstance(key, Other):
            return (key.value,)
        return self.row(key).label, self._cards[key].in_short, self._cards[key].about

    def rows_for_ones_own(self) -> list[str | Other]:
        return [Other.OWN] if self.rules.takes_own else []

    def source_of(self, key: str | Other) -> str:
        return "" if isinstance(key, Other) else self.rules.table.get(self.document, key).source

    def previews(self, key: str | Other) -> Mapping[Lead, Action]:
        return {} if isinstance(key, Other) else {Lead("", "It would change"): Pick(self.step.id, key)}

    def row_lines(self, key: str | Other, size: Size) -> list[TextLine]:
        if isinstance(key, Other):
            return super().row_lines(key, size)
        lines = [*self.heading_lines(key, size), *self.problem_lines(key, size.width)]
        room = size.with_height(size.height - len(lines))
        return lines + card_lines(self._cards[key], room, partial(self.preview_lines, key))

    def sheet_beside(self) -> tuple[Sheet, Sheet | None]:
        """The sheet as it would be with the selected row taken."""
        key = self.row_list.selected
        picked = self.tried(Pick(self.step.id, key)) if isinstance(key, str) and self.may_preview(key) else None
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
        return super().check_action(action, parameters)

    def do_main_thing(self) -> None:
        self._choose(self.host.go_on)

    def action_press(self) -> None:
        self._choose(lambda: None)

    def _choose(self, then: Job) -> None:
        match key := self.selected():
            case Other.SUGGESTION:
                self.app.command("suggest")
            case Other.IDEA:
                self.app.command("idea")
            case Other.OWN:
                self._ask_for_row("", then)
            case _:
                self.do(Pick(self.step.id, key))
                then()

    def action_own_row(self) -> None:
        self._ask_for_row("", lambda: None)

    def action_edit_own(self) -> None:
        """Editing a packaged row makes the player's own version of it."""
        key = self.selected()
        self._ask_for_row(key if isinstance(key, str) else "", lambda: None)

    def _ask_for_row(self, row_id: str, then: Job) -> None:
        from tui.questions.row_form import own_row_form

        def store(name: str, actions: Sequence[Action]) -> None:
            picking = [] if row_id else [Pick(self.step.id, name)]
            self.do(*actions, *picking)
            self.row_list.select(name)
            self.host.show()
            then()

        self.app.show(own_row_form(self.rules.table, self.document, row_id, store, self.name_not_found))
