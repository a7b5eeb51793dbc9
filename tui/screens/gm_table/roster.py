"""Everyone at the GM's table, as the rows of its list."""

from collections.abc import Collection

from rules.encounters import Opponent
from rules.engine.sheet import Sheet
from saves.table.gm_table import GmTable
from tui.widgets.row_list import Columns, Row
from tui.widgets.state_strip import condition_text

_FIGURES_AT_A_GLANCE = 2


def _cells(sheet: Sheet) -> dict[str, str]:
    """The cells of a fighter's row, by their headings."""
    cells = {}
    for position, track in enumerate(sheet.tracks):
        if not position or track.counts != "used":
            cells[track.label] = f"{track.amount}/{track.size}" if track.size and not position else str(track.amount)
    return cells | {line.label: line.text for line in sheet.glance[:_FIGURES_AT_A_GLANCE]}


def state_of(sheet: Sheet) -> list[str]:
    return ([sheet.fallen.name] if sheet.fallen else []) + [condition_text(each) for each in sheet.conditions]


class Roster:
    """The fighters' sheets. A character goes by its seat, and an opponent by its name."""

    def __init__(self, table: GmTable) -> None:
        self._gm_table = table
        self.sheets: dict[str, Sheet] = {}
        self.opponents: dict[str, Opponent] = {}
        self.connected: Collection[str] = ()
        self._headings: list[str] = []

    def catch_up(self) -> None:
        """Only an opponent that has changed is worked out again."""
        known, self.opponents = self.opponents, {each.name: each for each in self._gm_table.encounter.opponents}
        theirs = {
            name: self.sheets[name] if known.get(name) is each else each.sheet for name, each in self.opponents.items()
        }
        self.sheets = {seat: member.sheet for seat, member in self._gm_table.members.items()} | theirs
        self._headings = list(dict.fromkeys(heading for sheet in self.sheets.values() for heading in _cells(sheet)))

    @property
    def columns(self) -> Columns:
        return Columns(("Name", "Init", *self._headings, "State"))

    def row(self, who: str) -> Row:
        sheet, encounter = self.sheets[who], self._gm_table.encounter
        cells = _cells(sheet)
        figures = (str(encounter.initiatives.get(who, "")), *(cells.get(each, "") for each in self._headings))
        label = ("● " if who in self.connected else "") + self._gm_table.name_of(who)
        role = "faint" if sheet.fallen else "text" if who in self.opponents else "good"
        return Row(label, (*figures, ", ".join(state_of(sheet))), "★" if who == encounter.turn else "", role)
