"""Writing so that a crash or a full disk leaves the old file or the new one, and naming files safely."""

import errno
import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from rules.engine.words import caseless
from saves.disk.owners import copy_mode, copy_owner, give_to_folders_users

UNNAMED = "unnamed"
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
_IN_USE_ON_WINDOWS = (5, 32)
"""ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION."""
_SECONDS_FOR_A_READER = 2
# Apostrophes, and the unseen marks that belong to an emoji.
_LEFT_OUT = str.maketrans("", "", "'’\ufe0e\ufe0f\u20e3")


def file_stem(name: str) -> str:
    """A stem of lower-case letters, digits and hyphens: the same on Linux, macOS and Windows, and never a path."""
    name = unicodedata.normalize("NFC", name.lower()).translate(_LEFT_OUT)
    kept = "".join(letter if unicodedata.category(letter)[0] in "LNM" else " " for letter in name)
    stem = "-".join(kept.split())[:48].strip("-") or UNNAMED
    return f"{stem}-1" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def is_unnamed(path: Path) -> bool:
    return re.fullmatch(rf"{UNNAMED}(-\d+)?", path.stem) is not None


def numbered(stem: str, suffix: str = ".toml") -> Iterator[str]:
    yield f"{stem}{suffix}"
    for number in count(2):
        yield f"{stem}-{number}{suffix}"


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:  # It is not there yet, or the write that follows will give the cause.
        return []


def taken_names(folder: Path) -> set[str]:
    """The folder's names, caseless: to macOS and Windows `Pip.toml` is `pip.toml`, and folders get copied there."""
    return set(map(caseless, _names_in(folder)))


def namesake(path: Path) -> Path | None:
    """The file that has this name, or one that differs only by case or by the form of its accents."""
    if os.path.lexists(path):
        return path
    wanted = caseless(path.name)
    return next((path.with_name(name) for name in _names_in(path.parent) if caseless(name) == wanted), None)


def free_path(folder: Path, stem: str, suffix: str = ".toml", own: Path | None = None) -> Path:
    """The first numbered path that is free. The file `own` keeps its name if no earlier one is."""
    taken = taken_names(folder)
    for name in numbered(stem, suffix):
        if own and caseless(name) == caseless(own.name):
            return own
        if caseless(name) not in taken and not os.path.lexists(folder / name):
            return folder / name
    raise AssertionError("the names never run out")


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives can't open or sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def replace(source: Path, target: Path) -> None:
    """Renames a file, with retries: Windows refuses while another program has either open, as a reader briefly does."""
    deadline = time.monotonic() + _SECONDS_FOR_A_READER
    while True:
        try:
            return os.replace(source, target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE_ON_WINDOWS or time.monotonic() > deadline:
                raise
        time.sleep(0.005)


def write_atomically(
    path: Path, data: bytes, *, is_private: bool = False, like: Path | None = None, syncs: bool = True
) -> None:
    """The file keeps its owner and mode. A new one gets those of `like`, if that is given."""
    path = Path(os.path.realpath(path))  # Through a link, not over it.
    if path.exists() and not like:
        like = path
        if not path.is_file():
            raise OSError(errno.EINVAL, "That is not a file")
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "The file is read-only")
    mode = 0o600 if is_private else 0o666  # Given on opening, so a private file stays so even if chmod fails.
    if like:
        mode = like.stat().st_mode & 0o777
    temporary = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if like:
                copy_owner(like, temporary)
                copy_mode(like, temporary)
            elif is_private:
                copy_owner(path.parent, temporary)
            else:
                give_to_folders_users(temporary)
            file.write(data)
            file.flush()
            if syncs:
                os.fsync(file.fileno())
        replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    if syncs:
        _sync_folder(path.parent)


def when(path: Path) -> str:
    """The time of a file's last change, to show."""
    return f"{datetime.fromtimestamp(path.lstat().st_mtime):%Y-%m-%d %H:%M:%S}"


def last_saved(path: Path) -> float:
    """The time of a file's last change, or 0 if it is gone."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def remove_folder(folder: Path) -> None:
    import shutil  # Slow to import, and no save needs it.

    shutil.rmtree(folder)
