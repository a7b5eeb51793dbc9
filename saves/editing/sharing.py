"""Saving a character that others may be changing too: the GM, the player, and commands."""

from contextlib import suppress
from itertools import islice

from rules import Refusal
from rules.catalogue import load
from rules.engine.character import Character
from rules.engine.character.ledger import Ledger
from saves import toml
from saves.editing.excerpts import edited_in_part
from saves.library import Folder, Stored, fingerprint_of, versions, writing
from saves.library.hand_written import encode_like
from saves.merging import Side, common_ground, merged
from saves.toml import Unreadable


class Overtaken(Refusal):
    """An action that was allowed when it was made, but no longer is after what another has saved."""


def _judge_again(base: Character, ours: Character, both: Character) -> None:
    """Raises Overtaken if one of our new entries has a fault only now that it follows theirs."""
    rules = load(ours.game).ledger
    new = {entry.rule for entry in ours.ledger} - {entry.rule for entry in base.ledger}
    new -= {fault.rule for fault in rules.history(ours).faults}
    for position, entry in enumerate(both.ledger):
        if entry.rule in new:
            before = both.with_ledger(Ledger().plus(islice(both.ledger, position)))
            if fault := rules.terms(before, entry.event).fault:
                raise Overtaken(f"Someone else was quicker, so that is not done. {fault}")


def _character_in(library: Folder[Character], data: bytes, base: Stored[Character]) -> Character:
    assert base.path
    if fingerprint_of(data) == base.fingerprint:
        return base.document
    found = library.decode(data, base.path)
    if found.game != base.document.game:
        raise Unreadable(library.shown(base.path), "now holds a character of another game")
    return found


def commit(
    library: Folder[Character],
    base: Stored[Character],
    ours: Character,
    *,
    keeps_version: bool = True,
    prefer: Side | None = None,
    is_played: bool = True,
) -> Stored[Character]:
    """Saves what has changed since `base` into the file as it is now. What is played is judged again under the lock.

    Raises Overtaken, Disagreement, Unreadable or OSError.
    """
    path = base.path
    assert path
    with writing.locked(path):
        data = toml.read_bytes(path)
        theirs = _character_in(library, data, base)
        character = merged(base.document, ours, theirs, prefer)
        if is_played and theirs is not base.document:
            _judge_again(base.document, ours, character)
        if character != theirs:
            earlier, data = data, edited_in_part(data, theirs, character) or encode_like(data, character)
            if keeps_version:
                library.make_room(len(data))
            versions.write(path, earlier, data, keeps_version=keeps_version)
    return Stored(character, path, fingerprint_of(data))


def base_of_changes(library: Folder[Character], edited: Stored[Character]) -> Stored[Character]:
    """The base of a draft that was kept without one: the file or version with its fingerprint, or a safe guess."""
    path = edited.path
    assert path
    for candidate in (path, *reversed(versions.versions_of(path))):
        with suppress(Unreadable):
            if fingerprint_of(data := toml.read_bytes(candidate)) == edited.fingerprint:
                return edited._replace(document=library.decode(data, candidate))
    return Stored(common_ground(edited.document, library.open(path).document), path)
