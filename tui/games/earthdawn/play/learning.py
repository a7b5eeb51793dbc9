"""The questions around learning what the list of purchases does not hold."""

from collections.abc import Callable, Sequence
from functools import partial

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.character import Character
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import LABEL
from rules.engine.tables.row_changes import row_name
from rules.engine.words import listed
from rules.games.earthdawn.adept.prices import Price, discipline_price, knack_price, skill_price, talents_taught_by
from rules.games.earthdawn.advancement.purchases import (
    as_open_talent,
    disciplines_to_take_up,
    knacks_to_learn,
    skills_to_learn,
)
from rules.games.earthdawn.creation.origin import barred_text
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import LearnKnack, RaiseArtisan, RaiseKnowledge, RaiseSkill, TakeUpDiscipline
from rules.games.earthdawn.tables import ATTRIBUTE, KNACKS, TALENTS, rule
from tui.base.ordered_input import Job
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.panes.pane import Pane
from tui.questions.row_form import own_row_form, row_form
from tui.widgets.sheet.explanations import source_note


class Learning:
    def __init__(self, pane: Pane[Character], spend_on_anything: Job) -> None:
        self._pane, self._spend_on_anything = pane, spend_on_anything
        self._show = pane.app.show
        self._character, self._adept = pane.document, LEDGER_RULES.career(pane.document)

    def choose(self) -> None:
        choices = [
            MenuItem("Knack", self._knack, "a trick of a talent that you have"),
            MenuItem("General skill", self._general_skill, "what a talent does, without magic"),
            MenuItem("Knowledge skill", partial(self._named_skill, "knowledge", RaiseKnowledge)),
            MenuItem("Artisan skill", partial(self._named_skill, "artisan", RaiseArtisan)),
            MenuItem("Another discipline", self._discipline, "with its first-circle talents"),
            MenuItem("Talent", self._own_talent, "one that your book has and the list lacks"),
            MenuItem("Anything else", self._spend_on_anything, "spends Legend Points, with a note"),
        ]
        self._show(Menu("Learn something new", choices))

    def _choice(self, label: str, event: Action, price: Price, detail: str, about: str) -> MenuItem:
        text = partial(str, f"{about} {price.fault}".strip())
        return MenuItem(label, partial(self._pane.do, event), f"{price.cost:>6,}  {detail}", text)

    def _menu(self, topic: str, choices: Sequence[MenuItem]) -> None:
        self._show(Menu(f"{topic}: {self._adept.legend_points:,} Legend Points to spend", choices, searches=True))

    def _knack(self) -> None:
        adept, character = self._adept, self._character
        choices = []
        for knack in knacks_to_learn(adept):
            needs = f"{TALENTS.get(character, knack.talent).label} rank {knack.rank}"
            about = knack.about + source_note(knack.source)
            price = knack_price(adept, knack, False)
            choices.append(self._choice(knack.label, LearnKnack(knack.id), price, needs, about))
        self._menu("A knack", [*choices, MenuItem("Your own…", self._own_knack)])

    def _own_knack(self) -> None:
        form = own_row_form(KNACKS, self._character, "", lambda name, made: self._pane.do(*made, LearnKnack(name)))
        self._show(form)

    def _general_skill(self) -> None:
        choices = [
            self._choice(each.label, RaiseSkill(each.id), skill_price(1), each.attribute.capitalize(), each.about)
            for each in skills_to_learn(self._adept)
        ]
        self._menu("A general skill", [*choices, MenuItem("Your own…", self._own_skill)])

    def _own_skill(self) -> None:
        name, attribute = Field("Name", LABEL), Field("Attribute", ATTRIBUTE)

        def learn() -> None:
            row_id = row_name(TALENTS, name.value, self._character)
            if row_id in TALENTS.rows(self._character):
                raise Refusal(f"There is already a talent called {name.value}. Choose another name.")
            setting = SetOwnRow(TALENTS.name, row_id, {"attribute": attribute.value, "skill": True})
            self._pane.do(setting, RaiseSkill(row_id))

        self._show(Form("A general skill of your own", [name, attribute], learn))

    def _named_skill(self, kind: str, event: Callable[[str], Action]) -> None:
        name = Field("Name", LABEL)
        price = f"Its first rank costs {skill_price(1).cost} Legend Points."
        self._show(Form(f"A new {kind} skill", [name], lambda: self._pane.do(event(name.value)), price))

    def _discipline(self) -> None:
        adept = self._adept
        character = self._character
        choices = []
        source = rule(character, "dearer-disciplines").source
        for each in disciplines_to_take_up(adept):
            talents = listed(TALENTS.get(character, talent).label for talent in talents_taught_by(adept, each))
            about = f"Teaches {talents or 'nothing new yet'}. Cost: {source}. {barred_text(character, each)}"
            event, price = TakeUpDiscipline(each.id), discipline_price(adept, each)
            choices.append(self._choice(each.label, event, price, each.in_short or each.about, about))
        if not choices:
            raise Refusal("There is no other discipline to take up.")
        self._menu("Another discipline", choices)

    def _own_talent(self) -> None:
        def store(name: str, fields: Fields) -> None:
            setting = SetOwnRow(TALENTS.name, name, as_open_talent(self._adept, fields))
            self._pane.do(setting, message=f"{name} is now on the list.")

        self._show(row_form(TALENTS, self._character, "", store))
