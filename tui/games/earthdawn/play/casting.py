"""The questions around casting a spell in play."""

from collections.abc import Callable
from functools import partial

from rules import Refusal
from rules.engine.career.conditions import ROUNDS, StartCondition
from rules.engine.character import Character
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import Whole
from rules.engine.sheet.effects import effects_text
from rules.games.earthdawn.actions.casting import BeginCasting, Reattune, WorkSpell
from rules.games.earthdawn.adept.spell_lists import spell_lists_of, spells_on, why_no_casting, why_no_matrix
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.magic import EmptyMatrix, casting_of, is_in_a_matrix
from rules.games.earthdawn.tables import SPELLS, Spell
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Choice, Menu
from tui.games.earthdawn.spell_list import matrices_for
from tui.panes.pane import Pane


class CastingQuestions:
    def __init__(self, pane: Pane[Character], attempt: Attempt, select: Callable[[str], object]) -> None:
        self._pane, self._attempt, self._select = pane, attempt, select
        self._show = pane.app.show
        self._character, self._adept = pane.document, LEDGER_RULES.career(pane.document)

    def work(self, name: str) -> None:
        spell, casting = SPELLS.get(self._character, name), casting_of(self._adept, name)
        if fault := why_no_casting(self._adept, spell):
            raise Refusal(fault)
        action = WorkSpell(name, self._attempt)
        if casting is None and is_in_a_matrix(self._adept, name):
            self._begin(spell, "matrix")
        elif casting is None:
            self._choose_a_way(spell)
        elif casting.is_woven and spell.effects and spell.range != "self":
            on_self = partial(self._pane.do, action._replace(on_self=True))
            choices = [
                Choice("On yourself", on_self, effects_text(spell.effects)),
                Choice("On another", partial(self._pane.do, action)),
            ]
            self._show(Menu(f"Cast {spell.label}", choices))
        else:
            self._pane.do(action)

    def _begin(self, spell: Spell, way: str) -> None:
        def begin(threads: int | None) -> None:
            self._pane.do(BeginCasting(spell.id, way, threads))
            self._select(spell.id)
            self._pane.host.show()

        if spell.threads_vary:
            threads = Field("Threads", Whole(0, 99))
            question = "How many threads does it take this time?"
            self._show(Form(spell.label, [threads], lambda: begin(threads.value), question))
        else:
            begin(None)

    def _choose_a_way(self, spell: Spell) -> None:
        adept = self._adept
        too_high = why_no_matrix(adept, spell)
        choices = []
        if spell.id in adept.spells and not too_high:
            for matrix, holds in matrices_for(adept, spell):
                reattune = partial(self._pane.do, Reattune(spell.id, matrix.id, self._attempt))
                choices.append(Choice(f"Reattune {matrix.label}", reattune, f"now holds {holds}"))
        if spell.id in adept.spells:
            choices.append(Choice("Cast it raw", partial(self._begin, spell, "raw"), "without a matrix, at your peril"))
        choices.append(Choice("Cast it from a grimoire", partial(self._begin, spell, "grimoire")))
        if adept.matrices:
            give_up = partial(self._pane.do, EmptyMatrix(), message="You give up reattuning: every matrix is empty.")
            choices.append(Choice("Give up reattuning", give_up, "empties every matrix"))
        difficulty = spell.weaving.partition("/")[2] or "what the GM says"
        text = (
            f"Reattuning now is a Thread Weaving test against {difficulty}, for 1 Strain a try. "
            "With ten minutes to spare, attune on the Spells step."
        )
        self._show(Menu(spell.label, choices, too_high or text, has_letters=True))

    def choose_from_a_grimoire(self) -> None:
        choices = []
        for spell in spells_on(self._character, spell_lists_of(self._adept)):
            begin = partial(self._begin, spell, "grimoire")
            choices.append(Choice(spell.label, begin, f"circle {spell.circle}", partial(str, spell.about)))
        if not choices:
            raise Refusal("No spell is open to you.")
        self._show(Menu("From a grimoire", choices, searches=True))


def choose_spell_on_me(pane: Pane[Character]) -> None:
    def ask(spell: Spell) -> None:
        rounds = Field("Rounds", Whole(1, ROUNDS.high), optional=True)
        rounds.hint = "left blank, it holds until you end it or the day is over"

        def start() -> None:
            event = StartCondition(spell.label, spell.effects, 0 if rounds.is_blank else rounds.value, rounds.is_blank)
            pane.do(event, message=f"{spell.label}: {effects_text(spell.effects)}.")

        pane.app.show(Form(spell.label, [rounds], start, f"It lasts {spell.duration}, by the caster's rank."))

    spells = [spell for spell in SPELLS.rows(pane.document).values() if spell.effects]
    choices = [Choice(each.label, partial(ask, each), effects_text(each.effects)) for each in spells]
    pane.app.show(Menu("A spell on me", choices))
