"""Locks on files."""

import errno
import fcntl
import os
import threading
import time

import pytest

from saves.disk.locks import holding, is_held


def test_a_lock_keeps_a_second_holder_out_until_it_is_let_go(tmp_path):
    lock = tmp_path / "lock"
    assert not is_held(lock)
    assert not lock.exists()
    with holding(lock, 0):
        assert is_held(lock)
        with pytest.raises(OSError, match="Another Charwright"), holding(lock, 0.01):
            pass
    assert not is_held(lock)


def test_a_second_holder_waits_its_turn(tmp_path):
    order = []

    def second():
        with holding(tmp_path / "lock", 30):
            order.append("second")

    with holding(tmp_path / "lock", 0):
        (thread := threading.Thread(target=second)).start()
        time.sleep(0.02)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]


def test_a_link_in_the_place_of_a_lock_is_not_followed(tmp_path):
    (tmp_path / "lock").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(OSError, match="is a link"), holding(tmp_path / "lock", 0):
        pass
    assert not (tmp_path / "elsewhere").exists()


def test_a_drive_without_locks_can_be_saved_to(tmp_path, monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK))

    monkeypatch.setattr(fcntl, "flock", flock)
    with holding(tmp_path / "lock", 0):
        assert not is_held(tmp_path / "lock")
