"""Libraries between which a character travels."""

from random import Random

from rules import apply
from rules.engine.character.ledger import Stamp
from saves.library import Library, Quota, writing
from saves.travel.exporting import file_to_take_away
from saves.travel.importing import Importer


class Place:
    """A library with one character in it."""

    def __init__(self, root, player="", campaign=None, most_bytes=100_000):
        self.library = Library(root, Quota(200, most_bytes) if player else None)
        self._importer = Importer(self.library, player, campaign)

    @property
    def stored(self):
        [path] = self.library.files()
        return self.library.open(self.library.root / path)

    def change(self, change):
        stored = self.stored
        writing.save(self.library, change(stored.document), stored.path, stored.fingerprint)

    def do(self, action, by):
        self.change(lambda who: apply(who, action, Random(), Stamp(author=by)).character)

    def export(self):
        return file_to_take_away(self.library, self.stored)

    def bring(self, data, prefer=None, restores=False):
        return self._importer._replace(prefer=prefer, restores=restores).bring(data, "brought.toml")

    @property
    def entries(self):
        return [(entry.event, entry.stamp.author) for entry in self.stored.document.ledger]
