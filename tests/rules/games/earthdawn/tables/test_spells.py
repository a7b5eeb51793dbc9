"""Earthdawn's spell lists, against figures worked out from the sources and never from our data."""

import re

import pytest

from rules.games.earthdawn.tables import SPELLS, TALENTS
from rules.games.earthdawn.tables.effect_names import TARGETS
from tests.rules.games.table_figures import each, numbers, rows, slug
from tests.support.characters import by_column, rules_of, values
from tests.support.samples import even_adept

CIRCLES = range(1, 16)
# The third edition's lists, with the Classic edition's circles for the Wizard above the eighth. Ours differ in one
# place: the Nethermancer has 10 at the second circle, not 9, because the Classic edition puts Gadfly there.
COUNTS = {
    "elementalist": (12, 15, 19, 21, 11, 9, 17, 7, 7, 7, 1, 1, 0, 1, 2),
    "illusionist": (13, 14, 14, 14, 14, 9, 11, 7, 6, 5, 0, 0, 1, 1, 0),
    "nethermancer": (13, 10, 13, 12, 17, 10, 15, 10, 9, 9, 3, 2, 2, 1, 0),
    "wizard": (12, 8, 15, 16, 12, 12, 10, 7, 8, 7, 1, 1, 1, 0, 1),
}
# By circle, the total of `checksum` over the sources' figures, with ranges in yards and the first edition's figures
# where they are known.
CHECKSUMS = {
    "elementalist": (339, 658, 909, 988, 699, 545, 832, 417, 640, 674, 84, 53, 0, 61, 129),
    "illusionist": (423, 447, 684, 727, 685, 535, 635, 541, 453, 442, 0, 0, 67, 71, 0),
    "nethermancer": (564, 451, 569, 571, 1896, 501, 746, 552, 671, 5811, 136, 112, 100, 60, 0),
    "wizard": (1083, 287, 1543, 706, 497, 638, 751, 420, 553, 519, 108, 43, 71, 0, 89),
}
# The rulebook's fifth-circle spells: list, threads, weaving, range, duration, effect and casting difficulty.
RULEBOOK = {
    "Earth Staff": ("elementalist", 1, "11/18", "touch", "Rank+5 min", "Strength+10 damage", "2"),
    "Fireball": ("elementalist", 1, "12/20", "100 yd", "1 round", "Will+8 mystic", "special"),
    "Metal Scream": ("elementalist", 1, "11/17", "100 yd", "Rank+1 rounds", "Will+5", "special"),
    "Animate Spirit Object": ("nethermancer", 3, "10/19", "25 yd", "Rank×10 min", "Will+5", "9"),
    "Counterspell": ("wizard", 0, "-/11", "15 yd", "Rank+10 rounds", "Will+5", "special"),
    "Invigorate": ("wizard", 2, "9/17", "touch", "Rank+1 hours", "+5 Recovery Tests", ""),
    "Mage Armor": ("wizard", 1, "12/16", "touch", "Rank+7 min", "+4 Physical Armor", "special"),
    "Makeshift Missile": ("wizard", 1, "9/15", "touch", "Rank+2 rounds", "Will+6 physical", "special"),
}
GRAMMAR = {
    "weaving": r"(\d+|-|\?)/(\d+|\?)",
    "difficulty": r"(\d+|special)?",
    "range": r"self|touch|varies|\d+ yd|1 mile|(\d+|Rank) miles",
    "duration": r"(Rank([+×]\d+)?|\d+) (min|(round|hour|day|week|month|year)s?)"
    r"|instant|permanent|varies|a year and a day|a round a level",
    "effect": r"Will([+-]\d+)?( physical| mystic| no armor)?|(?!Will|Rank).{0,24}",
    # One sentence of up to 80 characters. It has no digits, which no checksum would cover. What the GM does may follow.
    "about": r"[A-Z][^.\d]{1,78}\.( GM: [^.]{1,100}\.)?",
}


def by_circle(name):
    spells = [spell for spell in SPELLS.packaged.values() if spell.list == name]
    return [[spell for spell in spells if spell.circle == circle] for circle in CIRCLES]


def checksum(spell):
    text = " ".join((spell.weaving, spell.difficulty, spell.range, spell.duration, spell.effect))
    return spell.threads + sum(map(int, re.findall(r"\d+", text)))


def test_spells_in_each_list_and_circle():
    assert {name: tuple(map(len, by_circle(name))) for name in COUNTS} == COUNTS
    assert len(SPELLS.packaged) == sum(map(sum, COUNTS.values()))


@pytest.mark.parametrize("name", COUNTS)
def test_figures_add_up_to_the_sources(name):
    assert tuple(sum(map(checksum, spells)) for spells in by_circle(name)) == CHECKSUMS[name]


@pytest.mark.parametrize("label", RULEBOOK)
def test_spells_read_in_the_rulebook(label):
    (spell,) = (spell for spell in SPELLS.packaged.values() if spell.label == label)
    figures = (spell.list, spell.threads, spell.weaving, spell.range, spell.duration, spell.effect, spell.difficulty)
    assert (spell.circle, figures) == (5, RULEBOOK[label])


@pytest.mark.parametrize(
    ("label", "reach"),
    [
        ("Air Blast", "area"),  # An arc of 60 degrees.
        ("Blizzard Sphere", "area"),
        ("Chilling Circle", "area"),
        ("Counterspell", "several"),
        ("Fireball", "area"),
        ("Metal Scream", "several"),
    ],
)
def test_spells_that_are_cast_against_the_highest_defense_of_several(label, reach):
    assert SPELLS.packaged[slug(label)].reach == reach


# The spells that have an area in the third edition (`aoe` in github.com/david-c-hunn/earthdawn-api), and are cast
# against the Spell Defense of all who are in it.
AREAS = """
Blizzard Sphere | Lighten Load | Nutritious Earth | Shattering Stone | Stone Rain
Flame Darts | Thunderclap | Alarm | Blinding Glare | Improved Alarm | Phantom Fireball | Illusory Missiles | Stench
Chilling Circle | Circle of Astral Protection | Star Shower | Tears of the Scourge | Foul Vapors
Dust Devil | Mystic Net | Friend or Foe | Void Wave
"""


def test_which_spells_against_spell_defense_have_an_area():
    ours = {spell.label for spell in SPELLS.packaged.values() if spell.reach == "area" and not spell.difficulty}
    assert ours == {label for row in rows(AREAS) for label in row}


def test_only_spells_read_in_full_pass_for_the_rulebooks():
    read = RULEBOOK.keys() | {"Crunch Climb", "Earth Blend", "Earth Darts", "Astral Sense"}
    assert {spell.label for spell in SPELLS.packaged.values() if not spell.source} == read


@pytest.mark.parametrize("field", GRAMMAR)
def test_texts_keep_to_their_grammar_and_length(field):
    for spell in SPELLS.packaged.values():
        assert re.fullmatch(GRAMMAR[field], getattr(spell, field)), spell.label


def test_only_spells_with_threads_have_a_weaving_difficulty():
    for spell in SPELLS.packaged.values():
        assert not (spell.threads and spell.threads_vary), spell.label
        assert spell.weaving.startswith("-") != bool(spell.threads or spell.threads_vary), spell.label


def test_effects_change_known_numbers():
    assert {name for spell in SPELLS.packaged.values() for name in spell.effects} <= {*TARGETS, *TALENTS.packaged}


# The figures of effects that a spell's own `effect` does not give, from the third edition's descriptions.
FURTHER_FIGURES = {"Lightning Step": 2, "Lodestone's Touch": 3, "Flesh Eater": 2, "Hunger": 1, "Remove Shadow": 1}


def test_effects_have_the_figures_of_the_spells_effect():
    for spell in (spell for spell in SPELLS.packaged.values() if spell.effects_by == "fixed"):
        figures = {*map(int, re.findall(r"\d+", spell.effect)), FURTHER_FIGURES.get(spell.label)}
        amounts = {abs(amount) for name, amount in spell.effects.items() if name != "movement_percent"}
        assert amounts <= figures, spell.label


def test_rows_are_in_order():
    keys = [(spell.list, spell.circle, spell.label.lower()) for spell in SPELLS.packaged.values()]
    assert keys == sorted(keys)


# R is the Spellcasting rank, W the Willpower step, T touch, r rounds and m minutes. A casting difficulty is the
# target's Spell Defense unless given; c is fixed or special. Of an effect, only the figure is here.
# Spell | List | Threads | Weaving | Range | Duration | Effect | Casting
FIRST_CIRCLE = """
Crunch Climb       | Elementalist | 1 | 6/14 | T   | R+5 m  | +3     |
Earth Blend        | Elementalist | 0 | -/7  | T   | R+5 m  | W+7    |
Earth Darts        | Elementalist | 1 | 5/12 | 30  | 1 r    | W+6    |
Flameweapon        | Elementalist | 2 | 5/14 | 10  | R+10 r | +D4    | c
Heat Food          | Elementalist | 1 | 5/7  | T   | R+10 m |        | 6
Plant Talk         | Elementalist | 0 | -/7  | T   | R+10 m |        | 6
Purify Water       | Elementalist | 1 | 5/13 | T   | 1 r    | W+8    | c
Resist Cold        | Elementalist | 0 | -/7  | T   | R+6 m  | +3     |
Resist Fire        | Elementalist | 0 | -/7  | T   | R+6 m  | +3     |
Assuring Touch     | Illusionist  | 0 | -/7  | T   | R+12 r | +3     |
Best Face          | Illusionist  | 2 | 5/14 | T   | R+8 m  | +5     |
Displace Image     | Illusionist  | 1 | 7/15 | T   | R+7 r  |        |
Light              | Illusionist  | 1 | 6/14 | 4   | R+5 m  |        | c
Pauper's Purse     | Illusionist  | 0 | -/7  | T   | R+1 m  | W+4    |
Unseen Voices      | Illusionist  | 0 | -/7  | 40  | R+15 r |        |
Bone Dance         | Nethermancer | 1 | 7/15 | 25  | R+3 r  | W+5    |
Chilling Circle    | Nethermancer | 2 | 6/15 | T   | R+6 m  | step 4 |
Command Nightflyer | Nethermancer | 1 | 5/13 | 120 | R+3 m  | W+2    |
Detect Undead      | Nethermancer | 0 | -/7  | T   | R+3 m  | W+5    |
Dry and Wet        | Nethermancer | 1 | 7/8  | 15  | 1 r    | W+4    |
Experience Death   | Nethermancer | 1 | 6/12 | 20  | R+3 r  | W+5    |
Insect Repellent   | Nethermancer | 1 | 6/7  | T   | R+3 m  | W+5    | c
Putrefy            | Nethermancer | 0 | -/9  | 25  | 1 r    |        | c
Spirit Grip        | Nethermancer | 0 | -/7  | T   | 1 r    | W+6    |
Undead Struggle    | Nethermancer | 0 | -/7  | 10  | R+3 r  | W+4    |
Astral Sense       | Wizard       | 2 | 5/15 | 60  | R+10 m | W+6    | 6
Crushing Will      | Wizard       | 1 | 8/16 | 48  | 1 r    | W+5    |
Dispel Magic       | Wizard       | 1 | 6/13 | 30  | 1 r    | W      | c
Divine Aura        | Wizard       | 1 | 6/14 | 24  | R+5 m  | W+5    |
Flame Flash        | Wizard       | 1 | 7/15 | 10  | 1 r    | W+4    |
Ignite             | Wizard       | 0 | -/11 | 2   | 1 r    |        |
Iron Hand          | Wizard       | 1 | 5/13 | T   | R+10 r | +3     |
Mind Dagger        | Wizard       | 0 | -/7  | 16  | 1 r    | W+2    |
Wall Walker        | Wizard       | 1 | 6/14 | T   | R+10 r | W+5    |
"""


@each(FIRST_CIRCLE)
def test_first_circle_spells(row):
    name, discipline, threads, weaving, reach, duration, effect, casting = row
    someone = even_adept(discipline=discipline, talents={"Spellcasting": 2}, spells=[name])
    found = by_column(someone, "Spells", name)
    assert not rules_of(someone)
    assert (found["Threads"], found["Weave"]) == (threads, weaving)
    assert found["Range"] == ("touch" if reach == "T" else f"{reach} yd")
    assert found["Cast"] == {"": "SD", "c": "special"}.get(casting, casting)
    length, unit = numbers(duration)[0] + 2 * duration.startswith("R"), duration[-1]
    assert found["Duration"].startswith(f"{length} {unit}")
    if effect.startswith("W"):
        assert values(someone, f"spell_{slug(name).replace('-', '_')}_step") == (6 + sum(numbers(effect)),)
    else:
        assert numbers(found["Effect"]) == numbers(effect)
