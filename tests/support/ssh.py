"""A server on loopback, and the real OpenSSH client."""

import re
import subprocess
import sys
import time
from pathlib import Path

from saves.invitations import Invitations
from tests.support import machine
from tests.support.characters import PIP
from tests.support.terminal import CHARWRIGHT, PATIENCE, Terminal, environment


def eventually(is_true):
    deadline = time.monotonic() + PATIENCE
    while not is_true():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def make_key(path):
    subprocess.run([machine.program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def ssh_command(port, user, key, *options):
    settings = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "IdentitiesOnly=yes", "BatchMode=yes")
    flags = [part for setting in (*settings, "LogLevel=INFO") for part in ("-o", setting)]
    return [
        machine.program("ssh"),
        "-F",
        "/dev/null",
        "-p",
        str(port),
        "-i",
        str(key),
        *options,
        *flags,
        f"{user}@127.0.0.1",
    ]


def descendants(pid):
    children = [
        int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
    ]
    return [each for child in children for each in (child, *descendants(child))]


class Server:
    def __init__(self, home, *arguments, program=(CHARWRIGHT,), launcher=(), cwd=None, **variables):
        self.home, self.library, self.program = home, home / "library", program
        self.env = environment(home, CHARWRIGHT_SAVES=str(self.library), **variables)
        self._log, self._log_start = home / "server.log", 0
        with self._log.open("w") as log:
            command = [*launcher, *program, "serve", "--port", "0", *arguments]
            self.process = subprocess.Popen(
                command, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True, cwd=cwd, process_group=0
            )
        self.announcement = "".join(self.process.stdout.readline() for _ in range(4))
        assert "Players type" in self.announcement, self.log
        self.port = int(re.search(r"ssh -p (\d+)", self.announcement)[1])

    @property
    def log(self):
        return self._log.read_text()[self._log_start :]

    def clear(self):
        """Once everyone has left, takes away all files but the host key, and starts the log anew."""
        eventually(lambda: not self.guests() and self.log.count(" login ") == self.log.count(" logout "))
        self._log_start += len(self.log)
        kept = (self._log, self.library, self.library / ".server", self.library / ".server/host_key")
        for path in sorted(self.home.rglob("*"), reverse=True):
            if path not in kept:
                remove = path.rmdir if path.is_dir() else path.unlink
                remove()

    def gm(self, *arguments):
        return subprocess.run(
            [*self.program, *arguments], env=self.env, capture_output=True, text=True, check=True
        ).stdout

    def invite(self, name):
        """As the command does, which takes a third of a second to start."""
        public_key = make_key(self.home / name).with_suffix(".pub")
        Invitations(self.library).write(name, public_key.read_text().splitlines())

    def command(self, name, *options, key=None):
        return ssh_command(self.port, name, self.home / (key or name), *options)

    def run(self, name, *words, options=(), key=None):
        command = [*self.command(name, *options, key=key), *words]
        return subprocess.run(command, env=self.env, capture_output=True, stdin=subprocess.DEVNULL, timeout=30)

    def connect(self, name, *words, size=(80, 24), options=()):
        return Terminal([*self.command(name, "-t", *options), *words], self.env, size)

    def guests(self):
        """The players' processes: the children of the fork server."""
        return [guest for child in descendants(self.process.pid) for guest in descendants(child)]

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        return self.process.wait(30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def with_pip(server, name="ann"):
    """The server, with that player invited and Pip in their library."""
    server.invite(name)
    (server.library / "players" / name).mkdir(parents=True)
    (server.library / "players" / name / "pip.toml").write_text(PIP)
    return server


def program_with_limits(limits):
    """The program, with other limits for its server. `limits` is source text, such as "connections=2"."""
    code = (
        "import sys, tui.cli, tui.ssh.limits as limits; from saves.library import Quota; "
        f"changed = limits.ServerLimits({limits}); limits.ServerLimits = lambda: changed; sys.exit(tui.cli.main())"
    )
    return (sys.executable, "-c", code)
