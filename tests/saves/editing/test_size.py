"""When an edit would take a file past its limit."""

import pytest

from rules import Refusal
from rules.engine.character.keys import NAME, NOTES
from rules.games.earthdawn.events.health import Injury
from saves import toml
from saves.editing.sharing import commit
from saves.editing.size import SizeGuard
from saves.library import Library, Stored, writing
from tests.saves.files import MOST_WRITTEN, with_room
from tests.support.characters import PARLAINTH, PIP, campaign, recorded
from tests.support.samples import pip, pip_with_hits


def test_the_entry_that_would_pass_the_limit_is_the_first_that_is_refused():
    current = pip()
    guard = SizeGuard(Stored(current), is_saved=False)
    with pytest.raises(Refusal, match="past its limit of 2,000,000 bytes"):
        for count in [2000, 345, *[1] * 10]:
            changed = recorded(current, *[Injury(1)] * count, note="𝔸" * 200)
            guard.check(current, changed)
            current = changed
    assert 1_989_000 < len(writing.encode(current)) <= 1_990_000
    with pytest.raises(OSError, match="limit"):
        writing.encode(changed)


def test_comments_count_and_a_full_file_can_still_be_shortened(folder):
    (folder / "x.toml").write_text(f"#{'x' * 1_995_000}\n{PIP}")
    opened = Library(folder).open(folder / "x.toml")
    guard = SizeGuard(opened, is_saved=True)
    guard.check(opened.document, opened.document.set(NAME, "P"))
    with pytest.raises(Refusal, match="past its limit"):
        guard.check(opened.document, opened.document.set(NOTES, "more"))


def test_edits_far_from_the_limit_encode_nothing(folder, monkeypatch):
    current = recorded(pip(), *[Injury(1)] * 3000)
    guard = SizeGuard(writing.save(Library(folder), current, folder / "x.toml"), is_saved=True)
    encoded = []
    monkeypatch.setattr(toml, "dumps", encoded.append)
    for number in range(200):
        changed = recorded(current.set(NOTES, "x" * number), Injury(1))
        guard.check(current, changed)
        current = changed
    assert encoded == []


LONG = "𝔸" * 200
"""800 bytes."""


def test_an_edit_may_fill_the_file_to_the_last_byte(library):
    stored = with_room(library, pip(), 2)
    guard = SizeGuard(stored, is_saved=True)
    guard.check(pip(), pip(name="Pip12"))
    with pytest.raises(Refusal, match=r"2,000,000 bytes\. Shorten some notes"):
        guard.check(pip(name="Pip12"), pip(name="Pip123"))


def test_past_the_limit_an_edit_passes_if_it_adds_nothing(library):
    guard = SizeGuard(with_room(library, pip(), -50), is_saved=True)
    guard.check(pip(), pip(name="Tam"))
    with pytest.raises(Refusal):
        guard.check(pip(name="Tam"), pip(name="Tam2"))


def test_the_comments_of_a_file_do_not_count_against_a_character_that_is_not_saved_in_it(library):
    SizeGuard(with_room(library, pip(), 0), is_saved=False).check(pip(), pip(notes="more"))


SHORT_ENTRIES = [{"kind": "hit", "amount": 1}] * 200
LONG_ENTRIES = [entry | {"note": LONG} for entry in SHORT_ENTRIES]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"notes": LONG * 200}),
        ({"notes": "short"}, {"notes": LONG * 200}),
        ({}, {"notes": LONG * 100, "looks": LONG * 100}),
        ({}, {"campaign": {"notes": LONG * 200}}),
        ({}, {"own": {"items": {f"{number}{LONG[:190]}": {} for number in range(210)}}}),
        ({}, {"ledger": LONG_ENTRIES}),
        ({"ledger": SHORT_ENTRIES}, {"ledger": LONG_ENTRIES}),
    ],
    ids=["notes", "longer notes", "two texts", "campaign", "own rows", "new entries", "mended entries"],
)
def test_one_large_edit_of_any_part_is_refused_though_the_limit_was_far(library, before, after):
    stored = with_room(library, pip(**before), 150_000)
    guard = SizeGuard(stored, is_saved=True)
    guard.check(stored.document, stored.document)
    with pytest.raises(Refusal):
        guard.check(stored.document, pip(**after))


def test_small_edits_add_up_to_the_limit_in_a_campaign_too(library):
    stored = with_room(library.campaigns, campaign(PARLAINTH), 150_000)
    guard, current = SizeGuard(stored, is_saved=True), stored.document
    with pytest.raises(Refusal):
        for count in range(1, 30):
            changed = current._replace(notes=LONG * 10 * count)
            guard.check(current, changed)
            current = changed
    assert len(current.notes.encode()) == 150_000 // 8000 * 8000


def test_a_character_that_was_never_saved_is_measured_at_its_first_edit():
    large = pip(odd="x" * (MOST_WRITTEN - 500))
    with pytest.raises(Refusal):
        SizeGuard(Stored(large), is_saved=False).check(large, large.set(NOTES, "x" * 500))


def test_no_commit_takes_the_file_past_what_can_be_read(library):
    stored = with_room(library, pip_with_hits(1), -9990)
    saved = commit(library, stored, pip_with_hits(1, 2), keeps_version=False)
    assert library.open(saved.path) == saved
