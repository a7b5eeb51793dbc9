"""A stat block, an attack each way, and money, in edd2, FullPlate and Quest of Destiny."""

import tomllib

import pytest

from saves.library.writing import encode
from tests.support.gm_screen import row_of, until_logged
from tests.support.samples import AXE_AND_BOW, average_fullplate_hero, edd2_hero, quest_hero
from tests.support.screen_parts import entry_fields
from tests.support.stage import box, box_words

FIGURES = {"name": "Al", "figures": {"armor_class": 12, "hit_points": 6}, **AXE_AND_BOW}
ORC = {
    "name": "Orc",
    "hit_points": 9,
    "armor_class": 13,
    "attacks": [{"name": "Club", "attack": "d20+2", "damage": "1d6"}],
}


def type_in(gm, *texts):
    """Fills in a stat block from its name down, and gives the labels of its form."""
    labels = [line.partition("  ")[0] for line in box(gm.press("n", "1")) if line]
    for text in texts:
        gm.type(text).press("down")
    gm.press("ctrl+s")
    return ", ".join(label for label in labels if not label.startswith("Attack "))


def saved_opponents(folder):
    return tomllib.loads((folder / "encounters/tonight.toml").read_text())["opponents"]


def test_edd2(seated, folder):
    """An unarmored human has Armor 2, and a bow does 1 point."""
    gm, al = seated(edd2_hero(name="Al", hit_dice=5, equipment=["bow"]))
    labels = type_in(gm, "Imp", "2", "3", "Claw 2d6 3")
    assert labels == "Name, Hit dice, Armor, Move, Initiative, Tests, About, Hidden"
    claw = {"name": "Claw", "attack": "2d6", "damage": 3}
    assert saved_opponents(folder) == [{"name": "Imp", "hit_dice": 2, "armor": 3, "attacks": [claw]}]
    # The better of two dice is below 2 once in 36.
    assert box_words(gm.press("i", "space", "enter")).startswith("1 Al against 2: 97%")
    assert " 3/5 " in row_of(gm.will_roll(1, 2).press("enter"), "Al")
    assert box_words(al.until("3 taken of 5").select("Bow, attack").press("space")) == "1 Imp 2 Nobody in particular"
    assert al.will_roll(2).press("enter").log[-1].startswith("Bow, attack: 2: failure")
    al.will_roll(3).press("space", "enter")
    assert " 1/2 " in row_of(until_logged(gm, "Bow, attack: 3 against 3"), "Imp")
    assert "This game has no karma." in gm.press("k").words


def test_fullplate(seated, folder):
    gm, al = seated(average_fullplate_hero(**FIGURES))
    labels = type_in(gm, "Orc", "9", "13", "Club d20+2 1d6")
    assert labels == "Name, Hit points, Armor class, Initiative, Tests, About, Hidden"
    assert saved_opponents(folder) == [ORC]
    assert box_words(gm.press("i", "space", "enter")).startswith("1 Al against 12: 55%")
    assert " 4/6 " in row_of(gm.will_roll(10, 4).press("enter"), "Al")
    al.until("4 taken of 6").select("Axe, attack").will_roll(13, 5).press("space", "enter")
    assert al.log[-3].startswith("Axe, attack: 13: success") and al.log[-1] == "Hurt."
    assert " 5/9 " in row_of(until_logged(gm, "Axe, attack: 13 against 13"), "Orc")


def test_quest_of_destiny(seated, folder):
    gm, al = seated(quest_hero("human", **FIGURES))
    labels = type_in(gm, "Orc", "9", "13", "Club d20+2 1d6", "", "", "", "11", "", "", "2")
    assert labels == (
        "Name, Hit points, Armor class, Initiative, Fortitude, Reflex, Will, Damage reduction, Tests, About, Hidden"
    )
    assert saved_opponents(folder) == [{**ORC, "fortitude": 11, "damage_reduction": 2}]
    assert box_words(gm.press("i", "space", "enter")).startswith("1 Al against 12: 55%")
    assert " 4/6 " in row_of(gm.will_roll(10, 4).press("enter"), "Al")
    al.until("4 taken of 6").select("Axe, attack").press("=", "enter").type("13").press("enter", "=", "5", "enter")
    assert " 3/9 " in row_of(until_logged(gm, "Orc: Hit for 5, 2 stopped"), "Orc")


@pytest.mark.parametrize(
    ("hero", "points"), [(edd2_hero, ["Experience"]), (average_fullplate_hero, []), (quest_hero, ["Experience"])]
)
def test_money_is_awarded_and_spent_but_not_overdrawn(seated, hero, points):
    gm, al = seated(hero(name="Al"))
    assert box_words(gm.press("a")).replace(" ············", "").startswith(" ".join([*points, "Money", "Note"]))
    gm.press(*["down"] * len(points)).type("30").press("ctrl+s")
    al.until("Money 30").press("m").type("-12").press("down").type("Rope").press("enter")
    assert "more money than there is" in al.press("m").type("-19").press("ctrl+s").words
    assert "Money 18" in al.press("escape").words
    assert entry_fields(al, "kind", "amount", "note") == [("money", 30, None), ("money", -12, "Rope")]
    assert until_logged(gm, "Al: Money: -12.")


@pytest.mark.parametrize("hero", [edd2_hero, average_fullplate_hero, quest_hero])
def test_a_stat_block_without_figures_can_be_given_a_condition(play, folder, hero):
    (folder / "al.toml").write_bytes(encode(hero()))
    gm = play().press("f2")
    type_in(gm, "Door")
    assert "Your own" in box_words(gm.press("o"))
