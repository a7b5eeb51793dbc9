"""The ways into the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rules.character import CAMPAIGN, NAME, Character
from rules.installed import load
from rules.steps.base import Turn
from rules.suggest import generate
from saves.drafts import draft_of, read_draft
from saves.library import EXAMPLES, Library, Stored
from tui import campaigns
from tui.dialogs import Choice, Menu
from tui.game_page import GamePage
from tui.versions import when

if TYPE_CHECKING:
    from tui.app import Charwright
    from tui.editor import Editor


def edit(app: "Charwright", library: Library, stored: Stored, step: str = "", *, is_saved: bool = True) -> "Editor":
    from tui.editor import Editor  # The library's first frame does not wait for it.

    app.show(editor := Editor(app, library, stored, step, is_saved=is_saved))
    campaigns.offer_changes(editor)
    return editor


def open_file(app: "Charwright", library: Library, stored: Stored, step: str) -> "Editor":
    """If the file has unsaved work, the editor offers it."""
    editor = edit(app, library, stored, step)
    if (draft := draft_of(library, stored.path)) is None:
        return editor

    def resume_draft() -> None:
        read_draft(library, draft)  # If it has gone since, say so while this editor is still open.
        app.close(editor)
        resume(app, library, draft, editor.step.id)

    editor.resume_draft = resume_draft
    app.say(f"This file has unsaved work from {when(draft)}. {app.key_for('resume')} resumes it.", "warning")
    return editor


def _with_new_character(app: "Charwright", heading: str, then: Callable[[Character], object]) -> None:
    if campaign := app.setup.campaign:
        then(load(campaign.game.id).new(campaign))
    else:
        app.show(GamePage(app, heading, list(campaigns.readable_campaigns(app.library)), then))


def new(app: "Charwright", library: Library) -> None:
    if library.holds_campaigns:
        app.show(
            GamePage(
                app, "New campaign", (), lambda chosen: edit(app, library, Stored(chosen.game.campaign_editor.new()))
            )
        )
    else:
        _with_new_character(app, "New character", lambda character: edit(app, library, Stored(character)))


def instant(app: "Charwright") -> None:
    def make(character: Character) -> None:
        edit(app, app.library, Stored(generate(Turn(character, app.rng))), "review", is_saved=False)

    _with_new_character(app, "Instant character", make)


def example(app: "Charwright") -> None:
    shelf, campaign = Library(EXAMPLES), app.setup.campaign
    examples = [shelf.open(Path(path)).character for path in shelf.files()]
    choices = [
        Choice(
            each[NAME],
            partial(edit, app, app.library, Stored(each.set(CAMPAIGN, campaign)), "review"),
            f"{each.game.summary(each)} · {each.game.title}",
        )
        for each in examples
        if campaign is None or campaign.game.id == each.game.id
    ]
    app.show(Menu(app, "Open an example", choices))


def resume(app: "Charwright", library: Library, draft: Path, step: str = "") -> None:
    """Goes on at `step`, or else at the first that is still open."""
    stored = read_draft(library, draft)
    game = stored.character.game
    open_steps = {problem.step for problem in game.sheet(stored.character).problems if problem.kind != "advice"}
    wanted = [each.id for each in game.steps if each.id == step] or [
        each.id for each in game.steps if each.id in open_steps
    ]
    edit(app, library, stored, wanted[0] if wanted else "review", is_saved=False).session.keeper.take_over(draft)
