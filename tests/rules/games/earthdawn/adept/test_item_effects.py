"""What a thing does for whoever has it. A bonus to a talent's rank counts wherever the rank does."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.own_rows import RenameOwnRow
from rules.engine.career.conditions import StartCondition
from rules.games.earthdawn.actions import BuyItem
from rules.games.earthdawn.events.goods import StowItem
from rules.games.earthdawn.events.magic import Attune
from tests.support.adepts import OFF, veteran
from tests.support.characters import after, character, sheet, values

WARRIOR = """\
game = "earthdawn"
race = "human"
discipline = "warrior"
[established]
circles = { warrior = 3 }
"""
RING = '[equipment]\nRing = 1\n[own.items.Ring]\neffects = { durability = 2, "spell-matrix" = 1 }\n'
RATINGS = ("death_rating", "unconsciousness_rating")


@pytest.mark.parametrize(("rank", "gain"), [(3, (2 * 9, 2 * 7)), (0, (0, 0))])
def test_two_more_ranks_of_a_warriors_durability_raise_the_ratings_if_it_is_held(rank, gain):
    plain = WARRIOR + f"talents = {{ durability = {rank} }}\n"
    death, out = values(character(plain), *RATINGS)
    blessed = after(character(plain), StartCondition("Blessed", {"durability": 2}))
    assert values(character(plain + RING), *RATINGS) == values(blessed, *RATINGS) == (death + gain[0], out + gain[1])


def test_a_matrix_with_one_more_rank_holds_a_spell_of_one_more_circle():
    wizard = 'spells = ["astral-shield"]\n' + WARRIOR.replace("warrior", "wizard") + "talents = { spell-matrix = 1 }\n"
    with pytest.raises(Refusal, match="circle 1 at most, not 2"):
        after(character(wizard), Attune("astral-shield", "spell-matrix"))
    assert len(after(character(wizard + RING), Attune("astral-shield", "spell-matrix")).ledger) == 1


def test_a_blood_charm_lowers_the_ratings_while_it_is_worn_unless_the_campaign_does_without():
    ratings = ("death_rating", "unconsciousness_rating")
    who = after(veteran(), BuyItem("death-cheat"))
    assert values(who, *ratings, "silver") == (31 - 3, 22 - 3, 1000 - 450)
    assert values(after(who, StowItem("death-cheat")), *ratings) == (31, 22)
    assert values(veteran(equipment=["death-cheat"], rules={"blood damage": OFF}), *ratings) == (31, 22)


def test_an_own_items_effects_follow_a_renamed_talent():
    own = {"talents": {"Yodel": {"attribute": "charisma"}}, "items": {"Horn": {"effects": {"yodel": 2, "Dex": 3}}}}
    who = after(veteran({"Yodel": 1}, own=own, equipment={"Horn": 1}), RenameOwnRow("talents", "Yodel", "Holler"))
    assert values(character(**data_of(who)), "talent_holler_rank", "dexterity") == (1 + 2, 16 + 3)


@pytest.mark.parametrize(
    ("target", "changed"),
    [
        ("attack", "club_attack unarmed_attack sling_attack throwing_axe_attack"),
        ("close_attack", "club_attack unarmed_attack"),
        ("ranged_attack", "sling_attack throwing_axe_attack"),
        ("damage", "club_damage unarmed_damage sling_damage throwing_axe_damage"),
        ("close_damage", "club_damage unarmed_damage"),
        ("ranged_damage", "sling_damage throwing_axe_damage"),
    ],
)
def test_an_effect_on_a_kind_of_test_reaches_those_weapons_once(target, changed):
    talents = dict.fromkeys(("unarmed-combat", "melee-weapons"), 1)
    own = {"items": {"Ring": {"effects": {target: 2}}}}
    plain, ringed = (
        sheet(veteran(talents, own=own, equipment=["club", "sling", "throwing-axe", *ring])).values
        for ring in ([], ["Ring"])
    )
    steps = [name for name in plain if name.startswith("weapon_") and name.endswith("_step")]
    gains = {name: gain for name in steps if (gain := ringed[name].value - plain[name].value)}
    assert gains == {f"weapon_{name}_step": 2 for name in changed.split()}


def test_a_thing_raises_a_talents_rank_and_its_step():
    who = veteran({"avoid-blow": 1}, past={"threads": {"espagra-boots": 2}})
    assert values(who, "talent_avoid_blow_rank", "talent_avoid_blow_step") == (1 + 2, 7 + 1 + 2)
