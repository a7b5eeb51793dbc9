"""What holds on every step of every game."""

import re

import pytest

from rules import new_character
from tests.support.characters import GAMES, random_character
from tests.support.player import on
from tui.panes.list_pane import ListPane

EVERY_GAME = "characteristics details review play advance ledger"
MORE = re.compile(r"… (\S+|tap for) more")
NOT_CUT = re.compile(rf"(own|concept|roll|grimoire|idea|Add an? [a-z ]+)…|{MORE.pattern}")
"""The dots of a row that asks for more, and of a card or sheet that says where the rest is."""
STEPS_OF_VERSION_1 = {
    "earthdawn": "race discipline attributes talents skills spells equipment",
    "edd2": "concept race skills improvements deity choices equipment",
    "fullplate": "style options race class attributes adjust",
    "quest-of-destiny": "race class attributes choices skills",
}


def explained(player):
    words = player.press("ctrl+e").words
    player.press("escape")
    return words


@pytest.mark.parametrize(
    ("game", "step"),
    [(game, step) for game, own in STEPS_OF_VERSION_1.items() for step in f"{own} {EVERY_GAME}".split()],
)
def test_each_step_opens_by_its_id_even_before_anything_is_chosen(play, game, step):
    player = play(on(new_character(game), step))
    assert player.step == step and player.press("down", "right", "end").screen.endswith("all actions")


@pytest.mark.parametrize("game", GAMES)
def test_play_is_a_key_away_and_escape_comes_back(play, game):
    player = play(on(random_character(game), "race"))
    assert [player.press(key).step for key in ("alt+p", "escape", "tab")] == ["play", "review", "play"]


@pytest.mark.parametrize("step", ["attributes", "talents", "equipment"])
def test_zero_is_written_as_zero(pip_on, step):
    table = pip_on(step, size=(119, 24)).screen.partition("\n")[2]
    assert "·" not in table and re.search(r"\b0\b", table)


@pytest.mark.parametrize(
    ("size", "seed", "most_rows"),
    [((80, 24), 2, 12), ((140, 40), 1, 4), ((44, 24), 2, 4), ((40, 20), 1, 4)],
    ids=["80x24", "140x40", "44x24", "40x20"],
)
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_cut_off_and_every_step_has_help(play, game, size, seed, most_rows):
    """Only a spell's name may be cut, or on a phone any row's, if it is still distinct and its card has it whole."""
    player = play(on(random_character(game, seed)), size)
    is_phone = size[0] < 80
    in_play = ["Play", "Advance", "Ledger", *(["Gear"] if game == "earthdawn" else [])]
    for title in [*(step.title for step in player.app.place.steps()), *in_play]:
        pane = player.go_to(title).app.place.pane
        is_list = isinstance(pane, ListPane)
        for _ in range(max(1, min(len(pane.row_list.keys), most_rows)) if is_list else 4):
            screen = player.screen
            assert screen.endswith(("? menu", "[menu]") if is_phone else "all actions")
            rows = player.lines_in(pane.row_list.content_region) if is_list else []
            cut = [line for line in rows if (is_phone or title == "Spells") and "…" in NOT_CUT.sub("", line)]
            assert NOT_CUT.sub("", screen).count("…") == len(cut), screen
            assert len({line[5:].split("  ")[0].split("◂")[0].strip() for line in cut}) == len(cut), screen
            if is_list and (row := pane.row_list.selected) is not None:
                assert pane.row(row).label.strip().removesuffix("…") in player.words, screen
                about = " ".join(pane.about(row).split())
                assert about in player.words or (MORE.search(screen) and about in explained(player)), screen
            player.press("down")
        if size == (80, 24):
            assert " ".join(pane.help_text.split()[:8]) in player.press("f1", "enter").words
            player.press("escape")
