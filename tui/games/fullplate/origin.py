"""Choosing a style, a race and a class in FullPlate."""

from collections.abc import Sequence

from rules.engine.words import signed_list
from rules.games.fullplate.tables import Origin, Style
from tui.screens.creator.race import PickPane


class StylePane(PickPane[Style]):
    help_text = (
        "The kind of adventure that your DM runs. "
        "It presets the options, picks the array, and sets how attributes grow."
    )
    headings = ("Array", "Options")

    def cells(self, row: Style) -> Sequence[str]:
        return " ".join(f"{score:2}" for score in row.array), ", ".join(row.options)

    def describe(self, row: Style) -> str:
        return row.about


class OriginPane(PickPane[Origin]):
    help_text = "The game's own lists were not found. Type in yours, which is marked as your own. Its name is enough."
    headings = ("Modifiers",)

    def cells(self, row: Origin) -> Sequence[str]:
        return (signed_list((name.capitalize(), amount) for name, amount in row.modifiers.items()) or "none",)

    def describe(self, row: Origin) -> str:
        return row.about or f"{self.cells(row)[0]}."
