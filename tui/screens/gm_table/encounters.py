"""Starting, resuming and keeping encounters, and their notes and loot."""

from functools import partial
from pathlib import Path

from rules import Refusal
from rules.catalogue import downtime_of, fighting_of
from rules.downtime.treasure import loot_text
from rules.engine.schema.shapes import LABEL, LONG_TEXT
from rules.engine.words import counted, joined
from rules.fight.state.loot import THINGS, Loot
from saves.preparation.encounters import open_encounter
from saves.table.gm import GmTable
from saves.text import printable
from saves.toml import Unreadable
from tui.base.app import BaseApp
from tui.base.keys import bind
from tui.base.ordered_input import Job
from tui.dialogs.form import Field, Form, NotesField
from tui.dialogs.menu import Menu, MenuItem
from tui.dialogs.reader import Reader
from tui.widgets.lines import wrapped


def encounters_menu(app: BaseApp, table: GmTable, then: Job) -> Menu:
    def ask_for_a_name(topic: str, *, keeps_the_opponents: bool) -> None:
        name = Field("Name", LABEL)

        def start() -> None:
            file = table.staging.encounters.new(table.record.game, name.value)
            table.staging.switch_to(file, keeps_the_opponents=keeps_the_opponents)
            then()

        app.show(Form(topic, [name], start))

    def run_again() -> None:
        table.staging.run_again()
        then()

    def resume(path: Path) -> None:
        try:
            file = open_encounter(path)
        except Unreadable as error:
            raise Refusal(f"{path.name}: {error.cause}") from None
        table.staging.switch_to(file)
        then()
        if file.encounter.notes:
            app.say(f"It has notes: {app.key_for('notes')} reads them.")
        for key in file.unknown[:1]:
            app.toast(f"{path.name}: the {key.complaint}", "warning")

    def item_of(path: Path) -> MenuItem | None:
        try:
            encounter = open_encounter(path).encounter
        except Unreadable as error:
            return MenuItem(path.name, partial(resume, path), f"unreadable: {error.cause}")
        number = counted(sum(each.number for each in encounter.opponents), "opponent")
        detail = joined(", ", number, "open now" if path.name == table.record.fight.encounter else "")
        return MenuItem(encounter.name, partial(resume, path), detail) if encounter.game == table.record.game else None

    items = [MenuItem("A new one…", partial(ask_for_a_name, "A new encounter", keeps_the_opponents=False))]
    items += filter(None, map(item_of, table.staging.encounters.files()))
    if table.record.fight.is_begun or table.record.fight.given:
        keep = partial(ask_for_a_name, "Keep as a new encounter", keeps_the_opponents=True)
        items.append(MenuItem("Run this one again", run_again, "with its opponents as they were prepared"))
        items.append(MenuItem("Keep these opponents…", keep, "as a new encounter"))
    return Menu("Encounters", items, "Each resumes where you left it. What you add before its fight is saved in it.")


def _notes_form(table: GmTable, then: Job) -> Form:
    encounter, game = table.staging.encounter, table.record.game
    loot, shape = encounter.loot, downtime_of(game).money
    notes = NotesField("Notes", LONG_TEXT, encounter.notes)
    things = Field("Loot", THINGS, THINGS.to_text(loot.things), optional=True)
    money = Field(fighting_of(game).money_name, shape, shape.to_text(loot.money or ""), optional=True)

    def store() -> None:
        table.staging.set_notes_and_loot(notes.value, Loot(things.value, 0 if money.is_blank else money.value))
        then()

    return Form(f"Notes and loot: {encounter.name}", [notes, things, money], store, "Players see none of this.")


class _Notes(Reader):
    hints = (("accept", "change"), ("back", "close"))
    BINDINGS = [bind("accept", "change")]

    def __init__(self, table: GmTable, then: Job) -> None:
        encounter = table.staging.encounter
        loot = loot_text(encounter.game, encounter.loot)
        text = joined("\n\n", encounter.notes, f"Loot: {loot}." if loot else "")
        super().__init__(encounter.name, lambda size: wrapped(printable(text), size))
        self._table, self._then = table, then

    def action_change(self) -> None:
        self.dismiss()
        self.app.show(_notes_form(self._table, self._then))


def show_notes(app: BaseApp, table: GmTable, then: Job) -> None:
    encounter = table.staging.encounter
    app.show(_Notes(table, then) if encounter.notes or any(encounter.loot) else _notes_form(table, then))
