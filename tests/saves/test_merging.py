"""Two writers' changes to one character, put together."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount, SetScore
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.career import Healing
from rules.games.earthdawn.events.health import Injury
from rules.games.earthdawn.events.legend import AwardLegend
from saves.merging import Disagreement, merged
from tests.support.characters import GAMES, after, character, recorded, values
from tests.support.samples import pip, pip_with_hits
from tests.support.wandering import wander

BASE = recorded(pip(), AwardLegend(100), Injury(3))


def seeded_after(who, *actions, seed):
    return after(who, *actions, rng=Random(seed))


def events(who):
    return [entry.event for entry in who.ledger]


def hits(ids, **keys):
    """A letter is an entry's id. In upper case, the entry is mended."""
    return pip(ledger=[{"kind": "hit", "amount": 1 + each.isupper(), "id": each.lower()} for each in ids], **keys)


def items(**rows):
    return pip(own={"items": rows})


def in_campaign(name, **keys):
    return pip(campaign={"name": name}, **keys)


def test_entries_merge_by_id_and_choices_by_key():
    ours = seeded_after(
        BASE, Injury(5), SetScore("dexterity", 9), SetCount("talents", "tracking", 1), RemoveEntry("1"), seed=1
    )
    theirs = seeded_after(
        BASE, AwardLegend(300), SetScore("strength", 10), SetCount("talents", "claw-shape", 2), seed=2
    )
    both = merged(BASE, ours, theirs)
    assert events(both) == [Injury(3), AwardLegend(300), Injury(5)]
    assert data_of(both)["talents"] == {"claw-shape": 2, "tracking": 1} and values(both, "dexterity", "strength") == (
        10,
        6,
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "named"),
    [
        (SetScore("dexterity", 9), SetScore("dexterity", 8), "attributes.dexterity"),
        (SetCount("talents", "tracking", 1), SetCount("talents", "tracking", 2), "talents.tracking"),
        (RemoveEntry("2"), MendEntry("2", Injury(4), "", None), "entry 2"),
        (MendEntry("2", Injury(4), "", None), RemoveEntry("2"), "entry 2"),
        (SetOwnRow("items", "Rock", {"price": 1}), SetOwnRow("items", "Rock", {"price": 2}), "own.items.Rock.price"),
    ],
)
def test_only_two_edits_of_one_thing_disagree(ours, theirs, named):
    ours, theirs = seeded_after(BASE, ours, seed=1), seeded_after(BASE, theirs, seed=2)
    with pytest.raises(Disagreement, match=named):
        merged(BASE, ours, theirs)
    assert (merged(BASE, ours, theirs, "ours"), merged(BASE, ours, theirs, "theirs")) == (ours, theirs)


@given(st.sampled_from(GAMES), st.integers(0, 999))
def test_taking_back_a_change_leaves_the_others(game, seed):
    *_, before, changed = wander(game, seed, 12)
    with_theirs = seeded_after(changed, Healing(1), seed=-seed - 1)
    undone = merged(changed, before, with_theirs)
    assert undone.choices == before.choices and sorted(undone.ledger) == sorted(
        [*before.ledger, list(with_theirs.ledger)[-1]]
    )


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "both"),
    [
        ("ab", "axb", "aby", "axby"),
        ("ab", "xzab", "aby", "xzaby"),
        ("ab", "abx", "ba", "bax"),
        ("ab", "ba", "ab", "ba"),
        ("abc", "axbc", "ac", "axc"),
        ("ab", "abx", "aby", "abyx"),
        ("ab", "abxz", "abxy", "abxyz"),
        ("ab", "Ab", "aB", "AB"),
        ("ab", "Abx", "Aby", "Abyx"),
        ("abc", "bc", "ab", "b"),
        ("ab", "bx", "by", "byx"),
    ],
)
def test_their_order_stands_and_our_entries_keep_their_positions(base, ours, theirs, both):
    assert merged(hits(base, player="Al"), hits(ours), hits(theirs)) == hits(both)


def test_several_entries_without_ids_from_both_all_get_ids_of_their_own():
    both = merged(pip_with_hits(1), pip_with_hits(1, 2, 3, 4), pip_with_hits(1, 5, 6))
    assert [entry["amount"] for entry in data_of(both)["ledger"]] == [1, 5, 6, 2, 3, 4]
    assert len({entry.id for entry in both.ledger}) == 6


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "both"),
    [
        (pip(), pip(notes="x"), pip(), pip(notes="x")),
        (pip(), pip(), character(game="edd2"), character(game="edd2")),
        (pip(), pip(notes="x"), pip(notes="x", player="Al"), pip(notes="x", player="Al")),
        (pip(notes="x"), pip(), pip(notes="x", player="Al"), pip(player="Al")),
        (pip(), in_campaign("A"), pip(notes="x"), in_campaign("A", notes="x")),
        (pip(), pip(notes="x"), in_campaign("A"), in_campaign("A", notes="x")),
        (pip(), pip(odd=1), pip(notes="x"), pip(odd=1, notes="x")),
        (pip(), pip(notes="x"), pip(odd=1), pip(odd=1, notes="x")),
        (
            pip(talents={"tracking": 1, "claw-shape": 1}),
            pip(talents={"tracking": 1}),
            pip(talents={"claw-shape": 1}),
            pip(),
        ),
        (pip(), items(Rock={}), items(Hat={}), items(Rock={}, Hat={})),
        (items(Rock={}), pip(), pip(own={"items": {"Rock": {}}}, notes="x"), pip(notes="x")),
        (items(Rock={}), items(Rock={"price": 1}), items(Rock={"weight": 2}), items(Rock={"price": 1, "weight": 2})),
        (items(Rock={"price": 1}), items(Hat={}), items(Rock={"price": 1}, Cup={}), items(Hat={}, Cup={})),
    ],
)
def test_changes_to_different_things_are_both_kept(base, ours, theirs, both):
    assert merged(base, ours, theirs) == both


@pytest.mark.parametrize(
    ("ours", "theirs", "things"),
    [
        (pip(notes="x"), character(game="edd2"), "the game"),
        (in_campaign("A"), in_campaign("B"), "the campaign"),
        (pip(name="A", notes="a"), pip(name="B", notes="b"), "name and notes"),
    ],
)
def test_a_disagreement_names_all_that_it_is_about(ours, theirs, things):
    with pytest.raises(Disagreement, match=f"^{things}$"):
        merged(pip(), ours, theirs)


def test_a_disagreement_names_eight_things_at_most():
    with pytest.raises(Disagreement, match=r"^entry a, .* and entry h$"):
        merged(hits("abcdefghij"), hits("ABCDEFGHIJ"), pip())


@pytest.mark.parametrize(
    "row", [{"own": {"items": {"Rock": {}}}}, {"campaign": {"house": {"items": {"Rock": {}}}}}], ids=["own", "house"]
)
def test_a_side_is_taken_whole_if_it_uses_a_row_that_the_other_removed(row):
    base, ours, theirs = pip(**row), pip(), pip(**row, ledger=[{"kind": "item", "what": "Rock", "amount": 1}])
    with pytest.raises(Disagreement, match="Rock"):
        merged(base, ours, theirs)
    assert [merged(base, ours, theirs, side) for side in ("ours", "theirs")] == [ours, theirs]


def test_a_removed_row_without_fields_stays_removed():
    both = merged(items(Rock={}), pip(), items(Rock={}, Hat={}))
    assert list(both.own["items"]) == ["Hat"]


def test_removing_a_row_and_editing_it_disagree():
    with pytest.raises(Disagreement):
        merged(items(Rock={"price": 1}), pip(), items(Rock={"price": 1, "weight": 2}))


def test_a_row_whose_last_field_each_side_clears_stays():
    both = merged(items(Rock={"price": 1, "weight": 2}), items(Rock={"price": 1}), items(Rock={"weight": 2}))
    assert both == items(Rock={})


def test_both_sides_unknown_keys_survive_a_merge():
    both = merged(pip(), pip(ours=1), pip(theirs=2))
    assert {"ours", "theirs"} <= set(data_of(both))
