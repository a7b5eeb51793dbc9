"""Saving over a file that someone wrote by hand: its comments, order and spelling stay."""

from contextlib import suppress

from rules.character import Character
from rules.shapes import Misfit
from saves import toml_files
from saves.draft_origins import without_header
from saves.toml_files import MOST_BYTES, Unreadable

_BOM = "\ufeff"


def _read(data: bytes, like: Character) -> Character | None:
    with suppress(Unreadable, Misfit):
        return like.game.read(toml_files.parse(data, ""))
    return None


def _reads_as(data: bytes, character: Character) -> bool:
    found = _read(data, character) if len(data) <= MOST_BYTES else None
    if found is None or found == character:
        return found is not None
    # Reading tidies, so ask only for what a plain save would give.
    game = character.game
    expected = game.read(game.write(character))
    written, wanted = game.write(found), game.write(expected)
    return found == expected or written == wanted or repr(written) == repr(wanted)  # nan is unequal to itself.


def encode_like(earlier: bytes, character: Character) -> bytes:
    """The character's file, as close to `earlier` as it can be. It always reads back as the character."""
    game, earlier = character.game, without_header(earlier)
    new = game.write(character)
    plain = toml_files.encode(new)
    before = _read(earlier, character) if earlier and earlier != plain else None
    if before is None:
        return plain
    old = game.write(before)
    if earlier.startswith(b"format") and earlier == toml_files.dumps(old):  # Just as we wrote it.
        return plain
    from saves.toml_editing import edited  # Only a hand-written file pays for the imports.
    from saves.toml_outline import comments_in

    text = earlier.decode("utf-8-sig")
    bom = _BOM if earlier.startswith(_BOM.encode()) else ""
    data = (bom + edited(text, old, new)).encode(errors="replace")
    if _reads_as(data, character):
        return data
    # The layout can't take the change. The comments at least can stay, at the top.
    data = "".join(f"{comment}\n" for comment in comments_in(text)).encode() + plain
    return data if len(data) <= MOST_BYTES else plain
