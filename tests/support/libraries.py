"""Filling a test's library, and reading what is in it."""

import os
import tomllib
from datetime import datetime

from saves.editing.drafts import DraftKeeper
from saves.library import Library, Quota, Stored
from tests.support.characters import PIP

GUEST = Quota(100, 10**6)
"""A library with a quota is a guest's."""


def write_pips(folder, *names):
    for name in names:
        (folder / f"{name.lower()}.toml").write_text(PIP.replace("Pip", name))


def write_campaigns(folder, **texts):
    """Each keyword is a file's stem."""
    (folder / "campaigns").mkdir(exist_ok=True)
    for stem, text in texts.items():
        (folder / f"campaigns/{stem}.toml").write_text(text)


def keep_draft(folder, document):
    """Returns the draft's path."""
    keeper = DraftKeeper(Library(folder))
    keeper.keep(Stored(document))
    keeper.hand_over()
    return keeper.path


def in_file(path):
    return tomllib.loads(path.read_text("utf-8"))


def files_in(folder):
    return sorted(path.stem for path in folder.glob("*.toml"))


def text_of_drafts(folder):
    return "".join(path.read_text() for path in folder.glob(".drafts/*.toml"))


def saved_at(path, hour):
    """Dates the file to that hour of 2026-03-01."""
    os.utime(path, (datetime(2026, 3, 1, hour).timestamp(),) * 2)
