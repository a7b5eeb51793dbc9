"""Taking entries out of a ledger, which is held in pages."""

from random import Random

import pytest

from rules.engine.career import HIT, Hit
from rules.engine.character.ledger import Entry, Ledger


def ledger_of(length):
    return Ledger().plus(Entry(f"e{position}", HIT, Hit(1)) for position in range(length))


@pytest.mark.parametrize("length", [1, 127, 128, 129, 256, 400])
def test_without_some_entries_it_equals_a_ledger_that_never_had_them(length):
    ledger, rng = ledger_of(length), Random(length)
    ids = [entry.id for entry in ledger]
    at_the_edges = [[f"e{position}"] for position in (0, 127, 128, length - 1)]
    for gone in (*at_the_edges, ids, ids[128:], *(rng.sample(ids, min(3, length)) for _ in range(10))):
        kept = [entry for entry in ledger if entry.id not in gone]
        left = ledger.without([*gone, "unknown"])
        assert left == Ledger().plus(kept) and [left[position] for position in range(len(left))] == kept
    assert ledger == ledger_of(length)


@pytest.mark.parametrize("length", [0, 200])
def test_without_entries_that_it_lacks_it_is_itself(length):
    ledger = ledger_of(length)
    assert ledger.without([]) is ledger and ledger.without(["unknown"]) is ledger
