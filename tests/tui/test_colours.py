import pytest

from tests.support.colours import FULL, INDEXED, use_full_colour_theme
from tests.support.terminal import CHARWRIGHT, Terminal, environment
from tui.colours import colour_depth


@pytest.mark.parametrize(
    ("variables", "depth"),
    [
        ({"TERM": "xterm-ghostty"}, "truecolor"),
        ({"TERM": "alacritty"}, "truecolor"),
        ({"TERM": "foot"}, "truecolor"),
        ({"TERM": "foot-extra"}, "truecolor"),
        ({"TERM": "wezterm"}, "truecolor"),
        ({"TERM": "xterm-kitty"}, "truecolor"),
        ({"TERM": "tmux-direct"}, "truecolor"),
        ({"TERM": "xterm", "COLORTERM": "24bit"}, "truecolor"),
        ({"TERM": "xterm-256color", "TERM_PROGRAM": "WezTerm"}, "truecolor"),
        ({"TERM": "screen-256color", "TERM_PROGRAM": "WezTerm"}, "256"),
        ({"TERM": "xterm-256color", "TERM_PROGRAM": "Apple_Terminal"}, "256"),
        ({"TERM": "screen-256color-bce"}, "256"),
        ({"TERM": "xterm-16color"}, "standard"),
        ({"TERM": "linux"}, "standard"),
        ({}, "standard"),
    ],
)
def test_the_depth_follows_from_the_environment(variables, depth):
    assert colour_depth(variables) == depth


@pytest.mark.parametrize(
    ("variables", "full", "indexed"),
    [
        ({"TERM": "alacritty"}, True, False),
        ({"TERM": "xterm-256color"}, False, True),
        ({"TERM": "xterm"}, False, False),
        ({"TERM": "foot", "NO_COLOR": "1"}, False, False),
        ({"TERM": "foot", "TEXTUAL_COLOR_SYSTEM": "256"}, False, True),
    ],
)
def test_the_app_sends_colours_of_that_depth(tmp_path, variables, full, indexed):
    use_full_colour_theme(tmp_path / "config")
    with Terminal(
        [CHARWRIGHT], environment(tmp_path, CHARWRIGHT_CONFIG=str(tmp_path / "config"), **variables)
    ) as terminal:
        output = terminal.expect("New character").output
    assert (FULL in output, INDEXED in output) == (full, indexed)
