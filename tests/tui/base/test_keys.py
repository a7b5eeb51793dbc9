"""The config folder, and how keys are named and ordered."""

import pytest

from tests.support.samples import pip
from tui.base.keys import keys_of, shown
from tui.base.settings import Settings, built_in_palette
from tui.base.setup import default_config_folder
from tui.terminal.colours import colour_depth


def key_bar(player):
    return player.screen.splitlines()[-1].strip().split("  ")


def test_the_config_folder_is_the_systems_unless_another_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setenv("CHARWRIGHT_CONFIG", "~/mine")
    assert default_config_folder() == tmp_path / "mine"
    monkeypatch.setenv("CHARWRIGHT_CONFIG", "")
    assert default_config_folder() == tmp_path / ".config/charwright"


def test_without_a_config_folder_the_defaults_hold_and_a_theme_can_be_remembered(tmp_path):
    settings = Settings(tmp_path / "not/yet")
    assert (settings.remembered_palette(), settings.complaints) == (built_in_palette("dark"), [])
    for name in ("terminal", "light"):
        settings.remember_theme(name)
        assert settings.theme_name == Settings(tmp_path / "not/yet").theme_name == name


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


@pytest.mark.parametrize(
    ("text", "theme", "complaint"),
    [
        ('Theme = "High Contrast"', "high-contrast", ""),
        ('theme = "ligth"', "dark", 'settings.toml: theme: there is no "ligth"; did you mean light?'),
        (f'theme = "{"x" * 99}"', "dark", f'there is no "{"x" * 60}";'),
        ("theme = ", "dark", "settings.toml: line 1"),
    ],
    ids=["loose", "typo", "long", "broken"],
)
def test_the_remembered_theme_or_else_the_dark_one(config, text, theme, complaint):
    (config / "settings.toml").write_text(text)
    settings = Settings(config)
    assert settings.remembered_palette() == built_in_palette(theme)
    assert [complaint in each for each in settings.complaints] == [True] * bool(complaint)


def test_a_theme_of_ones_own_wins_its_name_and_takes_the_rest_from_the_terminal_theme(config):
    (config / "themes/dark.toml").write_text('title = "red"')
    styles = Settings(config).remembered_palette().styles
    assert str(styles["title"]) == "red" and styles["heading"] == built_in_palette("terminal").styles["heading"]


@pytest.mark.parametrize(
    ("variables", "depth"),
    [
        *(({"TERM": name}, "truecolor") for name in ("contour", "rio", "xterm-truecolor", " Foot ")),
        *(({"TERM": "xterm", "TERM_PROGRAM": name}, "truecolor") for name in ("ghostty", "iTerm.app", "vscode")),
        ({"COLORTERM": " TrueColor "}, "truecolor"),
        ({"TERM": "xterm-256color", "COLORTERM": "yes"}, "256"),
        ({"TERM": "xterm-16color", "TERM_PROGRAM": "vscode"}, "standard"),
        ({"TERM": "foot-16color"}, "standard"),
    ],
)
def test_each_terminal_of_the_manual_gets_its_colours(variables, depth):
    assert colour_depth(variables) == depth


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
    assert "Gain or spend silver" in player.press("p", "ctrl+p").type("silver").screen
    assert "does nothing" not in player.press("escape", "m").words


def test_an_action_that_has_lost_its_key_stays_in_the_palette(pip_on, config):
    (config / "keys.toml").write_text('save = "ctrl+z"')
    player = pip_on("attributes")
    assert "the palette takes it back" in player.go_to("Talents").press("s").words
    assert player.command("Undo").character == pip()


def test_the_key_bar_has_the_steps_own_keys_between_those_of_every_step(pip_on):
    player = pip_on("attributes", size=(200, 30))
    leading, trailing = ["change", "next", "suggest"], ["save", "finish", "explain", "back", "go to", "undo", "all"]
    assert [each.partition(" ")[2] for each in key_bar(player)] == [*leading, "method", *trailing, "help"]
    assert key_bar(player.press("p"))[:7] == [
        *("←→ step", "space roll", "k +karma", "h hit", "o conditions", "r round", "c recover")
    ]


def test_help_says_what_the_arrows_and_space_do_here(pip_on):
    words = pip_on("play", size=(100, 70)).press("f1").words
    assert "←→ Step: the selected row" in words and "space Roll: the selected row" in words and "h Take a hit" in words
