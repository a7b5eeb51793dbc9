"""A player's own lists under From your book, and keeping their rows in a campaign."""

import pytest

from tests.support.characters import character
from tests.support.libraries import GUEST
from tests.support.player import on
from tests.support.screen_parts import notes, selected_row

AXE = {"weapons": {"Axe": {"damage": "1d8"}}}
VALE = 'game = "fullplate"\nname = "Vale"\nnotes = "On disk"\n'


def on_own_lists(own=AXE, **keys):
    return on(character(game="fullplate", own=own, **keys), "lists")


def test_each_kind_of_row_shows_its_figures(play):
    own = {
        "weapons": {"Axe": {"damage": "1d8", "about": "Notched."}, "Net": {}},
        "armor": {"Mail": {"bonus": 4}},
        "gear": {"Torch": {}},
        "skills": {"Climb": {"roll": "d20", "at_most": 12}},
        "spells": {"Spark": {"roll": "d20+2", "damage": "1d4"}, "Zap": {"damage": "1d6"}},
    }
    player = play(on_own_lists(own, from_book={"weapons": ["Axe"], "gear": {"Torch": 3}}), (80, 30)).select("Axe")
    assert notes(player).startswith("Axe¶ d20, 1d8 Notched.")
    assert "Source: player's own." in player.press("ctrl+e").words
    assert notes(player.press("escape", "down")).startswith("Net¶ d20")
    assert selected_row(player.press("down")) == "Add a weapon…" and "Type in its name" in notes(player)
    for row in ("Axe ✓ d20, 1d8 Net d20 ▸", "Mail +4", "Torch 3", "Climb d20 ≤ 12", "Spark d20+2, 1d4 Zap 1d6"):
        assert (row if "▸" in row else f"{row} Add") in player.words
    assert "Keep the rows that you typed" in player.press("?").words


def test_there_must_be_rows_to_keep(play):
    assert notes(play(on_own_lists({})).press("alt+k")).startswith("You have typed in no rows of your own yet.")


def test_a_guest_has_no_key_to_keep_rows(play):
    assert "k does nothing here" in notes(play(on_own_lists(), quota=GUEST).press("alt+k"))


def test_the_readable_campaigns_of_the_game_are_offered_and_the_chosen_one_is_saved_in_place(play, campaigns):
    (campaigns / "a.toml").write_text(VALE)
    (campaigns / "c.toml").write_text('game = "edd2"\nname = "Far"')
    (campaigns / "d.toml").write_text("game = ")
    player = play(on_own_lists({**AXE, "gear": {"Torch": {}, "Rope": {}}})).press("alt+k")
    for text in ("(3 rows)", "Vale", "A new campaign…"):
        assert text in player.words
    assert "Far" not in player.words
    assert notes(player.select("Vale").press("enter")).startswith("Kept in Vale, for every character that joins it.")
    saved = player.library.campaigns.open(campaigns / "a.toml").document
    assert saved == player.character.campaign and saved.notes == "On disk" and set(saved.house) == {"weapons", "gear"}
    assert len(list(campaigns.glob("*.toml"))) == 3
    assert player.press("ctrl+z").character.own and "Axe" in (campaigns / "a.toml").read_text()


def test_a_new_campaign_needs_a_new_name(play, campaigns):
    (campaigns / "vale.toml").write_text(VALE)
    player = play(on_own_lists()).press("alt+k", "2").type("VALE").press("enter")
    assert "There is already a campaign called VALE." in player.words and player.character.own
    assert player.type("S").press("enter").character.campaign.name == "VALES"
    assert "Axe" in (campaigns / "vales.toml").read_text() and (campaigns / "vale.toml").read_text() == VALE


@pytest.mark.parametrize("is_in_the_library", [True, False])
def test_a_character_in_a_campaign_keeps_its_rows_in_that_one_alone(play, campaigns, is_in_the_library):
    (campaigns / "far.toml").write_text('game = "fullplate"\nname = "Far"')
    player = play(on_own_lists(campaign={"game": "fullplate", "name": "vale", "notes": "Carried"}))
    if is_in_the_library:
        (campaigns / "vale.toml").write_text(VALE)
    assert "Far" not in player.press("alt+k").words and "A new campaign" not in player.words
    saved = player.press("enter").library.campaigns.open(campaigns / "vale.toml").document
    assert saved.notes == ("On disk" if is_in_the_library else "Carried") and "Axe" in saved.house["weapons"]


def test_the_rows_stay_with_the_character_if_the_campaign_has_just_changed(play, campaigns):
    (campaigns / "vale.toml").write_text(VALE)
    player = play(on_own_lists()).press("alt+k")
    (campaigns / "vale.toml").write_text(theirs := VALE.replace("On disk", "Theirs"))
    assert "Vale has just been changed by someone else." in notes(player.press("1"))
    assert player.character.own and (campaigns / "vale.toml").read_text() == theirs


def test_the_rows_stay_with_the_character_if_the_campaign_cannot_be_saved(play, folder):
    (folder / "campaigns").write_text("in the way")
    player = play(on_own_lists()).press("alt+k", "1", "V", "enter")
    assert "V can't be saved: " in player.words and player.character.own and not player.character.campaign


def test_a_skill_that_is_held_twice_shows_its_count_and_crosses_a_step_that_still_awaits_a_weapon(play):
    player = play(on_own_lists({"skills": {"Climb": {}}}, from_book={"skills": ["Climb", "Climb"]}), (120, 40))
    assert "▸ From your book ✗" in player.words and "◂2▸" in player.select("Climb").selected
    assert "◂✓▸" in player.press("left").selected and "▸ From your book Characteristics" in player.words
