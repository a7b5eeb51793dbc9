"""Exporting and copying a sheet."""

import os
import re

from pypdf import PdfReader

from tests.support.characters import PIP
from tests.support.libraries import GUEST
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.screen_parts import notes, says
from tests.support.stage import box, box_words, topic
from tui.questions.fetch_hint import how_to_fetch

A4, LETTER = 595, 612
"""Their widths in points: 210 mm and 8.5 inches."""


def page_content_of(path):
    return round(float(PdfReader(path).pages[0].mediabox.width))


def test_each_kind_of_export(pip_on, tmp_path):
    player = pip_on("review").press("x")
    assert says(player, f"Into {tmp_path}") and box_words(player).endswith(
        "1 PDF, A4 pip.pdf 2 PDF, Letter pip.pdf 3 HTML pip.html 4 Markdown pip.md 5 Plain text pip.txt "
        "6 Under another name…"
    )
    assert (
        says(player.press("1"), f"Exported to {tmp_path / 'pip.pdf'}") and page_content_of(tmp_path / "pip.pdf") == A4
    )
    assert player.app.screen.query("Toast.-information")
    assert "1 Keep both write pip-2.pdf 2 Replace it 3 Cancel" in box_words(player.press("x", "2"))
    assert page_content_of(tmp_path / "pip.pdf") == A4
    assert topic(player.press("2")) == "" and page_content_of(tmp_path / "pip.pdf") == LETTER


def test_an_export_under_another_name_goes_by_its_ending(pip_on, tmp_path):
    player = pip_on("review").press("x", "6", "ctrl+u").paste("mine.doc").press("ctrl+s")
    assert "The name must end in .pdf, .html, .md or .txt." in box(player) and not list(tmp_path.glob("mine*"))
    player.press("ctrl+u").paste("mine.PDF").press("down").type("let").press("enter")
    assert page_content_of(tmp_path / "mine.PDF") == LETTER
    player.press("x", "6", "ctrl+s")
    assert page_content_of(tmp_path / "pip.pdf") == A4


def test_a_failed_export_offers_another_place(pip_on, tmp_path):
    (tmp_path / "file").write_text("in the way")
    player = pip_on("review").press("x", "6", "ctrl+u").paste("file/pip.md").press("ctrl+s")
    assert says(player, "pip.md could not be written") and f"File   ~{os.sep}pip.md" in box(player)
    assert topic(player.press("ctrl+e", "ctrl+u").paste("safe.md").press("ctrl+s")) == ""
    assert "# Pip" in (tmp_path / "safe.md").read_text("utf-8")


def test_an_export_warns_of_letters_that_the_pdf_lacks(pip_on):
    player = pip_on("review", name="Pip \U0003fff0").press("x", "1")
    assert "Exported to" in player.words and player.app.screen.query("Toast.-warning")


def test_the_text_sheet_is_copied_and_the_way_out_is_named(pip_on):
    player = pip_on("review").press("y")
    assert re.search(r"Death Rating\W+38", player.clipboard) and "if nothing pastes, x exports text." in player.words


def test_a_guest_saves_first_and_then_learns_how_to_fetch_the_sheet(play, tmp_path):
    player = play(on(pip(), "review"), quota=GUEST)
    assert "Save first, with ^s." in player.press("x").words and topic(player) == ""
    lines = box(player.press("ctrl+s", "x"))
    assert lines[0].startswith("To fetch the sheet") and lines[-6:] == [
        "",
        "ssh guest@host export pip.toml -o pip.pdf > pip.pdf",
        "",
        "On Windows, where PowerShell's own > can damage the file:",
        "",
        'cmd /c "ssh guest@host export pip.toml -o pip.pdf > pip.pdf"',
    ]
    assert topic(player.press("escape")) == ""


def test_names_are_quoted_for_both_shells():
    posix, windows = how_to_fetch("ssh h", ["a-b", "c&d"], "x")
    assert posix.command == """ssh h export a-b.toml ''"'"'c&d.toml'"'"'' -o x.pdf > x.pdf"""
    assert windows.command == 'cmd /c "ssh h export a-b.toml c^&d.toml -o x.pdf > x.pdf"'


def test_an_export_never_replaces_the_characters_file(play, pip_file, tmp_path):
    (tmp_path / "pip.txt").symlink_to(pip_file)
    assert "a character's own file" in play(on_file(pip_file)).press("x", "5").words
    assert pip_file.read_text() == "# By hand.\n" + PIP


def test_an_export_asks_about_a_name_in_another_case(play, pip_file, tmp_path):
    (tmp_path / "Pip.txt").write_text("mine")
    play(on_file(pip_file)).press("x", "5", "1")
    assert sorted(path.name for path in tmp_path.glob("*.txt")) == ["Pip-2.txt", "Pip.txt"]


def test_a_guest_must_save_before_the_sheet_can_be_fetched(play, pip_file):
    player = play(on_file(pip_file, "attributes"), quota=GUEST).press("left", "x")
    assert notes(player).startswith("Save first") and "export pip.toml" in player.press("ctrl+s", "x").words


def test_an_export_asks_before_it_replaces_a_file(pip_on, tmp_path):
    (tmp_path / "pip.md").write_text("mine")
    player = pip_on("review").press("x", "4")
    assert "is already there" in player.words
    player.press("enter")
    assert (tmp_path / "pip.md").read_text() == "mine" and "# Pip" in (tmp_path / "pip-2.md").read_text()


def test_a_failed_export_keeps_its_page_size(pip_on, tmp_path):
    (tmp_path / "file").write_text("in the way")
    player = pip_on("review").press("x", "6", "ctrl+u").paste("file/pip.pdf").press("down")
    assert "Paper ( ) A4 (●) Letter" in box_words(player.type("letter").press("enter"))
