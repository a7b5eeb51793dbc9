"""What people bring from other apps does what they meant."""

import pytest

from saves.library.writing import encode
from tests.support.characters import character
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.stage import box_words, topic


@pytest.mark.parametrize(
    ("typed", "race"), [("elf", "elf"), ("wind", "windling"), ("T'sk", "tskrang"), ("Obs", "obsidiman")]
)
def test_typing_a_name_finds_its_row_and_runs_nothing(play, typed, race):
    player = play(on(character(game="earthdawn"))).type(typed)
    assert player.data == {"format": 1, "game": "earthdawn"} and player.step == "race" and not topic(player)
    assert player.press("enter").data["race"] == race


def test_no_letter_changes_anything_in_a_list_of_names(pip_on):
    for step in ("race", "discipline", "talents", "skills", "equipment", "advance", "gear"):
        player = pip_on(step)
        for letter in "sfnpcaxyuk":
            assert f"Find {letter}_" in player.press(letter).words, step
            player.press("escape")
        assert player.character == pip() and player.step == step


def test_enter_takes_a_skill_a_spell_and_an_item_and_stays(play):
    player = play(on(character(game="earthdawn", race="elf", discipline="wizard"), "skills"))
    assert player.type("racial").press("enter").step == "skills" and "Racial Lore" in str(player.data)
    assert player.press("tab").type("mind dagger").press("enter").data["spells"] == ["mind-dagger"]
    assert player.press("tab").type("knife").press("enter", "enter").data["equipment"] == {"knife": 2}


def test_enter_rolls_in_play(pip_on):
    player = pip_on("play").will_roll(6).press("enter")
    assert player.step == "play" and player.log == ["Initiative: 6 (D8: 6)."]


def test_sentences_with_enter_between_them_stay_in_the_details(pip_on):
    player = pip_on("details").press("enter").type("Sam").press("enter").type("Small.").press("enter")
    player.type("was born").press("enter").type("and waives all")
    assert player.step == "details" and "waivers" not in player.data
    assert (player.data["player"], player.data["looks"], player.data["notes"]) == (
        "Sam",
        "Small.",
        "was born\nand waives all",
    )


def test_enter_in_a_form_goes_to_the_next_field_and_a_choice_is_picked(pip_on):
    player = pip_on("play").press("h").type("5").press("enter")
    assert "(●) Physical ( ) Mystic ( ) None" in box_words(player) and not player.character.ledger
    player.press("right", "enter").type("a trap").press("enter")
    assert player.value("damage") == 5 - 1 and player.character.ledger[0].note == "a trap"


@pytest.mark.parametrize(
    ("keys", "step", "row"),
    [
        ({"talents": {"animal-bond": 1, "tracking": 4}}, "talents", "Tracking"),
        ({"equipment": ["knife", "two-handed-sword"], "talents": {}}, "equipment", "Two-handed"),
    ],
)
def test_mending_a_problem_lands_on_its_row(pip_on, keys, step, row):
    player = pip_on("review", **keys).select(row).press("enter")
    assert player.step == step and row in player.selected


def test_a_step_with_half_its_points_unspent_has_no_tick(play):
    player = play(on(character(game="earthdawn", race="human", discipline="thief"), "attributes")).press("right", "tab")
    assert "✓ ✓ ! ●" in player.screen
    assert "✓ ✓ ✓ ●" in player.press("escape", "s", "tab").screen


def test_the_shop_marks_what_does_not_suit_and_lists_what_is_owned(pip_on):
    player = pip_on("equipment", equipment=["knife"])
    assert "You own ▸ Knife" in player.words
    assert "✗ Broadsword" in player.type("broadsw").selected and "a windling can use sizes 1 to 2" in player.words


def test_an_idea_gives_a_whole_character_that_can_be_changed_or_undone(play):
    player = play(on(character(game="earthdawn"))).type("idea").press("enter")
    assert topic(player) == "Who do you want to be?"
    player.select("caster").press("enter").type("Ysa").press("enter")
    assert (player.step, player.character.name, player.file.sheet.status) == ("review", "Ysa", "ready")
    assert player.data["spells"] and player.go_to("Race").type("ork").press("enter").data["race"] == "ork"
    assert "discipline" not in player.press("ctrl+z", "ctrl+z", "ctrl+z").data


def test_a_name_that_is_not_found_is_offered_as_ones_own(play):
    player = play(on(character(game="fullplate"), "class")).type("Knight")
    assert "Your own…" in player.selected and "Name Knight" in box_words(player.press("enter"))
    assert player.press("ctrl+s").data["class"] == "Knight"


def test_enter_on_a_search_that_finds_nothing_says_so_and_stays(pip_on):
    player = pip_on("talents").type("bow")
    assert "Advance teaches others" in player.words and "⏎" not in player.screen
    assert player.press("enter").step == "talents" and player.character == pip()


@pytest.mark.parametrize("key", ["escape", "tab"])
def test_after_mending_the_way_leads_back_to_the_review(pip_on, key):
    player = pip_on("review", talents={"tracking": 4}).select("Tracking").press("enter", "left")
    assert player.step == "talents" and player.press(key).step == "review"


def test_the_first_preview_of_a_score_tells_what_that_one_key_costs(play):
    player = play(on(character(game="earthdawn", race="human"), "attributes"), (140, 40))
    assert "Points left 36 → 35" in player.words and "10/40 1D8 →" not in player.words


def test_the_shop_warns_of_a_weapon_without_its_talent(pip_on):
    assert "You lack Missile Weapons" in pip_on("equipment").type("windling bow").words


def test_play_asks_before_it_would_save_a_change_that_breaks_a_rule(play, pip_file):
    pip_file.write_bytes(saved := encode(pip(talents={"animal-bond": 1})))
    player = play(on_file(pip_file, "discipline")).type("sword").press("enter", "p")
    assert topic(player) == "A rule is broken" and player.press("enter").step == "review"
    assert pip_file.read_bytes() == saved and player.press("p", "2").step == "play"


def test_a_stray_letter_does_not_end_a_running_effect_with_a_new_day(pip_on):
    player = pip_on("play", ledger=[{"kind": "condition", "what": "Blessed", "rounds": 5}]).type("not now")
    assert topic(player) == "A new day?" and len(player.press("enter").character.ledger) == 1


def test_an_owed_roll_is_still_owed_once_the_gm_opens_the_table(play, pip_file):
    player = play(on_file(pip_file, "play")).press("h", "1", "4", "ctrl+s")
    gm = play().select("Pip").press("f2")
    player.until_true(lambda: player.app.place.playing.is_at_a_table, "its seat")
    assert "Knockdown is owed" in player.words and gm.until("Knockdown is owed")


def test_a_magician_is_told_which_talents_its_spells_need(play):
    wizard = character(
        game="earthdawn", race="elf", discipline="wizard", spells=["mind-dagger"], talents={"thread-weaving": 3}
    )
    player = play(on(wizard, "review"), (140, 40))
    assert "Your spells need a rank of Spell Matrix." in player.words
    assert "Spellcasting" in player.select("rank of Spellcasting").press("enter").selected
    assert "rank of Spellcasting" not in player.press("enter", "escape").words


def test_dice_typed_into_a_blank_begin_no_search(play):
    player = play(on(character(game="fullplate"), "book")).type("1d6")
    assert "Only a plain number goes here, so it is 1." in player.words and "Find" not in player.words
    assert player.press("enter").type("14").data["figures"] == {"hit_points": 1, "armor_class": 14}


def test_a_name_that_is_not_found_can_be_added_to_any_of_several_lists(pip_on):
    player = pip_on("skills").type("Bird Lore")
    assert "Add to Knowledge" in player.selected and "Bird Lore" in str(player.press("enter", "enter").data)


def test_a_gain_that_another_writer_has_spent_since_is_not_undone(play, pip_file):
    player = play(on_file(pip_file, "play")).press("m").type("500").press("ctrl+s")
    play(on_file(pip_file, "play")).press("m").type("-600").press("ctrl+s")
    assert "a later entry needs it" in player.until("20 sp").press("ctrl+z").words
    assert player.value("silver") == 120 + 500 - 600
