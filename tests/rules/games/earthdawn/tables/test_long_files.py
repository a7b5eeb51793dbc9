"""The long tables are read a line at a time, which has to come to the same as reading them whole."""

import subprocess
import sys

import pytest

from rules.engine.tables import Table
from rules.games.earthdawn import tables


@pytest.mark.parametrize("table", [tables.TALENTS, tables.ITEMS, tables.SPELLS], ids=lambda table: table.name)
def test_the_rows_are_those_of_the_whole_file(table):
    whole = Table(tables.__file__, table.name, table.noun, type(table.blank()))
    assert list(table.packaged.items()) == list(whole.packaged.items())


def test_a_wizards_sheet_parses_only_the_spells_that_it_has():
    program = (
        "from tests.support.fights import wizard; from tests.support.characters import sheet;"
        "sheet(wizard(established={'circles': {'wizard': 1}}));"
        "from rules.games.earthdawn.tables import SPELLS; print(*sorted(SPELLS.packaged._rows))"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["iron-hand", "mind-dagger"]
