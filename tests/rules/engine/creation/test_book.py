"""Blanks: the figures that a player copies from the book."""

import json

import pytest

from rules import Refusal, new_character
from rules.catalogue import data_of
from rules.engine.actions.book import SetFigure
from rules.engine.actions.entries import RemoveEntry
from rules.engine.actions.own_rows import SetOwnRow
from rules.games.edd2.career import AwardExperience as Edd2Experience
from rules.games.fullplate.career import GainLevel
from rules.games.quest_of_destiny.career import AwardExperience as QuestExperience
from saves.library.writing import encode
from tests.support.characters import after, character, open_blanks, random_character, rules_of, sheet, values

SHORT_GAMES = ("fullplate", "edd2", "quest-of-destiny")


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_each_blank_is_listed_until_it_is_filled_and_is_then_the_players_own(game, cli, folder):
    hero = random_character(game)
    (folder / "hero.toml").write_bytes(encode(hero))
    listed = json.loads(cli("show", "hero", "--json")[1])["missing"]
    assert listed and sheet(hero).status == "needs book" and cli("check", "hero")[0] == 0
    filled = after(hero, *(SetFigure(each["id"], 3) for each in listed))
    assert not open_blanks(filled) and "figures-missing" not in rules_of(filled, "advice")
    for each in listed:
        value = sheet(filled).values[each["id"]]
        assert (value.label, *value.parts[0][1:]) == (each["label"], 3, "player's own")
    assert after(filled, *(SetFigure(each["id"], None) for each in listed)) == hero


def test_a_zero_fills_a_blank_and_nonsense_is_refused():
    hero = after(new_character("fullplate"), SetFigure("attack_bonus", 0))
    assert "attack_bonus" not in open_blanks(hero)
    for action in (SetFigure("hit_points", 0), SetFigure("luck", 1), SetOwnRow("weapons", "Axe", {"damage": "lots"})):
        with pytest.raises(Refusal):
            after(hero, action)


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


@pytest.mark.parametrize(
    ("keys", "rise", "asked_again"),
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
def test_a_new_level_opens_again_each_blank_that_depends_on_it(keys, rise, asked_again, is_by_hand):
    who = character(**keys)
    while blanks := open_blanks(who):
        who = after(who, *(SetFigure(name, 5) for name in blanks))
    if is_by_hand:
        who = character(**{key: value for key, value in data_of(who).items() if key != "figure_levels"})
    assert not sheet(who).missing
    risen = after(who, rise)
    assert {each.id: each.earlier for each in sheet(risen).missing} == dict.fromkeys(asked_again, 5)
    assert "figures-outgrown" in rules_of(risen, "advice") and values(risen, asked_again[0]) == (5,)
    typed = character(**data_of(after(risen, *(SetFigure(name, 5) for name in asked_again))))
    assert not sheet(typed).missing and "figures-outgrown" not in rules_of(typed, "advice")
    assert len(sheet(after(typed, RemoveEntry(typed.ledger[0].id))).missing) == len(asked_again)


def test_hit_dice_that_the_gm_set_are_asked_for_again_too():
    risen = after(character(game="edd2", race="dwarf", hit_dice=12, figures={"save_bonus": 1}), Edd2Experience(10))
    assert {each.id: each.earlier for each in sheet(risen).missing} == {"hit_dice": 12, "save_bonus": 1}
    assert values(after(risen, SetFigure("hit_dice", 13)), "hit_dice") == (13,)
