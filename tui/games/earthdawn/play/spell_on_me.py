"""Taking on the effects of a spell that was cast by someone who is not in the app."""

from functools import partial

from rules.engine.career.conditions import ROUNDS, StartCondition
from rules.engine.schema.shapes import Whole
from rules.engine.sheet.effects import effects_text
from rules.engine.words import joined
from rules.games.earthdawn.tables import CONDITIONS, SPELLS, Spell
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.screens.play.rolls import RollsPane


def choose_spell_on_me(pane: RollsPane) -> None:
    def brought_by(spell: Spell) -> str:
        return CONDITIONS.get(pane.document, spell.counts_as).label

    def text_of(spell: Spell) -> str:
        return joined("; ", effects_text(spell.effects), brought_by(spell))

    def ask(spell: Spell) -> None:
        rounds = Field("Rounds", Whole(1, ROUNDS.high), optional=True)
        rounds.hint = "left blank, it holds until you end it or the day is over"

        def start() -> None:
            event = StartCondition(spell.label, spell.effects, 0 if rounds.is_blank else rounds.value, rounds.is_blank)
            event = event._replace(counts_as=brought_by(spell), once=spell.once, bars=spell.bars, until=spell.until)
            pane.play(event, f"{spell.label}: {text_of(spell)}.")

        pane.app.show(Form(spell.label, [rounds], start, f"It lasts {spell.duration}, by the caster's rank."))

    spells = [spell for spell in SPELLS.rows(pane.document).values() if spell.has_plain_effects]
    choices = [MenuItem(each.label, partial(ask, each), text_of(each)) for each in spells]
    pane.app.show(Menu("A spell on me", choices))
