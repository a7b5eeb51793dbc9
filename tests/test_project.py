"""The installed program, and the manual."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest
from textual.app import App
from textual.screen import Screen
from textual.widgets import Input, TextArea

from tests.support import machine
from tests.support.characters import GAMES, campaign, character, sheet
from tests.support.ssh import Server, make_key
from tests.support.terminal import Terminal, ctrl, environment
from tui.base.keys import SHORTCUTS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout."""
    return shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "__pycache__", "tests", "docs")
    )


def install(package, target):
    options = ("--no-deps", "--no-build-isolation", "--no-index", "--target", target)
    run(sys.executable, "-m", "pip", "install", *options, package)


def packaged_files(root):
    paths = (path for package in ("rules", "saves", "themes", "tui") for path in (root / package).rglob("*"))
    return {path.relative_to(root) for path in paths if path.is_file() and path.suffix != ".pyc"}


def test_installed_from_git_the_program_has_every_file(source, tmp_path):
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run(machine.program("git"), *words, cwd=source)
    install(f"git+{source.as_uri()}", target := tmp_path / "installed")
    assert packaged_files(target) == packaged_files(source) and (target / "bin/charwright").exists()


def test_installed_outside_the_checkout_every_command_runs(source, tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", source)
    [wheel] = source.glob("dist/*.whl")
    install(wheel, target := tmp_path / "installed")
    shutil.rmtree(source)
    # Without `site`, the libraries are found but the checkout is not.
    paths = [str(target), sysconfig.get_path("purelib")]
    program = (
        sys.executable,
        "-S",
        "-c",
        f"import sys, runpy; sys.path[:0] = {paths}; runpy.run_path({str(target / 'bin/charwright')!r}, "
        "run_name='__main__')",
    )
    with Server(tmp_path, program=program) as server:
        assert re.fullmatch(r"charwright \d+\.\d+\.\d+\n", server.gm("--version"))
        for game in GAMES:
            path = server.gm("random", game, "-o", server.library).strip()
            assert "illegal" not in server.gm("check", path) and "another edition" not in server.gm("list")
        for words in (
            ["--help"],
            ["show", path],
            ["export", path, "-o", "x.pdf"],
            ["export", path, "-o", "x.html"],
            ["completion", "zsh"],
        ):
            server.gm(*words)
        server.gm("invite", "ann", f"{make_key(tmp_path / 'ann')}.pub")
        assert b"empty" in server.run("ann", "list").stderr and "Revoked" in server.gm("revoke", "ann")
    for words, text in ((["new", "edd2"], "From the GM"), (["open", path], "Review"), ([], "Library")):
        with Terminal([*program, *words], environment(tmp_path)) as terminal:
            terminal.expect(text)
            assert words or terminal.send(ctrl("e")).expect("Sir Aldous")


def test_the_manual_lists_every_key_and_command():
    page = (ROOT / "docs/using.md").read_text("utf-8")
    for action, binding in SHORTCUTS.items():
        assert (
            f"| `{action}` | {', '.join(f'`{key}`' for key in binding.keys) or 'menu only'} | "
            f"{binding.description} |" in page
        )


def test_no_module_imports_itself_by_any_way():
    """The import rules look at folders; this looks at files, which also covers a package and its own modules."""
    graph = grimp.build_graph("rules", "saves", "themes", "tui")
    TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}).prepare()


def test_only_the_driver_uses_private_names_of_textuals():
    for path in ROOT.glob("t[uh]*/**/*.py"):
        if path.name != "driver.py" and "textual" in path.read_text("utf-8"):
            tree = ast.parse(path.read_text("utf-8"))
            nodes = list(ast.walk(tree))
            used = {node.attr for node in nodes if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)}
            assert not {name for name in used if any(hasattr(each, name) for each in (App, Screen, Input, TextArea))}, (
                path
            )
            assert not re.search(r"textual[\w.]*\._", path.read_text("utf-8")), path


def test_the_manuals_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page}: {link}"


@pytest.mark.parametrize(("page", "read"), [("files.md", character), ("campaigns.md", campaign)])
def test_the_manuals_files_are_read_without_a_complaint(page, read):
    text = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]
    assert {problem.kind for problem in sheet(read(**tomllib.loads(text))).problems} <= {"unfinished"}
