"""Logs, as files that several apps share."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules.fight import GM
from saves.table import logs
from saves.table.logs import Log, Note, gms_stamp, log_for_player, log_of


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path / "log.jsonl", Note)


def append(log, data):
    with log.path.open("ab") as file:
        file.write(data)


def test_a_line_keeps_every_field(log):
    line = Note(0, "é" * 600, "Pip", "ann")
    log.add(line, Note(1.5, "bare"))
    assert log.news() == [line, Note(1.5, "bare")]
    assert json.loads(log.path.read_bytes().splitlines()[-1]) == {"at": 1.5, "text": "bare"}


@pytest.mark.parametrize(
    "fault",
    [
        *({key: 5} for key in ("text", "who", "by")),
        *({"at": at} for at in (-1, 2**33, float("nan"), None, "5")),
    ],
    ids=str,
)
def test_a_line_with_a_field_that_makes_no_sense_is_skipped(log, fault):
    append(log, json.dumps({"at": 1, "text": "bad"} | fault).encode() + b"\n")
    log.add(Note(2**33 - 1, "good"))
    assert [line.text for line in log.news()] == ["good"]


def test_half_a_line_waits_for_its_end(log):
    assert log.news() == []
    append(log, b'{"at": 1, "text": "one"}\n{"at": 2, "text": "two"}')
    assert (log.news(), log.news()) == ([Note(1, "one")], [])
    append(log, b"\n")
    assert (log.news(), log.news(), log.news()) == ([Note(2, "two")], [], [])


def test_a_line_that_a_full_disk_tore_does_not_spoil_the_next(log):
    append(log, b'{"at": 1, "te')
    log.add(Note(2, "two"))
    assert log.news() == [Note(2, "two")]


def test_of_a_long_log_only_the_newest_whole_lines_are_read_at_first_and_all_when_asked(log):
    lines = [Note(at, "x" * 500) for at in range(2000)]
    log.add(*lines)
    newest = log.news()
    assert 300 < len(newest) < 1000 and newest == lines[-len(newest) :] and log.news() == []
    assert list(log.newest_first()) == lines[::-1]


def test_a_log_that_was_cut_or_replaced_is_read_from_its_start(log, tmp_path):
    log.add(Note(1, "a long first line"))
    log.news()
    log.path.write_bytes(b"")
    log.add(Note(2, "cut"))
    assert log.news() == [Note(2, "cut")]
    other = Log(tmp_path / "other", Note)
    other.add(Note(3, "a longer replacement"))
    other.path.replace(log.path)
    assert log.news() == [Note(3, "a longer replacement")]


def test_past_ten_megabytes_a_log_starts_anew_and_the_one_before_is_kept(log):
    log.add(Note(1, "x"))
    size = log.path.stat().st_size
    append(log, b" " * (10_000_000 - 2 * size - 1) + b"\n")
    log.add(Note(2, "x"))
    assert log.path.stat().st_size == 10_000_000
    log.add(Note(3, "x"))
    log.add(Note(4, "x"))
    assert log.path.stat().st_size == size and [line.at for line in log.newest_first()] == [4, 3, 2, 1]


def test_the_gm_writes_up_to_six_hundred_characters_in_a_characters_own_log(pip_file):
    log_for_player(pip_file, "Healed.")
    log_for_player(pip_file, "é" * 601)
    assert [(line.text, line.by) for line in log_of(pip_file).news()] == [("Healed.", GM), ("é" * 600, GM)]
    assert gms_stamp().author == "the GM"


def test_a_log_that_cannot_be_written_does_not_stop_the_gm(pip_file, folder):
    (folder / ".versions").touch()
    log_for_player(pip_file, "Healed.")
    assert log_of(pip_file).news() == []


def test_no_line_of_a_log_is_lost_where_an_append_is_a_seek_and_then_a_write(tmp_path, monkeypatch):
    def open_as_windows(path, mode, **options):
        if not mode.startswith("a"):
            return open(path, mode, **options)
        file = open(path, "r+b", **options)  # noqa: SIM115
        file.seek(0, os.SEEK_END)
        time.sleep(0.001)
        return file

    monkeypatch.setattr(logs, "open", open_as_windows, raising=False)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: Log(tmp_path / "log.jsonl", Note).add(Note(number, "A roll")), range(40)))
    assert sorted(line.at for line in Log(tmp_path / "log.jsonl", Note).news()) == list(range(40))


def test_a_log_skips_broken_lines_and_reads_only_what_is_new(tmp_path):
    log = Log(tmp_path / "log.jsonl", Note)
    log.add(Note(1, "one"))
    with log.path.open("ab") as file:
        file.write(b'[]\n{"at": 1, "text": 5}\n\xff\n')
    log.add(Note(2, "two\nlines"))
    assert log.news() == [Note(1, "one"), Note(2, "two\nlines")] and not log.news()


def test_the_line_that_fills_a_log_reaches_its_readers(tmp_path):
    log = Log(tmp_path / "log.jsonl", Note)
    log.path.write_bytes(b" " * 9_999_990 + b"\n")
    log.news()
    log.add(Note(1, "Initiative"))
    assert len(log.news()) == 1
