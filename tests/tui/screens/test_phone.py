"""A phone's window, driven by touch."""

import pytest

from tests.support.stage import box_words, topic

PHONE = (40, 20)


def tap(player, text, times=1):
    for _ in range(times):
        player.click(text)
    return player


def test_a_character_is_made_saved_and_rolled_for_by_touch_alone(play, folder):
    player = tap(tap(play(size=PHONE), "New character"), "Earthdawn")
    tap(tap(player, "Human", 2), "Beastmaster", 2)
    player.click_at(player.screen.split("\n")[5].rindex("▸"), 5)
    assert player.data["attributes"]["dexterity"] == 11
    tap(tap(player, "s suggest"), "? menu")
    tap(player, "Finish the rest")
    tap(tap(player, "done"), "[ Save ]")
    assert player.file.sheet.status == "ready" and len(list(folder.glob("*.toml"))) == 1
    tap(tap(player, "[ Play ]"), "Initiative")
    assert player.log[-1].startswith("Initiative: ") and player.keys_pressed == 0


def test_a_tap_on_a_card_shows_the_whole_of_it(pip_on):
    player = pip_on("race", PHONE)
    assert "Suits" not in player.words and "more" in player.words
    assert topic(tap(player, "Winged")) == "Explanation" and "Suits" in box_words(player)


@pytest.mark.parametrize("size", [PHONE, (44, 24), (79, 24)])
def test_play_has_room_for_its_list_its_health_and_the_last_roll(pip_on, size):
    player = pip_on("play", size).will_roll(7).press("enter")
    assert "0 taken of 38" in player.words or "0/38" in player.words
    assert "Recovery Test 6" in player.words and "Initiative 7" in " ".join(player.screen.split())


def test_no_hint_names_a_key_that_a_phone_lacks(pip_on):
    player = pip_on("talents", PHONE)
    screens = [player.screen, player.command("suggest").screen, player.press("?").screen]
    screens += [player.press("escape").go_to("Details").screen, player.go_to("Play").press("m").screen]
    assert not [each for each in screens if "^" in each or "alt+" in each or "F1" in each]
    assert "Gained, or with - spent" in screens[-1]
