"""Taking on the effects of a spell that was cast by someone who is not in the app."""

from functools import partial

from rules.engine.career.conditions import ROUNDS
from rules.engine.schema.shapes import Whole
from rules.engine.sheet.effects import effects_text
from rules.engine.words import joined
from rules.games.earthdawn.actions.spell_effects import cast_by_another
from rules.games.earthdawn.tables import SPELLS, Spell
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.screens.play.rolls import RollsPane


def choose_spell_on_me(pane: RollsPane) -> None:
    def text_of(spell: Spell) -> str:
        return joined("; ", effects_text(spell.effects), cast_by_another(spell, pane.document).counts_as)

    def ask(spell: Spell) -> None:
        rounds = Field("Rounds", Whole(1, ROUNDS.high), optional=True)
        rounds.hint = "left blank, it holds until you end it or the day is over"

        def start() -> None:
            event = cast_by_another(spell, pane.document, 0 if rounds.is_blank else rounds.value)
            pane.play(event, f"{spell.label}: {text_of(spell)}.")

        pane.app.show(Form(spell.label, [rounds], start, f"It lasts {spell.duration}, by the caster's rank."))

    spells = [spell for spell in SPELLS.rows(pane.document).values() if spell.has_plain_effects]
    choices = [MenuItem(each.label, partial(ask, each), text_of(each)) for each in spells]
    pane.app.show(Menu("A spell on me", choices))
