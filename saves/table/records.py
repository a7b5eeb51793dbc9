"""What a table's files hold. docs/files.md describes them."""

from msgspec import Struct

from rules.fight.state.fighters import Standing
from rules.fight.state.loot import Loot
from rules.fight.state.reports import Report

FORMAT = 1


class _Record(Struct, frozen=True, omit_defaults=True):
    pass


class SeatRecord(_Record, frozen=True):
    path: str
    """The character's file, from the table's folder."""
    seated_at: float = 0
    is_played: bool = False
    """Whether a player has acted for it, which shows that it is no secret of the GM's."""


class OpponentRecord(_Record, frozen=True):
    position: int
    name: str
    definition: str
    """The name of the file that holds the opponent as it came."""
    entries: tuple[str, ...] = ()
    """What has happened to it since: for each act, a ledger in TOML."""


class FightRecord(_Record, frozen=True):
    name: str = "Tonight"
    encounter: str = ""
    """The name of the encounter's file, once there is one."""
    fingerprint: str = ""
    prepared: dict[str, tuple[str, bool]] = {}
    """For each opponent in that file as it was last read, its definition and whether it is hidden."""
    is_begun: bool = False
    """Until the fight is begun, a change to its opponents goes into the encounter too."""
    round: int = 0
    turn: str = ""
    standings: dict[str, Standing] = {}
    opponents: dict[str, OpponentRecord] = {}
    given: dict[str, Loot] = {}


class Delivery(_Record, frozen=True):
    """A change to a character that its file may still lack."""

    seat: str
    entries: str = ""
    removed: tuple[str, ...] = ()
    rows: str = ""
    """Rows that become the character's own, such as that of a thing which it is given, in TOML."""
    removed_rows: tuple[tuple[str, str], ...] = ()
    """Each is a table's name and a row's."""


class Before(_Record, frozen=True):
    """What an act changed, as it was. It is all that taking the act back needs."""

    round: int
    turn: str
    is_begun: bool
    standings: dict[str, tuple[Standing, tuple[str, ...]]] = {}
    """Each with the names of the fields that changed."""
    opponents: dict[str, OpponentRecord | None] = {}
    acts_suffered: dict[str, int] = {}
    """For an opponent that only gained entries, how many acts had left some."""
    entry_ids: dict[str, tuple[str, ...]] = {}
    """The entries that each seat's character gained."""
    is_secret: bool | None = None
    """Whether the GM's rolls were secret, if the act changed that."""
    given: dict[str, Loot] | None = None
    rows: tuple[Delivery, ...] = ()
    """What puts the characters' own rows back."""


class LoggedAct(_Record, frozen=True):
    """A line of the table's log."""

    id: str
    at: float
    reports: tuple[Report, ...] = ()
    chain: str = ""
    """An id that an act shares with the answers to its questions. A mere note has none."""
    is_an_answer: bool = False
    before: Before | None = None
    is_a_players_own: bool = False
    """Whether it changed only the character of the player who made it, who can undo it alone."""
    takes_back: tuple[str, ...] = ()
    is_final: bool = False
    """Whether nothing before it can be taken back."""


class TableRecord(_Record, frozen=True):
    format: int
    game: str
    is_open: bool = False
    """Whether all of a campaign's characters are seated, and not only those that the GM chose."""
    seats: dict[str, SeatRecord] = {}
    is_secret: bool = False
    fight: FightRecord = FightRecord()
    last: LoggedAct | None = None
    """The act that made this record. The log may still lack it."""
    deliveries: tuple[Delivery, ...] = ()
