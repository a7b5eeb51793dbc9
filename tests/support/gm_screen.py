"""The parts of the GM's table, as text."""


def roster(gm):
    """Each fighter's row, without the arrow of the selection."""
    rows = gm.screen.partition("╰")[0].split("\n")[3:]
    return [" ".join(words) for row in rows if (words := row.strip("│▸ ").split())]


def row_of(gm, name):
    return next(row for row in roster(gm) if name in row)


def gms_notes(gm):
    return " ".join(" ".join(gm.screen.rpartition("╭")[2].split("\n")[1:-2]).replace("│", "").split())
