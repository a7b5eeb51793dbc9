"""Things and money that change hands, in one act that can't double or lose them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from rules.catalogue import downtime_of, load
from rules.engine.actions.entries import RecordEvent
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.ledger import TABLE
from rules.engine.downtime import Lot
from rules.engine.errors import Refusal
from rules.engine.schema.reading import Fields, TableChanges
from rules.engine.words import listed, match, tidy, times
from rules.fight.scene import Scene
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.loot import Loot
from rules.fight.state.reports import Happening


class Stock(NamedTuple):
    """What a giver has left to give."""

    lots: Sequence[Lot]
    money: float

    @property
    def whole(self) -> Loot:
        return Loot({each.label: each.amount for each in self.lots}, self.money)


def _someone(fight: Fight) -> Character:
    """A character whose tables are the party's."""
    return load(fight.game).new(next((each.body.character.campaign for each in fight.party), None))


def secrets_in(game_id: str, campaigns: Iterable[Campaign], villains: Iterable[Body]) -> TableChanges:
    """The secret rows that the GM can give and reveal: their villains' own, and their campaign's."""
    tables = [table for table in load(game_id).tables if table.is_secret]
    secrets: dict[str, dict[str, Fields]] = {table.name: {} for table in tables}
    for body, table in product(villains, tables):
        secrets[table.name] |= table.own_rows(body.character)
    for campaign, table in product(campaigns, tables):
        secrets[table.name] |= table.secret_rows(campaign)
    return secrets


def wares(fight: Fight, secrets: TableChanges) -> Sequence[str]:
    return downtime_of(fight.game).wares(_someone(fight), secrets)


class Hoard(NamedTuple):
    """What nobody's ledger holds, such as an encounter's loot. With an `id`, each thing can be given only once."""

    loot: Loot
    secrets: TableChanges = MappingProxyType({})
    id: str = ""

    def stock(self, fight: Fight) -> Stock:
        downtime, like = downtime_of(fight.game), _someone(fight)
        amounts: dict[str, int] = {}
        money = self.loot.money
        for name, amount in self.loot.things.items():
            if coin := downtime.worth_as_money(name):
                money += coin * amount
            else:
                label = downtime.lot_named(name, amount, like, self.secrets).label
                amounts[label] = amounts.get(label, 0) + amount
        given = fight.given.get(self.id, Loot())
        left = {label: amount - given.things.get(label, 0) for label, amount in amounts.items()}
        lots = [downtime.lot_named(label, amount, like, self.secrets) for label, amount in left.items() if amount > 0]
        return Stock(lots, max(tidy(money - given.money), 0))

    def give_up(self, scene: Scene, lots: Sequence[tuple[Lot, int]], money: float, note: str) -> None:
        if self.id:
            earlier = scene.fight.given.get(self.id, Loot())
            things = Counter(earlier.things) + Counter({lot.label: amount for lot, amount in lots})
            given = Loot(dict(things), tidy(earlier.money + money))
            scene.fight = scene.fight._replace(given={**scene.fight.given, self.id: given})


class Belongings(NamedTuple):
    """What a whole character has."""

    owner: str

    def stock(self, fight: Fight) -> Stock:
        if (fighter := fight.fighters.get(self.owner)) is None or fighter.body.figures is not None:
            raise Refusal("That fighter is not here.")
        downtime, body = downtime_of(fight.game), fighter.body
        lots = downtime.held(body.character, by_an_opponent=fighter.is_opponent)
        return Stock(lots, max(downtime.purse(body.career), 0))

    def give_up(self, scene: Scene, lots: Sequence[tuple[Lot, int]], money: float, note: str) -> None:
        for lot, amount in lots:
            scene.do(self.owner, lot.loss(amount, note), None)
        if money:
            scene.do(self.owner, RecordEvent(scene.fighter(self.owner).body.rules.pay(-money), note), None)


Giver = Hoard | Belongings


def giver_of(fight: Fight, fighter: Fighter) -> Giver:
    """A stat block has no belongings, but for the weapons that its attacks are named after."""
    if fighter.body.figures is None:
        return Belongings(fighter.id)
    known = wares(fight, {})
    weapons = (match(str(each["name"]), known) for each in fighter.body.block.attacks)
    return Hoard(Loot(dict.fromkeys(filter(None, weapons), 1)), id=fighter.id)


def givers_at_hand(fight: Fight, selected: str | None) -> list[Fighter]:
    """The fallen opponents, and whoever the GM has selected, if anyone else could take from them."""
    fallen = [each for each in fight.opponents if each.sheet.fallen or each.id == selected]
    return [*(each for each in fight.party if each.id == selected and len(fight.party) > 1), *fallen]


def _shares(amount: int, among: int, first: int = 0) -> list[int]:
    """Shares that are as equal as can be. What is left over is dealt round, from that position on."""
    share, rest = divmod(amount, among)
    return [share + ((position - first) % among < rest) for position in range(among)]


def loot_text(game: str, loot: Loot) -> str:
    things = [times(amount, name) for name, amount in loot.things.items() if amount]
    return listed([*things, *([downtime_of(game).money_text(loot.money)] if loot.money else [])])


class Give(NamedTuple):
    """Gives to one character, or splits among several. A player gives only what their own character has."""

    giver: Giver
    what: Loot
    to: Sequence[str] | None = None
    """Without it, all who are present and alive share."""

    def _receivers(self, scene: Scene) -> list[Fighter]:
        if not (isinstance(self.giver, Belongings) and scene.is_played_by(self.giver.owner)):
            scene.require_the_gm()
        party = {each.id: each for each in scene.fight.party if Belongings(each.id) != self.giver}
        to = [each.id for each in scene.fight.living if each.id in party] if self.to is None else self.to
        if not to or not party.keys() >= set(to):
            raise Refusal("Choose someone else of the party.")
        return [party[each] for each in dict.fromkeys(to)]

    def _lots(self, fight: Fight) -> list[tuple[Lot, int]]:
        stock = self.giver.stock(fight)
        at_hand = {each.label: each for each in stock.lots}
        for label, amount in self.what.things.items():
            left = at_hand[label].amount if label in at_hand else 0
            if not 0 < amount <= left:
                raise Refusal(f"There is no more {label}." if not left else f"{label}: from 1 to {left} can be given.")
        if not 0 <= self.what.money <= stock.money:
            raise Refusal(f"There is only {downtime_of(fight.game).money_text(stock.money)}.")
        if not self.what.things and not self.what.money:
            raise Refusal("There is nothing to give.")
        return [(at_hand[label], amount) for label, amount in self.what.things.items()]

    def _split(self, game: str, among: int) -> list[Loot]:
        things: list[dict[str, int]] = [{} for _ in range(among)]
        dealt = 0
        for label, amount in self.what.things.items():
            for theirs, share in zip(things, _shares(amount, among, dealt), strict=True):
                theirs |= {label: share} if share else {}
            dealt += amount
        coin = downtime_of(game).smallest_coin
        purses = [tidy(each * coin) for each in _shares(int(tidy(self.what.money / coin)), among)]
        purses[0] = tidy(purses[0] + self.what.money - sum(purses))  # What is less than a coin.
        return [Loot(*each) for each in zip(things, purses, strict=True)]

    def play(self, scene: Scene) -> None:
        receivers, lots = self._receivers(scene), self._lots(scene.fight)
        friend = next((each for each in scene.fight.party if Belongings(each.id) == self.giver), None)
        note = f"From {friend.name}"[:200] if friend else "Treasure"
        shares = list(zip(receivers, self._split(scene.fight.game, len(receivers)), strict=True))
        gifts = [(receiver, text) for receiver, share in shares if (text := loot_text(scene.fight.game, share))]
        ending = f" from {friend.name}." if friend else "."
        memory = "; ".join(f"{receiver.name} gets {gift}" for receiver, gift in gifts) + ending
        for position, (receiver, gift) in enumerate(gifts):
            scene.report_to_all(Happening.NOTE, f"Gets {gift}{ending}", receiver.id, memory="" if position else memory)
        if friend:
            scene.stamp = scene.stamp._replace(author=TABLE)
        self.giver.give_up(scene, lots, self.what.money, f"To {listed(each.name for each in receivers)}"[:200])
        for receiver, share in shares:
            try:
                for lot in (lot for lot, _ in lots if lot.label in share.things):
                    scene.do(receiver.id, lot.gain(share.things[lot.label], note), None)
                if share.money:
                    scene.do(receiver.id, RecordEvent(receiver.body.rules.pay(share.money), note), None)
            except Refusal as refusal:
                raise Refusal(f"{receiver.name} can't take that. {refusal}") from None


class Reveal(NamedTuple):
    """Tells the fighter the next secret of something that it holds. The others learn only that it has."""

    label: str
    secrets: TableChanges

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        fighter = scene.actor
        untold = downtime_of(scene.fight.game).untold(fighter.body.character, self.secrets)
        if (secret := next((each for each in untold if each.label == self.label), None)) is None:
            raise Refusal("That has been revealed already.")
        told = scene.do(fighter.id, secret.telling, None).message
        seen = f"Learns of {secret.label}."
        memory = f"{fighter.name} learns of {secret.label}."
        scene.report(Happening.NOTE, f"{seen} {told}".strip(), seen, fighter.id, memory=memory)
