"""dungeonsheets' `create-character`, the one other terminal creator. It makes D&D characters."""

from functools import partial

from tests.benchmarks.rig import in_turn, installed, median_key
from tests.support.terminal import BACKSPACE, ENTER, TAB, Terminal, ctrl

# Its shortest way through each form: the one choice that it insists on, Tab up to OK, and Enter.
_THEIR_FORMS = (
    ("", 3),
    ("x", 2),
    (f"{TAB}{TAB}x", 2),
    ("x", 2),
    ("x", 2),
    ("", 11),
    ("", 2),
    ("", 2),
    (f"{TAB}x", 2),
    ("", 6),
    ("", 3),
)
_THEIR_KEYS = "".join(choice + TAB * tabs + ENTER for choice, tabs in _THEIR_FORMS)
_OUR_KEYS = (ENTER, ENTER, ENTER, ENTER, "f", ctrl("s"))


def rival(rig):
    theirs = [installed("dungeonsheets", "dungeonsheets==0.19.0") / "create-character"]
    env = {**rig.env, "TERM": "linux"}
    their_start, our_start = in_turn(partial(rig.start, theirs, b"Character Name", env), rig.our_start)
    rig.report("Against create-character: start", our_start, their_start)
    with Terminal(theirs, env) as terminal:
        terminal.seconds_until(b"Character Name")
        terminal.send("Rival").settle(0.3)
        their_key = median_key(terminal, ("x", BACKSPACE))[0]
        for key in _THEIR_KEYS:
            terminal.timed(key)
        terminal.until((rig.home / "rival.py").exists, "their file")
    with rig.app("--saves", rig.home / "rival") as terminal:
        terminal.send(*_OUR_KEYS[:-1]).expect("Name").settle(0.3, 0.3)
        our_key = median_key(terminal, ("x", BACKSPACE))[0]
        terminal.send("Rival", _OUR_KEYS[-1]).expect("Saved as")
    rig.report("Against create-character: a key in the name", our_key, their_key)
    rig.report("Against create-character: keys to a saved character", len(_OUR_KEYS), len(_THEIR_KEYS), unit="keys")
