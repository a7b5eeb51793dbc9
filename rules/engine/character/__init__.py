"""A character is its choices and its ledger, and nothing else."""

from collections.abc import Mapping
from typing import TypeVar

from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import NAME, Key, StoredKey
from rules.engine.character.ledger import Ledger
from rules.engine.schema.reading import RowChanges, TableChanges, UnknownKey

T = TypeVar("T")


class Character:
    """A character never changes: each change gives a new one."""

    def __init__(self, game: str, campaign: Campaign | None = None) -> None:
        self.game, self.campaign = game, campaign
        self.choices: Mapping[StoredKey, object] = {}
        self.own: TableChanges = {}
        self.ledger = Ledger()
        self.unknown: tuple[UnknownKey, ...] = ()

    def __getitem__(self, key: Key[T]) -> T:
        return self.choices.get(key, key.default)  # type: ignore[return-value]  # A cast would double the time.

    def _with(self, **fields: object) -> "Character":
        twin = Character.__new__(Character)
        twin.__dict__.update(self.__dict__, **fields)
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Character) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"Character({self.__dict__})"

    @property
    def name(self) -> str:
        return self[NAME]

    @property
    def house(self) -> TableChanges:
        return self.campaign.house if self.campaign else {}

    @property
    def allows_waivers(self) -> bool:
        return self.campaign is None or self.campaign.allows_waivers

    def renamed(self, name: str) -> "Character":
        return self.set(NAME, name)

    def set(self, key: Key[T], value: T) -> "Character":
        return self.without(key) if value == key.default else self.with_choices({**self.choices, key: value})

    def without(self, *keys: StoredKey) -> "Character":
        return self.with_choices({key: value for key, value in self.choices.items() if key not in keys})

    def put(self, key: Key[Mapping[str, T]], name: str, value: T | None) -> "Character":
        """Sets one value in a choice that is a mapping. None and zero take it out."""
        if value is None or value == 0:
            return self.set(key, {each: held for each, held in self[key].items() if each != name})
        return self.set(key, {**self[key], name: value})

    def with_choices(self, choices: Mapping[StoredKey, object]) -> "Character":
        return self._with(choices=choices)

    def with_ledger(self, ledger: Ledger) -> "Character":
        return self._with(ledger=ledger)

    def with_campaign(self, campaign: Campaign | None) -> "Character":
        return self._with(campaign=campaign)

    def with_own(self, table: str, rows: RowChanges) -> "Character":
        return self._with(own={name: each for name, each in {**self.own, table: rows}.items() if each})

    def with_unknown(self, unknown: tuple[UnknownKey, ...]) -> "Character":
        return self._with(unknown=unknown)
