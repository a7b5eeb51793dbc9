"""The GM's kit for each game, in the library's `kits` folder."""

from collections.abc import Callable
from contextlib import suppress

from rules.downtime.kit import Kit, kit_data, read_kit
from rules.engine.errors import BadData
from saves import toml
from saves.library import Library, versions, writing
from saves.library.hand_written import edited_or_plain
from saves.toml import Unreadable


class KitFile:
    def __init__(self, library: Library, game: str) -> None:
        self._game, self.path = game, library.root / "kits" / f"{game}.toml"
        self._last = (b"", Kit(game))

    def _decoded(self, data: bytes) -> Kit:
        if data != self._last[0]:
            try:
                self._last = (data, read_kit(self._game, toml.parse(data, self.path)))
            except BadData as error:
                raise Unreadable(self.path, str(error)) from None
        return self._last[1]

    def _data(self) -> bytes:
        return toml.read_bytes(self.path) if self.path.exists() else b""

    def read(self) -> Kit:
        """Raises Unreadable."""
        return self._decoded(self._data())

    def change(self, change: Callable[[Kit], Kit]) -> None:
        """Changes the kit as it is now. Comments and unknown keys stay. Raises Unreadable or OSError."""
        with writing.locked(self.path):
            earlier = self._data()
            kit = self._decoded(earlier)
            old, new = kit_data(kit), kit_data(change(kit))

            def holds_it(data: bytes) -> bool:
                with suppress(Unreadable):
                    return kit_data(self._decoded(data)) == new
                return False

            if new != old:
                versions.write(self.path, earlier, edited_or_plain(earlier, old, new, holds_it))
