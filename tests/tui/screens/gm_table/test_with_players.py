"""The GM's table and a player's screen, side by side on one library."""

import os
import tomllib

import pytest

from saves.library.writing import encode
from saves.table import playing
from tests.support.adept_screens import adept
from tests.support.characters import PIP, random_character
from tests.support.gm_screen import roster, until_listed, until_logged
from tests.support.player import on, on_file
from tests.support.stage import box_words


def warrior(name, **keys):
    return adept(name=name, equipment={"broadsword": 1, "leather": 1}, **keys)


@pytest.fixture
def ann(play, hero, gm):
    return play(on_file(hero, "play"), seed=3)


def signed_entries(path):
    entries = tomllib.loads(path.read_text()).get("ledger", [])
    return [(entry["kind"], entry.get("amount"), entry.get("by")) for entry in entries]


def with_gobs(gm, count=1):
    return gm.press("n", "3").type(str(count)).press("ctrl+s")


def test_a_round_from_initiative_to_the_award(gm, ann, hero):
    with_gobs(gm.until("● Hero"), 2)
    gm.will_roll(3, 6).press("i")  # A bog gob's step 5 is a D8.
    ann.until("Order Bog gob 2, Bog gob 1 To roll Hero").will_roll(5).press("space")
    until_logged(gm, "Hero: Initiative: 5").press("t")
    assert "★ Bog gob 2 6" in gm.words
    ann.until("Order ★Bog gob 2, Hero, Bog gob 1")
    # Its attack is a D8, against Physical Defense 9. Its damage is step 9, a D8 and a D6, less armor 3.
    gm.will_roll(8, 1, 8, 3, 5).press("space", "enter", "enter")
    assert until_logged(gm, "Blow attack: 9 against 9") and until_logged(gm, "Blow damage: 16")
    ann.until("13 taken of 39")
    assert "Knockdown" in ann.selected and ann.value("damage") == 13
    gm.select("Bog gob 2").press("t")
    ann.until("Your turn")
    gm.select("Bog gob 1").press("h").type("23").press("ctrl+s")  # Less armor 7 is 16, at which it is out.
    assert until_listed(gm, "Bog gob 1 3 16/24 ✚") and until_listed(gm, "✓ Bog gob 2 6 0/24")
    gm.will_roll(4).press("t")  # It has no turn, so the round ends.
    ann.until("Round 2")
    gm.press("f", "a").type("300").press("down").type("20").press("ctrl+s")
    ann.until("Awarded to each: 300 Legend Points and 20 silver")
    assert signed_entries(hero)[-2:] == [("legend", 300, "the GM"), ("silver", 20, "the GM")]


def test_a_timed_condition_ends_as_the_gm_ends_the_round(gm, ann):
    ann.press("o", "1")
    gm.until("Aggressive").press("i")
    ann.until("To roll Hero").press("r")
    assert "The GM ends the rounds" in ann.words
    gm.press("r")
    assert not ann.until("Round 2").file.sheet.conditions
    gm.press("ctrl+l")
    assert not ann.press("o", "1", "r").file.sheet.conditions  # Without the GM, the player goes on alone.


def test_undo_takes_back_ones_own_action_alone(gm, ann, hero):
    ann.press("h").type("8").press("ctrl+s")
    until_listed(gm, "5/39").press("a").type("300").press("ctrl+s")
    ann.until("By the GM").press("h").type("5").press("ctrl+s")
    until_listed(gm, "7/39").press("ctrl+z")
    assert [entry[1:] for entry in signed_entries(hero)] == [(5, "Ann"), (2, "Ann")]
    gm.press("a").type("100").press("ctrl+s")
    ann.until("100 Legend Points").press("ctrl+z", "ctrl+z", "ctrl+z")
    assert signed_entries(hero) == [("legend", 100, "the GM")] and "nothing to undo" in ann.words


def test_the_award_command_shows_on_open_screens_and_spares_unsaved_work(play, cli, hero):
    library, editor = play(), play(on_file(hero, "details")).type("ine")
    library.until("Dwarf Warrior")
    assert cli("award", "1,500", "hero", "--note", "the kaer")[:2] == (0, "Hero: 1,500 Legend Points\n")
    editor.until("By the GM").press("ctrl+s")
    library.until("Heroine")
    assert signed_entries(hero) == [("legend", 1500, "the GM")]


def test_a_player_sees_no_secret_roll_and_no_figure_of_an_opponent(gm, ann):
    gm.press("n", "4", "ctrl+s", "i").will_roll(9, 7, 1, 2)  # Step 12 is two D10.
    gm.press("space", "enter", "end", "enter", "backspace", "v", "space", "enter", "end", "enter", "h").type(
        "33"
    ).press("ctrl+s", "a").type("1").press("ctrl+s")
    assert until_logged(gm, "Strike attack: 3 (D10: 1, D10: 2). (In secret.)")
    ann.until("Awarded")
    assert [line for line in ann.log[1:] if "ward" not in line] == ["Strike attack: 16.", "A Wound!"]
    assert not [word for word in ("D10", "secret", "stopped", "attack 3", "/55") if word in box_words(ann.press("l"))]


def test_a_player_sees_the_rolls_of_their_own_table_alone(play, folder, hero):
    for name, keys in (("Friend", {}), ("Stranger", {"campaign": {"game": "earthdawn", "name": "Far"}})):
        (folder / f"{name}.toml").write_bytes(encode(warrior(name, **keys)))
    tables = [play().select(name).press("f2") for name in ("Hero", "Stranger")]
    assert "Friend" in tables[0].words and "Stranger" not in tables[0].words and "Hero" not in tables[1].words
    ann, friend, stranger = (play(on_file(folder / f"{name}.toml", "play")) for name in ("hero", "Friend", "Stranger"))
    stranger.select("Strength").press("space")
    friend.press("h").type("9").press("ctrl+s").select("Charisma").will_roll(3).press("space")
    until_logged(tables[1], "Stranger: Strength")
    ann.until("Charisma 3")
    assert ann.log == ["Hurt.", "Charisma: 3 (D12: 3)."]


def test_one_players_flood_of_rolls_is_held_back(gm, ann, monkeypatch):
    monkeypatch.setattr(playing, "ACTS_A_SECOND", 0.001)
    ann.select("Strength").type(" " * 40)
    assert len(ann.log) == 30 and "Wait a moment" in ann.words
    monkeypatch.setattr(playing, "ACTS_A_SECOND", 1000)
    ann.press("h").type("4").press("ctrl+s")
    until_listed(gm, "1/39")


def test_users_text_stays_text_on_every_screen(play, folder, hero):
    name = "[b]X\x1b[2J[/]"
    (folder / "odd.toml").write_text(PIP.replace("Pip", "[b]X\\u001b[2J[/]"))
    gm = play().press("f2", "n", "1").type("[red]Gob").press("down", "5", "ctrl+s", "i")
    ann, odd = (play(on_file(path, "play")) for path in (hero, folder / "odd.toml"))
    assert odd.character.name == name
    odd.select("Strength").press("space")
    for each in (gm, ann):
        assert "[red]Gob" in each.until("Strength").words and "[b]X" in each.words and "\x1b" not in each.screen


def test_an_encounter_is_prepared_left_and_resumed(play, gm, folder):
    gm.press("ctrl+o", "enter").type("The ford").press("enter", "n", "1").type("Ferryman")
    gm.press("down").type("5").press("down").type("Pole 6 7").press("ctrl+s", "h").type("4").press("ctrl+s", "ctrl+d")
    gm.press("n", "2").type("troll").press("down").type("sky").press("down").type("7").press("ctrl+s")
    assert "Troll Sky Raider 7" in gm.words
    gm.press("i", "t").close()
    saved = tomllib.loads((folder / "encounters/the-ford.toml").read_text())
    assert saved["opponents"][0]["attacks"] == [{"name": "Pole", "attack": 6, "damage": 7}]
    resumed = play().press("f2")
    assert "The ford, round 1" in resumed.words and "★" in resumed.words
    damage = [each.sheet.tracks[0].amount for each in resumed.app.place.gm_table.fight.opponents]
    assert damage == [4, 0, 0]


def test_characters_come_with_their_files_and_go_with_them_to_the_trash(play, gm, folder, hero):
    (folder / "late.toml").write_bytes(encode(warrior("Latecomer")))
    hero.write_text("game = ")  # Half saved by an editor.
    assert "Hero" in gm.until("Latecomer").words
    hero.unlink()
    (folder / "late.toml").write_bytes(encode(warrior("Renamed")))
    assert "file away" in roster(gm.until("Renamed"))[0]
    again = play().press("f2")
    assert len(roster(again)) == 1
    play().select("Renamed").press("ctrl+x")
    again.until("Nobody is here yet.")


def test_a_table_seats_twenty_and_each_players_newest_first(play, folder):
    for second, name in enumerate(["ann/Old", *(f"bob/Spare {number}" for number in range(21))]):
        (path := folder / "players" / f"{name}.toml").parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode(warrior(path.stem)))
        os.utime(path, (second, second))
    (folder / "gone.toml").symlink_to("nowhere")
    assert "leaves out 2 older ones" in play().press("f2").select("Old").words


def test_the_gms_own_characters_stay_away_from_guests(gm, folder):
    (folder / "players/bob").mkdir(parents=True)
    (folder / "players/bob/guest.toml").write_bytes(encode(warrior("Guest")))
    assert "Hero" not in " ".join(roster(until_listed(gm.press("ctrl+l", "f2"), "Guest 0/39")))


@pytest.mark.parametrize("roll", ["perception", "sword attack"])
def test_a_secret_roll_for_a_character_leaves_no_trace(play, gm, hero, roll):
    before = hero.read_bytes()
    gm.press("o", "1", "ctrl+z", "v", "space").type(roll).press("enter")
    assert "(In secret.)" in gm.words and hero.read_bytes() == before
    assert play(on_file(hero, "play")).log[-1] == "The GM took back: Hero: Aggressive attack."


def test_removing_an_opponent_changes_neither_the_next_turn_nor_the_others_names(play, gm):
    with_gobs(gm, 3).will_roll(7, 6, 5).press("i", "t", "t", "d")
    assert "★ Bog gob 3 5" in gm.words and "★ Bog gob 3 5" in play().press("f2").words


def test_an_initiative_rolled_while_the_gm_is_away_counts_and_a_typed_one_is_undone(gm, ann):
    gm.press("i", "ctrl+l")
    ann.select("Initiative").will_roll(5).press("space")
    until_listed(gm.press("f2"), "Hero 5 0/39").press("=").type("99").press("enter", "ctrl+z")
    assert until_listed(gm, "Hero 5 0/39")


def test_an_edit_of_the_encounter_by_hand_shows_and_is_undone_in_the_fight_alone(gm, folder):
    with_gobs(gm).press("i")
    path = folder / "encounters/tonight.toml"
    path.write_text(path.read_text().replace("creature =", 'name = "Boss", creature ='))
    gm.until("Boss").press("ctrl+z")
    assert "Bog gob" in " ".join(roster(gm)) and "Boss" in path.read_text()


def test_an_unreadable_character_holds_up_no_round_and_uses_up_no_undo(gm, hero):
    gm.press("a").type("300").press("ctrl+s")
    whole = hero.read_bytes()
    hero.write_text("game = ")
    gm.press("ctrl+z", "i", "r")
    assert "Tonight, round 2" in gm.words
    hero.write_bytes(whole)
    gm.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert not signed_entries(hero)


def test_secrecy_hides_the_opponents_turns_and_outlasts_a_restart(play, gm, ann):
    with_gobs(gm).press("v", "i", "t")
    assert "gob" not in ann.until("To roll Hero").words and "rolls are secret" in play().press("f2").words


def test_the_gm_reads_what_a_player_records_or_undoes(gm, ann):
    ann.press("h").type("8").press("ctrl+s", "ctrl+z")
    assert "Hit for 8" in until_logged(gm, "Hero: Undone").words


def test_a_character_that_is_first_saved_in_play_comes_to_the_table(play, hero):
    late = play(on(warrior("Latecomer"), "play")).select("Strength").press("space")
    gm = play().press("f2", "i")
    late.until("To roll Hero, Latecomer")
    gm.until("● Latecomer")


def test_a_character_in_play_at_a_table_is_neither_renamed_nor_deleted(gm, ann, hero):
    gm.press("ctrl+l").select("Hero")
    for key in ("ctrl+r", "ctrl+x"):
        assert "Hero is in play" in gm.press(key).words and hero.exists()


def test_encounters_are_listed_by_name_with_what_they_hold(gm, folder):
    with_gobs(gm, 2).press("i")
    (folder / "encounters/b.toml").write_text('game = "earthdawn"\nname = "The ford"\n')
    (folder / "encounters/c.toml").write_text("game =")
    words = gm.press("ctrl+o").words
    assert "The ford 0 opponents" in words
    assert "c.toml unreadable" in words
    assert "Tonight 2 opponents, open now" in words


def test_a_game_without_points_is_asked_for_none_and_an_empty_award_is_not_logged(play, folder):
    (folder / "knight.toml").write_bytes(encode(random_character("fullplate")))
    gm = play().press("f2", "a")
    assert box_words(gm).startswith("Money ············ Note")
    assert "Type an amount." in gm.press("ctrl+s").words and "Awarded to each" not in gm.press("escape").words


def test_an_owed_knockdown_test_waits_for_a_player_who_comes_back(play, gm, hero):
    gm.press("h").type("17").press("ctrl+s")
    ann = play(on_file(hero, "play"))
    assert "! Knockdown" in ann.selected and "1D12 against 6" in ann.words  # 17 - 3 is 3 past 11, and 3 more.
    ann.press("space").close()
    assert "! Knockdown" not in play(on_file(hero, "play")).screen


def test_the_gm_learns_that_a_players_attack_defeats_armor(gm, ann):
    ann.select("Broadsword attack").press("3").will_roll(9, 5).press("space")
    assert "It defeats armor." in until_logged(gm, "Broadsword attack: 14").words


def test_the_gm_learns_which_of_their_own_stay_out(play, folder, hero):
    (folder / "players/bob").mkdir(parents=True)
    (folder / "players/bob/bo.toml").write_bytes(encode(warrior("Bo")))
    assert "Your own stay out: Hero." in play().press("f2").words
