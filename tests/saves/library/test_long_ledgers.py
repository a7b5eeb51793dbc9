"""Reading only the end of a ledger gives what reading the whole file would, or nothing."""

from random import Random

import pytest

from rules.catalogue import read_character
from saves import toml
from saves.library.long_ledgers import read_on
from saves.toml import Unreadable


class Typed:
    """A character's file, in one of the ways in which it can be typed."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.is_inline, self.has_comments = rng.random() < 0.5, rng.random() < 0.5
        self.start, self.newline = rng.choice(["", "\ufeff"]), rng.choice(["\n", "\r\n"])
        self.name, self.foot = "Pïp", rng.choice(["", "[talents]\ntaunt = 1\n"])
        self.entries = [self.entry(has_an_id=rng.random() < 0.8) for _ in range(rng.randint(1, 6))]

    def entry(self, *, has_an_id=True):
        """Few amounts, so that entries are often alike but for their ids."""
        own_id = {"id": f'"e{self.rng.getrandbits(36):09x}"'} if has_an_id else {}
        return {"kind": '"hit"', "amount": self.rng.randint(1, 2), **own_id}

    def _text_of(self, entry):
        pairs = [f"{key} = {value}" for key, value in entry.items()]
        comment = ' # { kind = "ouch" } [[ledger]]' if self.has_comments else ""
        if self.is_inline:
            return f"    {{ {', '.join(pairs)} }},{comment}\n"
        return "\n".join([f"\n[[ledger]]{comment}", *pairs, ""])

    def data(self):
        entries = "".join(map(self._text_of, self.entries))
        ledger = f"ledger = [\n{entries}]\n" if self.is_inline else entries
        text = f'{self.start}game = "earthdawn"\nname = "{self.name}"\n{ledger}{self.foot}'
        return text.replace("\n", self.newline).encode()


def whole(data):
    return read_character(toml.parse(data, ""))


def any_entry(file):
    return file.rng.choice(file.entries)


EDITS = {
    "an entry without an id": lambda file: file.entries.append(file.entry(has_an_id=False)),
    "an entry with an unknown key": lambda file: file.entries.append({**file.entry(), "hat": 1}),
    "a copy of an entry": lambda file: file.entries.append(any_entry(file)),
    "a new entry twice": lambda file: file.entries.extend([file.entry()] * 2),
    "an entry inserted": lambda file: file.entries.insert(file.rng.randrange(len(file.entries)), file.entry()),
    "an entry removed": lambda file: file.entries.remove(any_entry(file)),
    "an amount changed": lambda file: any_entry(file).update(amount=7),
    "an id changed": lambda file: any_entry(file).update(id='"another"'),
    "an unknown key in an entry": lambda file: any_entry(file).update(hat=1),
    "the order changed": lambda file: file.rng.shuffle(file.entries),
    "a new name": lambda file: setattr(file, "name", "Tam"),
    "a change after the ledger": lambda file: setattr(file, "foot", "[talents]\ntaunt = 2\n"),
    "an unknown key after the ledger": lambda file: setattr(file, "foot", file.foot + "[hat]\nsize = 1\n"),
    "other line endings": lambda file: setattr(file, "newline", "\n" if file.newline == "\r\n" else "\r\n"),
}


def test_entries_that_are_added_at_the_end_are_read_by_themselves():
    for seed in range(100):
        file = Typed(seed)
        held = whole(earlier := file.data())
        for _ in range(3):
            file.entries += [file.entry() for _ in range(file.rng.randint(0, 3))]
            held = read_on(earlier, held, data := file.data())
            assert held == whole(data), data
            earlier = data


@pytest.mark.parametrize("edit", EDITS)
def test_any_other_edit_gives_what_reading_the_whole_file_would_or_nothing(edit):
    for seed in range(60):
        file = Typed(seed)
        held = whole(earlier := file.data())
        EDITS[edit](file)
        file.entries += [file.entry() for _ in range(file.rng.randint(0, 2))]
        assert read_on(earlier, held, data := file.data()) in (None, whole(data)), (earlier, data)


def test_a_followed_file_is_read_on_and_a_fault_at_its_end_is_reported(library, folder):
    file, path = Typed(0), folder / "pip.toml"
    file.entries = [file.entry() for _ in range(600)]
    path.write_bytes(file.data())
    library.follow(stored := library.open(path))
    file.entries.append(file.entry())
    path.write_bytes(file.data())
    grown = library.open(path).document
    assert grown == whole(file.data()) and grown.ledger[0] is stored.document.ledger[0]
    file.entries.append({**file.entry(), "amount": -1})
    path.write_bytes(file.data())
    with pytest.raises(Unreadable, match=r"ledger\[602\]"):
        library.open(path)
