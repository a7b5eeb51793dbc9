"""What holds on every step of every game."""

import re

import pytest

from rules import new_character
from tests.support.characters import GAMES, random_character
from tests.support.player import on
from tui.panes.list_pane import ListPane

EVERY_GAME = "characteristics details review play advance ledger"
STEPS_OF_VERSION_1 = {
    "earthdawn": "race discipline attributes talents skills spells equipment",
    "edd2": "concept race skills improvements deity choices equipment",
    "fullplate": "style options race class attributes adjust",
    "quest-of-destiny": "race class attributes choices skills",
}


@pytest.mark.parametrize(
    ("game", "step"),
    [(game, step) for game, own in STEPS_OF_VERSION_1.items() for step in f"{own} {EVERY_GAME}".split()],
)
def test_each_step_opens_by_its_id_even_before_anything_is_chosen(play, game, step):
    player = play(on(new_character(game), step))
    assert player.step == step and player.press("down", "right", "end").screen.endswith("help")


@pytest.mark.parametrize("game", GAMES)
def test_play_is_a_key_away_and_escape_comes_back(play, game):
    player = play(on(random_character(game), "race"))
    assert [player.press(key).step for key in ("p", "escape", "tab")] == ["play", "review", "play"]


@pytest.mark.parametrize("step", ["race", "attributes", "talents", "equipment"])
def test_zero_is_written_as_zero(pip_on, step):
    table = pip_on(step).screen.partition("\n")[2]
    assert "·" not in table and re.search(r"\b0\b", table)


@pytest.mark.parametrize(("size", "seed", "most_rows"), [((80, 24), 2, 12), ((140, 40), 1, 4)], ids=["80x24", "140x40"])
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_cut_off_and_every_step_has_help(play, game, size, seed, most_rows):
    player = play(on(random_character(game, seed)), size)
    in_play = ["Play", "Advance", "Ledger", *(["Gear"] if game == "earthdawn" else [])]
    for title in [*(step.title for step in player.app.place.steps()), *in_play]:
        pane = player.go_to(title).app.place.pane
        is_list = isinstance(pane, ListPane)
        for _ in range(max(1, min(len(pane.row_list.keys), most_rows)) if is_list else 4):
            screen = player.screen
            assert screen.endswith("help")
            if title not in ("Characteristics", "Spells"):  # Their longest cells only begin what the notes say.
                assert "…" not in re.sub(r"(own|concept|roll|grimoire|Add an? [a-z ]+)…", "", screen), screen
            if is_list and (row := pane.row_list.selected) is not None:
                assert " ".join(pane.about(row).split()) in player.words, screen
            player.press("down")
        if size == (80, 24):
            assert " ".join(pane.help_text.split()[:8]) in player.press("f1").words
            player.press("escape")
