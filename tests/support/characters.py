"""Characters for tests, written as a player would write them."""

from random import Random

import pytest
import tomli

from rules import Refusal, apply, new_character, offers
from rules.catalogue import catalogue, data_of, load, read_campaign, read_character, sheet_of
from rules.engine.actions.suggestions import MakeUp, Suggest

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


def lines(of, title):
    return {line.label: line for each in sheet(of).sections if each.title == title for line in each.lines}


def cells(of, title):
    return {label: line.texts for label, line in lines(of, title).items()}


def by_column(of, title, label):
    """The cells of one line of a grid on the sheet, under their columns' headings."""
    grid = next(each for each in sheet(of).sections if each.title == title)
    return dict(zip(grid.columns, next(line for line in grid.lines if line.label == label).texts, strict=True))


def section(of, title):
    """The text of each line under that title on the sheet, by its label."""
    return {label: line.text for label, line in lines(of, title).items()}


def parts(of, value_id):
    return list(sheet(of).values[value_id].parts)


def open_blanks(of):
    return [each.id for each in sheet(of).missing]


def rules_of(of, kind="illegal"):
    return {problem.rule for problem in sheet(of).problems if problem.kind == kind}


def problem(of, rule):
    """The kind, step and message of that rule's problem, or None."""
    return next((each[1:4] for each in sheet(of).problems if each.rule == rule), None)


def kind_and_message(of, rule):
    return next(((each.kind, each.message) for each in sheet(of).problems if each.rule == rule), None)


def problems_at(of, step):
    """The kind and the message of each problem of that step."""
    return [(each.kind, each.message) for each in sheet(of).problems if each.step == step]


def has_problem(of, rule):
    """Whether any problem's rule starts with that."""
    return any(problem.rule.startswith(rule) for problem in sheet(of).problems)


def offered_labels(of, step, group=None):
    return [each.label for each in offers(of, step) if group in (None, each.group)]


def entry_ids(of):
    return [entry.id for entry in of.ledger]


def reopened(of):
    """The character as it reads back from its file's data."""
    return character(**data_of(of))


def after(of, *actions, rng=None):
    """The character once those actions and events are applied."""
    for action in actions:
        of = apply(of, action, rng or Random(len(of.ledger))).character
    return of


def suggestions(of, step, seeds=20):
    """The character after the step's suggestion, once for each seed."""
    return [after(of, Suggest(step), rng=Random(seed)) for seed in range(seeds)]


def refusal(who, *actions):
    """Why the last of the actions is refused."""
    who = after(who, *actions[:-1])
    with pytest.raises(Refusal) as caught:
        after(who, actions[-1])
    return str(caught.value)


def recorded(of, *events, note=""):
    """The character with those events as if typed into its file, so that they may break the rules."""
    return load(of.game).ledger.recorded(of, events, note)


def message_of(of, action, *faces):
    """The message of an action in which the dice show those faces."""
    return apply(of, action, LoadedDice(*faces)).message
