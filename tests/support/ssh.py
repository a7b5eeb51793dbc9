"""A server on loopback, and the real OpenSSH client."""

import re
import subprocess
from pathlib import Path

from tests.support import machine
from tests.support.terminal import CHARWRIGHT, Terminal, environment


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
        self._log = home / "server.log"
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
        return self._log.read_text()

    def gm(self, *arguments):
        return subprocess.run(
            [*self.program, *arguments], env=self.env, capture_output=True, text=True, check=True
        ).stdout

    def invite(self, name):
        self.gm("invite", name, f"{make_key(self.home / name)}.pub")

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
