"""The equipment step, and what is in use."""

from collections.abc import Sequence

from rules.character import Character
from rules.edd2 import tables
from rules.edd2.tables import EQUIPMENT, ITEMS, PACKED, Item, race_of, starting_level
from rules.sheet import Kind, Sheet, SheetBuilder
from rules.steps.base import Command, Outcome, Refused, Told, Turn
from rules.steps.pick import source_note
from rules.steps.spend import Pool, Spend
from rules.words import signed_list

LEVELS_WITHOUT_MAGIC_ITEMS = 10


def magic_item_picks(character: Character) -> int:
    return max(0, starting_level(character) - LEVELS_WITHOUT_MAGIC_ITEMS)


def in_use(character: Character) -> list[Item]:
    """All that is not packed; of several armors, only the best is worn."""
    items = [ITEMS.get(character, name) for name in sorted(character[EQUIPMENT]) if name not in character[PACKED]]
    worn = max(items, key=lambda item: item.armor, default=None)
    return [item for item in items if not item.armor or item is worn]


def effects(item: Item) -> str:
    if item.damage:
        return ", ".join(filter(None, (f"{item.damage} damage", item.range)))
    return signed_list(
        (
            ("armor", item.armor + item.shield),
            ("stealth", item.stealth),
            ("move", item.move),
            ("perception", item.perception),
        )
    )


class _Gear(Pool):
    id = "equipment"
    title = "Equipment"
    key = EQUIPMENT
    table = ITEMS
    takes_own = True
    most = 20

    def cells(self, character: Character, sheet: Sheet, item: str) -> Sequence[str]:
        return ("packed" if item in character[PACKED] else effects(ITEMS.get(character, item)),)

    def about(self, character: Character, sheet: Sheet, item: str) -> str:
        row = ITEMS.get(character, item)
        reload = f" Reloading takes {row.reload}" + (
            f", or {row.strong_reload} if strong." if row.strong_reload else "."
        )
        return f"{row.label}: {effects(row)}. {row.about}{reload if row.reload else ''}{source_note(row.source)}"

    def explains(self, item: str) -> Sequence[str]:
        return ("armor", "armor_held", "move")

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
            kind: Kind = "illegal" if barred[0].big else "advice"
            message = f"A shield in use rules out the {barred[0].label.lower()}. Pack one of them."
            sheet.problem("shield-two-handed", kind, step, message)

    def fill(self, turn: Turn) -> Character:
        character, bought = turn.character, turn.character[tables.BOUGHT]
        if bought.get("magic"):
            kit: Sequence[str] = ("melee-weapon", "thrown-weapon")
        elif bought.get("strong") or "strong" in race_of(character).attributes:
            kit = ("big-weapon", "heavy-armor", "helmet", turn.rng.choice(("crossbow", "thrown-weapon")))
        elif bought.get("agile"):
            kit = ("melee-weapon", turn.rng.choice(("bow", "long-bow")))
        else:
            kit = ("melee-weapon", "thrown-weapon", turn.rng.choice(("light-armor", "heavy-armor")))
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


def _pack(turn: Turn) -> Outcome:
    character, name = turn.character, turn.row.partition(":")[2]
    if name not in character[EQUIPMENT]:
        raise Refused("You can only pack equipment that you have.")
    was_packed = name in character[PACKED]
    message = "At hand again." if was_packed else "Packed: safe from attacks, but it takes an action to get out."
    return Told(character.put(PACKED, name, int(not was_packed)), message)


class _Equipment(Spend):
    columns = ("Item", "Have", "Effect")
    commands = (Command("stow", "ctrl+w", "pack/unpack", _pack),)

    def __init__(self) -> None:
        help_text = (
            "Ordinary equipment is free. Each level beyond 10 gives one magic item; "
            "the treasure list is missing, so type in what you and your GM agree on."
        )
        super().__init__("equipment", "Equipment", help_text, _Gear(), _MagicItems())
        self.keys = (*self.keys, PACKED)

    def cleared(self, character: Character) -> Character:
        return character.without(EQUIPMENT, PACKED)


EQUIPMENT_STEP = _Equipment()
