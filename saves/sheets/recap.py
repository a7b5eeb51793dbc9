"""The recap of an evening, to hand to the players."""

import time

from rules.downtime.memory import Recap
from saves.sheets.printout import Block, Printout
from saves.text import one_line


def day_of(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))


def recap_printout(recap: Recap, campaign: str) -> Printout:
    """It leaves out the lines that are the GM's alone."""
    days: dict[str, list[tuple[str, str]]] = {}
    for at, text, is_private in recap.memories:
        if not is_private:
            days.setdefault(day_of(at), []).append((time.strftime("%H:%M", time.localtime(at)), one_line(text)))
    blocks = [Block(day, (), rows, is_prose=True) for day, rows in days.items()]
    if advances := [(one_line(name), one_line(text)) for name, text in recap.advances]:
        blocks.append(Block("Advances", (), advances, is_prose=True))
    return Printout(f"Recap of {day_of(recap.began_at)}", one_line(campaign), blocks)
