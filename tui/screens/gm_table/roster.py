"""Everyone at the GM's table, as the rows of its list."""

from collections.abc import Collection, Iterable, Sequence

from rules.engine.sheet import Fallen, Line, Sheet
from rules.engine.words import joined
from rules.fight import View
from rules.fight.views import Sighting
from saves.text import pad, width
from tui.widgets.fight_marks import (
    WOUND,
    counts_wounds,
    health_bar,
    in_whole_words,
    mark_of,
    names_of_parts,
    short_name,
    wound_marks,
)
from tui.widgets.row_list import Columns, Row

_FIGURES_AT_A_GLANCE = 2
_AROUND_THE_CELLS = 9
"""The list's border, margins, scrollbar and marks."""
_NARROW, _ROOMY = 56, 100
_LEAST_STATE, _MOST_STATE = 14, 44
_GAP = 2
_CONNECTED = "● "


def _sheet(fighter: Sighting) -> Sheet:
    assert fighter.sheet
    return fighter.sheet


def _figures(sheet: Sheet) -> dict[str, str]:
    """The cells that show where there is room, by their headings."""
    cells = {line.label: line.text for line in sheet.glance[:_FIGURES_AT_A_GLANCE]}
    return cells | {track.label: str(track.amount) for track in sheet.tracks[1:] if track.counts == "left"}


def _health_numbers(sheet: Sheet) -> str:
    return "".join(f"{track.amount}/{track.size}" if track.size else str(track.amount) for track in sheet.tracks[:1])


def _wounds(sheet: Sheet) -> str:
    return "".join(map(wound_marks, sheet.tracks[1:]))


def _widest(texts: Iterable[str]) -> int:
    return max(map(width, texts), default=0)


def _as_many_as_fit(start: str, states: Sequence[tuple[str, str]], size: int) -> str:
    """Each state is a text and a shorter one. Those that don't fit are counted."""
    briefs = [brief for _, brief in states]
    endings = [", ".join(text for text, _ in states)]
    for count in range(len(briefs), -1, -1):
        endings.append(joined(" ", ", ".join(briefs[:count]), f"+{len(briefs) - count}" if briefs[count:] else ""))
    texts = (joined(" ", start, each) for each in endings)
    return next((each for each in texts if width(each) <= size), start)


class Roster:
    def __init__(self, view: View, connected: Collection[str], away: Collection[str], size: int = 80) -> None:
        """`size` is the width of the list, with its border."""
        self._view, self._connected, self._away = view, connected, away
        self.fighters = {each.id: each for each in view.fighters}
        sheets = {each.id: _sheet(each) for each in sorted(view.fighters, key=lambda each: (each.is_opponent, each.id))}
        self._figures = {who: _figures(sheet) for who, sheet in sheets.items()}
        self._headings = list(dict.fromkeys(heading for cells in self._figures.values() for heading in cells))

        self._is_narrow = is_narrow = size < _NARROW
        initiative, gap = ("In", 1) if is_narrow else ("Init", _GAP)
        self._bar = 4 if is_narrow else 8 if size < _ROOMY else 10
        sizes = (str(track.size or 999) for sheet in sheets.values() for track in sheet.tracks[:1])
        self._numbers = max(_widest(map(_health_numbers, sheets.values())), min(2 * _widest(sizes) + 1, 5))
        longest_name = _widest(each.name if each.is_opponent else _CONNECTED + each.name for each in view.fighters)
        self._name = max(min(longest_name, size // 4), len("Name"))
        health = self._bar + 1 + self._numbers
        room = size - _AROUND_THE_CELLS - self._name - len(initiative) - health - 3 * gap
        self._state, shown = self._share_out(room, max(size // 4, _LEAST_STATE))

        health_heading = next((track.label for sheet in sheets.values() for track in sheet.tracks[:1]), "")
        headings = pad("Name", self._name), initiative, pad(health_heading, health), pad("State", self._state)
        self.columns = Columns((*headings, *self._headings), spare=len(self._headings))
        self.legend = self._legend(sheets.values(), shown, size)
        """What the figures and marks stand for, for the list's lower edge."""

    def _share_out(self, room: int, least: int) -> tuple[int, list[str]]:
        """The width of State, and the headings of the figures that there is room for beside it."""
        shown, left = [], room - _GAP
        for heading in self._headings:
            needed = _widest([heading, *(cells.get(heading, "") for cells in self._figures.values())]) + _GAP
            if left - needed < least:
                break
            shown.append(heading)
            left -= needed
        return min(left if shown else room, _MOST_STATE), shown

    def _legend(self, sheets: Collection[Sheet], shown: Collection[str], size: int) -> str:
        lines: dict[str, Line] = {each.label: each for sheet in sheets for each in sheet.glance if each.label in shown}
        parts = [f"{label} {'/'.join(names)}" for label, each in lines.items() if (names := names_of_parts(each))]
        if any(counts_wounds(track) for sheet in sheets for track in sheet.tracks[1:]):
            parts.insert(0, f"{WOUND} Wound")
        texts = ("  ".join(parts[:count]) for count in range(len(parts), 0, -1))
        return next((each for each in texts if width(each) <= size - _AROUND_THE_CELLS), "")

    def _circumstances(self, fighter: Sighting) -> list[str]:
        states = {"hidden": fighter.is_hidden, "holding": fighter.is_holding, "file away": fighter.id in self._away}
        return [state for state, holds in {"absent": fighter.is_absent, **states}.items() if holds]

    def state_of(self, fighter: Sighting) -> list[str]:
        """The whole state, of which a row shows what fits."""
        fallen = [fighter.fallen.name] if fighter.fallen else []
        return [
            *(f"! {each}" for each in fighter.questions),
            *fallen,
            *self._circumstances(fighter),
            *fighter.conditions,
        ]

    def _states_of(self, fighter: Sighting) -> list[tuple[str, str]]:
        asked, room = (f"! {each}" for each in fighter.questions), self._state - len("✚ +1")
        states = [(each, in_whole_words(each, room) if self._state >= _LEAST_STATE else "!") for each in asked]
        if fallen := fighter.fallen:
            states.append((fallen.name, "OUT" if fallen is Fallen.UNCONSCIOUS else fallen.name))
        labels = (each.label for each in _sheet(fighter).conditions)
        return [*states, *((each, each) for each in (*self._circumstances(fighter), *labels))]

    def _state_cell(self, fighter: Sighting) -> str:
        wounds = "" if fighter.fallen and self._is_narrow else _wounds(_sheet(fighter))
        return _as_many_as_fit(wounds, self._states_of(fighter), self._state)

    def row(self, who: str) -> Row:
        fighter = self.fighters[who]
        sheet, initiative = _sheet(fighter), "" if fighter.initiative is None else str(fighter.initiative)
        bar = "".join(part for track in sheet.tracks[:1] for part in health_bar(track, self._bar))
        cells = (
            pad("?" if fighter.is_awaited else initiative, len(self.columns.headings[1]), right=True),
            f"{pad(bar, self._bar)} {pad(_health_numbers(sheet), self._numbers, right=True)}",
            self._state_cell(fighter),
            *(self._figures[who].get(each, "") for each in self._headings),
        )
        presence = _CONNECTED if who in self._connected else ""
        role = "text" if fighter.is_opponent else "good"
        if fighter.questions or fighter.fallen or fighter.is_absent:
            role = "warning" if fighter.questions else "faint"
        label = presence + short_name(fighter.name, self._name - len(presence))
        return Row(label, cells, mark_of(fighter, self._view), role)
