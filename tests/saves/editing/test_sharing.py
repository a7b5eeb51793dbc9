"""What a merge keeps, what a commit writes, and when an edit is too large."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.choices import SetChoice
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.character.keys import NOTES
from rules.games.earthdawn.events.health import Strain
from rules.games.earthdawn.events.legend import AwardLegend, RaiseTalent
from saves.editing.excerpts import edited_in_part
from saves.editing.recovery import vanished_entries
from saves.editing.sharing import Overtaken, base_of_changes, commit
from saves.editing.size import SizeGuard
from saves.library import Library, Quota, Stored, writing
from saves.library.hand_written import encode_like
from saves.library.versions import keep, versions_of
from saves.merging import Disagreement, merged
from tests.support.characters import PARLAINTH, after, campaign, character
from tests.support.samples import (
    pip,
)


def hits(ids, **keys):
    """A letter is an entry's id. In upper case, the entry is mended."""
    return pip(ledger=[{"kind": "hit", "amount": 1 + each.isupper(), "id": each.lower()} for each in ids], **keys)


def plain_hits(*amounts, **keys):
    return pip(ledger=[{"kind": "hit", "amount": amount} for amount in amounts], **keys)


def items(**rows):
    return pip(own={"items": rows})


def in_campaign(name, **keys):
    return pip(campaign={"name": name}, **keys)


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
def test_their_order_stands_and_our_entries_keep_their_places(base, ours, theirs, both):
    assert merged(hits(base, player="Al"), hits(ours), hits(theirs)) == hits(both)


def test_several_entries_without_ids_from_both_all_get_ids_of_their_own():
    both = merged(plain_hits(1), plain_hits(1, 2, 3, 4), plain_hits(1, 5, 6))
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


@pytest.fixture
def library(folder):
    return Library(folder)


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
    saved = commit(library, opened(writing.encode(plain_hits(*old))), plain_hits(*new))
    assert saved.path.read_bytes() == writing.encode(plain_hits(*new)) and library.holds(saved)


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
    saved = commit(library, stored, stored.document.with_ledger(plain_hits(*amounts).ledger))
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


def test_what_a_file_held_is_found_by_its_stamp(library, pip_file):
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


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        f"ledger = [\n{ONE}    # Then\n{TWO}]\n[attributes]\ndexterity = 12 # bought\n",
        f"ledger = [ # All\n{ONE}{TWO[:-2]} # No comma\n]\n",
        f"Ledger = [\n{ONE}{TWO[:-2]}]\n",
        '[[ledger]]\nkind = "hit"\namount = 1\n\n[[ledger]] # Then\nkind = "hit"\namount = 2\n[talents]\n',
    ],
)
@pytest.mark.parametrize("amounts", [(1,), (1, 2, 3)])
def test_an_act_edits_only_the_end_of_a_ledger_however_it_is_typed(library, opened, text, newline, amounts):
    data = f'\ufeffgame = "earthdawn"\n{text}'.replace("\n", newline).encode()
    held = opened(data).document
    wanted = held.with_ledger(plain_hits(*amounts).ledger)
    assert edited_in_part(data, held, wanted) == encode_like(data, wanted)


@pytest.mark.parametrize("position", [0, 1, 2, 300, 597, 598, 599])
@pytest.mark.parametrize("id_of", ["e{}".format, lambda at: str(at + 1)], ids=["ids", "places"])
def test_a_change_anywhere_in_a_long_ledger_gives_what_editing_the_whole_file_would(position, id_of):
    held = pip(ledger=[{"kind": "hit", "amount": at + 1, "id": id_of(at)} for at in range(600)])
    data = b"# Mine\r\n" + writing.encode(held).replace(b"\n", b"\r\n")
    entry = held.ledger[position]
    for act in (RemoveEntry(entry.id), MendEntry(entry.id, entry.event, "so", None), SetChoice("notes", "More")):
        wanted = after(held, act)
        assert edited_in_part(data, held, wanted) == encode_like(data, wanted)


MOST_WRITTEN = 1_990_000
LONG = "𝔸" * 200
"""800 bytes."""


def with_room(shelf, document, room):
    """Opened from a file that a comment fills but for that many bytes."""
    data, path = writing.encode(document), shelf.root / "full.toml"
    shelf.root.mkdir(exist_ok=True)
    path.write_bytes(b"#".ljust(MOST_WRITTEN - room - len(data) - 1, b"x") + b"\n" + data)
    return shelf.open(path)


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
    stored = with_room(library, plain_hits(1), -9990)
    saved = commit(library, stored, plain_hits(1, 2), keeps_version=False)
    assert library.open(saved.path) == saved
