"""Every race, against figures copied from the sources and never from our data."""

import re

from tests.rules.games.table_figures import EARTHDAWN_SHORT_NAMES, each, first_cells, names_in, numbers
from tests.support.characters import EARTHDAWN_ATTRIBUTES, by_column, has_problem, rules_of, sheet, values
from tests.support.samples import even_adept

# This and the next are from the rulebook's chapter on creating a character.
# Race | Dexterity | Strength | Toughness | Perception | Willpower | Charisma
RACIAL_MODIFIERS = """
Dwarf     | +0 | +2 | +3 | +0 | +0 | -2
Elf       | +2 | +0 | -2 | +1 | +1 | +1
Human     | +0 | +0 | +0 | +0 | +0 | +0
Obsidiman | -2 | +6 | +4 | -1 | +0 | -1
Ork       | -1 | +3 | +1 | +0 | -2 | -1
Troll     | +0 | +4 | +2 | -1 | +1 | +0
T'skrang  | +1 | +0 | +1 | +0 | +0 | +1
Windling  | +1 | -4 | -3 | +1 | +0 | +2
"""

# Race | Dice | Legend Points a point | Starting | Maximum
KARMA = """
Dwarf     | D6  | 10 | 6  | 25
Elf       | D6  | 10 | 5  | 25
Human     | D8  | 6  | 10 | 40
Obsidiman | D4  | 10 | 5  | 20
Ork       | D8  | 7  | 10 | 40
Troll     | D4  | 10 | 6  | 20
T'skrang  | D6  | 8  | 5  | 25
Windling  | D10 | 5  | 15 | 60
"""


@each(RACIAL_MODIFIERS)
def test_racial_modifiers(row):
    assert values(even_adept(row[0], 15), *EARTHDAWN_ATTRIBUTES) == tuple(15 + int(modifier) for modifier in row[1:])


@each(KARMA)
def test_karma(row):
    found = values(even_adept(row[0]), "karma_dice", "karma_cost", "karma", "karma_maximum")
    assert found == (f"1{row[1]}", *map(int, row[2:]))


# Race | Limits | Sizes: least, most in one hand, in two, of missile weapons | Physical Defense, Armor, Wound Threshold
RACES = """
Dwarf     |                        | 1 3 6 4 | 0 0 0
Elf       |                        | 1 3 6 6 | 0 0 0
Human     |                        | 1 3 6 6 | 0 0 0
Obsidiman | STR min 15             | 2 4 6 6 | 0 3 3
Ork       |                        | 1 3 6 6 | 0 0 0
Troll     | STR min 11, TOU min 11 | 2 4 6 6 | 0 0 0
T'skrang  |                        | 1 3 6 6 | 0 0 0
Windling  | STR max 11             | 1 1 2 2 | 2 0 0
"""


@each(RACES)
def test_racial_limits(row):
    limits = {
        (EARTHDAWN_SHORT_NAMES[name], end): int(at) for name, end, at in re.findall(r"(\w+) (min|max) (\d+)", row[1])
    }
    for score in range(5, 19):
        outside = {name for (name, end), at in limits.items() if (score < at if end == "min" else score > at)}
        broken = rules_of(even_adept(row[0], score, method="purchase")) - {"points-overspent"}
        assert broken == {f"attribute-range:{name}" for name in outside}, score


@each(RACES)
def test_weapon_sizes_by_race(row):
    least, one_hand, two_hands, missile = numbers(row[2])
    for size in range(1, 8):
        for kind, most in (("missile", missile), ("melee", two_hands)):
            armed = even_adept(row[0], own={"items": {"Arm": {"kind": kind, "size": size}}}, equipment={"Arm": 1})
            assert has_problem(armed, "item-size") != (least <= size <= most), (kind, size)
        assert ("two hands" in by_column(armed, "Weapons", "Arm").values()) == (size > one_hand), size


@each(RACES)
def test_racial_bonuses(row):
    someone, names = even_adept(row[0]), ("physical_defense", "physical_armor", "wound_threshold")
    human = even_adept(scores=zip(EARTHDAWN_ATTRIBUTES, values(someone, *EARTHDAWN_ATTRIBUTES), strict=True))
    bonuses = tuple(own - usual for own, usual in zip(values(someone, *names), values(human, *names), strict=True))
    assert bonuses == numbers(row[3])
    traits = next(section for section in sheet(someone).sections if section.title == "Traits")
    assert numbers(next(line.text for line in traits.lines if line.label == "Abilities")) == tuple(
        filter(None, bonuses)
    )


@each(RACES)
def test_the_price_and_weight_of_armor_by_race(row):
    price = 110 if row[0] in ("Troll", "T'skrang", "Windling") else 100
    weight = {"Troll": 125, "Windling": 20}.get(row[0], 100)
    own = {"items": {"Suit": {"kind": "armor", "price": 100, "weight": 100}}}
    assert values(even_adept(row[0], own=own, equipment={"Suit": 1}), "silver", "load") == (120 - price, weight)


def test_a_tskrangs_tail():
    assert values(even_adept("T'skrang"), "strength_step", "weapon_tail_damage_step") == (6, 6 + 3)


def test_no_race_goes_unchecked():
    assert names_in("earthdawn", "races") == first_cells(RACES) == first_cells(RACIAL_MODIFIERS) == first_cells(KARMA)
