"""The longest that an input within the limits holds the screen: the worst key, until the next is answered."""

from rules.engine.character.keys import NOTES
from saves.library.writing import encode
from tests.benchmarks import samples
from tests.support.terminal import DOWN, END, ENTER, LEFT, UP, ctrl

TARGET = 60
_HIGHEST_STEP = 300
PAGE_DOWN = "\x1b[6~"


def _cases():
    """Each has a name, a file's bytes, a step, the keys that lead up to it, and the keys that are timed."""
    adept = samples.usual("earthdawn")
    plain, mighty = encode(adept), encode(samples.with_initiative(adept, _HIGHEST_STEP))
    for dice in ("10d999", "40d250", "40d999"):
        weapon = encode(samples.with_weapon(dice))
        yield f"The odds of {dice}", weapon, "play", (), ("+", "9", "9", "e")
    yield f"The odds of step {_HIGHEST_STEP}", mighty, "play", (), ("+", "9", "9", "e")
    yield "Comparing the methods' odds", plain, "attributes", (), ("o",)
    notes = encode(adept.set(NOTES, ("A long tale, told again and again. " * 20 + "\n") * 140))
    yield "Notes of 100,000 characters: a letter", notes, "details", (DOWN, DOWN, DOWN), "abc"
    yield "  their review", notes, "details", (ctrl("t"), "review"), (ENTER, END)
    yield "A PDF at circle 15", encode(samples.tenfold("earthdawn")), "review", ("x",), (ENTER,)
    for entries in (3000, 15_000):
        career = encode(samples.as_played(samples.veteran(entries)))
        yield f"{entries:,} entries: an act, and its undo", career, "play", (), ("t", ctrl("z"))
        yield "  the ledger, and its end", career, "play", (ctrl("t"), "ledger"), (ENTER, END, UP)
        yield "  removing one from the middle", career, "ledger", (PAGE_DOWN * 20,), ("d",)
        yield "  the same with a comment", b"# Mine\n" + career, "ledger", (PAGE_DOWN * 20,), ("d",)
        yield "  searching it", career, "ledger", ("/",), "sil"
        yield "  changing an attribute, and a save", career, "attributes", (), (LEFT, ctrl("s"))
        yield "  its versions", career, "play", ("t",), (ctrl("v"),)


def holds(rig):
    for index, (name, data, step, leading, timed) in enumerate(_cases()):
        (path := rig.home / f"held-{index}.toml").write_bytes(data)
        with rig.app("open", path, "--step", step) as terminal:
            for key in leading:
                terminal.send(key).settle(0.3)
            rig.report(name, max(terminal.held_by(key) for key in timed), rig.floor_key(), TARGET)
    library = rig.home / "long-library"
    library.mkdir()
    for entries in (3000, 15_000):
        (library / "long.toml").write_bytes(encode(samples.as_played(samples.veteran(entries))))
        with rig.app("--saves", library) as terminal:
            terminal.send(END).settle(0.6)
            rig.report(f"Opening a file of {entries:,} entries", terminal.held_by(ENTER), rig.floor_key(), TARGET)
