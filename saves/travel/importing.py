"""Adding a character's file to a library, or merging it into the character that it was taken from."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rules import Refusal, derive
from rules.catalogue import load
from rules.downtime.taking_home import as_a_players_change, as_a_players_new_one
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import COPY_OF
from rules.engine.errors import BadData
from rules.engine.files.documents import reread
from rules.engine.words import counted, joined, listed
from saves import toml
from saves.editing.excerpts import edited_in_part
from saves.library import Library, versions, writing
from saves.library.hand_written import encode_like
from saves.merging import Side, merged
from saves.toml import Unreadable
from saves.travel.aligning import aligned
from saves.travel.copies import Copies, Copy, marks_in


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


def _differences(before: Character, after: Character) -> str:
    was, now = ({entry.id: entry for entry in each.ledger} for each in (before, after))
    counts = {
        "added": len(now.keys() - was.keys()),
        "changed": sum(now[each] != was[each] for each in was.keys() & now.keys()),
        "removed": len(was.keys() - now.keys()),
    }
    keys = [
        str(key) for key in {**before.choices, **after.choices} if before.choices.get(key) != after.choices.get(key)
    ]
    choices = [f"{listed(keys[:5])} changed"] if keys else []
    return "; ".join([*(f"{_entries(count)} {word}" for word, count in counts.items() if count), *choices])


def _new_fault(before: Character, after: Character) -> str:
    """Such as points that were spent in both places."""
    known = {each.rule for each in derive(before).problems}
    return next(
        (each.message for each in derive(after).problems if each.kind == "illegal" and each.rule not in known), ""
    )


class Imported(NamedTuple):
    path: Path
    character: Character
    before: Character | None = None
    """None for a character that is new."""
    guarded: int = 0
    """How many entries of others the file had changed or dropped, to no effect."""
    left_out: int = 0
    """How many of the file's entries stay out, since they have been removed here."""
    lacking: int = 0
    """How many of the character's entries the file does not have."""

    @property
    def is_a_change(self) -> bool:
        return self.before not in (None, self.character)

    @property
    def message(self) -> str:
        name = self.character.name or "Unnamed"
        if self.before is None:
            return f"{name} is added, as {self.path.name}."
        news = joined(": ", f"Merged into {name}", _differences(self.before, self.character))
        is_told = self.is_a_change or self.guarded
        return joined(
            " ",
            f"Nothing in it is new to {name}." if self.character == self.before else f"{news}.",
            f"It lacks {_entries(self.lacking)} that {name} has here." if self.lacking and not is_told else "",
            f"What others recorded stays: {_entries(self.guarded)}." if self.guarded else "",
            f"What was removed here stays out: {_entries(self.left_out)}." if self.left_out else "",
            f"Together, the two break a rule. {fault}" if (fault := _new_fault(self.before, self.character)) else "",
        )


def _original_of(library: Library, brought: Character, copy: Copy) -> Path | None:
    """The character that shares the newest copy with the file, or that is the same as it."""
    paths = (folder / name for folder in library.folders() for name in versions.names_in(folder))
    known = {path: Copies(path).marks for path in paths if path.exists()}
    for mark in reversed(copy.marks):
        if path := next((path for path, marks in known.items() if mark in marks), None):
            return path
    with suppress(Unreadable):
        namesake = library.open(writing.path_for(library.root, brought))
        is_akin = set(marks_in(namesake.document)) & set(marks_in(brought))  # It was copied in by hand.
        return namesake.path if is_akin or namesake.document == brought else None
    return None


class Importer(NamedTuple):
    library: Library
    player: str = ""
    """On a server, the player whose own act the import is."""
    campaign: Campaign | None = None
    prefer: Side | None = None
    """Whose change counts where both have changed one thing: "ours" is the file's."""
    restores: bool = False
    """Whether the file is taken as a backup: what it has comes back, and its choices count."""

    def bring(self, data: bytes, name: str) -> Imported:
        """Disagreement, Refusal, Unreadable or OSError leave all as it was."""
        brought = self.library.decode(data, Path(name))
        copy = Copy.of(brought, marks_in(brought))
        if (path := _original_of(self.library, brought, copy)) is None:
            return self._add(data, brought, copy)
        with writing.locked(path):
            return self._merge(path, brought, copy)

    def _add(self, data: bytes, brought: Character, copy: Copy) -> Imported:
        character = brought.without(COPY_OF)
        if self.player:
            character = as_a_players_new_one(character, self.player, self.campaign)
        path = writing.free_path_for(self.library.root, character)
        writing.save_bytes(
            self.library, edited_in_part(data, brought, character) or encode_like(data, character), path, ""
        )
        with suppress(OSError), writing.locked(path):
            Copies(path).keep(self.library, copy, brought.ledger)
        return Imported(path, character)

    def _base_and_file(
        self, copies: Copies, brought: Character, copy: Copy, held: Character
    ) -> tuple[Character, Character]:
        plain = brought.without(COPY_OF)
        if self.restores:
            return aligned(plain, held, None, (), ())
        if copy.marks[-1] in copies.marks:
            return aligned(plain, held, plain, (), ())
        marks = [each for each in reversed(copy.marks) if each in copies.marks]
        base = next(copies.whole(self.library, marks[:1]), None)
        return aligned(plain, held, base, copies.whole(self.library, copies.marks), copies.entry_ids)

    def _merge(self, path: Path, brought: Character, copy: Copy) -> Imported:
        data, copies, guarded = toml.read_bytes(path), Copies(path), 0
        held = self.library.decode(data, path)
        if held.game != brought.game:
            raise Refusal(f"{path.name}, which it was taken from, now holds a character of another game.")
        base, ours = self._base_and_file(copies, brought, copy, held)
        if self.player:
            ours, guarded = as_a_players_change(base, ours, held, self.player)
        character = merged(base, ours, held, "ours" if self.restores else self.prefer)
        try:
            character = reread(load(held.game), character.with_campaign(held.campaign) if self.player else character)
        except BadData as error:
            raise Refusal(f"That can't be put together with the character here, at {error}") from None
        if character != held:
            written = edited_in_part(data, held, character) or encode_like(data, character)
            self.library.make_room(len(written))
            versions.write(path, data, written)
        if copy.marks[-1] not in copies.marks:
            with suppress(OSError):
                copies.keep(self.library, copy, brought.ledger)
        in_the_file, here = ({entry.id for entry in each.ledger} for each in (ours, character))
        return Imported(path, character, held, guarded, len(in_the_file - here), len(here - in_the_file))
