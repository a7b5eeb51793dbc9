import pytest

from saves.library.writing import encode
from tests.support.adept_screens import adept


@pytest.fixture
def hero(folder):
    """The file of Ann's warrior, whose leather is armor 3."""
    (folder / "hero.toml").write_bytes(encode(adept(player="Ann", equipment={"broadsword": 1, "leather": 1})))
    return folder / "hero.toml"


@pytest.fixture
def gm(play, hero):
    return play(seed=2).press("f2")
