"""Owners, modes and times. Where a file system has none, as on a memory stick, a save goes ahead without them."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_UNSUPPORTED = (OSError, NotImplementedError)


def copy_owner(model: Path, path: Path) -> None:
    """Anyone but root can keep only the group."""
    if sys.platform != "win32":
        with suppress(*_UNSUPPORTED):
            status = model.stat()
            os.chown(path, status.st_uid if os.geteuid() == 0 else -1, status.st_gid, follow_symlinks=False)


def copy_mode(model: Path, path: Path) -> None:
    with suppress(*_UNSUPPORTED):
        os.chmod(path, model.stat().st_mode & 0o7777)


def set_time(path: Path, modified: float) -> None:
    with suppress(*_UNSUPPORTED):
        os.utime(path, (modified, modified))


def give_to_folders_owner(path: Path, otherwise: Path | None = None) -> None:
    """What root makes in a player's folder must be the player's, or they are locked out.

    In a folder of root's own, it goes to the owner of `otherwise`.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):
            if path.parent.stat().st_uid != 0:
                copy_owner(path.parent, path)
            elif otherwise:
                copy_owner(otherwise, path)


def make_folder(folder: Path, for_file: Path | None = None) -> None:
    """With those above it. `for_file` is the file whose owner will need it."""
    if folder.is_dir():
        return
    if folder.parent != folder and not folder.parent.exists():
        make_folder(folder.parent, for_file)
    folder.mkdir(exist_ok=True)
    give_to_folders_owner(folder, for_file)
