"""The command export."""

import pytest
from pypdf import PdfReader

from tests.support.characters import PIP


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


def test_a_pdf_has_the_page_size_asked_for_and_warns_of_a_missing_glyph(cli, pip_file, tmp_path):
    pip_file.write_text(PIP.replace("Pip", "Pip \U0010fffd"), "utf-8")
    code, _, err = cli("export", pip_file, "-o", "pip.PDF", "--paper", "Letter")
    page = PdfReader(tmp_path / "pip.PDF").pages[0].mediabox
    assert code == 0 and (page.width, page.height) == (8.5 * 72, 11 * 72)
    assert "font" in err.splitlines()[0] and err.splitlines()[1] == "Wrote pip.PDF"


def test_a_failed_export_names_the_file_that_was_asked_for(cli, pip_file):
    assert cli("export", "Pip", "-o", "no/pip.md") == (2, "", "charwright: no/pip.md: No such file or directory\n")


def test_export_replaces_a_file_only_with_force(cli, pip_file, tmp_path):
    (tmp_path / "pip.TXT").write_text("mine")
    assert cli("export", "Pip", "-o", "pip.TXT")[0] == 2 and (tmp_path / "pip.TXT").read_text() == "mine"
    assert (
        cli("export", "Pip", "-o", "pip.TXT", "--force")[0] == 0
        and "Death Rating" in (tmp_path / "pip.TXT").read_text()
    )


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
