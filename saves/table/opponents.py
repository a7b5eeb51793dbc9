"""A fight's opponents at rest. Each comes from a file that never changes, so an act writes only what it adds."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from rules.engine.errors import BadData
from rules.engine.schema.reading import Reading
from rules.fight.encounters import Opponent, opponent_data, read_opponent
from rules.fight.state.bodies import Body
from saves import toml
from saves.disk import write_atomically
from saves.disk.owners import make_folder
from saves.table.members import entries_text, with_entries
from saves.table.records import OpponentRecord
from saves.toml import Unreadable


class OpponentFiles:
    def __init__(self, folder: Path, game: str) -> None:
        self._folder, self._game = folder, game
        self._definitions: dict[str, Body] = {}
        self._bodies: dict[str, tuple[OpponentRecord, Body]] = {}

    def define(self, body: Body) -> str:
        """Keeps the body, but for its name, and returns the name of its definition."""
        body = body.renamed("")
        data = toml.encode(opponent_data(Opponent(body)))
        name = sha256(data).hexdigest()[:16]
        if not (path := self._folder / f"{name}.toml").exists():
            make_folder(self._folder)
            write_atomically(path, data)
        self._definitions[name] = body
        return name

    def as_it_came(self, record: OpponentRecord) -> Body:
        if record.definition not in self._definitions:
            try:
                data = toml.parse(toml.read_bytes(self._folder / f"{Path(record.definition).name}.toml"), "")
                self._definitions[record.definition] = read_opponent(self._game, data, (), Reading()).body
            except (Unreadable, BadData):
                raise Unreadable("The table", "the file of an opponent is damaged or missing") from None
        return self._definitions[record.definition].renamed(record.name)

    def body_of(self, opponent_id: str, record: OpponentRecord) -> Body:
        """Goes on from the body that was last asked for, if the record has only gained entries since."""
        known, body = self._bodies.get(opponent_id, (None, None))
        if not (known and body and replace(record, entries=record.entries[: len(known.entries)]) == known):
            known, body = replace(record, entries=()), self.as_it_came(record)
        for text in record.entries[len(known.entries) :]:
            with suppress(BadData, Unreadable):  # The encounter's file may have dropped a row that an entry names.
                body = body.becomes(with_entries(body.character, text))
        self._bodies[opponent_id] = (record, body)
        return body

    def record_of(self, opponent_id: str, body: Body, earlier: OpponentRecord | None, position: int) -> OpponentRecord:
        """The record of a body that has joined at that position, or that has changed since its `earlier` record."""
        if earlier is None:
            record = OpponentRecord(position, body.name, self.define(body))
        elif body is (was := self.body_of(opponent_id, earlier)):
            return earlier
        else:
            record = replace(earlier, name=body.name)
            if gained := entries_text(body.character.ledger.since(len(was.character.ledger))):
                record = replace(record, entries=(*record.entries, gained))
            if (body.figures, body.creature) != (was.figures, was.creature):
                record = replace(record, definition=self.define(body.becomes(self.as_it_came(earlier).character)))
        self._bodies[opponent_id] = (record, body)
        return record
