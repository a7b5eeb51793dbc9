"""One character or campaign being edited: its undo history, its file and its draft."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from rules import Refusal
from rules.catalogue import Document, sheet_of
from rules.engine.sheet import Sheet
from saves.drafts import DraftKeeper
from saves.library import Folder, Stored
from saves.size import SizeGuard
from tui.destinations import ToFile

D = TypeVar("D", bound=Document)


class _Moment(NamedTuple, Generic[D]):
    document: D
    step: str
    """Where the change away from it was made."""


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
        self.log: list[str] = []
        """What has been rolled and done since it was opened."""
        self._saved = document if request.is_saved else None
        self._size = SizeGuard(self.stored, is_saved=request.is_saved)
        self._done: list[_Moment[D]] = []
        self._undone: list[_Moment[D]] = []
        self._run: object = None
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
        if run is None or run != self._run:
            self._done.append(_Moment(self.document, step))
        self._undone.clear()
        self._become(document)
        self._run = run

    def take_back(self, run: object) -> None:
        """Forgets a run that came to nothing, such as the `2` of a refused `25`."""
        if run == self._run:
            self._become(self._done.pop().document)
            self.before = None

    def _become(self, document: D) -> None:
        self.before, self.document, self._run = self.document, document, None
        self._keep_draft()

    def _keep_draft(self) -> None:
        self.is_dirty = self.document != self._saved
        self.keeper.keep(self.edited if self.is_dirty else None)

    def _travel(self, source: list[_Moment[D]], target: list[_Moment[D]], word: str) -> str:
        if not source:
            raise Refusal(f"There is nothing to {word}.")
        moment = source.pop()
        target.append(_Moment(self.document, moment.step))
        self._become(moment.document)
        return moment.step

    def undo(self) -> str:
        """Returns the step on which the change was made."""
        return self._travel(self._done, self._undone, "undo")

    def redo(self) -> str:
        return self._travel(self._undone, self._done, "redo")

    def saved_as(self, stored: Stored[D]) -> None:
        self.stored, self._saved, self.is_dirty, self._run = stored, stored.document, False, None
        self.keeper.drop()
