"""What the GM does at the table: rolls, hits, turns and awards, and what the players learn of them."""

import pytest

from saves.library import Library
from saves.library.writing import encode
from tests.support.adept_screens import adept, entries
from tests.support.characters import random_character
from tests.support.gm_screen import roster, until_listed, until_logged
from tests.support.player import on_file
from tests.support.screen_parts import selected_row
from tests.support.stage import box_words, topic


@pytest.fixture
def gob(gm):
    """With a bog gob selected. It attacks with a D8 and does a D8 and a D6; a Wound at 6, through armor 7."""
    return gm.press("n", "3", "ctrl+s")


@pytest.fixture
def log_of_the_player(play, hero):
    return lambda: play(on_file(hero, "play")).log


def ledger_of(path):
    return entries(Library(path.parent).open(path).document)


def at_nobody(gm):
    """Makes the selected fighter's first attack."""
    return gm.press("space", "enter", "end", "enter")


def test_a_difficulty_lasts_until_a_roll_and_a_hit_on_nobody_calls_for_its_damage_once(gob):
    assert topic(gob.press("space")) == "Bog gob" and selected_row(gob) == "Blow attack 1D8"
    gob.press("escape", "6", "h", "8", "ctrl+s", "space")
    assert selected_row(gob) == "Blow attack 1D8 against 6"
    at_nobody(gob.press("escape").will_roll(6))
    assert "Bog gob; ⏎ rolls Blow damage" in gob.words and "difficulty" not in gob.words
    assert (
        until_logged(gob.will_roll(2, 3).press("space", "end", "enter"), "Blow damage: 5")
        and "⏎ rolls" not in gob.words
    )
    assert "⏎ rolls" not in at_nobody(gob.will_roll(6)).press("backspace").words
    assert topic(gob.press("v", "space")) == "Bog gob, in secret"


def test_an_opponents_wound_owes_a_knockdown_test_at_its_difficulty_or_a_typed_one(gob):
    gob.press("h").type("14").press("ctrl+s")
    assert until_logged(
        gob.will_roll(9).press("space", "enter"), "Knockdown: 9 against 4"
    )  # 1 past the threshold, and 3.
    gob.press("h").type("13").press("ctrl+s")
    assert until_logged(gob.will_roll(8).press("7", "space", "enter"), "Knockdown: 8 against 7")


def test_a_question_ends_with_the_undo_of_its_cause(gob):
    assert "! Knockdown is owed" in roster(gob.press("h").type("14").press("ctrl+s"))[1]
    assert roster(gob.press("ctrl+z"))[1] == "Bog gob 0/24 6/8/12 7/3"
    assert "Taken back: Bog gob: Hit for 14" in gob.words


def test_a_call_for_a_roll_that_the_opponent_has_lost_is_dropped(gob):
    assert "⏎ rolls" in at_nobody(gob.will_roll(6)).words
    gob.press("e", "down", "down", "end", "ctrl+u", "ctrl+s")
    assert "⏎ rolls" not in gob.words and topic(gob.press("space")) == "Bog gob"


def test_a_hit_takes_its_kind_of_armor_and_healing_takes_it_back(gob):
    assert "Hit Bog gob" in gob.press("h").words
    assert until_listed(gob.press("8", "down", "m", "ctrl+s"), "Bog gob 5/24")
    assert "Heal Bog gob" in gob.press("c").words and until_listed(gob.press("2", "ctrl+s"), "Bog gob 3/24")


def test_any_other_roll_for_a_character_reaches_its_player_unless_it_is_secret(gm, log_of_the_player):
    gm.press("space", "up", "enter")
    assert "a step, or dice such as 2d6+1" in gm.words
    assert until_logged(gm.will_roll(3, 4).type("2d6").press("enter"), "A roll: 7 (D6: 3, D6: 4).")
    assert until_logged(
        gm.will_roll(2).press("v", "space", "up", "enter", "4", "enter"), "A roll: 2 (D6: 2). (In secret.)"
    )
    assert log_of_the_player() == ["A roll: 7 (D6: 3, D6: 4)."]


def test_any_other_roll_for_an_opponent_shows_the_players_its_total_alone(gob, log_of_the_player):
    gob.press("i").will_roll(3, 4).press("space", "up", "enter", "8", "enter")
    assert until_logged(gob, "Bog gob: A roll: 7 (D6: 3, D6: 4).") and log_of_the_player()[1:] == ["A roll: 7."]


def test_an_open_roll_for_a_character_is_paid_for_and_logged(play, hero, log_of_the_player):
    hero.write_bytes(encode(adept(talents={"air-dance": 1, "tiger-spring": 1})))
    gm = play().press("f2", "space").paste("air dance").will_roll(3, 4).press("enter")
    gm.press("space").paste("tiger").press("enter")  # It has no dice.
    assert until_listed(gm, "Hero 7 2/39") and log_of_the_player()[0].startswith("Initiative by Air Dance: 7 ")
    assert until_listed(gm.press("ctrl+z", "ctrl+z"), "Hero 0/39") and not ledger_of(hero)


def test_only_a_roll_of_initiative_sets_it_and_a_plain_roll_is_what_undo_takes_back(gm):
    gm.press("space").paste("charisma").will_roll(5).press("enter")
    assert until_logged(gm, "Hero: Charisma: 5 (D12: 5).")
    assert until_listed(gm, "Hero 0/39") and "Taken back: Hero: Charisma" in gm.press("ctrl+z").words


def test_a_typed_initiative_sets_the_order_and_keeps_the_selection(gob):
    assert "-99 to 999" in gob.press("=").words
    gob.type("-1").press("enter", "down", "=", "9", "enter")
    assert "▸ Hero 9 ░░░░░░░░ 0/39" in gob.words and until_listed(gob, "Bog gob -1 0/24")
    assert (
        "round 1" in gob.press("i").words
        and "▸ Hero 9 ░░░░░░░░ 0/39" in gob.words
        and until_listed(gob, "Bog gob -1 0/24")
    )


def test_turns_pass_over_those_who_are_out_and_end_in_a_new_round(gob, log_of_the_player):
    gob.press("h").type("23").press("ctrl+s", "ctrl+d").will_roll(3).press("t")
    assert "Tonight, round 1" in gob.words and "★" not in gob.words
    assert selected_row(gob.press("t")).startswith("★ Bog gob 2 3")
    assert selected_row(gob.press("t")).startswith("★ Hero") and gob.screen.count("★") == 1
    gob.press("=", "1", "enter").will_roll(5).press("t")
    assert "Tonight, round 2" in gob.words
    assert until_listed(gob, "Bog gob 2 5 0/24") and until_listed(gob, "Hero ? 0/39")
    assert "No opponent is waiting for its initiative." in gob.press("t", "i").words
    assert "round" not in gob.press("f").screen.split("\n")[1] and not {"★", "✓", "?"} & set("".join(roster(gob)))
    first, second = (f"Round {number}: roll initiative." for number in (1, 2))
    assert log_of_the_player() == [first, "Initiative 1.", second, "The fight is over."]


def test_a_character_who_is_out_and_an_opponent_without_initiative(gm):
    gm.press("h").type("34").press("ctrl+s", "n", "1").paste("Door").press("down", "down").paste("Slam 4 4")
    assert "★ Door 0 0/0/0" in gm.press("ctrl+s", "i", "t").words


def test_the_first_round_ends_no_condition_and_later_ones_end_the_opponents_too(gob):
    assert "Called shot" in gob.press("o", "3", "o", "a", "r").screen.partition("╰")[0]
    state = gob.press("r").screen.partition("╰")[0]
    assert "round 2" in state and "Called shot" not in state and "Harried" in state
    assert "Harried" not in gob.press("f").screen.partition("╰")[0]
    assert "Harried" in gob.press("ctrl+z").screen.partition("╰")[0] and "Tonight, round 2" in gob.words


def test_a_player_learns_what_ends_and_what_is_taken_back(gm, log_of_the_player):
    gm.press("i", "o", "3", "r", "o", "a", "f", "ctrl+z")
    log = log_of_the_player()
    assert [line for line in log if "Ended" in line] == ["Ended: Called shot.", "Ended: Harried."]
    assert log[-1] == "The GM took back: The fight is over."


def test_a_character_whose_file_is_unreadable_is_marked_and_gets_its_award_later(gm, hero):
    whole = hero.read_bytes()
    hero.write_text("game = ")
    gm.press("a", "1", "down", "2", "ctrl+s")
    assert "file away" in roster(gm)[0] and hero.read_text() == "game = "
    hero.write_bytes(whole)
    gm.until_true(lambda: "file away" not in gm.words, "the file come back")
    assert ledger_of(hero) == [{"kind": "legend", "amount": 1}, {"kind": "silver", "amount": 2}]


def test_a_character_that_has_left_takes_no_hit_and_holds_up_no_undo(play, gm):
    gm.press("n", "3", "ctrl+s", "up", "=", "5", "enter", "h", "9", "ctrl+s", "h", "9")
    play().select("Hero").press("ctrl+x")
    gm.until_true(lambda: "6/39" not in gm.words, "the row go")
    assert "That fighter is not here." in gm.press("ctrl+s").words
    assert "Taken back: Hero: Hit for 9" in gm.press("escape", "ctrl+z").words
    assert roster(gm.will_roll(3).press("i")) == ["Bog gob 3 0/24 6/8/12 7/3"]


def test_undo_keeps_an_initiative_that_a_player_has_rolled_since(play, gob, hero):
    gob.will_roll(3).press("i", "home", "h", "9", "ctrl+s")
    play(on_file(hero, "play")).will_roll(5).press("space")
    until_listed(gob, "Hero 5 0/39").press("ctrl+z")
    assert until_listed(gob, "Hero 5 0/39") and until_listed(gob, "Bog gob 3 0/24")


def test_an_award_needs_an_amount_and_gives_only_what_was_typed(gm, hero, log_of_the_player):
    assert "0 to 99,999,999" in gm.press("a").words and "0 to 9,999,999" in gm.press("down").words
    assert "Type an amount." in gm.press("up", "0", "ctrl+s").words
    gm.press("backspace").type("1000").press("down", "0", "down").paste("Well done.").press("enter")
    gm.press("a", "down").type("2000").press("ctrl+s")
    assert ledger_of(hero) == [
        {"kind": "legend", "amount": 1000, "note": "Well done."},
        {"kind": "silver", "amount": 2000},
    ]
    assert log_of_the_player() == ["Awarded to each: 1,000 Legend Points. Well done.", "Awarded to each: 2,000 silver."]
    assert "Not to" not in gm.words


def test_an_award_passes_over_a_character_of_a_game_without_points(play, hero, folder):
    (folder / "knight.toml").write_bytes(encode(random_character("fullplate").renamed("Knight")))
    gm = play().select("Hero").press("tab").select("Knight").press("tab", "f2")
    assert "Not to" not in gm.press("a", "down", "5", "ctrl+s").words
    assert "each but Knight: 7 Legend Points." in gm.press("a", "7", "ctrl+s").words
    assert len(ledger_of(hero)) == 2 and ledger_of(folder / "knight.toml")[-1] == {"kind": "money", "amount": 5}


def test_a_game_without_armor_is_not_asked_for_it(play, folder):
    (path := folder / "hero.toml").write_bytes(encode(random_character("edd2")))
    gm = play().press("f2", "a")
    assert box_words(gm).replace(" ············", "").startswith("Experience Money Note")
    assert "Armor that counts" not in gm.press("escape", "h").words
    gm.press("4", "ctrl+s")
    assert ledger_of(path)[-1] == {"kind": "hit", "amount": 4}
    player = play(on_file(path, "play")).select("Any other").press("9", "+").will_roll(4).press("space").type("d20")
    assert player.press("enter").log[-1].startswith("1D20 +1: 5 against 9")
    assert player.press("=", "down", "8", "enter").log[-1].startswith("1D20: 8")
