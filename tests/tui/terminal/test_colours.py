from random import Random

import pyte
import pytest

from tests.support.colours import FULL, INDEXED, use_full_colour_theme
from tests.support.terminal import CHARWRIGHT, DOWN, ENTER, Terminal, ctrl, environment
from tui.terminal.colours import colour_depth
from tui.terminal.driver import _without_repeats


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
        *(({"TERM": name}, "standard") for name in ("linux", "screen", "tmux")),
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


def test_a_shortened_frame_draws_the_same():
    def drawn(frame):
        screen = pyte.Screen(20, 3)
        pyte.Stream(screen).feed(frame + "after")
        return [[screen.buffer[y][x] for x in range(20)] for y in range(3)]

    styles = [
        "38;5;1;48;5;234",
        "38;5;252;48;5;234",
        "1;38;5;252;48;5;234",
        "38;2;1;2;3;48;5;234",
        "38;5;1;48;5;24",
        "7",
    ]
    rng, saved = Random(1), 0
    for _ in range(200):
        pieces = [f"\x1b[{rng.choice(styles)}mab\x1b[0m" for _ in range(6)] + ["x", "\n\x1b[2;1H", "\x1b[1;3H"]
        rng.shuffle(pieces)
        frame = "".join(pieces)
        assert drawn(_without_repeats(frame)) == drawn(frame)
        saved += len(frame) - len(_without_repeats(frame))
    assert saved > 0


@pytest.mark.parametrize("variables", [{"TERM": "xterm"}, {"NO_COLOR": "1"}], ids=["16 colours", "no colour"])
def test_the_selection_in_a_menu_shows_without_colours(start, variables):
    def underlined():
        cells = (each for y in range(3, 24) for each in terminal.display.buffer[y].values())
        return "".join(each.data for each in cells if each.underscore)

    with start(**variables) as terminal:
        terminal.expect("New character").send(ctrl("p")).expect("what is this screen?")
        terminal.until(lambda: terminal.screen and "what is this screen?" in underlined(), "the action underlined")
        terminal.send(DOWN, ENTER).until(lambda: terminal.screen and "Earthdawn" in underlined(), "the game underlined")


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
