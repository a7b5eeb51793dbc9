"""Legend Points, and what they buy."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.engine.actions.context import Act
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.reading import Fields
from rules.engine.shapes import LABEL, Whole
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import AwardLegend, LearnSpell, RaiseArtisan, RaiseKnowledge
from rules.games.earthdawn.spells import spells_open_to
from rules.games.earthdawn.tables import SPELLS, TALENTS
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.row_form import own_row_form, row_form
from tui.keys import bind
from tui.screens.advance import AdvancePane
from tui.widgets.gauges import Gauge


class LegendPane(AdvancePane):
    BINDINGS = [bind("award"), bind("learn")]
    help_text = (
        "Record the Legend Points that your GM awards, and spend them. A new circle needs enough talents at its rank, "
        "one of them from your present circle, and opens new talents and one attribute increase. Which talents come "
        "at circles 2 to 8 is from another edition; add any that is missing. "
        "The suggestion spends towards the next circle."
    )

    def gauges(self) -> Sequence[Gauge]:
        left, total = self.sheet.values["legend_points"].whole, self.sheet.values["legend_total"].whole
        return [Gauge("Legend Points", f"{left:,} left of {total:,}", min(left, total), total)]

    def action_award(self) -> None:
        self.ask_amount("Legend Points awarded", "Legend Points", Whole(1, 99_999_999), AwardLegend)

    def action_learn(self) -> None:
        choices = [
            Choice("Talent", self._add_talent, "one that the list lacks"),
            Choice("Knowledge skill", partial(self._add_skill, "knowledge", RaiseKnowledge), "buys its first rank"),
            Choice("Artisan skill", partial(self._add_skill, "artisan", RaiseArtisan), "buys its first rank"),
        ]
        if spells_open_to(self.document):
            choices.append(Choice("Spell", self._learn_spell))
        self.app.show(Menu("Learn something new", choices))

    def _add_talent(self) -> None:
        def store(name: str, fields: Fields) -> None:
            circle = fields["circle"] or LEDGER_RULES.career(self.document).circle
            self.do(SetOwnRow(TALENTS.name, name, {**fields, "circle": circle}), told=f"{name} is now on the list.")

        self.app.show(row_form(TALENTS, self.document, "", store))

    def _add_skill(self, kind: str, event: Callable[[str], Act]) -> None:
        name = Field("Name", LABEL)
        self.app.show(Form(f"A new {kind} skill", [name], lambda: self.do(event(name.value))))

    def _learn_spell(self) -> None:
        def type_in() -> None:
            self.app.show(own_row_form(SPELLS, self.document, "", lambda name, acts: self.do(*acts, LearnSpell(name))))

        known, spells = LEDGER_RULES.career(self.document).spells, spells_open_to(self.document)
        choices = [
            Choice(label, partial(self.do, LearnSpell(name))) for name, label in spells.items() if name not in known
        ]
        self.app.show(Menu("Learn a spell", [*choices, Choice("Your own…", type_in)]))
