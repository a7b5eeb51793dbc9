"""Bringing opponents to the table, and keeping them as encounters."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from rules import Refusal, new_character
from rules.encounters import MOST_OPPONENTS, Opponent, creatures_of
from rules.engine.character import Character
from rules.engine.errors import location_text
from rules.engine.schema.shapes import LABEL, Whole
from rules.engine.words import counted
from saves.table.encounters import EncounterFile
from saves.toml import Unreadable
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Choice, Menu
from tui.questions.instant import instant_form
from tui.questions.row_form import RowFields
from tui.screens.gm_table.gm_actions import GmActions
from tui.screens.gm_table.questions import After


class OpponentQuestions:
    def __init__(self, app: BaseApp, actions: GmActions, after: After) -> None:
        self._app, self._actions, self._after, self._gm_table = app, actions, after, actions.gm_table
        self._creatures = creatures_of(self._gm_table.game)

    def _join(self, opponents: Iterable[Opponent], count: int = 1) -> None:
        encounter = self._gm_table.encounter
        for opponent in opponents:
            encounter = encounter.joined_by(opponent, count)
        self._actions.change_encounter(encounter)
        self._after(encounter.opponents[-1].name, None)

    def _how_many(self) -> Field[int]:
        return Field("How many", Whole(1, MOST_OPPONENTS), "1")

    def _blank(self, name: str) -> Character:
        return new_character(self._gm_table.game).renamed(name)

    def add(self) -> None:
        choices = [
            Choice("A stat block…", self._type_in, "type its figures"),
            Choice("A made character…", self._make_up, "of any level"),
        ]
        for block in self._creatures.packaged.values():
            opponent = Opponent(self._blank(block.label), {}, block.id)
            choices.append(
                Choice(
                    block.label,
                    partial(self._ask_how_many, opponent),
                    block.source or "from the rulebook",
                    partial(str, block.about),
                )
            )
        self._app.show(Menu("Add opponents", choices))

    def _ask_how_many(self, opponent: Opponent) -> None:
        count = self._how_many()
        self._app.show(Form(opponent.name, [count], lambda: self._join([opponent], count.value)))

    def _make_up(self) -> None:
        count = self._how_many()

        def make(make_one: Callable[[], Character]) -> None:
            self._join([Opponent(make_one()) for _ in range(count.value)])

        self._app.show(
            instant_form(self._app, new_character(self._gm_table.game, self._gm_table.campaign), make, [count])
        )

    def _form(self, topic: str, opponent: Opponent, store: Callable[[Opponent], object]) -> Form:
        name, usual = Field("Name", LABEL, opponent.name), opponent._replace(figures={}).block()._asdict()
        asked = RowFields(self._creatures, opponent.block()._asdict())

        def submit() -> None:
            shapes = self._creatures.record.fields
            typed = {
                key: value
                for key, value in asked.values().items()
                if shapes[key].write(value) != shapes[key].write(usual[key])
            }
            unknown = {key: value for key, value in (opponent.figures or {}).items() if key not in shapes}
            store(opponent._replace(character=opponent.character.renamed(name.value), figures=typed | unknown))

        return Form(topic, [name, *asked.fields], submit)

    def _type_in(self) -> None:
        self._app.show(
            self._form("A stat block", Opponent(self._blank(""), {}), lambda opponent: self._join([opponent]))
        )

    def edit(self, opponent: Opponent) -> None:
        def store(changed: Opponent) -> None:
            encounter = self._gm_table.encounter
            if changed.name != opponent.name and any(each.name == changed.name for each in encounter.opponents):
                raise Refusal(f"There is already an opponent called {changed.name}.")
            self._actions.change_encounter(encounter.with_opponent(opponent.name, changed))
            self._after(changed.name, None)

        if opponent.figures is None:
            name = Field("Name", LABEL, opponent.name)
            self._app.show(
                Form(
                    "Rename", [name], lambda: store(opponent._replace(character=opponent.character.renamed(name.value)))
                )
            )
        else:
            self._app.show(self._form(f"Change {opponent.name}", opponent, store))

    def _switch(self, file: EncounterFile) -> None:
        self._gm_table.switch_to(file)
        self._after("", None)
        for key in file.unknown[:1]:
            self._app.toast(
                f"{file.path.name}: the key {location_text(key.location)} is unknown; {key.hint}", "warning"
            )

    def choose_encounter(self) -> None:
        def start_new() -> None:
            name = Field("Name", LABEL)
            self._app.show(
                Form("A new encounter", [name], lambda: self._switch(self._gm_table.new_encounter_file(name.value)))
            )

        choices = [Choice("A new one…", start_new), *map(self._encounter_choice, self._gm_table.encounters.files())]
        self._app.show(Menu("Encounters", choices, "Each is saved as you go, and resumes where you left it."))

    def _encounter_choice(self, path: Path) -> Choice:
        def resume() -> None:
            self._switch(EncounterFile(path))

        try:
            encounter = EncounterFile(path).encounter
        except Unreadable:
            return Choice(path.name, resume, "unreadable")
        facts = [counted(len(encounter.opponents), "opponent")]
        facts += [f"round {encounter.round}"] if encounter.round else []
        facts += ["open now"] if path == self._gm_table.file.path else []
        return Choice(encounter.name, resume, ", ".join(facts))
