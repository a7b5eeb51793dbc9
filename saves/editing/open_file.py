"""One character or campaign being edited: its undo history, its file and its draft."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from rules import Refusal
from rules.catalogue import Document, sheet_of
from rules.engine.career.history import LEDGER_STEP
from rules.engine.character import Character
from rules.engine.sheet import Sheet
from saves.editing.drafts import DraftKeeper, read_base
from saves.editing.size import SizeGuard
from saves.library import Conflict, Folder, Stored
from saves.toml import Unreadable, reason

if TYPE_CHECKING:
    from saves.merging import Side

D = TypeVar("D", bound=Document)
_SECONDS_BETWEEN_VERSIONS = 600


class _Change(NamedTuple, Generic[D]):
    before: D
    after: D
    step_id: str


class NotSaved(Exception):
    """A change made in play that is still unsaved, with the cause. It has a draft meanwhile."""


def _merged(base: D, ours: D, theirs: D) -> D:
    """Both sides' changes together. Only a character is ever changed by several at once."""
    if theirs == base:
        return ours
    from saves.merging import merged

    assert isinstance(base, Character) and isinstance(ours, Character) and isinstance(theirs, Character)
    return cast("D", merged(base, ours, theirs))


def _new_fault(now: Sheet, earlier: Sheet, taken_back: Sheet) -> str:
    """What would break in the ledger that was whole before the change, and is now."""
    known = {each.rule for each in (*now.problems, *earlier.problems)}
    faults = (each for each in taken_back.problems if each.step == LEDGER_STEP and each.kind == "illegal")
    return next((each.message for each in faults if each.rule not in known), "")


class OpenFile(Generic[D]):
    def __init__(
        self,
        folder: Folder[D],
        stored: Stored[D],
        on_draft_failure: Callable[[OSError], None],
        *,
        is_saved: bool = True,
        draft: Path | None = None,
    ) -> None:
        self.folder, self.stored, self.document = folder, stored, stored.document
        self.keeper = DraftKeeper(folder, on_draft_failure)
        self.is_dirty = not is_saved
        self.before: D | None = None
        """The document before the last change, while there is a change to mark."""
        self.loss = ""
        """What has become of the file, while it no longer holds this character."""
        self._saved = stored.document if is_saved else None
        """The document that the changes here are made on."""
        if draft:
            self._saved = read_base(folder, draft, stored.fingerprint)
        if is_saved and not draft:
            folder.follow(stored)
        self._size = SizeGuard(stored, is_saved=is_saved)
        self._done: list[_Change[D]] = []
        self._undone: list[_Change[D]] = []
        self._undone_before_the_run: list[_Change[D]] = []
        self._run: object = None
        self._version_due = 0.0
        self._keep_draft()
        if draft:
            self.keeper.take_over(draft)

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.document)

    @property
    def edited(self) -> Stored[D]:
        return self.stored._replace(document=self.document)

    def change(self, document: D, step: str, run: object = None) -> None:
        """Changes in an unbroken `run`, such as the letters of a name, are undone together."""
        if document == self.document:
            return
        self._size.check(self.document, document)
        before = self._before_the_run() if run is not None and run == self._run else self.document
        self._undone, self._undone_before_the_run = [], self._undone
        self._done.append(_Change(before, document, step))
        self._become(document)
        self._run = run
        if document == before:
            self.take_back(run)

    def restore(self, version: Path) -> D:
        """Reads an earlier version. The next save keeps what it replaces, even in play."""
        document = self.folder.open(version).document
        if document.game != self.document.game:
            raise Refusal("That version is of another game. Restore it from the library.")
        self._version_due = 0
        return document

    def take_back(self, run: object) -> None:
        """Forgets a run that came to nothing, such as the `2` of a refused `25`."""
        if run == self._run:
            self._become(self._before_the_run())
            self.before = None

    def _before_the_run(self) -> D:
        """Takes the run out of the history, and puts back what could be redone then."""
        self._undone = self._undone_before_the_run
        return self._done.pop().before

    def _become(self, document: D) -> None:
        self.before, self.document, self._run = self.document, document, None
        self._keep_draft()

    def _keep_draft(self) -> None:
        self.is_dirty = self.document != self._saved or bool(self.loss)
        base = self.stored._replace(document=self._saved) if self._saved and self.stored.path else None
        self.keeper.keep(self.edited if self.is_dirty else None, base)

    def _travel(self, source: list[_Change[D]], target: list[_Change[D]], word: str) -> str:
        """Takes back the last change of `source`, and leaves what others have done since."""
        from saves.merging import Disagreement

        if not source:
            raise Refusal(f"There is nothing to {word}.")
        change = source.pop()
        try:
            document = _merged(change.after, change.before, self.document)
        except Disagreement as things:
            raise Refusal(
                f"Someone else has changed {things} since, so that stays. Again goes on to the one before."
            ) from None
        if self.document != change.after and (
            fault := _new_fault(self.sheet, sheet_of(change.before), sheet_of(document))
        ):
            raise Refusal(f"That stays, since a later entry needs it. {fault} Again goes on to the one before.")
        target.append(_Change(self.document, document, change.step_id))
        self._become(document)
        return change.step_id

    def undo(self) -> str:
        """Returns the step on which the change was made."""
        return self._travel(self._done, self._undone, "undo")

    def redo(self) -> str:
        return self._travel(self._undone, self._done, "redo")

    # Saving

    def _saved_as(self, stored: Stored[D]) -> None:
        self.document = self.document if stored.document == self.document else stored.document
        self.stored, self._saved, self.is_dirty, self._run, self.loss = stored, self.document, False, None, ""
        self.keeper.drop()

    def save_as(self, path: Path, fingerprint: str = "") -> None:
        """Raises Conflict unless the path is free, or holds what has that fingerprint."""
        from saves.library import writing

        if self.is_dirty or path != self.stored.path or not self.folder.holds(self.stored):
            self._saved_as(writing.save_as(self.folder, self.edited, path, fingerprint))
        self._saved_as(writing.named_if_unnamed(self.folder, self.stored))

    def save(self, prefer: "Side | None" = None) -> None:
        """Saves because the player asked. Raises Disagreement or Conflict where they have to decide."""
        from saves.library import writing

        if isinstance(self.document, Character) and self.is_dirty and self.stored.path:
            with suppress(Unreadable):  # Then there is nothing to merge with.
                self._commit(prefer, keeps_version=True, is_played=False)
                self._saved_as(writing.named_if_unnamed(self.folder, self.stored))
                return
        self.save_as(self.stored.path or writing.path_for(self.folder.root, self.document), self.stored.fingerprint)

    def save_action(self) -> None:
        """Saves the last change, and asks nothing. Raises NotSaved, or Overtaken after taking the change back."""
        from saves.editing.sharing import Overtaken
        from saves.library import writing
        from saves.merging import Disagreement

        try:
            if self.stored.path is None:
                path = writing.free_path_for(self.folder.root, self.document)
                self._saved_as(writing.save_as(self.folder, self.edited, path))
            elif self.is_dirty:
                is_version_due = time.monotonic() >= self._version_due
                self._commit(None, keeps_version=is_version_due, is_played=self.before == self._saved)
        except Overtaken:
            assert self._saved
            del self._done[-1:]
            self._become(self._saved)
            self.take_in()
            raise
        except Disagreement as things:
            raise NotSaved(f"someone else has changed {things} too") from None
        except Unreadable as error:
            self.take_in()  # To learn what has become of the file.
            raise NotSaved(f"its file {self.loss or f'is unreadable ({error.cause})'}") from None
        except Conflict:
            raise NotSaved("its name is taken") from None
        except OSError as error:
            raise NotSaved(reason(error)) from None

    def _commit(self, prefer: "Side | None", *, keeps_version: bool, is_played: bool) -> None:
        from saves.editing.sharing import commit

        file = cast("OpenFile[Character]", self)
        base, ours = file._base(), file.document
        file._saved_as(commit(file.folder, base, ours, keeps_version=keeps_version, prefer=prefer, is_played=is_played))
        if keeps_version:
            self._version_due = time.monotonic() + _SECONDS_BETWEEN_VERSIONS

    # With other writers

    def count_as_own(self: "OpenFile[Character]", entry_ids: Collection[str], step: str) -> None:
        """Lets undo take back entries that have been taken in: this player made them, by way of a GM's table."""
        ledger = self.document.ledger
        if entry_ids and any(map(ledger.find, entry_ids)):
            self._done.append(_Change(self.document.with_ledger(ledger.without(entry_ids)), self.document, step))
            self._undone = []

    def _base(self: "OpenFile[Character]") -> Stored[Character]:
        from saves.editing.sharing import base_of_changes

        return self.stored._replace(document=self._saved) if self._saved else base_of_changes(self.folder, self.edited)

    def _lose_file(self, loss: str) -> None:
        """Notes what has become of the file. The character counts as unsaved meanwhile, and so has a draft."""
        if loss != self.loss:
            self.loss = loss
            self._keep_draft()

    def take_in(self) -> D | None:
        """Takes in what others have saved, and gives the character as it was. A disagreement waits for a save."""
        from saves.merging import Disagreement

        path, before = self.stored.path, self.document
        if path is None or not isinstance(before, Character):
            return None
        with suppress(Disagreement, Unreadable, OSError):
            if not path.exists():
                self._lose_file("has been deleted or moved")
            elif self.folder.holds(self.stored):
                self._lose_file("")
            elif (theirs := self.folder.open(path)).document.game != before.game:
                self._lose_file("now holds a character of another game")
            else:
                base = cast("D", cast("OpenFile[Character]", self)._base().document)
                document = _merged(base, self.document, theirs.document)
                self.stored, self._saved, self.loss = theirs, theirs.document, ""
                self._become(document)
                return cast("D", before)
        return None
