"""How the shop and the gear list speak of an item."""

from collections.abc import Callable

from rules.engine.character import Character
from rules.engine.sheet import Sheet
from rules.engine.words import joined, number
from rules.games.earthdawn.adept.choices import race_of
from rules.games.earthdawn.adept.item_effects import item_text
from rules.games.earthdawn.adept.possessions import unfitness, weight_of
from rules.games.earthdawn.sheet.equipment import talent_lacking_for
from rules.games.earthdawn.tables import TALENTS, Item
from tui.widgets.gauges import Gauge


def kind_text(item: Item) -> str:
    if item.is_weapon:
        return f"{item.kind} +{item.damage}"
    return f"{item.kind} {item.physical}/{item.mystic}" if item.is_worn else item.kind


def item_description(character: Character, item: Item, attribute: Callable[[str], int]) -> str:
    facts = [f"{number(weight_of(item, race_of(character)))} lb"]
    if item.is_weapon:
        facts += [f"damage is your Strength step + {item.damage}", f"size {item.size}"]
        if item.range:
            facts.append(f"range {item.range} yd")
    elif item.is_worn:
        facts.append(f"Physical Armor {item.physical}, Mystic {item.mystic}, initiative {-item.initiative}")
    warnings = [each.message for each in unfitness(item, character, attribute)]
    return joined("\n", f"{', '.join(facts)}.", item_text(item), *warnings)


def training_note(item: Item, character: Character, sheet: Sheet) -> str:
    """A warning for a weapon of a kind that the adept has no talent or skill for."""
    if talent := talent_lacking_for(item, sheet):
        return f"You lack {TALENTS.get(character, talent).label}, so you attack with Dexterity alone."
    return ""


def load_gauge(sheet: Sheet) -> Gauge:
    carried, capacity = sheet.values["load"].number, sheet.values["carrying_capacity"].number
    return Gauge("Load", f"{carried} of {capacity} lb carried", carried, capacity)
