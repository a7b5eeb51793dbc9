"""An effect is data: armor, a Wound and a GM's adjustment all change numbers in the same way, and show as parts."""

from collections.abc import Mapping
from typing import NamedTuple

EVERY_TEST = "every test"
"""The group of all numbers that are rolled for."""


class Effect(NamedTuple):
    target: str
    """The id of a value, or a group of them."""
    amount: float
    label: str
    source: str = ""


def effects_text(amounts: Mapping[str, int]) -> str:
    return ", ".join(
        f"{name.replace('_', ' ').replace('-', ' ').title()} {amount:+}" for name, amount in amounts.items()
    )
