"""`./dev record`: the README's recording, as an SVG that shows one screen after another."""

import contextlib
import os
import re
import tempfile
from pathlib import Path

from saves.library import Quota
from tests.support.player import Player

SECONDS_A_FRAME = 1.8
# The keys, and what they must lead to.
_FRAMES = (
    ((), "Welcome"),
    (("enter", "enter", "down"), "Elf"),
    (("enter", *"wiz"), "Find wiz"),
    (("enter", "s"), "66 of 66"),
    (("down", "down", "down", "left"), "Points left"),
    (("right", "f", *"Maelis"), "Who is this?"),
    (("enter", "enter"), "Ready"),
    (("p", "down", "9", "enter"), "against 9"),
)


def _screens(folder):
    # A guest's screens hold no path.
    with contextlib.closing(Player(folder, size=(80, 24), seed=7, quota=Quota(99, 10**6))) as player:
        return [player.press(*keys).until(shown).picture() for keys, shown in _FRAMES]


def recording(folder):
    screens = _screens(folder)
    count, box = len(screens), re.search(r'viewBox="([^"]+)"', screens[0])[1]
    timing = f"{count * SECONDS_A_FRAME:g}s step-end infinite"
    style = f".frame+.frame{{opacity:0}}.frame{{animation:shown {timing}}}"
    style += f"@keyframes shown{{0%{{opacity:1}}{100 / count:.3f}%{{opacity:0}}}}"
    frames = (
        f'<g class="frame" style="animation-delay:{place * SECONDS_A_FRAME:g}s">{screen}</g>'
        for place, screen in enumerate(screens)
    )
    whole = f'<svg viewBox="{box}" xmlns="http://www.w3.org/2000/svg"><style>{style}</style>{"".join(frames)}</svg>'
    return re.sub(r"@font-face \{.*?\}", "", whole, flags=re.DOTALL)  # They name fonts on the web.


if __name__ == "__main__":
    os.environ["TERM"] = "xterm-256color"
    with tempfile.TemporaryDirectory() as folder:
        Path("docs/images/making.svg").write_text(recording(Path(folder)), "utf-8")
