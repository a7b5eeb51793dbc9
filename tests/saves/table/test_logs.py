"""Logs, as files that several apps share."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules.engine.result import FollowUp
from saves.table import logs
from saves.table.logs import Log, LogLine, log_of
from saves.table.seats import THE_GM, gms_stamp, log_for_player


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path / "log.jsonl")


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


def test_no_line_of_a_log_is_lost_where_an_append_is_a_seek_and_then_a_write(tmp_path, monkeypatch):
    def open_as_windows(path, mode, **options):
        if mode != "ab":
            return open(path, mode, **options)
        file = open(path, "r+b", **options)  # noqa: SIM115
        file.seek(0, os.SEEK_END)
        time.sleep(0.001)
        return file

    monkeypatch.setattr(logs, "open", open_as_windows, raising=False)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: Log(tmp_path / "log.jsonl").add(LogLine(number, "A roll")), range(40)))
    assert sorted(line.at for line in Log(tmp_path / "log.jsonl").news()) == list(range(40))


def test_a_log_skips_broken_lines_and_reads_only_what_is_new(tmp_path):
    log = Log(tmp_path / "log.jsonl")
    log.add(LogLine(1, "one"))
    with log.path.open("ab") as file:
        file.write(b'[]\n{"at": 1, "text": 5}\n\xff\n')
    log.add(LogLine(2, "two\nlines", initiative=0))
    assert log.news() == [LogLine(1, "one"), LogLine(2, "two\nlines", initiative=0)] and not log.news()


def test_the_line_that_fills_a_log_reaches_its_readers(tmp_path):
    log = Log(tmp_path / "log.jsonl")
    log.path.write_bytes(b" " * 9_999_990 + b"\n")
    log.news()
    log.add(LogLine(1, "Initiative", initiative=9))
    assert len(log.news()) == 1
