"""`./dev faults [crowd|kills|keys|gm|files|imports|tables|TROUBLE ...]`: the long runs.

Any fault stops them with its traceback.
Numbers are the seeds of `tables`, as in `./dev faults tables 7 8`; without any, the seed is 1.
"""

import sys
import tempfile
from pathlib import Path

from tests.faults import crowd, kills, mutations, random_keys, table_changes, travels
from tests.support.characters import GAMES

seeds = [int(word) for word in sys.argv[1:] if word.isdecimal()] or [1]
wanted = [word for word in sys.argv[1:] if not word.isdecimal()] or [
    "crowd",
    "kills",
    "keys",
    "gm",
    "files",
    "imports",
    "tables",
]
with tempfile.TemporaryDirectory() as folder:
    root = Path(folder)
    if "crowd" in wanted:
        (root / "crowd").mkdir()
        shown, drops, kills_in_mid_act = crowd.run(root / "crowd", 1000)
        print(
            f"{shown:,} acts shown as done, {drops} links dropped, {kills_in_mid_act} kills in mid-act and the "
            "server's: each act is in all of its files once, or in none",
            flush=True,
        )
    for trouble in (each for each in kills.TROUBLES if "kills" in wanted or each in wanted):
        print(
            f"200 kills, {trouble}: every file whole; a save had got through in {kills.run(root, trouble, 200)}",
            flush=True,
        )
    for game in GAMES if "keys" in wanted else ():
        print(
            f"5,000 random inputs, {game}: no fault, on {random_keys.run(root, game, 5000)} different steps",
            flush=True,
        )
    for game in GAMES if "gm" in wanted else ():
        random_keys.run_at_the_table(root, game, 2000)
        print(f"2,000 random inputs at the table, {game}: no fault, and undo gives the start", flush=True)
    if "files" in wanted:
        print(
            "10,000 mutated files: no fault; {:,} read, {:,} refused".format(*mutations.run(root, 10_000)), flush=True
        )
        for name, seconds in mutations.refuse_past_limits(root):
            print(f"Past a limit, {name}: refused in {seconds:.2f} s under 512 MB")
            assert seconds < 1
    if "imports" in wanted:
        print(f"{travels.run(root, 5000):,} imports among three libraries: each act is in each once", flush=True)
    if "tables" in wanted:
        unnoticed = 0
        for seed in seeds:
            for kind, among in zip(("excerpts'", "other"), table_changes.figures(), strict=True):
                found = table_changes.survivors(root, among, 30, seed)
                unnoticed += len(found)
                heading = f"30 changes of +1 among the {len(among):,} {kind} figures, seed {seed}: {len(found)} survive"
                print(heading, *found, sep="\n  ", flush=True)
        assert not unnoticed
