"""Pip through a fight and up to third circle. The figures are worked by hand from the tables."""

import pytest

from rules.earthdawn.play import buy_karma, success_level, take_hit
from rules.ledger import LEDGER, Entry, recorded, rewritten
from rules.steps.base import Refused
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    PIP,
    LoadedDice,
    character,
    command,
    result,
    rules_of,
    sheet,
    step,
    turn,
    values,
)

TALENTS = {"animal-bond": 2, "claw-shape": 2, "dominate-beast": 1, "karma-ritual": 1, "unarmed-combat": 2}


@pytest.fixture
def pip():
    """Physical Armor 3, Mystic Armor 1, Wound Threshold 10, unconscious at 29, dead at 38."""
    return character(PIP, talents=TALENTS, equipment={"leather": 1})


def hit(who, damage, armor="physical"):
    return take_hit(turn(who), damage, armor).character


def buy(who, kind, what=""):
    return step(who, "advance").buy(turn(who), Entry(kind, what)).character


def test_a_fight_and_the_days_after(pip):
    assert hit(pip, 3) == pip
    pip = hit(pip, 12)
    assert values(pip, "damage", "wounds") == (9, 0)
    pip = hit(pip, 11, "mystic")
    assert values(pip, "damage", "wounds") == (19, 1)
    pip = hit(pip, 10, "none")
    assert values(pip, "damage", "wounds") == (29, 2)
    assert sheet(pip).tracks[0].note == "UNCONSCIOUS"
    assert sheet(hit(pip, 12)).tracks[0].note == "DEAD"

    # A D10 of 10 explodes: 10 + 4, less two Wounds. Then 1 heals the least of 1, and 9 heals 7.
    for faces, damage in (((10, 4), 17), ((1,), 16), ((9,), 9)):
        pip = result(command(pip, "play", "recover", rng=LoadedDice(*faces)))
        assert values(pip, "damage") == (damage,)
    with pytest.raises(Refused, match="No Recovery Test"):
        command(pip, "play", "recover")

    # With two Wounds, Dexterity's step 5 is step 4: a D6.
    assert (
        "Dexterity: 5 against 5: Average success (D6: 5)"
        in step(pip, "play").press(turn(pip, "dexterity_dice", LoadedDice(5), 5)).message
    )
    pip = result(command(result(command(pip, "play", "new-day")), "play", "recover", rng=LoadedDice(10, 5)))
    assert values(pip, "damage", "wounds") == (0, 2)
    pip = result(command(result(command(pip, "play", "new-day")), "play", "recover"))
    assert values(pip, "wounds") == (1,) and not rules_of(pip)


def test_a_roll_explodes_shows_each_die_and_pays_strain_and_karma(pip):
    told = command(pip, "play", "karma-roll", "talent_dominate_beast_dice", LoadedDice(8, 8, 1, 2, 3), 7)
    assert "22 against 7: Extraordinary success (D8: 8+8+1, D6: 2, D10: 3)" in told.message
    assert values(told.character, "damage", "karma") == (1, 14)


@pytest.mark.parametrize(
    ("total", "level"),
    [(7, "failure"), (8, "Average"), (12, "Average"), (13, "Good"), (16, "Excellent"), (20, "Extraordinary")],
)
def test_success_levels_against_eight(total, level):
    assert success_level(total, 8).startswith(level)


def test_half_a_recovery_test_is_one_in_two_days():
    frail = character(
        game="earthdawn", race="human", attributes={"method": "manual", **dict.fromkeys(EARTHDAWN_ATTRIBUTES, 2)}
    )
    frail = recorded(frail, Entry("hit", amount=9), Entry("recovery", amount=1), Entry("new-day"))
    with pytest.raises(Refused):
        command(frail, "play", "recover")
    assert values(
        result(command(recorded(frail, Entry("new-day")), "play", "recover", rng=LoadedDice(3))), "damage"
    ) == (6,)


def test_karma_is_bought_up_to_the_rituals_rank_each_day(pip):
    pip = buy_karma(turn(recorded(pip, Entry("legend", amount=100))), 1).character
    assert values(pip, "karma", "legend_points") == (16, 95)
    with pytest.raises(Refused, match="1 point a day"):
        buy_karma(turn(pip), 1)
    assert values(buy_karma(turn(recorded(pip, Entry("new-day"))), 1).character, "karma") == (17,)


def test_up_to_third_circle(pip):
    pip = recorded(pip, Entry("legend", amount=5000))
    with pytest.raises(Refused, match="5 talents at rank 2; you have 3"):
        buy(pip, "circle")
    with pytest.raises(Refused, match="circle 2"):
        buy(pip, "talent", "durability")
    pip = buy(buy(buy(pip, "talent", "dominate-beast"), "talent", "karma-ritual"), "circle")
    assert values(pip, "circle", "legend_points") == (2, 5000 - 200 - 200)

    for talent in TALENTS:
        pip = buy(pip, "talent", talent)
    for _ in range(3):
        pip = buy(pip, "talent", "tracking")
    with pytest.raises(Refused, match="a talent of circle 2 at rank 3"):
        buy(pip, "circle")
    for _ in range(3):
        pip = buy(pip, "talent", "durability")
    pip = buy(buy(buy(pip, "attribute", "toughness"), "circle"), "knowledge", "Horror Lore")

    spent = 400 + 5 * 300 + 2 * (100 + 200 + 300) + 800 + 200
    assert values(pip, "circle", "legend_points", "legend_total") == (3, 5000 - spent, 5000)
    assert values(pip, "toughness", "death_rating", "unconsciousness_rating") == (16, 39 + 3 * 7, 31 + 3 * 6)
    assert values(pip, "talent_animal_bond_step", "points_left") == (3 + 8, 0)
    assert not rules_of(pip)
    with pytest.raises(Refused, match="1,300 Legend Points, with 900"):
        buy(pip, "attribute", "toughness")
    with pytest.raises(Refused, match="each new circle"):
        buy(buy(pip, "attribute", "strength"), "attribute", "charisma")


def test_talents_from_fifth_circle_cost_a_place_more(pip):
    fifth = step(pip, "advance").raised_to(turn(pip), 5)
    richer = recorded(fifth, Entry("legend", amount=1000))
    assert values(buy(richer, "talent", "borrow-sense"), "circle", "legend_points") == (5, 800)


def test_a_talent_that_we_lack_can_be_added():
    pip = character(PIP, own={"talents": {"Wolf Howl": {"attribute": "charisma", "circle": 1}}})
    assert values(buy(recorded(pip, Entry("legend", amount=100)), "talent", "Wolf Howl"), "talent_wolf_howl_step") == (
        9,
    )


@pytest.mark.parametrize(
    "entries",
    [
        [Entry("talent", "tracking"), Entry("legend", amount=100)],
        [Entry("circle")],
        [Entry("karma-spent", amount=16)],
        [Entry("legend", amount=9999), Entry("karma-bought", amount=2)],
        [Entry("silver", amount=-500), Entry("silver", amount=500)],
        [Entry("item", "torch", -1)],
        [Entry("spell", "mind-dagger")],
        [Entry("hit", amount=9), *[Entry("recovery", amount=1)] * 4],
        [Entry("hit", amount=38), Entry("recovery", amount=1)],
        [Entry("wound"), Entry("wound-healed")],
    ],
)
def test_the_audit_finds_what_could_not_have_happened(pip, entries):
    problems = [problem for problem in sheet(recorded(pip, *entries)).problems if problem.kind == "illegal"]
    assert [problem.step for problem in problems] == ["ledger"]


def test_mending_or_removing_an_entry_puts_the_rest_right(pip):
    wrong = recorded(pip, Entry("legend", amount=50), Entry("talent", "tracking"), Entry("talent", "tracking"))
    mended = rewritten(wrong, 0, Entry("legend", amount=500))
    assert rules_of(wrong) and not rules_of(mended)
    assert values(rewritten(mended, 1), "talent_tracking_rank", "legend_points") == (1, 400)
    assert len(wrong[LEDGER]) == 3


def test_money_and_items_gained_and_lost(pip):
    pip = recorded(pip, Entry("silver", amount=40), Entry("item", "leather", -1), Entry("item", "hide", 1))
    assert values(pip, "silver", "physical_armor") == (120 - 11 + 40, 5)


def test_a_waiver_stays_with_its_entry():
    entries = (Entry("hit", amount=1), Entry("circle"), Entry("attribute", "strength"), Entry("attribute", "charisma"))
    pip = recorded(character(PIP, waivers={"ledger:2:circle": "a gift"}), *entries)
    assert rules_of(rewritten(pip, 0)) == {"ledger:2:attribute", "ledger:3:attribute"}
    assert not sheet(rewritten(pip, 1)).waivers


def test_a_wound_heals_after_a_night_even_if_a_potion_healed_the_damage(pip):
    pip = recorded(hit(pip, 10, "none"), Entry("healing", amount=10))
    with pytest.raises(Refused, match="night's rest"):
        command(pip, "play", "recover")
    assert values(result(command(recorded(pip, Entry("new-day")), "play", "recover")), "wounds") == (0,)


def test_the_unconscious_do_not_act_and_the_dead_do_not_recover(pip):
    with pytest.raises(Refused, match="not conscious"):
        step(pip, "play").press(turn(hit(pip, 29, "none"), "dexterity_dice"))
    with pytest.raises(Refused, match="The dead"):
        command(hit(pip, 38, "none"), "play", "recover")


def test_a_long_ledger_is_the_same_however_it_was_built(pip):
    entries = [Entry("legend", amount=amount) for amount in range(1, 301)]
    one_by_one = pip
    for entry in entries:
        one_by_one = recorded(one_by_one, entry)
    assert one_by_one == recorded(pip, *entries) and one_by_one[LEDGER][256].amount == 257
    assert values(rewritten(one_by_one, 0), "legend_total") == (300 * 301 // 2 - 1,)


@pytest.mark.parametrize(("damage", "difficulty"), [(10, 3), (21, 14)])
def test_the_knockdown_difficulty_is_three_more_than_the_damage_past_the_threshold(pip, damage, difficulty):
    assert f"Roll Strength against {difficulty} " in take_hit(turn(pip), damage, "none").message


def test_wound_balance_stands_in_for_strength():
    duelist = character(PIP, discipline="swordmaster", talents={"wound-balance": 1})
    assert "Roll Wound Balance against 5 " in take_hit(turn(duelist), 12, "none").message
