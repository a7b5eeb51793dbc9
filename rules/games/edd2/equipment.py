"""The equipment step, and what is in use."""

from collections.abc import Sequence
from random import Random

from rules.engine.builder import SheetBuilder
from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import Severity
from rules.games.edd2 import tables
from rules.games.edd2.tables import EQUIPMENT, ITEMS, PACKED, Item, race_of, starting_level

LEVELS_WITHOUT_MAGIC_ITEMS = 10


def magic_item_picks(character: Character) -> int:
    return max(0, starting_level(character) - LEVELS_WITHOUT_MAGIC_ITEMS)


def in_use(character: Character) -> list[Item]:
    """All that is not packed; of several armors, only the best is worn."""
    items = [ITEMS.get(character, name) for name in sorted(character[EQUIPMENT]) if name not in character[PACKED]]
    worn = max(items, key=lambda item: item.armor, default=None)
    return [item for item in items if not item.armor or item is worn]


class _Gear(Pool):
    id = "equipment"
    title = "Equipment"
    key = EQUIPMENT
    table = ITEMS
    takes_own = True
    most = 20

    def held(self, character: Character, item: str, count: int) -> Character:
        return super().held(character if count else character.put(PACKED, item, 0), item, count)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        if not character[self.key]:
            sheet.problem("equipment-missing", "unfinished", step, "Pick some equipment. Ordinary things are free.")
        items = in_use(character)
        barred = [item for item in items if item.big] or [item for item in items if item.two_handed]
        if barred and any(item.shield for item in items):
            # A bow may well hang on the back; the book is plain only about big weapons.
            kind: Severity = "illegal" if barred[0].big else "advice"
            message = f"A shield in use rules out the {barred[0].label.lower()}. Pack one of them."
            sheet.problem("shield-two-handed", kind, step, message)

    def fill(self, character: Character, rng: Random) -> Character:
        bought = character[tables.BOUGHT]
        if bought.get("magic"):
            kit: Sequence[str] = ("melee-weapon", "thrown-weapon")
        elif bought.get("strong") or "strong" in race_of(character).attributes:
            kit = ("big-weapon", "heavy-armor", "helmet", rng.choice(("crossbow", "thrown-weapon")))
        elif bought.get("agile"):
            kit = ("melee-weapon", rng.choice(("bow", "long-bow")))
        else:
            kit = ("melee-weapon", "thrown-weapon", rng.choice(("light-armor", "heavy-armor")))
        return character.set(self.key, character[self.key] or dict.fromkeys(kit, 1))


class _MagicItems(Pool):
    id = "magic-items"
    title = "Magic items"
    unit = "pick"
    key = tables.MAGIC_ITEMS
    takes_own = True
    unspent = "advice"
    most = 20

    def applies(self, character: Character) -> bool:
        return magic_item_picks(character) > 0

    def budget(self, character: Character) -> int:
        return magic_item_picks(character)


class _Equipment(Spend):
    def cleared(self, character: Character) -> Character:
        return character.without(EQUIPMENT, PACKED)


EQUIPMENT_STEP = _Equipment("equipment", "Equipment", _Gear(), _MagicItems(), more_keys=[PACKED])
