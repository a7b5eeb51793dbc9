"""Earlier versions of a file, kept beside it: the first, the last ten, and what was last written."""

import os
from contextlib import suppress
from pathlib import Path

from saves.disk import remove_folder, replace, write_atomically
from saves.disk.owners import make_folder, set_time

FOLDER = ".versions"
RECENT_KEPT = 10


def folder_of(path: Path) -> Path:
    return path.parent / FOLDER / f"{path.name}.old"


def versions_of(path: Path) -> list[Path]:
    """The file's earlier versions, oldest first."""
    return sorted(folder_of(path).glob("[0-9]" * 8 + ".toml"))


def names_in(folder: Path) -> list[str]:
    """The names of the files that have versions there, whether or not those files still exist."""
    return [each.stem for each in (folder / FOLDER).glob("?*.old")]


def keep(path: Path, data: bytes, source: Path | None = None) -> None:
    """Keeps what `path` holds now, or what its `source` does, with its time, before it is replaced."""
    source = source or path
    kept = versions_of(path)
    if kept and kept[-1].read_bytes() == data:
        return
    make_folder(folder_of(path), source)
    number = int(kept[-1].stem) + 1 if kept else 1
    version = folder_of(path) / f"{number:08}.toml"
    write_atomically(version, data, like=source)
    set_time(version, source.stat().st_mtime)
    for old in [*kept, version][1:-RECENT_KEPT]:
        old.unlink()


def last_written(path: Path) -> Path:
    """The copy of what Charwright last wrote into the file, under whichever of its names."""
    return folder_of(Path(os.path.realpath(path))) / "last.toml"


def overwritten(path: Path) -> Path:
    """Where `last_written` waits after a change from outside, until it is known that the change lost no entries."""
    return last_written(path).with_name("overwritten.toml")


def _later_overwritten(path: Path) -> list[Path]:
    return sorted(overwritten(path).parent.glob(f"overwritten-{'[0-9]' * 8}.toml"))


def all_overwritten(path: Path) -> list[Path]:
    """`overwritten`, and what further changes from outside have set aside while it waits. The oldest comes first."""
    return [overwritten(path), *_later_overwritten(path)] if overwritten(path).exists() else []


def forget_overwritten(path: Path) -> None:
    for each in (overwritten(path), *_later_overwritten(path)):
        each.unlink(missing_ok=True)


def _place_to_wait(path: Path) -> Path:
    if not overwritten(path).exists():
        forget_overwritten(path)
        return overwritten(path)
    later = _later_overwritten(path)
    number = int(later[-1].stem.partition("-")[2]) + 1 if later else 1
    for old in later[:-RECENT_KEPT]:
        old.unlink()
    return overwritten(path).with_name(f"overwritten-{number:08}.toml")


def is_changed_from_outside(path: Path, held: bytes) -> bool:
    try:
        return last_written(path).read_bytes() != held
    except FileNotFoundError:
        return False


def set_aside(path: Path, held: bytes) -> None:
    """If the file no longer holds what was last written, that becomes a version. The caller holds the lock."""
    if is_changed_from_outside(path, held):
        last = last_written(path)
        keep(path, last.read_bytes(), last)
        replace(last, _place_to_wait(path))


def write(path: Path, held: bytes, data: bytes, *, keeps_version: bool = True) -> None:
    """Puts `data` in place of what the file has `held`. The caller holds the lock."""
    set_aside(path, held or data)
    if held and keeps_version:
        keep(path, held)
    write_atomically(path, data)
    with suppress(OSError):  # The file itself is saved.
        last = last_written(path)
        make_folder(last.parent, path)
        write_atomically(last, data, like=path, syncs=False)


def move_versions(source: Path, target: Path) -> None:
    if folder_of(source).is_dir():
        make_folder(folder_of(target).parent, target)
        if folder_of(target).is_dir() and not versions_of(target):
            remove_folder(folder_of(target))
        replace(folder_of(source), folder_of(target))


def move(source: Path, target: Path) -> None:
    make_folder(target.parent, source)
    replace(source, target)
    move_versions(source, target)
