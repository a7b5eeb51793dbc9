"""Bringing opponents to the table, and changing them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from rules import Refusal, new_character
from rules.catalogue import fighting_of, load
from rules.engine.character import Character
from rules.engine.fighting.stat_blocks import StatBlock
from rules.engine.schema.shapes import LABEL, Flag, Whole
from rules.fight.encounters import MOST_OPPONENTS, Opponent
from rules.fight.running import Change, Join
from rules.fight.state.bodies import Body
from saves.table.gm.seating import Seating
from saves.toml import Unreadable
from tui.base.app import BaseApp
from tui.base.searching import MOST_WITHOUT_SEARCH
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.instant import instant_form
from tui.questions.row_form import RowFields
from tui.screens.gm_table.bestiary import Bestiary, LeadsToTheBestiary
from tui.screens.gm_table.kit import forgetting_menu
from tui.screens.gm_table.questions import Act

_AT_HAND = 3
"""How many of a long list's creatures have a key of their own."""


class OpponentQuestions:
    def __init__(self, app: BaseApp, seating: Seating, act: Act) -> None:
        self._app, self._seating, self._act = app, seating, act
        self._game, self._kit = seating.table.record.game, seating.table.kit
        self._villains = seating.table.villains
        self._creatures = fighting_of(self._game).creatures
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
        yours = MenuItem("One of your own…", self._choose_own, "a kept stat block, or a villain")
        if not has_a_bestiary:
            self._app.show(Menu("Add opponents", [*items, yours], has_letters=True))
            return
        bestiary = Bestiary(self._app, rules, self._ask_how_many)
        about = partial(str, "Or just type a name.")
        items.append(MenuItem("The bestiary…", bestiary.show, f"all {len(blocks)}", about))
        self._app.show(LeadsToTheBestiary("Add opponents", [*items, yours], bestiary))

    def _ask_how_many(self, block: StatBlock) -> None:
        self._ask_how_many_of(Body(self._blank(block.label), {}, block.id))

    def _ask_how_many_of(self, body: Body) -> None:
        fields = [self._is_hidden] if body.villain else [self._number, self._is_hidden]
        self._app.show(Form(body.name, fields, lambda: self._join(body, number=self._number.value)))

    def _choose_own(self) -> None:
        summary, kit, villains = load(self._game).summary, self._kit.read(), self._villains.of(self._game)
        items = [MenuItem(each.name, partial(self._ask_how_many_of, each), "stat block") for each in kit.opponents]
        for body in villains:
            items.append(
                MenuItem(body.name, partial(self._ask_how_many_of, body), f"villain: {summary(body.character)}")
            )
        items.append(MenuItem("A new villain…", self._choose_a_villain, "a character from your library"))
        if kit.opponents or kit.conditions or villains:
            items.append(
                MenuItem("Forget one…", lambda: self._app.show(forgetting_menu(self._app, self._seating.table)))
            )
        self._app.show(Menu("Your own", items, "Each stat block that you type is kept here, for every encounter."))

    def _choose_a_villain(self) -> None:
        def choose(path: Path, body: Body) -> None:
            self._ask_how_many_of(replace(body, villain=self._villains.mark(path)))

        summary, found = load(self._game).summary, self._villains.candidates(self._game)
        if not found:
            raise Refusal("First make the character in your library, as any other.")
        items = [MenuItem(body.name, partial(choose, path, body), summary(body.character)) for path, body in found]
        self._app.show(Menu("A new villain", items, "It takes no seat from now on. Edit it in the library as before."))

    def _keep(self, body: Body) -> None:
        """The fight goes on even if the kit's file can't be read."""
        try:
            self._kit.change(lambda kit: kit.with_opponent(body))
        except Unreadable as error:
            self._app.toast(f"{body.name} is not kept. {error}", "warning")

    def _make_up(self) -> None:
        def make(make_one: Callable[[], Character]) -> None:
            self._join(*(Body(make_one()) for _ in range(self._number.value)))

        character = new_character(self._game, self._seating.campaign)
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
        def join(body: Body) -> None:
            self._join(body)
            self._keep(body)

        self._app.show(self._form("A stat block", Body(self._blank(""), {}), join, self._is_hidden))

    def edit(self, body: Body) -> None:
        def change(changed: Body) -> None:
            if changed.figures and keeps.value:
                self._keep(changed)
            self._act(Change(changed))

        keeps = Field("Keep it for later", Flag(), "no")
        keeps.hint = "Among your own, for every encounter"
        if body.figures is None:
            name = Field("Name", LABEL, body.name)
            self._app.show(Form("Rename", [name], lambda: self._act(Change(body.renamed(name.value)))))
        else:
            self._app.show(self._form(f"Change {body.name}", body, change, keeps))
