"""What a suggestion buys with Legend Points, and what a character who is made at a higher circle owns."""

from collections import Counter
from random import Random

import pytest

from rules.engine.actions.suggestions import MakeUp, SpendAwards
from rules.games.earthdawn.advancement.outfits import outfit, purse_at
from rules.games.earthdawn.advancement.plan import Plan
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import ForgeItem, NameItem, Trade
from rules.games.earthdawn.events.health import NewDay
from rules.games.earthdawn.events.karma import BuyKarma
from rules.games.earthdawn.events.legend import (
    AwardLegend,
    GainCircle,
    LearnKnack,
    RaiseArtisan,
    RaiseAttribute,
    RaiseKnowledge,
    RaiseTalent,
)
from rules.games.earthdawn.events.magic import Attune, EmptyMatrix, LearnSpell
from rules.games.earthdawn.events.threads import GainThreadItem, LearnKey, RaiseThread
from rules.games.earthdawn.tables import DISCIPLINES, ITEMS, KNACKS, SPELLS
from rules.games.earthdawn.tables.priorities import in_order_of_worth, priorities_of
from tests.support.adepts import OFF, novice, veteran
from tests.support.characters import after, recorded, refusal, rules_of, sheet, values

RICH = {"legend_points": 50_000_000, "silver": 100_000}
NOTHING = "There is nothing to suggest until more is awarded."
STARTED = {"melee-weapons": 2, "wood-skin": 2, "air-dance": 2}


def planned(who, part, seed=0):
    plan = Plan(LEDGER_RULES.career(who), Random(seed))
    part(plan)
    return plan.events


def of_kind(kind, events):
    return [event[0] for event in events if type(event) is kind]


def rounded_out(discipline, circle, talents=None, **keys):
    """The career of one who may rise no further, once the points are spent."""
    who = veteran(talents, {discipline: circle}, RICH, rules={"high-circles": {"figures": [circle]}}, **keys)
    return LEDGER_RULES.career(after(who, SpendAwards()))


def rich(discipline, circle, talents=None, past=None, **keys):
    return veteran(talents, {discipline: circle}, RICH | (past or {}), **keys)


def bought(who):
    return {event.item: event.amount for event in planned(who, outfit) if type(event) is Trade and event.amount > 0}


def test_main_talents_are_kept_a_rank_above_the_circle_and_the_useful_lower_by_threes():
    assert rounded_out("warrior", 6).talents == {
        **dict.fromkeys(("melee-weapons", "avoid-blow", "wood-skin"), 7),
        "durability": 6,
        **dict.fromkeys(("air-dance", "anticipate-blow", "karma-ritual"), 5),
        **dict.fromkeys(("thread-weaving", "life-check", "tiger-spring"), 4),
        **dict.fromkeys(("acrobatic-strike", "down-strike", "swift-kick"), 3),
        "unarmed-combat": 2,
    }
    assert rounded_out("warrior", 1).talents == {
        **dict.fromkeys(("melee-weapons", "wood-skin"), 2),
        **dict.fromkeys(("air-dance", "karma-ritual", "acrobatic-strike", "unarmed-combat"), 1),
    }


@pytest.mark.parametrize(("circle", "main", "least"), [(5, 6, 1), (6, 7, 2), (9, 10, 3), (12, 13, 3)])
def test_the_least_useful_talents_rise_by_a_rank_in_three_circles_up_to_three(circle, main, least):
    names = [f"Gift {number}" for number in range(33)]
    own = {"talents": {name: {} for name in names}, "disciplines": {"Sage": {"talents": dict.fromkeys(names, 1)}}}
    talents = rounded_out("Sage", circle, dict.fromkeys(names[3:-1], 15), own=own).talents
    assert (talents[names[0]], talents[names[-1]]) == (main, least)


def test_the_newest_matrix_keeps_up_with_the_circle_as_far_as_ten():
    def matrices(circle):
        return [rank for name, rank in rounded_out("wizard", circle).talents.items() if name.startswith(kinds)]

    kinds = ("spell-matrix", "enhanced-matrix", "armored-matrix")
    assert (matrices(1), sorted(matrices(4)), sorted(matrices(11))) == ([1, 1], [2, 3, 4], [4, 5, 6, 7, 8, 9, 10])


def test_a_magician_learns_three_spells_of_each_circle_and_the_favorites_first():
    career = rounded_out("wizard", 2, spells=["mind-dagger", "ignite"])
    assert Counter(SPELLS.packaged[name].circle for name in career.spells) == {1: 3, 2: 3}
    assert {"crushing-will", "astral-shield", "dodge-boost"} < career.spells and career.matrices
    assert len(of_kind(LearnSpell, planned(rich("wizard", 2), Plan.round_out))) == 2 * 3
    first = rounded_out("wizard", 1, spells=["ignite"])
    assert first.spells == {"ignite"} and not first.matrices


def test_spells_whose_use_is_known_come_before_the_others():
    ignite = SPELLS.packaged["ignite"]
    spells = [ignite._replace(id=str(number), about="") for number in range(9)] + [ignite]
    assert in_order_of_worth(DISCIPLINES.packaged["wizard"], spells, Random(0))[0] == ignite


def test_the_three_best_attributes_are_raised_in_turn_and_then_the_others():
    def raised(*earlier, **past):
        who = recorded(rich("warrior", 1, past=past), *map(RaiseAttribute, earlier), GainCircle())
        return of_kind(RaiseAttribute, planned(who, Plan.round_out))

    assert (raised(), raised("dexterity")) == (["dexterity"], ["strength"])
    assert raised("dexterity", "strength") == ["toughness"]
    assert raised("dexterity", "strength", "toughness") == ["dexterity"]
    assert raised(increases=dict.fromkeys(("dexterity", "strength", "toughness"), 5)) == ["perception"]


def test_points_are_saved_for_the_increase_before_anything_else():
    who = recorded(veteran(past={"legend_points": 799}), GainCircle())
    assert refusal(who, SpendAwards()) == NOTHING


def test_no_circle_is_gained_while_an_increase_or_a_rank_has_to_wait():
    ready = dict.fromkeys([*STARTED, "karma-ritual", "acrobatic-strike", "unarmed-combat", "durability"], 3)
    waiting = recorded(veteran(ready, {"warrior": 1}, {"legend_points": 0}), GainCircle())
    assert refusal(waiting, SpendAwards()) == NOTHING
    short = veteran(ready | {"melee-weapons": 1}, {"warrior": 1}, {"legend_points": 0})
    assert refusal(short, SpendAwards()) == NOTHING


@pytest.mark.parametrize(
    ("ranks", "raised"),
    [
        ({"unarmed-combat": 2, "karma-ritual": 1, "acrobatic-strike": 1}, "karma-ritual"),
        ({"karma-ritual": 2, "unarmed-combat": 1}, "unarmed-combat"),
    ],
)
def test_the_way_up_is_by_the_talents_worth_most_unless_another_is_much_cheaper(ranks, raised):
    for silver, fee in ((200, -200), (199, 0)):
        who = veteran(STARTED | ranks, {"warrior": 1}, {"silver": silver})
        assert planned(who, Plan.go_up) == [RaiseTalent(raised), GainCircle("", fee)]


def test_no_way_up_is_planned_in_a_discipline_that_lacks_the_talents():
    who = rich("Sage", 1, own={"disciplines": {"Sage": {"talents": {"karma-ritual": 1}}}})
    assert planned(who, Plan.go_up) == []


@pytest.mark.parametrize(
    ("matrices", "known", "attuned"),
    [
        (1, "crushing-will ignite mind-dagger multi-mind-dagger razor-orb", "mind-dagger"),
        (1, "counterspell crushing-will ignite multi-mind-dagger razor-orb", "razor-orb"),
        (1, "crushing-will multi-mind-dagger", "crushing-will"),
        (1, "counterspell flame-flash Zap", "Zap"),
        (1, "ignite astral-sense", "astral-sense"),
        (2, "mind-dagger razor-orb Zap", "mind-dagger razor-orb"),
    ],
)
def test_a_quick_attack_is_attuned_and_then_the_favorites_from_the_highest_down(matrices, known, attuned):
    talents = dict.fromkeys(("spell-matrix", "spell-matrix-2")[:matrices], 9)
    who = rich("wizard", 9, talents, spells=known.split(), own={"spells": {"Zap": {"effect": "Will physical"}}})
    assert of_kind(Attune, planned(who, Plan.attune)) == attuned.split()


def test_only_a_matrix_that_changes_is_attuned_and_only_a_shared_one_is_emptied_first():
    def attuning(matrix, *held):
        keys = {"spells": ["mind-dagger", "iron-hand", "ignite"], "matrices": {matrix: list(held)}}
        return planned(rich("wizard", 9, {matrix: 2}, **keys), Plan.attune)

    both = [Attune("mind-dagger", "shared-matrix"), Attune("iron-hand", "shared-matrix")]
    assert attuning("spell-matrix", "mind-dagger") == []
    assert attuning("spell-matrix", "ignite") == [Attune("mind-dagger", "spell-matrix")]
    assert attuning("shared-matrix") == both
    assert attuning("shared-matrix", "ignite") == [EmptyMatrix("shared-matrix"), *both]


@pytest.mark.parametrize(("circle", "count"), [(3, 0), (4, 1), (7, 1), (8, 2)])
def test_each_four_circles_bring_a_knack_of_a_main_talent_and_a_rank_in_each_skill(circle, count):
    skills = {"knowledge": {"Maps": 1}, "artisan": {"Music": 1}}
    events = planned(
        rich("warrior", circle, {"melee-weapons": 8, "air-sailing": 15}, skills=skills), Plan.add_flourishes
    )
    assert [KNACKS.packaged[name].talent for name in of_kind(LearnKnack, events)] == ["melee-weapons"] * count
    assert (of_kind(RaiseKnowledge, events), of_kind(RaiseArtisan, events)) == (["Maps"] * count, ["Music"] * count)


@pytest.mark.parametrize(
    ("talents", "past", "points"),
    [
        ({"karma-ritual": 15}, {"karma": 9}, [15, 15, 1]),
        ({"karma-ritual": 1}, {}, [1] * 8),
        ({"karma-ritual": 3}, {"legend_points": 20}, [3]),
        ({"climbing": 1}, {}, []),
    ],
)
def test_karma_is_filled_up_with_at_most_eight_rituals(talents, past, points):
    events = planned(veteran(talents, past=past), Plan.fill_karma)
    assert of_kind(BuyKarma, events) == points and [type(each) for each in events] == [BuyKarma, NewDay] * len(points)


def test_better_gear_is_bought_and_the_old_sold_for_half():
    assert planned(rich("warrior", 2, equipment={"leather": 1, "club": 2, "dagger": 1}), outfit) == [
        Trade("leather", -1, 5),
        Trade("hardened-leather", 1, -40),
        Trade("club", -2, 2),
        Trade("broadsword", 1, -25),
        ForgeItem("broadsword", "Forged broadsword", 1, -150),
        Trade("booster-potion", 1, -50),
    ]
    assert planned(rich("warrior", 1, equipment=["padded-leather", "broadsword"]), outfit) == [Trade("dagger", 1, -0.8)]


@pytest.mark.parametrize(("price", "is_bought"), [(25 * 3 * 3, True), (25 * 3 * 3 + 1, False)])
def test_how_much_one_thing_may_cost(price, is_bought):
    who = rich("warrior", 3, own={"items": {"living-crystal": {"price": price}}})
    assert ("living-crystal" in bought(who)) == is_bought


@pytest.mark.parametrize(
    ("circle", "boosters", "potions", "charms", "forged"),
    [(3, 1, 0, 0, 1), (4, 2, 1, 1, 2), (8, 3, 2, 2, 4), (15, 3, 3, 3, 5)],
)
def test_supplies_and_forging_grow_with_the_circle(circle, boosters, potions, charms, forged):
    who = rich("warrior", circle)
    got, events = bought(who), planned(who, outfit)
    assert (got["booster-potion"], got.get("healing-potion", 0)) == (boosters, potions)
    assert [count for name, count in got.items() if ITEMS.packaged[name].kind == "charm"] == [1] * charms
    assert ForgeItem("broadsword", "Forged broadsword", forged, -150 * forged) in events
    assert Trade("booster-potion", boosters, -50 * boosters) in events


@pytest.mark.parametrize(
    ("held", "torches", "item", "fits"),
    [
        (["leather"], 105 - 20, "hardened-leather", True),
        (["leather"], 105 - 19, "hardened-leather", False),
        (["blood-pebble", "broadsword"], 105 - 4 - 2 * 2, "booster-potion", True),
        (["blood-pebble", "broadsword"], 105 - 4 - 3, "booster-potion", False),
    ],
)
def test_nothing_is_bought_that_cannot_be_carried(held, torches, item, fits):
    who = rich("warrior", 2 if "leather" in held else 4, equipment={**dict.fromkeys(held, 1), "torch": torches})
    assert (item in bought(who)) == fits
    assert item in bought(recorded(who, RaiseAttribute("strength")))


@pytest.mark.parametrize(
    ("discipline", "keys", "wanted", "unwanted"),
    [
        ("sky-raider", {"equipment": ["leather"]}, "battle-axe", "broadsword"),
        ("sky-raider", {"equipment": ["buckler"]}, "broadsword", "battle-axe"),
        ("archer", {"equipment": ["buckler"]}, "elven-warbow", "longbow"),
        ("warrior", {"scores": {"strength": 11}}, "short-sword", "broadsword"),
        ("cavalryman", {}, "riding-horse", "lance"),
        ("cavalryman", {"race": "windling"}, "short-sword", "riding-horse"),
    ],
)
def test_only_what_suits_the_adept_is_bought(discipline, keys, wanted, unwanted):
    got = bought(rich(discipline, 3, **keys))
    assert wanted in got and unwanted not in got


def test_only_one_plain_melee_weapon_of_the_disciplines_liking_is_forged():
    def forged(who):
        return of_kind(ForgeItem, planned(who, outfit))

    assert forged(rich("archer", 4)) == []
    assert forged(rich("warrior", 4, equipment=["battle-axe", "broadsword", "short-sword"])) == ["broadsword"]
    assert forged(after(rich("warrior", 4, equipment=["broadsword"]), NameItem("broadsword", "Bite"))) == []


ARCHERS = ("espagra-boots", "bracers-of-aras", "spike-gauntlets")
LONG = {"thread_items": {name: {"ranks": [{"key": "its name"}, *[{}] * 13, {"key": "its end"}]} for name in ARCHERS}}


@pytest.mark.parametrize(
    ("circle", "weaving", "ranks"), [(4, 5, []), (5, 5, [3]), (9, 5, [7]), (10, 1, [8]), (15, 5, [13, 11, 9])]
)
def test_a_thread_item_is_found_each_five_circles_and_the_later_ones_have_fewer_ranks(circle, weaving, ranks):
    events = planned(rich("archer", circle, {"thread-weaving": weaving}, own=LONG, equipment=["torch"]), outfit)
    assert list(Counter(of_kind(RaiseThread, events)).values()) == ranks
    assert len(of_kind(LearnKey, events)) == len(of_kind(GainThreadItem, events)) == len(ranks)
    assert "torch" not in of_kind(Trade, events)


def test_the_first_find_is_one_of_the_two_best():
    who = rich("archer", 5, {"thread-weaving": 1})
    assert {of_kind(GainThreadItem, planned(who, outfit, seed))[0] for seed in range(20)} == set(ARCHERS[:2])


def test_a_thread_weapon_replaces_a_plain_one_and_is_not_replaced():
    def with_weapon(**keys):
        return planned(rich("sky-raider", 15, {"thread-weaving": 5}, **keys), outfit)

    events = with_weapon(equipment=["club"])
    assert "three-axe" in of_kind(GainThreadItem, events) and Trade("club", -1, 1) in events
    assert "battle-axe" not in of_kind(Trade, events)
    for keys in ({"past": {"threads": {"lightning-mace": 0}}}, {"equipment": ["buckler"]}):
        assert "three-axe" not in of_kind(GainThreadItem, with_weapon(**keys))
    owned = with_weapon(past={"threads": {"lightning-mace": 0, "bracers-of-aras": 0}})
    assert "mace" not in of_kind(Trade, owned) and "bracers-of-aras" not in of_kind(RaiseThread, owned)


def test_the_purse_is_twenty_to_forty_silver_times_the_circle_squared():
    rng = Random(0)
    assert {purse_at(1, rng) for _ in range(500)} == set(range(20, 41))
    assert all(20 * 9 <= purse_at(3, rng) <= 40 * 9 for _ in range(20))


@pytest.mark.parametrize("circle", [2, 4])
def test_a_made_career_is_given_just_what_it_spends(circle):
    who = after(novice("wizard"), MakeUp(circle))
    total, left, silver, karma = values(who, "legend_total", "legend_points", "silver", "karma")
    assert total % 100 == 0 and 0 <= left < 100 and 20 * circle**2 <= silver <= 40 * circle**2 + 1
    assert karma > 10 and values(who, "circle") == (circle,) and not rules_of(who)
    assert [entry.note for entry in who.ledger][:3] == [f"To start at circle {circle}"] * 2 + [""]
    events = [entry.event for entry in who.ledger]
    assert of_kind(LearnSpell, events) and "booster-potion" in of_kind(Trade, events)
    assert bool(of_kind(RaiseArtisan, events)) == (circle == 4)


def test_one_who_has_enough_is_given_nothing():
    who = after(rich("thief", 1), MakeUp(2))
    assert not [entry for entry in who.ledger if entry.note] and sheet(who).values["circle"].value == 2
    spent = RICH["legend_points"] - values(who, "legend_points")[0]
    for points, awards in ((spent, []), (spent - 1, [100]), (spent - 100, [100]), (spent - 101, [200])):
        made = after(rich("thief", 1, past={"legend_points": points}), MakeUp(2))
        assert of_kind(AwardLegend, [entry.event for entry in made.ledger]) == awards


def test_no_character_is_made_past_the_campaigns_highest_circle():
    assert refusal(novice(rules={"high-circles": OFF}), MakeUp(9)) == "The campaign stops at circle 8."


def test_a_discipline_of_ones_own_goes_by_its_own_lists():
    talents = {"climbing": 1, "taunt": 2, "tracking": 1, "sprint": 1, "fence": 3}
    scout = DISCIPLINES.blank("Scout")._replace(important=["charisma"], talents=talents, discipline_talents=["sprint"])
    wishes = priorities_of(scout)
    assert wishes.attributes == ["charisma", "toughness", "dexterity", "strength", "perception", "willpower"]
    assert (wishes.main, wishes.useful) == (["sprint", "climbing", "taunt"], ["tracking", "fence"])
    assert wishes.starting_ranks == {"sprint": 1, "climbing": 1, "tracking": 1}


@pytest.mark.parametrize(
    ("important", "first"),
    [
        (["toughness"], "dexterity"),
        (["toughness", "strength", "dexterity"], "dexterity"),
        (["perception"], "perception"),
    ],
)
def test_a_changed_discipline_keeps_its_order_of_attributes_if_the_important_ones_lead_it(important, first):
    assert priorities_of(DISCIPLINES.packaged["warrior"]._replace(important=important)).attributes[0] == first


def test_no_knack_of_another_talent_is_suggested():
    assert planned(rich("warrior", 8, {"air-sailing": 15}), Plan.add_flourishes) == []
