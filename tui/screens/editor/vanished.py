"""Offering back the entries that a file has lost."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.character.ledger import Entry
from rules.engine.words import counted
from tui.base.ordered_input import Job
from tui.dialogs.menu import Menu, MenuItem
from tui.screens.editor.news import entry_text


def vanished_menu(entries: Sequence[Entry], character: Character, put_back: Job, leave_out: Job) -> Menu:
    lost = counted(len(entries), "entry", "entries")
    lines = [f"Another program has written over the file, and its ledger has lost {lost}:"]
    lines += [f"• {entry_text(entry, character)}" for entry in entries]
    choices = [
        MenuItem("Put them back", put_back),
        MenuItem("Leave them out", leave_out, "an earlier version keeps them"),
    ]
    return Menu("Entries have vanished", choices, "\n".join(lines))
