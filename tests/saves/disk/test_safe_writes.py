"""A write leaves the old file or the new one, whatever goes wrong."""

import errno
import os
import time

import pytest

from saves import disk
from saves.disk import last_saved, when, write_atomically
from saves.library import writing
from tests.saves.files import saved_with_notes
from tests.support.characters import PIP
from tests.support.samples import pip


def test_a_files_time_is_shown_to_the_second(pip_file):
    moment = time.mktime((2027, 1, 31, 20, 15, 9, 0, 0, -1))
    os.utime(pip_file, (0, moment))
    assert (when(pip_file), last_saved(pip_file)) == ("2027-01-31 20:15:09", moment)
    assert last_saved(pip_file.with_name("gone")) == 0


def test_a_folder_or_a_read_only_file_is_not_written_over(folder, pip_file, monkeypatch):
    with pytest.raises(OSError, match="That is not a file"):
        write_atomically(folder, b"")
    monkeypatch.setattr(os, "access", lambda path, wanted: wanted != os.W_OK)
    with pytest.raises(PermissionError, match="read-only"):
        write_atomically(pip_file, b"")
    assert PIP in pip_file.read_text()


def test_all_the_data_is_in_the_file_when_it_is_synced(tmp_path, monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    write_atomically(tmp_path / "x", b"abc")
    assert sizes[0] == 3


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


def test_the_file_is_synced_before_it_replaces_the_old_and_the_folder_after(library, folder, monkeypatch):
    calls = []

    def spy(real):
        return lambda *arguments: (calls.append(real.__name__), real(*arguments))

    monkeypatch.setattr(os, "fsync", spy(os.fsync))
    monkeypatch.setattr(os, "replace", spy(os.replace))
    writing.save(library, pip(), folder / "pip.toml")
    assert calls[:3] == ["fsync", "replace", "fsync"]


def test_a_failed_save_leaves_the_old_file_whole_and_no_litter(library, stored, folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        saved_with_notes(library, stored, "new")
    assert library.holds(stored) and not list(folder.rglob("*.tmp"))
