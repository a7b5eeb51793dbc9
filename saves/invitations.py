"""Who may use the server: one file of public keys for each player, read whenever it matters."""

import re
from pathlib import Path

from saves.disk import write_atomically

FOLDER = ".server"
_PLAYER_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")


def player_name(text: str) -> str | None:
    name = text.strip().lower()
    return name if _PLAYER_NAME.fullmatch(name) else None


class Invitations:
    """The invited players' key files. Each line is a key, as in OpenSSH's authorized_keys."""

    def __init__(self, root: Path) -> None:
        self.folder = root / FOLDER
        self._keys = self.folder / "invited"

    def make_folder(self) -> None:
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self._keys.mkdir(exist_ok=True)

    def file_of(self, player: str) -> Path:
        return self._keys / f"{player}.pub"

    def players(self) -> list[str]:
        return sorted(path.stem for path in self._keys.glob("*.pub"))

    def lines_of(self, player: str) -> list[str]:
        try:
            text = self.file_of(player).read_text("utf-8", errors="replace")
        except FileNotFoundError:
            return []
        return [line for line in text.splitlines() if line.strip()]

    def write(self, player: str, lines: list[str]) -> None:
        self.make_folder()
        write_atomically(self.file_of(player), "".join(f"{line}\n" for line in lines).encode())
