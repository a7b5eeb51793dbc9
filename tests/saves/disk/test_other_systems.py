"""Libraries that several accounts share, and what Windows does differently by its documentation."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from saves import disk
from saves.library import Library, writing
from saves.table import logs
from saves.table.logs import Log, LogLine
from saves.table.seats import GmTableFolder, seat_of
from tests.support.characters import PIP
from tests.support.samples import (
    pip,
)


@pytest.fixture
def private_umask():
    usual = os.umask(0o077)
    yield
    os.umask(usual)


@pytest.mark.parametrize(
    ("of_library", "of_files", "of_folders"),
    [(0o775, 0o660, 0o770), (0o777, 0o666, 0o777), (0o755, 0o600, 0o700), (0o1777, 0o600, 0o700)],
    ids=["group", "all", "own", "sticky"],
)
def test_whoever_may_write_in_the_library_may_write_all_that_a_save_makes(
    folder, private_umask, of_library, of_files, of_folders
):
    folder.chmod(of_library)
    library = Library(folder)
    first = writing.save(library, pip(), folder / "pip.toml")
    writing.save(library, pip(notes="more"), first.path, first.fingerprint)
    Log(logs.log_of(first.path)).add(LogLine(1, "A roll"))
    made = {(path.is_dir(), path.stat().st_mode & 0o777, path.stat().st_gid) for path in folder.rglob("*")}
    assert made == {(False, of_files, folder.stat().st_gid), (True, of_folders, folder.stat().st_gid)}


def refusing(times, real):
    """`os.replace` on Windows, while another program has the file open."""
    error, left = PermissionError(13, "Access is denied"), iter(range(times))
    error.winerror = 5

    def replace(source, target):
        if next(left, None) is not None:
            raise error
        real(source, target)

    return replace


def test_a_save_waits_for_a_reader_to_close_the_file(pip_file, monkeypatch):
    monkeypatch.setattr(os, "replace", refusing(3, os.replace))
    disk.write_atomically(pip_file, b"new")
    assert pip_file.read_bytes() == b"new"


def test_a_file_that_stays_open_stays_whole(pip_file, monkeypatch):
    monkeypatch.setattr(os, "replace", refusing(10**6, os.replace))
    monkeypatch.setattr(disk, "_SECONDS_FOR_A_READER", 0.02)
    with pytest.raises(PermissionError):
        disk.write_atomically(pip_file, b"new")
    assert pip_file.read_text().endswith(PIP) and os.listdir(pip_file.parent) == ["pip.toml"]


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


def test_a_character_on_another_drive_gets_a_seat(pip_file, tmp_path, monkeypatch):
    def across_drives(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr(os.path, "relpath", across_drives)
    seat = GmTableFolder(tmp_path / "table").seat(pip_file)
    monkeypatch.undo()
    assert (seat_of(pip_file).gm_table.path, seat_of(pip_file).id) == (tmp_path / "table", seat.id)
