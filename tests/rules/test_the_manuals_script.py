import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/rules.md").read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("script", SCRIPTS, ids=["a character", "a fight"])
def test_the_script_prints_what_its_comments_say(script):
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (run.stderr, run.stdout.splitlines()) == ("", re.findall(r"print\(.*  # (.*)", script))
