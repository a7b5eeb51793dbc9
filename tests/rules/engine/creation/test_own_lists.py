"""What blanks and own lists come to on a sheet. With average scores, FullPlate adds nothing to them."""

import pytest

from rules import Refusal
from rules.catalogue import data_of, load
from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import SetCount
from rules.engine.actions.own_rows import RenameOwnRow, SetOwnRow
from rules.engine.actions.rolls import Roll
from rules.engine.career.conditions import StartCondition
from rules.engine.creation.book import Blank, FromYourBook
from rules.engine.dice import Dice
from rules.engine.errors import BadData
from rules.engine.sheet import Missing, Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import ATTACK, DAMAGE, PLAIN
from tests.support.characters import after, character, message_of, rules_of, sheet, values
from tests.support.samples import average_fullplate_hero

OWN = "player's own"
BLANKS = ("hit_points", "armor_class", "attack_bonus", "base_fortitude", "base_reflex", "base_will", "base_move")


def with_lists(figures=None, held=None, **rows):
    """Holds one of each row, unless `held` says otherwise."""
    from_book = held or {name: list(each) for name, each in rows.items()}
    return average_fullplate_hero(figures=figures or {}, own=rows, from_book=from_book)


def lines(of, title):
    return [line for each in sheet(of).sections if each.title == title for line in each.lines]


def rolls(of):
    own = [each for each in sheet(of).rollables.values() if each.id.startswith(("weapon_", "spell_"))]
    return {each.id: (each.label, each.kind, each.leads_to) for each in own}


@pytest.mark.parametrize(
    ("left", "messages"),
    [
        (0, []),
        (1, ["Fill in 1 blank: Hit points."]),
        (4, ["Fill in 4 blanks: Hit points, Armor Class, Attack bonus and Base Fortitude."]),
        (5, ["Fill in 5 blanks: Hit points, Armor Class, Attack bonus, Base Fortitude and more."]),
    ],
)
def test_up_to_four_open_blanks_are_named(left, messages):
    found = sheet(with_lists(dict.fromkeys(BLANKS[left:], 1)))
    assert [each.message for each in found.problems if each.step == "book"] == messages
    assert [each.id for each in found.missing] == list(BLANKS[:left])


def test_a_blank_says_what_to_look_up_and_is_shown_in_its_form():
    assert (
        Missing("base_move", "Base Move", "Your race's. Strength and Dexterity are added.")
        in sheet(with_lists()).missing
    )
    filled = after(with_lists(), SetFigure("attack_bonus", 2), SetFigure("base_move", 0), SetFigure("hit_points", None))
    assert [sheet(filled).text_of(name) for name in ("attack_bonus", "base_move")] == ["+2", "0"]
    assert sheet(filled).values["attack_bonus"].parts == (Part("From your book", 2, OWN),)


def test_a_blank_takes_four_digits():
    assert values(with_lists({"hit_points": 9999, "attack_bonus": -9999}), "hit_points", "attack_bonus") == (
        9999,
        -9999,
    )
    for amount in (10_000, -10_000):
        assert "unknown-key:figures" in rules_of(with_lists({"attack_bonus": amount}), "advice")
    with pytest.raises(Refusal, match="from 0 to 9,999"):
        after(with_lists(), SetFigure("base_move", 10_000))


def test_a_figure_that_nothing_asks_for_is_advice():
    book, builder = FromYourBook(Blank("luck", "Luck", "")), SheetBuilder()
    book.check(with_lists().set(book.key, {"luck": 1}), builder)
    message = "Luck: the figure that you typed is no longer needed. Erase it."
    assert builder.problems == [("figure-unused:luck", "advice", "book", message, "", ("luck",))]


def test_a_weapon_is_an_attack_that_leads_to_its_damage():
    axe = {"attack": "d20+1", "damage": "2d4-1", "about": "Old."}
    who = with_lists(
        {"attack_bonus": 2}, weapons={"Net": {"kind": "thrown"}, "Axe": axe, "Trap": {"attack": "", "damage": "d6"}}
    )
    assert [(line.label, line.texts, line.about, line.source) for line in lines(who, "Weapons")] == [
        ("Axe", ["1D20+3", "2D4-1", "melee"], "Old.", OWN),
        ("Net", ["1D20+2", "", "thrown"], "", OWN),
        ("Trap", ["", "1D6+0", "melee"], "", OWN),
    ]
    assert rolls(who) == {
        "weapon_axe_attack": ("Axe, attack", ATTACK, "weapon_axe_damage"),
        "weapon_axe_damage": ("Axe, damage", DAMAGE, ""),
        "weapon_net_attack": ("Net, attack", ATTACK, ""),
        "weapon_trap_damage": ("Trap, damage", DAMAGE, ""),
    }
    attack = sheet(who).values["weapon_axe_attack"]
    assert attack.parts == (Part("Typed as 1D20+1", 1, OWN), Part("Attack bonus", 2, OWN))
    assert attack.dice == Dice((20,), 1 + 2)


def test_play_waits_for_a_weapon_that_is_held():
    unarmed = with_lists(held={"weapons": []}, weapons={"Axe": {}})
    assert "weapons-missing" in rules_of(unarmed, "advice") and not lines(unarmed, "Weapons")
    assert "weapons-missing" not in rules_of(after(unarmed, SetCount("from_book.weapons", "axe", 1)), "advice")
    assert "weapons-missing" not in rules_of(character(game="edd2"), "advice")


def test_an_ability_is_rolled_as_far_as_it_has_dice():
    spells = {
        "Bolt": {"roll": "d20+4", "damage": "3d6", "about": "Loud."},
        "Find": {"roll": "d100", "at_most": 40},
        "Glow": {"at_most": 40},
    }
    who = with_lists(spells=spells)
    assert [(line.label, line.texts, line.about) for line in lines(who, "Spells")] == [
        ("Bolt", ["1D20+4", "3D6+0"], "Loud."),
        ("Find", ["1D100 ≤ 40", ""], ""),
        ("Glow", ["", ""], ""),
    ]
    assert rolls(who) == {
        "spell_bolt_roll": ("Bolt", PLAIN, "spell_bolt_damage"),
        "spell_bolt_damage": ("Bolt, damage", DAMAGE, ""),
        "spell_find_roll": ("Find", PLAIN, ""),
    }
    found = sheet(after(who, StartCondition("Inspired", {"spell_bolt_roll": 1, "spell_find_roll": 10}))).rollables
    assert (found["spell_bolt_roll"].dice.bonus, found["spell_find_roll"].dice.at_most) == (4 + 1, 40 + 10)


def test_armor_is_worn_and_gear_is_counted():
    armor = {"Mail": {"bonus": 5, "about": "Rusty."}, "Cap": {}}
    gear = {"Torch": {}, "Rope": {"about": "Long."}, "Map": {}}
    held = {"armor": ["Mail", "Cap"], "gear": {"Torch": 2, "Rope": 1, "Map": 0}}
    who = with_lists({"armor_class": 10}, held, armor=armor, gear=gear)
    assert [(line.label, line.text, line.source) for line in lines(who, "Equipment")] == [
        ("Cap", "worn, +0", OWN),
        ("Mail", "worn, +5; Rusty.", OWN),
        ("Rope", "Long.", OWN),
        ("Torch ×2", "carried", OWN),
    ]
    assert sheet(who).values["armor_class"].parts[1:] == (Part("Mail", 5, OWN),)
    assert data_of(who)["from_book"] == held


def test_only_gear_is_held_more_than_once():
    assert rules_of(with_lists(held={"weapons": ["Axe", "Axe"]}, weapons={"Axe": {}})) == {"weapons-cap:Axe"}
    assert not rules_of(with_lists(held={"gear": {"Nail": 999}}, gear={"Nail": {}}))
    with pytest.raises(BadData, match="from 0 to 999"):
        with_lists(held={"gear": {"Nail": 1000}}, gear={"Nail": {}})


@pytest.mark.parametrize(
    ("table", "fields", "reason"),
    [
        ("weapons", {"damage": "lots"}, '"LOTS" is not dice such as 2d6+1.'),
        ("weapons", {"damage": "d6+" * 20 + "1"}, "Has 61 characters; the limit is 60."),
        ("weapons", {"kind": "heavy"}, 'Unknown kind "heavy"; use melee, thrown or ranged.'),
        ("armor", {"bonus": 1000}, "Must be from -999 to 999."),
        ("feats", {"at_most": -1}, "Must be from 0 to 999."),
        ("gear", {"about": "x" * 2001}, "Has 2,001 characters; the limit is 2,000."),
    ],
)
def test_a_wrong_field_is_refused(table, fields, reason):
    with pytest.raises(Refusal) as refusal:
        after(with_lists(), SetOwnRow(table, "Thing", fields))
    assert str(refusal.value) == reason


def test_only_the_steps_that_need_the_book_have_no_suggestion():
    assert [step.id for step in load("fullplate").steps if not step.suggests] == ["book", "lists"]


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
