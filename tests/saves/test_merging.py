"""Several writers, one character."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount, SetScore
from rules.engine.actions.entries import MendEntry, RecordEvent, RemoveEntry
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.career import Healing
from rules.games.earthdawn.events.health import Injury
from rules.games.earthdawn.events.legend import AwardLegend
from saves.editing.sharing import commit
from saves.library import Library, writing
from saves.merging import Disagreement, merged
from saves.table.logs import Log, LogLine
from tests.support.characters import GAMES, after, recorded, values
from tests.support.samples import (
    pip,
)
from tests.support.wandering import wander

BASE = recorded(pip(), AwardLegend(100), Injury(3))


def act(who, *acts, seed):
    return after(who, *acts, rng=Random(seed))


def events(who):
    return [entry.event for entry in who.ledger]


def test_entries_merge_by_id_and_choices_by_key():
    ours = act(BASE, Injury(5), SetScore("dexterity", 9), SetCount("talents", "tracking", 1), RemoveEntry("1"), seed=1)
    theirs = act(BASE, AwardLegend(300), SetScore("strength", 10), SetCount("talents", "claw-shape", 2), seed=2)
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
    ours, theirs = act(BASE, ours, seed=1), act(BASE, theirs, seed=2)
    with pytest.raises(Disagreement, match=named):
        merged(BASE, ours, theirs)
    assert (merged(BASE, ours, theirs, "ours"), merged(BASE, ours, theirs, "theirs")) == (ours, theirs)


@given(st.sampled_from(GAMES), st.integers(0, 999))
def test_taking_back_a_change_leaves_the_others(game, seed):
    *_, before, changed = wander(game, seed, 12)
    with_theirs = act(changed, Healing(1), seed=-seed - 1)
    undone = merged(changed, before, with_theirs)
    assert undone.choices == before.choices and sorted(undone.ledger) == sorted(
        [*before.ledger, list(with_theirs.ledger)[-1]]
    )


LAYOUTS = {
    "ours": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "a comment": lambda text: text.replace(" },\n]", " }, # last\n]"),
    "no last comma": lambda text: text.replace(" },\n]", " }\n]"),
    "a decoy": lambda text: 'notes = """\nledger = [\n    { a = 1 },\n    { a = 2 },\n]\n"""\n' + text,
    "tables": lambda text: text.replace("ledger = [", "old = [") + '[[ledger]]\nkind = "wound"\n',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_commit_reads_back_in_any_layout(folder, layout):
    path, library = folder / "pip.toml", Library(folder)
    path.write_bytes(LAYOUTS[layout](writing.encode(BASE).decode()).encode())
    first = library.open(path)
    second = commit(
        library, first, act(first.document, RecordEvent(Injury(1), 'a "long" note # },\n    { ' * 5), seed=1)
    )
    assert library.open(path) == second and len(second.document.ledger) == len(first.document.ledger) + 1
    assert (
        commit(library, second, first.document) == library.open(path) and library.open(path).document == first.document
    )
    assert (layout == "a comment") == ("# last" in path.read_text())


def test_a_commit_keeps_a_choice_that_comes_with_a_new_entry(folder):
    path, library = folder / "pip.toml", Library(folder)
    path.write_bytes(writing.encode(BASE))
    commit(library, library.open(path), act(BASE, Injury(5), SetScore("dexterity", 9), seed=1))
    saved = library.open(path).document
    assert events(saved)[-1] == Injury(5) and data_of(saved)["attributes"]["dexterity"] == 9


def _write_forty(path, writer):
    library = Library(path.parent)
    stored = library.open(path)
    for number in range(40):
        stored = commit(
            library,
            stored,
            act(stored.document, AwardLegend(writer * 100 + number + 1), seed=f"{writer} {number}"),
            keeps_version=False,
        )


def test_four_processes_lose_nothing(pip_file):
    with ProcessPoolExecutor(4) as pool:
        list(pool.map(_write_forty, [pip_file] * 4, range(4)))
    points = sorted(entry.event.points for entry in Library(pip_file.parent).open(pip_file).document.ledger)
    assert points == [writer * 100 + number + 1 for writer in range(4) for number in range(40)]


def test_a_log_skips_broken_lines_and_reads_only_what_is_new(tmp_path):
    log = Log(tmp_path / "log.jsonl")
    log.add(LogLine(1, "one"))
    with log.path.open("ab") as file:
        file.write(b'[]\n{"at": 1, "text": 5}\n\xff\n')
    log.add(LogLine(2, "two\nlines", initiative=0))
    assert log.news() == [LogLine(1, "one"), LogLine(2, "two\nlines", initiative=0)] and not log.news()
