import pytest

from rules import Refusal
from rules.engine.character.keys import NAME, NOTES
from rules.games.earthdawn.events.health import Injury
from saves import toml
from saves.editing.size import SizeGuard
from saves.library import Library, Stored, writing
from tests.support.characters import PIP, recorded
from tests.support.samples import (
    pip,
)


def test_the_entry_that_would_pass_the_limit_is_the_first_that_is_refused():
    current = pip()
    guard = SizeGuard(Stored(current), is_saved=False)
    with pytest.raises(Refusal, match="past its limit of 2,000,000 bytes"):
        for count in [1000, 1000, 300, 30, *[1] * 30]:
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
