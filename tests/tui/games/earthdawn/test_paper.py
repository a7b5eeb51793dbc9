"""Typing in an adept from paper: the keys around the questions."""

from tests.support.adept_screens import adept
from tests.support.characters import character
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes
from tests.support.stage import role_of

PAPER = [
    "Brakka",
    "ork",
    *("warr 6", ""),
    *("19", "20", "17", "12", "11", "9", "dex 3, str 2"),
    *("melee 7", "avoid 7", "wood 6", "air d 6", "karma 6", "dura 6", "unarmed 4", "acro 5", "antic 6", "throw 3"),
    *("tiger 4", "down 6", "war weaving 5", "swift 6", "life 2", ""),
    *("horror lore 2", "climb 3", "art: whittling 1", ""),
    *("broadsword +2", "hardened", "2 daggers", "lucky pebble", "", ""),
    *("bracers 2", ""),
    "",
    *("58,000", "1200", "340", "22"),
]


def blank(discipline=""):
    circles = {"circles": {discipline: 3}} if discipline else {}
    return character(game="earthdawn", discipline=discipline, established={"legend_points": 0, **circles})


def test_a_new_one_from_paper_starts_without_legend_points(play):
    player = play().select("Enter an existing").press("enter")
    assert player.value("legend_points") == 0 and "finish" not in key_bar(player.resize(120, 24))


def test_the_arrows_take_what_is_typed_and_move_by_one(play):
    player = play(on(blank(), "established"))
    assert "What the character is called." in player.words and "✓ Name" not in player.words
    player.type(" Bo ").press("down")
    assert "✓ Name Bo" in player.words and "Race" in player.selected and "━ Race ━" in player.screen
    assert role_of(player, "Name  ") == "good" and role_of(player, "Willpower") == "text"
    assert "dwarf" in player.screen
    assert "Name" in player.type("ork").press("up").selected and "✓ Race Ork" in player.words
    assert notes(player) == "What the character is called."
    assert "Race" in player.press("enter").selected
    assert "Disciplines" in player.type("elf").press("enter").selected
    assert "✓ Strength 12" in player.click("Strength").type("12").press("enter").words


def test_the_notes_say_what_enter_takes_and_a_list_in_full(play):
    player = play(on(adept(talents={"melee-weapons": 3, "wood-skin": 2, "air-dance": 1}), "established"))
    player.press(*["down"] * 10)
    assert "Enter alone goes on. Air Dance 1, Wood Skin 2, Melee Weapons 3" in player.words
    assert "Enter takes Unarmed Combat 2." in player.type("unar 2").words and "Else" not in player.words
    assert "Write art: before an artisan skill." in player.press("ctrl+u", "down").words
    player.press("down")
    assert "Enter takes Shortbow. Else: Shortbow arrow, 20 shortbow arrows." in player.type("shortb").words
    assert "Enter takes Short sword. Else: Dwarf sword, Troll sword, Two-handed sword, Windling sword." in (
        player.press("ctrl+u").type("sw").words
    )
    assert "Enter takes Sap. Else: Short sword, Spear, Spiked mace, Sling." in player.press("backspace").words


def test_saving_takes_what_is_typed(play, folder):
    player = play(on(blank(), "established")).type("Brakka").press("ctrl+s")
    assert 'name = "Brakka"' in (folder / "brakka.toml").read_text() and not player.file.is_dirty


def test_only_the_same_text_entered_again_is_insisted_on(play):
    player = play(on(blank("warrior"), "established")).press(*["down"] * 12).type("qq").press("enter", "q", "enter")
    assert 'No item is called "qqq"' in player.words and "equipment" not in player.data
    assert player.press("enter").data["equipment"] == {"Qqq": 1} and "Gear" in player.selected


def test_a_circle_six_warrior_is_entered_by_typing_and_enter_alone(play):
    player = play().select("Enter an existing").press("enter")
    for line in PAPER:
        player.type(line).press("enter")
    # Five minutes allow 600 keys, at two a second.
    assert player.step == "characteristics" and sum(len(line) + 1 for line in PAPER) < 400
    data = player.data
    assert len(data["established"]["talents"]) == 15 and data["established"]["talents"]["thread-weaving"] == 5
    assert data["equipment"] == {"broadsword": 1, "hardened-leather": 1, "dagger": 2, "Lucky Pebble": 1}
    assert data["skills"] == {"knowledge": {"Horror Lore": 2}, "artisan": {"Whittling": 1}, "general": {"climbing": 3}}
    assert player.values("circle", "legend_total", "silver", "karma") == (6, 58000, 340, 22)
    assert (player.value("weapon_forged_broadsword_damage_step"), player.value("physical_defense")) == (
        8 + 5 + 2,
        10 + 2,
    )
    assert "The paper has +1" in player.select("Physical Defense").type("13").words
    assert player.press("a").value("physical_defense") == 13
    assert "Ready" in player.press(*["tab"] * 4).screen and "established" in player.screen


def test_a_slip_on_paper_is_reported_and_can_be_taken_back(play):
    player = play().select("Enter an existing").press("enter", "down", "down").type("wizard").press("enter")
    assert "Type the circle" in player.words
    player.type(" 3").press("enter", *["down"] * 8).type("spelcasting 4").press("enter")
    assert "Enter again takes Spellcasting" in player.words
    player.press("enter").type("spell matrix (Ignite) 3, spell matrix 2/9, astral sight 1").press("enter")
    player.type("astral sight 0").press("down")
    assert player.data["established"]["talents"] == {
        "spellcasting": 4,
        "spell-matrix": 3,
        "spell-matrix-2": 2,
    }
