"""What Legend Points could buy next."""

from collections.abc import Iterator

from rules.engine.career.advancement import Purchase
from rules.engine.errors import Refusal
from rules.engine.schema.reading import Fields
from rules.engine.sheet import Sheet
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.circles import training_fee
from rules.games.earthdawn.adept.item_effects import rank_text, ranks_of
from rules.games.earthdawn.adept.talent_lists import CIRCLES_IN_THE_RULEBOOK, VERSATILITY
from rules.games.earthdawn.events import legend
from rules.games.earthdawn.events.threads import LearnKey, RaiseThread, next_key
from rules.games.earthdawn.tables import DISCIPLINES, KNACKS, TALENTS, THREAD_ITEMS, Discipline, Knack, Talent, rule
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS, talent_prefix


def next_circle(adept: Adept, discipline: str) -> legend.GainCircle:
    """The event that gains the discipline's next circle, with the usual fee."""
    fee = training_fee(adept.character, adept.circles[discipline] + 1)
    return legend.GainCircle("" if discipline == adept.discipline.id else discipline, -fee)


def _talent(adept: Adept, name: str, group: str) -> Purchase:
    talent = TALENTS.get(adept.character, name)
    rank = str(adept.talents.get(name, 0))
    about = talent.about
    if any(adept.is_early(name, discipline) for discipline in adept.circles):
        about += f" That it comes at circle {CIRCLES_IN_THE_RULEBOOK} is {UNCONFIRMED}."
    return Purchase(talent.label, rank, legend.RaiseTalent(name), f"{talent_prefix(name)}_rank", group, about)


def _talents(adept: Adept) -> Iterator[Purchase]:
    seen: set[str] = set()
    for discipline, _ in adept.disciplines():
        group = f"{discipline.label} talents" if len(adept.circles) > 1 else "Talents"
        for name in adept.talent_lists[discipline.id]:
            is_within_reach = adept.is_open(name, discipline.id) or (name in adept.talents and adept.is_listed(name))
            if is_within_reach and name not in seen:
                seen.add(name)
                yield _talent(adept, name, group)
    for name in adept.borrowed():
        yield _talent(adept, name, "Talents through Versatility")


def _loans(adept: Adept) -> Iterator[Purchase]:
    if len(adept.borrowed()) < adept.talents.get(VERSATILITY, 0):
        for name, loan in sorted(adept.loans.items(), key=lambda each: each[1].discipline):
            if loan.circle <= adept.circle and name not in adept.talents and not adept.is_listed(name):
                yield _talent(adept, name, f"Versatility could borrow from the {loan.discipline}")


def _skills(adept: Adept) -> Iterator[Purchase]:
    for name, held in sorted(adept.knowledge.items()):
        yield Purchase(name, str(held), legend.RaiseKnowledge(name), value_id("knowledge", name, "rank"), "Skills")
    for name, held in sorted(adept.artisan.items()):
        yield Purchase(name, str(held), legend.RaiseArtisan(name), value_id("artisan", name, "rank"), "Skills")
    for name, held in sorted(adept.general.items()):
        talent = TALENTS.get(adept.character, name)
        rank_id = value_id("skill", name, "rank")
        yield Purchase(talent.label, str(held), legend.RaiseSkill(name), rank_id, "Skills", talent.about)


def _threads(adept: Adept) -> Iterator[Purchase]:
    for possession in adept.belongings():
        if not possession.pattern:
            continue
        item = THREAD_ITEMS.get(adept.character, possession.pattern)
        rank, ranks = adept.threads.get(item.id, 0), ranks_of(item)
        if (key := next_key(adept, item)) and key[0] <= rank + 1:
            about = f"Rank {key[0]} needs it: {key[1]}. Take this once the GM says that you have learned it."
            yield Purchase(f"{item.label}: key knowledge", "", LearnKey(item.id), "", "Threads", about)
        about = f"Rank {rank + 1} gives: {rank_text(ranks[rank])}." if rank < len(ranks) else ""
        rank_id = value_id("thread", item.id, "rank")
        yield Purchase(item.label, str(rank), RaiseThread(item.id), rank_id, "Threads", about)


def purchases_of(adept: Adept, sheet: Sheet) -> Iterator[Purchase]:
    for discipline, circle in adept.disciplines():
        label = "Circle" if len(adept.circles) == 1 else f"{discipline.label} circle"
        yield Purchase(label, str(circle), next_circle(adept, discipline.id), "circle")
    yield from _talents(adept)
    yield from _threads(adept)
    for name in ATTRIBUTE_IDS:
        yield Purchase(name.capitalize(), sheet.text_of(name), legend.RaiseAttribute(name), name, "Attributes")
    yield from _skills(adept)
    yield from _loans(adept)


# What the list of purchases does not hold


def knacks_to_learn(adept: Adept) -> list[Knack]:
    """The knacks of the adept's talents, and those that need none. Any whose rank is still to be reached come last."""
    if not rule(adept.character, "knacks").on:
        raise Refusal("The campaign has no knacks.")
    unknown = (each for each in KNACKS.rows(adept.character).values() if each.id not in adept.knacks)
    knacks = [each for each in unknown if not each.talent or adept.held_as(each.talent) in adept.talents]
    return sorted(knacks, key=lambda each: adept.talents.get(adept.held_as(each.talent), 0) < each.rank)


def skills_to_learn(adept: Adept) -> list[Talent]:
    return [each for each in TALENTS.rows(adept.character).values() if each.skill and each.id not in adept.general]


def disciplines_to_take_up(adept: Adept) -> list[Discipline]:
    permitted = DISCIPLINES.permitted(adept.character)
    return [DISCIPLINES.get(adept.character, name) for name in permitted if name not in adept.circles]


def as_open_talent(adept: Adept, fields: Fields) -> Fields:
    """A talent that the player adds in play comes at the adept's present circle, unless it says otherwise."""
    return {**fields, "circle": fields["circle"] or adept.circle}
