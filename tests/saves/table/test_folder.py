"""A table's folder, and the seats that lead to it."""

import os

import pytest

from saves.library.versions import folder_of
from saves.table.folder import GmTableFolder, Seat, is_in_play, seat_of
from saves.table.gm.seating import seating_of_a_group
from saves.table.shared import SharedTable
from saves.toml import Unreadable
from tests.saves.table.at_the_table import chosen


@pytest.fixture
def gm_folder(folder):
    return GmTableFolder(folder / ".tables/ours")


def test_a_character_keeps_its_seat_until_another_table_seats_it(folder, pip_file):
    ours, theirs = (GmTableFolder(folder / ".tables" / name) for name in ("ours", "theirs"))
    first = ours.seat(pip_file)
    assert ours.seat(pip_file) == first
    moved = theirs.seat(pip_file)
    assert seat_of(pip_file) == Seat(theirs, moved)


DAMAGED = r"\.tables/party-\w+/table\.json is damaged"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *((data, DAMAGED) for data in (b"", b"{", b"[1]", b"{}", b'{"format": 1, "game": "\xff"}')),
        (b'{"format": 1, "game": "earthdawn", "seats": "ab"}', DAMAGED),
        (b'{"format": 1, "game": "earthdawn", "fight": {"round": "1"}}', DAMAGED),
        (b'{"format": 2, "seats": ["of another shape"]}', "a newer Charwright has saved it"),
    ],
)
def test_a_damaged_or_newer_record_is_reported_and_left_alone(seating, library, playing, data, cause):
    folder, ada = seating.table.folder, playing("ada")
    folder.record_file.write_bytes(data)
    for attempt in (lambda: seating.take_in([]), lambda: seating_of_a_group(library), lambda: SharedTable(folder)):
        with pytest.raises(Unreadable, match=cause):
            attempt()
    ada.catch_up()
    assert not ada.is_at_a_table and not playing("tam").is_at_a_table and folder.record_file.read_bytes() == data


def test_the_damaged_record_of_a_chosen_party_is_reported_and_holds_no_other_party_up(library, put):
    al, bo = put("al"), put("bo")
    chosen(library, al).table.folder.record_file.write_text("{")
    with pytest.raises(Unreadable, match=DAMAGED):
        chosen(library, al)
    assert chosen(library, bo).table.fight.party


@pytest.mark.parametrize("text", ['{"table": "x"}', '{"seat": "x"}', '{"table": 1, "seat": "x"}', "[]"])
def test_a_damaged_seat_is_none(gm_folder, pip_file, text):
    gm_folder.seat(pip_file)
    (folder_of(pip_file) / "seat.json").write_text(text)
    assert seat_of(pip_file) is None


def test_a_seat_moves_with_the_library(gm_folder, pip_file, folder, tmp_path):
    seat = gm_folder.seat(pip_file)
    found = seat_of(folder.rename(tmp_path / "moved") / "pip.toml")
    assert (found.id, found.folder.path) == (seat, tmp_path / "moved/.tables/ours")


def test_a_character_is_in_play_while_any_window_has_its_seat(gm_folder, pip_file, folder):
    assert not is_in_play(pip_file)
    seat, other = (Seat(gm_folder, gm_folder.seat(path)) for path in (pip_file, folder / "tam.toml"))
    with other.taken():
        assert gm_folder.present() == {other.id} and not is_in_play(pip_file)
        with seat.taken():
            with seat.taken():
                assert gm_folder.present() == {seat.id, other.id}
            assert is_in_play(pip_file)
    assert gm_folder.present() == set() and list((gm_folder.path / "present").iterdir()) == []


def test_a_seats_lock_file_goes_with_its_player_or_some_time_after_a_crash(folder, pip_file):
    gm_folder = GmTableFolder(folder / "table")
    seat, locks = Seat(gm_folder, gm_folder.seat(pip_file)), folder / "table/present"
    with seat.taken():
        assert gm_folder.present() == {seat.id}
    assert not list(locks.iterdir())
    (locks / "arriving-1.lock").touch()
    (locks / "crashed-1.lock").touch()
    os.utime(locks / "crashed-1.lock", (0, 0))
    assert gm_folder.present() == set()
    assert [path.name for path in locks.iterdir()] == ["arriving-1.lock"]


def test_a_character_on_another_drive_gets_a_seat(pip_file, tmp_path, monkeypatch):
    def across_drives(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr(os.path, "relpath", across_drives)
    seat = GmTableFolder(tmp_path / "table").seat(pip_file)
    monkeypatch.undo()
    assert seat_of(pip_file) == Seat(GmTableFolder(tmp_path / "table"), seat)
