"""Everyone at the GM's table, as the rows of its list."""

from collections.abc import Collection

from rules.engine.sheet import Sheet
from rules.fight import View
from rules.fight.views import Sighting
from tui.widgets.row_list import Columns, Row
from tui.widgets.state_strip import mark_of

_FIGURES_AT_A_GLANCE = 2


def _cells(sheet: Sheet | None) -> dict[str, str]:
    """The cells of a fighter's row, by their headings."""
    assert sheet
    cells = {}
    for position, track in enumerate(sheet.tracks):
        if not position or track.counts != "used":
            cells[track.label] = f"{track.amount}/{track.size}" if track.size and not position else str(track.amount)
    return cells | {line.label: line.text for line in sheet.glance[:_FIGURES_AT_A_GLANCE]}


class Roster:
    def __init__(self, view: View, connected: Collection[str], away: Collection[str]) -> None:
        self._view, self._connected, self._away = view, connected, away
        self.fighters = {each.id: each for each in view.fighters}
        in_a_steady_order = sorted(view.fighters, key=lambda each: (each.is_opponent, each.id))
        self._cells = {each.id: _cells(each.sheet) for each in in_a_steady_order}
        self._headings = list(dict.fromkeys(heading for cells in self._cells.values() for heading in cells))
        self.columns = Columns(("Name", "Init", *self._headings, "State"))

    def state_of(self, fighter: Sighting) -> list[str]:
        states = {"hidden": fighter.is_hidden, "holding": fighter.is_holding, "file away": fighter.id in self._away}
        return [
            *(f"! {each}" for each in fighter.questions),
            *([fighter.fallen.name] if fighter.fallen else ()),
            *(state for state, holds in states.items() if holds),
            *fighter.conditions,
        ]

    def row(self, who: str) -> Row:
        fighter = self.fighters[who]
        initiative = "" if fighter.initiative is None else str(fighter.initiative)
        figures = (
            "?" if fighter.is_awaited else initiative,
            *(self._cells[who].get(each, "") for each in self._headings),
        )
        label = f"● {fighter.name}" if who in self._connected else fighter.name
        role = "text" if fighter.is_opponent else "good"
        if fighter.questions or fighter.fallen:
            role = "warning" if fighter.questions else "faint"
        return Row(label, (*figures, ", ".join(self.state_of(fighter))), mark_of(fighter, self._view), role)
