"""Where the app can go. A screen names one of these, and so imports no other screen."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rules.catalogue import Document
from saves.library import Stored

if TYPE_CHECKING:
    from saves.table.gm.seating import Seating

PLAY = "play"
"""The first step of play."""


class ToLibrary(NamedTuple):
    of_campaigns: bool = False
    starts_new: bool = False
    select: Path | None = None


class ToFile(NamedTuple):
    stored: Stored[Document]
    step: str = ""
    """The step to open at; by default the first."""
    is_saved: bool = True
    draft: Path | None = None
    """The draft that it was read from."""
    back_closes: bool = False
    """Whether the first Esc leads back to the library."""


class ToStep(NamedTuple):
    """A step of the open character, in the creator or in play."""

    step: str
    subject: Sequence[str] = ()
    """The row to select, as a problem names it."""


class ToGmTable(NamedTuple):
    seating: "Seating"


Destination = ToLibrary | ToFile | ToStep | ToGmTable
