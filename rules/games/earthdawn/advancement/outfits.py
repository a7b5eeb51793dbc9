"""What a character that is made at a higher circle has bought and found on the way."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from rules.engine.words import tidy
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.item_effects import ranks_of
from rules.games.earthdawn.adept.possessions import Identity, Possession, possession_of, price_of, unfitness, weight_of
from rules.games.earthdawn.advancement.plan import Plan
from rules.games.earthdawn.attributes import starting_value
from rules.games.earthdawn.events.goods import ForgeItem, Trade
from rules.games.earthdawn.events.threads import GainThreadItem, LearnKey, RaiseThread
from rules.games.earthdawn.tables import ITEMS, THREAD_ITEMS, Item
from rules.games.earthdawn.tables.lookups import by_attribute

_SILVER_A_FORGING = 150
_CIRCLES_A_THREAD_ITEM = 5
_MOST_POTIONS = 3
_CHARMS = ("absorb-blow", "death-cheat", "desperate-blow", "horror-fend")
_CIRCLES_A_CHARM = 4
_LEEWAY = 2
_THIN_ARMOR = 3
_LAST_RESORTS = ("blood-pebble", "padded-leather")
"""For an adept whom none of the discipline's armor suits. Blood pebbles are alive, and weigh nothing."""


def purse_at(circle: int, rng: Random) -> int:
    return round(rng.uniform(20, 40) * circle * circle)


def _most_for_one_thing(circle: int) -> int:
    return 25 * circle * circle


def _attribute(adept: Adept, name: str) -> int:
    return starting_value(adept.character, name) + adept.increases.get(name, 0)


def _has_room(adept: Adept, item: Item, instead_of: Iterable[Possession] = ()) -> bool:
    held = [each for each in adept.belongings() if each not in instead_of]
    load = sum(weight_of(each.item, adept.race) * each.amount for each in held) + weight_of(item, adept.race)
    return load <= by_attribute("carrying_capacity", _attribute(adept, "strength"))


def _replaced_by(adept: Adept, item: Item) -> list[Possession]:
    if not item.is_weapon and not item.is_worn:
        return []
    return [each for each in adept.belongings() if each.item.kind == item.kind and each.item.id != "dagger"]


def _sell(plan: Plan, possessions: Iterable[Possession]) -> None:
    for each in possessions:
        half_price = tidy(price_of(each.item, plan.adept.race) * each.amount / 2)
        plan.take(Trade(each.item.id, -each.amount, half_price, each.name))


def _is_too_slow(adept: Adept, item: Item) -> bool:
    penalty = item.initiative + sum(each.item.initiative for each in adept.worn() if each.item.kind != item.kind)
    return item.is_worn and penalty >= by_attribute("step", _attribute(adept, "dexterity"))


def _suits(adept: Adept, item: Item) -> bool:
    has_shield = any(each.item.kind == "shield" for each in adept.worn())
    needs_both_hands = item.kind == "melee" and item.size > adept.race.one_handed_size
    is_unfit = any(unfitness(item, adept.character, partial(_attribute, adept))) or _is_too_slow(adept, item)
    return not is_unfit and not (has_shield and needs_both_hands) and _has_room(adept, item, _replaced_by(adept, item))


def _buy_the_best(plan: Plan, names: Sequence[str]) -> None:
    adept = plan.adept
    for item in (ITEMS.get(adept.character, name) for name in names):
        old, price = _replaced_by(adept, item), price_of(item, adept.race)
        if any(each.item.id == item.id or each.pattern for each in old):
            return
        if price <= _most_for_one_thing(adept.circle) and _suits(adept, item):
            _sell(plan, old)
            plan.take(Trade(item.id, 1, -price))
            return


def _find_thread_items(plan: Plan) -> None:
    names = plan.priorities.thread_items
    for name in sorted(names, key=lambda name: names.index(name) + plan.rng.uniform(0, _LEEWAY)):
        adept = plan.adept
        if len(adept.threads) >= min(adept.circle // _CIRCLES_A_THREAD_ITEM, adept.most_threads()):
            return
        thread_item = THREAD_ITEMS.get(adept.character, name)
        found = possession_of(adept.character, thread_item)
        old = _replaced_by(adept, found.item)
        if _suits(adept, found.item) and not any(each.pattern for each in old) and plan.take(GainThreadItem(name)):
            _sell(plan, old)
            for rank in ranks_of(thread_item)[: adept.circle - 2 - 2 * len(adept.threads)]:
                if rank.key:
                    plan.take(LearnKey(name))
                plan.take(RaiseThread(name))


def _forge_the_weapon(plan: Plan) -> None:
    for each in plan.adept.in_use():
        if each.item.kind == "melee" and each.item.id in plan.priorities.weapons and not each.name:
            if steps := min(plan.adept.circle // 2, each.item.damage):
                name = f"Forged {each.item.label.lower()}"
                plan.take(ForgeItem(each.item.id, name, steps, -steps * _SILVER_A_FORGING))
            return


def outfit(plan: Plan) -> None:
    _find_thread_items(plan)
    _buy_the_best(plan, plan.priorities.armor)
    if all(each.item.physical <= _THIN_ARMOR for each in plan.adept.worn() if each.item.kind == "armor"):
        _buy_the_best(plan, _LAST_RESORTS)
    _buy_the_best(plan, plan.priorities.weapons)
    _forge_the_weapon(plan)
    circle = plan.adept.circle
    supplies = {"booster-potion": min(circle // 2, _MOST_POTIONS), "healing-potion": min(circle // 4, _MOST_POTIONS)}
    charms = plan.rng.sample(_CHARMS, min(circle // _CIRCLES_A_CHARM, len(_CHARMS)))
    supplies |= dict.fromkeys([*plan.priorities.gear, *charms], 1)
    if plan.adept.race.flies:
        supplies.pop("riding-horse", None)
    for name, count in supplies.items():
        item = ITEMS.get(plan.adept.character, name)
        is_new = count and Identity(name) not in plan.adept.possessions
        is_fit = not any(unfitness(item, plan.adept.character, partial(_attribute, plan.adept)))
        if is_new and is_fit and _has_room(plan.adept, item._replace(weight=item.weight * count)):
            plan.take(Trade(name, count, -tidy(item.price * count)))
