"""The equipment step."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet.builder import SheetBuilder
from rules.games.earthdawn.adept.choices import EQUIPMENT, SILVER, STOWED, discipline_of, is_established, race_of
from rules.games.earthdawn.adept.possessions import price_of, unfitness, weight_of
from rules.games.earthdawn.attributes import starting_value
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import ITEMS, KIND_TITLES, Item
from rules.games.earthdawn.tables.lookups import by_attribute

_EVERYONES_KIT = ("adventurers-kit", "travelers-garb", "weeks-trail-rations")
_ARROWS, _WINDLING_ARROWS = "20-shortbow-arrows", "20-windling-arrows"
_FOR_BOWS = ("quiver", _ARROWS)
_USUAL_HAND = 3
_KIND_ORDER = {kind: position for position, kind in enumerate(KIND_TITLES)}


def first_that_fits(character: Character, names: Sequence[str], attribute: Callable[[str], int]) -> Iterator[Item]:
    """The items that the adept can use. A weapon for two hands comes last, unless it is first and meant for two."""
    items = [ITEMS.get(character, name) for name in names]
    hand = race_of(character).one_handed_size
    items[1:] = sorted(items[1:], key=lambda item: item.kind == "melee" and item.size > hand)
    if items and items[0].kind == "melee" and hand < items[0].size <= _USUAL_HAND:
        items.append(items.pop(0))
    return (item for item in items if not any(unfitness(item, character, attribute)))


def _starting_kit(character: Character) -> dict[str, int]:
    """The discipline's first weapon and armor that fit, then gear, within the purse and the load."""
    race = race_of(character)
    discipline = discipline_of(character)
    rows = ITEMS.rows(character)
    values = {name: starting_value(character, name) for name in ("strength", "dexterity")}
    silver: float = SILVER.of(character)
    pounds: float = by_attribute("carrying_capacity", values["strength"])
    kit: dict[str, int] = {}
    gear = {_EVERYONES_KIT[0]: 1, **discipline.kit_gear, **dict.fromkeys(_EVERYONES_KIT[1:], 1)}
    for alternatives in (discipline.kit_weapons, discipline.kit_armor, *([name] for name in gear)):
        for item in first_that_fits(character, alternatives, values.__getitem__):
            has_no_hand = any(rows[each].size > race.one_handed_size for each in kit)
            has_no_bow = not any(each.endswith("bow") for each in kit)
            is_of_no_use = (item.kind == "shield" and has_no_hand) or (item.id in _FOR_BOWS and has_no_bow)
            count = gear.get(item.id, 1)
            price, weight = price_of(item, race) * count, weight_of(item, race) * count
            if price <= silver and weight <= pounds and not is_of_no_use:
                kit[item.id] = count
                silver -= price
                pounds -= weight
                break
    if "windling-bow" in kit and _ARROWS in kit:
        kit[_WINDLING_ARROWS] = kit.pop(_ARROWS)
    return kit


class _Goods(Pool):
    id = "silver"
    title = "Silver"
    key = EQUIPMENT
    table = ITEMS
    takes_own = True
    most = 999
    unspent = None

    def amount(self, amount: float) -> str:
        return coins(amount)

    def budget(self, character: Character) -> int | None:
        return None if is_established(character) else SILVER.of(character)

    def offered(self, character: Character) -> Mapping[str, str]:
        rows = [row for row in ITEMS.rows(character).values() if row.kind != "service"]
        return {row.id: row.label for row in sorted(rows, key=lambda row: _KIND_ORDER[row.kind])}

    def not_offered(self, character: Character, items: Collection[str]) -> Collection[str]:
        return ()

    def group(self, character: Character, item: str) -> str:
        return KIND_TITLES[ITEMS.get(character, item).kind]

    def cost(self, character: Character, item: str, count: int) -> float:
        return count * price_of(ITEMS.get(character, item), race_of(character))

    def held(self, character: Character, item: str, count: int) -> Character:
        return super().held(character if count else character.put(STOWED, item, 0), item, count)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        if not character[EQUIPMENT] and not is_established(character) and _starting_kit(character):
            message = "Buy some equipment, or take the starting kit."
            sheet.problem("equipment-missing", "unfinished", step, message, self.id)

    def fill(self, character: Character, rng: Random) -> Character:
        return character.set(EQUIPMENT, character[EQUIPMENT] or _starting_kit(character))


GOODS = _Goods()
SHOP = Spend("equipment", "Equipment", GOODS, more_keys=[STOWED])
