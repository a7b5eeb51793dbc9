"""One character or campaign being edited: its undo history, its file and its draft."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from rules import Refusal
from rules.catalogue import Document, sheet_of
from rules.engine.character import Character
from rules.engine.sheet import Sheet
from saves.drafts import DraftKeeper
from saves.library import Folder, Stored
from saves.size import SizeGuard
from saves.toml_files import Unreadable
from tui.destinations import ToFile

if TYPE_CHECKING:
    from saves.merging import Side

D = TypeVar("D", bound=Document)
_SECONDS_BETWEEN_VERSIONS = 600


class _Change(NamedTuple, Generic[D]):
    before: D
    after: D
    step: str
    """Where it was made."""


def _merged(base: D, ours: D, theirs: D) -> D:
    """Only characters are changed by several at once."""
    if theirs == base:
        return ours
    from saves.merging import merged

    assert isinstance(base, Character) and isinstance(ours, Character) and isinstance(theirs, Character)
    return cast("D", merged(base, ours, theirs))


class OpenFile(Generic[D]):
    def __init__(
        self, folder: Folder[D], document: D, request: ToFile, on_draft_failure: Callable[[OSError], None]
    ) -> None:
        self.folder, self.document = folder, document
        self.stored = Stored(document, request.stored.path, request.stored.stamp)
        self.keeper = DraftKeeper(folder, on_draft_failure)
        self.is_dirty = not request.is_saved
        self.before: D | None = None
        """The document before the last key, while there is a change to mark."""
        self.is_just_opened, self.back_closes = True, request.back_closes
        self._saved = document if request.is_saved else None
        self._size = SizeGuard(self.stored, is_saved=request.is_saved)
        self._done: list[_Change[D]] = []
        self._undone: list[_Change[D]] = []
        self._undone_before_the_run: list[_Change[D]] = []
        self._run: object = None
        self._version_due = 0.0
        self._keep_draft()
        if request.draft:
            self.keeper.take_over(request.draft)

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
        self.is_dirty = self.document != self._saved
        self.keeper.keep(self.edited if self.is_dirty else None)

    def _travel(self, source: list[_Change[D]], target: list[_Change[D]], word: str) -> str:
        """Takes back that one change, and leaves what others have done since."""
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
        target.append(_Change(self.document, document, change.step))
        self._become(document)
        return change.step

    def undo(self) -> str:
        """Returns the step on which the change was made."""
        return self._travel(self._done, self._undone, "undo")

    def redo(self) -> str:
        return self._travel(self._undone, self._done, "redo")

    def saved_as(self, stored: Stored[D]) -> None:
        self.document = self.document if stored.document == self.document else stored.document
        self.stored, self._saved, self.is_dirty, self._run = stored, self.document, False, None
        self.keeper.drop()

    # With other writers

    def base(self: "OpenFile[Character]") -> Stored[Character] | None:
        """What the changes here were made on, if the file is there and that can be known."""
        from saves.sharing import version_stamped

        path, stamp = self.stored.path, self.stored.stamp
        if path is None or not path.is_file():
            return None
        base = self._saved or version_stamped(self.folder, path, stamp)
        return Stored(base, path, stamp) if base else None

    def commit(
        self: "OpenFile[Character]",
        base: Stored[Character],
        prefer: "Side | None" = None,
        *,
        is_asked_for: bool = False,
    ) -> None:
        """Saves, with what others have saved meanwhile. In play, only some saves keep a version."""
        from saves.sharing import commit

        keeps_version = is_asked_for or time.monotonic() >= self._version_due
        self.saved_as(commit(self.folder, base, self.document, keeps_version=keeps_version, prefer=prefer))
        if keeps_version:
            self._version_due = time.monotonic() + _SECONDS_BETWEEN_VERSIONS

    def take_in(self: "OpenFile[Character]") -> Character | None:
        """Takes in what others have saved, and gives the character as it was. A disagreement waits for a save."""
        from saves.merging import Disagreement

        with suppress(Disagreement, Unreadable, OSError):
            if (base := self.base()) and base.path and not self.folder.holds(base):
                theirs, before = self.folder.open(base.path), self.document
                document = _merged(base.document, before, theirs.document)
                self.stored, self._saved = theirs, theirs.document
                self._become(document)
                return before
        return None
