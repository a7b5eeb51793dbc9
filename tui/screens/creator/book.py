"""All that a player copies from the book: the blanks, and then weapons, armor, skills and the other lists."""

from collections.abc import Iterator, Mapping, Sequence

from textual import events

from rules import Refusal
from rules.engine.actions.book import SetFigure
from rules.engine.actions.context import Action
from rules.engine.creation.book import FromYourBook
from rules.engine.creation.own_lists import Ability, Armor, Gear, OwnLists, Weapon
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import AWAITS_BOOK, Problem
from rules.engine.tables import TableRow
from rules.engine.words import joined, with_article
from tui.base.keys import bind
from tui.panes.previews import Lead
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns, Heading, Row
from tui.widgets.typed_text import typed_character

_BLANKS = Pool()
"""Stands for the blanks among the lists, so that one kind of key serves all rows."""


def _figures(row: TableRow) -> str:
    if isinstance(row, Weapon):
        return joined(", ", row.attack, row.damage)
    if isinstance(row, Ability):
        return joined(", ", f"{row.roll} ≤ {row.at_most}" if row.at_most else row.roll, row.damage)
    return f"{row.bonus:+}" if isinstance(row, Armor) else ""


class BookPane(SpendingPane):
    BINDINGS = [bind("erase", about="Erase the selected figure"), bind("keep-rows")]
    help_text = (
        "Charwright lacks these parts of the book, so copy them from yours. A blank that you leave open gets a box to "
        "write in on the printed sheet. Whatever has dice can be rolled in play."
    )
    columns = Columns(("", "Yours", ""), spare=1, dial=0)
    extra_hints = ()

    def spent_on(self) -> Spend:
        return self.game.step(OwnLists)

    def prepare(self) -> None:
        super().prepare()
        self._book, self._stray_at = self.game.step(FromYourBook), -1

    @property
    def _filled(self) -> Mapping[str, int]:
        return self.document[self._book.key]

    @property
    def _outgrown(self) -> Mapping[str, int]:
        return {each.id: each.earlier for each in self.sheet.missing if each.earlier is not None}

    def _blanks(self) -> list[PoolRow]:
        asked = {*self._filled, *(each.id for each in self.sheet.missing)}
        return [PoolRow(_BLANKS, name) for name in self._book.blanks if name in asked]

    def row_keys(self) -> Sequence[PoolRow | Heading]:
        """The row that adds to a list names it, so the lists' headings would only take up room."""
        lists = [key for key in super().row_keys() if not isinstance(key, Heading)]
        blanks = self._blanks()
        return [Heading("Figures"), *blanks, Heading("Lists"), *lists] if blanks else lists

    def _row_of(self, key: PoolRow) -> TableRow:
        assert key.pool.table
        return key.pool.table.get(self.document, key.item)

    def _blank_row(self, name: str) -> Row:
        label = self._book.blanks[name].label
        if name in self._outgrown:
            return Row(label, (f"was {self._outgrown[name]}", ""), "!", "warning")
        return (
            Row(label, (str(self._filled[name]), ""), "✓", "good") if name in self._filled else Row(label, ("___", ""))
        )

    def row(self, key: PoolRow) -> Row:
        if key.pool is _BLANKS:
            return self._blank_row(key.item)
        assert key.pool.table
        return super().row(key) if key.item else Row(f"Add {with_article(key.pool.table.noun)}…", (), "", "heading")

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (_figures(self._row_of(key)),)

    def searched_texts(self, key: PoolRow) -> Sequence[str]:
        return (self.row(key).label,)

    def gauges(self) -> Sequence[Gauge]:
        asked = len(self._blanks())
        filled = asked - len(self.sheet.missing)
        return [Gauge("Filled", f"{filled} of {asked}", filled, asked)] if asked else []

    def about(self, key: PoolRow) -> str:
        if key.pool is _BLANKS:
            keeping = f", or keep it with {self.app.key_for('press')}" if key.item in self._outgrown else ""
            return f"{self._book.blanks[key.item].about} Type the number{keeping}."
        if not key.item:
            return "Type in its name, and what your book says of it."
        row = self._row_of(key)
        assert isinstance(row, Weapon | Armor | Gear | Ability)
        return joined("\n", _figures(row), row.about) or f"On your list of {key.pool.id}."

    def problems_beside(self, key: PoolRow) -> Iterator[Problem]:
        """Only the selected row's own, since the list shows which blanks are open."""
        own = (each for each in super().problems_beside(key) if each.subject in ((key.item,), (key.pool.id,)))
        return (each for each in own if each.wider_rule != AWAITS_BOOK or not key.item)

    def show_subject(self, subject: Sequence[str]) -> None:
        super().show_subject(subject)
        self.row_list.select(PoolRow(_BLANKS, subject[0]))

    def explains(self, key: PoolRow) -> Sequence[str]:
        return (key.item,) if key.pool is _BLANKS else ()

    def previews(self, key: PoolRow) -> Mapping[Lead, Action]:
        return {} if key.pool is _BLANKS else super().previews(key)

    def held(self, key: PoolRow) -> int:
        return self._filled.get(key.item, 0) if key.pool is _BLANKS else super().held(key)

    def shifted(self, key: PoolRow, direction: int) -> Action:
        return (
            SetFigure(key.item, self.held(key) + direction) if key.pool is _BLANKS else super().shifted(key, direction)
        )

    def typed(self, key: PoolRow, text: str) -> Action:
        if key.pool is not _BLANKS:
            return super().typed(key, text)
        return SetFigure(key.item, self._book.blanks[key.item].shape.parse("0" if text == "-" else text))

    @property
    def _selected_blank(self) -> str:
        key = self.row_list.selected
        return key.item if key and key.pool is _BLANKS else ""

    def takes(self, text: str) -> bool:
        """On a blank a minus starts a number, as one copies it from a book."""
        if self._selected_blank:
            return text == "-" or super().takes(text.removeprefix("-"))
        return super().takes(text)

    def on_key(self, event: events.Key) -> None:
        """Swallows what follows a number, such as the `d6` of `1d6`, which would else begin a search."""
        is_stray = self._stray_at == self.app.keys_handled - 1 or (
            self.typed_so_far and not self.takes(event.character or "")
        )
        if self._selected_blank and typed_character(event) not in ("", "?") and is_stray:
            event.stop().prevent_default()
            self._stray_at = self.app.keys_handled
            self.app.say(f"Only a plain number goes here, so it is {self.held(self.selected())}.", "warning")

    def main_thing(self) -> str:
        return "next row" if self._selected_blank else super().main_thing()

    def do_main_thing(self) -> None:
        if self._selected_blank:
            self.row_list.action_move(1)
        else:
            super().do_main_thing()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "keep_rows":
            return not self.file.folder.is_confined
        if action in ("erase", "own_item", "edit_own"):
            return bool(self._selected_blank) == (action == "erase")
        return super().check_action(action, parameters)

    def action_press(self) -> None:
        if not (name := self._selected_blank):
            super().action_press()
        elif name in self._outgrown:
            self.do(SetFigure(name, self._outgrown[name]))
        else:
            raise Refusal("Type the number from your book.")

    def action_erase(self) -> None:
        if self._selected_blank not in self._filled:
            raise Refusal("That blank is open already.")
        self.do(SetFigure(self._selected_blank, None))

    def action_keep_rows(self) -> None:
        from tui.screens.creator.keeping_rows import ask_where_to_keep

        ask_where_to_keep(self)
