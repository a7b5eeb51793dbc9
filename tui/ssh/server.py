"""The server's life: its host key, listening, watching over the connections, and stopping."""

import asyncio
import resource
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import asyncssh

from saves.disk import write_atomically
from saves.invitations import Invitations
from saves.toml import Unreadable
from tui.ssh.connection import Connection, Shared
from tui.ssh.forks import Forks
from tui.ssh.limits import ServerLimits

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

_SECONDS_BETWEEN_PATROLS = 0.25
_DESCRIPTORS_PER_CONNECTION = 8


class Server:
    def __init__(self, root: Path, campaign_file: Path | None, limits: ServerLimits, forks: Forks) -> None:
        self._shared = Shared(root, campaign_file, limits, Invitations(root), forks)

    def _host_key(self) -> asyncssh.SSHKey:
        path = self._shared.invitations.folder / "host_key"
        if not path.exists():
            self._shared.invitations.make_folder()
            write_atomically(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), is_private=True)
        try:
            return asyncssh.read_private_key(path)
        except asyncssh.KeyImportError as error:
            raise Unreadable(path, f"{error}; remove it to make a new host key") from None

    def _print_address(self, key: asyncssh.SSHKey, address: str, port: int) -> None:
        host = socket.gethostname() if address in ("", "0.0.0.0", "::") else address
        players = ", ".join(self._shared.invitations.players()) or "nobody yet; use: charwright invite NAME KEYFILE"
        lines = [
            f"Listening on {address} port {port}, for the library {self._shared.root}",
            f"Host key fingerprint: {key.get_fingerprint()}",
            f"Invited: {players}",
            f"Players type: ssh -p {port} NAME@{host}",
        ]
        print("\n".join(lines), flush=True)

    async def serve(self, address: str, port: int) -> None:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        needed = _DESCRIPTORS_PER_CONNECTION * self._shared.limits.connections
        if 0 <= soft < needed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed if hard < 0 else min(needed, hard), hard))
        key = self._host_key()
        server = await asyncssh.listen(
            address,
            port,
            server_factory=lambda: Connection(self._shared),
            server_host_keys=[key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            password_auth=False,
            kbdint_auth=False,
            login_timeout=self._shared.limits.login_seconds,
            max_startups=self._shared.limits.logins_at_once,
            keepalive_interval=30,
        )
        stopping = asyncio.Event()
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGINT, stopping.set)
        loop.add_signal_handler(signal.SIGTERM, stopping.set)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
            loop.add_signal_handler(signal.SIGHUP, stopping.set)
        self._print_address(key, address, server.get_port())
        while not stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), _SECONDS_BETWEEN_PATROLS)
            for connection in list(self._shared.connections):
                connection.patrol()
        server.close()
        while self._shared.connections or self._shared.sessions:
            for connection in list(self._shared.connections):
                connection.send_away("The server is stopping. Your work is kept.")
            await asyncio.sleep(_SECONDS_BETWEEN_PATROLS / 5)
