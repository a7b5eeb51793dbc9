"""Making and looking at the files that the tests of saves need."""

import pytest

from rules.engine.character.keys import NOTES
from saves.editing.drafts import DraftKeeper
from saves.library import writing
from saves.toml import Unreadable, parse
from tests.support.characters import PIP

MOST_WRITTEN = 1_990_000


def write_files(folder, *names, text=PIP):
    """Gives the path of the first."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder / names[0]


def saved_with_notes(library, stored, notes="new"):
    return writing.save(library, stored.document.set(NOTES, notes), stored.path, stored.fingerprint)


def drafted_with_notes(library, stored, notes):
    """Gives the draft's path."""
    keeper = DraftKeeper(library)
    keeper.keep(stored._replace(document=stored.document.set(NOTES, notes)))
    return keeper.flush()


def with_room(shelf, document, room):
    """Opens a file that a comment fills but for that many bytes."""
    data, path = writing.encode(document), shelf.root / "full.toml"
    shelf.root.mkdir(exist_ok=True)
    path.write_bytes(b"#".ljust(MOST_WRITTEN - room - len(data) - 1, b"x") + b"\n" + data)
    return shelf.open(path)


def mode(path):
    return path.stat().st_mode & 0o7777


def why_unreadable(data):
    with pytest.raises(Unreadable) as error:
        parse(data, "x.toml")
    return error.value.cause
