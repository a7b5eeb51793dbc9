"""Text to fill in: who the character is, or what a campaign is called."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import TextArea

from rules import Refusal
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import LOOKS, NAME, NOTES, PLAYER, Key
from rules.engine.errors import BadData
from rules.engine.schema.shapes import LABEL, LONG_TEXT
from saves.editing.open_file import D
from tui.base.keys import Hint, bind
from tui.panes.pane import Pane
from tui.widgets.lines import TextLine, wrapped
from tui.widgets.notes_editor import NotesEditor
from tui.widgets.text_fields import TextField


class TextPart(NamedTuple, Generic[D]):
    label: str
    hint: str
    read: Callable[[D], str]
    write: Callable[[D, str], D]
    is_long: bool = False


class TextPane(Pane[D]):
    BINDINGS = [
        bind("down", "move(1)"),
        bind("up", "move(-1)"),
    ]
    parts: Sequence[TextPart[D]] = ()

    def prepare(self) -> None:
        self._texts = [part.read(self.document) for part in self.parts]
        """The texts as the document has them. A box's own may differ by spaces at its ends."""
        self._boxes: list[TextField | NotesEditor] = []
        for part, text in zip(self.parts, self._texts, strict=True):
            box = NotesEditor(text) if part.is_long else TextField(text, LABEL.limit, classes="boxed")
            box.border_title = part.label
            if isinstance(box, TextField):
                box.when_changed = self._store
            self._boxes.append(box)
        self._index = 0

    def compose(self) -> ComposeResult:
        yield from self._boxes
        yield self.notes

    def focus_target(self) -> Widget:
        return self._boxes[self._index]

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        return wrapped(self.parts[self._index].hint, size.width, "faint")

    def show(self) -> None:
        """An undo or a suggestion may have changed the text under a box."""
        for index, (part, box) in enumerate(zip(self.parts, self._boxes, strict=True)):
            if (text := part.read(self.document)) != self._texts[index]:
                self._texts[index] = text
                box.set_text(text)
        super().show()

    def suggested(self) -> None:
        """Typing replaces a suggested name."""
        self._focus(0)
        self._boxes[0].select_all()

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        self._store(event.text_area)

    def _store(self, changed: Widget) -> None:
        index = next(index for index, box in enumerate(self._boxes) if box is changed)
        part, box = self.parts[index], self._boxes[index]
        earlier = self._texts[index]
        if not box.differs_from(earlier):
            return
        with self.app.saying_refusals():
            try:
                self._texts[index] = LONG_TEXT.checked(box.text)
                self.host.change_text(part.write(self.document, self._texts[index]), run=part)
                if not earlier or not self._texts[index]:
                    self.host.show()  # In an empty field, the menu has another key.
            except (Refusal, BadData):
                self._texts[index] = earlier
                box.set_text(earlier)
                raise

    def _focus(self, index: int) -> None:
        self._index = max(0, min(index, len(self._boxes) - 1))
        if self.is_mounted:
            self.screen.set_focus(self.focus_target(), scroll_visible=False)
        self.notes.redraw()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is self.screen.focused:
            self._index = next(index for index, box in enumerate(self._boxes) if box is event.widget)
            self.notes.redraw()

    def main_thing(self) -> str:
        return "new line" if self._index == len(self._boxes) - 1 else "next field"

    def accept(self) -> None:
        """Enter never leaves the step, or the next sentence would run as commands."""
        if isinstance(box := self._boxes[self._index], NotesEditor) and box is self._boxes[-1]:
            box.action_new_line()
        else:
            self._focus(self._index + 1)

    def hints(self) -> Sequence[Hint]:
        return *super().hints(), Hint("next-step", "next step")

    def action_move(self, by: int) -> None:
        self._focus(self._index + by)


def _stored_under(key: Key[str], label: str, hint: str, *, is_long: bool = False) -> TextPart[Character]:
    return TextPart(label, hint, lambda character: character[key], lambda old, text: old.set(key, text), is_long)


def _with_notes(campaign: Campaign, notes: str) -> Campaign:
    return campaign._replace(notes=notes)


class DetailsPane(TextPane[Character]):
    help_text = "Who the character is. Only the name is needed; it also names the file."
    parts = (
        _stored_under(NAME, "Name", "What the character is called. It also names the file."),
        _stored_under(PLAYER, "Player", "Your own name."),
        _stored_under(LOOKS, "Looks", "Age, height, dress, scars.", is_long=True),
        _stored_under(NOTES, "Notes", "History, goals, friends and foes.", is_long=True),
    )


class CampaignDetailsPane(TextPane[Campaign]):
    help_text = "What the campaign is called."
    parts = (
        TextPart("Name", "Characters find their campaign by this name.", lambda each: each.name, Campaign.renamed),
        TextPart(
            "Notes",
            "Players see these when they choose the campaign.",
            lambda each: each.notes,
            _with_notes,
            is_long=True,
        ),
    )
