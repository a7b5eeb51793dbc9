"""Spending ranks, taking several, buying: talents, skills, spells and equipment."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from rules import Refusal
from rules.engine.actions.choices import SetCount
from rules.engine.actions.context import Action
from rules.engine.creation.spend import Pool, Spend
from rules.engine.schema.shapes import LABEL, Whole
from rules.engine.words import listed, match, number
from tui.base.keys import Hint, bind
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import DIAL_KEYS
from tui.panes.pane import NEXT
from tui.panes.previews import LEFT, RIGHT, Lead
from tui.widgets.gauges import Gauge, spending
from tui.widgets.row_list import Columns, Heading, Row

_A_COUNT = Whole(0, 999)


class PoolRow(NamedTuple):
    """A row's key. The row that adds something new has no item."""

    pool: Pool
    item: str = ""
    is_repeated: bool = False
    """Whether it is the item's second row, in a summary."""


class SpendingPane(CharacterListPane[PoolRow]):
    BINDINGS = [*DIAL_KEYS, bind("press", about="Take it, or drop it all"), bind("own-item"), bind("edit-own")]
    help_text = (
        "Enter takes the selected row. Left and right change how many, or type a number. Type a name to find it."
    )
    finds_by_typing = True
    extra_hints: Sequence[Hint] = (Hint("suggest", "suggest"),)
    columns = Columns(("Name", "Taken"), dial=0)
    empty_text = "There is nothing to choose here yet."

    def prepare(self) -> None:
        super().prepare()
        self.rules = self.spent_on()
        self._offered: dict[Pool, Mapping[str, str]] = {}

    def spent_on(self) -> Spend:
        return self.game.step(Spend, self.step.id)

    def cells(self, key: PoolRow) -> Sequence[str]:
        """A row's cells after its count."""
        return ()

    def written(self, amount: float) -> str:
        """An amount of the budget, for its gauge."""
        return number(amount)

    def describe(self, key: PoolRow) -> str:
        return ""

    def held(self, key: PoolRow) -> int:
        return self.document[key.pool.key].get(key.item, 0)

    def items_of(self, pool: Pool, offered: Mapping[str, str]) -> Iterable[str]:
        return {**offered, **self.document[pool.key]}

    def row_keys(self) -> Sequence[PoolRow | Heading]:
        character = self.document
        self._offered = {pool: pool.offered(character) for pool in self.rules.open_pools(character)}
        keys: list[PoolRow | Heading] = []
        for pool, offered in self._offered.items():
            if len(self.rules.pools) > 1:
                keys.append(Heading(pool.title))
            for group, items in groupby(self.items_of(pool, offered), partial(pool.group, character)):
                if group:
                    keys.append(Heading(group))
                keys += [PoolRow(pool, item) for item in items]
            if pool.takes_own:
                keys.append(PoolRow(pool))
        return keys

    def row(self, key: PoolRow) -> Row:
        pool, item = key.pool, key.item
        if not item:
            is_one_of_several = self.name_not_found and len(self._offered) > 1
            return Row(f"Add to {pool.title}…" if is_one_of_several else "Your own…", (), "", "heading")
        count, offered = self.held(key), self._offered[pool]
        shown = str(count)
        if pool.most == 1 and count <= 1:
            shown = "✓" if count else ""
        label = offered.get(item) or pool.label(self.document, item)
        if pool.table and item not in offered and not pool.is_offered(self.document, item):
            return Row(label, (shown, *self.cells(key)), "✗", "bad")
        return Row(label, (shown, *self.cells(key)), "", "good" if count else "text")

    def searched_texts(self, key: PoolRow) -> Sequence[str]:
        pool, item = key.pool, key.item
        if not item:
            return (self.row(key).label,)
        return self._offered[pool].get(item) or pool.label(self.document, item), pool.group(self.document, item)

    def rows_for_ones_own(self) -> list[PoolRow]:
        return [PoolRow(pool) for pool in self._offered if pool.takes_own]

    def source_of(self, key: PoolRow) -> str:
        return key.pool.table.get(self.document, key.item).source if key.item and key.pool.table else ""

    def show_subject(self, subject: Sequence[str]) -> None:
        """A pool's own problem is mended at its first row, or at one that can be given back."""
        pool, *item = subject
        keys = [key for key in self.row_list.keys if isinstance(key, PoolRow) and key.pool.id == pool]
        if keys:
            self.row_list.select(max(keys, key=lambda key: [key.item] == item if item else self._is_overspent_on(key)))

    def _is_overspent_on(self, key: PoolRow) -> bool:
        budget = key.pool.budget(self.document)
        return bool(self.held(key)) and budget is not None and key.pool.spent(self.document) > budget

    def gauges(self) -> Sequence[Gauge]:
        budgets = {pool: pool.budget(self.document) for pool in self._offered}
        return [
            spending(pool.title, pool.spent(self.document), budget, pool.amount(budget), self.written)
            for pool, budget in budgets.items()
            if budget is not None
        ]

    def about(self, key: PoolRow) -> str:
        if key.item:
            return self.describe(key)
        free = listed(filter(None, key.pool.held_already(self.document)))
        already = f" You have {free} already." if free else ""
        return f"Type in one that is not on the list.{already}"

    def _setting(self, key: PoolRow, count: int) -> Action:
        if not key.item:
            raise Refusal(self.about(key))
        return SetCount(str(key.pool.key), key.item, count)

    def shifted(self, key: PoolRow, direction: int) -> Action:
        return self._setting(key, self.held(key) + direction)

    def typed(self, key: PoolRow, text: str) -> Action:
        return self._setting(key, _A_COUNT.parse(text))

    def previews(self, key: PoolRow) -> Mapping[Lead, Action]:
        """Leaves out what goes without saying: that nothing can be given back, or that a tick can't be doubled."""
        actions: dict[Lead, Action] = {}
        if key.item and not self._is_ticked(key):
            actions[RIGHT if self.held(key) else Lead("→", "Taking it")] = self.shifted(key, 1)
        if self.held(key):
            actions[LEFT if self.held(key) > 1 else Lead("←", "Dropping it")] = self.shifted(key, -1)
        return actions

    def _is_ticked(self, key: PoolRow) -> bool:
        return key.pool.most == 1 and self.held(key) > 0

    def main_thing(self) -> str:
        if (key := self.row_list.selected) is None:
            return NEXT
        if not key.item:
            return "type in"
        if self._is_ticked(key):
            return "drop"
        return "add one" if self.held(key) else "take"

    def do_main_thing(self) -> None:
        if (key := self.selected()).item and not self._is_ticked(key):
            self.action_shift(1)
        else:
            self.action_press()

    def action_press(self) -> None:
        if (key := self.selected()).item:
            self.do(self._setting(key, 0 if self.held(key) else 1))
        else:
            self.action_own_item()

    # Rows of the player's own

    def _is_own(self, key: PoolRow) -> bool:
        pool, item = key.pool, key.item
        if pool.table:
            return item in pool.table.own_rows(self.document)
        return bool(item) and item not in self._offered[pool]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("own_item", "edit_own"):
            return any(pool.takes_own for pool in self.rules.pools)
        return super().check_action(action, parameters)

    def action_own_item(self) -> None:
        self._ask_for_row(PoolRow(self.selected().pool))

    def action_edit_own(self) -> None:
        if not self._is_own(key := self.selected()):
            raise Refusal(f"That is not a row of your own. {self.app.key_for('own-item')} types one in.")
        self._ask_for_row(key)

    def _ask_for_row(self, key: PoolRow) -> None:
        from tui.dialogs.form import Field, Form
        from tui.questions.row_form import own_row_form

        pool, item = key.pool, key.item
        if not pool.takes_own:
            raise Refusal(f"{pool.title}: only those on the list can be taken.")

        def store(name: str, actions: Sequence[Action]) -> None:
            if item and name != item and not pool.table and self.held(PoolRow(pool, name)):
                raise Refusal(f"You have {name} already.")
            count = self.held(key) if item else self.held(PoolRow(pool, name)) or 1
            self.do(*actions, SetCount(str(pool.key), name, count))
            self.row_list.select(PoolRow(pool, name))
            self.host.show()

        if pool.table:
            self.app.show(own_row_form(pool.table, self.document, item, store, self.name_not_found))
            return
        name = Field("Name", LABEL, item or self.name_not_found)
        known = [each for each in self.document[pool.key] if each != item] + list(self._offered[pool])
        dropping = [self._setting(key, 0)] if item else []
        self.app.show(Form(pool.title, [name], lambda: store(match(name.value, known) or name.value, dropping)))
