"""The steps of creation: what each offers, refuses and suggests."""

from random import Random

import pytest

from rules import offers
from rules.catalogue import data_of, load
from rules.engine.actions.choices import Pick, SetCount, SetScore
from rules.engine.actions.suggestions import Suggest
from rules.games.earthdawn.creation.shop import SHOP, first_that_fits
from rules.games.earthdawn.creation.skills import SKILL_STEP
from rules.games.earthdawn.creation.spells import SPELL_STEP
from rules.games.earthdawn.creation.talents import TALENT_STEP
from rules.games.earthdawn.events.legend import RaiseTalent
from rules.games.earthdawn.tables import DISCIPLINES, RACES, SPELLS
from tests.support.adepts import OFF, cells, novice, ours, problem, veteran
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, character, refusal, rules_of, sheet, values

WARRIORS = ["Acrobatic Strike", "Air Dance", "Melee Weapons", "Unarmed Combat", "Wood Skin", "Karma Ritual"]


def suggested(who, step, seed=0):
    return data_of(after(who, Suggest(step), rng=Random(seed)))


def labels(who, step, group=None):
    return [each.label for each in offers(who, step) if group in (None, each.group)]


def starting_with(**start):
    return ours(start=start)


def test_a_barred_race_is_warned_of_unless_the_campaign_does_not_mind():
    message = "An ork may be barred from being a Wizard (unconfirmed). Ask your GM."
    assert problem(novice("wizard", race="ork"), "discipline-barred") == ("advice", "discipline", message)
    assert problem(novice("wizard", race="ork", rules={"barred-races": OFF}), "discipline-barred") is None
    scout = novice("Scout", own={"disciplines": {"Scout": {"barred": ["human"]}}})
    assert "(player's own)" in problem(scout, "discipline-barred")[2]
    assert "discipline-missing" in rules_of(novice(""), "unfinished")


def test_a_suggestion_avoids_barred_pairs():
    races = {suggested(novice("sky-raider"), "race", seed)["race"] for seed in range(30)}
    assert races == RACES.packaged.keys() - {"elf", "obsidiman", "windling"}
    callings = {suggested(novice(race="obsidiman"), "discipline", seed)["discipline"] for seed in range(20)}
    assert not [name for name in callings if "obsidiman" in DISCIPLINES.packaged[name].barred]


def test_the_circle_from_paper_goes_with_a_change_of_the_first_discipline():
    who = after(veteran(circles={"warrior": 6, "wizard": 2}), Pick("discipline", "thief"))
    assert sheet(who).summary == "Human Thief 6, Wizard 2 (established)"
    assert "established" not in data_of(after(novice(), Pick("discipline", "thief")))


def test_the_figures_from_paper_are_never_suggested_away():
    assert after(veteran(), Suggest("established")) == veteran()
    assert not load("earthdawn").steps[0].suggests


@pytest.mark.parametrize(
    ("race", "method", "attribute", "score", "cause"),
    [
        ("human", "manual", "strength", 0, "at least 1, where the tables start"),
        ("human", "manual", "strength", 31, "at most 30, where the tables end"),
        ("human", "purchase", "strength", 1, "at least 2 when it is bought"),
        ("ork", "purchase", "dexterity", 1, "at least 2 when it is bought"),
        ("ork", "purchase", "willpower", 2, "at least 3, or the ork's -2 takes it below 1"),
        ("obsidiman", "manual", "strength", 14, "at least 15 for an obsidiman"),
        ("windling", "manual", "strength", 12, "at most 11 for a windling"),
        ("Imp", "purchase", "strength", 1, "at least 2 when it is bought"),
        ("Imp", "purchase", "strength", 19, "at most 18 when it is bought"),
    ],
)
def test_why_a_score_is_out_of_range(race, method, attribute, score, cause):
    own = {"races": {"Imp": {"minimums": {"strength": 2}, "maximums": {"strength": 18}}}}
    who = novice(race=race, attributes={"method": method}, own=own)
    assert refusal(who, SetScore(attribute, score)).endswith(f" be {cause}.")


@pytest.mark.parametrize(("points", "wasted"), [(30, None), (31, "1 point"), (33, "3 points")])
def test_points_are_wasted_once_they_pass_the_room_for_karma(points, wasted):
    attributes = {"method": "purchase", **dict.fromkeys(EARTHDAWN_ATTRIBUTES, 5)}
    who = novice(attributes=attributes, campaign=starting_with(attribute_points=points))
    message = f"Unspent points become Karma, but {wasted} would be past its maximum and wasted. Raise a score."
    assert problem(who, "points-wasted") == (wasted and ("advice", "attributes", message))


def test_suggested_scores_follow_the_disciplines_order_but_for_neighbours():
    order, firsts = ["dexterity", "strength", "toughness", "perception", "willpower", "charisma"], set()
    for seed in range(20):
        scores = suggested(novice(), "attributes", seed)["attributes"]
        ranked = sorted(order, key=lambda name: -scores[name])
        assert all(abs(ranked.index(name) - place) <= 1 for place, name in enumerate(order))
        firsts.add(ranked[0])
    assert firsts == {"dexterity", "strength"}


def test_rolled_scores_take_four_dice():
    dice = suggested(novice(attributes={"method": "roll"}), "attributes")["attributes"]["dice"]
    assert [len(each.split()) for each in dice] == [4] * 6


def test_which_talents_a_new_adept_is_offered():
    assert labels(novice(race="elf"), "talents") == WARRIORS
    assert labels(novice(), "talents") == [*WARRIORS, "Versatility"]
    assert not labels(novice(""), "talents") and not labels(veteran(discipline="warrior"), "talents")
    versatile, [pool] = novice(talents={"versatility": 1}), TALENT_STEP.pools
    assert "Lock Pick" in labels(versatile, "talents") and "Lock Sense" not in labels(versatile, "talents")
    assert "Missile Weapons" not in labels(novice("thief", {"versatility": 1}), "talents")
    assert [pool.group(who, name) for who in (novice(), versatile) for name in ("wood-skin", "lock-pick")] == [
        *("", ""),
        *("Your own", "Through Versatility, from other disciplines"),
    ]


@pytest.mark.parametrize(("rule", "most"), [({}, 3), ({"figures": [5]}, 5), (OFF, 15)])
def test_the_highest_starting_rank(rule, most):
    who = after(novice(rules={"starting-ranks": rule}), SetCount("talents", "wood-skin", most))
    assert refusal(who, SetCount("talents", "wood-skin", most + 1)) == f"Wood Skin can't start above rank {most}."


def test_versatility_allows_a_talent_a_rank():
    who = novice(talents={"versatility": 1, "taunt": 1, "lock-pick": 2, "climbing": 0})
    message = "Versatility rank 1 allows 1 talent of other disciplines, not 2. Raise it, or drop one."
    assert problem(who, "versatility") == ("illegal", "talents", message)
    assert problem(novice(talents={"versatility": 1, "taunt": 1}), "versatility") is None
    assert problem(novice(talents={"taunt": 1, "lock-pick": 1}), "versatility") is None


def test_ranks_are_open_only_while_an_own_talent_can_take_one():
    full, campaign = dict.fromkeys(WARRIORS, 3), starting_with(talent_ranks=30)
    assert problem(novice(talents=full, campaign=campaign), "talents-unspent") is None
    assert problem(novice(talents=full | {"Air Dance": 2}, campaign=campaign), "talents-unspent")
    assert suggested(novice(campaign=campaign), "talents")["talents"] == {
        name.lower().replace(" ", "-"): 3 for name in WARRIORS
    }
    own = {"disciplines": {"Scout": {"talents": {"tracking": 1}}}}
    assert problem(novice("Scout", {"tracking": 3}, own=own), "talents-unspent") is None
    eager = ours(house={"rules": {"starting-ranks": {"figures": [1]}}})
    assert problem(novice("Scout", own=own, campaign=eager), "talents-unspent")


@pytest.mark.parametrize(
    ("ranks", "held", "wanted"),
    [
        (2, {}, {"melee-weapons": 1, "wood-skin": 1}),
        (5, {}, {"melee-weapons": 1, "wood-skin": 1, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}),
        (6, {}, {"melee-weapons": 2, "wood-skin": 1, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}),
        (7, {}, {"melee-weapons": 3, "wood-skin": 1, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}),
        (5, {"wood-skin": 3}, {"melee-weapons": 1, "wood-skin": 3, "air-dance": 1}),
    ],
)
def test_suggested_ranks_go_first_to_each_usual_talent_and_then_to_the_main_one(ranks, held, wanted):
    who = novice(talents=held, campaign=starting_with(talent_ranks=ranks))
    assert suggested(who, "talents")["talents"] == wanted


def test_suggested_ranks_keep_to_the_campaigns_lists_and_highest_rank():
    assert set(suggested(novice(rules={"starting-ranks": {"figures": [1]}}), "talents")["talents"].values()) == {1}
    changed = ours(house={"disciplines": {"warrior": {"talents": {"wood-skin": 1, "melee-weapons": 2}}}})
    assert suggested(novice(campaign=changed), "talents")["talents"] == {"wood-skin": 3}


def test_spare_ranks_go_mostly_by_worth():
    campaign = ours(start={"talent_ranks": 27}, house={"rules": {"starting-ranks": OFF}})
    spreads = [suggested(novice(campaign=campaign), "talents", seed)["talents"] for seed in range(10)]
    melee, wood, unarmed = (
        sum(each[name] - usual for each in spreads)
        for name, usual in (("melee-weapons", 3), ("wood-skin", 1), ("unarmed-combat", 1))
    )
    assert melee > 1.5 * wood > 3 * unarmed


def test_a_matrix_takes_a_spell_as_its_rank_is_bought_and_gives_it_up_as_it_is_sold():
    who = novice("wizard", spells=["seal", "ignite"])
    assert suggested(who, "talents")["matrices"]
    who = after(who, SetCount("talents", "spell-matrix", 2))
    assert data_of(who)["matrices"] == {"spell-matrix": ["ignite"]}  # Seal is above a new wizard's circle.
    assert data_of(after(who, SetCount("talents", "spell-matrix", 1)))["matrices"] == {"spell-matrix": ["ignite"]}
    assert "matrices" not in data_of(after(who, SetCount("talents", "spell-matrix", 0)))
    chosen = novice("wizard", {"spell-matrix": 2}, spells=["seal", "ignite"], matrices={"spell-matrix": ["ignite"]})
    assert data_of(after(chosen, SetCount("talents", "spellcasting", 1)))["matrices"] == {"spell-matrix": ["ignite"]}
    second = after(chosen, SetCount("talents", "spell-matrix-2", 1))
    assert data_of(second)["matrices"] == {"spell-matrix": ["ignite"]}
    gone = after(
        novice("wizard", spells=["ignite"], matrices={"spell-matrix": ["ignite"]}), SetCount("spells", "seal", 1)
    )
    assert "matrices" not in data_of(gone)


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        (["seal", "ignite"], "Spell Matrix holds one spell."),
        (["seal"], "Spell Matrix holds a spell of circle 1 at most, not 2."),
        (["mind-dagger"], "Mind Dagger is in a matrix, but not among your spells."),
    ],
)
def test_a_matrix_in_the_file_that_does_not_fit(held, cause):
    keys, rule = {"spells": ["seal", "ignite"], "matrices": {"spell-matrix": held}}, "matrix-unfit:spell-matrix"
    assert problem(novice("wizard", {"spell-matrix": 1}, **keys), rule) == ("illegal", "spells", cause)
    assert problem(veteran({"spell-matrix": 1}, **keys), rule) == ("advice", "spells", cause)


def test_a_matrix_that_is_not_held_may_only_be_empty():
    assert not rules_of(novice(matrices={"spell-matrix": []}))
    assert rules_of(novice(matrices={"spell-matrix": ["ignite"]})) == {"matrix-unfit:spell-matrix"}
    who = novice("wizard", spells=["ignite"], matrices={"spell-matrix": ["ignite"]})
    assert problem(who, "matrix-unfit:spell-matrix")[2] == "Spell Matrix is no matrix of yours."


def test_which_spells_a_new_magician_is_offered():
    spells = offers(novice("wizard"), "spells")
    assert [(each.cost, each.label) for each in spells] == sorted(
        (row.circle, row.label) for row in SPELLS.packaged.values() if row.list == "wizard"
    )
    assert not SPELL_STEP.applies(novice()) and SPELL_STEP.pools[0].group(novice("wizard"), "seal") == "Circle 2"
    assert "Hex" in labels(novice("wizard", own={"spells": {"Hex": {}}}), "spells")
    assert labels(novice("wizard", rules={"later-spells": OFF}), "spells") == [
        *("Astral Sense", "Counterspell", "Invigorate", "Mage Armor", "Makeshift Missile")
    ]
    assert refusal(novice("wizard", spells=["seal"]), SetCount("spells", "seal", 2)) == "Seal can be learned only once."
    assert refusal(novice("wizard"), SetCount("spells", "putrefy", 1)) == "Putrefy is not open to this character."
    assert data_of(after(veteran(), SetCount("spells", "putrefy", 1)))["spells"] == ["putrefy"]


@pytest.mark.parametrize(("rule", "points"), [({}, 8), ({"figures": [2]}, 16), (OFF, None)])
def test_spell_points(rule, points):
    who = novice("wizard", spells=["seal"], rules={"spell-points": rule})
    assert SPELL_STEP.pools[0].budget(who) == points
    spells = suggested(who, "spells")["spells"]
    assert sum(SPELLS.packaged[name].circle for name in spells) == (points or 8)


def test_only_a_new_magician_has_spell_points_and_the_race_counts():
    [pool] = SPELL_STEP.pools
    assert pool.budget(novice("wizard", race="troll")) == 7
    assert pool.budget(novice(talents={"versatility": 1, "wizardry": 1})) is None
    assert pool.budget(veteran(circles={"wizard": 1})) is None


def test_suggested_spells_are_the_favorites_and_go_into_matrices():
    who = novice("wizard", {"spell-matrix": 1}, scores={"perception": 7}, spells=["crushing-will"])
    data = suggested(who, "spells")
    assert data["spells"] == ["crushing-will", "mind-dagger", "dispel-magic", "flame-flash"]
    assert data["matrices"] == {"spell-matrix": ["crushing-will"]}
    assert "spells" not in suggested(veteran(circles={"wizard": 3}), "spells")


def test_which_skills_and_languages_are_offered():
    who = novice("thief", race="elf")
    assert labels(who, "skills", "Artisan") == ["Acting", "Poetry"] and "Horror Lore" in labels(
        who, "skills", "Knowledge"
    )
    assert labels(who, "skills", "More languages") == ["Human", "Obsidiman", "Ork", "Troll", "T'skrang", "Windling"]
    assert not labels(who, "skills", "General")
    general = labels(veteran(), "skills", "General")
    assert "Climbing" in general and "Wood Skin" not in general
    plain = novice("Scout", own={"disciplines": {"Scout": {"artisan_skills": []}}, "races": {"Imp": {}}})
    assert labels(plain, "skills", "Artisan") == ["Music"] and "" not in labels(plain, "skills")


def test_the_ranks_of_skills():
    assert [pool.budget(novice()) for pool in SKILL_STEP.pools] == [2, 1, None, None, None]
    assert refusal(novice(), SetCount("skills.knowledge", "Maps", 3)) == "Maps can't go above 2."
    assert refusal(novice(), SetCount("skills.general", "climbing", 1)) == "Climbing is not open to this character."
    assert rules_of(novice(skills={"general": {"climbing": 1}})) == {"general-not-offered:climbing"}
    for key, name in (("skills.artisan", "Maps"), ("skills.general", "Wood Skin")):
        who = after(veteran(), SetCount(key, name, 10))
        assert not sheet(who).problems and refusal(who, SetCount(key, name, 11)) == f"{name} can't go above 10."


def test_a_third_language_is_advice():
    message = (
        "An adept starts with 2 languages (unconfirmed), and Speak Language adds one a rank. Drop one, or ask your GM."
    )
    assert problem(after(novice(), SetCount("languages", "Theran", 1)), "languages-extra") == (
        "advice",
        "skills",
        message,
    )
    for who in (
        novice(race="dwarf", languages=["Ork"]),
        novice(languages=["Ork"], rules={"starting-languages": OFF}),
        novice(languages=["Ork"], rules={"starting-languages": {"figures": [3]}}),
        veteran(languages=["Ork"]),
    ):
        assert problem(who, "languages-extra") is None
    assert refusal(novice(), SetCount("languages", "dwarven", 1)) == "You have dwarven already."


def test_the_shop():
    who, [pool] = novice(race="troll", own={"items": {"Pike": {"kind": "melee"}}}), SHOP.pools
    groups = [pool.group(who, name) for name in pool.offered(who)]
    assert [group for group, before in zip(groups, ["", *groups], strict=False) if group != before] == [
        *("Melee weapons", "Missile weapons", "Throwing weapons", "Armor", "Shields", "Gear", "Blood charms")
    ]
    assert {each.label: each.cost for each in offers(who, "equipment")}["Leather"] == 11
    assert refusal(who, SetCount("equipment", "torch", 999), SetCount("equipment", "torch", 1000)).endswith(
        "above 999."
    )
    assert pool.takes_own and SPELL_STEP.pools[0].takes_own


def test_what_is_given_back_is_no_longer_stowed():
    who = novice(equipment={"club": 2}, stowed=["club"])
    assert data_of(after(who, SetCount("equipment", "club", 1)))["stowed"] == ["club"]
    assert "stowed" not in data_of(after(who, SetCount("equipment", "club", 0)))


def test_equipment_is_missing_only_if_a_kit_could_be_had():
    assert problem(novice(), "equipment-missing")[:2] == ("unfinished", "equipment")
    assert problem(novice(campaign=starting_with(silver=0)), "equipment-missing") is None


def kit(discipline, silver=120, **keys):
    return suggested(novice(discipline, campaign=starting_with(silver=silver), **keys), "equipment").get("equipment")


def test_the_starting_kits():
    usual = {"adventurers-kit": 1, "travelers-garb": 1, "weeks-trail-rations": 1}
    assert kit("warrior") == {"broadsword": 1, "hardened-leather": 1, "buckler": 1, **usual}
    assert kit("thief") == {"short-sword": 1, "leather": 1, "dagger": 1, "rope-per-yard": 10, **usual}
    assert kit("archer") == {"shortbow": 1, "leather": 1, "quiver": 1, "20-shortbow-arrows": 1, "dagger": 1, **usual}
    own = {"disciplines": {"Scout": {"kit_weapons": ["sling"], "kit_armor": [], "kit_gear": {"quiver": 1}}}}
    assert kit("Scout", own=own) == {"sling": 1, **usual}
    own = {"disciplines": {"Scout": {"kit_weapons": ["trispear"], "kit_gear": {"buckler": 1}}}}
    assert kit("Scout", own=own) == {"trispear": 1, "padded-cloth": 1, **usual}


def test_the_kit_keeps_within_the_purse_and_the_load():
    assert kit("warrior", 25 + 40) == {"broadsword": 1, "hardened-leather": 1}
    assert kit("warrior", 25 + 39) == {"broadsword": 1, "padded-leather": 1, "adventurers-kit": 1}
    assert "rope-per-yard" not in kit("thief", 16 + 10 + 15 + 30)
    # Strength 4 carries 25 lb.
    weak = {"scores": {"strength": 4}, "own": {"items": {"knife": {"weight": 5}, "windling-spear": {"price": 999}}}}
    assert kit("warrior", **weak) == {"knife": 1, "hardened-leather": 1}
    assert "rope-per-yard" not in kit("thief", scores={"strength": 7})


def test_a_kit_is_not_put_in_place_of_what_was_bought():
    who = novice(equipment=["club"])
    assert SHOP.fill(who, Random(0)) == who


def test_a_kit_for_a_character_from_paper_goes_by_its_strength():
    who = veteran(past={"attributes": {"strength": 7}})
    assert "club" in suggested(who, "equipment")["equipment"]


@pytest.mark.parametrize(
    ("race", "names", "order"),
    [
        ("human", "quarterstaff trispear longbow broadsword", "quarterstaff longbow broadsword trispear"),
        ("human", "trispear club", "trispear club"),
        ("human", "broadsword club", "broadsword club"),
        ("windling", "club hand-axe windling-sword", "windling-sword hand-axe club"),
        ("windling", "windling-sword knife", "windling-sword knife"),
        ("windling", "sling knife", "sling knife"),
        ("Imp", "broadsword knife", "knife broadsword"),
    ],
)
def test_a_weapon_for_two_hands_comes_last_unless_it_is_first_and_meant_for_two(race, names, order):
    who = character(game="earthdawn", race=race, own={"races": {"Imp": {"one_handed_size": 2}}})
    assert [item.id for item in first_that_fits(who, names.split(), lambda _: 18)] == order.split()


def test_a_campaign_sets_the_silver_and_the_circle():
    who = novice(campaign=starting_with(silver=300, level=2))
    assert values(who, "silver") == (300,) and problem(who, "level-below-campaign")


def test_a_spell_that_is_given_up_leaves_its_matrix_to_another():
    who = novice(
        "wizard", {"spell-matrix": 2}, spells=["seal", "iron-hand", "ignite"], matrices={"spell-matrix": ["ignite"]}
    )
    assert data_of(after(who, SetCount("spells", "ignite", 0)))["matrices"] == {"spell-matrix": ["iron-hand"]}


def test_any_spell_may_come_from_paper():
    assert [each[:2] for each in sheet(veteran(spells=["putrefy"])).problems] == [
        ("weaving-missing:nethermancer", "advice")
    ]


def test_each_rank_of_a_language_talent_teaches_one_language():
    who = novice("troubadour", {"speak-language": 1, "read-and-write-language": 2})
    assert problem(who, "languages-unspent")[2].startswith("Speak Language teaches 1 more language.")
    assert problem(who, "languages-read-unspent")[2].startswith("Read and Write Language teaches 2 more languages.")
    who = after(
        who, SetCount("languages", "Ork", 1), *(SetCount("languages_read", each, 1) for each in ("Ork", "Theran"))
    )
    assert not [each for each in sheet(who).problems if each.rule.startswith("languages")]
    assert cells(who, "Traits")["Languages"] == [
        "speaks Human, Dwarven and Ork; reads and writes Dwarven, Ork and Theran"
    ]
    assert problem(after(who, SetCount("languages", "Troll", 1)), "languages-extra")[0] == "advice"
    assert problem(after(who, SetCount("languages_read", "Troll", 1)), "languages-read-extra")[0] == "advice"


def test_a_rank_that_is_bought_later_teaches_a_language_too():
    who = after(veteran(circles={"troubadour": 3}), RaiseTalent("speak-language"))
    assert problem(who, "languages-unspent")[0] == "advice"
    assert len(suggested(who, "skills")["languages"]) == 1
