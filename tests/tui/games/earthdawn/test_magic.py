"""Spells in play: the grimoire, and the questions around casting."""

import pytest

from rules.games.earthdawn.tables import SPELLS
from tests.support.adept_screens import WIDE, adept, entries, explained, last_entry
from tests.support.adepts import wizard_with_own_spell
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes
from tests.support.stage import role_of
from tui.games.earthdawn.spell_list import spell_text

TALENTS = {"spellcasting": 5, "thread-weaving": 4, "spell-matrix": 6, "spell-matrix-2": 1, "enhanced-matrix": 3}


@pytest.fixture
def wizard_on(play):
    """Spellcasting is step 12, 2D10, and Thread Weaving step 11, a D10 and a D8."""

    def start(step, held=(), others=(), talents=TALENTS, size=(80, 40), **keys):
        matrices = dict(zip(("spell-matrix", "spell-matrix-2"), held, strict=False))
        return play(on(adept("wizard", 6, talents, spells=[*held, *others], matrices=matrices, **keys), step), size)

    return start


@pytest.mark.parametrize(
    ("spell", "figures"),
    [
        (
            "astral-sense",
            "Wizard circle 1, 2 threads at difficulty 5, reattuning 15, range 60 yd, effect Will+6, cast against 6, "
            "lasts Rank+10 min.",
        ),
        ("mind-dagger", "no threads, reattuning 7, range 16 yd, effect Will+2 mystic, cast against Spell Defense, "),
        ("multi-mind-dagger", "circle 6, threads vary at difficulty 9, reattuning 22, "),
        ("multi-mind-dagger", "cast against what the book says"),
        ("Puff", "Circle 1, no threads, cast against Spell Defense."),
    ],
)
def test_a_spell_is_described_with_the_figures_that_it_has(spell, figures):
    assert figures in spell_text(SPELLS.get(adept(own={"spells": {"Puff": {}}}), spell))


def test_the_grimoire_lists_known_spells_by_circle_and_then_the_others(wizard_on):
    player = wizard_on("grimoire", ["razor-orb"], ["combat-fury", "mind-dagger", "astral-sense"], size=WIDE)
    order = ("Known", "Astral Sense 1", "Mind Dagger 1", "Combat Fury 3", "● Razor Orb 6", "Circle 1, to learn Bedazz")
    positions = [player.words.index(each) for each in order]
    assert positions == sorted(positions) and "● Mind" not in player.words
    assert "Razor Orb 6 2 40 yd Will+15 physical" in player.words
    assert "● in a matrix 1–15 one circle" in player.words and "Astral Sense Feel out" in player.words
    assert role_of(player, "Combat Fury  ") == "good" and role_of(player, "Ignite  ") == "text"
    assert "⏎ attune" in key_bar(player)
    assert "15 min" in explained(player)  # Spellcasting 5, and 10.
    player.press("down", "down", "2")
    assert "Known" not in player.words and "And His Money" in player.selected
    assert "Circle 2 only; 0 shows all" in player.words and "Circle 3, to learn" not in player.words
    assert "⏎ learn" in key_bar(player)
    assert "Circle 15 only" in player.press("down").type("15").words
    assert "Circle 6 only" in player.press("down").type("16").words
    assert "Astral Sense" in player.press("backspace").selected and "only" not in player.words
    assert "only" not in player.press("²").words
    assert "difficulty 11, reattuning 19" in notes(player.select("Razor Orb")) and "lasts 1 round" in notes(player)


def test_a_spell_is_offered_the_matrices_that_it_fits(wizard_on):
    player = wizard_on("grimoire", ["razor-orb"], ["combat-fury"])
    assert "range touch, effect +4 close attacks" in notes(player) and "Duration" not in player.words
    player.press("space")
    assert "1 Spell Matrix rank 6, holds Razor Orb 2 Enhanced Matrix rank 3, holds nothing" in player.words
    assert "Enhanced Matrix holds Combat Fury." in player.press("2").words
    assert last_entry(player) == {"kind": "attuned", "what": "combat-fury", "matrix": "enhanced-matrix"}


def test_a_spells_form_asks_for_a_rare_key_only_if_the_spell_has_it_and_keeps_it(play):
    hero = wizard_with_own_spell(wounds=2, grants="no such roll")
    player = play(on(hero, "grimoire"), (120, 60)).press("ctrl+o")
    assert "Heals" in player.words and "Wounds" not in player.words.partition("Heals")[2].partition("esc")[0]
    player.press("escape").select("Hex").press("alt+c")
    assert "Wounds 2" in player.words and "Grants" not in player.words
    player.press("down", "down", "2", "ctrl+s")
    assert player.data["own"]["spells"]["Hex"] == {"wounds": 2, "grants": "no such roll", "circle": 2}


def test_the_ledger_keeps_anothers_result_without_showing_it(play):
    taunt = {"kind": "condition", "what": "Taunt", "caster": "Rival", "escape_against": 1717}
    player = play(on(adept(ledger=[taunt]), "ledger"), (120, 60)).press("enter")
    assert "Caster Rival" in player.words and "1717" not in player.words
    assert last_entry(player.type("Jeer").press("ctrl+s")) == {**taunt, "what": "Jeer"}


def test_a_spell_of_ones_own_is_selected_and_any_spell_can_be_changed(wizard_on):
    player = wizard_on("grimoire", others=["ignite"]).press("ctrl+o").paste("Puff").press("ctrl+s")
    assert "Puff" in player.selected and "Puff¶ Circle 1" in player.words
    assert "Source: player's own." in explained(player)
    player.press("home", "alt+c", "down", "2", "ctrl+s")
    assert player.data["own"]["spells"]["ignite"]["circle"] == 2


def test_spells_in_matrices_are_at_hand_with_their_effects_and_the_others_come_last(wizard_on):
    player = wizard_on("play", ["razor-orb", "ignite"], ["mind-dagger", "combat-fury"], size=(100, 40))
    at_hand = "○○ Razor Orb 11 1D10+1D8 Razor Orb effect 22 1D20+1D10+1D8 Ignite 12 2D10"
    assert f"Spells at hand {at_hand} Talents and skills" in player.words
    assert "Other spells Combat Fury Mind Dagger From a grimoire…" in player.words
    columns = [
        next(line.index(each) for line in player.screen.split("\n") if each in line)
        for each in ("Ignite", "Razor Orb e")
    ]
    assert columns[1] == columns[0] + 2
    assert "Weaving Razor Orb, thread 1 of 2: step 11, 1D10+1D8 against 11" in player.select("Razor Orb").words
    assert "Sets light" in player.select("Ignite").words
    assert "Casting Ignite +1: step 13, 1D12+1D10: half of all" in player.press("+").words
    assert "Casting Ignite: step 12, 2D10 against 7" in player.press("-", "7").words
    assert "Casts a spell that you have not learned" in player.press("end", "up").words
    assert "at one enemy." in notes(player.press("up")) and notes(player).endswith("⏎ offers the ways.")
    assert "Reattuning to Mind Dagger" in player.press("=", "1").words and "Roll 1D10+1D8." in player.words


def test_a_spell_that_is_cast_at_nobody_says_which_number_to_type(wizard_on):
    assert "type the target's Spell Defense" in notes(wizard_on("play", ["mind-dagger"]).select("Mind Dagger"))


def test_a_spell_without_a_matrix_is_offered_each_way_to_cast_it(wizard_on):
    player = wizard_on("play", ["razor-orb"], ["combat-fury"]).press("end", "up", "up", "space")
    ways = (
        "1 Reattune Spell Matrix now holds Razor Orb 2 Reattune Enhanced Matrix now holds nothing "
        "3 Cast it raw without a matrix, at your peril 4 Cast it from a grimoire 5 Give up reattuning"
    )
    assert ways in player.words and "test against 16, for 1 Strain" in player.words
    assert last_entry(player.press("5")) == {"kind": "matrix-emptied"}
    assert "Give up" not in player.select("Combat Fury").press("space").words
    assert last_entry(player.press("4")) == {
        "kind": "spell-begun",
        "what": "combat-fury",
        "way": "grimoire",
        "threads": 1,
    }
    assert "○ Combat Fury" in player.selected and "Weaving Combat Fury, thread 1 of 1" in player.words


def test_giving_up_reattuning_says_that_every_matrix_is_emptied(wizard_on):
    player = wizard_on("play", ["razor-orb", "ignite"], ["combat-fury"]).select("Combat Fury").press("space", "5")
    assert player.log == ["You give up reattuning: every matrix is empty."]


def test_a_spell_without_figures_leaves_its_difficulty_to_the_gm(wizard_on):
    player = wizard_on("play", others=["Puff"], own={"spells": {"Puff": {}}}).press("end", "up", "up", "space")
    assert "against what the GM says" in player.words


def test_each_of_many_ways_to_cast_has_its_own_key(wizard_on):
    kinds = ("spell-matrix", "enhanced-matrix", "armored-matrix", "shared-matrix")
    talents = {name: 1 for kind in kinds for name in (kind, f"{kind}-2", "thread-weaving")}
    player = wizard_on("play", ["mind-dagger"], ["ignite"], talents).press("end", "up", "up", "space", "b")
    assert last_entry(player) == {"kind": "matrix-emptied"}


def test_a_spell_from_anothers_grimoire_stays_at_hand_but_only_for_a_grimoire(wizard_on):
    player = wizard_on("play").press("end", "up", "space").paste("mind dagger")
    assert "Mind Dagger circle 1" in player.words and "A quick mental stab" in player.words
    player.press("enter").will_roll(3, 3).press("space")
    assert "Mind Dagger effect" in player.selected
    player.press("up", "space")
    assert "1 Cast it from a grimoire" in player.words and "raw" not in player.words


def test_a_spell_whose_threads_vary_asks_how_many_and_shows_nine_at_most(wizard_on):
    player = wizard_on("play", ["multi-mind-dagger"]).select("Multi-Mind").press("space")
    assert "How many does it take this time? Threads" in player.words and "0 to 99" in player.words
    player.type("10").press("enter")
    assert last_entry(player) == {"kind": "spell-begun", "what": "multi-mind-dagger", "way": "matrix", "threads": 10}
    assert f" {'○' * 9} " in player.words and "thread 1 of 10" in player.words
    assert "thread 2 of 10" in player.will_roll(5, 5).press("space").words and f" ●{'○' * 8} " in player.words


def test_only_a_woven_spell_that_could_be_on_either_asks_on_whom(wizard_on):
    player = wizard_on("play", ["mental-library", "iron-hand"]).select("Iron Hand").will_roll(5, 5).press("space")
    assert "Thread 1 of 1" in player.log[-1]
    assert "1 Hero against 2: 100% 2 Nobody in particular" in player.press("space").words
    assert "on_self" not in last_entry(player.will_roll(5, 5).press("2"))
    player.select("Mental Library").will_roll(*[7] * 8).press(*["space"] * 4)
    assert last_entry(player)["what"] == "mental-library" and last_entry(player)["on_self"]


def test_a_spell_is_shown_without_dice_to_one_who_cannot_cast_it(wizard_on):
    player = wizard_on("play", ["ignite"], talents={"spell-matrix": 1, "thread-weaving": 1}).select("Ignite")
    assert "Spells at hand ▸ Ignite Talents" in player.words
    assert "That takes a rank of Spellcasting." in player.press("space").words


def test_a_grimoire_is_no_use_without_a_list_of_spells(play):
    player = play(on(adept(spells=["ignite"]), "play")).press("end", "up", "space")
    assert "No spell is open to you." in player.words


def test_anothers_spell_is_a_condition_for_its_rounds_or_for_the_day(play):
    player = play(on(adept(), "play")).press("o").select("A spell on me").press("enter")
    assert "Air Armor Physical Armor +3" in player.words and "Ignite" not in player.paste("ignite").words
    player.press("ctrl+u").paste("air armor").press("enter")
    assert "It lasts Rank+5 min, by the caster's rank." in player.words and "left blank, it holds" in player.words
    assert player.press("enter").log == ["Air Armor: Physical Armor +3."]
    player.press("o").select("A spell on me").press("enter").paste("soul armor").press("enter", "0", "enter")
    assert "from 1 to" in player.words
    player.press("backspace", "2", "enter")
    assert [(each.get("rounds"), each.get("today")) for each in entries(player.character)] == [(None, True), (2, None)]
    assert player.value("physical_armor") == 3
