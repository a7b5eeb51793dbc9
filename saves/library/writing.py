"""Saving into the library, and moving its files: nothing is replaced unseen, and nothing is destroyed."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from rules.catalogue import Document, data_of
from rules.engine.character.campaign import Campaign
from saves import toml
from saves.disk import file_stem, free_path, is_unnamed, namesake, remove_folder
from saves.disk.owners import make_folder
from saves.library import Conflict, D_co, Folder, Stored, fingerprint_of, moving, toml_files_in, versions
from saves.library.draft_origins import Origin, base_of
from saves.library.hand_written import encode_like
from saves.library.moving import TRASH
from saves.toml import Unreadable

LOCK_SECONDS = 5


def encode(document: Document) -> bytes:
    return toml.encode(data_of(document))


def path_for(folder: Path, document: Document) -> Path:
    return folder / f"{file_stem(document.name)}.toml"


def free_path_for(folder: Path, document: Document) -> Path:
    return free_path(folder, file_stem(document.name))


def locked(path: Path) -> AbstractContextManager[None]:
    """Keeps every other Charwright from saving in the file's folder: for a link, that of the file behind it."""
    from saves.disk.locks import holding  # Slow to import, and only a save needs it.

    lock = Path(os.path.realpath(path)).parent / versions.FOLDER / ".lock"
    make_folder(lock.parent, path)
    return holding(lock, LOCK_SECONDS)


def save_bytes(library: Folder[Document], data: bytes, path: Path, fingerprint: str) -> None:
    """Raises Conflict unless the file has the `fingerprint`, which is empty if there should be no file."""
    library.make_room(len(data))
    with locked(path):
        old = b""
        if path.is_file():
            old = path.read_bytes()
            if fingerprint_of(old) != fingerprint:
                raise Conflict(path, fingerprint_of(old))
            if old == data:
                return
        elif (other := namesake(path)) and other.is_file():
            raise Conflict(other, fingerprint_of(other.read_bytes()))
        elif not fingerprint:
            moving.clear_leftovers(library, path)
        versions.write(path, old, data)


def save_as(library: Folder[Document], edited: Stored[D_co], path: Path, fingerprint: str = "") -> Stored[D_co]:
    """Saves to `path`, with the comments and the layout of the file that the document came from."""
    earlier = b""
    if edited.path:
        with suppress(Unreadable):
            earlier = toml.read_bytes(edited.path)
    data = encode_like(earlier, edited.document)
    save_bytes(library, data, path, fingerprint)
    return Stored(edited.document, path, fingerprint_of(data))


def save(library: Folder[Document], document: Document, path: Path, fingerprint: str = "") -> Stored[Document]:
    return save_as(library, Stored(document, path), path, fingerprint)


def save_copy(
    library: Folder[Document], document: Document, folder: Path, original: Path | None = None
) -> Stored[Document]:
    return save_as(library, Stored(document, original), free_path_for(folder, document))


def _named_after_character(library: Folder[Document], stored: Stored[D_co]) -> Stored[D_co]:
    assert stored.path
    target = free_path(stored.path.parent, file_stem(stored.document.name), own=stored.path)
    if target != stored.path:
        moving.move(library, stored.path, target)
    return stored._replace(path=target)


def named_if_unnamed(library: Folder[Document], stored: Stored[D_co]) -> Stored[D_co]:
    """After a save: the library's `unnamed.toml` takes its character's name once there is one."""
    if stored.path and is_unnamed(stored.path) and stored.document.name and stored.path.parent == library.root:
        return _named_after_character(library, stored)
    return stored


def _rename_in_drafts(library: Folder[Document], before: Stored[Document], after: Stored[Document]) -> None:
    """Renames the drafts' character too, or saving a draft would ask about a conflict and bring the old name back."""
    assert before.path
    for draft, origin in moving.drafts_of(library, before.path):
        with suppress(Unreadable):
            document = library.open(draft).document
            if document.name == before.document.name:
                document = document.renamed(after.document.name)
            fingerprint = after.fingerprint if origin.fingerprint == before.fingerprint else origin.fingerprint
            moving.rewrite_draft(draft, Origin(before.path, fingerprint), encode(document))


def rename(library: Folder[Document], stored: Stored[Document], name: str) -> Stored[Document]:
    assert stored.path
    saved = save(library, stored.document.renamed(name), stored.path, stored.fingerprint)
    _rename_in_drafts(library, stored, saved)
    if isinstance(stored.document, Campaign):  # A server may hold a campaign's path.
        return saved
    return _named_after_character(library, saved)


def restore_version(library: Folder[Document], path: Path, version: Path) -> Stored[Document]:
    """Puts the version back byte for byte."""
    data = version.read_bytes()
    document = library.decode(data, version)
    save_bytes(library, data, path, fingerprint_of(path.read_bytes()))
    return Stored(document, path, fingerprint_of(data))


def move_to_trash(library: Folder[Document], path: Path) -> None:
    """Trashes a file. Its drafts stay in the library, and are its own again if it is restored."""
    moving.move(library, path, moving.path_in_trash(path.parent, path.name))


def move_draft_to_trash(library: Folder[Document], draft: Path, name: str) -> None:
    versions.move(draft, moving.path_in_trash(library.root, name))
    base_of(draft).unlink(missing_ok=True)


def trashed(library: Folder[Document]) -> list[Path]:
    """The files in the trash, newest first."""
    bins = [each for folder in library.folders() for each in folder.glob(f"{TRASH}/*/")]
    bins.sort(key=lambda each: each.name, reverse=True)
    return [Path(path) for each in bins for path in toml_files_in(each)]


def gone_files(library: Folder[Document]) -> list[Path]:
    """The files that Charwright has saved, and that something else has since deleted or moved."""
    paths = (folder / name for folder in library.folders() for name in versions.names_in(folder))
    return [path for path in paths if not os.path.lexists(path) and versions.last_written(path).exists()]


def restore_gone_file(library: Folder[Document], path: Path) -> Path:
    data = versions.last_written(path).read_bytes()
    save_bytes(library, data, path, fingerprint_of(data))
    return path


def restore_from_trash(library: Folder[Document], path: Path) -> Path:
    target = free_path(path.parents[2], path.stem)
    moving.move(library, path, target)
    with suppress(OSError):
        (path.parent / versions.FOLDER).rmdir()
    with suppress(OSError):
        os.rmdir(path.parent)
    return target


def empty_trash(library: Folder[Document]) -> None:
    """Empties one's own trash. What players on a server have deleted stays theirs to restore."""
    for path in gone_files(library):
        if path.parent == library.root:
            moving.clear_leftovers(library, path)
    if (library.root / TRASH).is_dir():
        remove_folder(library.root / TRASH)
