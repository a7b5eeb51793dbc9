"""A place with a file open: its steps, the live sheet, undo, saving and leaving."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher

from rules import Refusal
from rules.engine.character.campaign import Campaign
from rules.engine.sheet import REVIEW, Problem
from saves.disk import when
from saves.editing.drafts import draft_of, read_draft
from saves.editing.open_file import D, OpenFile
from saves.sheets.printout import printout_of
from tui.base.destinations import ToFile, ToLibrary, ToStep
from tui.base.keys import Hint, bind
from tui.base.limits import WIDE
from tui.base.ordered_input import Job
from tui.panes.pane import NEXT, Step
from tui.screens.place import Place
from tui.widgets.bars import KeyBar, StepBar, StepList, StepMark, TitleBar
from tui.widgets.lines import Span
from tui.widgets.sheet.panel import SheetPanel

if TYPE_CHECKING:
    from tui.questions.exporting import Exporting
    from tui.screens.editor.saving import Saving

DONE: Span = ("✓", "good")
_NO_MARK: Span = ("", "text")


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

    other_place: Hint | None = None

    def __init__(self, file: OpenFile[D], steps: Sequence[Step[D]], request: ToFile | ToStep) -> None:
        super().__init__()
        self.file, self._path = file, steps
        self._steps = {name: step for step in steps for name in (step.id, *step.also)}
        self._step_bar, self._step_list = StepBar(self.go_to, self.other_place), StepList(self.go_to, self.other_place)
        self._title_bar, self._sheet_panel, self._key_bar = TitleBar(), SheetPanel(), KeyBar(self.hints)
        self._step_list.border_title = "Steps"
        self._first_step = self._steps.get(request.step, steps[0])
        self._is_mending = False
        self._first_subject = request.subject if isinstance(request, ToStep) else ()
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
        if self._first_subject:
            self.pane.show_subject(self._first_subject)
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
        marks = [StepMark(step.title, self.mark(step), step.id) for step in steps]
        (self._step_list if self._step_list.display else self._step_bar).show(marks, steps.index(pane.step))
        pane.show()
        if self._sheet_panel.display:
            self._sheet_panel.show(*pane.sheet_beside(), pane.sheet_topic())
        self._key_bar.follow()

    def _fit(self) -> None:
        is_wide = self.app.size.width >= WIDE
        self._step_list.display, self._step_bar.display = is_wide, not is_wide
        self._sheet_panel.display = is_wide and self.pane.has_sheet_beside

    def on_resize(self) -> None:
        self._fit()
        self.show()

    def hints(self) -> Sequence[Hint]:
        hints = [Hint("resume", "resume draft")] if self.check_action("resume", ()) else []
        main, *others = self.pane.hints()
        hints += [main, *(each for each in others if each.label != main.label)]
        usual = [Hint("next-step", "review" if self._is_mending else NEXT)] if self.pane.main_thing() != NEXT else []
        usual.append(Hint("back", "library" if self.back_leaves() else "back"))
        usual += [Hint("save", "save")] if self.file.is_dirty and main.label != "save" else []
        usual += [Hint("quit", "quit"), Hint("undo", "undo")]
        return [*hints, *(each for each in usual if each.action_id not in dict(hints))]

    def back_leaves(self) -> bool:
        if self._is_mending:
            return False
        return self.back_closes or self.pane.step is next(step for step in self._path if self._is_shown(step))

    def _is_shown(self, step: Step[D]) -> bool:
        return step is self.pane.step or self.applies(step.id)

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
        return list(filter(self._is_shown, self._path))

    def mark(self, step: Step[D]) -> Span:
        """A tick is only for a step that leaves nothing to do."""
        kinds = {problem.kind for problem in self.file.sheet.problems if problem.step in (step.id, *step.also)}
        if "illegal" in kinds:
            return "✗", "bad"
        if "unfinished" in kinds or not self.is_begun(step.id):
            return _NO_MARK
        return ("!", "warning") if kinds else DONE

    def go_to(self, step_id: str, subject: Sequence[str] = ()) -> None:
        self.file.before, self.back_closes, self._is_mending = None, False, False
        if step_id not in self._steps:
            self.app.go(ToStep(step_id, subject))
            return
        self.app.say("")
        step = self._steps[step_id]
        if step.id not in self._panes:
            self._panes[step.id] = step.make_pane(self, step)
        self.pane = self._panes[step.id]
        self.app.before_next_key(self._bring_forward)
        self.pane.show()
        self.pane.enter()
        if subject:
            self.pane.show_subject(subject)

    async def _bring_forward(self) -> None:
        pane = self.pane
        self._fit()
        if not pane.is_attached:
            await self._switcher.add_content(pane)
        self._switcher.current = pane.step.id
        self.set_focus(pane.focus_target(), scroll_visible=False)
        self.show()

    def mend(self, problem: Problem) -> None:
        """Goes to where the problem is mended. From there, both on and back lead to the review again."""
        self.go_to(problem.step, problem.subject)
        self._is_mending = problem.step in self._steps

    def go_on(self, by: int = 1) -> None:
        if self._is_mending:
            self.go_to(REVIEW)
            return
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
        if self.back_leaves():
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
