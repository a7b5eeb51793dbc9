import pytest

from tests.support.characters import character
from tests.support.player import on
from tests.support.samples import pip
from tui.base.settings import Settings, built_in_palette


def test_the_chosen_theme_is_remembered(play, config):
    play().command("theme").select("light").press("enter")
    assert Settings(config).remembered_palette() == built_in_palette("light")


def test_a_theme_of_ones_own_and_a_broken_one(play, config):
    (config / "themes/ember.toml").write_bytes(b'\xef\xbb\xbfText = "White on #201010"\r\n')
    (config / "themes/broken.toml").write_text('text = "reddish"')
    player = play().command("theme").select("broken").press("enter")
    assert "broken.toml: text:" in player.words
    assert "#201010" in player.command("theme").select("ember").press("enter").app.export_screenshot()


def test_rebound_keys_act_and_show(play, config):
    (config / "keys.toml").write_text('Suggest = "u"\nmethod = ["F2", "s"]\n')
    player = play(on(character(game="earthdawn"), "attributes"))
    assert "u suggest" in player.screen and player.press("u").value("points_left") == 0
    assert "How are the scores made?" in player.press("s").screen


@pytest.mark.parametrize(
    ("text", "message"),
    [('sugest = "u"', "did you mean suggest?"), ('save = "ctrl-s"', "did you mean ctrl+s?"), ("save = ", "line 1")],
)
def test_a_mistake_in_the_keys_is_reported_and_the_defaults_hold(play, config, folder, text, message):
    (config / "keys.toml").write_text(text)
    player = play(on(pip()))
    assert message in player.words
    player.press("ctrl+s")
    assert (folder / "pip.toml").exists()


@pytest.mark.parametrize("key", ["[", ",", "+", "U", "é", "f5", "ctrl+b"])
def test_any_key_can_be_given_to_an_action(play, config, key):
    (config / "keys.toml").write_text(f'suggest = "{key}"', "utf-8")
    assert play(on(character(game="earthdawn"), "attributes")).press(key).value("points_left") == 0


def test_letters_given_to_actions_are_still_typed_in_a_text_field(pip_on, config):
    (config / "keys.toml").write_text('left = "h"\ndown = ["j", "down"]\nhelp = "i"\nquit = "q"\naccept = "a"')
    player = pip_on("details").type("hjiqa").press("down").type("x")
    assert player.character.name == "Piphjiqa"
