"""Seeded random keys, pastes, clicks and resizes.

Nothing may crash, nothing is spent that was not had, undo gives the start, and the screen agrees with `show`.
"""

import contextlib
import json
import os
import re
from random import Random
from unittest import mock

from rules import Refusal, new_character
from rules.catalogue import sheet_of
from rules.engine.character.campaign import Campaign
from rules.fight import GM, view
from saves.library import Library
from saves.library.writing import encode
from saves.preparation.encounters import open_encounter
from saves.sheets.data import sheet_data
from saves.table import playing
from saves.table.shared import SharedTable
from tests.support.characters import random_character
from tests.support.gm_screen import roster
from tests.support.player import Player, on, on_file
from tests.support.stage import in_the_app
from tui.base.limits import SMALLEST_WINDOW
from tui.dialogs.form import Form

KEYS = [
    *["up", "down", "down", "down", "left", "right", "right", "enter", "enter", "space", "tab"] * 6,
    *["escape"] * 8,
    *["shift+tab", "home", "end", "pageup", "pagedown", "backspace", "delete", "f1", "alt+b", "ctrl+s"] * 2,
    *(f"ctrl+{letter}" for letter in "zzzyysgfeptowjudrnkvx"),
    *(f"alt+{letter}" for letter in "acekmnpuxy"),
    *"abcdefghiklmnopprsstuvwxy0123456789112?+-/=",
]
GMS_KEYS = [
    *["up", "down", "down", "enter", "left", "right", "backspace", "ctrl+z", "ctrl+d", *["space"] * 6],
    *"hhcoinntttrfedavls=19xykggpuzwj",
]
PLAYERS_KEYS = [
    "up",
    "down",
    "down",
    "home",
    "left",
    "right",
    "ctrl+z",
    "ctrl+y",
    *["space", "enter"] * 4,
    *"hcortfmkl=9w",
]
DIALOG_KEYS = ["down", "down", "escape", "space", *["enter"] * 4, *["ctrl+s"] * 4, *"123459"]
ORCS = """\
name = "Orc"
count = 2
physical_defense = 4
death_rating = 30
attacks = [{ name = "Club", attack = "3d6", damage = "2d10" }]
"""
"""Opponents that every game can read, so that a short run too has a fight."""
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
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (140, 40), (200, 60), (40, 20), (44, 24), (39, 10)]
_PLACE_DIALOGS = ("Save in another place", "Export", "Take it away", "Import")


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
    for line in (line for section in fresh.sections if section.kind != "figures" for line in section.lines):
        figures.pop(line.label, None)  # Such as edd2's skill Magic items: a line of the panel could be either.
    place = player.app.place
    is_preview = place.pane.sheet_beside()[0] != file.sheet
    if player.app.screen is place and not is_preview and not place.query("Toast"):
        live = place.query_one("SheetPanel")
        labels = [line.label for section in fresh.sections for line in section.lines]
        strips = live.render_lines(live.region.reset_offset) if live.display else ()
        for cell in (each.strip() for strip in strips for each in strip.text.split("│")):
            label = max((each for each in labels if re.match(rf"{re.escape(each)}\W? +\S", cell)), key=len, default="")
            assert label not in figures or f" {figures[label]}" in cell, f"{figures[label]}: {cell}\n{player.screen}"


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


def _act(player, rng, start):
    draw = rng.random()
    asks_for_place = isinstance(player.app.screen, Form) and player.app.screen.topic in _PLACE_DIALOGS
    if asks_for_place and draw < 0.9:
        player.press("escape")  # A random path could lead out of the test's folder.
    elif asks_for_place:
        player.press("up", "end", "ctrl+u").paste("elsewhere.txt").press("enter", "escape")
    elif draw < 0.005 or (player.app.size.width < SMALLEST_WINDOW[0] and draw < 0.3):
        player.resize(*rng.choice(SIZES))
    elif draw < 0.05:
        player.click_at(rng.randrange(player.app.size.width), rng.randrange(player.app.size.height))
    elif draw < 0.10:
        player.paste(rng.choice(PASTES))
    elif draw < 0.13 and player.app.screen is not player.app.place:
        player.press("escape", "escape")  # A form that was typed in needs both.
    elif draw < 0.13 and player.step:
        player.go_to(rng.choice(player.app.place.steps()).title)
    elif draw < 0.13:
        in_the_app(player, lambda: player.app.go(start))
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
                _act(player, rng, start)
                if player.has_quit:
                    break
                if player.step and (player.file, player.character, player.step) != checked:
                    checked = (player.file, player.character, player.step)
                    steps.add(player.step)
                    check_against_show(player)
                    invariants.check(player.file)
            invariants.undo_all()
    return len(steps)


def _is_showing(shown, in_the_files):
    """A fresh reader takes only the newest part of a long log."""
    return shown._replace(log=shown.log[-1:]) == in_the_files._replace(log=in_the_files.log[-1:])


def _check_the_gm_table(gm, player):
    """Waits until both screens have what the files hold, as an app that is started anew would read it."""
    place, seated = gm.app.place, player.app.place.playing
    fight = SharedTable(place.gm_table.folder).fight
    gms_view, players_view = view(fight, GM), view(fight, seated.me)
    gm.until_true(lambda: _is_showing(place.view, gms_view), "what the files hold")
    player.until_true(lambda: _is_showing(seated.view, players_view), "what the files hold")
    library = Library(gm.library.root)
    for seat, member in place.gm_table.members.items():
        assert library.open(member.path).document == fight.fighters[seat].body.character
    player.until_true(lambda: player.character == fight.fighters[seated.me].body.character, "its own file")
    record = place.gm_table.record.fight
    if record.encounter and not record.is_begun:
        prepared = open_encounter(place.gm_table.staging.encounters.root / record.encounter).encounter.opponents
        assert sum(each.number for each in prepared) == len(fight.opponents)
    if gm.app.screen is place and not place.query("Toast") and len(rows := roster(gm.wait(0))) == len(fight.fighters):
        for row, fighter in zip(rows, gms_view.fighters, strict=True):
            assert re.search(rf" {fighter.sheet.tracks[0].amount}\b", row), gm.screen


def _opponents_on(gm):
    return [each for each in gm.app.place.view.fighters if each.is_opponent]


def _press_any(player, keys, rng):
    if player.app.screen is player.app.place:
        player.press(rng.choice(keys))
    elif rng.random() < 0.15:
        player.paste(rng.choice(PASTES))
    else:
        dialog, key = player.app.screen, rng.choice(DIALOG_KEYS)
        if key == "ctrl+s" and not isinstance(dialog, Form):
            key = "enter"
        is_accepted = key == "ctrl+s" or (key == "enter" and not isinstance(dialog, Form))
        if player.press(key).app.screen is dialog and is_accepted and rng.random() < 0.7:
            player.press("escape")  # Or most keys would go into forms that refuse them.


def _close_dialogs(player):
    while player.app.screen is not player.app.place:
        player.press("escape")


def _undo_all(player):
    in_the_app(player, player.app.clear_notifications)  # A toast would cover the last message.
    for _ in range(5000):
        if "nothing to undo" in player.press("ctrl+z").words:
            return
    raise AssertionError(f"undo never ends:\n{player.screen}")


def run_at_the_table(root, game_id, count, seed=0):
    """Returns how many acts the keys of the GM and a player made. Undoing them all gives the party as it came."""
    rng, acts, folder = Random(f"table {game_id} {seed}"), 0, root / f"table-{game_id}"
    os.makedirs(folder / "library/encounters")
    (folder / "library/encounters/orcs.toml").write_text(f'game = "{game_id}"\n[[opponents]]\n{ORCS}')
    party = {folder / f"library/{each}.toml": random_character(game_id, each) for each in range(3)}
    for path, character in party.items():
        path.write_bytes(encode(character))
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.chdir(folder))
        stack.enter_context(mock.patch.object(playing, "ACTS_A_SECOND", 10_000))  # Or the clock would steer the run.
        gm = stack.enter_context(contextlib.closing(Player(folder, seed=seed))).press("f2")
        player = stack.enter_context(contextlib.closing(Player(folder, on_file(min(party), "play"), seed=seed + 1)))
        log, seen = gm.app.place.gm_table.folder.path / "acts.jsonl", 0
        prepared = _opponents_on(gm.press("ctrl+o", "2"))
        gm.press("i")
        for _ in range(count):
            _press_any(*rng.choice([(gm, GMS_KEYS), (gm, GMS_KEYS), (player, PLAYERS_KEYS)]), rng)
            if log.stat().st_size != seen:
                seen, acts = log.stat().st_size, acts + 1
                _check_the_gm_table(gm, player)
        _close_dialogs(gm)
        _close_dialogs(player)
        _undo_all(gm)
        _check_the_gm_table(gm, player)
        _undo_all(player.press("h", "9", "9", "ctrl+s"))  # Undo is refused until the last act is the player's own.
        assert {path: gm.library.open(path).document for path in party} == party
        assert _opponents_on(gm) == prepared and not gm.app.place.view.round, gm.screen
    return acts
