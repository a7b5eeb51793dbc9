"""The text that narrows a list as it is typed."""

from collections.abc import Callable

from saves.text import caseless, shortened
from tui.frame import Area, Frame
from tui.keys import Action
from tui.widgets.text_box import TextBox


class Search:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._box = TextBox("", 100, on_change)
        self._on_change = on_change

    @property
    def words(self) -> list[str]:
        return caseless(self._box.text).split()

    def matches(self, *texts: str) -> bool:
        haystack = caseless(" ".join(texts))
        return all(word in haystack for word in self.words)

    def wants(self, character: str) -> bool:
        return character != "?" and (character not in " +-" or bool(self._box.text))

    def type(self, text: str) -> None:
        self._box.type(text)

    def clear(self) -> None:
        self._box = TextBox("", 100, self._on_change)
        self._on_change()

    def actions(self) -> list[Action]:
        return [*self._box.erasing(), *([Action("back", self.clear, "clear")] if self._box.text else [])]

    def draw(self, frame: Frame, area: Area, found: int) -> None:
        x = frame.put(area.x, area.y, "Search: ", "heading")
        if self._box.text:
            x = frame.put(
                frame.put(x, area.y, shortened(self._box.text, area.width - 24), "field"), area.y, " ", "cursor"
            )
            frame.put(x + 1, area.y, f"{found:,} found", "faint")
        else:
            frame.put(frame.put(x, area.y, " ", "cursor") + 1, area.y, "just type", "faint")
