import pytest

from tests.support.libraries import write_pips
from tests.support.player import on
from tests.support.samples import pip
from tests.support.terminal import CHARWRIGHT, Terminal, environment


@pytest.fixture
def pip_on(play):
    """Starts the app on a step of the rulebook's windling. A keyword sets that key of the character's file."""
    return lambda step, size=(80, 24), **keys: play(on(pip(**keys), step), size)


@pytest.fixture
def party(folder):
    """The library's folder, with Ann, Bo and Cy in it."""
    write_pips(folder, "Ann", "Bo", "Cy")
    return folder


@pytest.fixture
def campaigns(folder):
    (folder / "campaigns").mkdir()
    return folder / "campaigns"


@pytest.fixture
def config(tmp_path):
    (tmp_path / "config/themes").mkdir(parents=True)
    return tmp_path / "config"


@pytest.fixture
def start(tmp_path, folder):
    """Starts the real program in a pseudo-terminal. A keyword in capitals sets that environment variable."""

    def started(*arguments, program=(CHARWRIGHT,), **variables):
        return Terminal([*program, *arguments], environment(tmp_path, CHARWRIGHT_SAVES=str(folder), **variables))

    return started


@pytest.fixture
def invite(cli, tmp_path):
    """Runs `invite` on a key file with that text."""

    def run(text, name="ann"):
        (tmp_path / "key.pub").write_text(text, "utf-8")
        return cli("invite", name, "key.pub")

    return run
