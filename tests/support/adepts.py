"""Adepts whose six steps all differ, and ways to read what happens to them.

            Value  Step  Dice   Gives
Dexterity    16     7    D12    Physical Defense 9, movement 75/38
Strength     13     6    D10    carries 105 lb, lifts 210
Toughness    10     5    D8     Wound Threshold 8, unconscious at 22, dead at 31, 2 Recovery Tests
Perception   19     8    2D6    Spell Defense 10
Willpower    22     9    D8+D6  Mystic Armor 4
Charisma      7     4    D6     Social Defense 5

A human has 10 karma of at most 40, which adds a D8 and costs 6 a point.
"""

from rules import apply
from tests.support.characters import LoadedDice, character, recorded, sheet

SCORES = {"dexterity": 16, "strength": 13, "toughness": 10, "perception": 19, "willpower": 22, "charisma": 7}
OFF = {"on": False}


def ours(**keys):
    return {"game": "earthdawn", "name": "Ours", **keys}


def _adept(race="human", scores=None, rules=None, **keys):
    if rules:
        keys["campaign"] = ours(house={"rules": rules})
    attributes = {"method": "manual", **SCORES, **(scores or {})}
    return character(**{"game": "earthdawn", "name": "Ann", "race": race, "attributes": attributes, **keys})


def novice(discipline="warrior", talents=None, **keys):
    return _adept(discipline=discipline, talents=talents or {}, **keys)


def veteran(talents=None, circles=None, past=None, **keys):
    """From paper, and so with any talent: a warrior of circle 3 with 100,000 Legend Points and 1,000 silver."""
    figures = {"circles": circles or {"warrior": 3}, "talents": talents or {"karma-ritual": 1}}
    return _adept(established={**figures, "legend_points": 100_000, "silver": 1000, **(past or {})}, **keys)


def result_of(who, act, *faces):
    return apply(who, act, LoadedDice(*faces))


def audit(who, *events):
    """The kind and the cause of each problem of a ledger that was typed by hand."""
    problems = (each for each in sheet(recorded(who, *events)).problems if each.step == "ledger")
    return [(each.kind, each.message.partition(": ")[2].removesuffix(" Mend or remove it.")) for each in problems]


def problem(who, rule):
    """Its kind, step and message, or None."""
    return next((each[1:4] for each in sheet(who).problems if each.rule == rule), None)


def lines(who, title):
    return {line.label: line for section in sheet(who).sections if section.title == title for line in section.lines}


def cells(who, title):
    return {label: line.texts for label, line in lines(who, title).items()}


def parts(who, value_id):
    return [tuple(part) for part in sheet(who).values[value_id].parts]


def conditions(who):
    return {each.label: (each.summary, each.rounds, each.ends_with) for each in sheet(who).conditions}
