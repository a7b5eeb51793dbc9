"""How keys are named and ordered, and the keys that a player chooses."""

import re

import pytest

from tests.support.characters import character
from tests.support.player import on
from tests.support.samples import pip
from tui.base.keys import keys_of, shown
from tui.base.settings import Settings


def key_bar(player):
    return re.split(" {2,}", player.screen.splitlines()[-1].strip())


def test_keys_may_be_spelled_loosely_but_a_letter_keeps_its_case(config):
    (config / "keys.toml").write_text('Save_As = "Ctrl + B"\nundo = ["U", 7]\nredo = []')
    settings = Settings(config)
    assert (settings.chosen_keys, settings.complaints) == ({"save-as": ["ctrl+b"], "undo": ["U", "7"], "redo": []}, [])


def test_a_mistake_costs_only_its_own_action_and_is_quoted_in_short(config):
    long = "x" * 99
    (config / "keys.toml").write_text(
        f'{long} = "a"\nsave = ["b", "{long}", "yy"]\nredo = ["ctrl-b", "yy"]\nundo = "c"'
    )
    settings = Settings(config)
    action, key, typo = (each.removeprefix(f"{config / 'keys.toml'}: ") for each in settings.complaints)
    assert action.startswith(f"unknown action {long[:60]}; ") and key.startswith(f'save: unknown key "{long[:60]}"; ')
    assert "did you mean ctrl+b?" in typo and settings.chosen_keys == {"undo": ["c"]}


def test_keys_are_named_in_short(monkeypatch):
    keys = ("enter", "escape", "left", "right", "up", "down", "f1", "f2", "ctrl+s", "question_mark", "space")
    assert [shown(key) for key in keys] == ["⏎", "esc", "←", "→", "↑", "↓", "F1", "F2", "^s", "?", "space"]
    monkeypatch.setenv("TERM", "linux")
    assert [shown(key) for key in ("enter", "escape")] == ["enter", "esc"]


@pytest.mark.parametrize(("action", "keys"), [("undo", ["s", "e"]), ("suggest", ["ctrl+g"]), ("redo", ["ctrl+y"])])
def test_a_key_that_is_given_to_one_action_is_taken_from_the_others(action, keys):
    assert keys_of(action, {"undo": ["s", "e"]}) == keys


def test_a_moved_key_leaves_its_old_action_and_other_screens_keep_theirs(pip_on, config):
    (config / "keys.toml").write_text('method = "u"')
    player = pip_on("attributes")
    assert "m does nothing here" in player.press("m").words
    assert "Gain or spend money" in player.press("p", "ctrl+p").type("money").screen
    assert "does nothing" not in player.press("escape", "m").words


def test_an_action_that_has_lost_its_key_stays_in_the_menu(pip_on, config):
    (config / "keys.toml").write_text('save = "ctrl+z"')
    player = pip_on("attributes")
    assert "the menu takes it back" in player.go_to("Talents").press("ctrl+g").words
    assert player.command("Undo").character == pip()


def test_the_key_bar_has_the_steps_own_keys_before_those_of_every_step(pip_on):
    player = pip_on("attributes", size=(200, 30))
    own, usual = ["next", "change", "suggest", "finish", "method"], ["back", "quit", "undo", "all actions"]
    assert [each.partition(" ")[2] for each in key_bar(player)] == [*own, *usual]
    assert key_bar(player.press("p"))[:6] == ["⏎ roll", "k with karma", "h hit", "o conditions", "r round", "c recover"]


def test_the_menu_says_what_enter_and_the_arrows_do_here(pip_on):
    words = pip_on("play", size=(100, 70)).press("f1").words
    assert "Roll ⏎" in words and re.search("Add a [a-z ]*step[a-z ]* →", words) and "Take a hit h" in words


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


def test_the_first_two_mistakes_in_the_config_are_reported(play, config):
    (config / "keys.toml").write_text('sugest = "a"\nundoo = "b"\nredoo = "c"')
    words = play(size=(240, 50)).words
    assert "sugest" in words and "undoo" in words and "redoo" not in words
