"""Several characters: their figures side by side, then what each can do."""

from collections.abc import Sequence

from rules.engine.sheet import Sheet
from rules.engine.words import counted
from saves.sheets.printout import BLANK, Block, Printout, first_problems, footnote_for, marks, track_text
from saves.sheets.repertoire import repertoire
from saves.text import one_line, shortened

MOST_MEMBERS = 20
_LONGEST_NAME = 32


def _name(sheet: Sheet) -> str:
    return shortened(one_line(sheet.name), _LONGEST_NAME) or "Unnamed"


def _figures(sheet: Sheet) -> dict[str, str]:
    """A member's figures by label: the tracks, every list of single figures, then the grid that a game leads with."""
    found = {"": sheet.summary} | {f"{track.label} now": track_text(track) for track in sheet.tracks}
    if sheet.conditions:  # The figures below are as they change them.
        found["Conditions"] = ", ".join(each.label for each in sheet.conditions)
    found |= {each.label: BLANK for each in sheet.missing}
    for section in sheet.sections:
        if section.kind != "prose" and not section.columns:
            found |= {line.label: line.text + marks(line.sources) for line in section.lines if line.values}
    for section in sheet.sections[:1]:
        if len(section.columns) > 1:
            found[section.title] = _with_details(section.columns)
            found |= {line.label: _with_details(line.texts) + marks(line.sources) for line in section.lines}
    return found


def _with_details(texts: Sequence[str]) -> str:
    return f"{texts[0]} ({' '.join(texts[1:])})"


def _labels(figures: Sequence[dict[str, str]]) -> list[str]:
    """Every member's labels. One that only some have comes after the one that it follows there."""
    labels: list[str] = []
    for each in figures:
        at = 0
        for label in each:
            if label not in labels:
                labels.insert(at, label)
            at = labels.index(label) + 1
    return labels


def _side_by_side(members: Sequence[Sheet]) -> Block:
    figures = [_figures(sheet) for sheet in members]
    rows = [[one_line(label), *(one_line(each.get(label, "")) for each in figures)] for label in _labels(figures)]
    return Block(members[0].game_title, [_name(sheet) for sheet in members], rows)


def _remarks(sheet: Sheet) -> str:
    remarks = [f"{problem.kind.capitalize()}: {problem.message}" for problem in first_problems(sheet.problems)]
    remarks += [f"{line.label}: {line.text}" for line in sheet.exceptions]
    return one_line(" ".join(remarks))


def party_printout(sheets: Sequence[Sheet]) -> Printout:
    games = dict.fromkeys(sheet.game_title for sheet in sheets)
    blocks = [_side_by_side([sheet for sheet in sheets if sheet.game_title == game]) for game in games]
    for sheet in sheets:
        if rows := list(repertoire(sheet)):
            blocks.append(Block(_name(sheet), (), rows, is_prose=True))
    remarks = [(_name(sheet), text) for sheet in sheets if (text := _remarks(sheet))]
    blocks.append(Block("Problems and waivers", (), remarks or [("Everyone", "None.")], is_prose=True))
    return Printout("The party", counted(len(sheets), "character"), blocks, (), footnote_for(sheets))
