"""Work in progress, kept on disk off the key's path."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rules.catalogue import Document
from saves.disk import file_stem, last_saved, replace, write_atomically
from saves.disk.owners import make_folder
from saves.library import D_co, Folder, Stored, toml_files_in
from saves.library.draft_origins import FOLDER, Origin, base_of, header, origin_of
from saves.library.moving import TRASH
from saves.library.writing import encode, move_draft_to_trash
from saves.toml import Unreadable

DELAY_SECONDS = 0.4


def drafts_in(library: Folder[Document]) -> list[str]:
    """The library's drafts, newest first."""
    paths = toml_files_in(library.root / FOLDER)
    return sorted(paths, key=lambda path: -last_saved(Path(path)))


def _origin(library: Folder[Document], draft: Path) -> Origin:
    """The file that a draft is of, unless that is in the trash or beyond what a guest may name."""
    origin = origin_of(library.root, draft)
    if origin.path is None or origin.path.parent.parent.name == TRASH:
        return Origin()
    return Origin() if library.is_confined and origin.path.parent != library.root else origin


def read_draft(library: Folder[D_co], draft: Path) -> Stored[D_co]:
    return Stored(library.open(draft).document, *_origin(library, draft))


def read_base(library: Folder[D_co], draft: Path, fingerprint: str) -> D_co | None:
    """What the draft's changes were made on, if that was kept for the file with this fingerprint."""
    with suppress(Unreadable):
        if fingerprint and origin_of(library.root, base_of(draft)).fingerprint == fingerprint:
            return library.open(base_of(draft)).document
    return None


def draft_of(library: Folder[Document], path: Path | None) -> Path | None:
    """The file's newest draft."""
    drafts = map(Path, drafts_in(library))
    return next((draft for draft in drafts if path and _origin(library, draft).path == path), None)


class DraftKeeper:
    """One editor's draft. Its file is its own, so two editors never write over each other."""

    def __init__(self, library: Folder[Document], on_failure: Callable[[OSError], None] = lambda _: None) -> None:
        self._library, self._on_failure = library, on_failure
        self.path = library.root / FOLDER / f"draft-{os.urandom(5).hex()}.toml"
        self._wanted: Stored[Document] | None = None
        self._written: Stored[Document] | None = None
        self._base: Stored[Document] | None = None
        self._is_scheduled = False
        # Re-entrant, since a hang-up signal can arrive while this thread is already writing.
        self._lock = threading.RLock()

    def take_over(self, draft: Path) -> None:
        with self._lock, suppress(OSError):  # In a read-only library the old draft simply stays.
            replace(draft, self.path)
            self._written = self._wanted
            replace(base_of(draft), base_of(self.path))

    def keep(self, stored: Stored[Document] | None, base: Stored[Document] | None = None) -> None:
        """Has the draft written soon, or removed if `stored` is None. With its `base`, it can be merged later."""
        self._wanted, self._base = stored, base
        if not self._is_scheduled and stored is not self._written:
            self._is_scheduled = True
            timer = threading.Timer(DELAY_SECONDS, self._write_when_due)
            timer.daemon = True
            timer.start()

    def _write_when_due(self) -> None:
        self._is_scheduled = False
        try:
            self.flush()
        except OSError as error:
            self._on_failure(error)

    def flush(self) -> Path | None:
        """Brings the disk up to date now, and says where the draft is if there is one."""
        with self._lock:
            wanted = self._wanted
            if wanted is None:
                if self._written is not None:
                    self.path.unlink(missing_ok=True)
                    base_of(self.path).unlink(missing_ok=True)
            elif wanted is not self._written or not self.path.exists():
                self._write(self.path, wanted)
                self._write_base()
            self._written = wanted
            return self.path if wanted else None

    def _write(self, path: Path, stored: Stored[Document]) -> None:
        data = header(self._library.root, Origin(stored.path, stored.fingerprint)) + encode(stored.document)
        self._library.make_room(len(data), headroom=2)  # A full library must not cost the work in hand.
        make_folder(path.parent)
        write_atomically(path, data)

    def _write_base(self) -> None:
        base, path = self._base, base_of(self.path)
        if base and origin_of(self._library.root, path).fingerprint != base.fingerprint:
            with suppress(OSError):  # The draft itself is kept.
                self._write(path, base)

    def rescue(self) -> str:
        """A last resort when the library can't be written: a private file in the system's temporary folder."""
        import tempfile

        if self._wanted is None or self._library.is_confined:
            raise OSError("there is no other place")
        with tempfile.NamedTemporaryFile(prefix="charwright-draft-", suffix=".toml", delete=False) as file:
            file.write(encode(self._wanted.document))
        return file.name

    def drop(self) -> None:
        self._wanted = None
        with suppress(OSError):
            self.flush()

    def hand_over(self) -> None:
        """Writes the draft, and leaves it to the library from now on."""
        with self._lock:
            self.flush()
            self._wanted = self._written = None

    def discard(self) -> None:
        """Moves the draft to the trash, so that even work that is given up can be had back."""
        with self._lock:
            if self._wanted and self.flush():
                move_draft_to_trash(self._library, self.path, f"{file_stem(self._wanted.document.name)}.toml")
            self._wanted = self._written = None
