"""Taking a character's own file away, and bringing one in."""

import asyncio
import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from rules.engine.character import Character
from saves import toml
from saves.disk import free_path
from saves.library import Library, Stored
from saves.merging import Disagreement
from saves.table.shared import tell_the_table
from saves.travel.exporting import require_free, take_away
from saves.travel.importing import Imported, Importer
from tui.base.app import BaseApp
from tui.dialogs.form import Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.fetch_hint import how_to_bring_back, how_to_take_away, instructions_reader
from tui.questions.paths import path_field

T = TypeVar("T")


async def _behind(app: BaseApp, message: str, work: Callable[[], T]) -> "asyncio.Future[T]":
    """Works in a thread, since a long ledger takes a second. What it gives or raises is in the finished future."""
    app.say(message, "faint")
    future = asyncio.get_running_loop().run_in_executor(None, work)
    await asyncio.wait([future])
    return future


def ask_where_to_export(app: BaseApp, stored: Stored[Character]) -> None:
    assert stored.path
    library, stem = app.setup.library, stored.path.stem
    if library.is_confined:
        app.show(instructions_reader("Take it home", how_to_take_away(app.setup.ssh_command, stem)))
        return
    folder = Path.home() if Path.cwd() in library.folders() else Path.cwd()
    target = path_field(free_path(folder, stem))

    async def write(path: Path) -> None:
        written = await _behind(app, f"Exporting to {path}…", partial(take_away, Library(library.root), stored, path))
        with app.saying_refusals():
            written.result()
            app.say(f"Exported to {path}. Import it later, and what was done with it merges back.")

    def export() -> None:
        require_free(target.value)
        app.run_worker(write(target.value), "export")

    app.show(Form("Take it away", [target], export, "The character's own file, for another library or machine."))


def ask_what_to_import(app: BaseApp, list_files: Callable[[Path], object]) -> None:
    library = app.setup.library
    if library.is_confined:
        app.show(instructions_reader("Import", how_to_bring_back(app.setup.ssh_command)))
        return
    source, usual = path_field(f"{Path.cwd()}{os.sep}"), Importer(Library(library.root))

    def ask(topic: str, text: str, answers: Mapping[str, Importer | None]) -> None:
        items = [MenuItem(label, partial(bring, each)) if each else MenuItem(label) for label, each in answers.items()]
        app.before_next_key(partial(app.show, Menu(topic, items, text)))

    def show(imported: Imported) -> None:
        list_files(imported.path)
        app.say(imported.message)
        if imported.left_out:
            answers = {"No, leave that out": None, "Yes, and its choices too": usual._replace(restores=True)}
            ask("Restore from the file?", imported.message, answers)

    def bring_and_tell(importer: Importer, data: bytes) -> Imported:
        imported = importer.bring(data, str(source.value))
        if imported.is_a_change:
            tell_the_table(imported.path, f"Imported. {imported.message}", importer.player)
        return imported

    async def merge(importer: Importer, data: bytes) -> None:
        imported = await _behind(app, "Importing…", partial(bring_and_tell, importer, data))
        with app.saying_refusals():
            try:
                show(imported.result())
            except Disagreement as things:
                sides = {"The file's": usual._replace(prefer="ours"), "The library's": usual._replace(prefer="theirs")}
                app.say("")
                ask("Whose change counts?", f"Both have changed {things}. All the rest merges either way.", sides)

    def bring(importer: Importer) -> None:
        app.run_worker(merge(importer, toml.read_bytes(source.value)), "import")

    text = "A new character is added. One that was taken from this library merges with what has happened here."
    app.show(Form("Import", [source], partial(bring, usual), text))
