"""Spending ranks, in a game made for the purpose as docs/adding-a-game.md describes."""

from random import Random

import pytest

from rules import Refusal
from rules.engine.actions.choices import SetCount
from rules.engine.actions.context import Context
from rules.engine.actions.offers import Offer, offers_for
from rules.engine.actions.suggestions import Finish, MakeUp, SpendAwards, Suggest
from rules.engine.character.keys import Key
from rules.engine.character.ledger import UNSTAMPED
from rules.engine.creation.spend import Pool, Spend
from rules.engine.game import Game, GameInfo
from rules.engine.schema.containers import CountOf
from rules.engine.schema.shapes import LABEL
from rules.games.earthdawn.tables import RACES


class Tricks(Pool):
    """Free names. Each of the three that are offered costs 1 a rank, up to rank 3."""

    id, title, most, points = "tricks", "Tricks", 3, 4
    key = Key("tricks", CountOf(LABEL, 99), {})

    def offered(self, character):
        return {"Burrow": "Burrow", "Squeak": "Squeak", "Hoard": "Hoard"}

    def budget(self, character):
        return self.points


class Allies(Pool):
    """Rows of a table. One ally of a race costs 2, and two cost 6."""

    id, title, unit, units, table, most, points = "allies", "Allies", "penny", "pence", RACES, 2, 8
    key = Key("allies", CountOf(RACES.choice, 99), {})

    def offered(self, character):
        return {name: label for name, label in super().offered(character).items() if name in ("elf", "ork")}

    def cost(self, character, item, count):
        return count * (count + 1)

    def budget(self, character):
        return self.points


class Player:
    """A character of a game with one pool, whose attributes are replaced by the keywords."""

    def __init__(self, kind, held=None, **changes):
        self.pool = kind()
        vars(self.pool).update(changes)
        info, steps = GameInfo("toy", "Toy", 9, "", ""), [Spend("spend", "Spend", self.pool)]
        self.game = Game(info, steps=steps, derive=lambda *_: None, summary=lambda _: "")
        self.character = self.game.new().set(kind.key, held or {})

    def after(self, action, seed=0):
        return Context(self.game, self.character, Random(seed), UNSTAMPED).apply(action).character[self.pool.key]

    @property
    def problems(self):
        return [(each.rule, each.kind, each.message) for each in self.game.sheet(self.character).problems]


def never(*_):
    return False


@pytest.mark.parametrize(
    ("player", "name", "count", "held"),
    [
        (Player(Tricks, {"Hoard": 3}), "BURROW", 3, {"Hoard": 3, "Burrow": 3}),
        (Player(Tricks, {"Hoard": 3}), "hoard", 0, {}),
        (Player(Tricks, {"Hoard": 9}), "Hoard", 8, {"Hoard": 8}),
        (Player(Tricks, {"Hoard": 9}), "Hoard", 9, {"Hoard": 9}),
        (Player(Tricks), "Juggle", 0, {}),
        (Player(Tricks, takes_own=True), " Juggle ", 1, {"Juggle": 1}),
        (Player(Tricks, {"Juggle": 1}, takes_own=True), "juggle", 2, {"Juggle": 2}),
        (Player(Allies), "Elf", 2, {"elf": 2}),
        (Player(Allies, {"troll": 2}), "troll", 1, {"troll": 1}),
    ],
)
def test_a_count_may_be_set_up_to_its_cap_and_always_lowered(player, name, count, held):
    assert player.after(SetCount(player.pool.id, name, count)) == held


@pytest.mark.parametrize(
    ("player", "name", "count", "reason"),
    [
        (Player(Tricks), "Burrow", 4, "Burrow can't go above 3."),
        (Player(Tricks), "Juggle", 1, "Juggle is not open to this character."),
        (Player(Tricks, takes_own=True), " ", 1, "Can't be empty."),
        (Player(Tricks, takes_own=True, held_already=lambda _: ["Sniff"]), "sniff", 1, "You have sniff already."),
        (Player(Allies), "elf", -1, "You have no Elf to give back."),
        (Player(Allies, takes_own=True), "troll", 1, "Troll is not open to this character."),
        (Player(Allies), "trol", 1, 'Unknown race "trol"; did you mean troll?'),
    ],
)
def test_a_count_that_cannot_be_had_is_refused(player, name, count, reason):
    with pytest.raises(Refusal) as refusal:
        player.after(SetCount(player.pool.id, name, count))
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        (Player(Tricks, {"Hoard": 3, "Juggle": 1}), None),
        (Player(Tricks, {"Hoard": 3}), ("tricks-unspent", "unfinished", "Tricks: 1 rank still open.")),
        (Player(Tricks, unspent="advice"), ("tricks-unspent", "advice", "Tricks: 4 ranks still open.")),
        (Player(Tricks, offered=lambda _: {}), ("tricks-unspent", "unfinished", "Tricks: 4 ranks still open.")),
        (Player(Tricks, unspent=None), None),
        (Player(Tricks, {"Hoard": 3}, points=None), None),
        (Player(Tricks, {"Hoard": 4}), ("tricks-cap:Hoard", "illegal", "Hoard can't go above 3. Lower it from 4.")),
        (
            Player(Tricks, {"Hoard": 3, "Burrow": 2}),
            ("tricks-overspent", "illegal", "Tricks: 1 rank over the 4 ranks allowed. Give some back."),
        ),
        (Player(Allies, {"elf": 2, "troll": 0}), ("allies-unspent", "unfinished", "Allies: 2 pence still open.")),
        (Player(Allies, {"elf": 2}, points=6 + 1), None),
        (Player(Allies, {"elf": 2, "ork": 2}, points=99), None),
        (
            Player(Allies, {"troll": 3}, points=12),
            ("allies-not-offered:troll", "illegal", "Troll is not open to this character. Remove it."),
        ),
        (Player(Tricks, applies=never), None),
        (
            Player(Tricks, {"Hoard": 1}, applies=never, points=0),
            ("tricks-overspent", "illegal", "Tricks: 1 rank over the 0 ranks allowed. Give some back."),
        ),
    ],
)
def test_a_pool_reports_what_is_open_or_too_much(player, expected):
    assert player.problems == ([expected] if expected else [])


def test_each_offer_is_one_more_at_the_price_of_that_one():
    player = Player(Allies, {"elf": 2})
    expected = [
        Offer("spend", "Elf", SetCount("allies", "elf", 3), 12 - 6, "Elf can't go above 2.", "2", group="Allies"),
        Offer("spend", "Ork", SetCount("allies", "ork", 1), 2, "", "0", group="Allies"),
    ]
    found = [offers_for(player.game, player.character, step) for step in ("", "spend", "advance", "race")]
    assert found == [expected, expected, [], []]


@pytest.mark.parametrize(
    ("player", "outcomes"),
    [
        (Player(Tricks, points=99), [{"Burrow": 3, "Squeak": 3, "Hoard": 3}]),
        (Player(Tricks, weight=lambda _, item: item == "Hoard"), [{"Hoard": 3}]),
        (Player(Tricks, points=1), [{"Burrow": 1}, {"Squeak": 1}, {"Hoard": 1}]),
        (Player(Tricks, points=1, weight=lambda _, item: 1e9 if item == "Squeak" else 1), [{"Squeak": 1}]),
        (Player(Tricks, {"Hoard": 1}, points=1), [{"Hoard": 1}]),
        (Player(Tricks, points=None), [{}]),
        (Player(Tricks, applies=never), [{}]),
        (Player(Tricks, {"Hoard": 1}, applies=never), [{"Hoard": 1}]),
        (Player(Allies), [{"elf": 2, "ork": 1}, {"elf": 1, "ork": 2}]),
        (Player(Allies, {"elf": 1}, points=5), [{"elf": 1, "ork": 1}]),
    ],
)
def test_a_suggestion_spends_what_is_left_by_chance_and_weight(player, outcomes):
    made = [player.after(MakeUp(), seed) for seed in range(12)]
    assert all(each in outcomes for each in made) and all(each in made for each in outcomes)


@pytest.mark.parametrize(
    ("held", "then"),
    [
        ({"Juggle": 2}, {"Juggle": 2, "Hoard": 2}),
        ({"Juggle": 2, "Burrow": 2}, {"Hoard": 3}),
        ({"Juggle": 2, "Burrow": 3}, {"Hoard": 3}),
    ],
)
def test_a_step_that_was_begun_is_completed_and_any_other_starts_afresh(held, then):
    assert Player(Tricks, held, weight=lambda _, item: item == "Hoard").after(Suggest("spend")) == then


def test_a_step_that_is_both_open_and_illegal_starts_afresh():
    assert Player(Tricks, {"Juggle": 4}, points=9).after(Suggest("spend")) == {"Burrow": 3, "Squeak": 3, "Hoard": 3}


def test_finishing_leaves_a_step_that_has_only_advice():
    assert sum(Player(Tricks).after(Finish()).values()) == 4
    with pytest.raises(Refusal, match="No step is open that a suggestion could finish"):
        Player(Tricks, unspent="advice").after(Finish())


def test_a_game_without_advancement_has_nothing_to_award_or_suggest():
    player = Player(Tricks, points=0)
    assert player.game.advancement.award(5) is None and player.after(MakeUp(3)) == {}
    with pytest.raises(Refusal, match="nothing to suggest until more is awarded"):
        player.after(SpendAwards())
