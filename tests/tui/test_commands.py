import json
import subprocess
import sys

import pytest

from rules.catalogue import load
from rules.engine.creation.pick import PickOne
from saves.library import EXAMPLES, Library, Quota
from saves.library.finding import expanded
from tests.support import machine
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    GAMES,
    PARLAINTH,
    PIP,
    sheet,
)


def test_show_json_is_as_the_contract_says(cli, pip_file):
    code, out, err = cli("show", "Pip", "--json")
    shown = json.loads(out)
    assert (code, err, shown["game"], shown["name"]) == (0, "", "earthdawn", "Pip")
    parts = [{"label": "Dexterity 11 on the Attribute Table", "value": 7}, {"label": "Windling", "value": 2}]
    assert shown["values"]["physical_defense"] == {"label": "Physical Defense", "value": 9, "parts": parts}
    assert set(shown["problems"][0]) == {"rule", "kind", "step", "message"}
    assert {f"{name}{ending}" for name in EARTHDAWN_ATTRIBUTES for ending in ("", "_step", "_dice")} <= set(
        shown["values"]
    )


def test_checks_exit_codes(cli, pip_file, tmp_path):
    (tmp_path / "illegal.toml").write_text(PIP.replace("strength = 11", "strength = 12"))
    (tmp_path / "broken.toml").write_text("game = ")
    code, out, _ = cli("check", pip_file)
    assert code == 0 and "unfinished: Talents" in out
    assert cli("check", pip_file, "illegal.toml")[0] == 1 and cli("show", "illegal.toml")[0] == 0
    code, out, err = cli("check", "broken.toml", "illegal.toml")
    assert code == 2 and "broken.toml: line 1" in err and "illegal: Strength can be at most 11" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("show", "nobody"), "no such file, and no such name"),
        (("show", "."), "is a folder"),
        (("open", "Pip", "--step", "hats"), 'no step "hats"'),
        (("open", "Pip"), "ssh -t"),
        (("new", "chess"), 'unknown game "chess"'),
        (("export", "Pip", "-o", "pip.doc"), "must end in .pdf"),
        (("export", "Pip", "-o", "nowhere/pip.md"), "nowhere/pip.md: No such file"),
        (("random", "edd2", "--race", "troll"), 'Unknown race "troll"'),
        (("random", "edd2", "--class", "bard"), "has no class"),
        (("random", "earthdawn", "--level", "16"), "from 1 to 15"),
        (("random", "earthdawn", "--count", "100001"), "100,000"),
        (("invite", "../x", "key.pub"), "can't be a login name"),
        (("invite", "ann", "library/pip.toml"), "is not a public key"),
        (("revoke", "ann"), "not invited"),
    ],
)
def test_bad_input_is_a_message_and_exit_2(cli, pip_file, arguments, message):
    code, out, err = cli(*arguments)
    assert (code, out) == (2, "") and message in err


def test_list_and_where_the_library_is(cli, pip_file, folder):
    (folder / "bad.toml").write_text('name = "\\u001b[2J"\ngame = "\\u001b[2J"')
    code, out, _ = cli("list")
    assert code == 0 and "Windling Beastmaster" in out and "unreadable: game: unknown game" in out and "\x1b" not in out
    assert [entry["name"] for entry in json.loads(cli("list", "--json")[1])] == [None, "Pip"]
    assert "Brunna" in cli("list", "--saves", EXAMPLES)[1]


def test_export_replaces_a_file_only_with_force(cli, pip_file, tmp_path):
    (tmp_path / "pip.TXT").write_text("mine")
    assert cli("export", "Pip", "-o", "pip.TXT")[0] == 2 and (tmp_path / "pip.TXT").read_text() == "mine"
    assert (
        cli("export", "Pip", "-o", "pip.TXT", "--force")[0] == 0
        and "Death Rating" in (tmp_path / "pip.TXT").read_text()
    )


def test_check_against_a_campaign_reports_waivers(cli, tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH)
    (tmp_path / "strict.toml").write_text("allow_waivers = false\n" + PARLAINTH)
    text = (
        PIP.replace("dexterity = 10", "dexterity = 14")
        + '[talents]\ntracking = 4\n[waivers]\n"talents-cap:tracking" = "a gift"'
    )
    (tmp_path / "pip.toml").write_text(text)
    assert cli("check", "pip.toml")[0] == 1
    code, out, _ = cli("check", "pip.toml", "--campaign", "rules.toml")
    assert code == 0 and "waived: Tracking" in out and "a gift" in out
    assert cli("check", "pip.toml", "--campaign", "strict.toml")[0] == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_thousand_random_characters_are_finished_legal_and_varied(tmp_path, game):
    program = [sys.executable, "-c", "import sys; from tui.cli import main; sys.exit(main())"]
    made = subprocess.run(
        [*program, "random", game, "--count", "1000", "--seed", "1", "-o", "npcs"], capture_output=True, text=True
    )
    paths = sorted((tmp_path / "npcs").iterdir())
    assert len(paths) == len(made.stdout.splitlines()) == 1000 and "1,000 of 1,000" in made.stderr
    checked = subprocess.run([*program, "check", *paths], capture_output=True, text=True)
    assert checked.returncode == 0 and "unfinished" not in checked.stdout
    characters = [Library(tmp_path).open(path).document for path in paths]
    for step in load(game).steps:
        if isinstance(step, PickOne):
            favoured = {row for row in step.table.packaged if step.weight(load(game).new(), row)}
            assert len(favoured) > 1 or game == "fullplate"
            assert {each[step.key] for each in characters} >= favoured
    assert len({sheet(each).name for each in characters[:200]}) > 180


def test_random_repeats_with_a_seed_fixes_picks_and_replaces_nothing(cli, tmp_path):
    arguments = (
        "random",
        "earthdawn",
        "--race",
        "T'skrang",
        "--discipline",
        "Sky Raider",
        "--level",
        "3",
        "--seed",
        "7",
    )
    sheets = cli(*arguments, "--count", "2")[1]
    assert sheets.startswith(cli(*arguments)[1]) and "T'skrang Sky Raider" in sheets
    first, second = (tmp_path / cli(*arguments, "-o", "npcs")[1].strip() for _ in range(2))
    assert first != second and first.read_text() == second.read_text()
    assert json.loads(cli("show", first, "--json")[1])["values"]["circle"]["value"] == 3


@pytest.mark.parametrize("command", ["show", "check"])
def test_reading_one_game_loads_neither_textual_nor_another_game(command):
    code = (
        f"import sys; from tui.cli import main; main([{command!r}, {str(EXAMPLES / 'maelis.toml')!r}]); "
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "rules.games.edd2" in loaded
    assert not {
        "textual",
        "typst",
        "icepool",
        "asyncssh",
        "rules.games.earthdawn",
        "rules.games.fullplate",
        "rules.games.quest_of_destiny",
    } & set(loaded)


def test_bash_completes_commands_and_games(cli):
    script = cli("completion", "bash")[1]
    for words, expected in (("charwright ex", "export"), ("charwright new ea", "earthdawn")):
        probe = f'COMP_WORDS=({words}); COMP_CWORD={words.count(" ")}; _shtab_charwright; echo "${{COMPREPLY[@]}}"'
        assert (
            subprocess.run(
                [machine.program("bash"), "-c", f"{script}\n{probe}"], capture_output=True, text=True
            ).stdout.strip()
            == expected
        )


def test_a_typo_in_a_campaign_is_told(cli, tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH.replace("attribute_points", "atribute_points"))
    assert "did you mean attribute_points?" in cli("random", "--campaign", "rules.toml")[2]


@pytest.mark.parametrize("target", ["own.txt", "OWN.txt", "link.txt", "hard.txt"])
def test_export_never_replaces_a_source(cli, pip_file, tmp_path, target):
    (tmp_path / "own.txt").write_text(PIP)
    (tmp_path / "link.txt").symlink_to("own.txt")
    (tmp_path / "hard.txt").hardlink_to("own.txt")
    code, _, err = cli("export", "Pip", "own.txt", "-o", target, "--force")
    assert code == 2 and "a character's own file" in err and (tmp_path / "own.txt").read_text() == PIP


def test_export_takes_a_name_in_another_case_for_the_same_file(cli, pip_file, tmp_path):
    (tmp_path / "Pip.md").write_text("mine")
    assert "Pip.md is already there" in cli("export", "Pip", "-o", "pip.md")[2]
    cli("export", "Pip", "-o", "pip.md", "--force")
    assert ["Windling" in path.read_text() for path in tmp_path.glob("*.md")] == [True]


def test_patterns_are_expanded_unless_a_file_has_that_name_or_a_guest_asks(cli, tmp_path, folder):
    (tmp_path / "party").mkdir()
    for name in ("Ann", "Bob"):
        (tmp_path / f"party/{name}.toml").write_text(PIP.replace("Pip", name))

    def checked(pattern):
        return {line.partition(":")[0] for line in cli("check", pattern)[1].splitlines()}

    assert checked("party/*.toml") == {"party/Ann.toml", "party/Bob.toml"}
    assert cli("export", "party/*.toml", "-o", "all.md")[0] == 0 and "Bob" in (tmp_path / "all.md").read_text()
    assert "party/*.tml: no such file" in cli("check", "party/*.tml")[2]
    assert expanded(Library(folder, Quota(10, 10**6)), ["party/*.toml"]) == ["party/*.toml"]
    (tmp_path / "party/[A]nn.toml").write_text(PIP)
    assert checked("party/[A]nn.toml") == {"party/[A]nn.toml"}
