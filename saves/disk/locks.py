"""Locks on files. A lock goes with its process, however that ends."""

import errno
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from zc.lockfile import LockError, SimpleLockFile

from saves.disk.owners import give_to_folders_users

_SECONDS_BETWEEN_TRIES = 0.003
_HELD_BY_ANOTHER = (BlockingIOError, PermissionError)  # On POSIX, and on Windows.


def _take(path: Path, held: ExitStack) -> bool:
    """Whether the lock is granted. It always is where the file system has no locks, as on some network drives."""
    try:
        held.callback(SimpleLockFile(path).close)
    except LockError as error:
        return not isinstance(error.__context__, _HELD_BY_ANOTHER)
    return True


@contextmanager
def holding(path: Path, patience: float) -> Iterator[None]:
    """Holds the lock at `path`. Raises OSError if another process still has it after `patience` seconds."""
    if path.is_symlink():
        raise OSError(errno.ELOOP, f"The lock {path.name} is a link; remove it")
    deadline = time.monotonic() + patience
    is_new = not path.exists()
    with ExitStack() as held:
        while not _take(path, held):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "Another Charwright is saving in that folder, and does not finish")
            time.sleep(_SECONDS_BETWEEN_TRIES)
        if is_new:
            give_to_folders_users(path)
        yield


def is_held(path: Path) -> bool:
    with suppress(OSError), ExitStack() as held:  # Such as another user's file.
        return path.is_file() and not _take(path, held)
    return False
