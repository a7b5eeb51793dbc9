"""Taking a character's own file away, and bringing one in."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from rules.engine.character import Character
from saves import toml
from saves.disk import free_path
from saves.library import Stored
from saves.merging import Disagreement
from saves.travel.exporting import take_away
from saves.travel.importing import Importer
from tui.base.app import BaseApp
from tui.dialogs.form import Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.fetch_hint import how_to_bring_back, how_to_take_away, instructions_reader
from tui.questions.paths import path_field


def ask_where_to_export(app: BaseApp, stored: Stored[Character]) -> None:
    assert stored.path
    library, stem = app.setup.library, stored.path.stem
    if library.is_confined:
        app.show(instructions_reader("Take it home", how_to_take_away(app.setup.ssh_command, stem)))
        return
    folder = Path.home() if Path.cwd() in library.folders() else Path.cwd()
    target = path_field(free_path(folder, stem))

    def export() -> None:
        take_away(library, stored, target.value)
        app.say(f"Exported to {target.value}. Import it later, and what was done with it merges back.")

    app.show(Form("Take it away", [target], export, "The character's own file, for another library or machine."))


def ask_what_to_import(app: BaseApp, list_files: Callable[[Path], object]) -> None:
    library = app.setup.library
    if library.is_confined:
        app.show(instructions_reader("Import", how_to_bring_back(app.setup.ssh_command)))
        return
    source = path_field(f"{Path.cwd()}{os.sep}")

    def ask(topic: str, text: str, answers: Mapping[str, Importer | None]) -> None:
        items = [MenuItem(label, partial(bring, each)) if each else MenuItem(label) for label, each in answers.items()]
        app.before_next_key(partial(app.show, Menu(topic, items, text)))

    def bring(importer: Importer) -> None:
        try:
            imported = importer.bring(toml.read_bytes(source.value), str(source.value))
        except Disagreement as things:
            sides = {
                "The file's": Importer(library, prefer="ours"),
                "The library's": Importer(library, prefer="theirs"),
            }
            ask("Whose change counts?", f"Both have changed {things}. All the rest merges either way.", sides)
            return
        list_files(imported.path)
        app.say(imported.message)
        if imported.left_out:
            answers = {"No, leave that out": None, "Yes, and its choices too": Importer(library, restores=True)}
            ask("Restore from the file?", imported.message, answers)

    text = "A new character is added. One that was taken from this library merges with what has happened here."
    app.show(Form("Import", [source], partial(bring, Importer(library)), text))
