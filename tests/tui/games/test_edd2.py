"""edd2's own rows, notes and keys."""

import re

from rules import new_character
from rules.games.edd2 import tables
from tests.support.characters import character
from tests.support.player import on
from tests.support.samples import edd2_hero
from tests.support.screen_parts import notes, selected_cells
from tests.support.stage import box_words


def test_the_level_is_dialled_or_typed_and_enter_takes_the_usual_one(play):
    player = play(on(new_character("edd2"), "concept"))
    assert "◂20▸" in player.selected and selected_cells(player) == "Level 20" and "HD" not in player.words
    assert "Each level gives improvement points" in player.words and "Level 20 → 21 ▲" in player.words
    assert player.press("enter").step == "race" and player.character[tables.LEVEL] == 20
    assert selected_cells(player.press("shift+tab", "right")) == "Level 21"
    assert selected_cells(player.press("left", "left")) == "Level 19"
    assert player.type("35").value("level") == 35
    assert "Level: 35 At creation" in player.press("e").words


def test_the_concept_is_written_in_a_form_and_takes_no_number(play):
    player = play(on(edd2_hero(), "concept")).press("down")
    assert selected_cells(player) == "Write a concept…" and "History, situation and personality" in player.words
    for key in ("right", "7"):
        assert "⏎ writes the concept" in player.press(key).words and player.character == edd2_hero()
    player.press("space").type("A spy").press("enter")
    assert selected_cells(player) == "Concept…" and "A spy" in player.words and "History," not in player.words
    assert player.press("space", "end").type(".").press("enter").character[tables.CONCEPT] == "A spy."


def test_hd_that_a_file_has_can_be_changed_and_go_at_0(play):
    player = play(on(edd2_hero(hit_dice=1), "concept")).press("down")
    assert selected_cells(player) == "HD 1" and "Hit dice: the damage that you can take" in player.words
    assert player.press("right").value("hit_dice") == 2
    assert "HD" not in player.press("left", "left").words


def test_a_race_shows_its_figures_and_traits(play):
    player = play(on(edd2_hero("hobbit", own={"races": {"Gnoll": {}}}), "race"), size=(100, 40))
    for text in ("Move: 8", "Common", "Resists: poison Can't take: Strong", "Survival 1"):
        assert text in notes(player)
    assert "Move: 12" in notes(player.select("Elf")) and "sleep, disease" in notes(player)
    assert "Move: 10" in notes(player.select("Gnoll")) and "Traits:" not in notes(player)


def test_a_deity_says_what_it_grants(play):
    player = play(on(edd2_hero(improvements={"faith": 1}), "deity")).select("Nature")
    assert "Grants: Healing Touch, Gain Resistance 3 a day (spell level 2), Animal Ward" in player.words


def test_a_skill_shows_its_levels_and_its_dice(play):
    player = play(on(edd2_hero(skills={"stealth": 3}, equipment=["light-armor"]), "skills"), (80, 70)).select("Stealth")
    assert "◂3▸" in player.selected and selected_cells(player) == "Stealth 3 2"
    assert "Stealth Hiding and moving unheard." in player.words
    assert "as a house rule, each level gives one skill level" in player.words
    assert "Stealth: 2" in player.press("ctrl+e").words and "Skill cap: 7" in player.words


def test_an_improvement_shows_its_cost_and_whether_that_stands_in(play):
    player = play(on(edd2_hero("elf", improvements={"strong": 1}), "improvements"), (80, 50))
    assert "◂1▸" in player.selected and selected_cells(player) == "Strong 1 3"
    assert (
        notes(player).startswith("Strong† Big weapons") and "Source: another edition." in player.press("ctrl+e").words
    )
    assert selected_cells(player.press("escape", "end")) == "Buy off vulnerability 0 4"
    assert "Ends an elf's vulnerability to death." in player.words and "†" not in notes(player)
    assert "Points saved: 37" in player.press("ctrl+e").words


def test_each_kind_of_choice_has_its_own_cells_and_notes(play):
    someone = edd2_hero(improvements={"faith": 1, "magic": 5, "resistance": 1}, deity="nature")
    player = play(on(someone, "choices"), size=(100, 50))
    assert selected_cells(player) == "Fire" and "Improvement points left: 31" in player.words
    assert (
        player.screen.count("Your own…") == 2 and "paid for" not in player.words and "spell lists" not in player.words
    )
    assert box_words(player.press("ctrl+e")).startswith("Fire What your improvements leave")
    player.press("escape")
    for power, cells, note in (
        ("Cure", "0 2 points", "As the level 4 spell."),
        ("Regenerate", "0 2 points", "Each time, one use a day. As the level 7 spell."),
        ("Call Lightning", "0 1 point", "Each time, one use a day."),
    ):
        assert selected_cells(player.select(power)) == f"{power} {cells}" and "◂0▸" in player.selected
        assert notes(player).startswith(power) and f"Paid for with improvement points. {note}" in notes(player)
    assert (
        selected_cells(player.press("end", "up")) == "Gain Resistance level 2"
        and "spell lists are missing" in player.words
    )
    assert "Spell level: 2" in player.press("ctrl+e").words


def test_only_a_mage_leaves_spells_open(play):
    player = play(on(edd2_hero(improvements={"magic": 2}), "choices"))
    assert "Improvement points left" not in player.words
    assert "stay unchosen" in player.press("alt+u").words and player.character[tables.SPELLS_LEFT_OPEN]
    assert "to be chosen now" in player.press("alt+u").words and not player.character[tables.SPELLS_LEFT_OPEN]
    player.close()
    player = play(on(edd2_hero(improvements={"magic": 1, "resistance": 1}), "choices")).press("alt+u")
    assert "leave open" not in player.words and not player.character[tables.SPELLS_LEFT_OPEN]
    assert "Nothing matches" in player.press("/").type("zz").words
    assert player.press("escape").step == "choices"


def test_equipment_shows_its_effects_and_can_be_packed(play):
    someone = edd2_hero(equipment=["shield", "Rope"], magic_items=["Ring"], own={"equipment": {"Rope": {}}})
    player = play(on(someone, "equipment"), size=(119, 40))
    assert "◂0▸" in player.selected and selected_cells(player) == "Melee weapon 0 1 damage"
    for text in ("Bow 0 1 damage, 50 m", "Heavy armor 0 armor +2, stealth -2, move -2", "Helmet 0 perception -1"):
        assert text in player.words
    assert "Reloading" not in player.words
    assert "Bow 1 damage, 50 m Reloading takes one attack." in player.press("down", "down", "down").words
    assert "Reloading takes a turn, or one attack if strong." in player.press("down", "down").words
    assert selected_cells(player.press("end", "up")) == "Ring 1" and "no figures" not in player.words
    assert notes(player.press("up", "up")).startswith("Rope¶")
    assert selected_cells(player.press("up")) == "Shield 1 armor +1"
    assert selected_cells(player.press("ctrl+w")) == "Shield 1 packed" and player.value("armor") == 2
    assert "It is packed." in notes(player.press("up", "down"))
    assert selected_cells(player.press("ctrl+w")) == "Shield 1 armor +1"
    assert "Armor when held: 2" in player.press("ctrl+e").words


def test_a_test_is_against_4_but_an_attack_and_other_dice_are_not(play):
    keys = {"own": {"feats": {"Leap": {"roll": "2d6"}}}, "from_book": {"feats": ["Leap"]}}
    player = play(on(edd2_hero(**keys), "play")).will_roll(5, 4, 3, 2, 1, 6, 6)
    player.press("space", "down", "space", "5", "space", "end", "up", "space", "down", "space")
    player.type("d6").press("enter")
    assert [line.split(" (")[0] for line in player.log] == [
        "Attack: 5",
        "Strength: 4 against 4: success",
        "Strength: 3 against 5: failure",
        "Leap: 3",
        "1D6: 6",
    ]


def test_an_award_brings_points_and_skill_levels(play):
    player = play(on(edd2_hero("dwarf", 1, improvements={"magic": 1}), "advance"))
    assert "Level 1 1 point and 1 skill level left" in player.words
    assert "Level 3 5 points and 3 skill levels left" in player.press("alt+a").type("20").press("ctrl+s").words


def test_only_the_level_row_explains_the_level(play):
    player = play(on(character(game="edd2", level=7), "concept"))
    assert "Level: 7" in player.select("Level").press("e").words
    assert "Level: 7" not in player.press("escape").select("concept…").press("e").words


def test_a_deity_without_powers_has_no_stray_full_stop(play):
    someone = character(game="edd2", improvements={"faith": 1}, deity="Moon", own={"deities": {"Moon": {}}})
    assert not re.search(r"Grants|\s\.", notes(play(on(someone, "deity"))))
