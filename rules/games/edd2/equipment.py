"""The equipment step."""

from collections.abc import Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import Severity
from rules.engine.sheet.builder import SheetBuilder
from rules.games.edd2 import tables
from rules.games.edd2.armor import armor_to_gain, in_use
from rules.games.edd2.tables import EQUIPMENT, ITEMS, PACKED, race_of, starting_level

LEVELS_WITHOUT_MAGIC_ITEMS = 10


def magic_item_picks(character: Character) -> int:
    return max(0, starting_level(character) - LEVELS_WITHOUT_MAGIC_ITEMS)


def _protection(character: Character, choices: Sequence[str], rng: Random) -> list[str]:
    """Picks one of the choices that raises Armor, wastes none of it, and does not spoil Stealth."""
    bought = character[tables.BOUGHT]
    sneaks = character[tables.SKILL_LEVELS].get("stealth", 0) + race_of(character).skills.get("stealth", 0)
    bare = armor_to_gain(character, bought, ())
    useful = []
    for item in (ITEMS.get(character, name) for name in choices):
        spoils_stealth = sneaks and (item.stealth < -1 or sneaks + item.stealth < 1)
        if 0 <= armor_to_gain(character, bought, [item]) < bare and not spoils_stealth:
            useful.append(item.id)
    return [rng.choice(useful)] if useful else []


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
            message = "Pick some equipment. Ordinary things are free."
            sheet.problem("equipment-missing", "unfinished", step, message, self.id)
        items = in_use(character)
        barred = [item for item in items if item.big] or [item for item in items if item.two_handed]
        if barred and any(item.shield for item in items):
            # A bow may well hang on the back; the book is plain only about big weapons.
            kind: Severity = "illegal" if barred[0].big else "advice"
            message = f"A shield in use rules out the {barred[0].label.lower()}. Pack one of them."
            sheet.problem("shield-two-handed", kind, step, message, self.id, barred[0].id)

    def fill(self, character: Character, rng: Random) -> Character:
        bought = character[tables.BOUGHT]
        if bought.get("magic") or bought.get("faith"):  # Heavy armor and a shield make casting hard.
            kit = ["melee-weapon", "thrown-weapon", *_protection(character, ["light-armor"], rng)]
        elif (bought.get("strong") or "strong" in race_of(character).attributes) and rng.random() < 2 / 3:
            kit = ["big-weapon", "helmet", rng.choice(("crossbow", "thrown-weapon"))]
            kit += _protection(character, ["heavy-armor"], rng) or _protection(character, ["light-armor"], rng)
        elif bought.get("agile") and rng.random() < 2 / 3:
            kit = ["melee-weapon", rng.choice(("bow", "long-bow"))]
        else:
            kit = ["melee-weapon", "thrown-weapon", *_protection(character, ["shield"], rng)]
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
