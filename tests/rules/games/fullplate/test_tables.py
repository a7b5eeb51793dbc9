"""Every row of FullPlate's tables, against figures copied from its wiki and never from our data."""

import re
from collections import Counter

import pytest

from tests.rules.games.table_figures import packaged, rows
from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    rules_of,
    sheet,
    values,
)
from tests.support.samples import (
    scored_fullplate_hero,
)

# From the chapter on generating attributes.

ARRAYS = {
    "Traditional": (18, 15, 13, 12, 12, 8),
    "Heroic": (18, 16, 14, 12, 10, 8),
    "Epic": (18, 17, 16, 13, 8, 6),
}
PREFERRED_OPTIONS = {"Traditional": {"natural"}, "Heroic": {"flexible"}, "Epic": {"strong", "flexible", "focused"}}


@pytest.mark.parametrize("style", ARRAYS)
def test_arrays(style):
    scores = ARRAYS[style][::-1]  # An 18 in Strength would need a percentile.
    assert not rules_of(scored_fullplate_hero(scores, "array", style=style))
    for index in range(6):
        for change in (-1, 1):
            other = [score + change * (position == index) for position, score in enumerate(scores)]
            assert rules_of(scored_fullplate_hero(other, "array", style=style)), other


def test_the_options_and_those_that_each_style_prefers():
    assert set(packaged("fullplate", "options")) == {"Natural", "Strong", "Weak", "Flexible", "Focused"}
    assert {name: set(style["options"]) for name, style in packaged("fullplate", "styles").items()} == PREFERRED_OPTIONS


@pytest.mark.parametrize(
    ("options", "dice", "total"), [([], "6 4 2", 12), (["strong"], "6 4 2 1", 12), (["weak"], "6 4 2 1", 7)]
)
def test_the_dice_of_each_option(options, dice, total):
    def is_legal(roll):
        return not rules_of(
            scored_fullplate_hero([roll] * 6, "roll", options=options, rolls=[roll] * 6, dice=[dice] * 6)
        )

    assert [roll for roll in range(3, 18) if is_legal(roll)] == [total]


@pytest.mark.parametrize(("option", "taken_off"), [("flexible", 1), ("focused", 0)])
def test_flexible_moves_and_focused_adds_three_points(option, taken_off):
    def is_legal(points):
        scores = (10, 10 + points, 10 - points * taken_off, 10, 10, 10)
        return not rules_of(scored_fullplate_hero(scores, "roll", options=[option], rolls=[10] * 6))

    assert [points for points in range(6) if is_legal(points)] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("strength", "cost"),
    [(3, 3), (18, 18), ("18/37", 19), ("18/50", 19), ("18/75", 20), ("18/90", 21), ("18/99", 22), ("18/00", 23)],
)
def test_point_buy(strength, cost):
    assert values(scored_fullplate_hero((strength, 10, 10, 10, 10, 10), "point-buy"), "points_left") == (
        78 - 50 - cost,
    )


# From the wiki's page on each attribute. An empty cell has no figure.

STRENGTH = """
score | melee_to_hit | melee_damage | weight_allowance | max_press | open_doors | might | giant_strength
0        | -10 | -10 | 0    | 0    | 0      | 0  |
1        | -5  | -5  | 1    | 3    | 1      | 0  |
2        | -3  | -2  | 1    | 5    | 1      | 0  |
3        | -3  | -1  | 5    | 10   | 2      | 0  |
4-5      | -2  | -1  | 10   | 25   | 3      | 0  |
6-7      | -1  | 0   | 20   | 55   | 4      | 0  |
8-9      | 0   | 0   | 35   | 90   | 5      | 1  |
10-11    | 0   | 0   | 40   | 115  | 6      | 2  |
12-13    | 0   | 0   | 45   | 140  | 7      | 4  |
14-15    | 0   | 0   | 55   | 170  | 8      | 7  |
16       | 0   | +1  | 70   | 195  | 9      | 10 |
17       | +1  | +2  | 85   | 220  | 10     | 13 |
18       | +1  | +2  | 135  | 255  | 11     | 16 |
18/01-50 | +1  | +3  | 135  | 280  | 12     | 20 |
18/51-75 | +2  | +3  | 160  | 305  | 13     | 25 |
18/76-90 | +2  | +4  | 185  | 330  | 14(1)  | 30 |
18/91-99 | +2  | +5  | 235  | 380  | 15(3)  | 35 |
18/00    | +3  | +6  | 335  | 480  | 16(6)  | 40 |
19       | +3  | +7  | 485  | 640  | 16(8)  | 50 | Hill
20       | +3  | +8  | 535  | 700  | 17(10) | 60 | Stone
21       | +4  | +9  | 635  | 810  | 17(12) | 70 | Frost
22       | +4  | +10 | 785  | 970  | 18(14) | 80 | Fire
23       | +5  | +11 | 935  | 1130 | 18(16) | 90 | Cloud
24       | +6  | +12 | 1235 | 1440 | 19(17) | 95 | Storm
25       | +7  | +14 | 1535 | 1750 | 19(18) | 99 | Titan
"""

DEXTERITY = """
score | agility | missile_to_hit | dodge | speed
0    | -10 | -10 | -8 | +5/+5
1    | -6  | -6  | -5 | +4/+4
2    | -4  | -4  | -5 | +4/+3
3    | -3  | -3  | -4 | +3/+2
4    | -2  | -2  | -3 | +2/+2
5    | -1  | -1  | -2 | +2/+1
6    | 0   | 0   | -1 | +1/0
7    | 0   | 0   | 0  | +1/0
8-14 | 0   | 0   | 0  | 0/0
15   | 0   | 0   | +1 | 0/0
16   | +1  | +1  | +2 | 0/0
17   | +2  | +2  | +3 | -1/0
18   | +2  | +2  | +4 | -1/0
19   | +3  | +3  | +4 | -1/-1
20   | +3  | +3  | +4 | -2/-1
21   | +4  | +4  | +5 | -3/-1
22   | +4  | +4  | +5 | -3/-2
23   | +4  | +4  | +5 | -4/-3
24   | +5  | +5  | +6 | -4/-4
25   | +5  | +5  | +6 | -5/-5
"""

CONSTITUTION = """
score | toughness | minimum_hit_points | system_shock | resurrection | vitality | fortitude | regeneration | recovery
0  | -5 | 1 | 0   | 25  | 0  | -5 | 0   | 0
1  | -3 | 1 | 25  | 30  | 1  | -2 | 0   | 0
2  | -2 | 1 | 30  | 35  | 1  | -1 | 0   | 0
3  | -2 | 1 | 35  | 40  | 2  | 0  | 0   | 0
4  | -1 | 1 | 40  | 45  | 2  | 0  | 0   | 0
5  | -1 | 1 | 45  | 50  | 3  | 0  | 0   | 0
6  | -1 | 1 | 50  | 55  | 3  | 0  | 0   | 0
7  | 0  | 1 | 55  | 60  | 4  | 0  | 0   | 0
8  | 0  | 1 | 60  | 65  | 4  | 0  | 0   | 0
9  | 0  | 1 | 65  | 70  | 5  | 0  | 0   | 0
10 | 0  | 1 | 70  | 75  | 5  | 0  | 0   | 0
11 | 0  | 1 | 75  | 80  | 6  | 0  | 0   | 0
12 | 0  | 1 | 80  | 85  | 6  | 0  | 0   | 0
13 | 0  | 1 | 85  | 90  | 7  | 0  | 0   | 0
14 | 0  | 1 | 90  | 92  | 7  | 0  | 0   | +1
15 | +1 | 1 | 95  | 94  | 8  | 0  | 0   | +1
16 | +2 | 1 | 100 | 96  | 8  | +1 | 0   | +2
17 | +3 | 2 | 105 | 98  | 9  | +1 | 0   | +2
18 | +4 | 2 | 110 | 100 | 9  | +2 | 0   | +3
19 | +5 | 2 | 115 | 100 | 10 | +2 | 0   | +3
20 | +5 | 3 | 120 | 100 | 10 | +2 | 1/6 | +4
21 | +6 | 3 | 125 | 100 | 12 | +3 | 1/5 | +4
22 | +6 | 3 | 130 | 100 | 14 | +3 | 1/4 | +5
23 | +6 | 4 | 135 | 100 | 16 | +3 | 1/3 | +6
24 | +7 | 4 | 140 | 100 | 18 | +4 | 1/2 | +8
25 | +7 | 4 | 150 | 100 | 20 | +5 | 1   | +10
"""

# Up to 18, from AD&D's second edition.
INTELLIGENCE = """
score | skill_bonus | intelligence_languages | learning | illusion_immunity | spell_level | spells_per_level
0   |    |    |     |   |   |
1   | 0  | 0  |     |   |   |
2-8 | 1  | 1  |     |   |   |
9   | 2  | 1  | 35  |   | 4 | 6
10  | 2  | 1  | 40  |   | 5 | 7
11  | 2  | 1  | 45  |   | 5 | 7
12  | 3  | 2  | 50  |   | 6 | 7
13  | 3  | 2  | 55  |   | 6 | 9
14  | 4  | 2  | 60  |   | 7 | 9
15  | 4  | 2  | 65  |   | 7 | 11
16  | 5  | 3  | 70  |   | 8 | 11
17  | 6  | 3  | 75  |   | 8 | 14
18  | 7  | 4  | 85  |   | 9 | 18
19  | 8  | 4  | 95  | 1 | 9 | no limit
20  | 9  | 5  | 95  | 2 | 9 | no limit
21  | 10 | 5  | 97  | 3 | 9 | no limit
22  | 11 | 6  | 98  | 4 | 9 | no limit
23  | 12 | 6  | 99  | 5 | 9 | no limit
24  | 15 | 8  | 100 | 6 | 9 | no limit
25  | 20 | 10 | 100 | 7 | 9 | no limit
"""

# From 19, and at 18 but for Will, from AD&D's second edition. Bonus spells are the levels that each row adds.
WISDOM = """
score | will | bonus_spells | spell_failure | lore
0  | -10 |     | 100 | -100
1  | -6  |     | 80  | -50
2  | -4  |     | 60  | -40
3  | -3  |     | 50  | -30
4  | -2  |     | 45  | -20
5  | -1  |     | 40  | -10
6  | -1  |     | 35  | 0
7  | -1  |     | 30  | 0
8  | 0   |     | 25  | 0
9  | 0   |     | 20  |
10 | 0   |     | 15  | 0
11 | 0   |     | 10  | +3
12 | 0   |     | 5   | +6
13 | 0   | 1   | 0   | +9
14 | 0   | 1   | 0   | +12
15 | +1  | 2   | 0   | +15
16 | +2  | 2   | 0   | +18
17 | +3  | 3   | 0   | +21
18 | +4  | 4   | 0   |
19 | +4  | 1 3 | 0   |
20 | +4  | 2 4 | 0   |
21 | +4  | 3 5 | 0   |
22 | +4  | 4 5 | 0   |
23 | +4  | 1 6 | 0   |
24 | +4  | 5 6 | 0   |
25 | +4  | 6 7 | 0   |
"""

CHARISMA = """
score | max_henchmen | loyalty | disposition | presence | charisma_languages
0    | 0  | -10 | -10 | -8 | 0
1    | 0  | -8  | -7  | -4 | 1
2    | 1  | -7  | -6  | -3 | 1
3    | 1  | -6  | -4  | -3 | 1
4    | 1  | -5  | -4  | -2 | 1
5    | 2  | -4  | -3  | -2 | 1
6    | 2  | -3  | -2  | -1 | 1
7    | 3  | -2  | -1  | -1 | 1
8    | 3  | -1  | 0   | 0  | 1
9-11 | 4  | 0   | 0   | 0  | 1
12   | 5  | 0   | 0   | 0  | 1
13   | 5  | 0   | +1  | 0  | 1
14   | 6  | +1  | +2  | +1 | 1
15   | 7  | +3  | +3  | +1 | 2
16   | 8  | +4  | +5  | +2 | 2
17   | 10 | +6  | +6  | +2 | 2
18   | 15 | +8  | +7  | +3 | 3
19   | 20 | +10 | +8  | +3 | 3
20   | 25 | +12 | +9  | +3 | 4
21   | 30 | +14 | +10 | +4 | 4
22   | 35 | +16 | +11 | +4 | 5
23   | 40 | +18 | +12 | +5 | 5
24   | 45 | +20 | +13 | +5 | 6
25   | 50 | +20 | +14 | +6 | 7
"""

TABLES = dict(zip(CLASSIC_ATTRIBUTES, (STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE, WISDOM, CHARISMA), strict=True))


def scores_in(span):
    """Every score of a row; of an exceptional band, its ends."""
    if span.startswith("18/"):
        return [f"18/{percentile}" for percentile in span[3:].split("-")]
    ends = span.split("-")
    return range(int(ends[0]), int(ends[-1]) + 1)


def figures_by_score(attribute):
    (_, *names), *lines = rows(TABLES[attribute])
    spells = Counter()
    for span, *cells in lines:
        figures = dict(zip(names, cells, strict=True))
        if "bonus_spells" in figures:
            spells.update(map(int, figures["bonus_spells"].split()))
            figures["bonus_spells"] = "/".join(str(spells[level]) for level in sorted(spells))
        if figures.get("regeneration") == "0":
            figures["regeneration"] = ""
        for score in scores_in(span):
            yield score, {name: re.sub(r"^\+(\d+)$", r"\1", cell) for name, cell in figures.items()}


def with_score(attribute, score):
    return sheet(scored_fullplate_hero([score if name == attribute else 10 for name in CLASSIC_ATTRIBUTES])).values


@pytest.mark.parametrize("attribute", CLASSIC_ATTRIBUTES)
def test_the_figures_of_every_score(attribute):
    expected = dict(figures_by_score(attribute))
    assert set(range(26)) <= set(expected) and set(expected[10]) == set(packaged("fullplate", "figures")[attribute])
    for score, figures in expected.items():
        found = with_score(attribute, score)
        assert {name: str(found[name].value) if name in found else "" for name in figures} == figures, score


@pytest.mark.parametrize(
    ("attribute", "name", "scores"),
    [
        ("intelligence", "skill_bonus", range(1, 19)),
        ("intelligence", "intelligence_languages", range(1, 19)),
        ("intelligence", "learning", range(9, 19)),
        ("intelligence", "spell_level", range(9, 19)),
        ("intelligence", "spells_per_level", range(9, 19)),
        ("wisdom", "will", range(19, 26)),
        ("wisdom", "spell_failure", range(18, 26)),
    ],
)
def test_figures_from_another_edition_are_marked(attribute, name, scores):
    found = {score: with_score(attribute, score).get(name) for score in range(26)}
    assert [score for score, value in found.items() if value and value.parts[0].source] == list(scores)


def test_races():
    assert set(packaged("fullplate", "races")) == {"Unmodified", "Elf"}
    assert values(scored_fullplate_hero([10] * 6, race="Unmodified"), *CLASSIC_ATTRIBUTES) == (10,) * 6
    assert values(scored_fullplate_hero([10] * 6, race="Elf"), *CLASSIC_ATTRIBUTES) == (10, 11, 9, 10, 10, 10)


def may_raise(style, level, wisdom, points):
    ledger = [{"kind": "level"}] * (level - 1) + [{"kind": "attribute", "what": "wisdom"}] * points
    return not rules_of(scored_fullplate_hero((10, 10, 10, 10, wisdom, 10), ledger=ledger, style=style))


@pytest.mark.parametrize(("style", "levels"), [("Traditional", None), ("Heroic", 4), ("Epic", 4)])
def test_attribute_points_by_level(style, levels):
    for level in range(1, 14):
        earned = level // levels if levels else 0
        assert may_raise(style, level, 10, earned) and not may_raise(style, level, 10, earned + 1), level


@pytest.mark.parametrize(
    ("style", "level", "cap"),
    [("Heroic", 30, 18), ("Epic", 9, 18), ("Epic", 10, 19), ("Epic", 19, 19), ("Epic", 20, 20), ("Epic", 80, 25)],
)
def test_caps_by_level(style, level, cap):
    assert may_raise(style, level, cap - 1, 1) and not may_raise(style, level, cap - 1, 2)
