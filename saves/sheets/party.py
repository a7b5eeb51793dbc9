"""Several characters side by side."""

from collections.abc import Sequence

from rules.engine.sheet import Sheet
from rules.engine.words import counted
from saves.sheets.printout import Block, Printout, footnote_for, marks, shortened_list
from saves.text import one_line

MOST_MEMBERS = 8


def _name(sheet: Sheet) -> str:
    return one_line(sheet.name) or "Unnamed"


def _figures(sheet: Sheet) -> dict[str, str]:
    """The first section, which is what a game leads with, then every list of single figures, then the tracks."""
    found = {"": one_line(sheet.summary)}
    for index, section in enumerate(sheet.sections):
        if section.kind == "prose" or (index and section.columns):
            continue
        if section.columns:
            found[section.title] = f"{section.columns[0]} ({' '.join(section.columns[1:])})"
        for line in section.lines:
            first, *rest = line.texts
            if line.values:
                found[line.label] = (f"{first} ({' '.join(rest)})" if section.columns else line.text) + marks(
                    line.sources
                )
    return found | {f"{track.label} now": f"{track.amount} {track.counts}".strip() for track in sheet.tracks}


def _remarks(sheet: Sheet) -> str:
    remarks = [f"{problem.kind.capitalize()}: {problem.message}" for problem in shortened_list(sheet.problems)]
    remarks += [f"{line.label}: {line.text}" for line in sheet.exceptions]
    return one_line(" ".join(remarks)) or "None."


def party_printout(sheets: Sequence[Sheet]) -> Printout:
    blocks = []
    for game in dict.fromkeys(sheet.game_title for sheet in sheets):
        members = [sheet for sheet in sheets if sheet.game_title == game]
        figures = [_figures(sheet) for sheet in members]
        labels = dict.fromkeys(label for each in sorted(figures, key=len, reverse=True) for label in each)
        rows = [[one_line(label), *(one_line(each.get(label, "")) for each in figures)] for label in labels]
        blocks.append(Block(game, [_name(sheet) for sheet in members], rows))
    blocks.append(
        Block("Problems and waivers", (), [(_name(sheet), _remarks(sheet)) for sheet in sheets], is_prose=True)
    )
    return Printout("The party", counted(len(sheets), "character"), blocks, (), footnote_for(sheets), is_wide=True)
