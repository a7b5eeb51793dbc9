"""What a commit writes, when others may be changing the file too."""

import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import pytest

from rules.catalogue import data_of
from rules.engine.actions.choices import SetScore
from rules.engine.actions.entries import RecordEvent
from rules.engine.character.keys import NOTES
from rules.games.earthdawn.events.health import Injury, Strain
from rules.games.earthdawn.events.legend import AwardLegend, RaiseTalent
from saves.editing.recovery import vanished_entries
from saves.editing.sharing import Overtaken, base_of_changes, commit
from saves.library import Library, Quota, Stored, writing
from saves.library.versions import keep, versions_of
from saves.merging import Disagreement
from saves.table.logs import Log, Note
from tests.support.characters import after, character, recorded
from tests.support.samples import pip, pip_with_hits

BASE = recorded(pip(), AwardLegend(100), Injury(3))


def seeded_after(who, *actions, seed):
    return after(who, *actions, rng=Random(seed))


def events(who):
    return [entry.event for entry in who.ledger]


@pytest.fixture
def opened(library, folder):
    def from_data(data):
        (folder / "x.toml").write_bytes(data)
        return library.open(folder / "x.toml")

    return from_data


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ((), (1,)),
        ((1,), ()),
        ((1,), (1, 2, 3)),
        ((1, 2), (1, 2, 3)),
        ((1, 2, 3), (1,)),
        ((1, 2, 3), (1, 2)),
        ((1, 2, 3), (1, 9, 3)),
        ((1, 2), (9, 2, 3)),
    ],
)
def test_a_commit_gives_the_file_that_a_plain_save_would(library, opened, old, new):
    saved = commit(library, opened(writing.encode(pip_with_hits(*old))), pip_with_hits(*new))
    assert saved.path.read_bytes() == writing.encode(pip_with_hits(*new)) and library.holds(saved)


ONE, TWO = '    { kind = "hit", amount = 1 },\n', '    { kind = "hit", amount = 2 },\n'


@pytest.mark.parametrize(
    "text",
    [
        f"notes = '''\nledger = [\n{ONE}{TWO}]\n'''\nledger = [\n{ONE}{TWO}]\n",
        f"ledger = [\n{ONE}{TWO[:-1]} # was {{ amount = 3 }},\n]\n",
        f"ledger = [\n{ONE}    # Then\n{TWO}]\n",
        f"ledger = [\n{ONE[:-1]}{TWO}]\n",
        f"ledger = [\n{ONE}{TWO[:-1]}]\n",
        f"ledger = [\n{ONE}{TWO}]",
        f"ledger = [\n{ONE}{TWO}] # The end\n",
        f"Ledger = [\n{ONE}{TWO}]\n",
        f"old = [\n{ONE}{TWO}]\nledger = [\n{ONE}{TWO}]\n",
    ],
)
@pytest.mark.parametrize("amounts", [(1,), (1, 2, 3)])
def test_a_commit_to_a_ledger_typed_by_hand_reads_back_with_its_comments(library, opened, text, amounts):
    stored = opened(f'game = "earthdawn"\n{text}'.encode())
    saved = commit(library, stored, stored.document.with_ledger(pip_with_hits(*amounts).ledger))
    assert library.open(saved.path) == saved and saved.path.read_text().count("#") == text.count("#")


def test_a_commit_keeps_a_version_unless_told_not_to_or_nothing_changes(library, pip_file):
    stored, first = library.open(pip_file), pip_file.read_bytes()
    assert commit(library, stored, stored.document) == stored and versions_of(pip_file) == []
    commit(library, commit(library, stored, pip(notes="a")), pip(notes="b"), keeps_version=False)
    assert [path.read_bytes() for path in versions_of(pip_file)] == [first]


def test_a_commit_merges_with_the_file_as_it_is_and_asks_about_the_same_choice(library, pip_file):
    stored = library.open(pip_file)
    commit(library, stored, pip(notes="theirs", player="Al"))
    with pytest.raises(Disagreement, match="notes"):
        commit(library, stored, pip(notes="ours"))
    assert commit(library, stored, pip(notes="ours"), prefer="ours").document == pip(notes="ours", player="Al")


def test_a_full_library_refuses_a_commit_only_if_it_adds_a_version(folder, pip_file):
    guest = Library(folder, Quota(1, 10**6))
    stored = guest.open(pip_file)
    with pytest.raises(OSError, match="at its limit"):
        commit(guest, stored, pip(notes="a"))
    assert guest.holds(stored) and guest.holds(commit(guest, stored, pip(notes="a"), keeps_version=False))


def test_what_a_file_held_is_found_by_its_fingerprint(library, pip_file):
    first = library.open(pip_file)
    second = commit(library, first, pip(notes="a"))
    keep(pip_file, b"game =")
    for stored in (first, second):
        assert base_of_changes(library, stored._replace(document=pip(notes="b"))) == stored


def test_without_a_known_base_the_entries_of_both_are_kept_and_differing_choices_are_asked_about(library, pip_file):
    awarded = commit(library, library.open(pip_file), after(pip(), AwardLegend(500)), keeps_version=False)
    draft = Stored(after(pip(notes="mine"), Strain(1), rng=Random(9)), pip_file, "1-0")
    both = commit(library, base_of_changes(library, draft), draft.document).document
    assert list(both.ledger) == [*awarded.document.ledger, *draft.document.ledger] and both[NOTES] == "mine"
    with pytest.raises(Disagreement, match="notes"):
        commit(library, base_of_changes(library, draft._replace(document=pip(notes="other"))), pip(notes="other"))


def test_two_writers_cannot_both_spend_the_same_legend_points(library, pip_file):
    rich = commit(library, library.open(pip_file), after(pip(), AwardLegend(100)))
    first = commit(library, rich, after(rich.document, RaiseTalent("tracking"), rng=Random(1)))
    second = after(rich.document, RaiseTalent("claw-shape"), rng=Random(2))
    with pytest.raises(Overtaken, match="It costs 100 Legend Points, with 0 to spend"):
        commit(library, rich, second)
    assert library.open(pip_file) == first
    assert len(commit(library, rich, after(rich.document, Strain(1), rng=Random(3))).document.ledger) == 3


def test_a_file_and_a_link_to_it_share_one_lock(library, pip_file, tmp_path):
    (tmp_path / "party").mkdir()
    (link := tmp_path / "party/ours.toml").symlink_to(pip_file)

    def award(seed):
        stored = library.open((pip_file, link)[seed % 2])
        commit(library, stored, after(stored.document, AwardLegend(1), rng=Random(seed)))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(award, range(40)))
    assert len(library.open(pip_file).document.ledger) == 40 and link.is_symlink()
    assert vanished_entries(library, link) == vanished_entries(library, pip_file) == []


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
        library, first, seeded_after(first.document, RecordEvent(Injury(1), 'a "long" note # },\n    { ' * 5), seed=1)
    )
    assert library.open(path) == second and len(second.document.ledger) == len(first.document.ledger) + 1
    assert (
        commit(library, second, first.document) == library.open(path) and library.open(path).document == first.document
    )
    assert (layout == "a comment") == ("# last" in path.read_text())


def test_a_commit_keeps_a_choice_that_comes_with_a_new_entry(folder):
    path, library = folder / "pip.toml", Library(folder)
    path.write_bytes(writing.encode(BASE))
    commit(library, library.open(path), seeded_after(BASE, Injury(5), SetScore("dexterity", 9), seed=1))
    saved = library.open(path).document
    assert events(saved)[-1] == Injury(5) and data_of(saved)["attributes"]["dexterity"] == 9


def _write_forty(path, writer):
    library = Library(path.parent)
    stored = library.open(path)
    for number in range(40):
        stored = commit(
            library,
            stored,
            seeded_after(stored.document, AwardLegend(writer * 100 + number + 1), seed=f"{writer} {number}"),
            keeps_version=False,
        )


def test_four_processes_lose_nothing(pip_file):
    with ProcessPoolExecutor(4) as pool:
        list(pool.map(_write_forty, [pip_file] * 4, range(4)))
    points = sorted(entry.event.points for entry in Library(pip_file.parent).open(pip_file).document.ledger)
    assert points == [writer * 100 + number + 1 for writer in range(4) for number in range(40)]


def test_the_comment_of_a_removed_last_entry_stays(tmp_path):
    path, library = tmp_path / "x.toml", Library(tmp_path)
    hit = '{ kind = "hit", amount = 1 }'
    path.write_text(f'game = "earthdawn"\nledger = [\n    {hit},\n    {hit}, # "ouch" {{ x }},\n]\n')
    stored = library.open(path)
    commit(library, stored, character(game="earthdawn", ledger=[{"kind": "hit", "amount": 1}]))
    assert "ouch" in path.read_text()


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="descriptors are counted there")
def test_saving_and_logging_leave_no_file_open(pip_file):
    library, log = Library(pip_file.parent), Log(pip_file.with_name("log.jsonl"), Note)
    stored, before = library.open(pip_file), len(os.listdir("/dev/fd"))
    for number in range(20):
        stored = commit(library, stored, stored.document.renamed(f"Pip {number}"))
        log.add(Note(1, "Saved"))
        assert log.news()
    assert len(os.listdir("/dev/fd")) < before + 10
