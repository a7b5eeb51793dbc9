"""Blanks and own lists. The figures that are added come from the games' tables."""

import json
from random import Random

import pytest

from rules import Refusal, new_character
from rules.catalogue import data_of
from rules.engine.actions.book import KeepInCampaign, SetFigure
from rules.engine.actions.choices import SetChoice, SetCount
from rules.engine.actions.entries import RemoveEntry
from rules.engine.actions.own_rows import RenameOwnRow, SetOwnRow
from rules.engine.actions.rolls import Roll
from rules.engine.actions.suggestions import Finish, SpendAwards, Suggest
from rules.games.edd2 import tables as edd2
from rules.games.edd2.career import LEDGER_RULES, AwardExperience
from rules.games.edd2.career import AwardExperience as Edd2Experience
from rules.games.fullplate.career import GainLevel
from rules.games.quest_of_destiny.career import AwardExperience as QuestExperience
from saves.library.writing import encode
from tests.support.characters import (
    after,
    campaign,
    character,
    message_of,
    random_character,
    rules_of,
    sheet,
    values,
)
from tests.support.samples import (
    average_fullplate_hero,
    by_attribute,
    quest_hero,
)

SHORT_GAMES = ("fullplate", "edd2", "quest-of-destiny")
ARMS = {
    "own": {"weapons": {"Axe": {"damage": "1d8"}, "Bow": {"damage": "1d6", "attack": "d20+1", "kind": "ranged"}}},
    "from_book": {"weapons": ["Axe", "Bow"]},
}


def quester(race, calling, **keys):
    return quest_hero(race, calling, by_attribute((17, 13, 12)), name="Hero", **keys)


def missing(of):
    return [each.id for each in sheet(of).missing]


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_each_blank_is_listed_until_it_is_filled_and_is_then_the_players_own(game, cli, folder):
    hero = random_character(game)
    (folder / "hero.toml").write_bytes(encode(hero))
    listed = json.loads(cli("show", "hero", "--json")[1])["missing"]
    assert listed and sheet(hero).status == "needs book" and cli("check", "hero")[0] == 0
    filled = after(hero, *(SetFigure(each["id"], 3) for each in listed))
    assert not missing(filled) and "figures-missing" not in rules_of(filled, "advice")
    for each in listed:
        value = sheet(filled).values[each["id"]]
        assert (value.label, *value.parts[0][1:]) == (each["label"], 3, "player's own")
    assert after(filled, *(SetFigure(each["id"], None) for each in listed)) == hero


def test_a_zero_fills_a_blank_and_nonsense_is_refused():
    hero = after(new_character("fullplate"), SetFigure("attack_bonus", 0))
    assert "attack_bonus" not in missing(hero)
    for act in (SetFigure("hit_points", 0), SetFigure("luck", 1), SetOwnRow("weapons", "Axe", {"damage": "lots"})):
        with pytest.raises(Refusal):
            after(hero, act)


@pytest.mark.parametrize(
    "keys",
    [
        {"figures": "see my notes"},
        {"figures": {"colour": "red", "hit_points": "3d8"}},
        {"figures": {"luck": 3, "hit_points": 9}},
        {"own": {"weapons": {"Axe": {"damage": 8, "kind": "heavy"}}}},
        {"weapons": ["Axe"], "spells": "many"},
    ],
)
def test_what_a_file_already_kept_under_the_new_keys_stays(keys):
    hero = character(game="fullplate", **keys)
    assert not rules_of(hero) and data_of(hero) == {"format": 1, "game": "fullplate", **keys}


def test_fullplate_adds_its_tables_to_the_blanks():
    """Strength 17: +1 to hit and move, +2 damage. Dexterity 18: +2 missiles and move, +4 reflex. Wisdom 15: +1."""
    figures = {"attack_bonus": 2, "base_fortitude": 1, "base_reflex": 1, "base_will": 1, "base_move": 12}
    hero = average_fullplate_hero(scores=by_attribute((17, 18, 16, 10, 15, 10)), figures=figures, **ARMS)
    assert values(hero, "weapon_axe_attack", "weapon_axe_damage") == (2 + 1, 2)
    assert values(hero, "weapon_bow_attack", "weapon_bow_damage") == (1 + 2 + 2, 0)
    assert values(hero, "fortitude_save", "reflex_save", "will_save", "move") == (2, 5, 2, 15)
    assert values(
        average_fullplate_hero(scores=by_attribute((3, 3, 9, 9, 9, 9)), figures={"base_move": 4}), "move"
    ) == (1,)


def test_armor_adds_and_a_skill_may_be_rolled_under():
    hero = after(
        average_fullplate_hero(figures={"armor_class": 10}),
        SetOwnRow("armor", "Mail", {"bonus": 5}),
        SetCount("from_book.armor", "Mail", 1),
        SetOwnRow("skills", "Climb", {"roll": "d100", "at_most": 40}),
        SetCount("from_book.skills", "Climb", 1),
        RenameOwnRow("skills", "Climb", "Scale"),
    )
    assert values(hero, "armor_class") == (15,)
    assert "41 against 40 or less: failure" in message_of(hero, Roll("skill_scale_roll"), 41)


def test_a_human_fighter_gets_healing_and_saves_from_the_blanks():
    assert {"hit_points", "physical_rank", "skirmish"} <= set(missing(quester("human", "fighter")))
    hero = quester("human", "fighter", figures={"hit_points": 31, "physical_rank": 2}, **ARMS)
    assert values(hero, "healing_value", "strength_save") == (31 // 5, 17 + 2) and sheet(hero).tracks[0].size == 31
    assert "wisdom_save" not in sheet(hero).values
    # Strength 17: Accuracy +2, Power +3. Dexterity 13: +1 and +1.
    assert values(hero, "weapon_axe_attack", "weapon_axe_damage", "weapon_bow_attack", "weapon_bow_damage") == (
        2,
        3,
        2,
        1,
    )


def test_a_blank_never_overrides_what_the_rules_give():
    """A dwarf cleric: (Con 14 + Wis 12 + Wis 12) ÷ 3 + 5 + 6, and Will +1."""
    hero = quester("dwarf", "cleric", figures={"hit_points": 99, "base_will": 10})
    assert values(hero, "hit_points", "will") == (12 + 11, 11)
    assert "figure-unused:hit_points" in rules_of(hero, "advice")


def test_filling_in_a_race_that_we_lack_is_legal_in_a_campaign_but_changing_a_known_one_is_not():
    rules = {"game": "quest-of-destiny", "name": "Vale"}
    fields = {"hit_point_scores": ["constitution", "strength"], "hit_points": 4}
    assert not rules_of(quester("human", "cleric", campaign=rules, own={"races": {"human": fields}}))
    assert rules_of(quester("elf", "cleric", campaign=rules, own={"races": {"elf": fields}}))


def test_open_skill_points_keep_a_character_from_being_ready():
    hero = quester("dwarf", "cleric", choices={"class_rank": ["mental"]}, **ARMS)
    hero = after(hero, *(SetFigure(name, 1) for name in missing(hero)))
    assert sheet(hero).status == "needs book" and "class-skills-unspent" in rules_of(hero, "advice")


def test_suggesting_skills_keeps_those_that_were_typed():
    hero = after(quester("elf", "cleric", skills={"class": {"Herbs": 2}}), Suggest("skills"))
    assert data_of(hero)["skills"]["class"] == {"Herbs": 2}
    assert data_of(hero)["skills"]["race"].keys() == {"Balance", "Stealth", "Investigate", "Awareness"}


def test_kept_rows_leave_the_campaigns_own_as_they_are():
    vale = campaign(game="fullplate", name="Vale", house={"weapons": {"Axe": {"damage": "1d12"}}})
    hero = after(average_fullplate_hero(**ARMS), KeepInCampaign(vale))
    assert not hero.own
    assert {name: row["damage"] for name, row in hero.house["weapons"].items()} == {"Axe": "1d12", "Bow": "1d6"}


def test_edd2_saves_count_resistances_and_vulnerabilities():
    elf = character(game="edd2", race="elf", figures={"save_bonus": 3})
    assert values(elf, "save", "save_sleep", "save_death") == (4, 5, 3)


def test_edd2_starts_at_level_20_by_every_route_and_advises_on_less():
    new = new_character("edd2")
    for hero in (new, after(new, Finish()), after(new, Suggest("improvements"), Finish())):
        assert values(hero, "level") == (20,) and "level-low" not in rules_of(hero, "advice")
    assert "level-low" in rules_of(after(new, SetChoice("level", 19)), "advice")


def test_an_edd2_spell_with_dice_is_rolled():
    own = {"spells": {"Bolt": {"dice": 2}}}
    mage = character(game="edd2", improvements={"magic": 3}, spells=["Bolt"], own=own)
    assert "5 against 4: success" in message_of(mage, Roll("spell_bolt_roll", 4), 2, 5)


def _in_play(hero):
    """All that counts at the table. A purchase's own count and price do not."""
    derived, counts = sheet(hero), ("improvement_points", "magic_level", "faith_level", "skill_levels")
    numbers = {name: value.value for name, value in derived.values.items() if name not in counts}
    miracles = [section.lines for section in derived.sections if section.title == "Miracles"]
    return numbers, miracles


@pytest.mark.parametrize("level", [3, 10, 20, 45])
def test_an_edd2_suggestion_never_buys_what_has_no_effect(level):
    for seed in range(40):
        hero = after(random_character("edd2", seed, level), SetFigure("save_bonus", 1))
        for key in (edd2.BOUGHT, edd2.GRANTED, edd2.SKILL_LEVELS):
            for name, count in hero[key].items():
                less = hero.put(key, name, count - 1)
                if name == "faith":
                    less = less.without(edd2.GRANTED)
                    assert count == 1
                # These two pay for a later choice, which is then one too many.
                has_effect = rules_of(less) | rules_of(less, "advice") > rules_of(hero, "advice")
                assert (name in ("skill", "resistance") and has_effect) or _in_play(less) != _in_play(hero), (
                    seed,
                    name,
                )
        for name in {"shield", "light-armor", "heavy-armor"} & hero[edd2.EQUIPMENT].keys():
            assert values(hero.put(edd2.EQUIPMENT, name, 0), "armor") < values(hero, "armor"), (seed, name)
        assert not ("heavy-armor" in hero[edd2.EQUIPMENT] and "skill_stealth" in sheet(hero).values), seed


def test_edd2_awards_are_not_spent_on_what_has_no_effect():
    for seed in range(20):
        hero = after(random_character("edd2", seed), AwardExperience(100), SpendAwards(), rng=Random(seed))
        career = LEDGER_RULES.career(hero)
        assert not any(part.label == "The most is 5" for part in sheet(hero).values["armor"].parts)
        assert career.has("faith") <= 1 and (not career.has("magic") or career.has("magic") % 3 == 2)


def test_made_characters_differ_and_can_take_a_hit():
    heroes = [random_character("edd2", seed) for seed in range(60)]
    books = [frozenset(each[edd2.KNOWN_SPELLS]) for each in heroes if each[edd2.KNOWN_SPELLS]]
    assert len(set(books)) > len(books) / 2 and any("shield" in each[edd2.EQUIPMENT] for each in heroes)
    for seed in range(30):
        hero = random_character("quest-of-destiny", seed)
        skills = data_of(hero)["skills"]
        assert sheet(hero).tracks[0].size and skills["race"] and skills["class"]
        assert not skills["race"].keys() & skills["class"].keys()


@pytest.mark.parametrize(
    ("keys", "rise", "reopened"),
    [
        (
            {"game": "fullplate"},
            GainLevel(),
            ["hit_points", "attack_bonus", "base_fortitude", "base_reflex", "base_will"],
        ),
        ({"game": "edd2", "race": "dwarf"}, Edd2Experience(10), ["hit_dice", "save_bonus"]),
        (
            {"game": "quest-of-destiny", "own": {"races": {"Mine": {}}, "classes": {"Mine": {}}}, "race": "Mine"},
            QuestExperience(100_000),
            ["hit_points", "stamina", "resolve"],
        ),
    ],
)
@pytest.mark.parametrize("is_by_hand", [False, True])
def test_a_new_level_opens_again_each_blank_that_depends_on_it(keys, rise, reopened, is_by_hand):
    who = character(**keys)
    while missing := [each.id for each in sheet(who).missing]:
        who = after(who, *(SetFigure(name, 5) for name in missing))
    if is_by_hand:
        who = character(**{key: value for key, value in data_of(who).items() if key != "figure_levels"})
    assert not sheet(who).missing
    risen = after(who, rise)
    assert {each.id: each.earlier for each in sheet(risen).missing} == dict.fromkeys(reopened, 5)
    assert "figures-outgrown" in rules_of(risen, "advice") and values(risen, reopened[0]) == (5,)
    typed = character(**data_of(after(risen, *(SetFigure(name, 5) for name in reopened))))
    assert not sheet(typed).missing and "figures-outgrown" not in rules_of(typed, "advice")
    assert len(sheet(after(typed, RemoveEntry(typed.ledger[0].id))).missing) == len(reopened)


def test_hit_dice_that_the_gm_set_are_asked_for_again_too():
    risen = after(character(game="edd2", race="dwarf", hit_dice=12, figures={"save_bonus": 1}), Edd2Experience(10))
    assert {each.id: each.earlier for each in sheet(risen).missing} == {"hit_dice": 12, "save_bonus": 1}
    assert values(after(risen, SetFigure("hit_dice", 13)), "hit_dice") == (13,)
