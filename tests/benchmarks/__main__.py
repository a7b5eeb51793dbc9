"""`./dev bench [GROUP ...]`: each row is a ratio to its baseline, measured in the same run."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.benchmarks import downtime, holds, paths, rival, serving, table, targets
from tests.benchmarks.rig import Rig

GROUPS = {
    "start": targets.start,
    "keys": targets.keys,
    "steps": targets.steps,
    "commands": targets.commands,
    "library": targets.library,
    "ledger": targets.ledger,
    "holds": holds.holds,
    "serve": serving.serve,
    "table": table.table,
    "downtime": downtime.downtime,
    "rival": rival.rival,
    "other-commands": paths.other_commands,
    "screens": paths.screens,
}

if unknown := set(sys.argv[1:]) - set(GROUPS):
    sys.exit(f"Unknown: {', '.join(unknown)}. The groups are: {', '.join(GROUPS)}")
with tempfile.TemporaryDirectory() as home, closing(Rig(Path(home))) as rig:
    print(f"{'Work':<58}{'ratio':>8}  {'ours':>8} /{'baseline':>8}       target")
    for name in sys.argv[1:] or GROUPS:
        try:
            GROUPS[name](rig)
        except pytest.skip.Exception as lack:
            print(f"{name}: not measured. {lack}")
sys.exit(f"{rig.misses} missed." if rig.misses else 0)
