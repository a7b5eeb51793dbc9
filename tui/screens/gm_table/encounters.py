"""Starting, resuming and keeping encounters."""

from functools import partial
from pathlib import Path

from rules import Refusal
from rules.engine.errors import location_text
from rules.engine.schema.shapes import LABEL
from rules.engine.words import counted, joined
from saves.table.encounters import open_encounter
from saves.table.gm_table import GmTable
from saves.toml import Unreadable
from tui.base.app import BaseApp
from tui.base.ordered_input import Job
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem


def encounters_menu(app: BaseApp, table: GmTable, then: Job) -> Menu:
    def ask_for_a_name(topic: str, *, keeps_the_opponents: bool) -> None:
        name = Field("Name", LABEL)

        def start() -> None:
            file = table.encounters.new(table.record.game, name.value)
            table.switch_to(file, keeps_the_opponents=keeps_the_opponents)
            then()

        app.show(Form(topic, [name], start))

    def run_again() -> None:
        table.run_again()
        then()

    def resume(path: Path) -> None:
        try:
            file = open_encounter(path)
        except Unreadable as error:
            raise Refusal(f"{path.name}: {error.cause}") from None
        table.switch_to(file)
        then()
        for key in file.unknown[:1]:
            app.toast(f"{path.name}: the key {location_text(key.location)} is unknown; {key.hint}", "warning")

    def item_of(path: Path) -> MenuItem | None:
        try:
            encounter = open_encounter(path).encounter
        except Unreadable as error:
            return MenuItem(path.name, partial(resume, path), f"unreadable: {error.cause}")
        number = counted(sum(each.number for each in encounter.opponents), "opponent")
        detail = joined(", ", number, "open now" if path.name == table.record.fight.encounter else "")
        return MenuItem(encounter.name, partial(resume, path), detail) if encounter.game == table.record.game else None

    items = [MenuItem("A new one…", partial(ask_for_a_name, "A new encounter", keeps_the_opponents=False))]
    items += filter(None, map(item_of, table.encounters.files()))
    if table.record.fight.is_begun:
        keep = partial(ask_for_a_name, "Keep as a new encounter", keeps_the_opponents=True)
        items.append(MenuItem("Run this one again", run_again, "with its opponents as they were prepared"))
        items.append(MenuItem("Keep these opponents…", keep, "as a new encounter"))
    return Menu("Encounters", items, "Each resumes where you left it. What you add before its fight is saved in it.")
