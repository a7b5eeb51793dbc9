"""Bringing opponents to the GM's table, changing them, and keeping them as encounters."""

import tomllib

from saves.library.writing import encode
from tests.support.adept_screens import adept, house_rules
from tests.support.gm_screen import roster, until_listed

FORD = """\
game = "earthdawn"
name = "The ford"
wether = "rain"
tide = "low"

[[opponents]]
creature = "bog gob"
loot = "a ring"
"""


def saved(folder, name="tonight"):
    return tomllib.loads((folder / f"encounters/{name}.toml").read_text())


def test_a_listed_creature_is_described_and_comes_in_numbers(gm):
    assert "Bog gob from the rulebook" in gm.press("n", "down", "down").words and "100 Legend Points" in gm.words
    assert "from 1 to 60" in gm.press("enter", "0", "ctrl+s").words
    assert "Bog gob 3" in gm.press("backspace", "3", "ctrl+s").selected and "Bog gob 4" not in gm.words
    assert len(roster(gm.press("ctrl+z"))) == 1


def test_made_characters_are_each_their_own_follow_the_campaign_and_are_only_renamed(play, folder):
    (folder / "hero.toml").write_bytes(encode(adept(campaign=house_rules())))
    gm = play().press("f2")
    gm.press("n", "2", "down", "down", "down", "2", "ctrl+s")
    first, second = (each["character"] for each in saved(folder)["opponents"])
    assert first["attributes"] != second["attributes"] and first["campaign"]["name"] == "Ours"
    assert "Rename" in gm.press("e").words and "Initiative" not in gm.words
    assert "Vex" in gm.press("end", "ctrl+u").type("Vex").press("enter").selected
    assert saved(folder)["opponents"][1] == {"character": second | {"name": "Vex"}}


def test_a_stat_block_that_is_typed_in_comes_once_with_what_was_typed(gm, folder):
    gm.press("n", "1").type("Rat").press("down", "4", "ctrl+s")
    assert saved(folder)["opponents"] == [{"name": "Rat", "initiative": 4}] and "Rat" in gm.selected


def test_a_change_keeps_only_what_differs_from_the_listed_creature(gm, folder):
    gm.press("n", "3", "2", "ctrl+s", "e", "down", "8", "ctrl+s")
    assert saved(folder)["opponents"][1] == {"name": "Bog gob 2", "creature": "bog-gob", "initiative": 8}
    assert "Change Bog gob 2" in gm.press("e").words and "Initiative 8" in gm.words
    gm.press("end", "backspace", "1", "ctrl+s")
    assert "There is already an opponent called Bog gob 1." in gm.words
    assert "Bog gob 7" in gm.press("backspace", "7", "ctrl+s").selected
    assert saved(folder)["opponents"][1] == {"name": "Bog gob 7", "creature": "bog-gob", "initiative": 8}
    gm.press("e", "down", "5", "ctrl+s")
    assert saved(folder)["opponents"][1] == {"name": "Bog gob 7", "creature": "bog-gob"}


def test_a_copy_is_unhurt_and_a_removal_shows_at_once(gm):
    gm.press("n", "3", "ctrl+s", "h", "9", "ctrl+s", "ctrl+d")
    assert until_listed(gm, "Bog gob 2/24") and until_listed(gm, "Bog gob 2 0/24")
    assert "Bog gob 2" in gm.selected and "2/24" not in gm.press("up", "d").words


def test_an_encounter_by_hand_is_opened_warned_of_and_keeps_its_unknown_keys(gm, folder):
    gm.press("n", "4", "ctrl+s")
    (folder / "encounters/ford.toml").write_text(FORD)
    assert "3 Tonight 1 opponent, open now" in gm.press("ctrl+o").words
    gm.press("2")
    assert "The ford" in gm.words and until_listed(gm, "Bog gob 0/24") and len(roster(gm)) == 2
    assert "ford.toml: the key wether is unknown" in gm.words and "tide" not in gm.words
    gm.select("Bog gob").press("e", "down", "8", "ctrl+s")
    assert saved(folder, "ford")["opponents"] == [{"creature": "bog gob", "initiative": 8, "loot": "a ring"}]
    assert roster(gm.press("ctrl+o", "3"))[1].startswith("Espagra")
    assert "There is nothing to undo." in gm.press("ctrl+z").words


def test_what_is_added_before_the_fight_is_written_into_the_encounter_and_nothing_later(gm, folder):
    gm.press("n", "3", "2", "ctrl+s")
    prepared = (folder / "encounters/tonight.toml").read_text()
    assert saved(folder)["opponents"] == [{"creature": "bog-gob", "count": 2}]
    gm.press("i", "t", "h", "9", "ctrl+s", "d", "n", "4", "ctrl+s")
    assert "Espagra" in gm.selected and (folder / "encounters/tonight.toml").read_text() == prepared


def test_an_encounter_is_run_again_as_it_was_prepared_once_its_fight_has_ended(gm):
    prepared = roster(gm.press("n", "3", "2", "ctrl+s", "x"))
    assert "again" not in gm.press("ctrl+o").words
    gm.press("escape", "i").select("gob 2").press("d").select("gob 1").press("h", "9", "ctrl+s", "n", "4", "ctrl+s")
    assert "End the fight first." in gm.press("ctrl+o").select("Run this one again").press("enter").words
    after = roster(gm.press("f"))
    gm.press("ctrl+o").select("Run this one again").press("enter")
    assert roster(gm) == prepared and "hidden" in prepared[2] and "Tonight starts afresh." in gm.words
    assert roster(gm.press("ctrl+z")) == after != prepared


def test_the_opponents_of_a_fight_are_kept_as_a_new_encounter_unhurt(gm, folder):
    gm.press("n", "3", "ctrl+s", "h", "9", "ctrl+s", "n", "4", "ctrl+s", "ctrl+o").select("Keep these")
    gm.press("enter").type("The ford").press("enter")
    assert saved(folder, "the-ford")["opponents"] == [{"creature": "bog-gob"}, {"creature": "espagra"}]
    assert saved(folder)["opponents"] == [{"creature": "bog-gob"}]
    assert "─ The ford ─" in gm.screen and until_listed(gm, "Bog gob 2/24")


def test_an_unreadable_encounter_is_listed_with_its_fault_and_is_not_opened(gm, folder):
    gm.press("n", "3", "ctrl+s")
    (folder / "encounters/ford.toml").write_text(FORD.replace("bog gob", "dragon"))
    assert "ford.toml unreadable: opponents" in gm.press("ctrl+o").words
    gm.select("ford.toml").press("enter")
    assert "ford.toml" in gm.words and "dragon" in gm.words and "─ Tonight ─" in gm.screen
