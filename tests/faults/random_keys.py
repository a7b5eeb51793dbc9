"""Seeded random keys, pastes, clicks and resizes.

Nothing may crash, nothing is spent that was not had, undo gives the start, and the screen agrees with `show`.
"""

import contextlib
import json
import os
import re
from random import Random

from rules import Refusal, new_character
from rules.catalogue import sheet_of
from rules.engine.character.campaign import Campaign
from saves.library.writing import encode
from saves.sheets.data import sheet_data
from saves.table.encounters import EncounterFile
from tests.support.characters import random_character
from tests.support.player import Player, on
from tui.dialogs.form import Form

KEYS = [
    *["up", "down", "down", "down", "left", "right", "right", "enter", "enter", "space", "tab"] * 6,
    *["escape"] * 8,
    *["shift+tab", "home", "end", "pageup", "pagedown", "backspace", "delete", "f1", "alt+b"] * 2,
    *(f"ctrl+{letter}" for letter in "zzzyysgfeptowjudrnkvx"),
    *"abcdefghiklmnopprsstuvwxy0123456789112?+-/=",
]
TABLE_KEYS = ["up", "down", "down", "space", "space", "enter", "right", "backspace", "ctrl+z", *"hhcoinntttrfedavl=19"]
DIALOG_KEYS = ["down", "down", "escape", *["enter"] * 4, *"123459"]
PASTES = [
    "12",
    "3",
    "-4",
    "100000",
    "Ægir [b]$x$",
    "李小龍 e\u0301 🐉",
    "\x1b[2J\x07",
    "a\r\nb",
    "strength 2",
    "18/75",
    "x" * 300,
    "",
    "{0}",
    "a:b",
]
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (140, 40), (200, 60), (40, 10)]
_PLACE_DIALOGS = ("Save in another place", "Export")


def check_against_show(player):
    file = player.file
    reopened = file.folder.decode(encode(file.document), player.library.root / "again.toml")
    if isinstance(file.document, Campaign):
        return
    assert reopened == file.document
    fresh = sheet_of(reopened)
    assert json.dumps(sheet_data(reopened, fresh), sort_keys=True) == json.dumps(
        sheet_data(file.document, file.sheet), sort_keys=True
    )
    figures = {
        line.label: line.text for section in fresh.sections if section.kind == "figures" for line in section.lines
    }
    for line in (line for section in fresh.sections if section.kind == "list" for line in section.lines):
        figures.pop(line.label, None)  # Such as edd2's skill Magic items: a line of the panel could be either.
    place = player.app.place
    is_preview = place.pane.sheet_beside()[0] != file.sheet
    if player.app.screen is place and not is_preview and not place.query("Toast"):
        live = place.query_one("SheetPanel")
        for strip in live.render_lines(live.region.reset_offset) if live.display else ():
            panel = strip.text.strip("│ ")
            label = max(
                (label for label in figures if re.match(rf"{re.escape(label)} +\S", panel)), key=len, default=None
            )
            assert label is None or f" {figures[label]}" in panel, f"{label} {figures[label]}: {panel}\n{player.screen}"


class _Invariants:
    """What must hold whatever the rules' figures are."""

    def __init__(self):
        self._file = self._start = None
        self._entries = set()

    def check(self, file):
        if file is not self._file:
            self._file, self._start = file, file.document
            self._entries |= {entry.rule for entry in getattr(file.document, "ledger", ())}
        new = {entry.rule for entry in getattr(file.document, "ledger", ())} - self._entries
        is_only_longer = file.before and new and file.document.ledger.begins_with(file.before.ledger)
        if is_only_longer:
            faults = [each for each in file.sheet.problems if each.rule in new and each.kind == "illegal"]
            assert not faults, f"a key recorded what may not happen: {faults}"
            for name in ("karma", "silver", "legend_points", "improvement_points"):
                before, now = (sheet_of(each).values.get(name) for each in (file.before, file.document))
                assert not before or not now or now.number >= min(before.number, 0), f"{name} is overdrawn"
        self._entries |= new

    def undo_all(self):
        with contextlib.suppress(Refusal):
            while self._file.undo():
                pass
        assert self._file.document == self._start


def _act(player, rng):
    draw = rng.random()
    asks_for_place = isinstance(player.app.screen, Form) and player.app.screen.topic in _PLACE_DIALOGS
    if asks_for_place and draw < 0.9:
        player.press("escape")  # A random path could lead out of the test's folder.
    elif asks_for_place:
        player.press("up", "end", "ctrl+u").paste("elsewhere.txt").press("enter", "escape")
    elif draw < 0.002 or (player.app.size.width < 80 and draw < 0.3):
        player.resize(*rng.choice(SIZES))
    elif draw < 0.05:
        player.click_at(rng.randrange(player.app.size.width), rng.randrange(player.app.size.height))
    elif draw < 0.10:
        player.paste(rng.choice(PASTES))
    elif draw < 0.11 and player.step and player.app.screen is player.app.place:
        player.go_to(rng.choice(player.app.place.steps()).title)
    else:
        player.press(rng.choice(KEYS))


def run(root, game_id, count, seed=0):
    """Returns how many different steps the keys came to."""
    rng, steps, done = Random(f"{game_id} {seed}"), set(), 0
    while done < count:
        folder = root / f"{game_id}-{done}"
        os.makedirs(folder)
        start = on(new_character(game_id))
        with contextlib.chdir(folder), contextlib.closing(Player(folder, start, seed=seed + done)) as player:
            checked, invariants = None, _Invariants()
            invariants.check(player.file)
            for _ in range(min(count - done, 1000)):
                done += 1
                _act(player, rng)
                if player.has_quit:
                    break
                if player.step and (player.character, player.step) != checked:
                    checked = (player.character, player.step)
                    steps.add(player.step)
                    check_against_show(player)
                    invariants.check(player.file)
            invariants.undo_all()
    return len(steps)


def _check_the_table(player):
    """What the GM sees is what the files hold."""
    table = player.app.place.gm_table
    if table.file.path.exists():
        assert EncounterFile(table.file.path).encounter == table.encounter
    for member in table.members.values():
        assert table.library.open(member.path).document == member.stored.document


def run_at_the_table(root, game_id, count, seed=0):
    """Returns how many changes the keys made. Undoing them all gives the party as it came."""
    rng, changes, folder = Random(f"table {game_id} {seed}"), 0, root / f"table-{game_id}"
    os.makedirs(folder / "library")
    party = {folder / f"library/{each}.toml": random_character(game_id, each) for each in range(3)}
    for path, character in party.items():
        path.write_bytes(encode(character))
    with contextlib.chdir(folder), contextlib.closing(Player(folder, seed=seed)) as player:
        place, seen = player.press("f2").app.place, None
        for _ in range(count):
            if player.app.screen is place:
                player.press(rng.choice(TABLE_KEYS))
            elif rng.random() < 0.15:
                player.paste(rng.choice(PASTES))
            else:
                player.press(rng.choice(DIALOG_KEYS))
            if len(place.gm_table.lines) != seen:
                seen, changes = len(place.gm_table.lines), changes + 1
                _check_the_table(player)
        while player.app.screen is not place:
            player.press("escape")
        while "nothing to undo" not in player.press("ctrl+z").words:
            pass
        assert {path: player.library.open(path).document for path in party} == party
        assert not place.gm_table.encounter.opponents
    return changes
