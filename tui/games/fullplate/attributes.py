"""FullPlate's attributes."""

from functools import partial

from rules.engine.words import listed
from rules.games.fullplate.adjust import ChooseArray
from rules.games.fullplate.placing import Array
from rules.games.fullplate.tables import STYLES
from tui.base.keys import bind
from tui.screens.creator.attributes import AttributesPane


class ScoresPane(AttributesPane):
    BINDINGS = [bind("array")]
    help_text = (
        "Roll, place an array, buy with points, or type what the DM gave you. With Natural, select an attribute and "
        "roll for it. Strength alone goes on from 18 through 18/50, 18/75, 18/90 and 18/99 to 18/00."
    )
    headings = ("Added", "Score")
    first_to_go = ("Cost", "Added")
    shows_modifier = True
    terms = (
        ("18/05", "a Strength of 18 also rolls d100. 18/01 is the least, and 18/00 the most."),
        ("Base", "the score before race and class."),
    )

    def takes(self, text: str) -> bool:
        goes_on_from_18 = (self.typed_so_far + text).startswith("18/") and self.row_list.selected == "strength"
        return super().takes(text.replace("/", "") or "0") if goes_on_from_18 else super().takes(text)

    def accept(self) -> None:
        """Going on from an array that was never moved takes it as it shows."""
        if isinstance(self.method, Array) and not self.rules.any_set(self.document):
            self.do(self.typed("strength", self.row("strength").cells[0]))
        super().accept()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return isinstance(self.method, Array) if action == "array" else super().check_action(action, parameters)

    def action_array(self) -> None:
        from tui.dialogs.menu import Menu, MenuItem

        styles = [STYLES.get(self.document, name) for name in STYLES.permitted(self.document)]
        choices = [MenuItem(each.label, partial(self.do, ChooseArray(each.id)), listed(each.array)) for each in styles]
        self.app.show(Menu("Which array does your DM allow?", choices))
