"""Each screen at 44x24, 80x24 and 140x40: as text for every step of every game, and as a picture for each theme."""

import shutil

import pytest

import themes
from saves.library import EXAMPLES, Library, Quota
from tests.support.characters import GAMES, PARLAINTH, PIP, campaign, character
from tests.support.player import on
from tui.app import Charwright
from tui.base.setup import Setup


def example(game):
    examples = (Library(EXAMPLES).open(path).document for path in EXAMPLES.glob("*.toml"))
    return next(each for each in examples if each.game == game)


@pytest.fixture(params=[(44, 24), (80, 24), (140, 40)], ids=["44x24", "80x24", "140x40"])
def size(request):
    return request.param


@pytest.mark.parametrize("game", GAMES)
def test_every_step(play, snapshot, game, size):
    player = play(on(example(game)), size)
    while True:
        assert player.screen == snapshot(name=player.step)
        if player.step == "ledger":
            break
        player.press("tab")


def test_every_step_of_a_campaign(play, snapshot, size):
    player = play(on(campaign(PARLAINTH)), size)
    for title in ("Details", "Limits", "Start", "Rules", "House rules", "Review"):
        assert player.go_to(title).screen == snapshot(name=player.step)


@pytest.mark.parametrize(
    ("step", "keys"),
    [
        ("spells", {"game": "earthdawn", "race": "elf", "discipline": "wizard", "spells": ["mind-dagger"]}),
        (
            "adjust",
            {
                "game": "fullplate",
                "attributes": {
                    "method": "array",
                    "options": ["flexible"],
                    "strength": 8,
                    "dexterity": 12,
                    "constitution": 12,
                    "intelligence": 13,
                    "wisdom": 15,
                    "charisma": 18,
                },
            },
        ),
        ("deity", {"game": "edd2", "level": 5, "improvements": {"faith": 2}}),
    ],
    ids=["spells", "adjust", "deity"],
)
def test_steps_that_the_examples_lack(play, snapshot, step, keys, size):
    assert play(on(character(**keys), step), size).screen == snapshot


def test_the_library_the_games_and_the_dialogs(play, snapshot, folder, size):
    shutil.copytree(EXAMPLES, folder, dirs_exist_ok=True)
    player = play(size=size, quota=Quota(99, 10**6))  # A guest's screens hold no path.
    assert player.screen == snapshot(name="library")
    assert player.press("enter").screen == snapshot(name="game")
    player.press("escape").select("Pip").press("enter").select("Wound Threshold")
    for name, key in (("actions", "?"), ("explain", "e"), ("go-to", "g"), ("adjust", "a")):
        assert player.press(key).screen == snapshot(name=name)
        player.press("escape")


def test_the_welcome(play, snapshot, size):
    assert play(size=size, quota=Quota(99, 10**6)).screen == snapshot


def test_the_table(play, snapshot, folder, size):
    shutil.copy(next(EXAMPLES.glob("pip*")), folder)
    player = play(size=size).press("f2", "n", "3", "2", "ctrl+s").will_roll(3, 6, 7, 2, 5).press("i", "t")
    assert player.will_roll(7, 2, 5).press("space", "enter", "enter").screen == snapshot


async def settled(pilot):
    await pilot.app.is_settled.wait()
    await pilot.pause(0.1)


@pytest.mark.parametrize("theme", themes.built_in())
def test_themes(snap_compare, tmp_path, theme):
    (tmp_path / "settings.toml").write_text(f'theme = "{theme}"')
    app = Charwright(Setup(Library(tmp_path), tmp_path), on(character(PIP), "attributes"))
    assert snap_compare(app, press=["down", "down", "left"], terminal_size=(140, 40), run_before=settled)
