"""Moving a file with what belongs to it, its versions and its drafts, and never with those of another."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rules.catalogue import Document
from rules.engine.words import caseless
from saves.disk import remove_folder, replace, write_atomically
from saves.disk.owners import make_folder, set_time
from saves.library import Folder, versions
from saves.library.draft_origins import Origin, header, origins_in, without_header

TRASH = ".trash"


def path_in_trash(folder: Path, name: str) -> Path:
    number = time.time_ns()
    while (folder / TRASH / str(number)).exists():  # The clock may be coarse.
        number += 1
    return folder / TRASH / str(number) / name


def drafts_of(library: Folder[Document], path: Path) -> Iterator[tuple[Path, Origin]]:
    """The drafts of a file. A player's file may have some in the GM's library and some in the player's own."""
    home = path.parents[2] if path.parent.parent.name == TRASH else path.parent
    for root in {library.root, home}:
        yield from ((draft, origin) for draft, origin in origins_in(root) if origin.path == path)


def rewrite_draft(draft: Path, origin: Origin, body: bytes | None = None) -> None:
    modified = draft.stat().st_mtime
    write_atomically(draft, header(draft.parents[1], origin) + (body or without_header(draft.read_bytes())))
    set_time(draft, modified)


def clear_leftovers(library: Folder[Document], path: Path) -> None:
    """Unties a free name from the drafts and versions that a deleted namesake left, which are kept."""
    for draft, _ in drafts_of(library, path):
        rewrite_draft(draft, Origin())
    for name in versions.names_in(path.parent):
        gone = path.with_name(name)
        if caseless(name) == caseless(path.name) and not gone.exists():
            _trash_versions(gone)


def _trash_versions(gone: Path) -> None:
    """Trashes a deleted file's versions. The newest stands in for the file, so the trash can restore them all."""
    if not gone.is_symlink():
        versions.set_aside(gone, b"")
        versions.overwritten(gone).unlink(missing_ok=True)
    if not (kept := versions.versions_of(gone)):
        remove_folder(versions.folder_of(gone))  # It holds no more than a log.
        return
    target = path_in_trash(gone.parent, gone.name)
    make_folder(target.parent, kept[-1])
    replace(kept[-1], target)
    versions.move_versions(gone, target)


def move(library: Folder[Document], source: Path, target: Path) -> None:
    """Moves a file to `target`, which must be free."""
    clear_leftovers(library, target)
    versions.move(source, target)
    for draft, origin in drafts_of(library, source):
        with suppress(FileNotFoundError):  # Its editor has just saved.
            rewrite_draft(draft, origin._replace(path=target))
