"""Logs, seats and the order of turns, as files that several apps share."""

import json
import os

import pytest

from rules.engine.result import FollowUp
from saves.disk import last_saved
from saves.library.versions import folder_of
from saves.table.logs import Log, LogLine, log_of
from saves.table.seats import THE_GM, GmsState, GmTableFolder, Turns, gms_stamp, is_in_play, log_for_player, seat_of


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path / "log.jsonl")


@pytest.fixture
def table(folder):
    return GmTableFolder(folder / ".tables/ours")


def append(log, data):
    with log.path.open("ab") as file:
        file.write(data)


def test_a_line_keeps_every_field_and_six_hundred_characters(log):
    line = LogLine(0, "é" * 600, "Pip", "ann", "5e", -1, "knockdown", 0)
    log.add(line._replace(text=line.text + "more"))
    log.add(LogLine(1.5, "bare"))
    assert log.news() == [line, LogLine(1.5, "bare")]
    assert json.loads(log.path.read_bytes().splitlines()[-1]) == {"at": 1.5, "text": "bare"}


@pytest.mark.parametrize(
    "fault",
    [
        *({key: 5} for key in ("text", "who", "by", "seat", "calls_for", "unknown")),
        *({key: "5"} for key in ("at", "initiative", "difficulty")),
        *({"at": at} for at in (-1, 2**33, float("nan"), None)),
    ],
    ids=str,
)
def test_a_line_with_a_field_that_makes_no_sense_is_skipped(log, fault):
    append(log, json.dumps({"at": 1, "text": "bad"} | fault).encode() + b"\n")
    log.add(LogLine(2**33 - 1, "good"))
    assert [line.text for line in log.news()] == ["good"]


def test_half_a_line_waits_for_its_end(log):
    assert log.news() == []
    append(log, b'{"at": 1, "text": "one"}\n{"at": 2, "text": "two"}')
    assert (log.news(), log.news()) == ([LogLine(1, "one")], [])
    append(log, b"\n")
    assert (log.news(), log.news(), log.news()) == ([LogLine(2, "two")], [], [])


def test_of_a_flood_only_the_newest_whole_lines_are_read(log):
    for at in range(1, 10):
        log.add(LogLine(at, "x"))
    size = log.path.stat().st_size // 9
    assert [line.at for line in Log(log.path).news(3 * size)] == [7, 8, 9]
    assert [line.at for line in log.news(3 * size - 1)] == [8, 9] and log.news() == []


def test_a_log_that_was_cut_or_replaced_is_read_from_its_start(log, tmp_path):
    log.add(LogLine(1, "a long first line"))
    log.news()
    log.path.write_bytes(b"")
    log.add(LogLine(2, "cut"))
    assert log.news() == [LogLine(2, "cut")]
    other = Log(tmp_path / "other")
    other.add(LogLine(3, "a longer replacement"))
    other.path.replace(log.path)
    assert log.news() == [LogLine(3, "a longer replacement")]


def test_past_ten_megabytes_a_log_starts_anew_and_the_one_before_is_kept(log, tmp_path):
    log.add(LogLine(1, "x"))
    size = log.path.stat().st_size
    os.truncate(log.path, 10_000_000 - size)
    log.add(LogLine(2, "x"))
    assert log.path.stat().st_size == 10_000_000
    log.add(LogLine(3, "x"))
    log.add(LogLine(4, "x"))
    assert log.path.stat().st_size == size and Log(tmp_path / "log.earlier.jsonl").news()[-1].at == 3


def test_turns_and_the_gms_state_read_back_and_are_written_only_when_they_change(table):
    turns, state = Turns(("a", "b"), 2, ("Al", "Orc"), 0, "a"), GmsState("ford.toml", True)
    assert (table.turns(), table.gms_state()) == (Turns((), 0, (), None, ""), GmsState("", False))
    table.show_turns(turns)
    table.remember(state)
    files = list(table.path.rglob("*.json"))
    for path in files:
        os.utime(path, (1000, 1000))
    table.show_turns(turns)
    table.remember(state)
    assert (table.turns(), table.gms_state(), [last_saved(path) for path in files]) == (turns, state, [1000, 1000])


@pytest.mark.parametrize(
    "fault", [{"seats": "ab"}, {"names": "ab"}, {"round": "1"}, {"turn": "0"}, "[1]", "{"], ids=str
)
def test_a_damaged_order_of_turns_reads_as_no_fight(table, fault):
    turns = Turns(("a",), 1, ("Al",), 0, "a")
    table.show_turns(turns)
    (table.path / "turns.json").write_text(fault if isinstance(fault, str) else json.dumps(turns._asdict() | fault))
    assert table.turns() == Turns()


@pytest.mark.parametrize("text", ['{"table": "x"}', '{"seat": "x"}', '{"table": 1, "seat": "x"}', "[]"])
def test_a_damaged_seat_is_none(table, pip_file, text):
    table.seat(pip_file)
    (folder_of(pip_file) / "seat.json").write_text(text)
    assert seat_of(pip_file) is None


def test_a_seat_moves_with_the_library(table, pip_file, folder, tmp_path):
    seat = table.seat(pip_file)
    found = seat_of(folder.rename(tmp_path / "moved") / "pip.toml")
    assert (found.id, found.gm_table.path) == (seat.id, tmp_path / "moved/.tables/ours")


def test_a_character_is_in_play_while_any_window_has_its_seat(table, pip_file, folder):
    assert not is_in_play(pip_file)
    seat, other = table.seat(pip_file), table.seat(folder / "tam.toml")
    with other.taken():
        assert table.present() == {other.id} and not is_in_play(pip_file)
        with seat.taken():
            with seat.taken():
                assert table.present() == {seat.id, other.id}
            assert is_in_play(pip_file)
    assert table.present() == set() and list((table.path / "present").iterdir()) == []


def test_the_gm_writes_in_a_characters_own_log_and_may_call_for_a_roll(pip_file):
    log_for_player(pip_file, "Healed.")
    log_for_player(pip_file, "Hit.", FollowUp("knockdown", 7))
    assert [line._replace(at=0) for line in Log(log_of(pip_file)).news()] == [
        LogLine(0, "Healed.", by=THE_GM),
        LogLine(0, "Hit.", by=THE_GM, calls_for="knockdown", difficulty=7),
    ]
    assert gms_stamp().author == "the GM"


def test_a_log_that_cannot_be_written_does_not_stop_the_gm(pip_file, folder):
    (folder / ".versions").touch()
    log_for_player(pip_file, "Healed.")
    assert Log(log_of(pip_file)).news() == []
