"""Things that an adept owns."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.sheet import Part, Severity
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import fold, tidy, value_id, with_article
from rules.games.earthdawn.adept import choices
from rules.games.earthdawn.adept.choices import is_established, race_of
from rules.games.earthdawn.tables import ITEMS, THREAD_ITEMS, Item, Race, ThreadItem, rule


class Identity(NamedTuple):
    """A heap of things of one kind, or the one among them that has a name."""

    item: str
    name: str = ""


class Possession(NamedTuple):
    item: Item
    amount: int
    name: str = ""
    is_stowed: bool = False
    forged: int = 0
    """The steps of damage, or the points of armor, that smiths have added."""
    pattern: str = ""
    """The id of the thread item that this is, if it is one."""

    @property
    def identity(self) -> Identity:
        return Identity(self.item.id, self.name)

    @property
    def label(self) -> str:
        says_what_it_is = self.item.id == "trinket" or fold(self.item.label) in fold(self.name)
        if not self.name:
            return self.item.label
        return self.name if says_what_it_is else f"{self.name} ({self.item.label.lower()})"

    @property
    def prefix(self) -> str:
        """The start of the ids of a weapon's numbers, such as `weapon_dagger`."""
        return value_id("weapon", self.name or self.item.id)

    @property
    def can_be_forged(self) -> bool:
        return self.item.is_weapon or self.item.is_worn

    @property
    def is_a_heap(self) -> bool:
        """Only a heap can be added to, or have one of its things named."""
        return not self.name


def possession_of(character: Character, thread_item: ThreadItem) -> Possession:
    plain = ITEMS.get(character, thread_item.item)
    item = plain._replace(weight=thread_item.weight or plain.weight)
    return Possession(item, 1, thread_item.label, pattern=thread_item.id)


def thread_items_to_find(character: Character) -> list[str]:
    """The packaged ones and the character's own. A campaign's are the GM's secret until they are given."""
    return list({**THREAD_ITEMS.packaged, **THREAD_ITEMS.own_rows(character)})


def price_of(item: Item, race: Race) -> float:
    return tidy(item.price * race.armor_price_factor) if item.is_worn else item.price


def weight_of(item: Item, race: Race) -> float:
    return tidy(item.weight * race.armor_weight_factor) if item.is_worn else item.weight


def spent_at_creation(character: Character) -> float:
    race, rows = race_of(character), ITEMS.rows(character)
    return tidy(sum(price_of(rows[name], race) * count for name, count in character[choices.EQUIPMENT].items()))


def silver_at_start(character: Character) -> list[Part]:
    if is_established(character):
        return [Part(choices.ESTABLISHED, character[choices.PAST_SILVER] or 0)]
    return [
        Part("Starting silver", choices.SILVER.of(character), choices.SILVER.source(character)),
        Part("Spent at creation", -spent_at_creation(character), OTHER_EDITION),
    ]


def bought_at_creation(character: Character) -> dict[Identity, Possession]:
    rows, stowed = ITEMS.rows(character), character[choices.STOWED]
    held = [
        Possession(rows[name], count, "", name in stowed)
        for name, count in character[choices.EQUIPMENT].items()
        if count
    ]
    held += [possession_of(character, THREAD_ITEMS.get(character, name)) for name in character[choices.PAST_THREADS]]
    return {each.identity: each for each in held}


class Unfitness(NamedTuple):
    rule: str
    severity: Severity
    message: str


def unfitness(item: Item, character: Character, attribute: Callable[[str], int]) -> Iterator[Unfitness]:
    race = race_of(character)
    who = with_article(race.label.lower() or "character")
    if item.is_weapon and item.size:
        largest = min(race.two_handed_size, race.missile_size) if item.kind == "missile" else race.two_handed_size
        if not race.smallest_size <= item.size <= largest:
            sizes = f"sizes {race.smallest_size} to {largest}"
            yield Unfitness("size", "illegal", f"{item.label} is size {item.size}; {who} can use {sizes}.")
    if item.kind == "armor" and race.living_armor_only and not item.living:
        yield Unfitness("living", "illegal", f"{item.label} is not living armor, which is all that {who} wears.")
    for name, least in (("strength", item.min_strength), ("dexterity", item.min_dexterity)):
        if least and attribute(name) < least and rule(character, "minimum-attributes").on:
            source = item.source or OTHER_EDITION
            yield Unfitness(name, "advice", f"{item.label} needs {name.capitalize()} {least} ({source}).")
