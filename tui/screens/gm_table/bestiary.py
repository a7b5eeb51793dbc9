"""Finding a listed creature by its name, its kind and its strength."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.content import Content

from rules.engine.fighting import Fighting
from rules.engine.fighting.stat_blocks import StatBlock
from rules.engine.words import joined
from saves.sheets.printout import marks
from saves.text import pad, shortened
from tui.base.app import BaseApp
from tui.base.limits import USUAL
from tui.base.searching import best_matches
from tui.dialogs.menu import Menu, MenuItem
from tui.widgets.text_fields import SearchField

_NAME_WIDTH, _KIND_WIDTH, _SCROLLBAR = 28, 12, 2


class _Creatures(Menu):
    help_text = "Type to find a name, and Enter adds it. The two rows at the top narrow the list by kind and strength."

    def __init__(self, topic: str, filters: Sequence[MenuItem], creatures: Sequence[MenuItem], typed: str) -> None:
        super().__init__(topic, [*filters, *creatures], searches=True, start=len(filters) if creatures else 0)
        self._filters, self._creatures = filters, creatures
        self._search = SearchField(typed)
        self.add_class("wordy", "bestiary")

    def on_mount(self) -> None:
        self.on_input_changed()

    def _prompt(self, position: int, choice: MenuItem) -> Content:
        if choice in self._filters:
            return Content.assemble((choice.label, "bold"))
        name = min(_NAME_WIDTH, self.room.width - _SCROLLBAR - _KIND_WIDTH - len("15"))
        return Content.assemble(pad(shortened(choice.label, name - 1), name), (choice.detail, "italic"))

    def find(self, words: Sequence[str]) -> None:
        if words:
            found = best_matches(self._creatures, words, lambda each: (each.label, each.detail))
            self._list(found, 0, with_headings=False)
        else:
            self._list(self._choices, self._start, with_headings=False)


class Bestiary:
    def __init__(self, app: BaseApp, rules: Fighting[StatBlock], choose: Callable[[StatBlock], object]) -> None:
        self._app, self._rules, self._choose = app, rules, choose
        self._kind: str | None = None
        self._strength: int | None = None

    def _strength_text(self, strength: int) -> str:
        return f"{self._rules.strength_name} {strength}" if strength else "Not rated"

    def _found(self, kind: str | None, strength: int | None) -> list[StatBlock]:
        listings = ((block, self._rules.listing(block)) for block in self._rules.creatures.packaged.values())
        found = (block for block, each in listings if kind in (None, each.kind) and strength in (None, each.strength))
        return sorted(found, key=lambda block: block.label)

    def _item(self, block: StatBlock) -> MenuItem:
        summary, kind, strength = self._rules.listing(block)
        mark = marks([block.source] if block.source else [])
        rating = self._strength_text(strength).lower() if self._app.size.width >= USUAL else str(strength)
        about = joined(" ", summary, f"{mark} {block.source}" if mark else "")
        detail = pad(f"{mark:1} {kind}", _KIND_WIDTH) + (rating if strength else "")
        return MenuItem(block.label, partial(self._choose, block), detail, partial(str, about))

    def show(self, typed: str = "") -> None:
        strength = "any" if self._strength is None else self._strength_text(self._strength).lower()
        filters = [
            MenuItem(f"Kind: {self._kind or 'any'}…", self._ask_kind),
            MenuItem(f"Strength: {strength}…", self._ask_strength),
        ]
        creatures = [self._item(block) for block in self._found(self._kind, self._strength)]
        self._app.show(_Creatures(f"The bestiary: {len(creatures)}", filters, creatures, typed))

    def _narrow(self, kind: str | None, strength: int | None) -> None:
        self._kind, self._strength = kind, strength
        self.show()

    def _ask_kind(self) -> None:
        counts = Counter(self._rules.listing(block).kind for block in self._found(None, self._strength))
        items = [MenuItem("Any", partial(self._narrow, None, self._strength), f"({counts.total()})")]
        for kind, count in sorted(counts.items()):
            items.append(MenuItem(kind.capitalize(), partial(self._narrow, kind, self._strength), f"({count})"))
        self._app.show(_Filter("Which kind?", items, self.show))

    def _ask_strength(self) -> None:
        counts = Counter(self._rules.listing(block).strength for block in self._found(self._kind, None))
        items = [MenuItem("Any", partial(self._narrow, self._kind, None), f"({counts.total()})")]
        for strength, count in sorted(counts.items()):
            label = self._strength_text(strength)
            items.append(MenuItem(label, partial(self._narrow, self._kind, strength), f"({count})"))
        self._app.show(_Filter("How strong?", items, self.show))


class _Filter(Menu):
    def __init__(self, topic: str, choices: Sequence[MenuItem], back: Callable[[], object]) -> None:
        super().__init__(topic, choices, searches=True)
        self._back = back

    def find(self, words: Sequence[str]) -> None:
        """Only the labels are searched, so that a typed number is not taken for a count."""
        self._list(best_matches(self._choices, words, lambda each: (each.label,)), 0, with_headings=False)

    def action_cancel(self) -> None:
        self.close_and_run(self._back)


class LeadsToTheBestiary(Menu):
    """A short menu in which a typed letter begins a search of the bestiary."""

    def __init__(self, topic: str, choices: Sequence[MenuItem], bestiary: Bestiary) -> None:
        super().__init__(topic, choices)
        self._bestiary = bestiary

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character.isalpha():
            event.stop()
            self.close_and_run(partial(self._bestiary.show, event.character))

    def action_search(self) -> None:
        self.close_and_run(self._bestiary.show)
