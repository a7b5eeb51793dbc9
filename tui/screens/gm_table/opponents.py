"""Bringing opponents to the table, and changing them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules import new_character
from rules.catalogue import fighting_of
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.fighting.stat_blocks import StatBlock
from rules.engine.schema.shapes import LABEL, Flag, Whole
from rules.fight.bodies import Body
from rules.fight.encounters import MOST_OPPONENTS, Opponent
from rules.fight.running import Change, Join
from tui.base.app import BaseApp
from tui.base.searching import MOST_WITHOUT_SEARCH
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.instant import instant_form
from tui.questions.row_form import RowFields
from tui.screens.gm_table.bestiary import Bestiary, LeadsToTheBestiary
from tui.screens.gm_table.questions import Act

_AT_HAND = 3
"""How many of a long list's creatures have a key of their own."""


class OpponentQuestions:
    def __init__(self, app: BaseApp, game: str, campaign: Campaign | None, act: Act) -> None:
        self._app, self._game, self._campaign, self._act = app, game, campaign, act
        self._creatures = fighting_of(game).creatures
        self._number = Field("How many", Whole(1, MOST_OPPONENTS), "1")
        self._is_hidden = Field("Hidden", Flag(), "no")

    def _blank(self, name: str) -> Character:
        return new_character(self._game).renamed(name)

    def _join(self, *bodies: Body, number: int = 1) -> None:
        self._act(Join([Opponent(body, number, self._is_hidden.value) for body in bodies]))

    def add(self) -> None:
        items = [
            MenuItem("A stat block…", self._type_in, "type its figures"),
            MenuItem("A made character…", self._make_up, "of any level"),
        ]
        rules, blocks = fighting_of(self._game), list(self._creatures.packaged.values())
        has_a_bestiary = len(items) + len(blocks) > MOST_WITHOUT_SEARCH
        for block in blocks[:_AT_HAND] if has_a_bestiary else blocks:
            ask, summary = partial(self._ask_how_many, block), partial(str, rules.listing(block).summary)
            items.append(MenuItem(block.label, ask, block.source or "from the rulebook", summary))
        if not has_a_bestiary:
            self._app.show(Menu("Add opponents", items))
            return
        bestiary = Bestiary(self._app, rules, self._ask_how_many)
        about = partial(str, "Or just type a name.")
        items.append(MenuItem("The bestiary…", bestiary.show, f"all {len(blocks)}", about))
        self._app.show(LeadsToTheBestiary("Add opponents", items, bestiary))

    def _ask_how_many(self, block: StatBlock) -> None:
        body = Body(self._blank(block.label), {}, block.id)
        self._app.show(
            Form(body.name, [self._number, self._is_hidden], lambda: self._join(body, number=self._number.value))
        )

    def _make_up(self) -> None:
        def make(make_one: Callable[[], Character]) -> None:
            self._join(*(Body(make_one()) for _ in range(self._number.value)))

        character = new_character(self._game, self._campaign)
        self._app.show(instant_form(self._app, character, make, [self._number, self._is_hidden]))

    def _form(self, topic: str, body: Body, store: Callable[[Body], object], *more: Field[object]) -> Form:
        name, usual = Field("Name", LABEL, body.character.name), replace(body, figures={}).block._asdict()
        asked, shapes = RowFields(self._creatures, body.block._asdict()), self._creatures.record.fields

        def submit() -> None:
            values = asked.values().items()
            typed = {key: value for key, value in values if shapes[key].write(value) != shapes[key].write(usual[key])}
            unknown = {key: value for key, value in (body.figures or {}).items() if key not in shapes}
            store(replace(body.renamed(name.value), figures=typed | unknown))

        return Form(topic, [name, *asked.fields, *more], submit)

    def _type_in(self) -> None:
        self._app.show(self._form("A stat block", Body(self._blank(""), {}), self._join, self._is_hidden))

    def edit(self, body: Body) -> None:
        if body.figures is None:
            name = Field("Name", LABEL, body.name)
            self._app.show(Form("Rename", [name], lambda: self._act(Change(body.renamed(name.value)))))
        else:
            self._app.show(self._form(f"Change {body.name}", body, lambda changed: self._act(Change(changed))))
