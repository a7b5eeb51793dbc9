from importlib.metadata import version
from pathlib import Path

import pytest

from tui.arguments import build_parser

FOR_ALL = ["new", "open", "list", "show", "check", "export", "import"]
FOR_THE_OWNER = ["random", "table", "award", "rehearse", "invite", "invites", "revoke", "serve", "completion"]


def parsed(line, **options):
    return vars(build_parser(line.split(), **options).parse_args(line.split()))


def commands_in(help_text):
    return [line.split()[0] for line in help_text.splitlines() if line.startswith("    ") and line[4] != " "]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"saves": None, "campaign": None}),
        ("new", {"game": None, "campaign": None}),
        ("open pip", {"file": "pip", "step": "review"}),
        ("table", {"files": []}),
        ("table ann bob", {"files": ["ann", "bob"]}),
        ("export pip -o x.pdf", {"paper": "a4", "force": False}),
        ("export pip --output x.pdf --paper LETTER", {"output": "x.pdf", "paper": "letter"}),
        ("random", {"count": 1, "seed": None, "level": None, "output": None}),
        ("random --class a --pick b=c --race d", {"picks": ["class=a", "b=c", "race=d"]}),
        ("award 1,500 pip", {"amount": 1500, "note": ""}),
        ("serve", {"port": 2222, "listen": "127.0.0.1"}),
        ("--saves here list", {"saves": Path("here")}),
        ("--saves here list --saves there", {"saves": Path("there")}),
        ("list --saves ~/party", {"saves": Path.home() / "party"}),
        ("random -o ~/party", {"output": Path.home() / "party"}),
        *((f"{words} --campaign c", {"campaign": "c"}) for words in ("new", "open x", "check x", "table", "serve")),
    ],
)
def test_the_arguments_and_their_defaults(line, expected):
    assert {name: parsed(line)[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("line", "name", "low", "high"),
    [
        ("random --seed={}", "seed", 0, 2**63),
        ("random --count={}", "count", 1, 100_000),
        ("serve --port={}", "port", 0, 65_535),
        ("award {} pip", "amount", 1, 99_999_999),
    ],
)
def test_numbers_have_a_least_and_a_most(capsys, line, name, low, high):
    assert [parsed(line.format(number))[name] for number in (low, high)] == [low, high]
    for number in (low - 1, high + 1):
        with pytest.raises(SystemExit):
            parsed(line.format(number))
        assert f"must be from {low:,} to {high:,}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("export pip", "required: -o/--output"),
        ("export pip -o x.pdf --paper a5", "invalid choice: 'a5'"),
        ("check", "required: FILE"),
        ("list --js", "unrecognized arguments: --js"),
        ("--vers", "unrecognized arguments: --vers"),
        ("show pip bob", "unrecognized arguments: bob"),
        ("completion cmd", "invalid choice: 'cmd'"),
        ("shwo pip", "show"),
        ("random edd2 --count many", "invalid number value: 'many'"),
    ],
)
def test_a_wrong_command_is_exit_2(cli, line, message):
    code, out, err = cli(*line.split())
    assert (code, out) == (2, "") and message in err


def test_help_lists_the_commands_and_describes_each(cli):
    code, out, _ = cli("--help")
    assert code == 0 and commands_in(out) == FOR_ALL + FOR_THE_OWNER
    assert "\nPrint a character's sheet.\n" in cli("show", "--help")[1]
    assert max(len(line) for name in FOR_ALL + FOR_THE_OWNER for line in cli(name, "-h")[1].splitlines()) <= 78


def test_the_version_is_all_that_is_printed(cli):
    assert cli("--version") == (0, f"charwright {version('charwright')}\n", "")


def test_a_guest_has_only_the_commands_for_their_own_library():
    assert commands_in(build_parser(for_guest=True).format_help()) == FOR_ALL
    assert parsed("show Sir Aldous", for_guest=True)["file"] == ["Sir", "Aldous"]


@pytest.mark.parametrize("line", ["--saves=x list", "list --saves=x", "new --campaign=x", "check pip --campaign=x"])
def test_a_guest_can_name_no_other_library_or_campaign(capsys, line):
    with pytest.raises(SystemExit):
        parsed(line, for_guest=True)
    assert "unrecognized arguments" in capsys.readouterr().err
