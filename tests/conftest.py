import contextlib
import gc
import io

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.support.characters import PIP
from tests.support.player import Player
from tui.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail each test that would be skipped")


def pytest_collection_finish():
    """The collector would take a fifth of the run, mostly to look through the modules and tests again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", report.longrepr[-1]
    return report


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test meets the real library, config folder or terminal settings."""
    monkeypatch.setenv("CHARWRIGHT_SAVES", str(tmp_path / "library"))
    monkeypatch.setenv("CHARWRIGHT_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("NO_COLOR", "COLORTERM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "library").mkdir(exist_ok=True)
    return tmp_path / "library"


@pytest.fixture
def play(tmp_path):
    """Starts the app, with someone at the keyboard."""
    with contextlib.ExitStack() as stack:
        yield lambda *args, **kwargs: stack.enter_context(contextlib.closing(Player(tmp_path, *args, **kwargs)))


@pytest.fixture
def cli():
    """Runs a command, and gives its exit code, output and messages."""

    def run(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                code = main([str(argument) for argument in arguments])
            except SystemExit as exit:
                code = exit.code
            finally:
                gc.enable()
        return code, out.getvalue(), err.getvalue()

    return run


@pytest.fixture
def pip_file(folder):
    (folder / "pip.toml").write_text("# By hand.\n" + PIP)
    return folder / "pip.toml"
