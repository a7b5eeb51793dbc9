"""Asking for the figures from the book that a new level has changed."""

from rules.engine.actions.book import SetFigure
from rules.engine.character import Character
from rules.engine.creation.book import FromYourBook
from tui.dialogs.form import Field, Form
from tui.panes.pane import Pane


def new_level_form(pane: Pane[Character]) -> Form:
    blanks, fields = pane.game.step(FromYourBook).blanks, {}
    for each in pane.sheet.outgrown:
        fields[each.id] = Field(each.label, blanks[each.id].shape, optional=True)
        fields[each.id].hint = f"It was {each.earlier}. {each.about}"

    def store() -> None:
        pane.do(*(SetFigure(name, field.value) for name, field in fields.items() if not field.is_blank))

    text = "Copy these from your book. One that you leave blank keeps its old number, and review asks for it."
    return Form(f"Level {pane.sheet.text_of('level')}", list(fields.values()), store, text)
