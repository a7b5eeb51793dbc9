"""One SSH connection: who may come in, and what they may ask for."""

import asyncio
import socket
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import asyncssh

from saves.invitations import Invitations, player_name
from tui.ssh.forks import Forks
from tui.ssh.guest import Guest
from tui.ssh.limits import ServerLimits
from tui.ssh.log import log
from tui.ssh.public_keys import PublicKey, usable_keys
from tui.ssh.session import Session

_SECONDS_TO_HANG_UP = 1
"""A client that is cut off before it has closed its last session reports a failure, and not the exit code."""
_SECONDS_FOR_A_KEY_EXCHANGE = 1
_SECONDS_BETWEEN_ACKNOWLEDGEMENTS = 0.005


@dataclass
class Shared:
    """What all of a server's connections have in common."""

    root: Path
    campaign_file: Path | None
    limits: ServerLimits
    invitations: Invitations
    forks: Forks
    connections: set["Connection"] = field(default_factory=set)
    sessions: set[Session] = field(default_factory=set)
    """A session outlives its connection while it writes its draft."""


class Connection(asyncssh.SSHServer):
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self.player = ""
        """Who logged in; empty until the login has succeeded."""
        self.sessions: set[Session] = set()
        self._claimed = self._refusal = ""
        self._key: asyncssh.SSHKey | None = None
        self._last_seen = time.monotonic()
        self._is_leaving = False
        self._may_stay_until = 0.0

    def _log(self, event: str, detail: str = "") -> None:
        log(event, self.player or self._claimed[:40] or "-", self._address, detail)

    def _refuse(self, detail: str) -> None:
        self._log("refused", detail)

    def _turn_away(self, reason: str) -> None:
        self._refusal = reason
        self._ssh.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, reason)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh, self._address = conn, (conn.get_extra_info("peername") or "?")[0]
        self._shared.connections.add(self)
        # Up to twice the limit, a client gets far enough to learn why.
        if len(self._shared.connections) > 2 * self._shared.limits.connections:
            self._refusal = "too many connections"
            conn.abort()
        self._acknowledge_at_once()

    def _acknowledge_at_once(self) -> None:
        """OpenSSH's client waits until the end of its key exchange is acknowledged, which Linux puts off by 40 ms.

        The option does not last, and asyncssh has no hook at that moment.
        """
        is_exchanging = not self._claimed and time.monotonic() - self._last_seen < _SECONDS_FOR_A_KEY_EXCHANGE
        if sys.platform == "linux" and is_exchanging and (link := self._ssh.get_extra_info("socket")):
            with suppress(OSError):
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
                asyncio.get_running_loop().call_later(_SECONDS_BETWEEN_ACKNOWLEDGEMENTS, self._acknowledge_at_once)

    def connection_lost(self, exc: Exception | None) -> None:
        self._shared.connections.discard(self)
        if self.player:
            self._log("logout")
        elif self._claimed:
            self._refuse(self._refusal or "no invited key was offered")
        else:
            self._refuse(self._refusal or str(exc or "no login was tried"))

    def begin_auth(self, username: str) -> bool:
        self._claimed = username
        if len(self._shared.connections) > (most := self._shared.limits.connections):
            self._turn_away(f"The server is at its limit of {most} connections. Try again later.")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._key = key
        return self._invitation(player_name(username) or "") is not None

    def auth_completed(self) -> None:
        player = player_name(self._ssh.get_extra_info("username")) or ""
        most = self._shared.limits.connections_per_player
        if sum(other.player == player for other in self._shared.connections) >= most:
            self._turn_away(f"You are at the limit of {most} connections for one player. Close one.")
        else:
            self.player = player
            self._log("login")

    def _invitation(self, player: str) -> PublicKey | None:
        """The line that lets this connection's key in as the player. It is read afresh, so revoking acts at once."""
        if not player or self._key is None:
            return None
        try:
            lines = self._shared.invitations.lines_of(player)
        except OSError:  # An invitation that can't be read lets nobody in, and must not stop the server.
            return None
        return next((entry for entry in usable_keys(lines) if entry.admits(self._key, self._address)), None)

    def session_requested(self) -> Session:
        shared, limits = self._shared, self._shared.limits
        invitation = self._invitation(self.player)
        running = sum(len(other.sessions) for other in shared.connections if other.player == self.player)
        refusal = ""
        if self._is_leaving or invitation is None:
            refusal = "This connection is closed to new sessions."
        elif running >= limits.connections_per_player:
            refusal = f"You are at the limit of {limits.connections_per_player} sessions. Close one."
        # Behind NAT, a tunnel or an alias, only the player knows the host and port that lead here.
        ssh_command = f"ssh {self.player}@HOST"
        ticket = Guest(self.player, shared.root, limits.quota, shared.campaign_file, ssh_command, (), {})
        allows_terminal = invitation is None or invitation.allows_terminal
        most_typed = limits.typed_bytes_per_minute
        session = Session(shared.forks, ticket, most_typed, refusal, self._refuse, allows_terminal=allows_terminal)
        self.sessions.add(session)
        shared.sessions.add(session)
        session.ended.add_done_callback(lambda _: self._forget(session))
        return session

    def _forget(self, session: Session) -> None:
        self.sessions.discard(session)
        self._shared.sessions.discard(session)

    def connection_requested(self, *_: object) -> bool:
        """asyncssh refuses all forwarding by itself; this only logs it."""
        self._refuse("asked for forwarding")
        return False

    def server_requested(self, *_: object) -> bool:
        return self.connection_requested()

    def send_away(self, farewell: str) -> None:
        """Ends the sessions, so that each can keep its draft. A later call, once they are done, disconnects."""
        self._is_leaving = True
        for session in list(self.sessions):
            session.end(farewell)
        if self.sessions:
            self._may_stay_until = time.monotonic() + _SECONDS_TO_HANG_UP
        elif time.monotonic() >= self._may_stay_until:
            self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, farewell)

    def patrol(self) -> None:
        if not self.player:
            return
        self._last_seen = max([self._last_seen, *(session.last_key for session in self.sessions)])
        if self._invitation(self.player) is None:
            self.send_away("Your invitation was revoked, or has expired.")
        elif time.monotonic() - self._last_seen > (idle := self._shared.limits.idle_seconds):
            self.send_away(f"No key came for {idle / 60:g} minutes, which is the limit. Connect again to go on.")
