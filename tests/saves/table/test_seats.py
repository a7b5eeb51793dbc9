"""Seats and the order of turns, as files that several apps share."""

import json
import os

import pytest

from saves.disk import last_saved
from saves.library.versions import folder_of
from saves.table.seats import GmsState, GmTableFolder, Turns, is_in_play, seat_of


@pytest.fixture
def gm_folder(folder):
    return GmTableFolder(folder / ".tables/ours")


def test_a_character_keeps_its_seat_until_another_table_seats_it(folder, pip_file):
    ours, theirs = (GmTableFolder(folder / ".tables" / name) for name in ("ours", "theirs"))
    first = ours.seat(pip_file)
    assert ours.seat(pip_file).id == first.id
    moved = theirs.seat(pip_file)
    found = seat_of(pip_file)
    assert (found.gm_table.path, found.id) == (theirs.path, moved.id)


def test_turns_and_the_gms_state_read_back_and_are_written_only_when_they_change(gm_folder):
    turns, state = Turns(("a", "b"), 2, ("Al", "Orc"), 0, "a"), GmsState("ford.toml", True)
    assert (gm_folder.turns(), gm_folder.gms_state()) == (Turns((), 0, (), None, ""), GmsState("", False))
    gm_folder.show_turns(turns)
    gm_folder.remember(state)
    files = list(gm_folder.path.rglob("*.json"))
    for path in files:
        os.utime(path, (1000, 1000))
    gm_folder.show_turns(turns)
    gm_folder.remember(state)
    assert (gm_folder.turns(), gm_folder.gms_state(), [last_saved(path) for path in files]) == (
        turns,
        state,
        [1000, 1000],
    )


@pytest.mark.parametrize(
    "fault", [{"seats": "ab"}, {"names": "ab"}, {"round": "1"}, {"turn": "0"}, "[1]", "{"], ids=str
)
def test_a_damaged_order_of_turns_reads_as_no_fight(gm_folder, fault):
    turns = Turns(("a",), 1, ("Al",), 0, "a")
    gm_folder.show_turns(turns)
    (gm_folder.path / "turns.json").write_text(fault if isinstance(fault, str) else json.dumps(turns._asdict() | fault))
    assert gm_folder.turns() == Turns()


@pytest.mark.parametrize("text", ['{"table": "x"}', '{"seat": "x"}', '{"table": 1, "seat": "x"}', "[]"])
def test_a_damaged_seat_is_none(gm_folder, pip_file, text):
    gm_folder.seat(pip_file)
    (folder_of(pip_file) / "seat.json").write_text(text)
    assert seat_of(pip_file) is None


def test_a_seat_moves_with_the_library(gm_folder, pip_file, folder, tmp_path):
    seat = gm_folder.seat(pip_file)
    found = seat_of(folder.rename(tmp_path / "moved") / "pip.toml")
    assert (found.id, found.gm_table.path) == (seat.id, tmp_path / "moved/.tables/ours")


def test_a_character_is_in_play_while_any_window_has_its_seat(gm_folder, pip_file, folder):
    assert not is_in_play(pip_file)
    seat, other = gm_folder.seat(pip_file), gm_folder.seat(folder / "tam.toml")
    with other.taken():
        assert gm_folder.present() == {other.id} and not is_in_play(pip_file)
        with seat.taken():
            with seat.taken():
                assert gm_folder.present() == {seat.id, other.id}
            assert is_in_play(pip_file)
    assert gm_folder.present() == set() and list((gm_folder.path / "present").iterdir()) == []


def test_a_seats_lock_file_goes_with_its_player_or_some_time_after_a_crash(folder, pip_file):
    gm_folder = GmTableFolder(folder / "table")
    seat, locks = gm_folder.seat(pip_file), folder / "table/present"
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
    assert (seat_of(pip_file).gm_table.path, seat_of(pip_file).id) == (tmp_path / "table", seat.id)
