"""A campaign: a GM's limits, budgets and house rules for one game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from rules.engine.schema.reading import TableChanges, UnknownKey


class Campaign(NamedTuple):
    game: str
    name: str = ""
    notes: str = ""
    allows_waivers: bool = True
    allowed: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """For each table that is limited, the rows that may be chosen."""
    start: Mapping[str, int] = MappingProxyType({})
    house: TableChanges = MappingProxyType({})
    unknown: tuple[UnknownKey, ...] = ()

    @property
    def own(self) -> TableChanges:
        """No rows, since only characters have rows of their own."""
        return {}

    def renamed(self, name: str) -> "Campaign":
        return self._replace(name=name)
