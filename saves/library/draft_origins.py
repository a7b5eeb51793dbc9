"""Which file a draft is of. A comment on its first line says so, which leaves the draft an ordinary file."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from saves.library import toml_files_in

FOLDER = ".drafts"
_LONGEST_HEADER = 30_000
_HEADER = b"# Draft of "


class Origin(NamedTuple):
    path: Path | None = None
    fingerprint: str = ""


def header(root: Path, origin: Origin) -> bytes:
    """A draft's first line. A path within the library is relative, so that the library can be moved."""
    import json  # Not needed for the first frame.

    path = origin.path
    if path and path.is_relative_to(root):
        path = path.relative_to(root)
    return _HEADER + json.dumps([path and str(path), origin.fingerprint]).encode() + b"\n"


def without_header(data: bytes) -> bytes:
    return data.partition(b"\n")[2] if data.startswith(_HEADER + b"[") else data


def origin_of(root: Path, draft: Path) -> Origin:
    import json

    with suppress(OSError, ValueError, TypeError, RecursionError), draft.open("rb") as file:
        path, fingerprint = json.loads(file.readline(_LONGEST_HEADER).removeprefix(_HEADER))
        if path:
            return Origin(root / path, str(fingerprint))
    return Origin()


def base_of(draft: Path) -> Path:
    """The file beside a draft that holds the character as it was before the draft's changes."""
    return draft.with_suffix(".base")


def origins_in(root: Path) -> Iterator[tuple[Path, Origin]]:
    for draft in map(Path, toml_files_in(root / FOLDER)):
        yield draft, origin_of(root, draft)
