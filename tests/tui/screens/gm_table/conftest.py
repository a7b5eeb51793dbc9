import pytest

from saves.library.writing import encode
from tests.support.adept_screens import adept
from tests.support.player import on_file


@pytest.fixture
def hero(folder):
    """The file of Ann's warrior, whose leather is armor 3."""
    (folder / "hero.toml").write_bytes(encode(adept(player="Ann", equipment={"broadsword": 1, "leather": 1})))
    return folder / "hero.toml"


@pytest.fixture
def gm(play, hero):
    return play(seed=2).press("f2")


@pytest.fixture
def seated(play, folder):
    """Gives the GM at the table, and then a player for each character."""

    def start(*party):
        paths = [folder / f"{each.name.lower()}.toml" for each in party]
        for path, character in zip(paths, party, strict=True):
            path.write_bytes(encode(character))
        gm = play(seed=0).press("f2")
        return gm, *(play(on_file(path, "play"), seed=seed) for seed, path in enumerate(paths, 1))

    return start


@pytest.fixture
def fighting(seated):
    """As `seated`, in round 1 against bog gobs. Their initiatives are 7, 5 and 3, and the players' are awaited."""

    def start(*party, gobs=1):
        gm, *players = seated(*party)
        gm.press("n", "3", str(gobs), "ctrl+s").will_roll(*(7, 5, 3)[:gobs]).press("i")
        return gm, *(each.until("To roll") for each in players)

    return start
