"""The party, side by side."""

from collections.abc import Sequence

from rules import Refusal
from rules.catalogue import Document, sheet_of
from saves.library import Stored
from saves.sheets import plain
from saves.sheets.party import MOST_MEMBERS, party_printout
from tui.base.keys import bind
from tui.dialogs.reader import Reader
from tui.questions.exporting import Exporting
from tui.widgets.lines import TextLine


class PartyDialog(Reader):
    DEFAULT_CLASSES = "wide"
    hints = (("export", "export"), ("copy", "copy"), ("back", "close"))
    BINDINGS = [bind("export"), bind("copy")]

    def __init__(self, members: Sequence[Stored[Document]]) -> None:
        if len(members) > MOST_MEMBERS:
            raise Refusal(f"A party can have {MOST_MEMBERS} characters at most. Unmark some.")
        self._printout = party_printout([sheet_of(member.document) for member in members])
        self._saved_as = [member.path.stem for member in members if member.path]
        super().__init__(self._printout.title, self._lines)

    def _lines(self, size: int) -> list[TextLine]:
        lines = plain.render(self._printout, size).splitlines()
        return [((line, "text"),) for line in lines[3:]]  # Without the title, the subtitle and the rule.

    def action_export(self) -> None:
        Exporting(self.app, self._printout, self._saved_as).export()

    def action_copy(self) -> None:
        Exporting(self.app, self._printout, self._saved_as).copy()
