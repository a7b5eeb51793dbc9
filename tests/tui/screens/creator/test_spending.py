"""The steps on which ranks, picks and money are spent."""

from tests.support.characters import character, random_character
from tests.support.player import on
from tests.support.samples import pip
from tests.support.screen_parts import key_bar, notes, selected_row


def test_a_rank_is_raised_typed_and_dropped_and_the_arrows_are_foretold(pip_on):
    player = pip_on("talents", size=(119, 24))
    assert "←" not in notes(player) and "⏎ take" in key_bar(player)
    assert "◂1▸" in player.press("space").selected and "⏎ add one" in key_bar(player)
    assert "2 of 8 ranks spent" in player.press("right").screen
    assert "← One less Rank 2 → 1 ▼ Step 10 → 9 ▼" in notes(
        player
    ) and "→ One more Rank 2 → 3 ▲ Step 10 → 11 ▲" in notes(player)
    assert "→ Animal Bond can't start above rank 3." in notes(player.press("3"))
    assert player.press("space").data.get("talents") is None
    assert player.press("2", "up", "0").data.get("talents") is None
    for key, named in (("ctrl+o", "^o"), ("alt+c", "alt+c")):
        assert f"{named} does nothing here" in notes(player.press(key))


def test_a_count_goes_up_to_999(pip_on):
    player = pip_on("equipment").type("999")
    assert player.data.get("equipment") == {"knife": 999}
    assert player.press("up").paste("1000").data.get("equipment") == {"knife": 999}
    assert notes(player).startswith("1000: ") and "999" in notes(player).partition(".")[0]


def test_what_is_held_but_not_on_offer_is_marked_and_goes_when_dropped(pip_on):
    player = pip_on("talents", talents={"melee-weapons": 2}).press("end")
    assert selected_row(player).startswith("✗ Melee Weapons ◂2▸")
    assert "Melee Weapons" not in player.press("space").screen


def test_a_thing_that_is_held_once_has_a_tick_and_no_second_is_foretold(pip_on, play):
    player = pip_on("skills").press("end", "up")
    assert selected_row(player) == "T'skrang ◂ ▸" and selected_row(player.press("space")) == "T'skrang ◂✓▸"
    player = play(on(character(game="fullplate"), "options"), (80, 40)).press("space")
    assert "◂✓▸" in player.selected and "→" not in notes(player)


def test_the_row_for_ones_own_says_what_it_is_for_and_takes_no_number(pip_on):
    player = pip_on("skills").press("end")
    message = "Type in one that is not on the list. You have Windling and Dwarven already."
    assert notes(player).startswith(f"Your own {message}")
    assert notes(player.press("right")).count(message) == 1 and player.character == pip()
    assert notes(player.press("alt+c")).startswith("That is not a row of your own. ^o types one in.")
    assert selected_row(player.press("space").type("Cant").press("enter")) == "Cant ◂✓▸"
    assert "not on the list." in notes(player.select("Your own")) and "already" not in notes(player)


def test_a_skill_of_ones_own_keeps_its_rank_when_renamed_or_typed_again(pip_on):
    player = pip_on("skills", skills={"knowledge": {"Bees": 2}})
    assert notes(player.press("alt+c")).startswith("That is not a row of your own.")
    player.press("ctrl+o").type("bees").press("enter")
    assert selected_row(player).startswith("Bees ◂2▸") and notes(player).startswith("Bees")
    assert player.press("alt+c", "enter").data.get("skills") == {"knowledge": {"Bees": 2}}
    assert player.press("alt+c").type("BEES").press("enter").data.get("skills") == {"knowledge": {"BEES": 2}}
    player.press("alt+c").paste("horror lore").press("enter")
    assert player.data.get("skills") == {"knowledge": {"Horror Lore": 2}} and "Horror Lore" in player.selected


def test_an_item_of_ones_own_that_is_not_held_stays_so_when_changed(pip_on):
    player = pip_on("equipment", own={"items": {"Pebble": {"price": 1}}})
    assert notes(player.press("alt+c")).startswith("That is not a row of your own.")
    player.type("/pebb").press("escape", "alt+c").type("Stone").press("ctrl+s")
    assert player.data.get("own") == {"items": {"Stone": {"price": 1}}} and player.data.get("equipment") is None


def test_a_list_that_is_closed_takes_no_row_of_ones_own(play):
    player = play(on(character(game="edd2", level=5, improvements={"faith": 2, "resistance": 1}), "choices"))
    assert notes(player.press("ctrl+o")).startswith("Resistances: only those on the list can be taken.")


def test_the_arrows_and_the_signs_lower_and_raise_a_rank(pip_on):
    player = pip_on("talents", talents={"tracking": 3}).select("Tracking")
    assert [player.press(key).data["talents"]["tracking"] for key in ("left", "-", "right", "+")] == [2, 1, 2, 3]


def test_the_shop_filters_as_you_type(pip_on):
    player = pip_on("equipment").type("/leath")
    assert "Padded leather" in player.screen and "Broadsword" not in player.screen
    player.press("escape", "space")
    assert (player.value("physical_armor"), player.value("silver")) == (3, 109)
    assert player.press("ctrl+w").value("physical_armor") == 0


def test_an_item_of_ones_own_is_selected_once_it_is_added(pip_on):
    player = pip_on("equipment").press("ctrl+o").type("Lucky pebble").press("ctrl+s")
    assert list(player.data["own"]["items"]) == ["Lucky pebble"] and player.data["equipment"] == {"Lucky pebble": 1}
    assert "Lucky pebble" in player.selected and "Lucky pebble is stowed" in player.press("ctrl+w").screen


def test_tab_goes_on_from_skills_that_are_all_typed_in(play):
    player = play(on(random_character("quest-of-destiny"), "skills"))
    assert "Your own" in player.selected and player.press("tab").step == "book"


def test_an_item_of_ones_own_keeps_its_count_when_renamed(pip_on):
    player = pip_on("equipment", equipment={"Pebble": 3}, own={"items": {"Pebble": {"price": 1}}})
    player.type("/pebble").press("escape", "alt+c", "ctrl+u").type("Stone").press("ctrl+s")
    assert player.data["equipment"] == {"Stone": 3} and "Stone" in player.selected


def test_a_skill_is_not_renamed_onto_another(play):
    start = pip(skills={"knowledge": {"Bees": 2, "Wasps": 1}})
    player = play(on(start, "skills")).select("Wasps").press("alt+c").type("bees").press("enter")
    assert "You have Bees already" in player.words and player.character == start
