"""Ordinary slips, each of which could lose work or leave a wrong number."""

from tests.support.characters import PARLAINTH, PIP, campaign, random_character
from tests.support.player import on
from tests.support.samples import pip


def test_a_character_of_another_game_opens_under_a_campaign(play):
    player = play(on(random_character("edd2"), "review"), campaign=campaign(PARLAINTH))
    assert "is a campaign for earthdawn" in player.words and player.character.campaign is None


def test_down_leaves_the_search_with_the_match_still_selected(play, folder, pip_file):
    (folder / "pippa.toml").write_text(PIP.replace("Pip", "Pippa"))
    play().type("pip").press("down", "ctrl+x")
    assert [path.name for path in folder.glob("*.toml")] == ["pippa.toml"]


def test_a_new_row_does_not_blank_one_of_that_name(pip_on):
    player = pip_on("race").press("n").type("troll").press("enter")
    assert "There is already a race called troll" in player.words and player.character == pip()


def test_a_skill_is_not_renamed_onto_another(play):
    start = pip(skills={"knowledge": {"Bees": 2, "Wasps": 1}})
    player = play(on(start, "skills")).select("Wasps").press("c").type("bees").press("enter")
    assert "You have Bees already" in player.words and player.character == start


def test_a_mended_count_is_priced_anew(pip_on):
    bought = [{"kind": "item", "what": "dagger", "amount": 5, "silver": -50}]
    player = pip_on("ledger", ledger=bought).press("space", "down", "3", "enter")
    assert player.value("silver") == 120 - 3 * 10


def test_a_hit_mended_to_below_the_threshold_gives_no_wound(pip_on):
    player = pip_on("ledger", ledger=[{"kind": "hit", "amount": 12, "wound": True}])
    player.press("space", "3", "enter")
    assert (player.value("damage"), player.value("wounds")) == (3, 0)


def test_a_search_needs_no_accents(play, folder, pip_file):
    (folder / "dwarf.toml").write_text(PIP.replace("Pip", "Thörin"), "utf-8")
    assert play().type("thorin").press("enter").character.name == "Thörin"


def test_undo_on_the_ledger_takes_back_the_selected_entry(pip_on):
    player = pip_on("play").press("t", "tab", "tab", "z")
    assert "does nothing here" in player.words
    assert player.press("ctrl+z").character == pip() and player.step == "play"
