"""Attacks and spells with targets, by a player and by the GM. The fighters' figures are in `tests.support.fights`."""

from rules.catalogue import data_of
from saves import toml
from tests.support.fights import thief, warrior, wizard
from tests.support.gm_screen import gms_notes, roster, row_of, until_listed, until_logged
from tests.support.screen_parts import entry_fields, notes, selected_row
from tests.support.stage import box, box_words, topic

UNHURT_GOB = "Bog gob 7 0/24 6/8/12 7/3"


def test_a_player_picks_a_target_without_its_odds_and_the_rest_follows_on_both_screens(fighting):
    gm, ada = fighting(warrior(), gobs=2)
    assert notes(ada.select("Broadsword attack")).startswith("Broadsword attack 1D10+1D6. ⏎ asks at whom.")
    assert topic(ada.press("space")) == "Broadsword attack: at whom?"
    assert box(ada) == ["1  Bog gob 1", "2  Bog gob 2", "3  Nobody in particular"]
    ada.will_roll(4, 3, 7, 5).press("2")
    assert ada.log[1:] == [
        "Broadsword attack: 7: Average success (D10: 4, D6: 3).",
        "Broadsword damage: 12 (D10: 7, D10: 5).",
        "Hurt.",
    ]
    until_logged(gm, "Ada → Bog gob 2: Broadsword attack: 7 against 6: Average success")
    assert until_logged(gm, "Bog gob 2: Hit for 12, 7 stopped: 5 damage.")
    assert " 0/24 " in row_of(gm, "gob 1") and " 5/24 " in row_of(gm, "gob 2")


def test_on_a_phone_the_dice_give_way_so_that_the_whole_attack_shows(fighting):
    _, ada = fighting(warrior())
    ada.resize(44, 24).select("Broadsword attack").will_roll(4, 3, 7, 5).press("space", "1")
    assert "Ada → Bog gob Broadsword attack 7 Average Broadsword damage 12 Bog gob: Hurt." in ada.words
    assert "D10: 7, D10: 5" in ada.resize(80, 24).words


def test_the_last_target_comes_up_again_until_it_falls(fighting):
    gm, ada = fighting(warrior(), gobs=3)
    ada.select("Broadsword attack").will_roll(1, 1).press("space", "2")
    assert selected_row(ada.press("space")).endswith("Bog gob 2")
    gm.select("gob 2").press("h").type("23").press("ctrl+s")
    ada.press("escape").until("Now unconscious.").press("space")
    assert selected_row(ada).endswith("Bog gob 1") and box(ada)[2].split() == ["3", "Bog", "gob", "2", "unconscious"]


def test_a_players_typed_difficulty_shows_odds_only_against_a_friend_or_nobody(fighting):
    _, ada, _ = fighting(warrior(), thief())
    # A D10 and a D6 miss 9 in 25 of 60 ways, and in a sixth of one more, where the D6 rolls over.
    assert "1 Bog gob 2 Tam against 9: 58% 3 Nobody" in box_words(ada.select("Broadsword attack").press("space"))
    assert "1 Bog gob 2 Tam against 6: 83% 3 Nobody" in box_words(ada.press("escape", "6", "space"))


def test_a_players_real_dice_are_asked_for_after_the_target_and_again_for_the_damage(fighting):
    gm, ada = fighting(warrior())
    assert box(ada.press("space", "=", "1"))[0] == "Roll 1D10+1D6."
    assert "Damage to Bog gob ▸ ! Broadsword damage" in ada.press("7", "ctrl+s").words
    assert "! Damage to Bog gob" in row_of(gm.until("Ada → Bog gob"), "Ada")
    assert selected_row(ada.press("=", "9", "ctrl+s")).startswith("Broadsword attack")
    assert "!" not in "".join(roster(until_listed(gm, "Bog gob 7 2/24")))


def test_the_gm_sees_the_odds_and_changes_the_difficulty_and_the_steps(fighting):
    gm, ada = fighting(warrior())
    gm.select("Bog gob").press("right", "right", "left")
    assert gms_notes(gm) == "Bog gob; modifier +1"
    assert selected_row(gm.press("space")) == "Blow attack 1D10"
    assert box_words(gm.press("enter")) == "1 Ada against 9: 20% 2 Nobody in particular"
    assert box_words(gm.press("escape", "4", "space", "enter")).startswith("1 Ada against 4: 70%")
    gm.will_roll(4).press("enter")
    assert until_logged(gm, "Blow attack +1: 4 against 4: Average success (D10: 4).")
    # Steps were added, so the GM may want them for the damage too.
    assert gms_notes(gm) == "Bog gob; ! Damage to Ada" and topic(gm.press("space")) == "Bog gob: Damage to Ada"
    assert " 3/39 " in row_of(gm.will_roll(5, 3).press("enter"), "Ada")
    ada.until("3 taken of 39")
    assert ada.log[1:3] == ["Blow attack: 4: Average success.", "Blow damage: 8."]


def test_the_gms_modifier_stops_at_thirty_and_is_erased(gm):
    assert "modifier +30" in gms_notes(gm.type("+" * 31)) and "modifier" not in gms_notes(gm.press("backspace"))
    assert "modifier -30" in gms_notes(gm.type("-" * 31))


def test_the_gm_attacks_for_a_character_with_its_karma(fighting):
    """A human's karma die is a D8."""
    gm, ada = fighting(warrior())
    assert selected_row(gm.select("Ada").press("k")).startswith("Initiative")  # It is awaited.
    assert selected_row(gm.press("down")) == "Broadsword attack 1D10+1D6+1D8"
    gm.will_roll(1, 2, 1).press("enter", "enter")
    assert until_logged(gm, "Ada → Bog gob: Broadsword attack: 4 against 6: failure")
    assert row_of(gm, "Ada").endswith("0/39 9/7/6 5/1 9") and ada.until("Karma 9 left")


def test_the_gm_types_real_dice_for_an_attack_and_for_its_damage(fighting):
    gm, ada = fighting(warrior())
    assert box(gm.select("Bog gob").press("y", "enter", "enter"))[0] == "Roll 1D8."
    assert until_logged(gm.press("9", "ctrl+s"), "Blow attack: 9 against 9: Average success (real dice).")
    assert box(gm.press("y", "enter"))[0] == "Roll 1D8+1D6."
    assert until_logged(gm.press("8", "ctrl+s"), "Ada: Hit for 8, 5 stopped: 3 damage.")
    assert ada.until("3 taken of 39")


def test_the_gms_last_target_comes_up_again_for_each_opponent(fighting):
    gm, *_ = fighting(warrior(), thief(), gobs=2)
    gm.select("gob 1").will_roll(1).press("space", "enter").select("Tam").press("enter")
    assert "Tam" in gm.press("space", "enter").selected
    assert "Tam" not in gm.press("escape").select("gob 2").press("space", "enter").selected


def test_a_talent_for_several_is_aimed_at_those_who_are_ticked(fighting):
    """Battle Shout is a D12 against Social Defense 12, and 1 for the second foe."""
    gm, ada = fighting(warrior({"battle-shout": 2}), gobs=3)
    assert topic(ada.select("Battle Shout").press("space")) == "Battle Shout: at whom?" and "against" not in box_words(
        ada
    )
    ada.will_roll(12, 11).press("space", "down", "down", "space", "enter")
    until_logged(gm, "Ada → Bog gob 1, Bog gob 3: Battle Shout: 23 against 13")
    assert ["Battle Shout" in row for row in roster(gm)] == [True, False, True, False]


def test_the_gm_ticks_who_is_in_an_area_and_one_roll_of_damage_is_for_all(fighting):
    """Whirlwind is step 8. 2D6 miss 6 in 10 of 36 ways."""
    gm, _ = fighting(warrior({"whirlwind": 1}), gobs=3)
    assert topic(gm.select("Ada").press("space").paste("whirl").press("enter")) == "Whirlwind: who is in the area?"
    assert box_words(gm).count("against 6: 72%") == 3
    gm.will_roll(3, 4, 6, 4).press("down", "space", "down", "space", "enter")
    assert [row.split()[4] for row in roster(gm)[:3]] == ["0/24", "3/24", "3/24"]
    gm.will_roll(3, 4).press("space").paste("whirl").press("enter", "end", "enter")
    assert until_logged(gm, "Ada: Whirlwind: 7 (D6: 3, D6: 4).")


def test_a_made_magician_weaves_and_casts_at_the_table(seated, folder):
    gm, ada = seated(warrior())
    (folder / "encounters").mkdir(exist_ok=True)
    tower = {"game": "earthdawn", "opponents": [{"character": data_of(wizard())}]}
    (folder / "encounters/tower.toml").write_bytes(toml.encode(tower))
    gm.press("ctrl+o", "2", "i").select("Ysa").press("space").paste("iron hand")
    assert selected_row(gm) == "Iron Hand thread 1 of 1, 1D8+1D6 against 5"
    assert "Thread 1 of 1." in gm.will_roll(3, 3).press("enter").words
    assert box_words(gm.press("space").paste("iron hand").press("enter")).startswith("1 Ysa against 2: 100%")
    assert "Iron Hand" in row_of(gm.will_roll(2, 2).press("enter"), "Ysa")
    # Mind Dagger meets Spell Defense 7, and its step 9 Mystic Armor 1.
    gm.will_roll(4, 3, 5, 4).press("space").paste("mind dagger").press("enter", "enter")
    assert until_logged(gm, "Ysa → Ada: Casting Mind Dagger: 7 against 7") and " 8/39 " in row_of(gm, "Ada")
    assert not [line for line in ada.until("8 taken of 39").log if "D6" in line or "against 5" in line]


def test_a_magician_who_is_made_at_the_table_has_spells_at_hand(gm):
    gm.press("n", "2").type("elf").press("down").type("wizard").press("ctrl+s", "space")
    spells = [
        each.label for each in gm.app.place.gm_table.fight.opponents[0].body.moves if each.group == "Spells at hand"
    ]
    assert spells and spells[0] in box_words(gm)


def test_a_player_casts_on_a_friend(fighting):
    _, ysa, ada = fighting(wizard(), warrior())
    ysa.select("Iron Hand").will_roll(3, 3, 4, 3).press("space", "space")
    assert box_words(ysa).startswith("1 Ysa against 2: 100% 2 Ada against 7: 75% 3 Bog gob 4 Nobody")
    assert not ysa.press("2").file.sheet.conditions
    assert "Broadsword damage 15" in ada.until("[Iron Hand, 13 rounds]").words


def test_a_player_undoes_their_own_act_at_the_gms_table_but_not_an_attack(fighting):
    gm, ada = fighting(warrior())
    ada.press("t")
    until_listed(gm, "Ada ? 1/39")
    assert not ada.press("ctrl+z").character.ledger
    until_listed(gm, "Ada ? 0/39")
    ada.select("Broadsword attack").will_roll(2, 2, 3, 7, 5).press("k", "enter")
    assert "Your last act was not yours alone. The GM can take it back." in ada.press("ctrl+z").words
    assert ada.value("karma") == 9 and until_listed(gm, "Bog gob 7 5/24")


def test_once_the_gm_has_taken_an_attack_back_the_player_undoes_what_came_before(fighting):
    gm, ada = fighting(warrior())
    ada.press("t").select("Broadsword attack").will_roll(4, 3, 7, 5).press("space", "enter")
    until_listed(gm, "Bog gob 7 5/24").press("ctrl+z")
    assert not ada.until("The GM took back").press("ctrl+z").character.ledger


def test_a_player_cannot_undo_their_way_back_into_an_attack(fighting):
    _, ada = fighting(warrior())
    ada.select("Broadsword attack").will_roll(2, 2, 3, 7, 5).press("k", "enter", "t", "ctrl+z", "ctrl+z")
    assert ada.values("damage", "karma") == (0, 9)


def test_the_gm_takes_a_players_attack_back_with_its_karma_its_wound_and_its_knockdown(fighting):
    gm, ada = fighting(warrior())
    ada.select("Broadsword attack").will_roll(2, 2, 3, 9, 5).press("k", "enter")
    gm.until("! Knockdown is owed").select("Bog gob").will_roll(3).press("space", "enter")
    assert row_of(gm, "gob") == "Bog gob 7 7/24 ✚ Knocked down 3/5/12 7/3"
    assert row_of(gm.press("ctrl+z"), "gob") == UNHURT_GOB and "Taken back: Ada → Bog gob: Broadsword" in gm.words
    assert ada.until("Karma 10 left").log[-1] == "The GM took back: Ada → Bog gob: Broadsword attack"
    assert not entry_fields(ada, "kind")


def test_the_gm_takes_back_a_players_attack_whose_damage_is_still_owed(fighting):
    gm, ada = fighting(warrior())
    ada.select("Broadsword attack").press("=", "1", "7", "ctrl+s")
    gm.until("! Damage to Bog gob").press("ctrl+z")
    assert "Taken back: Ada → Bog gob" in gm.words and "!" not in row_of(gm, "Ada")


def test_a_hidden_opponent_is_on_no_players_screen_until_it_attacks(seated):
    gm, ada = seated(warrior())
    gm.press("n", "3", "ctrl+s", "n", "4", "down").type("yes").press("enter").will_roll(3, 4, 5).press("i", "t")
    assert row_of(gm, "Espagra").startswith("★ Espagra 9") and "hidden" in row_of(gm, "Espagra")
    gm.select("Espagra").press("h", "9", "ctrl+s", "o", "a", "a", "1", "ctrl+s")
    screens = [ada.until("Awarded").screen, ada.select("sword attack").press("space").screen]
    screens.append(ada.press("escape", "l").screen)
    assert not [each for each in screens if "Espagra" in each or "Harried" in each] and "Order ★Bog gob" in screens[0]
    gm.will_roll(1, 1).press("space", "enter", "enter")
    assert "Espagra → Ada" in ada.press("escape").until("Order ★Espagra, Bog gob").words
    assert "hidden" not in row_of(gm, "Espagra")


def test_the_gm_hides_an_opponent_and_shows_it_again(fighting):
    gm, ada = fighting(warrior(), gobs=2)
    assert "hidden" in row_of(gm.select("gob 1").press("x"), "gob 1")
    assert "gob 1" not in ada.until("Order Bog gob 2").screen
    assert "hidden" in row_of(gm.press("ctrl+d"), "gob 3")
    gm.select("gob 1").press("x")
    assert "gob 3" not in ada.until("Order Bog gob 1, Bog gob 2").screen


def test_an_attack_that_is_refused_once_its_target_is_picked_by_number_says_why(fighting):
    gm, ada = fighting(warrior())
    ada.select("Broadsword attack").press("space")
    gm.select("Bog gob").press("d")
    assert topic(ada.press("1")) == "Broadsword attack: at whom?" and not ada.character.ledger
    assert "can't be aimed there" in ada.words


def test_a_roll_that_is_taken_back_has_nothing_that_follows_it(fighting):
    gm, _ = fighting(warrior())
    assert "rolls Blow damage" in gm.select("Bog gob").will_roll(5).press("space", "enter", "end", "enter").words
    assert "rolls Blow damage" not in gm.press("ctrl+z").words
    assert "Any other roll" in gm.press("space").words
