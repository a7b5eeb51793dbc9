"""What the lists of spells share, at creation and in play."""

from collections.abc import Sequence
from functools import partial

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.words import counted, joined, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.fighting.spells import matrices_for, why_no_attuning
from rules.games.earthdawn.sheet.spells import threads_text
from rules.games.earthdawn.tables import SPELLS, Spell
from tui.base.keys import bind
from tui.games.earthdawn.terms import MATRIX, THREAD
from tui.panes.character_list import CharacterListPane
from tui.panes.digits import Digits
from tui.panes.list_pane import K

SPELL_HEADINGS = ("Threads", "Range", "Effect", "Duration", "Weaving")
_HIGHEST_CIRCLE = 15


def spell_cells(spell: Spell) -> Sequence[str]:
    return threads_text(spell), spell.range, spell.effect, spell.duration, spell.weaving


def spell_text(spell: Spell) -> str:
    weave, _, reattune = spell.weaving.partition("/")
    threads = counted(spell.threads, "thread") if spell.threads else "no threads"
    against = {"": "Spell Defense", "special": "what the book says"}.get(spell.difficulty, spell.difficulty)
    figures = [
        f"{spell.list} circle {spell.circle}".strip().capitalize(),
        ("threads vary" if spell.threads_vary else threads) + (f" at difficulty {weave}" if weave.isdigit() else ""),
        f"reattuning {reattune}" if reattune else "",
        f"range {spell.range}" if spell.range else "",
        f"effect {spell.effect}" if spell.effect else "",
        f"cast against {against}",
        f"lasts {spell.duration}" if spell.duration else "",
    ]
    return joined("\n", spell.about, f"{joined(', ', *figures)}.")


class SpellList(CharacterListPane[K]):
    """A list of spells. Typing a number shows only that circle."""

    BINDINGS = [bind("attune"), bind("erase")]
    finds_by_typing = True
    terms = (THREAD, MATRIX)

    def prepare(self) -> None:
        super().prepare()
        self.circle = 0
        self._digits = Digits(self.app, _HIGHEST_CIRCLE)

    def spell_of(self, key: K) -> str:
        raise NotImplementedError

    def attuning(self, spell: str, matrix: str) -> Action:
        raise NotImplementedError

    def adept(self) -> Adept:
        """The adept whose matrices the list shows."""
        raise NotImplementedError

    def spell(self, key: K) -> Spell:
        return SPELLS.get(self.document, self.spell_of(key))

    def source_of(self, key: K) -> str:
        return self.spell(key).source

    def searched_texts(self, key: K) -> Sequence[str]:
        spell = self.spell(key)
        return spell.label, spell.effect

    def explains(self, key: K) -> Sequence[str]:
        return [value_id("spell", self.spell_of(key), ending) for ending in ("duration", "step", "dice")]

    def is_shown(self, spell: Spell) -> bool:
        return self.circle in (0, spell.circle)

    def legend(self) -> str:
        return f"Circle {self.circle} only; 0 shows all" if self.circle else "● in a matrix  1–15 one circle"

    def mark(self, spell: str) -> str:
        return "●" if any(spell in held for held in self.adept().matrices.values()) else ""

    def takes(self, text: str) -> bool:
        return text.isascii() and text.isdigit()

    def type_number(self, text: str) -> None:
        self._show_circle(self._digits.add(text))

    def action_erase(self) -> None:
        self._show_circle(0)

    def _show_circle(self, circle: int) -> None:
        self.circle = circle
        self.fill()
        self.row_list.action_first()

    def action_attune(self) -> None:
        from tui.dialogs.menu import Menu, MenuItem

        adept, spell = self.adept(), self.spell(self.selected())
        if fault := why_no_attuning(adept, spell):
            raise Refusal(fault)
        choices = []
        for matrix, holds in matrices_for(adept, spell):
            run = partial(self.do, self.attuning(spell.id, matrix.id), message=f"{matrix.label} holds {spell.label}.")
            choices.append(MenuItem(matrix.label, run, f"rank {adept.rank(matrix.id)}, holds {holds}"))
        self.app.show(Menu(f"Attune {spell.label}", choices))
