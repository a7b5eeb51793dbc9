"""One character being edited: its undo history, its file and its draft."""

from collections import deque
from typing import NamedTuple

from rules.character import Character
from rules.sheet import Sheet
from rules.steps.base import Refused
from saves.drafts import DraftKeeper
from saves.library import Stored
from saves.size import SizeGuard

_SHEETS_REMEMBERED = 8


class _Moment(NamedTuple):
    character: Character
    step: str
    """Where the change away from it was made."""


class Session:
    def __init__(self, stored: Stored, keeper: DraftKeeper, *, is_saved: bool = True) -> None:
        self.character = stored.character
        self.stored = stored
        self.keeper = keeper
        self._saved = stored.character if is_saved else None
        self._size = SizeGuard(stored, is_saved=is_saved)
        self._undone: list[_Moment] = []
        self._done: list[_Moment] = []
        self._run: object = None
        # A preview is often the next character, and the last character the next preview.
        self._sheets: deque[tuple[Character, Sheet]] = deque(maxlen=_SHEETS_REMEMBERED)
        self.is_dirty = not is_saved
        self.before: Character | None = None
        """The character before the last key, while there is a change to mark."""

    @property
    def sheet(self) -> Sheet:
        """Derived when it is asked for, so that keys which arrive together share one."""
        return self.sheet_of(self.character)

    @property
    def earlier(self) -> Sheet | None:
        return self.sheet_of(self.before) if self.before else None

    def sheet_of(self, character: Character) -> Sheet:
        for index, (known, remembered) in enumerate(self._sheets):
            if known is character or known == character:
                sheet = remembered
                del self._sheets[index]
                break
        else:
            sheet = character.game.sheet(character)
        self._sheets.appendleft((character, sheet))
        return sheet

    def change(self, character: Character, step: str, run: object = None) -> None:
        """Changes in an unbroken `run`, such as the letters of a name, are undone together."""
        if character == self.character:
            return
        character.verify_changes(self.character)
        self._size.check(self.character, character)
        if run is None or run != self._run:
            self._done.append(_Moment(self.character, step))
        self._undone.clear()
        self._become(character)
        self._run = run

    def take_back(self, run: object) -> None:
        """Forgets a run that came to nothing, such as the `2` of a refused `25`."""
        if run == self._run:
            self._become(self._done.pop().character)
            self.before = None

    def _become(self, character: Character) -> None:
        self.before, self.character, self._run = self.character, character, None
        self.keep_draft()

    def keep_draft(self) -> None:
        self.is_dirty = self.character != self._saved
        self.keeper.keep(self.stored._replace(character=self.character) if self.is_dirty else None)

    def _travel(self, source: list[_Moment], target: list[_Moment], word: str) -> str:
        if not source:
            raise Refused(f"There is nothing to {word}.")
        moment = source.pop()
        target.append(_Moment(self.character, moment.step))
        self._become(moment.character)
        return moment.step

    def undo(self) -> str:
        """Returns the step on which the change was made."""
        return self._travel(self._done, self._undone, "undo")

    def redo(self) -> str:
        return self._travel(self._undone, self._done, "redo")

    def saved_as(self, stored: Stored) -> None:
        self.stored, self._saved, self.is_dirty, self._run = stored, stored.character, False, None
        self.keeper.drop()
