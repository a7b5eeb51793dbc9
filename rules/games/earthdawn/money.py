"""Money as people read and type it. It is stored as a number of silver pieces."""

import re

from rules.engine.errors import BadData
from rules.engine.schema.reading import HasRows
from rules.engine.schema.shapes import Number
from rules.engine.words import joined, number, tidy

_COPPER_IN_SILVER = 10
_SILVER_IN = {"g": 10, "s": 1, "c": 1 / _COPPER_IN_SILVER}
_HEAP = r"((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) *(gp|gold|sp|silver|cp|copper),? *"


def coins(amount: float) -> str:
    """An amount of silver as `68 sp 2 cp`. One arrow may cost a part of a copper."""
    silver, copper = divmod(round(abs(amount) * _COPPER_IN_SILVER, 2), _COPPER_IN_SILVER)
    text = joined(" ", f"{silver:,.0f} sp" if silver else "", f"{number(copper)} cp" if copper else "")
    return f"-{text}" if text and amount < 0 else text or "0 sp"


class Coins(Number):
    """An amount that may be typed as coins, or as a number of silver pieces. A sign holds for all the coins."""

    hint = "such as 68 sp 2 cp, or 68.2"

    def label(self, value: object, rows: HasRows) -> str:
        return coins(value) if isinstance(value, int | float) else str(value)

    def from_text(self, text: str) -> object:
        heaps = text.lower().replace("−", "-")
        if not re.fullmatch(f"[-+]? *(?:{_HEAP})+", heaps):
            if isinstance(self._unquoted(text), str):
                raise BadData((), f"must be an amount, {self.hint}")
            return text
        silver = sum(float(count.replace(",", "")) * _SILVER_IN[coin[0]] for count, coin in re.findall(_HEAP, heaps))
        return tidy(-silver if heaps.startswith("-") else silver)
