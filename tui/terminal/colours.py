"""How many colours a terminal shows."""

from collections.abc import Mapping
from typing import Literal

Depth = Literal["standard", "256", "truecolor"]
"""Rich's names for 16, 256 and 16 million colours."""

# Parts of TERM, as in xterm-ghostty, foot-extra and tmux-direct.
_FULL_COLOUR = {"alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "truecolor", "wezterm"}
_FULL_COLOUR_PROGRAMS = {"ghostty", "iterm.app", "vscode", "wezterm"}


def colour_depth(environment: Mapping[str, str]) -> Depth:
    """The terminal's colour depth. Rich goes by COLORTERM, which ssh drops; TERM arrives, and often names it."""
    if environment.get("COLORTERM", "").strip().lower() in ("truecolor", "24bit"):
        return "truecolor"
    term = environment.get("TERM", "").strip().lower().split("-")
    if "16color" in term:
        return "standard"
    if _FULL_COLOUR.intersection(term):
        return "truecolor"
    # Inside screen or tmux, TERM_PROGRAM may be left over from the terminal that started it.
    if term[0] == "xterm" and environment.get("TERM_PROGRAM", "").lower() in _FULL_COLOUR_PROGRAMS:
        return "truecolor"
    return "256" if "256color" in term else "standard"
