"""Earlier versions of a file, kept beside it: the first, and the last ten."""

from pathlib import Path

from saves.disk import remove_folder, write_atomically
from saves.owners import copy_owner, make_folder, set_time

FOLDER = ".versions"
RECENT_KEPT = 10


def folder_of(path: Path) -> Path:
    return path.parent / FOLDER / f"{path.name}.old"


def versions_of(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder_of(path).glob("[0-9]" * 8 + ".toml"))


def names_in(folder: Path) -> list[str]:
    """The names of the files that have versions there, whether or not those files still exist."""
    return [each.stem for each in (folder / FOLDER).glob("?*.old")]


def keep(path: Path, data: bytes) -> None:
    """Keeps what `path` holds now, with its time, before it is replaced."""
    kept = versions_of(path)
    if kept and kept[-1].read_bytes() == data:
        return
    make_folder(folder_of(path), path)
    version = folder_of(path) / f"{int(kept[-1].stem) + 1 if kept else 1:08}.toml"
    write_atomically(version, data, path.stat().st_mode & 0o777 | 0o600)
    copy_owner(path, version)
    set_time(version, path.stat().st_mtime)
    for old in [*kept, version][1:-RECENT_KEPT]:
        old.unlink()


def move_versions(source: Path, target: Path) -> None:
    if folder_of(source).is_dir():
        make_folder(folder_of(target).parent, target)
        if folder_of(target).is_dir() and not versions_of(target):
            remove_folder(folder_of(target))
        folder_of(source).rename(folder_of(target))


def move(source: Path, target: Path) -> None:
    """Moves a file, and its versions with it."""
    make_folder(target.parent, source)
    source.rename(target)
    move_versions(source, target)
