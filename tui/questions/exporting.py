"""Getting a sheet out of the app: as a file, or through the clipboard."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rules import Refusal
from rules.engine.schema.shapes import OneOf
from rules.engine.words import listed
from saves.disk import file_stem, free_path, write_atomically
from saves.library.exports import replaced_by_export
from saves.sheets import FORMATS, PAGE_SIZES, render
from saves.sheets.printout import Printout
from saves.toml import reason
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.fetch_hint import how_to_fetch, instructions_reader
from tui.questions.paths import path_field, replace_menu

_KINDS = (
    *((f"PDF, {label}", ".pdf", page_size) for page_size, label in PAGE_SIZES.items()),
    ("HTML", ".html", "a4"),
    ("Markdown", ".md", "a4"),
    ("Plain text", ".txt", "a4"),
)


class Exporting:
    def __init__(self, app: BaseApp, printout: Printout, saved_as: Sequence[str]) -> None:
        """`saved_as` holds the names by which the `export` command finds the characters; none while unsaved."""
        self._app, self._printout, self._saved_as = app, printout, saved_as
        self._stem = file_stem(printout.title)

    def copy(self) -> None:
        """Copies the sheet as text. A terminal never answers, so there is no knowing whether it worked."""
        self._app.copy_to_clipboard(render(self._printout, ".txt").data.decode())
        otherwise = f"if nothing pastes, {self._app.key_for('export')} exports text"
        self._app.toast(f"Asked your terminal to copy the sheet. Not all can: {otherwise}.")

    def export(self) -> None:
        if self._app.setup.library.is_confined:
            self._show_how_to_fetch()
            return
        folder, stem = Path.cwd(), self._stem
        choices = [
            MenuItem(label, partial(self._write, page_size, folder / f"{stem}{ending}"), f"{stem}{ending}")
            for label, ending, page_size in _KINDS
        ]
        choices.append(MenuItem("Under another name…", partial(self._ask_for_path, folder / f"{stem}.pdf")))
        self._app.show(Menu("Export", choices, f"Into {folder}"))

    def _show_how_to_fetch(self) -> None:
        if not self._saved_as:
            raise Refusal(f"Save first, with {self._app.key_for('save')}. Then this shows how to fetch the sheet.")
        instructions = how_to_fetch(self._app.setup.ssh_command, self._saved_as, self._stem)
        self._app.show(instructions_reader("Export", instructions))

    def _ask_for_path(self, path: Path, text: str = "", usual_page_size: str = "a4") -> None:
        target = path_field(path)
        page_size = Field("Paper", OneOf("paper", PAGE_SIZES), usual_page_size)

        def write() -> None:
            if target.value.suffix.lower() not in FORMATS:
                raise Refusal(f"The name must end in {listed(FORMATS, 'or')}.")
            self._write(page_size.value, target.value)

        self._app.show(Form("Export", [target, page_size], write, text))

    def _write(self, page_size: str, path: Path, *, replace: bool = False) -> None:
        try:
            existing = replaced_by_export(path)
        except OSError as error:
            raise Refusal(f"{path}: {reason(error)}.") from None
        if existing and not replace:
            other = free_path(path.parent, existing.stem, path.suffix)
            write = partial(self._write, page_size)
            replacing = MenuItem("Replace it", partial(write, existing, replace=True))
            self._app.show(replace_menu(f"{existing} is already there.", other, write, replacing))
            return
        self._app.toast(f"Exporting to {path}…")
        self._app.run_worker(self._render_and_write(page_size, path), "export")

    async def _render_and_write(self, page_size: str, path: Path) -> None:
        """Works in a thread, since a PDF takes a while and the keys go on meanwhile."""

        def export() -> str:
            data, warning = render(self._printout, path.suffix.lower(), page_size)
            write_atomically(path, data)
            return warning

        try:
            warning = await asyncio.to_thread(export)
        except OSError as error:
            self._ask_for_path(Path("~") / path.name, f"{path} could not be written: {reason(error)}.", page_size)
        else:
            self._app.toast(f"Exported to {path}\n{warning}".strip(), "warning" if warning else "information")
