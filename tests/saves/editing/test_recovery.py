"""Which entries count as vanished, and how they come back."""

import pytest

from saves.editing.recovery import vanished_entries, with_vanished_entries
from saves.library import Library, versions, writing
from tests.support.characters import character


def hits(*entries, **keys):
    """Each an amount, or an amount and an id."""
    ledger = [{"amount": each[0], "id": each[1]} if isinstance(each, tuple) else {"amount": each} for each in entries]
    return character(game="earthdawn", ledger=[{"kind": "hit", **each} for each in ledger], **keys)


def written_over(folder, ours, theirs):
    library, path = Library(folder), folder / "pip.toml"
    writing.save(library, ours, path)
    path.write_bytes(writing.encode(theirs))
    return library, path


@pytest.mark.parametrize(
    ("ours", "theirs", "back"),
    [
        ([1, 2, 3], [2, 3], [1, 2, 3]),
        ([1, 1, 1], [1], [1, 1, 1]),
        ([(1, "a"), (2, "b"), (3, "c")], [(1, "a"), (3, "c"), (4, "d")], [1, 2, 3, 4]),
        ([1, (2, "b")], [1, 7], [1, 2, 7]),
    ],
)
def test_vanished_entries_come_back_at_their_positions(folder, ours, theirs, back):
    library, path = written_over(folder, hits(*ours), hits(*theirs))
    assert len(vanished_entries(library, path)) == len(back) - len(theirs)
    assert [entry.event.damage for entry in with_vanished_entries(library, path, hits(*theirs)).ledger] == back


@pytest.mark.parametrize("theirs", [[1, (9, "b")], [5, (2, "b")], [4, 1, (2, "b")]])
def test_an_entry_that_is_edited_or_added_by_hand_is_no_loss(folder, theirs):
    assert vanished_entries(*written_over(folder, hits(1, (2, "b")), hits(*theirs))) == []


def test_an_entry_brings_back_the_own_row_that_it_names(folder):
    ours = character(
        game="earthdawn", own={"items": {"Locket": {}}}, ledger=[{"kind": "item", "what": "Locket", "amount": 1}]
    )
    library, path = written_over(folder, ours, hits())
    assert vanished_entries(library, path) and with_vanished_entries(library, path, hits()) == ours


def test_each_of_several_changes_from_outside_gives_back_what_it_lost(folder):
    library, path = written_over(folder, hits((1, "a"), (2, "b")), hits((1, "a")))
    for lost in ((3, "c"), (4, "d")):
        versions.write(path, path.read_bytes(), writing.encode(hits((1, "a"), lost)))
        path.write_bytes(writing.encode(hits((1, "a"))))
    assert [entry.id for entry in vanished_entries(library, path)] == ["b", "c", "d"]
    assert [entry.id for entry in with_vanished_entries(library, path, hits((1, "a"))).ledger] == ["a", "b", "c", "d"]
