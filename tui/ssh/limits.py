"""What the server allows."""

from typing import NamedTuple

from saves.library import Quota


class ServerLimits(NamedTuple):
    connections: int = 200
    connections_per_player: int = 5
    logins_at_once: int = 100
    login_seconds: float = 30
    idle_seconds: float = 6 * 3600
    """The idle limit is longer than an evening of play with the play screen open."""
    typed_bytes_per_minute: int = 1_000_000
    quota: Quota = Quota(files=2000, bytes=50_000_000)
