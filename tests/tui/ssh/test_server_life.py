"""Starting and stopping a server on loopback, its limits, and its log."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from tests.support.characters import PARLAINTH
from tests.support.machine import program
from tests.support.ssh import Server, descendants, eventually, program_with_limits, with_pip
from tests.support.terminal import CHARWRIGHT, LEFT, PATIENCE, ctrl, environment
from tui.ssh.limits import ServerLimits
from tui.ssh.log import log


def test_the_limits_are_those_of_the_manual():
    assert ServerLimits() == (200, 5, 100, 30, 6 * 60 * 60, 1_000_000, (2000, 50_000_000))


def test_an_event_is_one_harmless_line(capsys):
    log("refused", "a\nb\x1b", "::1", "no key")
    log("login", "ann", "::1", "")
    out, err = capsys.readouterr()
    lines = [line.split(" ", 2)[2] for line in err.splitlines()]
    assert (out, lines) == ("", ["refused a b\ufffd from ::1: no key", "login ann from ::1"])


def test_the_announcement_and_the_host_key_through_a_restart(tmp_path):
    with Server(tmp_path, launcher=(program("prlimit"), "--nofile=256:1000")) as first:
        assert resource.prlimit(first.process.pid, resource.RLIMIT_NOFILE) == (1000, 1000)
        first.invite("bob")
        first.invite("ann")
    listening, fingerprint, invited, hint = first.announcement.splitlines()
    assert listening == f"Listening on 127.0.0.1 port {first.port}, for the library {first.library}"
    assert invited == "Invited: nobody yet; use: charwright invite NAME KEYFILE"
    assert hint == f"Players type: ssh -p {first.port} NAME@127.0.0.1"
    with Server(tmp_path, launcher=(program("prlimit"), "--nofile=256:2000")) as second:
        assert second.announcement.splitlines()[1:3] == [fingerprint, "Invited: ann, bob"]
        assert resource.prlimit(second.process.pid, resource.RLIMIT_NOFILE) == (8 * 200, 2000)


def test_a_damaged_host_key_is_reported_and_left_alone(tmp_path, folder):
    (folder / ".server").mkdir()
    (key := folder / ".server/host_key").write_text("junk")
    command = [CHARWRIGHT, "serve", "--port", "0", "--saves", folder]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, key.read_text()) == (2, "junk")
    assert done.stderr.startswith(f"charwright: {key}: ") and done.stderr.endswith("remove it to make a new host key\n")


def test_a_players_process_that_is_killed_ends_only_its_session(tmp_path):
    with Server(tmp_path) as server:
        assert with_pip(server).run("ann", "list").returncode == 0
        with server.connect("ann") as terminal:
            terminal.expect("Windling")
            [guest] = server.guests()
            os.kill(guest, signal.SIGKILL)
            assert terminal.exit_code() == 1
        assert server.run("ann", "list").returncode == 0 and "Traceback" not in server.log


def test_a_players_process_that_hangs_does_not_keep_the_server_from_stopping(tmp_path):
    impatient = "import sys, tui.cli, tui.ssh.session as s; s._SECONDS_TO_END = 0.5; sys.exit(tui.cli.main())"
    with Server(tmp_path, program=(sys.executable, "-c", impatient)) as server:
        server.invite("ann")
        with server.connect("ann") as terminal:
            terminal.expect("New character")
            [guest] = server.guests()
            os.kill(guest, signal.SIGSTOP)
            assert server.stop() == 0 and terminal.expect("The server is stopping").exit_code() == 1


def test_a_port_that_is_taken_is_a_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        command = [CHARWRIGHT, "serve", "--port", str(ours.getsockname()[1])]
        done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, "") and done.stderr.lower().endswith("address already in use\n")


def test_thirty_players_may_be_logging_in_at_once(tmp_path):
    with Server(tmp_path) as server:
        links = [socket.create_connection(("127.0.0.1", server.port), PATIENCE) for _ in range(30)]
        greetings = [link.recv(4) for link in links]
        for link in links:
            link.close()
    assert greetings == [b"SSH-"] * 30


def test_stopping_the_server_keeps_every_draft(tmp_path):
    with Server(tmp_path) as server, with_pip(server).connect("ann", "open Pip --step details") as terminal:
        terminal.expect("Name").send("pa").expect("Pippa ·")
        assert server.stop() == 0
        terminal.expect("The server is stopping")
    assert "Pippa" in next(server.library.glob("players/ann/.drafts/*.toml")).read_text()


def test_under_nohup_a_hang_up_of_the_whole_group_ends_nothing(tmp_path):
    with Server(tmp_path, launcher=(program("nohup"),)) as server:
        with with_pip(server).connect("ann", "open Pip --step play") as terminal:
            terminal.expect("Damage")
            os.killpg(server.process.pid, signal.SIGHUP)
            assert b"Death Rating" in server.run("ann", "show Pip").stdout
            terminal.send("t").expect("1 Strain")
        eventually(lambda: not server.guests())
        assert server.process.poll() is None


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_the_whole_group_stops_the_server_and_keeps_the_draft(tmp_path, number):
    with (
        Server(tmp_path, launcher=(program("env"), "--default-signal")) as server,
        with_pip(server).connect("ann", "open Pip --step details") as terminal,
    ):
        terminal.expect("Name").send("pa").expect("Pippa ·")
        processes = descendants(server.process.pid)
        os.killpg(server.process.pid, number)
        terminal.expect("The server is stopping")
        assert server.process.wait(PATIENCE) == 0
    assert "Pippa" in next(server.library.glob("players/ann/.drafts/*.toml")).read_text()
    eventually(lambda: not any(os.path.exists(f"/proc/{pid}/cwd") for pid in processes))


def test_logins_outlast_the_temporary_and_the_working_folder(tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    with Server(tmp_path, cwd=temporary, TMPDIR=str(temporary)) as server:
        assert with_pip(server).run("ann", "list").returncode == 0
        shutil.rmtree(temporary)
        assert server.run("ann", "export Pip -o pip.pdf").stdout.startswith(b"%PDF")
        with server.connect("ann", "open Pip --step play") as terminal:
            terminal.expect("Damage").send("t", ctrl("s")).expect("Saved as")


def test_sessions_and_logins_outlast_the_fork_server(tmp_path):
    with Server(tmp_path) as server, with_pip(server).connect("ann", "open Pip --step play") as terminal:
        terminal.expect("Damage")
        fork_server = descendants(server.process.pid)[0]
        os.kill(fork_server, signal.SIGKILL)
        eventually(lambda: not os.path.exists(f"/proc/{fork_server}/cwd"))
        assert b"Death Rating" in server.run("ann", "show Pip").stdout
        terminal.send("t", ctrl("s")).expect("Saved as").send(ctrl("c"))
        assert terminal.exit_code() == 0


def test_python_files_in_the_working_folder_are_not_run(tmp_path):
    for module in ("rules", "tui", "textual", "random", "socket"):
        (tmp_path / f"{module}.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "parlainth.toml").write_text(PARLAINTH)
    with Server(tmp_path, "--campaign", "parlainth.toml", cwd=tmp_path) as server:
        assert b"Parlainth" in with_pip(server).run("ann", "check Pip").stdout
    assert not (tmp_path / "ran").exists()


def test_the_limits_on_connections_and_windows(tmp_path):
    with Server(tmp_path, program=program_with_limits("connections=2, connections_per_player=1")) as server:
        server.invite("ann")
        with server.connect("ann", size=(1001, 40)) as terminal:
            terminal.expect("The window is too large").exit_code()
        server.invite("bob")
        server.invite("cy")
        with server.connect("ann") as first:
            first.expect("Library")
            assert b"limit of 1 connections for one player" in server.run("ann", "list").stderr
            with server.connect("bob") as second:
                second.expect("Library")
                assert b"limit of 2 connections" in server.run("cy", "list").stderr


def test_the_limits_on_the_time_to_log_in_and_on_space(tmp_path):
    with Server(tmp_path, program=program_with_limits("login_seconds=1, quota=Quota(1, 9999)")) as server:
        with socket.create_connection(("127.0.0.1", server.port)):
            eventually(lambda: "Login timeout" in server.log)
        with with_pip(server).connect("ann", "open Pip --step attributes") as terminal:
            terminal.expect("66 of 66").send(LEFT, ctrl("s")).expect("its limit of 1 files")
