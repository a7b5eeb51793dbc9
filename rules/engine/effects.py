"""An effect is data: armor, a Wound and a GM's adjustment all change numbers in the same way, and show as parts."""

from typing import NamedTuple

EVERY_TEST = "every test"
"""As a target: each number that is rolled for."""


class Effect(NamedTuple):
    target: str
    """The id of a value, or `EVERY_TEST`."""
    amount: float
    label: str
    source: str = ""
