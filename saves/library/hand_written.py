"""Saving over a file that someone wrote by hand: its comments, order and spelling stay."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from rules.catalogue import Document, data_of, read_campaign, read_character
from rules.engine.character.campaign import Campaign
from rules.engine.errors import BadData
from saves import toml
from saves.library.draft_origins import without_header
from saves.toml import MOST_BYTES, Unreadable

_BOM = "\ufeff"


def _read_like(document: Document, data: Mapping[str, object]) -> Document:
    return read_campaign(data) if isinstance(document, Campaign) else read_character(data)


def _read(data: bytes, like: Document) -> Document | None:
    with suppress(Unreadable, BadData):
        found = _read_like(like, toml.parse(data, ""))
        return found if found.game == like.game else None
    return None


def _reads_as(data: bytes, document: Document) -> bool:
    found = _read(data, document) if len(data) <= MOST_BYTES else None
    if found is None or found == document:
        return found is not None
    # Reading tidies, so ask only for what a plain save would give.
    written, wanted = data_of(found), data_of(_read_like(document, data_of(document)))
    return written == wanted or repr(written) == repr(wanted)  # nan is unequal to itself.


def _is_as_we_wrote_it(earlier: bytes, data: Mapping[str, object]) -> bool:
    """Whether the file is untouched by hand. Those of earlier releases have a TOML table for each long entry."""
    import tomli_w

    return earlier == toml.dumps(data) or earlier == tomli_w.dumps(data).encode(errors="replace")


def edited_or_plain(
    earlier: bytes, old: Mapping[str, object], new: Mapping[str, object], is_right: Callable[[bytes], bool]
) -> bytes:
    """A file of the `new` data, as close as it can be to the `earlier` one, which reads as `old`."""
    plain = toml.encode(new)
    if not earlier or (earlier.startswith(b"format") and _is_as_we_wrote_it(earlier, old)):
        return plain
    from saves.toml.editing import edited  # Only a hand-written file pays for the imports.
    from saves.toml.outline import comments_in

    text = earlier.decode("utf-8-sig")
    bom = _BOM if earlier.startswith(_BOM.encode()) else ""
    data = (bom + edited(text, old, new)).encode(errors="replace")
    if is_right(data):
        return data
    # The layout can't take the change. The comments at least can stay, at the top.
    data = "".join(f"{comment}\n" for comment in comments_in(text)).encode() + plain
    return data if len(data) <= MOST_BYTES else plain


def encode_like(earlier: bytes, document: Document) -> bytes:
    """The character's file, as close to `earlier` as it can be. It always reads back as the character."""
    earlier, new = without_header(earlier), data_of(document)
    plain = toml.encode(new)
    before = _read(earlier, document) if earlier and earlier != plain else None
    if before is None:
        return plain
    return edited_or_plain(earlier, data_of(before), new, lambda data: _reads_as(data, document))
