"""The library: a folder of character files, with their campaigns, and under a server, each player's own."""

import errno
import os
from binascii import crc32
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from rules.catalogue import Document, read_campaign, read_character
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.errors import BadData
from rules.engine.words import fold
from saves import toml
from saves.toml import Unreadable

PLAYERS = "players"
_LONG_FILE = 20_000
_MOST_FOLLOWED = 20
UNLISTED = "(this folder).toml"
EXAMPLES = Path(__file__).parents[1] / "examples"


D_co = TypeVar("D_co", bound=Document, covariant=True)


class Stored(NamedTuple, Generic[D_co]):
    document: D_co
    path: Path | None = None
    fingerprint: str = ""
    """The fingerprint of the file as it was read or saved, to notice a later change."""


class Quota(NamedTuple):
    files: int
    bytes: int


class Conflict(Exception):
    """Saving would replace something that the player has not seen."""

    def __init__(self, path: Path, fingerprint: str) -> None:
        super().__init__(str(path))
        self.path, self.fingerprint = path, fingerprint


def fingerprint_of(data: bytes) -> str:
    return f"{len(data)}-{crc32(data):08x}"


def size_in(fingerprint: str) -> int:
    return int(fingerprint.partition("-")[0] or 0)


def default_root() -> Path:
    if chosen := os.environ.get("CHARWRIGHT_SAVES"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # Slow to import, and a path on the command line never needs it.

    return user_data_path("charwright", appauthor=False)


def toml_files_in(folder: Path) -> list[str]:
    """A folder's TOML files, as strings: making ten thousand Path objects would delay the first frame."""
    try:
        names = sorted(os.listdir(folder), key=str.lower)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError:
        return [os.path.join(folder, UNLISTED)]  # Opening it fails with the same cause, which is then shown.
    prefix = os.path.join(folder, "")
    return [prefix + name for name in names if name[-5:].lower() == ".toml" and name[0] != "."]


class Folder(Generic[D_co]):
    """A folder of characters, or of campaigns."""

    noun = ""

    def __init__(self, root: Path | None = None, quota: Quota | None = None) -> None:
        """A folder with a quota is a guest's: nothing outside it can be named."""
        self._root, self.quota = root, quota

    @property
    def root(self) -> Path:
        self._root = Path(os.path.abspath(self._root or default_root()))
        return self._root

    @property
    def is_confined(self) -> bool:
        return self.quota is not None

    def folders(self) -> list[Path]:
        players = [] if self.is_confined else sorted(self.root.glob(f"{PLAYERS}/*/"))
        return [self.root, *players]

    def files(self) -> list[str]:
        return [path for folder in self.folders() for path in toml_files_in(folder)]

    def owner(self, path: Path) -> str:
        return path.parent.name if path.parent.parent == self.root / PLAYERS else ""

    def shown(self, path: Path) -> str:
        """A path as the user may see it: a guest learns nothing of the server's folders."""
        return path.name if self.is_confined else str(path)

    def _read(self, data: Mapping[str, object], path: Path) -> D_co:
        raise NotImplementedError

    def decode(self, data: bytes, path: Path) -> D_co:
        try:
            return self._read(toml.parse(data, self.shown(path)), path)
        except BadData as error:
            raise Unreadable(self.shown(path), str(error)) from None

    def open(self, path: Path) -> Stored[D_co]:
        try:
            data = toml.read_bytes(path)
        except Unreadable as error:
            raise Unreadable(self.shown(path), error.cause) from None
        return Stored(self.decode(data, path), Path(os.path.abspath(path)), fingerprint_of(data))

    def follow(self, stored: Stored[Document]) -> None:
        """Says that the file will be read again whenever it changes."""

    def holds(self, stored: Stored[Document]) -> bool:
        """Whether the file is still as it was when it was opened or saved."""
        if not stored.path or not stored.path.is_file():
            return False
        return fingerprint_of(stored.path.read_bytes()) == stored.fingerprint

    def make_room(self, size: int, headroom: int = 1) -> None:
        """Raises OSError if one more file of that size would pass a guest's quota."""
        if self.quota is None:
            return
        sizes = [size]
        for folder, _, names in os.walk(self.root):
            for name in names:
                with suppress(FileNotFoundError):  # Another connection's temporary file.
                    sizes.append(os.path.getsize(os.path.join(folder, name)))
        if len(sizes) > self.quota.files * headroom or sum(sizes) > self.quota.bytes * headroom:
            limit = f"{self.quota.files:,} files and {self.quota.bytes:,} bytes"
            raise OSError(errno.EDQUOT, f"Your library is at its limit of {limit}. Delete some, and empty the trash")


class Campaigns(Folder[Campaign]):
    noun = "campaign"

    def _read(self, data: Mapping[str, object], path: Path) -> Campaign:
        """Characters find a campaign by its name, so it always has one."""
        campaign = read_campaign(data)
        return campaign.renamed(campaign.name or path.stem)

    def readable(self) -> Iterator[Campaign]:
        for path in self.files():
            with suppress(Unreadable):
                yield self.open(Path(path)).document

    def named_like(self, copy: Campaign) -> Campaign | None:
        """The campaign that a character's copy is of."""
        return next(
            (each for each in self.readable() if (each.game, fold(each.name)) == (copy.game, fold(copy.name))), None
        )


class Library(Folder[Character]):
    noun = "character"

    def __init__(self, root: Path | None = None, quota: Quota | None = None) -> None:
        super().__init__(root, quota)
        self._followed: dict[Path, tuple[bytes, Character]] = {}

    def follow(self, stored: Stored[Document]) -> None:
        """Keeps a long file in mind, so that reading it again costs only the entries that it has gained."""
        if stored.path and isinstance(stored.document, Character) and size_in(stored.fingerprint) > _LONG_FILE:
            with suppress(OSError):
                if fingerprint_of(data := stored.path.read_bytes()) == stored.fingerprint:
                    others = list(self._followed.items())[-_MOST_FOLLOWED:]
                    self._followed = dict([*others, (stored.path, (data, stored.document))])

    def decode(self, data: bytes, path: Path) -> Character:
        if path not in self._followed:
            return super().decode(data, path)
        from saves.library.long_ledgers import read_on

        character = read_on(*self._followed[path], data) or super().decode(data, path)
        self._followed[path] = (data, character)
        return character

    def _read(self, data: Mapping[str, object], path: Path) -> Character:
        return read_character(data)

    @property
    def campaigns(self) -> Campaigns:
        return Campaigns(self.root / "campaigns", self.quota)
