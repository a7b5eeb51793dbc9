"""Getting a sheet out of the app: as a file, or through the clipboard."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.character import Character
from rules.shapes import OneOf
from rules.steps.base import Question, Refused
from rules.words import listed
from saves.disk import file_stem, free_path, write_atomically
from saves.exports import replaced_by_export
from saves.sheets import FORMATS, PAPERS, render
from saves.sheets.printout import Printout, printout_of
from saves.toml_files import reason
from tui.dialogs import BLANK, Choice, Form, Lines, Menu, Reader, wrapped
from tui.keys import Action
from tui.places import ask_before_replacing, path_question, typed_path
from tui.server.fetch_hint import how_to_fetch
from tui.session import Session

if TYPE_CHECKING:
    from tui.app import Charwright

_KINDS = (
    *((f"PDF, {label}", ".pdf", paper) for paper, label in PAPERS.items()),
    ("HTML", ".html", "a4"),
    ("Markdown", ".md", "a4"),
    ("Plain text", ".txt", "a4"),
)


class Subject(NamedTuple):
    printout: Printout
    character: Character
    saved_as: list[str]
    """The names by which the `export` command finds it; none while it is unsaved."""


def subject_of(session: Session) -> Subject:
    path = None if session.is_dirty else session.stored.path
    return Subject(printout_of(session.sheet), session.character, [path.stem] if path else [])


def actions(app: "Charwright", subject: Callable[[], Subject]) -> list[Action]:
    return [Action("export", lambda: _choose_format(app, subject())), Action("copy", lambda: _copy(app, subject()))]


def _copy(app: "Charwright", subject: Subject) -> None:
    app.copy_to_clipboard(render(subject.printout, ".txt").data.decode())
    app.say("The sheet was sent to your terminal's clipboard.")


def _choose_format(app: "Charwright", subject: Subject) -> None:
    stem = file_stem(subject.printout.title)
    if app.library.is_confined:
        _show_how_to_fetch(app, subject, stem)
        return
    choices = [
        Choice(label, partial(_write, app, subject, Path.cwd() / f"{stem}{ending}", paper), f"{stem}{ending}")
        for label, ending, paper in _KINDS
    ]
    choices.append(Choice("Under another name…", partial(_ask_for_place, app, subject, Path.cwd() / f"{stem}.pdf")))
    app.show(Menu(app, "Export", choices, f"Into {Path.cwd()}"))


def _show_how_to_fetch(app: "Charwright", subject: Subject, stem: str) -> None:
    if not subject.saved_as:
        raise Refused(f"Save first, with {app.key_for('save')}. Then this shows how to fetch the sheet.")
    instructions = how_to_fetch(app.setup.ssh_command, subject.saved_as, stem)

    def lines(size: int) -> Lines:
        shown: Lines = []
        for text, command in instructions:
            shown += [BLANK, *wrapped(text, size), BLANK, *wrapped(command, size, "title")]
        return shown[1:]

    app.show(Reader(app, "Export", lines))


def _ask_for_place(app: "Charwright", subject: Subject, path: Path, text: str = "") -> None:
    def write(said: Mapping[str, Any]) -> None:
        chosen = typed_path(said["path"])
        if chosen.suffix.lower() not in FORMATS:
            raise Refused(f"The name must end in {listed(FORMATS, 'or')}.")
        _write(app, subject, chosen, said["paper"])

    questions = [path_question(path), Question("paper", "Paper", OneOf("paper", PAPERS), "a4")]
    app.show(Form(app, "Export", questions, write, subject.character, text))


def _write(app: "Charwright", subject: Subject, path: Path, paper: str, replace: bool = False) -> None:
    try:
        existing = replaced_by_export(path)
    except OSError as error:
        raise Refused(f"{path}: {reason(error)}.") from None
    path = existing or path
    if existing and not replace:
        other = free_path(path.parent, path.stem, path.suffix)
        write = partial(_write, app, subject, paper=paper)
        ask_before_replacing(
            app, f"{path} is already there.", other, write, Choice("Replace it", partial(write, path, replace=True))
        )
        return
    data, warning = render(subject.printout, path.suffix.lower(), paper)
    try:
        write_atomically(path, data)
    except OSError as error:
        _ask_for_place(app, subject, Path("~") / path.name, f"{path} could not be written: {reason(error)}.")
    else:
        app.say(f"Exported to {path} {warning}", "warning" if warning else "good")
