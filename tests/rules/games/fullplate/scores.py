"""Heroes with rolled scores, and ways to read what became of the scores."""

from rules.catalogue import data_of
from tests.support.characters import CLASSIC_ATTRIBUTES, sheet, values
from tests.support.samples import by_attribute, scored_fullplate_hero

ROLLS = (10, 11, 12, 13, 14, 15)


def rolled(scores, *options, rolls=ROLLS, **attributes):
    return scored_fullplate_hero(scores, "roll", *options, rolls=list(rolls), placed=by_attribute(rolls), **attributes)


def scores_of(of):
    return values(of, *CLASSIC_ATTRIBUTES)


def stored_attributes(of):
    return data_of(of)["attributes"]


def score_problems(of):
    steps = ("attributes", "adjust")
    return [(each.kind, each.step, each.message) for each in sheet(of).problems if each.step in steps]
