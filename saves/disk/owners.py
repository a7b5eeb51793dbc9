"""Owners, modes and times. Where a file system has none, as on a memory stick, a save goes ahead without them."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

_UNSUPPORTED = (OSError, NotImplementedError)


def copy_owner(model: Path, path: Path) -> None:
    """Copies the group, and the user too if we are root: nobody else may give a file away."""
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


def _share_as_its_folder_is(path: Path) -> None:
    """Gives the folder's other writers access, unless it is sticky, as /tmp is: there each keeps to their own files."""
    folder = path.parent.stat()
    if sys.platform == "win32" or folder.st_mode & stat.S_ISVTX or not folder.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        return
    shared = stat.S_IRWXO if folder.st_mode & stat.S_IWOTH else 0
    if folder.st_mode & stat.S_IWGRP:
        with suppress(OSError):  # We may not be in its group.
            os.chown(path, -1, folder.st_gid)
            shared |= stat.S_IRWXG
    os.chmod(path, stat.S_IMODE(path.stat().st_mode) | shared & (0o777 if path.is_dir() else 0o666))


def give_to_folders_users(path: Path, otherwise: Path | None = None) -> None:
    """Lets whoever may write in a folder write what is newly made in it, or else they are locked out.

    What root makes in a folder of its own goes to the owner of `otherwise`.
    """
    if sys.platform != "win32":
        with suppress(*_UNSUPPORTED):
            _share_as_its_folder_is(path)
            model = path.parent if path.parent.stat().st_uid else otherwise
            if os.geteuid() == 0 and model:
                copy_owner(model, path)


def make_folder(folder: Path, for_file: Path | None = None) -> None:
    """Makes the folder and those above it. `for_file` is the file whose owner will need it."""
    if folder.is_dir():
        return
    if folder.parent != folder and not folder.parent.exists():
        make_folder(folder.parent, for_file)
    folder.mkdir(exist_ok=True)
    give_to_folders_users(folder, for_file)
