"""A place with a file open: its steps, the live sheet, undo, saving and leaving."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher

from rules import Refusal
from rules.engine.character.campaign import Campaign
from rules.engine.sheet import REVIEW
from saves.disk import when
from saves.editing.drafts import draft_of, read_draft
from saves.editing.open_file import D, OpenFile
from saves.sheets.printout import printout_of
from tui.base.destinations import ToFile, ToLibrary, ToStep
from tui.base.keys import bind
from tui.base.limits import WIDE
from tui.base.ordered_input import Job
from tui.panes.pane import Step
from tui.screens.place import Place
from tui.widgets.bars import KeyBar, StepBar, StepList, StepMark, TitleBar
from tui.widgets.lines import Span
from tui.widgets.sheet_panel import COLUMN_WIDTH, SheetPanel

if TYPE_CHECKING:
    from tui.questions.exporting import Exporting
    from tui.screens.editor.saving import Saving

_SIDE_BAR = 22
_PANEL_EDGES = 3
_NO_MARK: Span = ("", "text")


def _sheet_width(room: int, widths: tuple[int, int] | None) -> int:
    """What a pane that needs and wants those widths leaves to the live sheet."""
    narrowest = COLUMN_WIDTH + _PANEL_EDGES
    if widths is None or room - widths[0] < narrowest:
        return 0
    return min(max(room - max(widths), narrowest), room // 2)


class Editor(Place, Generic[D]):
    BINDINGS = [
        bind("resume"),
        bind("accept"),
        bind("back"),
        bind("next-step", "go_on(1)"),
        bind("previous-step", "go_on(-1)"),
        bind("go-to"),
        bind("undo"),
        bind("redo"),
        bind("save"),
        bind("save-as"),
        bind("export"),
        bind("copy"),
        bind("versions"),
        bind("library"),
    ]

    def __init__(self, file: OpenFile[D], steps: Sequence[Step[D]], request: ToFile | ToStep) -> None:
        super().__init__()
        self.file, self._steps = file, {step.id: step for step in steps}
        self._title_bar, self._step_bar, self._step_list = TitleBar(), StepBar(self.go_to), StepList(self.go_to)
        self._sheet_panel, self._key_bar = SheetPanel(), KeyBar(self.quiet_keys)
        self._step_list.border_title = "Steps"
        self._first_step = self._steps.get(request.step, steps[0])
        self._is_just_opened = isinstance(request, ToFile)
        self.back_closes = isinstance(request, ToFile) and request.back_closes
        self._draft = draft_of(file.folder, file.stored.path) if self._is_just_opened and not file.is_dirty else None

    def compose(self) -> ComposeResult:
        # The pane is made only now, since a text field can't be made before the app has a screen.
        step = self._first_step
        self.pane = step.make_pane(self, step)
        self._panes = {step.id: self.pane}
        self._switcher = ContentSwitcher(self.pane, initial=step.id)
        self.pane.show()
        self.pane.enter()
        self._fit()
        yield self._title_bar
        yield self._step_bar
        with Horizontal(id="body"):
            yield self._step_list
            yield self._switcher
            yield self._sheet_panel
        yield self._key_bar

    def on_mount(self) -> None:
        self.set_focus(self.pane.focus_target(), scroll_visible=False)
        self.show()
        if self._is_just_opened:
            self.opened()

    def opened(self) -> None:
        if self._draft:
            resume = self.app.key_for("resume")
            self.app.say(f"This file has unsaved work from {when(self._draft)}. {resume} resumes it.", "warning")

    @property
    def help_page(self) -> tuple[str, str]:
        return self.pane.step.title, self.pane.help_text

    def say(self, message: str, role: str) -> None:
        self.pane.say(message, role)

    # Showing

    def facts(self) -> Sequence[str]:
        """What the title bar says after the name."""
        raise NotImplementedError

    def _show_title(self) -> None:
        file = self.file
        state = ("● unsaved", "warning") if file.is_dirty else ("saved" if file.stored.path else "new", "faint")
        self._title_bar.show(file.document.name or f"New {file.folder.noun}", self.facts(), state)

    def show(self) -> None:
        pane, steps = self.pane, self.steps()
        self._show_title()
        marks = [StepMark(step.title, self.mark(step.id), step.id) for step in steps]
        (self._step_list if self._step_list.display else self._step_bar).show(marks, steps.index(pane.step))
        pane.show()
        if self._sheet_panel.display:
            self._sheet_panel.show(*pane.sheet_beside(), pane.sheet_topic())
        self._key_bar.follow()

    def _fit(self) -> None:
        room = self.app.size.width
        self._step_list.display, self._step_bar.display = room >= WIDE, room < WIDE
        if room >= WIDE:
            room -= _SIDE_BAR
        size = _sheet_width(room, self.pane.widths())
        self.pane.gets_width(room - size)
        self._sheet_panel.display = bool(size)
        if size:
            self._sheet_panel.styles.width = size

    def on_resize(self) -> None:
        self._fit()
        self.show()

    def quiet_keys(self) -> Collection[str]:
        quiet = [*self.pane.quiet_keys(), "" if self.pane.step.id == REVIEW else "export"]
        return quiet if self._draft and not self.file.is_dirty else [*quiet, "resume"]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "resume":
            return self._draft is not None and not self.file.is_dirty
        return action != "save_as" or not self.file.folder.is_confined

    # Steps

    def applies(self, step_id: str) -> bool:
        return True

    def is_begun(self, step_id: str) -> bool:
        return False

    def steps(self) -> list[Step[D]]:
        return [step for step in self._steps.values() if step is self.pane.step or self.applies(step.id)]

    def mark(self, step_id: str) -> Span:
        kinds = {problem.kind for problem in self.file.sheet.problems if problem.step == step_id}
        if "illegal" in kinds:
            return "✗", "bad"
        return ("✓", "good") if "unfinished" not in kinds and self.is_begun(step_id) else _NO_MARK

    def go_to(self, step_id: str) -> None:
        self.file.before, self.back_closes = None, False
        if step_id not in self._steps:
            self.app.go(ToStep(step_id))
            return
        self.app.say("")
        if step_id not in self._panes:
            self._panes[step_id] = self._steps[step_id].make_pane(self, self._steps[step_id])
        self.pane = self._panes[step_id]
        self.app.before_next_key(self._bring_forward)
        self.pane.show()
        self.pane.enter()

    async def _bring_forward(self) -> None:
        pane = self.pane
        self._fit()
        if not pane.is_attached:
            await self._switcher.add_content(pane)
        self._switcher.current = pane.step.id
        self.set_focus(pane.focus_target(), scroll_visible=False)
        self.show()

    def go_on(self, by: int = 1) -> None:
        steps = self.steps()
        index = steps.index(self.pane.step) + by
        if 0 <= index < len(steps):
            self.go_to(steps[index].id)
        else:
            self.go_past_the_end(by)

    def go_past_the_end(self, direction: int) -> None:
        raise Refusal(f"This is the {'last' if direction > 0 else 'first'} step. {self.app.key_for('save')} saves.")

    def destinations(self) -> Iterator[tuple[str, Job]]:
        for step in self.steps():
            yield step.title, partial(self.go_to, step.id)

    def action_go_on(self, by: int) -> None:
        self.go_on(by)

    def action_accept(self) -> None:
        self.pane.accept()

    def action_back(self) -> None:
        if self.back_closes or self.pane.step is self.steps()[0]:
            self.action_library()
        else:
            self.go_on(-1)

    def action_go_to(self) -> None:
        from tui.dialogs.menu import Menu, MenuItem

        self.app.show(Menu("Go to", [MenuItem(title, go) for title, go in self.destinations()], searches=True))

    # Changes

    def change(self, document: D, run: object = None) -> None:
        self.file.change(document, self.pane.step.id, run)
        self.show()

    def change_text(self, document: D, run: object) -> None:
        """Changes a text. No number follows from it, so a typed letter need not wait for the sheet."""
        had_name = bool(self.file.document.name)
        self.file.change(document, self.pane.step.id, run)
        if had_name == bool(document.name):
            self._show_title()
        else:
            self.show()

    def action_undo(self) -> None:
        self.after_travel(self.file.undo(), "Undone.")

    def action_redo(self) -> None:
        self.after_travel(self.file.redo(), "Redone.")

    def after_travel(self, step_id: str, message: str) -> None:
        before = self.file.before
        self.pane.show()  # It may be drawn once more before it is left, and a row of it may be gone.
        if step_id != self.pane.step.id:
            self.go_to(step_id)
        self.file.before = before
        self.pane.undone()
        self.show()
        self.app.before_next_key(partial(self.app.say, message))

    # Files

    def saved(self) -> None:
        self.show()

    def action_save(self) -> None:
        self._saving(self.saved).save()

    def action_save_as(self) -> None:
        self._saving(self.saved).ask_for_path()

    def _saving(self, then: Job) -> "Saving[D]":
        from tui.screens.editor.saving import Saving

        return Saving(self.app, self.file, then)

    def _exporting(self) -> "Exporting":
        from tui.questions.exporting import Exporting

        path = None if self.file.is_dirty else self.file.stored.path
        return Exporting(self.app, printout_of(self.file.sheet), [path.stem] if path else [])

    def action_export(self) -> None:
        self._exporting().export()

    def action_copy(self) -> None:
        self._exporting().copy()

    def action_versions(self) -> None:
        from tui.questions.versions import versions_menu

        def restore(version: Path) -> None:
            self.change(self.file.restore(version))
            saving = f" here. {self.app.key_for('save')} saves it;" if self.file.is_dirty else "."
            self.app.say(f"Restored{saving} {self.app.key_for('undo')} takes it back.")

        self.app.show(versions_menu(self.file.folder, self.file.stored.path, restore))

    def action_resume(self) -> None:
        assert self._draft
        stored = read_draft(self.file.folder, self._draft)
        self.app.go(ToFile(stored, self.pane.step.id, is_saved=False, draft=self._draft))

    def action_library(self) -> None:
        def leave() -> None:
            self.app.go(ToLibrary(isinstance(self.file.document, Campaign), select=self.file.stored.path))

        self._saving(leave).ask_if_unsaved("close", self.file.keeper.hand_over)

    def quit(self) -> None:
        self._saving(self.app.exit).ask_if_unsaved("quit", self.file.keeper.flush)
