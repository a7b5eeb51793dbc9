import pytest

from rules import Refusal
from rules.engine.actions.rolls import Roll
from rules.games.edd2.career import AwardExperience, Improve
from tests.support.characters import after, message_of, recorded, rules_of, section, sheet, values
from tests.support.samples import (
    edd2_hero,
)


@pytest.mark.parametrize(
    ("race", "improvements", "equipment", "armor"),
    [
        ("human", {"agile": 1, "armor": 1}, ["light-armor"], (4, 3)),
        ("elf", {"armor": 2}, ["heavy-armor", "shield"], (5, 4)),
        ("human", {"agile": 1, "armor": 2}, [], (5, 2)),
        ("human", {"agile": 1}, ["shield"], (4, 2)),
        ("hobbit", {}, [], (3, 2)),
        ("hobbit", {"armor": 2}, ["heavy-armor"], (5, 4)),
    ],
)
def test_armor(race, improvements, equipment, armor):
    assert values(edd2_hero(race, improvements=improvements, equipment=equipment), "armor", "armor_held") == armor


def test_a_race_of_ones_own_moves_like_a_human_unless_it_says_otherwise():
    own = {"races": {"Gnoll": {}, "Gnome": {"move": 6}}}
    assert values(edd2_hero("Gnoll", own=own), "move") + values(edd2_hero("Gnome", own=own), "move") == (10, 6)


def test_level_seven_caps_skills_at_three():
    assert values(edd2_hero(level=7), "skill_cap") == (3,)
    assert not rules_of(edd2_hero(level=7, skills={"stealth": 3}))
    assert rules_of(edd2_hero(level=7, skills={"stealth": 4})) == {"skills-cap:stealth"}


@pytest.mark.parametrize(("magic", "highest"), [(1, 0), (2, 1), (4, 1), (5, 2), (10, 3), (11, 4)])
def test_highest_spell_level(magic, highest):
    assert values(edd2_hero(improvements={"magic": magic}), "spell_level") == (highest,)


def test_the_level_ten_mage_takes_six_spells_of_levels_one_and_two():
    def mage(*levels, **keys):
        own = {f"Spell {index}": {"level": level} for index, level in enumerate(levels)}
        return edd2_hero(level=10, improvements={"magic": 10}, own={"spells": own}, spells=list(own), **keys)

    assert "spells-missing" not in rules_of(mage(*[1] * 6, *[2] * 6, 3), "unfinished")
    assert "spells-missing" not in rules_of(mage(*[1] * 12), "unfinished")
    assert "spells-missing" in rules_of(mage(*[1] * 5, *[2] * 7, 3), "unfinished")
    assert "spells-missing" not in rules_of(mage(1, spells_left_open=True), "unfinished")
    assert rules_of(mage(4)) == {"spells-not-offered:Spell 0"}


@pytest.mark.parametrize(("level", "picks"), [(7, 0), (10, 0), (13, 3)])
def test_one_magic_item_for_each_level_beyond_ten(level, picks):
    assert values(edd2_hero(level=level), "magic_items") == (picks,)
    assert rules_of(edd2_hero(level=level, magic_items=["ring"] * (picks + 1))) == {"magic-items-overspent"}


def test_an_elf_buys_off_the_vulnerability_to_death_for_four_points():
    elf = edd2_hero("elf", level=2, improvements={"buy-off-vulnerability": 1})
    assert values(elf, "improvement_points") == (0,) and "vulnerable" not in section(elf, "Traits")["Elf"]
    assert "vulnerable to death" in section(edd2_hero("elf"), "Traits")["Elf"]


def test_overspending_is_advice_until_a_campaign_sets_the_costs():
    keys = {"level": 1, "improvements": {"agile": 1}}
    assert "improvements-overspent" in rules_of(edd2_hero(**keys), "advice") and not rules_of(edd2_hero(**keys))
    assert rules_of(edd2_hero(**keys, campaign={"house": {"improvements": {"agile": {"cost": 4}}}})) == {
        "improvements-overspent"
    }
    assert not rules_of(edd2_hero(**keys, campaign={"house": {"improvements": {"agile": {"cost": 2}}}}))


def test_each_level_gives_a_free_skill_level():
    assert "skills-unspent" in rules_of(edd2_hero(level=3, skills={"healing": 1, "stealth": 1}), "unfinished")
    assert "skills-overspent" in rules_of(edd2_hero(level=1, skills={"healing": 1, "stealth": 1}), "advice")


def test_powers_belong_to_a_deity_and_cost_points():
    priest = edd2_hero(
        level=5, improvements={"faith": 1}, deity="light", powers={"banish-evil": 1, "bless": 1, "any-major-power": 1}
    )
    assert values(priest, "improvement_points") == (10 - 1 - 2 - 2 - 1,) and not rules_of(priest)
    assert rules_of(edd2_hero(improvements={"faith": 1}, deity="nature", powers={"banish-evil": 1}))


def test_side_effects_of_equipment():
    keys = {"equipment": ["big-weapon", "heavy-armor", "helmet"], "skills": {"stealth": 3}}
    assert values(edd2_hero(**keys), "weapon_big_weapon_damage", "skill_stealth", "perceptive_test") == (1, 1, 0)
    assert values(edd2_hero(**keys, improvements={"strong": 1}), "weapon_big_weapon_damage") == (2,)
    assert values(edd2_hero(**keys, packed=["heavy-armor"]), "armor", "skill_stealth") == (2, 3)


def test_the_best_die_counts_and_with_none_the_worse_of_two():
    someone = edd2_hero(equipment=["helmet"], skills={"healing": 2})
    assert "5 against 4: success" in message_of(someone, Roll("skill_healing", 4), 2, 5)
    assert "2 against 4: failure" in message_of(someone, Roll("perceptive_test", 4), 2, 5)


def test_experience_a_humans_bonus_and_saved_points():
    awards = [AwardExperience(amount) for amount in (6, 6, 7)]
    assert values(recorded(edd2_hero("dwarf", 1), *awards), "experience", "level") == (19, 2)
    human = recorded(edd2_hero("human", 1), *awards)
    assert values(human, "experience", "level", "improvement_points") == (20, 3, 6)
    human = after(human, Improve("armor"))
    assert values(human, "armor", "improvement_points") == (3, 0)
    with pytest.raises(Refusal, match="0 saved"):
        after(human, Improve("magic"))


def test_overspending_the_books_own_costs_is_illegal():
    assert rules_of(edd2_hero("elf", level=1, improvements={"buy-off-vulnerability": 1})) == {"improvements-overspent"}


@pytest.mark.parametrize(("attacks", "kind"), [(2, "advice"), (3, "illegal"), (50, "illegal")])
def test_what_is_too_much_even_at_one_point_each_is_illegal(attacks, kind):
    assert "improvements-overspent" in rules_of(edd2_hero(level=1, improvements={"attack": attacks}), kind)
    bought_later = edd2_hero(level=1, ledger=[{"kind": "improvement", "what": "attack"}] * attacks)
    assert bool(rules_of(bought_later)) == (kind == "illegal")


def test_a_shield_in_use_rules_out_a_big_weapon():
    assert rules_of(edd2_hero(equipment=["bow", "shield", "big-weapon"])) == {"shield-two-handed"}
    assert not rules_of(edd2_hero(equipment=["shield", "big-weapon"], packed=["shield"]))
    assert "shield-two-handed" in rules_of(edd2_hero(equipment=["shield", "bow"]), "advice")


@pytest.mark.parametrize(
    ("improvements", "packed", "attacks"),
    [({"attack": 2}, [], 2), ({}, [], 1), ({"attack": 2, "strong": 1}, [], 3), ({"attack": 2}, ["big-weapon"], 3)],
)
def test_a_big_weapon_without_strong_costs_an_attack_but_not_the_last(improvements, packed, attacks):
    assert values(edd2_hero(improvements=improvements, equipment=["big-weapon"], packed=packed), "attacks") == (
        attacks,
    )


def test_each_weapon_has_its_own_attacks():
    armed = edd2_hero(improvements={"attack": 2}, equipment=["big-weapon", "melee-weapon"])
    assert values(armed, "weapon_big_weapon_attacks", "weapon_melee_weapon_attacks") == (2, 3)


def test_powers_taken_again_add_uses():
    def follower(deity, powers):
        return edd2_hero(improvements={"faith": 1}, deity=deity, powers=powers)

    assert values(follower("nature", {}), "power_healing_touch") == (5,)
    priest = sheet(follower("light", {"healing-touch": 2, "resurrect": 3}))
    assert (priest.text_of("power_healing_touch"), priest.text_of("power_resurrect")) == ("15 an hour", "3 a day")
    assert values(follower("nature", {"wall-of-ice": 2}), "power_wall_of_ice") == (2,)
    free_to_choose = follower("light", {"bless": 1, "resurrect": 2, "any-major-power": 1})
    assert values(free_to_choose, "power_any_major_power") == (3,)


def test_major_powers_that_are_freely_chosen_have_no_uses_of_their_own():
    powers = {"bless": 1, "resurrect": 2, "any-major-power": 1}
    priest = sheet(edd2_hero(improvements={"faith": 1}, deity="light", powers=powers))
    assert "power_any_major_power" in priest.values and not {"power_bless", "power_resurrect"} & priest.values.keys()


def test_what_hinders_swimming_and_spells_is_on_the_sheet():
    mage = edd2_hero("dwarf", improvements={"magic": 3}, equipment=["heavy-armor"])
    traits = {line.label: line.text for section in sheet(mage).sections for line in section.lines}
    assert traits["Swimming"].startswith("impossible")
    assert "hard" in traits["Spellcasting"] and "ritual" in traits["Spellcasting"]


def test_the_free_skill_levels_are_marked_as_a_house_rule():
    found = sheet(edd2_hero(skills={"stealth": 2})).values
    assert found["skill_stealth"].parts[0].source == found["skill_levels"].parts[0].source == "house rule"
