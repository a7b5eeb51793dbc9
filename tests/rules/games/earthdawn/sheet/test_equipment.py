"""What an adept wears, wields and carries, and what is unfit for use."""

import pytest

from rules.games.earthdawn.events.goods import ForgeItem, StowItem
from rules.games.earthdawn.events.legend import RaiseSkill
from rules.games.earthdawn.sheet.equipment import talent_lacking_for
from rules.games.earthdawn.tables import ITEMS
from tests.support.adepts import OFF, novice, veteran
from tests.support.characters import after, cells, lines, parts, problem, rules_of, sheet, values
from tests.support.samples import pip, strong_human


def counts(who):
    return {label: texts[0] for label, texts in cells(who, "Equipment").items()}


def test_the_best_armor_is_worn_counting_mystic_armor_forging_and_above_all_a_thread():
    who = veteran({"thread-weaving": 1}, equipment=["padded-leather", "fernweave", "padded-cloth", "buckler"])
    assert list(counts(who)) == ["Buckler (worn)", "Fernweave (worn)", "Padded cloth", "Padded leather"]
    forged = after(who, ForgeItem("padded-leather", "Shell", 2))
    assert "Shell (padded leather) (worn, forged +2)" in counts(forged)
    assert values(forged, "physical_armor", "mystic_armor", "silver") == (4 + 2 + 1, 4, 1000)
    own = {"thread_items": {"Rag": {"item": "padded-cloth", "ranks": [{}]}}}
    for rank, armor in ((0, 3), (1, 2)):
        ragged = veteran(own=own, equipment=["leather"], past={"threads": {"Rag": rank}})
        assert values(ragged, "physical_armor") == (armor,)
    tied = veteran(own=own, equipment=["plate", "leather"], past={"threads": {"Rag": 1}})
    assert values(tied, "physical_armor") == (2,)


def test_the_weapons_on_the_sheet():
    who = veteran({"melee-weapons": 2, "unarmed-combat": 1}, equipment=["trispear", "broadsword", "sling", "torch"])
    assert cells(who, "Weapons") == {
        "Broadsword": ["9", "1D8+1D6", "11", "1D10+1D8", ""],
        "Sling": ["7", "1D12", "8", "2D6", "20/40 yd"],
        "Trispear": ["9", "1D8+1D6", "11", "1D10+1D8", "two hands"],
        "Unarmed": ["8", "2D6", "6", "1D10", ""],
    }
    tests = sheet(who).rollables
    assert (tests["weapon_broadsword_attack"].talent, tests["weapon_sling_attack"].talent) == ("melee-weapons", "")
    for ranks, step in ((1, 7 + 2), (3, 7 + 3)):
        assert values(after(who, *[RaiseSkill("melee-weapons")] * ranks), "weapon_broadsword_attack_step") == (step,)


def test_a_tail_is_unconfirmed_unless_the_race_is_ones_own():
    tskrang = veteran(race="tskrang")
    assert parts(tskrang, "weapon_tail_damage_step")[1] == ("Tail", 3, "unconfirmed")
    assert cells(tskrang, "Weapons")["Tail"][-1] == "all steps -2"
    newt = veteran(race="Newt", own={"races": {"Newt": {"tail_damage": 1}}})
    assert parts(newt, "weapon_tail_damage_step")[1] == ("Tail", 1, "player's own")


@pytest.mark.parametrize(
    ("equipment", "is_warned"),
    [
        (["trispear", "buckler"], True),
        (["trispear", "buckler", "sling"], True),
        (["trispear", "buckler", "broadsword"], False),
        (["trispear", "leather"], False),
        (["longbow", "buckler"], False),
    ],
)
def test_a_shield_needs_a_weapon_for_one_hand(equipment, is_warned):
    warning = ("advice", "equipment", "Trispear takes two hands, but the sheet counts a shield. Stow one of them.")
    assert problem(veteran(equipment=equipment), "shield-two-handed") == (warning if is_warned else None)


@pytest.mark.parametrize(
    ("keys", "item", "rule", "kind", "cause"),
    [
        ({"race": "troll"}, "dagger", "size", "illegal", "Dagger is size 1; a troll can use sizes 2 to 6."),
        ({"race": "dwarf"}, "longbow", "size", "illegal", "Longbow is size 5; a dwarf can use sizes 1 to 4."),
        ({"race": ""}, "Beam", "size", "illegal", "Beam is size 7; a character can use sizes 1 to 6."),
        (
            {"race": "obsidiman"},
            "hide",
            "living",
            "illegal",
            "Hide is not living armor, which is all that an obsidiman wears.",
        ),
        ({"scores": {"strength": 12}}, "mace", "strength", "advice", "Mace needs Strength 13 (another edition)."),
        ({}, "Foil", "dexterity", "advice", "Foil needs Dexterity 17 (player's own)."),
    ],
)
def test_why_a_thing_is_unfit_until_it_is_stowed(keys, item, rule, kind, cause):
    own = {"items": {"Beam": {"kind": "melee", "size": 7}, "Foil": {"kind": "melee", "min_dexterity": 17}}}
    who, rule = veteran(equipment=[item], own=own, **keys), f"item-{rule}:{item}"
    assert problem(who, rule) == (kind, "equipment", f"{cause} Give it back, or stow it.")
    assert problem(after(who, StowItem(item)), rule) is None


@pytest.mark.parametrize(
    ("keys", "equipment"),
    [
        ({}, ["mace", "Anvil"]),
        ({"race": "dwarf"}, ["quarterstaff"]),
        ({"race": "troll"}, ["Stick", "Helm"]),
        ({"race": "obsidiman"}, ["fernweave", "leather", "buckler"]),
        ({"rules": {"minimum-attributes": OFF}}, ["pole-axe"]),
        ({"adjustments": [{"to": "dexterity", "amount": -17}]}, ["club"]),
    ],
)
def test_things_that_are_fit(keys, equipment):
    items = {"Stick": {"kind": "melee"}, "Anvil": {"min_strength": 20}, "Helm": {"kind": "armor", "size": 9}}
    problems = sheet(veteran(equipment=equipment, own={"items": items}, **keys)).problems
    assert not [each for each in problems if each.step == "equipment"]


def test_a_load_may_be_as_much_as_the_carrying_capacity():
    assert problem(veteran(equipment={"torch": 105}), "overloaded") is None
    message = "A load of 106 lb is over the Carrying Capacity of 105 lb, and slows you. Carry less."
    assert problem(veteran(equipment={"torch": 106}), "overloaded") == ("advice", "equipment", message)


def test_an_items_line_says_what_it_does():
    own = {"items": {"Ring": {"effects": {"attack": 1}}}}
    who = veteran(equipment={"common-bone-charm": 2, "Ring": 1, "club": 2, "sap": 0}, own=own)
    assert {label: (*line.texts, line.about) for label, line in lines(who, "Equipment").items()} == {
        "Club": ("2", "6", ""),
        "Common bone charm": ("2", "2", "You heal a little better. Recovery +1. 1 blood damage."),
        "Ring": ("1", "0", "Attack +1."),
    }
    assert parts(who, "death_rating")[1:] == [("Common bone charm, blood damage", -2, "another edition")]
    mine = veteran(equipment=["Leech"], own={"items": {"Leech": {"blood": 1}}})
    assert parts(mine, "unconsciousness_rating")[1:] == [("Leech, blood damage", -1, "player's own")]


def test_a_weapons_figures_as_armor_do_not_count():
    own = {"items": {"Guard": {"kind": "melee", "physical": 2, "initiative": 1}}}
    assert values(veteran(equipment=["Guard"], own=own), "physical_armor", "initiative_step") == (0, 7)


def test_worn_armor_and_shields_feed_armor_and_initiative():
    equipment = {"hide": 1, "leather": 1, "ferndask": 1}
    names = ("physical_armor", "mystic_armor", "initiative_step", "silver", "load")
    assert values(strong_human(equipment=equipment), *names) == (5 + 1, 1 + 1 + 2, 6 - 1 - 1, 120 - 82, 45)
    assert values(strong_human(equipment=equipment, stowed=["hide"]), *names) == (3 + 1, 1 + 2, 6 - 1, 120 - 82, 45)


def test_weapons_show_attack_and_damage():
    warrior = strong_human(equipment={"broadsword": 1, "shortbow": 1}, talents={"melee-weapons": 3})
    assert values(warrior, "weapon_broadsword_attack_dice", "weapon_broadsword_damage_dice") == ("1D8+1D6", "2D10")
    assert values(warrior, "weapon_shortbow_attack_step") == (6,)


def test_minimum_strength_and_load_are_advice():
    who = pip(equipment={"short-sword": 1, "bedroll": 10})
    assert rules_of(who, "advice") == {"item-strength:short-sword", "overloaded"} and not rules_of(who)


def test_an_item_of_ones_own_counts_and_is_marked():
    owner = strong_human(
        own={"items": {"Bone mail": {"kind": "armor", "physical": 4, "price": 30}}}, equipment={"bone mail": 1}
    )
    assert values(owner, "physical_armor", "silver") == (4, 90)
    assert sheet(owner).values["physical_armor"].parts[0].source == "player's own"


def test_only_a_weapon_without_its_talent_lacks_one():
    who = novice(talents={"melee-weapons": 1})
    lacking = [talent_lacking_for(ITEMS.get(who, each), sheet(who)) for each in ("broadsword", "sling", "quiver")]
    assert lacking == ["", "missile-weapons", ""]
