"""The config folder and its themes."""

import pytest

from tests.support.screen_parts import says
from tui.base.settings import Settings, built_in_palette
from tui.base.setup import default_config_folder


def test_a_theme_of_ones_own_and_a_broken_one(play, config):
    (config / "themes/ember.toml").write_bytes(b'\xef\xbb\xbfText = "White on #201010"\r\n')
    (config / "themes/broken.toml").write_text('text = "reddish"')
    player = play(size=(240, 24)).command("theme").select("broken").press("enter")
    assert says(player, "broken.toml: text:")
    assert "#201010" in player.command("theme").select("ember").press("enter").app.export_screenshot()


def test_choosing_a_theme_again_shows_its_changed_file(play, tmp_path):
    (tmp_path / "config/themes").mkdir(parents=True)
    (tmp_path / "config/themes/dark.toml").write_text('text = "#ffffff on #101010"')
    player = play()
    (tmp_path / "config/themes/dark.toml").write_text('text = "#000000 on #f0f0f0"')
    player.command("theme").press("1")
    assert player.app.screen.styles.background.hex == "#F0F0F0"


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


def test_the_theme_changes_at_once_and_the_menu_marks_the_one_in_use(play, config):
    player = play().command("theme")
    assert "dark in use" in player.words and player.screen.count("in use") == 1
    dark = player.press("escape").app.screen.styles.background
    player.command("theme").select("light").press("enter")
    assert player.app.screen.styles.background.brightness > 0.5 > dark.brightness
    assert "too few colours" not in player.words and "light in use" in player.command("theme").words
    assert Settings(config).remembered_palette() == built_in_palette("light")


@pytest.mark.parametrize(
    ("variable", "value", "palette"),
    [("TERM", "xterm", built_in_palette("terminal")), ("NO_COLOR", "1", built_in_palette("terminal").without_colour())],
    ids=["16 colours", "no colour"],
)
def test_a_theme_that_the_terminal_cannot_show_is_only_remembered(play, config, monkeypatch, variable, value, palette):
    monkeypatch.setenv(variable, value)
    player = play().command("theme").press("3")
    assert "light is remembered, but this terminal shows too few colours for it." in player.words
    assert (player.app.palette, Settings(config).theme_name) == (palette, "light")


def test_a_theme_of_sixteen_colours_is_shown_on_a_terminal_of_sixteen(play, config, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    (config / "themes/green.toml").write_text('text = "green on black"')
    (config / "settings.toml").write_text('theme = "green"')
    assert play().app.screen.styles.color.ansi == 2
