"""The characters at a table, as their files have them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from random import Random

from rules import Refusal, apply
from rules.catalogue import load
from rules.engine.actions.own_rows import RemoveOwnRow
from rules.engine.character import Character
from rules.engine.character.ledger import Entry, Ledger
from rules.engine.errors import BadData
from rules.engine.files.entries import entry_data, read_ledger
from rules.engine.game import Game
from rules.engine.schema.reading import Reading, TableChanges
from rules.fight.state.bodies import Body
from saves import toml
from saves.editing.sharing import commit
from saves.library import Library, Stored, fingerprint_of, versions
from saves.merging import Disagreement
from saves.table.records import Delivery
from saves.toml import Unreadable


def entries_text(entries: Iterable[Entry]) -> str:
    data = [entry_data(entry) for entry in entries]
    return toml.dumps({"ledger": data}).decode() if data else ""


def with_entries(character: Character, text: str, removed: tuple[str, ...] = ()) -> Character:
    """The character with those of the text's entries that it lacks. Raises BadData or Unreadable."""
    ledger = character.ledger.without(removed)
    raw = toml.parse(text.encode(), "").get("ledger", [])
    entries = read_ledger(raw, load(character.game).ledger, ("ledger",), Reading(character))
    new = [entry for entry in entries if ledger.find(entry.id) is None]
    return character.with_ledger(ledger.plus(new)) if new or ledger is not character.ledger else character


def _rows_text(game: Game, tables: TableChanges) -> str:
    data = {name: game.table(name).own_shape.write(rows) for name, rows in tables.items() if rows}
    return toml.dumps(data).decode() if data else ""


def delivery_of_rows(seat: str, earlier: Character, later: Character) -> Delivery:
    """What makes the own rows of the one those of the other."""
    if earlier.own is later.own:
        return Delivery(seat)
    changed = {
        table: {name: row for name, row in rows.items() if row != earlier.own.get(table, {}).get(name)}
        for table, rows in later.own.items()
    }
    gone = ((table, name) for table, rows in earlier.own.items() for name in rows.keys() - later.own.get(table, {}))
    return Delivery(seat, rows=_rows_text(load(later.game), changed), removed_rows=tuple(gone))


def _with_rows(character: Character, text: str) -> Character:
    data = toml.parse(text.encode(), "")
    for table in (each for each in load(character.game).tables if each.name in data):
        rows = table.own_shape.read(data[table.name], (), Reading(character))
        if (merged := {**table.own_rows(character), **rows}) != table.own_rows(character):
            character = character.with_own(table.name, merged)
    return character


def delivered(character: Character, delivery: Delivery) -> Character:
    """The character with what it lacks of the delivery. Raises BadData or Unreadable."""
    character = _with_rows(character, delivery.rows) if delivery.rows else character
    character = with_entries(character, delivery.entries, delivery.removed)
    for table, name in delivery.removed_rows:
        with suppress(Refusal):  # The character has come to use it.
            character = apply(character, RemoveOwnRow(table, name), Random()).character
    return character


def _goes_on_from(earlier: Ledger, later: Ledger) -> bool:
    last = len(earlier) - 1
    return last < 0 or (last < len(later) and later[last].id == earlier[last].id)


class Member:
    """One character. While its file is away or unreadable, it stays as it was last seen."""

    def __init__(self, library: Library, path: Path, known: Stored[Character] | None = None) -> None:
        self._library, self.path = library, path
        self.stored: Stored[Character] | None = None
        self.body: Body | None = None
        self.is_away = False
        self.may_have_lost_entries = False
        """Whether the file has been seen without an entry that it had. Whoever looks into that resets it."""
        self._status: tuple[int, int, int] | None = None
        self._has_a_version = False
        if known:
            self._become(known)

    def _become(self, stored: Stored[Character]) -> None:
        if self.stored is None:
            self._library.follow(stored)
        self.stored = stored
        is_the_same_game = self.body and self.body.character.game == stored.document.game
        self.body = self.body.becomes(stored.document) if self.body and is_the_same_game else Body(stored.document)

    def catch_up(self) -> None:
        try:
            status = self.path.stat()
            if (seen := (status.st_ino, status.st_size, status.st_mtime_ns)) == self._status:
                return
            self._status, data = seen, toml.read_bytes(self.path)
            fingerprint = fingerprint_of(data)
            if self.stored is None or fingerprint != self.stored.fingerprint:
                found = self._library.decode(data, self.path)
                if self.stored and not _goes_on_from(self.stored.document.ledger, found.ledger):
                    self.may_have_lost_entries = True
                self._become(Stored(found, self.path, fingerprint))
            self.is_away = False
        except FileNotFoundError:
            self._status = None
            self._go_away()
        except (OSError, Unreadable):
            self._go_away()

    def _go_away(self) -> None:
        self.is_away = True
        if not versions.folder_of(self.path).exists():  # It is renamed, or in the trash.
            self.stored = self.body = None
        elif self.stored is None:
            with suppress(Unreadable):
                self._become(Stored(self._library.open(versions.last_written(self.path)).document, self.path))

    def with_deliveries(self, deliveries: Iterable[Delivery]) -> Body | None:
        """The character as it will be once its file has them."""
        body = self.body
        for delivery in deliveries:
            with suppress(BadData, Unreadable):
                body = body and body.becomes(delivered(body.character, delivery))
        return body

    def try_to_deliver(self, delivery: Delivery) -> bool:
        """Writes the delivery into the file. If that can't be done now, it has to be tried again."""
        self.catch_up()
        if self.stored is None or self.is_away:
            return False
        try:
            changed = delivered(self.stored.document, delivery)
            keeps_version = not self._has_a_version
            self._become(commit(self._library, self.stored, changed, keeps_version=keeps_version, is_played=False))
        except (OSError, Unreadable, BadData, Disagreement):
            return False
        self._has_a_version = True
        return True
