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

from random import Random

from rules import apply, offers
from rules.catalogue import data_of
from rules.engine.actions.suggestions import Suggest
from rules.games.earthdawn.advancement.plan import Plan
from rules.games.earthdawn.events import LEDGER_RULES
from tests.support.characters import LoadedDice, after, character, recorded, sheet, values

SCORES = {"dexterity": 16, "strength": 13, "toughness": 10, "perception": 19, "willpower": 22, "charisma": 7}
OFF = {"on": False}
RICHES = {"legend_points": 50_000_000, "silver": 100_000}
WIZARDS_TALENTS = {"spellcasting": 3, "thread-weaving": 2, "spell-matrix": 6, "enhanced-matrix": 6, "shared-matrix": 3}
WIZARDS_SPELLS = ["astral-sense", "crushing-will", "ignite", "iron-hand", "mind-dagger", "multi-mind-dagger", "seal"]


def ours(**keys):
    return {"game": "earthdawn", "name": "Ours", **keys}


def starting_with(**start):
    """A campaign with those budgets."""
    return ours(start=start)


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


def wizard(held=None, matrix="spell-matrix", talents=WIZARDS_TALENTS, **keys):
    """A veteran of circle 6 who knows seven spells, and has the one that is `held` in that matrix."""
    keys.setdefault("spells", WIZARDS_SPELLS)
    return veteran(talents, {"wizard": 6}, matrices={matrix: [held]} if held else {}, **keys)


def wizard_with_own_spell(**fields):
    """The spell is called Hex, and is in a matrix."""
    return wizard("Hex", spells=["Hex"], own={"spells": {"Hex": fields}})


def rich_veteran(discipline, circle, talents=None, past=None, **keys):
    return veteran(talents, {discipline: circle}, RICHES | (past or {}), **keys)


def suggested(who, step, seed=0):
    """The file's data once the step's suggestion is taken."""
    return data_of(after(who, Suggest(step), rng=Random(seed)))


def planned(who, part, seed=0):
    """The events that one part of a plan for spending Legend Points comes to."""
    plan = Plan(LEDGER_RULES.career(who), Random(seed))
    part(plan)
    return plan.events


def of_kind(kind, events):
    """The first field of each such event."""
    return [event[0] for event in events if type(event) is kind]


def result_of(who, action, *faces):
    return apply(who, action, LoadedDice(*faces))


def paid_for(who, event):
    """The Legend Points that the event takes."""
    return values(who, "legend_points")[0] - values(after(who, event), "legend_points")[0]


def terms(who, event):
    """What the event would cost, and why it may not be had."""
    return LEDGER_RULES.terms(who, event)[:2]


def advances(who, group):
    """What is held and what one more costs, by the label of each offer in that group."""
    return {each.label: (each.now, each.cost) for each in offers(who, "advance") if each.group == group}


def audit(who, *events):
    """The kind and the cause of each problem of a ledger that was typed by hand."""
    problems = (each for each in sheet(recorded(who, *events)).problems if each.step == "ledger")
    return [(each.kind, each.message.partition(": ")[2].removesuffix(" Mend or remove it.")) for each in problems]


def tracks(who):
    return {track.label: track for track in sheet(who).tracks}


def conditions(who):
    return {each.label: (each.summary, each.rounds, each.ends_with) for each in sheet(who).conditions}
