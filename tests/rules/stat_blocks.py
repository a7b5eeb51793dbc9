"""Changing and reading the body of a stat block."""

from random import Random

from rules.engine.character.ledger import UNSTAMPED


def after(body, *actions, stamp=UNSTAMPED):
    for action in actions:
        body, _ = body.apply(action, Random(len(body.character.ledger)), stamp)
    return body


def lines(body, title):
    return {line.label: line.text for each in body.sheet.sections if each.title == title for line in each.lines}
