"""Adds 1 to one number of a game's tables, in a copy of the project, to see whether the table tests notice."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from random import Random
from typing import NamedTuple

import tomli_w

ROOT = Path(__file__).parents[2]

# Patterns of game/file/key/key…. Quest of Destiny's excerpt has no figure that a table holds.
FROM_EXCERPTS = (
    "earthdawn/lookups/attribute*",
    "earthdawn/lookups/step_dice/[1-9]",
    "earthdawn/lookups/step_dice/10",
    "earthdawn/races/*/modifiers/*",
    "earthdawn/races/*/karma*",
    "earthdawn/races/*_movement",
    "earthdawn/races/Obsidiman/minimums/*",
    "earthdawn/races/Windling/maximums/*",
    "earthdawn/races/Windling/bonuses/*",
    "edd2/equipment/*",
    "edd2/improvements/Buy off vulnerability/cost",
    "edd2/powers/*",
    "edd2/races/*",
    "edd2/spells/*",
    "fullplate/styles/*/array/*",
)
LEFT_OUT = (
    # Our own words, and names with a digit in them.
    "*/about",
    "earthdawn/disciplines/*/kit_*",
    "earthdawn/priorities/*",
    # Uses of powers, which the table tests leave to tests/rules/games/edd2/test_powers.py.
    "edd2/deities/*",
    # The result of these talents becomes the figure, so the amount is never read.
    "earthdawn/talents/Great Leap/gives/*",
    "earthdawn/talents/Maneuver/gives/*",
    "earthdawn/talents/Steel Thought/gives/*",
    # No book gives these.
    "*/game/*",
    "edd2/powers/*/most",
    "fullplate/figures/*/stand_ins/*",
    "quest_of_destiny/bands/*/0/0",  # The first band has no lower end.
)


class Figure(NamedTuple):
    file: Path
    """From the project's root."""
    keys: tuple
    old: float | str
    new: float | str

    @property
    def game(self):
        """The name of its folder, under both `rules/games` and `tests/rules/games`."""
        return self.file.parts[2]

    @property
    def location(self):
        return "/".join((self.game, self.file.stem, *map(str, self.keys)))

    def is_in(self, patterns):
        return any(fnmatchcase(self.location, pattern) for pattern in patterns)

    def __str__(self):
        return f"{self.location}: {self.old} → {self.new}"


def _figures_in(file, value, keys=()):
    """Each number, also those within a text such as `1D8+1D6`."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _figures_in(file, inner, (*keys, key))
    elif isinstance(value, str):
        for found in re.finditer(r"\d+", value):
            yield Figure(file, keys, value, f"{value[: found.start()]}{int(found[0]) + 1}{value[found.end() :]}")
    elif not isinstance(value, bool):
        yield Figure(file, keys, value, value + 1)


def all_figures():
    return [
        figure
        for path in sorted(ROOT.glob("rules/games/*/**/*.toml"))
        for figure in _figures_in(path.relative_to(ROOT), tomllib.loads(path.read_text("utf-8")))
    ]


def figures():
    """Those from the excerpts, and the others."""
    found = [figure for figure in all_figures() if not figure.is_in(LEFT_OUT)]
    return (
        [figure for figure in found if figure.is_in(FROM_EXCERPTS)],
        [figure for figure in found if not figure.is_in(FROM_EXCERPTS)],
    )


def _tests_pass(copy, game):
    """A game's table tests are its `test_tables.py`, or its folder `tables`."""
    [tests] = (path for path in (copy / "tests/rules/games" / game).iterdir() if path.stem in ("test_tables", "tables"))
    # Plugins and the fixtures of the app's tests would only slow each start.
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-x", "--tb=line", "--noconftest", tests],
        cwd=copy,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
    )
    assert run.returncode in (0, 1), f"The tests did not run:\n{run.stdout}{run.stderr}"
    return run.returncode == 0


def _survives(copy, figure):
    path = copy / figure.file
    original = path.read_text("utf-8")
    holder = data = tomllib.loads(original)
    for key in figure.keys[:-1]:
        holder = holder[key]
    holder[figure.keys[-1]] = figure.new
    path.write_text(tomli_w.dumps(data), "utf-8")
    try:
        return _tests_pass(copy, figure.game)
    finally:
        path.write_text(original, "utf-8")


def survivors(root, among, count, seed):
    """Changes `count` of the figures, one at a time, and gives those whose change no test noticed."""
    copy, chosen = root / "project", Random(seed).sample(among, count)
    if not copy.exists():
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "docs"))
    for game in sorted({figure.game for figure in chosen}):
        assert _tests_pass(copy, game), f"The table tests of {game} fail before any change."
    return [figure for figure in chosen if _survives(copy, figure)]
