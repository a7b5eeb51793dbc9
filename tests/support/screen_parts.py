"""The parts of an editor's screen, as text, and what it has recorded."""


def _tidy(text):
    return " ".join(text.split())


def title_bar(player):
    return _tidy(player.screen.split("\n")[0])


def step_bar(player):
    return _tidy(player.screen.split("\n")[1])


def key_bar(player):
    return player.screen.split("\n")[-1]


def note_lines(player):
    """Those of the step's card, the blank ones too."""
    return [line.strip() for line in player.lines_in(player.app.place.pane.notes.content_region)]


def notes(player):
    return _tidy(" ".join(note_lines(player)))


def selected_row(player):
    return _tidy(player.selected.removeprefix("▸"))


def selected_cells(player):
    """The selected row without the arrows around its dial."""
    return _tidy(player.selected.replace("▸", " ").replace("◂", " "))


def says(player, text):
    """A long path may wrap anywhere."""
    return "".join(text.split()) in "".join(player.words.split())


def entry_fields(player, *keys):
    """Those keys of each entry in the ledger."""
    return [tuple(entry.get(key) for key in keys) for entry in player.data.get("ledger", [])]
