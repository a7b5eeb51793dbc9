"""Starting a server on loopback, its limits, and its log."""

import os
import resource
import signal
import socket
import subprocess

from tests.support.characters import PIP
from tests.support.ssh import Server
from tests.support.terminal import CHARWRIGHT, PATIENCE, environment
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
    with Server(tmp_path, launcher=("prlimit", "--nofile=256:1000")) as first:
        assert resource.prlimit(first.process.pid, resource.RLIMIT_NOFILE) == (1000, 1000)
        first.invite("bob")
        first.invite("ann")
    listening, fingerprint, invited, hint = first.announcement.splitlines()
    assert listening == f"Listening on 127.0.0.1 port {first.port}, for the library {first.library}"
    assert invited == "Invited: nobody yet; use: charwright invite NAME KEYFILE"
    assert hint == f"Players type: ssh -p {first.port} NAME@127.0.0.1"
    with Server(tmp_path, launcher=("prlimit", "--nofile=256:2000")) as second:
        assert second.announcement.splitlines()[1:3] == [fingerprint, "Invited: ann, bob"]
        assert resource.prlimit(second.process.pid, resource.RLIMIT_NOFILE) == (8 * 200, 2000)


def test_a_damaged_host_key_is_told_and_left_alone(tmp_path, folder):
    (folder / ".server").mkdir()
    (key := folder / ".server/host_key").write_text("junk")
    command = [CHARWRIGHT, "serve", "--port", "0", "--saves", folder]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, key.read_text()) == (2, "junk")
    assert done.stderr.startswith(f"charwright: {key}: ") and done.stderr.endswith("remove it to make a new host key\n")


def test_a_players_process_that_is_killed_ends_only_its_session(tmp_path):
    with Server(tmp_path) as server:
        server.invite("ann")
        (server.library / "players/ann").mkdir(parents=True)
        (server.library / "players/ann/pip.toml").write_text(PIP)
        assert server.run("ann", "list").returncode == 0
        with server.connect("ann") as terminal:
            terminal.expect("Windling")
            [guest] = server.guests()
            os.kill(guest, signal.SIGKILL)
            assert terminal.exit_code() == 1
        assert server.run("ann", "list").returncode == 0 and "Traceback" not in server.log


def test_a_players_process_that_hangs_does_not_keep_the_server_from_stopping(tmp_path):
    with Server(tmp_path) as server:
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
