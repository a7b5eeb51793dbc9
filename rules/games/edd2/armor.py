"""What counts toward Armor."""

from collections.abc import Mapping, Sequence

from rules.engine.character import Character
from rules.games.edd2.tables import EQUIPMENT, ITEMS, PACKED, Item, race_of

BASE_ARMOR = 2
HIGHEST_ARMOR = 5


def in_use(character: Character) -> list[Item]:
    """The items that are not packed. Of several armors, only the best is worn."""
    items = [ITEMS.get(character, name) for name in sorted(character[EQUIPMENT]) if name not in character[PACKED]]
    worn = max(items, key=lambda item: item.armor, default=None)
    return [item for item in items if not item.armor or item is worn]


def armor_to_gain(character: Character, improvements: Mapping[str, int], items: Sequence[Item]) -> int:
    """How far Armor is below its cap. It is negative where some is wasted."""
    race = race_of(character)
    agile = improvements.get("agile", 0) + ("agile" in race.attributes) + sum(item.agile for item in items)
    better = max(sum(item.armor for item in items), max(0, agile) + sum(item.shield for item in items))
    return HIGHEST_ARMOR - BASE_ARMOR - better - improvements.get("armor", 0) - race.armor
