"""What a character can do, in a line for each section of its sheet, for a GM to look up."""

from collections.abc import Collection, Iterator

from rules.engine.sheet import Holding, Line, Section, Sheet, Value
from saves.sheets.printout import block_of
from saves.text import one_line

_SPELLS = "Spells"


def _rolls(line: Line, headings: tuple[str, ...], rolled: Collection[str]) -> list[tuple[str, str]]:
    """A line's rolls, each as a heading and its dice. The dice follow their step if the cell before holds it.

    Dice that belong to no roll stand in for another's, and are there for their step.
    """
    found = []
    for index, cell in enumerate(line.cells):
        if isinstance(cell, Value) and cell.dice:
            before = line.cells[index - 1] if index else ""
            if isinstance(before, Value) and not before.dice and (before.id in rolled or cell.id not in rolled):
                found.append((headings[index - 1], f"{before.text} ({cell.text})"))
            else:
                found.append((headings[index], cell.text))
    return found


def _figures(line: Line, headings: tuple[str, ...], rolled: Collection[str]) -> str:
    """A line's rolls, or else its numbers; then any remark, which is a cell without a heading."""
    if not headings:
        return line.text
    rolls = _rolls(line, headings, rolled)
    cells = list(zip(headings, line.cells, strict=True))
    numbers = rolls or [(heading, cell.text) for heading, cell in cells if isinstance(cell, Value)]
    texts = [rolls[0][1]] if len(rolls) == 1 else [f"{heading.lower()} {text}" for heading, text in numbers]
    remarks = [cell for heading, cell in cells if cell and not heading and isinstance(cell, str)]
    return ", ".join([*texts, *remarks])


def _named_in(holder: Section, spells: Section) -> list[Line]:
    cells = [f", {cell}, " for line in holder.lines if line.values for cell in line.cells if isinstance(cell, str)]
    return [spell for spell in spells.lines if any(f", {spell.label}, " in cell for cell in cells)]


def _spell(line: Line, headings: tuple[str, ...]) -> str:
    figures = (f"{heading.lower()} {text}" for heading, text in zip(headings, line.texts, strict=False) if text)
    return f"{line.label}: {', '.join(figures)}"


def _is_worth_listing(section: Section) -> bool:
    """Whether it is a grid with derived numbers, or a list with none.

    Goods are neither, and the other lists stand side by side.
    """
    return section.kind == "list" and bool(section.columns) == any(line.values for line in section.lines)


def repertoire(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """A title and a text for each section that is worth listing.

    Spells that another section names are held ready, and are given in full. If none is, all are just named.
    """
    rolled = {value.id for rollable in sheet.rollables.values() for value in rollable.values}
    spells = next((section for section in sheet.sections if section.holds is Holding.SPELLS), Section(_SPELLS, ()))
    has_ready_spells = False
    for section in sheet.sections[1:]:
        if section is spells or not _is_worth_listing(section):
            continue
        block = block_of(section)
        if ready := _named_in(section, spells):
            has_ready_spells = True
            yield block.title, "\n".join(one_line(_spell(line, spells.columns)) for line in ready)
        else:
            lines = zip(block.rows, section.lines, strict=True)
            entries = [f"{row[0]} {_figures(line, section.columns, rolled)}".rstrip() for row, line in lines]
            yield block.title, one_line("; ".join(entries))
    if spells.lines and not has_ready_spells:
        yield _SPELLS, one_line("; ".join(line.label for line in spells.lines))
