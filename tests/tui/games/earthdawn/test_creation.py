"""What the steps of a new adept show, and what their own keys do."""

import re

from rules import new_character
from tests.support.adept_screens import explained, find
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import notes

ROOMY = (119, 50)


def pip_as(discipline="warrior", **keys):
    """Dexterity and Perception 11 are step 5, Strength 7 step 4, Toughness 15 step 6, Charisma 19 step 8."""
    return pip(discipline=discipline, **keys)


def test_a_race_shows_its_modifiers_karma_movement_and_limits(play):
    def card(race):
        return " ".join(re.sub("[│▇]", " ", notes(player.select(race))).split())

    player = play(on(pip_as(), "race"), ROOMY)
    for text in (
        "Dexterity +1 Strength -4 Toughness -3 Perception +1 Willpower Charisma +2",
        "Karma: 15 of 60, D10; 5 Legend Points each",
        "Abilities: flight, astral-sensitive sight, Physical Defense +2",
        "Speed: Dexterity counts -8 to run, +2 to fly Limits: Strength 11 at most",
    ):
        assert text in card("Windling")
    troll = card("Troll")
    assert "Strength +4" in troll and "6 of 20, D4" in troll and "Strength 11 at least, Toughness 11 at least" in troll
    dwarf = card("Dwarf")
    assert "6 of 25, D6; 10 Legend Points each Abilities: heat sight Speed: Dexterity counts -2 to run" in dwarf
    assert "Limits:" not in dwarf


def test_a_race_and_a_discipline_of_ones_own_say_what_they_lack(play):
    own = {"races": {"Jubruq": {}}, "disciplines": {"Cook": {}}}
    player = play(on(pip_as("Cook", race="Jubruq", own=own), "race"))
    assert "Karma: 5 of 25, D6" in notes(player) and "Abilities:" not in notes(player)
    assert "Starts with: no talents" in notes(player.press("tab")) and "Source: player's own." in explained(player)
    assert "matters to" not in player.press("tab").words


def test_a_discipline_shows_what_it_needs_and_starts_with(play):
    player = play(on(pip_as(race="troll"), "discipline"))
    assert "Relies on: Dexterity, Strength and Toughness" in notes(player) and "barred" not in player.words
    talents = "Acrobatic Strike, Air Dance, Melee Weapons, Unarmed Combat, Wood Skin and Karma Ritual"
    assert f"Starts with: {talents}" in notes(player)
    assert "A troll may be barred from being an Archer" in player.press("home", "down").words


def test_an_attribute_shows_its_race_value_step_and_dice(play):
    player = play(on(pip_as(), "attributes"), ROOMY)
    assert "Strength 11 6 -4 7 4 1D6" in player.words and "★ matters to a Warrior" in player.words
    words = explained(player)
    assert "Dexterity step" in words and "1D8" in words


def test_a_talent_shows_its_step_and_what_using_it_costs(play):
    player = play(on(pip_as(talents={"melee-weapons": 3, "air-dance": 1}), "talents"), ROOMY)
    for text in (
        "Acrobatic Strike ◂0▸ yes 0 must",
        "Air Dance 1 6 1D10 no 1 no",
        "Melee Weapons 3 8 2D6 yes 0 may",
        "Its step is its rank + your Dexterity step. Action yes, Strain 0, Karma must",
    ):
        assert text in player.words
    assert "Versatility" not in player.words
    assert "The discipline's list: another edition. The number of ranks: unconfirmed." in explained(player)
    assert "Its step" not in player.select("Karma Ritual").words
    assert "Melee Weapons rank" in explained(player.select("Melee Weapons"))


def test_a_talent_says_its_bonus_and_that_it_is_borrowed(play):
    player = play(on(pip_as("beastmaster", race="human", talents={"versatility": 1}), "talents"))
    assert "its rank + your Strength step + 3." in player.select("Claw Shape").words
    assert "It is another discipline's, and takes up a rank of Versatility." in find(player, "air dance").words


def test_the_talents_of_ones_own_discipline_are_said_to_be_ones_own(play):
    own = {"disciplines": {"Cook": {"talents": {"climbing": 1}}}}
    assert "list: player's own." in explained(play(on(pip_as("Cook", own=own), "talents"), ROOMY))


def test_each_kind_of_skill_shows_its_step_and_what_it_rests_on(play):
    skills = {"knowledge": {"Ancient Weapons": 2}, "artisan": {"Sculpting": 1}, "general": {"climbing": 1}}
    player = play(on(pip_as(skills=skills, established={"silver": 1}), "skills"), ROOMY)
    for text in (
        "Ancient Weapons ◂2▸ 7 1D12",
        "Sculpting 1 9 1D8+1D6",
        "Ancient Weapons Its step is its rank + your Perception step.",
    ):
        assert text in player.words
    assert "Perception step (another edition)" in explained(player)
    assert "Sculpting Its step is its rank + your Charisma step" in find(player, "sculpting").words
    assert (
        "Climbing ◂1▸ 6 1D10" in find(player, "climbing").words and "Climbing Against what the GM says" in player.words
    )
    assert "You already speak Windling and Dwarven." in find(player, "elvish").words


def test_a_new_magician_takes_attunes_and_filters_spells(play):
    player = play(
        on(
            pip_as(
                "wizard",
                talents={"spell-matrix": 1, "spellcasting": 2},
                spells=["ignite"],
                matrices={"spell-matrix": "ignite"},
            ),
            "spells",
        ),
        (80, 24),
    )
    assert "range 60 yd, effect Will+6" in notes(player) and "Duration" not in player.words
    assert "Only a spell that you know goes into a matrix." in player.press("alt+u").words
    assert "Astral Sense Feel out" in player.words and "→" not in player.screen.rpartition("\n")[0]
    assert "● Astral Sense" not in player.press("space").words
    assert "Spell Matrix rank 1, holds Ignite" in player.press("alt+u").words
    assert "● Astral Sense" in player.press("enter").words
    assert player.data["matrices"] == {"spell-matrix": ["astral-sense"]}
    assert "12 min" in explained(player)  # Spellcasting 2, and 10.
    assert "And His Money" in player.press("2").selected and "Astral Sense" not in player.words
    assert "Astral Sense" in player.press("backspace").selected


def test_a_spell_of_another_list_is_marked_as_wrong(play):
    player = play(on(pip_as("wizard", spells=["air-armor"]), "spells")).press("end", "up")
    assert "✗ Air Armor" in player.words


def test_the_shop_prices_armor_for_the_race_and_stows_it(play):
    player = play(on(pip_as(equipment={"leather": 1, "knife": 1}), "equipment"), ROOMY)
    # A windling's armor costs a tenth more, and weighs a fifth.
    assert "3.625 of 40 lb carried" in player.words and "Knife ◂1▸ 3 cp melee +1" in player.words
    assert notes(player).startswith("Knife† 0.625 lb") and "As at creation" not in player.words
    words = explained(player)
    assert "Knife attack" in words and "Knife damage" in words
    assert "Leather ◂1▸ 11 sp armor 3/0" in find(player, "leather").words and "Leather† 3 lb" in notes(player)
    assert "Leather ◂1▸ 11 sp stowed" in player.press("ctrl+w").words and player.value("physical_armor") == 0
    assert "Stowed. 3 lb" in notes(player)
    assert player.press("ctrl+w").value("physical_armor") == 3
    assert "a windling can use sizes 1 to 2. Broadsword needs Strength 12" in find(player, "broadsword").words


def test_the_shop_says_that_later_trades_are_elsewhere(play):
    player = play(on(pip_as(ledger=[{"kind": "silver", "amount": 5}]), "equipment"))
    assert "As at creation; trade in play" in player.words


def test_talents_wait_for_a_discipline(play):
    assert "Choose a discipline first" in play(on(new_character("earthdawn"), "talents")).words


def test_only_a_magician_has_a_step_for_spells_in_play(play):
    assert "Play Advance Gear Ledger" in play(on(pip_as(), "play")).words
    assert "Play Advance Spells Gear Ledger" in play(on(pip_as("wizard"), "play")).words
