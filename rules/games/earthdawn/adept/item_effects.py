"""What a thing does for whoever wears or wields it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.sheet.effects import Effect, effects_text
from rules.engine.words import joined
from rules.games.earthdawn.adept.possessions import Possession
from rules.games.earthdawn.tables import THREAD_ITEMS, Item, ThreadItem, rule
from rules.games.earthdawn.tables.effect_names import target_of
from rules.games.earthdawn.tables.thread_ranks import MOST_RANKS, ThreadRank
from rules.games.earthdawn.tables.usages import Usage


def ranks_of(thread_item: ThreadItem, up_to: int = MOST_RANKS) -> list[ThreadRank]:
    return [ThreadRank.of(stored) for stored in thread_item.ranks[:up_to]]


def effects_at(thread_item: ThreadItem, rank: int) -> dict[str, int]:
    return {name: amount for each in ranks_of(thread_item, rank) for name, amount in each.effects.items()}


class Power(NamedTuple):
    """One use of a thing."""

    label: str
    usage: Usage
    about: str
    thread_rank: int = 0


def _uses_of(character: Character, held: Possession, thread_rank: int) -> list[tuple[Usage, str]]:
    """Each with its reminder. A charm or a thread item has none while it is stowed."""
    if held.is_stowed and (held.pattern or held.item.blood):
        return []
    found = [(Usage.of(stored), held.item.about) for stored in held.item.when_used]
    if thread_rank:
        ranks = ranks_of(THREAD_ITEMS.get(character, held.pattern), thread_rank)
        found += {each.usage.subject: (each.usage, each.about) for each in ranks if each.usage}.values()
    return found


def attack_of(character: Character, held: Possession, thread_rank: int) -> Usage | None:
    return next((usage for usage, _ in _uses_of(character, held, thread_rank) if usage.effect), None)


def powers_of(character: Character, held: Possession, thread_rank: int) -> list[Power]:
    """The uses that the thing has now, but for an attack, which is among the sheet's rolls."""
    found = [(usage, about) for usage, about in _uses_of(character, held, thread_rank) if not usage.effect]
    name = held.name or held.item.label
    return [
        Power(joined(", ", name[:150], usage.subject if len(found) > 1 else ""), usage, about, thread_rank)
        for usage, about in found
    ]


def _aimed(possession: Possession, amounts: Mapping[str, int], label: str, source: str) -> Iterator[Effect]:
    """Turns an item's amounts into effects. On a weapon, attack and damage mean that weapon's own."""
    for name, amount in amounts.items():
        is_its_own = possession.item.is_weapon and name in ("attack", "damage")
        yield Effect(f"{possession.prefix}_{name}_step" if is_its_own else target_of(name), amount, label, source)


def effects_of_item(character: Character, possession: Possession, thread_rank: int) -> Iterator[Effect]:
    item, label = possession.item, possession.label
    if item.is_worn:
        yield Effect("physical_armor", item.physical, label, item.source)
        yield Effect("mystic_armor", item.mystic, label, item.source)
        yield Effect("initiative_step", -item.initiative, label, item.source)
    if possession.forged:
        forged = {"damage" if item.is_weapon else "physical_armor": possession.forged}
        yield from _aimed(possession, forged, f"{label}, forged", "")
    if item.effects:
        yield from _aimed(possession, item.effects, label, item.source)
    if item.blood and (blood := rule(character, "blood-damage")).on:
        damage = item.blood * (1 if item.is_worn else possession.amount)
        for rating in ("death_rating", "unconsciousness_rating"):
            yield Effect(rating, -damage, f"{label}, blood damage", item.source or blood.source)
    if thread_rank:
        pattern = THREAD_ITEMS.get(character, possession.pattern)
        label = f"{pattern.label}, thread rank {thread_rank}"
        yield from _aimed(possession, effects_at(pattern, thread_rank), label, pattern.source)


def rank_text(rank: ThreadRank) -> str:
    about = rank.about.removesuffix(".") or (rank.usage.text if rank.usage else "")
    return joined("; ", effects_text(rank.effects), about) or "nothing new"


def item_text(item: Item) -> str:
    """A description of what an item does, besides its figures as a weapon or armor."""
    effects = f"{effects_text(item.effects)}." if item.effects else ""
    uses = [f"When used: {text}." for stored in item.when_used if (text := Usage.of(stored).text)]
    return joined(" ", item.about or " ".join(uses), effects, f"{item.blood} blood damage." if item.blood else "")
