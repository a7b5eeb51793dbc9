"""Reading the figures that the table tests copy from the books, and the packaged tables that they are held against."""

import re
import tomllib
from pathlib import Path

import pytest

import rules.games
from tests.support.characters import EARTHDAWN_ATTRIBUTES

EARTHDAWN_SHORT_NAMES = {name[:3].upper(): name for name in EARTHDAWN_ATTRIBUTES}


def rows(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]


def each(text):
    """Runs a test once for each row."""
    return pytest.mark.parametrize("row", rows(text), ids=lambda row: row[0])


def first_cells(*texts):
    return {row[0] for text in texts for row in rows(text)}


def numbers(text):
    return tuple(map(int, re.findall(r"-?\d+", text.replace(",", ""))))


def slug(name):
    return "-".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))


def packaged(game, table):
    """A table as its file has it, for what never reaches a sheet."""
    [path] = Path(rules.games.__file__).with_name(game).rglob(f"{table}.toml")
    return tomllib.loads(path.read_text("utf-8"))


def names_in(game, table):
    return {name for name, row in packaged(game, table).items() if isinstance(row, dict)}
