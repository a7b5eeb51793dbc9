"""The parts of the GM's table, as text."""

import re

from rules.engine.words import joined


def roster(gm):
    """Each fighter's row, without the arrow of the selection and the bar."""
    rows = gm.screen.partition("╰")[0].split("\n")[3:]
    return [" ".join(words) for row in rows if (words := re.sub("[█░]", "", row).strip("│▸ ").split())]


def row_of(gm, name):
    return next(row for row in roster(gm) if name in row)


def until_listed(gm, text):
    return gm.until_true(lambda: any(text in row for row in roster(gm)), text)


def until_logged(gm, text):
    """Waits until a line that the table's log is drawn from has the text."""
    return gm.until_true(lambda: any(text in joined(": ", each.who, each.text) for each in gm.app.place.view.log), text)


def gms_notes(gm):
    return " ".join(" ".join(gm.screen.rpartition("╭")[2].split("\n")[1:-2]).replace("│", "").split())
