"""Learning spells, and attuning matrices to them."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from rules.engine.actions.context import Action
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.spell_lists import spell_lists_of, spells_on
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.magic import Attune, LearnSpell
from rules.games.earthdawn.tables import SPELLS
from tui.base.keys import bind
from tui.games.earthdawn.spell_list import SPELL_HEADINGS, SpellList, spell_cells, spell_text
from tui.questions.row_form import own_row_form
from tui.screens.play.play_pane import PlayPane
from tui.widgets.row_list import Columns, Heading, Row

_KNOWN = Heading("Known")


class GrimoirePane(SpellList[str], PlayPane[str]):
    BINDINGS = [bind("press"), bind("own-item"), bind("edit-own")]
    help_text = (
        "Your spells, then those that you could learn. Learning takes a teacher or a grimoire, and a test that your GM "
        "sets. A spell is cast from a matrix of at least its circle in rank; attuning one takes ten minutes."
    )
    columns = Columns(("Spell", "Circle", *SPELL_HEADINGS), spare=4)
    empty_text = "There is no spell here for you."

    def adept(self) -> Adept:
        return LEDGER_RULES.career(self.document)

    def spell_of(self, key: str) -> str:
        return key

    def attuning(self, spell: str, matrix: str) -> Action:
        return Attune(spell, matrix)

    def row_keys(self) -> Sequence[str | Heading]:
        adept, rows = self.adept(), SPELLS.rows(self.document)
        known = [rows[name] for name in adept.spells if self.is_shown(rows[name])]
        known.sort(key=attrgetter("circle", "label"))
        keys: list[str | Heading] = [_KNOWN, *(spell.id for spell in known)] if known else []
        others = (spell for spell in spells_on(self.document, spell_lists_of(adept)) if spell.id not in adept.spells)
        for circle, spells in groupby(filter(self.is_shown, others), attrgetter("circle")):
            keys += [Heading(f"Circle {circle}, to learn"), *(spell.id for spell in spells)]
        return keys

    def row(self, key: str) -> Row:
        spell = self.spell(key)
        role = "good" if key in self.adept().spells else "text"
        return Row(spell.label, (str(spell.circle), *spell_cells(spell)), self.mark(key), role)

    def about(self, key: str) -> str:
        return spell_text(self.spell(key))

    def main_thing(self) -> str:
        return "attune" if self.row_list.selected in self.adept().spells else "learn"

    def action_press(self) -> None:
        if (spell := self.selected()) in self.adept().spells:
            self.action_attune()
        else:
            self.do(LearnSpell(spell))

    def action_own_item(self) -> None:
        def store(name: str, actions: Sequence[Action]) -> None:
            self.do(*actions, LearnSpell(name))
            self.row_list.select(name)
            self.host.show()

        self.app.show(own_row_form(SPELLS, self.document, "", store))

    def action_edit_own(self) -> None:
        """Any spell can be edited, so that a player can type their book's figures over those of a later edition."""
        self.app.show(own_row_form(SPELLS, self.document, self.selected(), lambda _, actions: self.do(*actions)))
