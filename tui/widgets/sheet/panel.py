"""The live sheet beside a step, with what the last key changed."""

from collections.abc import Sequence

from textual.geometry import Size

from rules.engine.sheet import Sheet
from tui.widgets.lines import Lines, TextLine
from tui.widgets.sheet.boxes import Boxes, Cell, banner, without_details
from tui.widgets.sheet.changes import changed_lines


class SheetPanel(Lines):
    margin = 0
    _sheet: Sheet | None = None
    _earlier: Sheet | None = None
    _topic = ""

    def show(self, sheet: Sheet | None, earlier: Sheet | None = None, topic: str = "") -> None:
        """`topic` is the title of the section that has to be in view."""
        if sheet is not self._sheet or earlier is not self._earlier or topic != self._topic:
            self._sheet, self._earlier, self._topic = sheet, earlier, topic
            self.redraw()

    def _top(self, boxes: Boxes, rows: int) -> int:
        """The first row to show: the upper edge of a box, as high up as leaves the topic's in view."""
        for spot, title, cells in boxes.boxes:
            if title == self._topic:
                return min(
                    each.spot.y for each in boxes.boxes if each.spot.y >= min(spot.y + len(cells) - rows, spot.y)
                )
        return 0

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        if (sheet := self._sheet) is None:
            return []
        changed = changed_lines(self._earlier, sheet, ("figures", "list")) if self._earlier else ()
        marks = {(change.label, change.new): change.mark for change in changed}

        def marked(cell: Cell) -> TextLine:
            if not marks or cell.line is None or (key := (cell.line.label, cell.line.text)) not in marks:
                return cell.spans
            (left, label, (value, _), right), (arrow, role) = cell.spans, marks[key]
            return left, label, (value[:-1] + arrow, role), right

        boxes = Boxes(without_details(sheet), size.width)
        lines = banner(sheet, size.width)
        rows = size.height - len(lines)
        if boxes.height <= rows:
            return [*lines, *(boxes.row(y, marked) for y in range(boxes.height))]
        top = self._top(boxes, rows - 1)
        lines += [boxes.row(y, marked) for y in range(top, top + rows - 1)]
        return [*lines, ((" … and more on the whole sheet", "faint"),)]
