"""The commands list, show and check."""

import json

import pytest

from saves.library import EXAMPLES, Library, Quota
from saves.library.finding import expanded
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    PARLAINTH,
    PIP,
)
from tests.support.libraries import write_campaigns

TOO_STRONG = PIP.replace("strength = 11", "strength = 12")


def test_the_list_is_a_grid_whose_columns_line_up(cli, pip_file, folder):
    (folder / "players/ann").mkdir(parents=True)
    (folder / "players/ann/li.toml").write_text(PIP.replace("Pip", "李小龍"), "utf-8")
    (folder / "two.toml").write_text(PIP.replace("Pip", "A\\nB"))
    (folder / "unnamed.toml").write_text(PIP.replace('name = "Pip"', ""))
    code, out, err = cli("list")
    assert (code, err) == (0, "") and out.splitlines() == [
        "FILE          NAME    GAME       WHO",
        "pip.toml      Pip     earthdawn  Windling Beastmaster",
        "two.toml      A B     earthdawn  Windling Beastmaster",
        "unnamed.toml          earthdawn  Windling Beastmaster",
        "ann/li.toml   李小龍  earthdawn  Windling Beastmaster",
    ]


@pytest.mark.parametrize(("length", "shown"), [(40, "x" * 40), (41, "x" * 39 + "…")])
def test_the_list_cuts_a_name_at_forty_columns(cli, pip_file, length, shown):
    pip_file.write_text(PIP.replace("Pip", "x" * length))
    assert cli("list")[1].splitlines()[1].split()[1] == shown


def test_the_list_as_json(cli, folder):
    (folder / "players/ann").mkdir(parents=True)
    (folder / "players/ann/pip.toml").write_text(PIP)
    (folder / "bad.toml").write_text("game = ")
    code, out, _ = cli("list", "--json")
    bad, good = json.loads(out)
    assert code == 0 and out.startswith('[\n  {\n    "') and bad.pop("error").startswith("line 1")
    assert bad == {"file": str(folder / "bad.toml"), "name": None, "game": None, "summary": None, "player": None}
    assert good == {
        "file": str(folder / "players/ann/pip.toml"),
        "name": "Pip",
        "game": "earthdawn",
        "summary": "Windling Beastmaster",
        "player": "ann",
        "error": None,
    }


def test_an_empty_library_is_told_apart_from_a_missing_one(cli, folder, tmp_path):
    assert cli("list") == (0, "", "The library is empty.\n")
    assert cli("list", "--saves", "other") == (0, "", f"There is no folder {tmp_path / 'other'} yet.\n")
    assert cli("list", "--json") == (0, "[]\n", "")


def test_show_prints_the_sheet_with_its_problems(cli, pip_file):
    pip_file.write_text(TOO_STRONG)
    code, out, err = cli("show", "Pip")
    assert (code, err) == (0, "") and out.startswith("Pip") and out == out.rstrip() + "\n"
    assert "Strength can be at most 11" in out and "Death Rating" in out


def test_check_says_ok_of_a_finished_character(cli):
    path = cli("random", "earthdawn", "--seed", 1, "-o", "npcs")[1].strip()
    assert cli("check", path) == (0, f"{path}: ok: no problems\n", "")


@pytest.mark.parametrize(
    ("names", "code"), [("strong Pip", 1), ("nobody Pip", 2), ("strong nobody", 2), ("Pip Pip", 0)]
)
def test_the_worst_file_gives_checks_exit_code(cli, pip_file, tmp_path, names, code):
    (tmp_path / "strong").write_text(TOO_STRONG)
    assert cli("check", *names.split())[0] == code


def test_check_says_when_a_file_lacks_the_campaign_as_it_is_now(cli, pip_file, folder):
    write_campaigns(folder, rules=PARLAINTH)
    member = cli("random", "--campaign", "Parlainth", "--seed", 1, "-o", "npcs")[1].strip()
    stale = "advice: The file does not carry Parlainth as it is now; it was checked against the campaign."
    assert stale in cli("check", "Pip", "--campaign", "Parlainth")[1]
    for option in ((), ("--campaign", "Parlainth")):
        code, out, _ = cli("check", member, *option)
        assert code == 0 and "does not carry" not in out


def test_a_character_of_another_game_breaks_the_campaigns_rules(cli, pip_file, tmp_path):
    (tmp_path / "rules.toml").write_text('game = "edd2"')
    code, out, _ = cli("check", "Pip", "--campaign", "rules.toml")
    assert code == 1 and out.startswith("Pip: illegal: ") and out.count("\n") == 1


def test_twenty_of_a_campaigns_typos_are_reported(cli, pip_file, tmp_path):
    (tmp_path / "rules.toml").write_text("".join(f"typo{number} = 1\n" for number in range(21)) + PARLAINTH)
    message = cli("check", "Pip", "--campaign", "rules.toml")[2].splitlines()
    assert len(message) == 20 and message[0].startswith(f"{tmp_path / 'rules.toml'}: the key typo0 is unknown; ")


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


def test_list_and_where_the_library_is(cli, pip_file, folder):
    (folder / "bad.toml").write_text('name = "\\u001b[2J"\ngame = "\\u001b[2J"')
    code, out, _ = cli("list")
    assert code == 0 and "Windling Beastmaster" in out and "unreadable: game: unknown game" in out and "\x1b" not in out
    assert [entry["name"] for entry in json.loads(cli("list", "--json")[1])] == [None, "Pip"]
    assert "Brunna" in cli("list", "--saves", EXAMPLES)[1]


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
