"""A PDF's lengths in ems, and blocks of digits whose size can be worked out by hand."""

from pytest import approx

from rules.engine.sheet import Holding
from saves.sheets.printout import Block

DIGIT, SPACE, SIDES = 0.47, 0.25, 0.8
BOLD, SMALL, SMALL_CAPITALS = 1.1, 0.86, 1.27
TITLE, LINE, ROW, BLANK_ROW, GAP = 1.55, 1.1, 1.4, 1.65, 0.7
HEADER = 4.7 + GAP


def near(expected):
    return approx(expected, abs=0.01)


def digits(*counts):
    return " ".join("0" * count for count in counts)


def listing(rows, title="0", width=1, holds=None):
    return Block(title, (), [[digits(width), str(number % 10)] for number in range(rows)], holds=holds)


def broad(reminder):
    """Each of its five columns is as wide as two digits."""
    return Block("", ("",) * 4, [["00"] * 5], reminders=[reminder])


def tall(rows):
    return TITLE + rows * ROW + GAP


SKILLS = listing(1, "Skills")._replace(holds=Holding.SKILLS)
