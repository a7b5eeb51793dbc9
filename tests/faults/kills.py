"""The app is killed at a random moment while it edits and saves. Every file must be an old or a new version."""

import contextlib
import ctypes
import os
import resource
import shutil
import time
from random import Random

from rules.engine.character.keys import NAME, NOTES
from saves.library import Library
from tests.support.characters import PIP, character
from tests.support.terminal import CHARWRIGHT, Terminal, ctrl, environment

UNWRITABLE = ("full disk", "read-only folder")
TROUBLES = ("none", *UNWRITABLE, "library removed", "two apps")
_LONG_NOTES = "So long that a save takes a while. " * 600 + "The end."
_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE = 24, 1


def _handicap(trouble):
    if trouble == "full disk":  # To the writer, the same as a full disk: a write stops half-way with an error.
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(_LONG_NOTES) // 2,) * 2)
    elif trouble == "read-only folder" and os.geteuid() == 0:  # Root must give up its right to write anywhere.
        assert ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE, 0, 0, 0) == 0


def _one(root, trouble, rng):
    """Returns whether the character's file came out changed."""
    folder = root / "library"
    folder.mkdir()
    (folder / "pip.toml").write_text(f'notes = "{_LONG_NOTES}"\n{PIP}')
    folder.chmod(0o555 if trouble == "read-only folder" else 0o755)
    env = environment(root, CHARWRIGHT_SAVES=str(folder))
    with contextlib.ExitStack() as stack:
        command = [CHARWRIGHT, "open", "Pip", "--step", "details"]
        apps = [
            stack.enter_context(Terminal(command, env, prepare=lambda: _handicap(trouble)))
            for _ in range(1 + (trouble == "two apps"))
        ]
        for app in apps:
            app.seconds_until(b"all actions")
        # Each edit makes the name longer. A second app's question is answered with "Replace it".
        for _ in range(1 if trouble in UNWRITABLE else rng.randint(1, 8)):
            for app, letter in zip(apps, "xy", strict=False):
                app.send(letter, ctrl("s"), "2" if trouble == "two apps" else "")
                app.read(0.01)
            if trouble == "library removed" and rng.random() < 0.4:
                shutil.rmtree(folder, ignore_errors=True)
        if trouble in UNWRITABLE and rng.random() < 0.5:
            apps[0].expect("Save in another place")
        time.sleep(rng.choice([rng.uniform(0, 0.06)] * 4 + [rng.uniform(0.35, 0.45)]))
        assert all(app.process.poll() is None for app in apps), apps[0].screen
    for path in folder.rglob("*.toml"):
        found = Library(folder).open(path).document
        assert found[NOTES] == _LONG_NOTES and found[NAME].rstrip("xy2") == "Pip"
        assert found.without(NAME, NOTES) == character(PIP).without(NAME)
    assert trouble == "library removed" or (folder / "pip.toml").exists()
    is_changed = (folder / "pip.toml").exists() and Library(folder).open(folder / "pip.toml").document.name != "Pip"
    assert not (is_changed and trouble in UNWRITABLE)
    if folder.exists():
        folder.chmod(0o755)
        shutil.rmtree(folder)
    return is_changed


def run(root, trouble, count, seed=0):
    """Returns in how many runs a save had got through."""
    rng = Random(f"{trouble} {seed}")
    return sum(_one(root, trouble, rng) for _ in range(count))
