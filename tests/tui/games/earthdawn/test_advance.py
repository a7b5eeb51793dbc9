"""Advance: the next circle, awards, and learning what the list does not hold."""

import pytest

from rules.games.earthdawn.tables import DISCIPLINES
from tests.support.adept_screens import adept, entries, find, house_rules
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
)
from tests.support.player import on

FIRST_CIRCLE = ("acrobatic-strike", "air-dance", "melee-weapons", "unarmed-combat", "wood-skin")
READY = dict.fromkeys(FIRST_CIRCLE, 2)
NO_FEES = house_rules(training_fees={"on": False})


@pytest.fixture
def advancing(play):
    def start(*args, points=0, silver=0, past=None, **keys):
        past = {"legend_points": points, "silver": silver, **(past or {})}
        return play(on(adept(*args, past=past, **keys), "advance"), (80, 30))

    return start


def test_a_circle_that_takes_the_last_point_and_coin_can_be_had(advancing):
    talents = dict.fromkeys(FIRST_CIRCLE[1:], 2) | {"air-dance": 1}
    player = advancing(talents=talents, points=500, silver=200, past={"legend_total": 1500})
    # Air Dance takes 200, and a new talent 100 + 200.
    assert "500 left of 1,500" in player.words and "✓ Circle 1 500" in player.words
    assert "█" in player.screen and "░" in player.screen and "increase is open" not in player.words
    cost = "Circle 2 costs 500 Legend Points and 200 sp for a trainer (unconfirmed)."
    assert f"{cost} ⏎ shows the cheapest way." in player.words
    player.press("space")
    for text in (
        "Warrior circle 2",
        "It needs 5 talents at rank 2, one of them of circle 1.",
        "Air Dance 1→2, Acrobatic Strike 0→2.",
        f"{cost} The purse holds 200 sp.",
        "It brings Anticipate Blow, Throwing Weapons, Durability and an attribute increase†.",
        "1 Advance, and pay 200 sp 2 Advance, without a fee settle it with your GM 3 Not yet",
    ):
        assert text in player.words
    assert "would be lost" not in player.words
    assert player.press("2").values("circle", "legend_points", "silver") == (2, 0, 200)
    assert "Attribute one increase is open" in player.words


def test_a_circle_that_lacks_a_point_says_how_many(advancing):
    player = advancing(talents=READY | {"air-dance": 1}, points=199, silver=200)
    assert "Circle 1 200" in player.words and "✓ Circle" not in player.words
    assert "1 Not yet it takes 1 more Legend Points" in player.press("space").words and "Advance," not in player.words
    assert not player.press("enter").character.ledger


def test_a_fee_that_the_purse_lacks_is_not_offered(advancing):
    player = advancing(talents=READY, silver=199)
    assert "✓ Circle 1 Talents" in player.words and "Circle 2 costs 200 sp for a trainer" in player.words
    assert "Buying it" not in player.words
    assert "of circle 1, and you have them." in player.press("space").words
    assert "1 Advance, without a fee settle it with your GM 2 Not yet" in player.words
    assert entries(player.press("enter").character) == [{"kind": "circle"}]


def test_a_circle_without_a_fee_is_simply_taken(advancing):
    player = advancing(talents=READY, silver=50, campaign=NO_FEES, ledger=[{"kind": "legend-spent", "amount": 5}])
    assert "Circle 2 is yours to take." in player.words
    assert "1 Advance 2 Not yet" in player.press("space").words and "purse" not in player.words
    assert player.press("enter").value("circle") == 2 and player.value("silver") == 50


def test_a_circles_abilities_are_among_what_it_brings(advancing):
    assert "It brings Down Strike, Thread Weaving, karma on Willpower" in advancing("warrior", 3).press("space").words


def test_the_highest_circle_has_no_next(advancing):
    player = advancing("warrior", 8, campaign=house_rules(high_circles={"on": False}))
    assert "Circle 8 is the highest." in player.words and "✓ Circle" not in player.words
    assert "Not yet" not in player.press("space").words and "Circle 8 is the highest." in player.words


def test_a_discipline_with_too_few_talents_says_so(advancing):
    player = advancing("Cook", own={"disciplines": {"Cook": {"talents": {"climbing": 1}}}})
    assert "Circle 2 needs 5 talents at rank 2; you have 1." in player.press("space").words


def test_each_discipline_has_its_own_way_and_a_later_one_brings_fewer_increases(advancing):
    cook = {"talents": dict.fromkeys(FIRST_CIRCLE, 1) | {"climbing": 2, "sprint": 3}}
    player = advancing(
        "warrior",
        talents=dict.fromkeys([*FIRST_CIRCLE, "climbing", "karma-ritual"], 3),
        past={"circles": {"warrior": 1, "Cook": 2}},
        own={"disciplines": {"Cook": cook}},
        ledger=[{"kind": "circle"}],
    )
    assert "Warrior circle 3" in player.press("space").words
    player.press("escape", "down", "space")
    assert "Cook circle 3" in player.words and "It brings Sprint¶." in player.words
    assert "would be lost" not in player.words
    assert entries(player.press("enter").character)[-1] == {"kind": "circle", "what": "Cook"}
    assert "Cook circle 4" not in player.words


def test_a_circle_that_brings_nothing_does_not_speak_of_it(advancing):
    cook = {"talents": dict.fromkeys(FIRST_CIRCLE, 1) | {"climbing": 2}}
    player = advancing(past={"circles": {"warrior": 1, "Cook": 2}}, own={"disciplines": {"Cook": cook}})
    assert "Cook circle 3" in player.press("down", "space").words and "It brings" not in player.words


@pytest.mark.parametrize(("spent", "warns"), [(5, True), (6, False)])
def test_an_open_increase_is_warned_of_while_any_attribute_can_take_it(advancing, spent, warns):
    past = {"increases": dict.fromkeys(EARTHDAWN_ATTRIBUTES[:spent], 5)}
    player = advancing(talents=READY, points=9000, past=past, ledger=[{"kind": "circle"}]).press("space")
    assert ("1 Not yet first raise an attribute 2 Advance, without" in player.words) == warns
    assert ("would be lost" in player.words) == warns


def test_a_talent_is_previewed_and_bought(advancing):
    player = advancing(points=500).select("Melee Weapons")
    assert "Hit with a weapon in hand." in player.words and "Buying it Melee Weapons rank 3 → 4 ▲" in player.words
    assert player.press("space").value("talent_melee_weapons_rank") == 4 and player.value("legend_points") == 0


def test_an_award_is_recorded_with_its_note(advancing):
    player = advancing().press("alt+a", "0", "ctrl+s")
    assert "from 1 to 99,999,999" in player.words
    player.press("backspace").type("1").press("down").paste("rats").press("enter")
    assert entries(player.character) == [{"kind": "legend", "amount": 1, "note": "rats"}]


@pytest.mark.parametrize(
    ("keys", "is_unpaid"),
    [
        ({"silver": 0}, True),
        ({"silver": 200}, False),
        ({"campaign": NO_FEES}, False),
    ],
)
def test_the_suggestion_names_a_fee_that_it_left_unpaid(advancing, keys, is_unpaid):
    player = advancing(talents=READY | {"karma-ritual": 2}, points=100, **keys).press("ctrl+g")
    assert player.value("circle") == 2 and "Suggested." in player.words
    assert ("The purse could not pay the trainer for 1 circle: settle" in player.words) == is_unpaid


def test_the_suggestion_says_what_it_spent(advancing):
    player = advancing(talents=READY, points=150).press("ctrl+g")  # Enough for the first rank of Karma Ritual.
    assert player.value("legend_points") == 50 and "Spent 100 Legend Points; the ledger lists on what." in player.words


def test_the_suggestion_counts_only_its_own_circles(advancing):
    talents = [*READY, "karma-ritual", "anticipate-blow", "throwing-weapons", "durability"]
    past = {"increases": dict.fromkeys(EARTHDAWN_ATTRIBUTES, 5)}
    player = advancing(talents=dict.fromkeys(talents, 3), past=past, ledger=[{"kind": "circle"}]).press("ctrl+g")
    assert "Suggested. The purse could not pay the trainer for 1 circle:" in player.words


def test_the_knacks_of_ones_talents_are_listed_with_those_in_reach_first(advancing):
    talents = {"acrobatic-strike": 3, "melee-weapons": 7, "thread-weaving": 1}
    own = {"knacks": {"Whistle": {}}}
    player = advancing("warrior", 4, talents, points=1200, own=own).press("alt+n", "1")
    assert "A knack: 1,200 Legend Points to spend" in player.words and "Air Legs" not in player.words
    order = [player.words.index(name) for name in ("Improvised Weapons", "Acrobatics", "Armor Beater")]
    assert order == sorted(order) and "Whistle" in player.words
    player.paste("acrobatics")
    assert "outside a fight. Source: another edition. It needs Acrobatic Strike rank 4." in player.words
    player.press("ctrl+u").paste("improvised w").press("enter")
    assert entries(player.character) == [{"kind": "knack", "what": "improvised-weapons"}]
    assert "Improvised Weapons 100" not in player.press("alt+n", "1").words
    player.paste("your own").press("enter").paste("Feint").press("ctrl+s")
    assert entries(player.character)[-1] == {"kind": "knack", "what": "Feint"}


def test_even_a_short_list_of_knacks_is_searched(advancing):
    assert "Your own" not in advancing().press("alt+n", "1").paste("deflect").words


def test_a_campaign_without_knacks_offers_none(advancing):
    player = advancing(campaign=house_rules(knacks={"on": False})).press("alt+n", "1")
    assert "The campaign has no knacks." in player.words and "to spend" not in player.words


def test_a_general_skill_is_learned_once_and_one_of_ones_own_is_typed_in(advancing):
    player = advancing(points=400).press("alt+n", "2").paste("climbing")
    assert "Climbing 200 Dexterity" in player.words and "climb 3 yards" in player.words
    assert entries(player.press("enter").character) == [{"kind": "skill", "what": "climbing"}]
    assert "Climbing 200" not in player.press("alt+n", "2").paste("climbing").words
    assert "Wood Skin 200" not in player.press("ctrl+u").paste("wood").words
    player.press("ctrl+u").paste("your own").press("enter").paste("sprint").press("down").type("cha").press("enter")
    assert "There is already a talent called sprint." in player.words
    player.press("up", "end").type("er").press("ctrl+s")
    assert player.data["own"]["talents"] == {"sprinter": {"attribute": "charisma", "skill": True}}
    assert player.value("skill_sprinter_step") == 7 + 1 and player.value("legend_points") == 0


def test_a_knowledge_and_an_art_are_learned_by_name(advancing):
    player = advancing(points=400).press("alt+n", "3")
    assert "A new knowledge skill" in player.words and "Its first rank costs 200 Legend Points." in player.words
    assert "A new artisan skill" in player.paste("Kaers").press("enter", "alt+n", "4").words
    player.paste("Hats").press("enter")
    assert entries(player.character) == [{"kind": "knowledge", "what": "Kaers"}, {"kind": "artisan", "what": "Hats"}]


def test_another_discipline_says_what_it_teaches_and_costs(advancing):
    talents = {"karma-ritual": 1, "avoid-blow": 1}
    player = advancing("warrior", 5, talents, race="troll", own={"disciplines": {"Cook": {}}}).press("alt+n", "5")
    # Four new talents, each a rank dearer.
    assert "Archer 800 shoots true" in player.words and "all-round fighter" not in player.words
    assert "Teaches Direction Arrow, Missile Weapons, Mystic Aim and True Shot." in player.press("down").words
    assert "Cost: another edition. A troll may be barred" in player.words
    assert "Teaches nothing new yet." in player.paste("cook").words


def test_there_may_be_no_other_discipline(advancing):
    player = advancing(past={"circles": {"warrior": 1} | dict.fromkeys(DISCIPLINES.packaged, 1)}).press("alt+n", "5")
    assert "There is no other discipline to take up." in player.words


def test_a_talent_of_ones_own_comes_at_the_present_circle_unless_another_is_given(advancing):
    player = advancing("warrior", 3, points=100).press("alt+n", "6").paste("Glare").press("ctrl+s")
    assert "Glare is now on the list." in player.words
    player.press("alt+n", "6").paste("Stare").press(*["down"] * 7).type("9").press("ctrl+s")
    assert player.data["own"]["talents"] == {"Glare": {"circle": 3}, "Stare": {"circle": 9}}
    assert find(player, "glare").press("space").value("legend_points") == 0
