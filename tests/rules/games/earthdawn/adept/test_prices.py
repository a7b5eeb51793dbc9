"""What Legend Points can buy, at which price, and why not. Ranks cost 100, 200, 300, 500, 800, 1,300 and so on."""

import pytest

from rules import offers
from rules.engine.actions.exceptions import Adjust
from rules.games.earthdawn.events.goods import ForgeItem, NameItem, SilverChange, StowItem, Trade
from rules.games.earthdawn.events.health import Exertion, Recovery, WoundHealed
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.events.legend import (
    AwardLegend,
    GainCircle,
    LearnKnack,
    RaiseArtisan,
    RaiseAttribute,
    RaiseKnowledge,
    RaiseSkill,
    RaiseTalent,
    SpendLegend,
    TakeUpDiscipline,
)
from rules.games.earthdawn.events.magic import Attune, BeginSpell, LearnSpell
from rules.games.earthdawn.events.threads import DropThread, GainThreadItem, LearnKey, RaiseThread
from tests.support.adepts import OFF, advances, audit, novice, paid_for, terms, veteran
from tests.support.characters import after, cells, recorded, refusal, rules_of, values
from tests.support.samples import pip

NEEDS_VERSATILITY = "Each talent of another discipline needs a rank of Versatility."


def test_legend_points_are_spent_to_the_last_and_what_is_free_is_had_in_debt():
    who = after(novice(), AwardLegend(1500), Adjust("legend_points", 20))
    assert refusal(who, SpendLegend(1521)) == "It costs 1,521 Legend Points, with 1,520 to spend."
    assert values(after(who, SpendLegend(1520)), "legend_points", "legend_total") == (0, 1500)
    assert refusal(novice(), SpendLegend(1)).endswith("with 0 to spend.")
    free = novice(rules={"knacks": {"figures": [0]}}, own={"knacks": {"Wink": {}}})
    assert len(audit(free, SpendLegend(5), LearnKnack("Wink"))) == 1


@pytest.mark.parametrize(
    ("race", "circles", "talents", "talent", "price"),
    [
        ("elf", {"warrior": 4}, {}, "swift-kick", (200, "It comes at circle 5.")),
        ("elf", {"warrior": 4}, {}, "second-weapon", (300, "It comes at circle 9.")),
        ("elf", {"warrior": 4}, {}, "lock-pick", (0, "The discipline does not offer it.")),
        ("elf", {"warrior": 4}, {"wood-skin": 14}, "wood-skin", (98_700, "")),
        ("elf", {"warrior": 4}, {"wood-skin": 15}, "wood-skin", (0, "A talent can't go above rank 15.")),
        ("elf", {"warrior": 4, "thief": 1}, {}, "lock-pick", (200, "")),
        ("elf", {"warrior": 4, "thief": 1}, {}, "lock-sense", (200, "It comes at circle 2 of Thief.")),
        ("elf", {"warrior": 2, "thief": 1}, {}, "avoid-blow", (100, "It comes at circle 3 of Warrior.")),
        ("elf", {"warrior": 2, "thief": 3}, {}, "avoid-blow", (200, "")),
        ("elf", {"warrior": 3, "thief": 3}, {}, "avoid-blow", (100, "")),
        ("elf", {"warrior": 4, "thief": 5}, {}, "detect-trap", (300, "")),
        ("elf", {"warrior": 4, "thief": 15}, {}, "gain-surprise", (500, "")),
        ("elf", {"warrior": 1, "thief": 1, "wizard": 1}, {}, "spellcasting", (300, "")),
        ("human", {"warrior": 4}, {}, "lock-pick", (100, NEEDS_VERSATILITY)),
        ("human", {"warrior": 4}, {"versatility": 1}, "lock-pick", (100, "")),
        ("human", {"warrior": 4}, {"versatility": 1, "taunt": 1}, "lock-pick", (100, NEEDS_VERSATILITY)),
        ("human", {"warrior": 4}, {"versatility": 1, "taunt": 1}, "taunt", (200, "")),
        ("human", {"warrior": 4}, {"versatility": 1}, "detect-trap", (200, "It comes at circle 5.")),
        ("human", {"warrior": 5}, {"versatility": 1}, "detect-trap", (200, "")),
        ("human", {"warrior": 4}, {"versatility": 1}, "cobra-strike", (200, "It comes at circle 8.")),
        ("human", {"warrior": 4}, {"versatility": 1}, "cats-paw", (100, "")),
        ("human", {"warrior": 4}, {"versatility": 1}, "war-weaving", (0, "The discipline does not offer it.")),
        ("human", {"warrior": 4, "thief": 1}, {"versatility": 1}, "fence", (200, "It comes at circle 3 of Thief.")),
    ],
)
def test_the_price_of_a_talents_next_rank(race, circles, talents, talent, price):
    assert terms(veteran(talents, circles, race=race), RaiseTalent(talent)) == price


def test_a_borrowed_talent_stays_open_when_a_later_discipline_lists_it():
    who = after(veteran({"versatility": 1}), RaiseTalent("fence"), TakeUpDiscipline("thief"))
    assert terms(who, RaiseTalent("fence")) == (200, "") and "Fence" in advances(who, "Thief talents")
    assert terms(who, RaiseTalent("taunt")) == (100, "")


def test_a_campaign_can_make_later_disciplines_dearer_still_or_no_dearer():
    for change, cost in (({"figures": [5]}, 1300), (OFF, 100)):
        who = veteran(circles={"warrior": 4, "thief": 1}, rules={"dearer-disciplines": change})
        assert terms(who, RaiseTalent("lock-pick")) == (cost, "")


@pytest.mark.parametrize(
    ("circle", "talent", "cost"),
    [
        (5, "detect-trap", 200),
        (6, "detect-trap", 300),
        (15, "detect-trap", 300),
        (15, "hypnotize", 300),
        (15, "Yodel", 200),
    ],
)
def test_a_talent_from_paper_that_no_list_has_is_priced_as_of_an_earlier_circle(circle, talent, cost):
    who = veteran({talent: 1}, {"warrior": circle}, own={"talents": {"Yodel": {}}})
    assert terms(who, RaiseTalent(talent)) == (cost, "")


def test_a_talent_from_paper_counts_for_the_first_circle_and_is_not_borrowed_without_versatility():
    ranks = dict.fromkeys(("taunt", "lock-pick", "climbing", "fence", "Yodel"), 2)
    who = veteran(ranks, {"warrior": 1}, own={"talents": {"Yodel": {}}})
    assert values(after(who, GainCircle()), "circle") == (2,)
    second = veteran(ranks | {"wood-skin": 2}, {"warrior": 2}, own={"talents": {"Yodel": {}}})
    ranks_up = map(RaiseTalent, [*ranks, "wood-skin"])
    assert refusal(second, *ranks_up, GainCircle()) == "Circle 3 needs a talent of circle 2 at rank 3."
    versatile = veteran({"versatility": 1, "Yodel": 1, "taunt": 1}, own={"talents": {"Yodel": {}}})
    assert "Yodel" in advances(versatile, "Talents")
    assert list(advances(versatile, "Talents through Versatility")) == ["Taunt"]
    both = veteran({"lock-pick": 1}, {"warrior": 3, "thief": 1})
    assert terms(both, RaiseTalent("lock-pick")) == (300, "")


def test_an_added_talent_does_not_move_one_of_the_first_eight_circles():
    own = {"cobra-strike": {"circle": 1}, "second-weapon": {"circle": 1}, "taunt": {"strain": 1}}
    who = after(novice(race="elf", own={"talents": own}), AwardLegend(500))
    assert [terms(who, RaiseTalent(name)) for name in own] == [
        (200, "It comes at circle 8."),
        (100, ""),
        (0, "The discipline does not offer it."),
    ]


def test_a_paper_sheet_may_name_thread_weaving_by_the_disciplines_name_for_it():
    who = veteran({"war-weaving": 2, "wood-skin": 0})
    assert list(cells(who, "Talents")) == ["Thread Weaving"]


def test_skills_go_to_rank_ten_under_any_spelling_of_their_names():
    skills = {"knowledge": {"Horror Lore": 9}, "artisan": {"Music": 1}, "general": {"wood-skin": 1}}
    who = after(veteran(skills=skills), RaiseKnowledge("horror-lore"), RaiseArtisan("Poetry"), RaiseSkill("wood-skin"))
    assert refusal(who, RaiseKnowledge("Horror Lore")) == "A skill can't go above rank 10."
    assert advances(who, "Skills") == {
        "Horror Lore": ("10", 0),
        "Music": ("1", 300),
        "Poetry": ("1", 300),
        "Wood Skin": ("2", 500),
    }
    assert values(who, "legend_points") == (100_000 - 14_400 - 200 - 300,)
    assert refusal(veteran(skills={"general": {"climbing": 10}}), RaiseSkill("climbing")).startswith("A skill can't")


def test_an_attribute_is_raised_once_a_circle_and_five_times_in_all():
    who = veteran(past={"increases": {"strength": 4, "charisma": 5}})
    assert terms(who, RaiseAttribute("dexterity")) == (800, "One attribute can be raised with each new circle.")
    who = recorded(who, GainCircle())
    assert terms(who, RaiseAttribute("strength")) == (5500, "")
    assert terms(who, RaiseAttribute("charisma")) == (0, "An attribute can be raised 5 times.")
    who = recorded(who, RaiseAttribute("strength"), GainCircle())
    assert terms(who, RaiseAttribute("strength"))[1] == "An attribute can be raised 5 times."


@pytest.mark.parametrize(
    ("rule", "circle", "may"),
    [({}, 1, True), ({}, 2, False), ({"figures": [1]}, 2, True), ({"figures": [3]}, 2, True), (OFF, 1, False)],
)
def test_which_circles_of_a_later_discipline_bring_an_increase(rule, circle, may):
    who = veteran(circles={"warrior": 3, "thief": circle}, rules={"later-increases": rule})
    assert (not terms(recorded(who, GainCircle("thief")), RaiseAttribute("strength"))[1]) == may
    assert not terms(recorded(who, GainCircle(), GainCircle("thief")), RaiseAttribute("strength"))[1]


def test_knacks():
    own = {"knacks": {"Wink": {}, "Low kick": {"talent": "swift-kick", "strain": 2}}}
    who = veteran({"thread-weaving": 5, "swift-kick": 1}, {"wizard": 3, "warrior": 5}, own=own)
    assert terms(who, LearnKnack("Wink")) == (100, "")
    assert terms(who, LearnKnack("Low kick")) == (300, "")
    assert terms(who, LearnKnack("create-spell-matrix-object-wizardry")) == (100, "")
    assert terms(who, LearnKnack("create-spell-wizardry")) == (100, "It needs Thread Weaving rank 8.")
    assert terms(veteran(own=own), LearnKnack("Low kick")) == (200, "It needs Swift Kick rank 1.")
    who = after(who, LearnKnack("Low kick"))
    assert cells(who, "Knacks") == {"Low kick": ["Swift Kick", "2"]}
    assert terms(who, LearnKnack("Low kick")) == (0, "You have it already.")
    assert terms(veteran(past={"knacks": ["acrobatics"]}), LearnKnack("acrobatics")) == (0, "You have it already.")
    assert terms(veteran(rules={"knacks": OFF}), LearnKnack("acrobatics")) == (0, "The campaign has no knacks.")


@pytest.mark.parametrize(("tier", "cost"), [(1, 100), (2, 200), (3, 300), (4, 500)])
def test_a_threads_price_goes_by_the_items_tier(tier, cost):
    own = {"thread_items": {"Orb": {"tier": tier, "ranks": [{}]}}}
    who = veteran({"thread-weaving": 1}, own=own, past={"threads": {"Orb": 0}})
    assert terms(who, RaiseThread("Orb")) == (cost, "")


def test_a_listed_talent_is_not_counted_as_borrowed():
    who = after(veteran({"versatility": 1}, {"warrior": 9}), RaiseTalent("second-weapon"))
    assert terms(who, RaiseTalent("taunt")) == (100, "")
    assert "Cobra Strike" in advances(novice(talents={"cobra-strike": 1}), "Talents")


def test_what_takes_no_legend_points_shows_no_price_even_when_it_is_at_fault():
    bracers = "bracers-of-aras"
    who = veteran(equipment=["club", "torch"], spells=["seal"], past={"threads": {bracers: 5}})
    faulty = [
        *(SilverChange(-2000), Trade("sap", -1), NameItem("sap", "Nap"), NameItem("club", "Torch"), StowItem("sap")),
        *(ForgeItem("torch", "Glim", 1), ForgeItem("club", "Oak", 16)),
        *(Recovery(1, 11), WoundHealed(), SpendKarma(11)),
        *(LearnSpell("ignite"), Attune("ignite", "spell-matrix"), Attune("seal", "spell-matrix")),
        *(BeginSpell("ignite", "raw"), BeginSpell("seal", "matrix")),
        *(GainThreadItem(bracers), LearnKey(bracers), DropThread("espagra-boots")),
    ]
    assert [(cost, bool(fault)) for cost, fault in (terms(who, each) for each in faulty)] == [(0, True)] * len(faulty)
    assert terms(recorded(who, Recovery(1), Recovery(1)), Exertion("Feat", recovery=True))[0] == 0


def test_a_first_edition_talent_comes_at_circle_8_for_that_circles_price():
    assert refusal(veteran(circles={"thief": 7}, race="elf"), RaiseTalent("lip-reading")) == "It comes at circle 8."
    [offer] = (each for each in offers(veteran(circles={"thief": 8}), "advance") if each.label == "Lip Reading")
    assert (offer.cost, offer.refusal) == (200, "") and offer.about.endswith("comes at circle 8 is unconfirmed.")


@pytest.mark.parametrize("circle", [3, 8])
def test_a_first_edition_talent_that_was_borrowed_stays_legal_at_its_price(circle):
    who = veteran({"versatility": 1}, {"troubadour": circle}, {"legend_points": 100})
    assert not rules_of(recorded(who, RaiseTalent("avoid-blow")))


def test_a_knack_needs_its_rank_and_costs_double_without_a_teacher():
    who = veteran({"acrobatic-strike": 3}, {"warrior": 4})
    assert "Acrobatic Strike rank 4" in refusal(who, LearnKnack("acrobatics"))
    who = after(who, RaiseTalent("acrobatic-strike"))
    assert (paid_for(who, LearnKnack("acrobatics")), paid_for(who, LearnKnack("acrobatics", True))) == (100, 200)


def test_a_talent_that_was_borrowed_or_added_before_the_high_circles_came_stays_legal():
    archer = novice("archer", {"versatility": 1, "silent-walk": 1})
    assert not rules_of(archer) and paid_for(after(archer, AwardLegend(1000)), RaiseTalent("silent-walk")) == 200
    duelist = novice("swordmaster", race="ork", own={"talents": {"Called Shot": {"circle": 1}}})
    assert paid_for(after(duelist, AwardLegend(1000)), RaiseTalent("called-shot")) == 100


def test_a_talent_that_we_lack_can_be_added():
    who = pip(own={"talents": {"Wolf Howl": {"attribute": "charisma", "circle": 1}}})
    assert values(after(who, AwardLegend(100), RaiseTalent("Wolf Howl")), "talent_wolf_howl_step") == (9,)
