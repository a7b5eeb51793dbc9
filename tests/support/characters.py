"""Characters for tests, written as a player would write them."""

from random import Random

import pytest
import tomli

from rules import Refusal, apply, new_character
from rules.catalogue import catalogue, load, read_campaign, read_character, sheet_of
from rules.engine.actions.suggestions import MakeUp

GAMES = [game.id for game in catalogue()]
EARTHDAWN_ATTRIBUTES = ("dexterity", "strength", "toughness", "perception", "willpower", "charisma")
CLASSIC_ATTRIBUTES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")

# The rulebook's example, before the steps that it does not cover.
PIP = """\
format = 1
game = "earthdawn"
name = "Pip"
race = "windling"
discipline = "beastmaster"

[attributes]
method = "purchase"
dexterity = 10
strength = 11
toughness = 18
perception = 10
willpower = 11
charisma = 17
"""

PARLAINTH = """\
game = "earthdawn"
name = "Parlainth"

[start]
attribute_points = 75

[house.races.Jubruq]
modifiers = { willpower = 2 }
karma = 8
"""


class LoadedDice(Random):
    """Rolls the faces that it is given."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def character(text="", /, **keys):
    return read_character(tomli.loads(text) | keys)


def campaign(text="", /, **keys):
    return read_campaign(tomli.loads(text) | keys)


def random_character(game, seed=0, level=None):
    return apply(new_character(game), MakeUp(level), Random(seed)).character


def sheet(of):
    return sheet_of(of)


def values(of, *names):
    found = sheet(of).values
    return tuple(found[name].value for name in names)


def by_column(of, title, label):
    """The cells of one line of a grid on the sheet, under their columns' headings."""
    grid = next(each for each in sheet(of).sections if each.title == title)
    return dict(zip(grid.columns, next(line for line in grid.lines if line.label == label).texts, strict=True))


def section(of, title):
    """The text of each line under that title on the sheet, by its label."""
    return {line.label: line.text for each in sheet(of).sections if each.title == title for line in each.lines}


def rules_of(of, kind="illegal"):
    return {problem.rule for problem in sheet(of).problems if problem.kind == kind}


def has_problem(of, rule):
    """Whether any problem's rule starts with that."""
    return any(problem.rule.startswith(rule) for problem in sheet(of).problems)


def after(of, *acts, rng=None):
    """The character once those actions and events are applied."""
    for act in acts:
        of = apply(of, act, rng or Random(len(of.ledger))).character
    return of


def refusal(who, *acts):
    """Why the last of the acts is refused."""
    who = after(who, *acts[:-1])
    with pytest.raises(Refusal) as caught:
        after(who, acts[-1])
    return str(caught.value)


def recorded(of, *events, note=""):
    """The character with those events as if typed into its file, so that they may break the rules."""
    return load(of.game).ledger.recorded(of, events, note)


def message_of(of, act, *faces):
    """What the player is told of an action in which the dice show those faces."""
    return apply(of, act, LoadedDice(*faces)).message
