"""From an empty library to an attack and a hit, in the games that need the player's book."""

from rules import new_character
from tests.support.characters import character, random_character
from tests.support.player import on


def new(play, title):
    return play().press("enter").select(title).press("enter")


def finish(player):
    return player.press("ctrl+f", "enter")


def fill_blanks(player, *numbers):
    player.go_to("From your book")
    for number in numbers:
        player.type(str(number)).press("down")
    assert not player.file.sheet.missing


def add_axe(player):
    return (
        player.go_to("From your book")
        .select("Add a weapon")
        .press("enter")
        .type("Axe")
        .press("down")
        .type("1d8")
        .press("ctrl+s")
    )


def take_hit(player, damage):
    return player.press("h").type(str(damage)).press("ctrl+s")


def test_fullplate_from_nothing_to_a_fight(play):
    player = new(play, "Full")
    for step, name in (("Race", "Human"), ("Class", "Knight")):
        player.go_to(step).press("ctrl+o").type(name).press("ctrl+s")
    player.go_to("Attributes").press("m").type("4").type("17")
    finish(player).go_to("Review")
    assert "7 blanks open" in player.words and "Ready" not in player.words
    fill_blanks(player, 31, 10, 2, 1, -1, 0, 12)
    assert player.value("base_reflex") == -1
    assert "✓ Ready" in add_axe(player).go_to("Review").words
    # Strength 17 is +1 to hit and +2 damage.
    player.press("p").select("Axe, attack").will_roll(12, 5).type("15").press("space", "space")
    assert player.log[-2].startswith("Axe, attack: 15 against 15: success")
    assert player.log[-1].startswith("Axe, damage: 7")
    assert "9 taken of 31" in take_hit(player, 9).words and "Armor Class 10" in player.words


def test_edd2_from_nothing_to_a_fight(play):
    player = new(play, "edd2")
    assert "Level 20" in player.words
    player.go_to("Improvements").select("Mental").press("right")
    player.go_to("Equipment").select("Bow").press("space")
    fill_blanks(finish(player), 6, 3)
    assert "✓ Ready" in player.go_to("Review").words
    assert "It does 1 damage." in player.press("p").select("Bow, attack").words
    player.will_roll(3).type("3").press("space")
    assert "3 against 3: success" in player.log[-1]
    assert "2 taken of 6" in take_hit(player, 2).words and "DYING" not in player.words
    assert "DYING" in take_hit(player, 4).words


def test_quest_of_destiny_from_nothing_to_a_fight(play):
    player = new(play, "Quest").select("Half-Orc").press("enter").select("Fighter").press("enter")
    player.press("m").type("2").type("15")
    fill_blanks(finish(player), 30, 12, 9, 11, 10, 10, 10, 0, 1, 4, 150)
    add_axe(player).go_to("Review").press("p")
    # Strength 15 + 2 has Accuracy +2 and Power +3. Half of Physical rank 2 comes off a blow.
    player.select("Axe, attack").will_roll(12, 5).type("14").press("space", "space")
    assert player.log[-2].startswith("Axe, attack: 14 against 14: success")
    assert player.log[-1].startswith("Axe, damage: 8")
    assert "8 taken of 30" in take_hit(player, 9).words and "Fortitude 12" in player.words


def test_what_was_typed_once_serves_the_next_character(play):
    player = add_axe(play(on(random_character("fullplate"))))
    player.press("alt+k", "enter").type("Vale").press("enter")
    assert not player.character.own and "weapon_axe_damage" in player.file.sheet.values
    player.select("Add a spell").press("space").type("[b]Spark").press("ctrl+s", "alt+k", "enter")
    (vale,) = player.library.campaigns.readable()
    assert vale == player.character.campaign and "[b]Spark" in player.words
    player.close()
    second = play(on(new_character("fullplate", vale), "lists")).select("Axe").press("space")
    assert str(second.file.sheet.rollables["weapon_axe_damage"].dice) == "1D8"


def test_a_new_level_asks_for_the_figures_that_it_changes(play):
    who = character(game="fullplate", name="Al", figures={"hit_points": 12, "attack_bonus": 1, "base_move": 12})
    player = play(on(who, "advance")).press("space")
    assert "Level 2" in player.words and "It was 12." in player.words and "Base Move" not in player.words
    player.type("19").press("ctrl+s")
    assert player.value("hit_points") == 19 and [each.id for each in player.file.sheet.outgrown] == ["attack_bonus"]
    assert "was 1" in player.go_to("From your book").select("Attack bonus").selected
    assert not player.press("space").file.sheet.outgrown and player.value("attack_bonus") == 1
