"""What the steps of a new adept show, and what their own keys do."""

from rules import new_character
from tests.support.adept_screens import WIDE, explained, find
from tests.support.player import on
from tests.support.samples import pip


def pip_as(discipline="warrior", **keys):
    """Dexterity and Perception 11 are step 5, Strength 7 step 4, Toughness 15 step 6, Charisma 19 step 8."""
    return pip(discipline=discipline, **keys)


def test_a_race_shows_its_modifiers_karma_movement_and_limits(play):
    player = play(on(pip_as(), "race"), WIDE)
    for row in (
        "Race Dex Str Tou Per Wil Cha Karma Move Limits Abilities",
        "Dwarf 0 +2 +3 0 0 -2 6/25 D6 -2 heat sight",
        "Troll 0 +4 +2 -1 +1 0 6/20 D4 0 Str 11+, Tou 11+ heat sight",
        "Windling +1 -4 -3 +1 0 +2 15/60 D10 -8 fly +2 Str to 11 flight",
        "Physical Defense +2. A point of karma costs 5 Legend Points. Limits: Str to 11.",
    ):
        assert row in player.words
    words = player.press("home").words
    assert "Dwarf: heat sight. A point of karma costs 10 Legend Points." in words and "Limits:" not in words


def test_a_race_and_a_discipline_of_ones_own_say_what_they_lack(play):
    own = {"races": {"Jubruq": {}}, "disciplines": {"Cook": {}}}
    player = play(on(pip_as("Cook", race="Jubruq", own=own), "race"))
    assert "Jubruq: no special abilities. A point" in player.words and "Karma Move" in player.words
    assert "Cook: starts with no talents. Source: player's own." in player.press("tab").words
    assert "matters to" not in player.press("tab").words


def test_a_discipline_shows_what_it_needs_and_starts_with(play):
    player = play(on(pip_as(race="troll"), "discipline"))
    assert "Warrior Dex Str Tou The all-round fighter" in player.words and "barred" not in player.words
    talents = "Acrobatic Strike, Air Dance, Melee Weapons, Unarmed Combat, Wood Skin and Karma Ritual"
    assert f"Warrior: starts with {talents} (list from another edition)." in player.words
    assert "edition). A troll may be barred from being an Archer" in player.press("home").words


def test_an_attribute_shows_its_race_value_step_and_dice(play):
    player = play(on(pip_as(), "attributes"))
    assert "Strength 11 6 -4 7 4 1D6" in player.words and "★ matters to a Warrior" in player.words
    words = explained(player)
    assert "Dexterity step" in words and "1D8" in words


def test_a_talent_shows_its_step_and_what_using_it_costs(play):
    player = play(on(pip_as(talents={"melee-weapons": 3, "air-dance": 1}), "talents"))
    for text in (
        "Acrobatic Strike ◂0▸ yes 0 must",
        "Air Dance 1 6 1D10 no 1 no",
        "Melee Weapons 3 8 2D6 yes 0 may",
        "The list: another edition. The ranks: unconfirmed.",
        "Its step is its rank + your Dexterity step. →",
    ):
        assert text in player.words
    assert "Versatility" not in player.words
    assert "Its step" not in player.select("Karma Ritual").words
    assert "Melee Weapons rank" in explained(player.select("Melee Weapons"))


def test_a_talent_says_its_bonus_and_that_it_is_borrowed(play):
    player = play(on(pip_as("beastmaster", race="human", talents={"versatility": 1}), "talents"))
    assert "its rank + your Strength step + 3." in player.select("Claw Shape").words
    assert "It is another discipline's, and takes up a rank of Versatility." in find(player, "air dance").words


def test_the_talents_of_ones_own_discipline_are_said_to_be_ones_own(play):
    own = {"disciplines": {"Cook": {"talents": {"climbing": 1}}}}
    assert "The list: player's own." in play(on(pip_as("Cook", own=own), "talents")).words


def test_each_kind_of_skill_shows_its_step_and_what_it_rests_on(play):
    skills = {"knowledge": {"Ancient Weapons": 2}, "artisan": {"Sculpting": 1}, "general": {"climbing": 1}}
    player = play(on(pip_as(skills=skills, established={"silver": 1}), "skills"), (80, 50))
    for text in (
        "Ancient Weapons ◂2▸ 7 1D12",
        "Sculpting 1 9 1D8+1D6",
        "Ancient Weapons: its step is its rank + your Perception step (another edition).",
    ):
        assert text in player.words
    assert "Sculpting: its step is its rank + your Charisma step" in find(player, "sculpting").words
    assert "Climbing ◂1▸ 6 1D10" in find(player, "climbing").words and "Climbing: Scale walls" in player.words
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
    assert "2 60 yd Will+6" in player.words and "Duration" not in player.words
    assert "Only a spell that you know goes into a matrix." in player.press("u").words
    assert "Astral Sense: Feel out" in player.words and "→" not in player.screen.rpartition("\n")[0]
    assert "● Astral Sense" not in player.press("space").words
    assert "Spell Matrix rank 1, holds Ignite" in player.press("u").words
    assert "● Astral Sense" in player.press("enter").words
    assert player.data["matrices"] == {"spell-matrix": ["astral-sense"]}
    assert "12 min" in explained(player)  # Spellcasting 2, and 10.
    assert "And His Money" in player.press("2").selected and "Astral Sense" not in player.words
    assert "Astral Sense" in player.press("backspace").selected


def test_a_spell_of_another_list_is_marked_as_wrong(play):
    player = play(on(pip_as("wizard", spells=["air-armor"]), "spells")).press("end", "up")
    assert "✗ Air Armor" in player.words


def test_the_shop_prices_armor_for_the_race_and_stows_it(play):
    player = play(on(pip_as(equipment={"leather": 1, "knife": 1}), "equipment"))
    # A windling's armor costs a tenth more, and weighs a fifth.
    assert "3.625 of 40 lb carried" in player.words and "Knife ◂1▸ 0.3 melee +1 0.625" in player.words
    assert "As at creation" not in player.words
    words = explained(player)
    assert "Knife attack" in words and "Knife damage" in words
    assert "Leather ◂1▸ 11 armor 3/0 3" in find(player, "leather").words
    assert "Leather ◂1▸ 11 stowed 3" in player.press("ctrl+w").words and player.value("physical_armor") == 0
    assert player.press("ctrl+w").value("physical_armor") == 3
    assert "a windling can use sizes 1 to 2. Broadsword needs Strength 12" in find(player, "broadsword").words


def test_the_shop_says_that_later_trades_are_elsewhere(play):
    player = play(on(pip_as(ledger=[{"kind": "silver", "amount": 5}]), "equipment"))
    assert "As at creation; later trades are in play" in player.words


def test_talents_wait_for_a_discipline(play):
    assert "Choose a discipline first" in play(on(new_character("earthdawn"), "talents")).words


def test_only_a_magician_has_a_step_for_spells_in_play(play):
    assert "Play Advance Gear Ledger" in play(on(pip_as(), "play")).words
    assert "Play Advance Spells Gear Ledger" in play(on(pip_as("wizard"), "play")).words
