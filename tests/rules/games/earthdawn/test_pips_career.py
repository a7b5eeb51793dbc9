"""Pip through a fight and up to third circle. The figures are worked by hand from the tables."""

import pytest

from rules import Refusal, apply
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.career import Healing
from rules.engine.sheet import Fallen
from rules.games.earthdawn.actions import MakeTest, Recover, TakeHit
from rules.games.earthdawn.events.goods import SilverChange, Trade
from rules.games.earthdawn.events.health import Injury, NewDay, Recovery, Wound, WoundHealed
from rules.games.earthdawn.events.karma import BuyKarma, SpendKarma
from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, RaiseAttribute, RaiseKnowledge, RaiseTalent
from rules.games.earthdawn.events.magic import LearnSpell
from tests.support.characters import LoadedDice, after, message_of, recorded, rules_of, sheet, values
from tests.support.samples import pip

TALENTS = {"animal-bond": 2, "claw-shape": 2, "dominate-beast": 1, "karma-ritual": 1, "unarmed-combat": 2}


def pip_in_leather():
    """Physical Armor 3, Mystic Armor 1, Wound Threshold 10, unconscious at 29, dead at 38."""
    return pip(talents=TALENTS, equipment={"leather": 1})


def hit(who, damage, armor="physical"):
    return after(who, TakeHit(damage, armor))


def test_a_fight_and_the_days_after():
    who = pip_in_leather()
    assert hit(who, 3) == who
    who = hit(who, 12)
    assert values(who, "damage", "wounds") == (9, 0)
    who = hit(who, 11, "mystic")
    assert values(who, "damage", "wounds") == (19, 1)
    who = hit(who, 10, "none")
    assert values(who, "damage", "wounds") == (29, 2)
    assert sheet(who).fallen is Fallen.UNCONSCIOUS
    assert sheet(hit(who, 12)).fallen is Fallen.DEAD

    # A D10 of 10 explodes: 10 + 4, less two Wounds. Then 1 heals the least of 1, and 9 heals 7.
    for faces, damage in (((10, 4), 17), ((1,), 16), ((9,), 9)):
        who = after(who, Recover(), rng=LoadedDice(*faces))
        assert values(who, "damage") == (damage,)
    with pytest.raises(Refusal, match="No Recovery Test"):
        after(who, Recover())

    # With two Wounds, Dexterity's step 5 is step 4: a D6.
    assert "Dexterity: 5 against 5: Average success (D6: 5)" in message_of(who, MakeTest("dexterity", 5), 5)
    who = after(who, NewDay(), Recover(), rng=LoadedDice(10, 5))
    assert values(who, "damage", "wounds") == (0, 2)
    who = after(who, NewDay(), Recover())
    assert values(who, "wounds") == (1,) and not rules_of(who)


def test_a_roll_explodes_shows_each_die_and_pays_strain_and_karma():
    result = apply(pip_in_leather(), MakeTest("talent_dominate_beast", 7, with_karma=True), LoadedDice(8, 8, 1, 2, 3))
    assert "22 against 7: Extraordinary success (D8: 8+8+1, D6: 2, D10: 3, the last is karma)" in result.message
    assert values(result.character, "damage", "karma") == (1, 14)


def test_karma_is_bought_up_to_the_rituals_rank_each_day():
    who = after(pip_in_leather(), AwardLegend(100), BuyKarma(1))
    assert values(who, "karma", "legend_points") == (16, 95)
    with pytest.raises(Refusal, match="1 point a day"):
        after(who, BuyKarma(1))
    assert values(after(who, NewDay(), BuyKarma(1)), "karma") == (17,)


def test_up_to_third_circle():
    who = recorded(pip_in_leather(), AwardLegend(5000))
    with pytest.raises(Refusal, match="5 talents at rank 2; you have 3"):
        after(who, GainCircle())
    with pytest.raises(Refusal, match="circle 2"):
        after(who, RaiseTalent("durability"))
    who = after(who, RaiseTalent("dominate-beast"), RaiseTalent("karma-ritual"), GainCircle())
    assert values(who, "circle", "legend_points") == (2, 5000 - 200 - 200)

    for talent in TALENTS:
        who = after(who, RaiseTalent(talent))
    for _ in range(3):
        who = after(who, RaiseTalent("tracking"))
    with pytest.raises(Refusal, match="a talent of circle 2 at rank 3"):
        after(who, GainCircle())
    for _ in range(3):
        who = after(who, RaiseTalent("durability"))
    who = after(who, RaiseAttribute("toughness"), GainCircle(), RaiseKnowledge("Horror Lore"))

    spent = 400 + 5 * 300 + 2 * (100 + 200 + 300) + 800 + 200
    assert values(who, "circle", "legend_points", "legend_total") == (3, 5000 - spent, 5000)
    assert values(who, "toughness", "death_rating", "unconsciousness_rating") == (16, 39 + 3 * 7, 31 + 3 * 6)
    assert values(who, "talent_animal_bond_step", "points_left") == (3 + 8, 0)
    assert not rules_of(who)
    with pytest.raises(Refusal, match="1,300 Legend Points, with 900"):
        after(who, RaiseAttribute("toughness"))
    with pytest.raises(Refusal, match="each new circle"):
        after(who, RaiseAttribute("strength"), RaiseAttribute("charisma"))


@pytest.mark.parametrize(
    "entries",
    [
        [RaiseTalent("tracking"), AwardLegend(100)],
        [GainCircle()],
        [SpendKarma(16)],
        [AwardLegend(9999), BuyKarma(2)],
        [SilverChange(-500), SilverChange(500)],
        [Trade("torch", -1)],
        [LearnSpell("mind-dagger")],
        [Injury(9), *[Recovery(1)] * 4],
        [Injury(38), Recovery(1)],
        [Wound(), WoundHealed()],
    ],
)
def test_the_audit_finds_what_could_not_have_happened(entries):
    problems = [
        problem for problem in sheet(recorded(pip_in_leather(), *entries)).problems if problem.kind == "illegal"
    ]
    assert [problem.step for problem in problems] == ["ledger"]


def test_mending_or_removing_an_entry_puts_the_rest_right():
    wrong = recorded(pip_in_leather(), AwardLegend(50), RaiseTalent("tracking"), RaiseTalent("tracking"))
    mended = after(wrong, MendEntry("1", AwardLegend(500), "", None))
    assert rules_of(wrong) and not rules_of(mended)
    assert values(after(mended, RemoveEntry("2")), "talent_tracking_rank", "legend_points") == (1, 400)
    assert len(wrong.ledger) == 3


def test_money_and_items_gained_and_lost():
    who = recorded(pip_in_leather(), SilverChange(40), Trade("leather", -1), Trade("hide", 1))
    assert values(who, "silver", "physical_armor") == (120 - 11 + 40, 5)


def test_a_waiver_stays_with_its_entry():
    entries = (Injury(1), GainCircle(), RaiseAttribute("strength"), RaiseAttribute("charisma"))
    who = recorded(pip(waivers={"ledger:2:circle": "a gift"}), *entries)
    assert rules_of(after(who, RemoveEntry("1"))) == {"ledger:3:attribute", "ledger:4:attribute"}
    assert not sheet(after(who, RemoveEntry("2"))).waivers


def test_a_wound_heals_after_a_night_even_if_a_potion_healed_the_damage():
    who = recorded(hit(pip_in_leather(), 10, "none"), Healing(10))
    with pytest.raises(Refusal, match="night's rest"):
        after(who, Recover())
    assert values(after(who, NewDay(), Recover()), "wounds") == (0,)


def test_the_unconscious_do_not_act_and_the_dead_do_not_recover():
    who = pip_in_leather()
    with pytest.raises(Refusal, match="unconscious"):
        after(hit(who, 29, "none"), MakeTest("dexterity"))
    with pytest.raises(Refusal, match="The dead"):
        after(hit(who, 38, "none"), Recover())
