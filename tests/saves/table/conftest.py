import os

import pytest

from saves.table.gm_table import gm_table_of


@pytest.fixture
def put(folder):
    """Writes a character who is named after the file."""

    def write(name, more="", *, game="edd2", saved=None):
        path = folder / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'game = "{game}"\nname = "{path.stem.title()}"\n{more}')
        if saved:
            os.utime(path, (saved, saved))
        return path

    return write


@pytest.fixture
def gm_table(library, put):
    """Al and Bo sit at it."""
    put("al"), put("bo")
    return gm_table_of(library)
