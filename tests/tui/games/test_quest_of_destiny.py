"""Quest of Destiny's own rows, notes and keys."""

import re

from saves.library.writing import encode
from tests.support.characters import character
from tests.support.player import on
from tests.support.samples import quest_hero
from tests.support.screen_parts import notes, selected_cells


def test_a_race_shows_the_figures_that_are_known(play):
    player = play(on(quest_hero("gnome"), "race"), size=(100, 40))
    for race, *texts in (
        ("Gnome", "Strength ▇▇│ -2", "Constitution │▇▇ +2", "Intelligence │▇▇ +2", "+4 Intuition against illusions"),
        ("Gnome", "Hit points: 4 a level Stamina: +1 Resolve: +3 Speed: 25 feet Senses: Low-light vision"),
        ("Half-Elf", "+2 to any attribute but Dexterity Hit points: 4 a level Stamina: +2 Resolve: +2 Speed: 30"),
        ("Half-Orc", "-2 to Intelligence or Charisma Hit points: 5 a level Stamina: +3 Resolve: +1 Speed: 30"),
        ("Halfling", "Its figures are not known."),
        ("Human", "You choose: +2 to any attribute Needs your book"),
    ):
        card = notes(player.select(race))
        assert [text for text in texts if text not in card] == []


def test_a_class_shows_the_figures_that_are_known(play):
    player = play(on(quest_hero(), "class"))
    assert "Relies on: Strength and Constitution Hit points: 9 a level Stamina: +3 Resolve: +1" in notes(player)
    assert "no shields" in notes(player) and "Its figures" not in notes(player)
    assert "Relies on: Strength Needs your book: Its figures are not known." in notes(player.select("Fighter"))
    assert "Martial philosophy" in notes(player) and "Relies on: not known" in notes(player.select("Paladin"))


def test_an_attribute_shows_its_modifiers_and_whether_it_is_primary(play):
    player = play(on(quest_hero(), "attributes"), size=(130, 50)).press("down", "down")
    assert selected_cells(player) == "★ Constitution 10 +2 12 +0 +1" and "★ primary for a Barbarian" in player.words
    assert "Hit points 29" in player.words
    assert "Constitution Accuracy: +0" in player.press("e").words and "Constitution Power: +1" in player.words
    player.press("escape", "shift+tab", "down", "down", "down", "enter")
    assert player.step == "attributes" and "★" not in player.words


def test_choices_and_skills_are_dialled_and_only_skills_have_costs(play):
    player = play(on(quest_hero(languages=["Orcish"]), "choices")).press("right")
    assert "◂✓▸" in player.selected and player.value("philosophy_rank") == 3
    assert player.press("tab").step == "characteristics"
    assert selected_cells(player.press("tab")) == "Orcish ✓" and "The first rank costs" not in player.words
    assert "◂2▸" in player.press("down", "down", "2").selected and "The first rank costs 1 point" in player.words


def test_the_number_typed_for_a_save_is_its_dice_and_for_all_else_the_difficulty(play):
    player = play(on(quest_hero(), "play")).will_roll(9, 7, 7, 6, 5)
    assert "1D20+3 against 12: 60" in player.type("12").words
    player.press("space", "down", "space")
    assert "2D10, 12 or less: 64" in player.press("2").words
    player.press("+", "space", "+")
    assert "1D10, 13 or less" in player.words
    assert "10D10, 13 or less" in player.type("11").words
    player.press("backspace", "=").type("13").press("enter")
    assert [line.split(" (")[0] for line in player.log] == [
        "Resilience: 12 against 12: success",
        "Strength save: 7 against 12 or less: success",
        "Strength save +1: 13 against 13 or less: success",
        "Strength save: 13 against 12 or less: failure",
    ]


def test_hits_stamina_and_resolve_are_marked_off(play):
    player = play(on(quest_hero(), "play")).press("h")
    assert "Reduced" not in player.words and "5 taken of 29" in player.type("5").press("ctrl+s").words
    player.press("t").type("4").press("ctrl+s", "v").type("3").press("ctrl+s", "t").type("-1").press("ctrl+s")
    assert "Stamina 3 used of 13" in player.words and "Resolve 3 used of 8" in player.words
    assert "from -999 to 999" in player.press("t").type("1000").press("ctrl+s").words
    assert "Spend or regain stamina" in player.press("ctrl+u", "0", "ctrl+s").words


def test_a_half_orc_says_whether_a_hit_is_reduced(play):
    player = play(on(quest_hero("half-orc"), "play")).press("h")
    player.type("5").press("ctrl+s", "h").type("5").press("down", "ctrl+u").type("none").press("down").type("Fire")
    assert [(entry.event.damage, entry.note) for entry in player.press("enter").character.ledger] == [
        (4, ""),
        (5, "Fire"),
    ]


def test_a_half_orc_is_told_which_hits_are_reduced(play):
    assert "comes off physical damage: slashing" in play(on(quest_hero("half-orc"), "play")).press("h").words


def test_the_gm_says_whether_a_half_orcs_reduction_counts(play, folder):
    (folder / "ugh.toml").write_bytes(encode(quest_hero("half-orc", name="Ugh")))
    gm = play().press("f2").until("Ugh").press("h").type("5").press("ctrl+s")
    assert "Hit for 5, 1 stopped" in gm.words
    gm.press("h").type("6").press("down", "ctrl+u").type("none").press("ctrl+s")
    assert "Hit for 6, 0 stopped" in gm.words


def test_experience_is_awarded_and_shown_against_the_next_level(play):
    player = play(on(quest_hero(), "advance"))
    assert (
        "0 of 2,000 earned" in player.words
        and "⏎ award" in player.words
        and "buy" not in player.screen.splitlines()[-1]
    )
    player.press("alt+a", "1", "ctrl+s", "alt+a").type("3000").press("ctrl+s")
    assert "Level 2" in player.words and "1,001 of 4,000 earned" in player.words


def test_a_race_with_figures_but_no_features_is_not_said_to_lack_figures(play):
    own = {"races": {"Orc": {"hit_point_scores": ["strength", "constitution"], "hit_points": 5}}}
    assert (
        "figures are not known" not in play(on(character(game="quest-of-destiny", race="Orc", own=own), "race")).words
    )


def test_a_class_without_features_has_no_stray_full_stop(play):
    someone = character(game="quest-of-destiny", own={"classes": {"Monk": {}}}, **{"class": "Monk"})
    assert not re.search(r"Features|\s\.", notes(play(on(someone, "class"))))
