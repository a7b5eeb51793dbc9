"""Saving from the editor, with its questions: a name clash, a changed file, a failed write, unsaved work."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rules.steps.base import Refused
from saves import writing
from saves.library import Conflict
from saves.toml_files import reason
from tui.dialogs import Choice, Form, Menu
from tui.places import ask_before_replacing, path_question, typed_path

if TYPE_CHECKING:
    from tui.editor import Editor

Then = Callable[[], object]


def _nothing() -> None:
    pass


def draft_failure(error: OSError) -> str:
    return f"The draft could not be kept: {reason(error)}. Save in another place."


def save(editor: "Editor", then: Then = _nothing) -> None:
    stored = editor.session.stored
    path = stored.path or writing.path_for(editor.library.root, editor.session.character)
    _write(editor, then, path, stored.stamp)


def _write(editor: "Editor", then: Then, path: Path, stamp: str = "") -> None:
    session, library, app = editor.session, editor.library, editor.app
    was_gone = bool(stamp) and not path.exists()
    try:
        if not session.is_dirty and path == session.stored.path and library.holds(session.stored):
            stored = session.stored
        else:
            stored = writing.save_as(library, session.stored._replace(character=session.character), path, stamp)
    except Conflict as conflict:
        _ask_about(conflict, editor, then)
    except OSError as error:
        text = f"{library.shown(path)} could not be saved: {reason(error)}. What was saved before is still whole."
        if library.is_confined:
            raise Refused(text) from None
        ask_for_place(editor, then, text)
    else:
        session.saved_as(stored)
        session.saved_as(writing.named_if_unnamed(library, stored))
        remark = ", which had been renamed or deleted and is now made anew" if was_gone else ""
        app.say(f"Saved as {library.shown(session.stored.path or path)}{remark}")
        then()


def _ask_about(conflict: Conflict, editor: "Editor", then: Then) -> None:
    path, write = conflict.path, partial(_write, editor, then)
    cause = "has changed on disk since you opened it" if path == editor.session.stored.path else "is already there"
    replace = Choice("Replace it", partial(write, path, conflict.stamp), "it is kept as an earlier version")
    other = writing.free_path_for(path.parent, editor.session.character)
    ask_before_replacing(editor.app, f"{path.name} {cause}.", other, write, replace)


def ask_for_place(editor: "Editor", then: Then = _nothing, text: str = "") -> None:
    character = editor.session.character

    def write(said: Mapping[str, Any]) -> None:
        path = typed_path(said["path"])
        path = writing.path_for(path, character) if path.is_dir() else path
        _write(editor, then, path if path.suffix.lower() == ".toml" else Path(f"{path}.toml"))

    question = path_question(writing.path_for(Path("~"), character))
    editor.app.show(Form(editor.app, "Save in another place", [question], write, character, text))


class _UnsavedMenu(Menu):
    pass


def _ask_about_unsaved(editor: "Editor", verb: str, then: Then, keep_draft: Then) -> None:
    app, keeper = editor.app, editor.session.keeper

    def discard_for_good() -> None:
        keeper.drop()
        then()

    def discard() -> None:
        try:
            keeper.discard()
        except OSError as error:
            choices = [Choice("Go on editing"), Choice(f"Discard for good and {verb}", discard_for_good)]
            app.show(Menu(app, "Discard", choices, f"The changes can't go to the trash: {reason(error)}."))
        else:
            then()

    if not editor.session.is_dirty:
        keeper.drop()
        then()
        return
    choices = [
        Choice(f"Save and {verb}", partial(save, editor, then)),
        Choice(f"Keep as a draft and {verb}", keep_draft, "the library offers to resume it"),
        Choice(f"Discard and {verb}", discard, "the changes go to the trash"),
        Choice("Go on editing"),
    ]
    app.show(_UnsavedMenu(app, "Unsaved changes", choices))


def _keep_draft(keep: Then, then: Then) -> None:
    try:
        keep()
    except OSError as error:
        raise Refused(draft_failure(error)) from None
    then()


def close(editor: "Editor") -> None:
    def leave() -> None:
        editor.app.keeper = None
        editor.app.close(editor)

    _ask_about_unsaved(editor, "close", leave, partial(_keep_draft, editor.session.keeper.hand_over, leave))


def quit_app(editor: "Editor") -> None:
    """Quitting again at the question keeps the draft."""
    app = editor.app
    keep_draft = partial(_keep_draft, editor.session.keeper.flush, app.exit)
    if isinstance(app.page, _UnsavedMenu):
        keep_draft()
    else:
        _ask_about_unsaved(editor, "quit", app.exit, keep_draft)
