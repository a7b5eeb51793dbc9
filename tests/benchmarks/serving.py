"""The server, beside OpenSSH's sshd starting the floor app. Both are on loopback, with the same client."""

import getpass
import os
import shutil
import socket
import subprocess
import time
from functools import partial
from statistics import median

from tests.benchmarks import samples
from tests.benchmarks.rig import FLOOR_READY, OURS_READY, in_turn, memory_kb
from tests.support import machine
from tests.support.ssh import Server, make_key, ssh_command
from tests.support.terminal import LEFT, RIGHT, Terminal

PLAYERS = 100
# The two servers prefer different key exchanges, and sshd's is much the slower. Give both the quick one.
SAME_EXCHANGE = ("-t", "-o", "KexAlgorithms=curve25519-sha256")


def _sshd(rig, key):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    if os.geteuid() == 0:
        os.makedirs("/run/sshd", exist_ok=True)
    config = rig.home / "sshd_config"
    settings = {
        "ListenAddress": f"127.0.0.1:{port}",
        "HostKey": make_key(rig.home / "sshd_key"),
        "AuthorizedKeysFile": f"{key}.pub",
        "ForceCommand": f"exec {' '.join(map(str, rig.floor))}",
        "SetEnv": f"HOME={rig.home}",  # So that no shell profile slows the baseline.
        "PidFile": "none",
        "StrictModes": "no",
        "UsePAM": "no",
        "PasswordAuthentication": "no",
    }
    config.write_text("".join(f"{name} {value}\n" for name, value in settings.items()))
    process = subprocess.Popen([machine.program("sshd"), "-D", "-e", "-f", config], stderr=subprocess.PIPE)
    assert b"listening" in process.stderr.readline()
    process.stderr.close()
    return process, port


def _key_among(player, others):
    """One player's median key, while each of the others presses one about every second."""
    samples = []
    for index in range(60):
        start, before = time.perf_counter(), len(player.output)
        player.send((LEFT, RIGHT)[index % 2])
        player.until(lambda before=before: len(player.output) > before, "the key")
        samples.append(time.perf_counter() - start)
        for other in others[index % 10 :: 10]:
            other.read(0)
            other.send((LEFT, RIGHT)[index // 10 % 2])
            time.sleep(0.01)
        player.settle(0.01, 0.01 if others else 0.1)
    return median(samples)


def serve(rig):
    home = rig.home / "server"
    home.mkdir()
    with Server(home, program=(rig.program,)) as server:
        server.invite("p0")
        sshd, port = _sshd(rig, home / "p0")
        try:
            theirs = partial(rig.start, ssh_command(port, getpass.getuser(), home / "p0", *SAME_EXCHANGE), FLOOR_READY)
            baseline, ours = in_turn(theirs, partial(rig.start, server.command("p0", *SAME_EXCHANGE), OURS_READY))
        finally:
            sshd.terminate()
        rig.report("serve: connect to first frame, against sshd", ours, baseline, 0.5)
        players = []
        try:
            for number in range(PLAYERS):
                name = f"p{number}"
                shutil.copy(
                    server.library / ".server/invited/p0.pub", server.library / f".server/invited/{name}.pub"
                ) if number else None
                (folder := server.library / "players" / name).mkdir(parents=True, exist_ok=True)
                samples.saved(samples.usual("earthdawn"), folder / "hero.toml")
                players.append(
                    Terminal([*server.command(name, "-t", key="p0"), "open hero --step attributes"], server.env)
                )
                players[-1].seconds_until(OURS_READY)
                if not number:
                    players[0].settle(0.2, 0.2)
                    alone = _key_among(players[0], [])
            among = _key_among(players[0], players[1:])
            private = [memory_kb(guest, "Private_Clean", "Private_Dirty") for guest in server.guests()]
            assert len(private) == PLAYERS
            rig.report(f"serve: private memory of the largest of {PLAYERS}", max(private), 20 * 1024, 1, "MB")
            rig.report(f"serve: a key among {PLAYERS} typing players, against one", among, alone, 2)
        finally:
            for player in players:
                player.close()
