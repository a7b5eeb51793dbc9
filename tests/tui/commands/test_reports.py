"""The commands list, show, check and export."""

import contextlib
import io
import json

import pytest
from pypdf import PdfReader

from tests.support.characters import PARLAINTH, PIP
from tui.output import result

TOO_STRONG = PIP.replace("strength = 11", "strength = 12")


def test_the_list_is_a_table_whose_columns_line_up(cli, pip_file, folder):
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
    (folder / "campaigns").mkdir()
    (folder / "campaigns/rules.toml").write_text(PARLAINTH)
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


def test_twenty_of_a_campaigns_typos_are_told(cli, pip_file, tmp_path):
    (tmp_path / "rules.toml").write_text("".join(f"typo{number} = 1\n" for number in range(21)) + PARLAINTH)
    message = cli("check", "Pip", "--campaign", "rules.toml")[2].splitlines()
    assert len(message) == 20 and message[0].startswith(f"{tmp_path / 'rules.toml'}: the key typo0 is unknown; ")


def test_one_character_is_exported_as_its_sheet_and_two_as_a_party(cli, pip_file, folder, tmp_path):
    (folder / "bob.toml").write_text(PIP.replace("Pip", "Bob"))
    assert cli("export", "Pip", "-o", "one.md") == (0, "", "Wrote one.md\n")
    assert cli("export", "Pip", "Bob", "-o", "two.md")[0] == 0
    one, two = ((tmp_path / name).read_text() for name in ("one.md", "two.md"))
    assert one.startswith("# Pip\n") and not two.startswith("# Pip\n") and "Pip" in two and "Bob" in two


def test_a_party_sheet_holds_twenty(cli, pip_file, tmp_path):
    assert cli("export", *["Pip"] * 21, "-o", "all.md")[::2] == (
        2,
        "charwright: a party sheet holds 20 characters at most\n",
    )
    assert not (tmp_path / "all.md").exists() and cli("export", *["Pip"] * 20, "-o", "all.md")[0] == 0


def test_a_pdf_is_on_the_paper_asked_for_and_warns_of_a_missing_glyph(cli, pip_file, tmp_path):
    pip_file.write_text(PIP.replace("Pip", "Pip \U0010fffd"), "utf-8")
    code, _, err = cli("export", pip_file, "-o", "pip.PDF", "--paper", "Letter")
    page = PdfReader(tmp_path / "pip.PDF").pages[0].mediabox
    assert code == 0 and (page.width, page.height) == (8.5 * 72, 11 * 72)
    assert "font" in err.splitlines()[0] and err.splitlines()[1] == "Wrote pip.PDF"


def test_a_failed_export_names_the_file_that_was_asked_for(cli, pip_file):
    assert cli("export", "Pip", "-o", "no/pip.md") == (2, "", "charwright: no/pip.md: No such file or directory\n")


@pytest.mark.parametrize(
    ("encoding", "written"), [("utf-8", "Zoë 李\ufffd[2J"), ("latin-1", "Zoë ??[2J"), ("ascii", "Zo? ??[2J")]
)
def test_output_holds_no_escapes_and_nothing_that_its_encoding_lacks(encoding, written):
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)) as stream:
        result("Zoë 李\x1b[2J")
    assert stream.buffer.getvalue().decode(encoding) == written + "\n"
