"""Finding a creature at the GM's table, and running it."""

import tomllib

import pytest


@pytest.mark.parametrize("keys", [["n"], ["n", "6"], ["n", "/"]])
def test_typing_finds_a_creature_and_enter_adds_it(gm, keys):
    assert "A match for a group of circle 8; 4,675 Legend Points" in gm.press(*keys).type("worms").words
    assert "Wormskull" in gm.press("enter", "ctrl+s").selected


def test_the_arrows_and_enter_narrow_it_by_kind_and_strength(gm):
    assert "The bestiary: 181" in gm.press("n", "end", "up", "enter").words
    gm.press("up", "up", "enter").type("und").press("enter")
    assert "The bestiary: 4" in gm.words and "Ghoul † undead circle 2" in gm.words
    gm.press("up", "enter", "down", "down", "down", "enter")
    assert "Strength: circle 3" in gm.words and "Ghoul" not in gm.words
    assert "The bestiary: 1" in gm.press("up", "enter", "escape").words
    assert "Cadaver man" in gm.press("enter", "ctrl+s").selected


def test_the_menu_counts_an_espagras_attacks(gm):
    assert "attack 1 of 3" in gm.press("n", "4", "ctrl+s", "i").select("Espagra").press("enter").words


def test_an_award_says_what_the_fallen_are_worth(gm):
    assert "worth" not in gm.press("n", "3", "2", "ctrl+s", "a").words
    assert "The fallen are worth 100 Legend Points" in gm.press("escape", "h").type("40").press("ctrl+s", "a").words


def test_the_longest_block_comes_through_its_form_unchanged(gm, folder):
    gm.press("n").type("great dragon").press("enter", "ctrl+s", "e", "down", "9", "ctrl+s")
    [saved] = tomllib.loads((folder / "encounters/tonight.toml").read_text())["opponents"]
    assert saved == {"creature": "great-dragon", "initiative": 9}
