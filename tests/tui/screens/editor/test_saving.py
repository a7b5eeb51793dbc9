"""The questions about files: saving, exporting, versions and the trash."""

import os
import shutil
from datetime import datetime

import pytest
from pypdf import PdfReader

from saves.editing.drafts import drafts_in
from saves.library import Quota
from saves.library.versions import versions_of
from saves.library.writing import trashed
from tests.support.characters import PARLAINTH, PIP
from tests.support.libraries import GUEST
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.stage import box, box_words, topic
from tui.questions.fetch_hint import how_to_fetch

A4, LETTER = 595, 612
"""Their widths in points: 210 mm and 8.5 inches."""


def says(player, text):
    """A long path may wrap anywhere."""
    return "".join(text.split()) in "".join(player.words.split())


def save_as(player):
    return player.press("ctrl+p").paste("save in another place").press("enter")


def page_content_of(path):
    return round(float(PdfReader(path).pages[0].mediabox.width))


# Saving


def test_a_save_says_where_and_one_without_a_change_touches_nothing(play, pip_file):
    pip_file.write_text(by_hand := PIP.replace('"windling"', '"Windling"'))
    player = play(on_file(pip_file, "attributes")).press("ctrl+s")
    assert says(player, f"Saved as {pip_file}") and "anew" not in player.words
    assert pip_file.read_text() == by_hand and not versions_of(pip_file)
    assert says(player.press("left", "ctrl+s"), f"Saved as {pip_file}") and len(versions_of(pip_file)) == 1
    assert player.screen.split("\n")[0].endswith("  saved")
    player.press("left", "ctrl+s")
    assert len(versions_of(pip_file)) == 2


def test_a_file_that_is_gone_is_made_anew(play, pip_file):
    player = play(on(pip(name="Bo"))).press("ctrl+s")
    assert "Saved as" in player.words and "anew" not in player.words
    player = play(on_file(pip_file))
    pip_file.unlink()
    assert "which had been renamed or deleted and is now made anew" in player.press("ctrl+s").words
    assert player.library.open(pip_file).document == pip()


def test_replacing_another_character_keeps_it_as_a_version(play, pip_file):
    player = play(on(pip(race="elf"))).press("ctrl+s")
    assert (topic(player), box(player)) == (
        "Replace the file?",
        [
            "pip.toml is already there.",
            "",
            "1  Keep both   write pip-2.toml",
            "2  Replace it  it is kept as an earlier version",
            "3  Cancel",
        ],
    )
    assert topic(player.press("3")) == "" and "windling" in pip_file.read_text()
    player.press("ctrl+s", "2")
    assert '"elf"' in pip_file.read_text() and "windling" in versions_of(pip_file)[0].read_text()


def test_a_file_that_cannot_be_merged_with_is_asked_about(play, pip_file, folder):
    player = play(on_file(pip_file, "attributes")).press("left")
    pip_file.write_text("not toml")
    assert box(player.press("ctrl+s"))[0] == "pip.toml has changed on disk since you opened it."
    player.press("2")
    assert "dexterity = 9" in pip_file.read_text()


def test_a_campaign_that_has_changed_on_disk_is_asked_about(play, folder):
    (folder / "campaigns").mkdir()
    (path := folder / "campaigns/p.toml").write_text(PARLAINTH)
    player = play().press("ctrl+k", "end", "enter")
    path.write_text(theirs := PARLAINTH.replace("75", "60"))
    assert box(player.press("ctrl+s"))[0] == "p.toml has changed on disk since you opened it."
    assert box(player.press("escape").go_to("Details").press("s", "ctrl+s"))[0].startswith("p.toml has changed")
    assert path.read_text() == theirs


@pytest.mark.parametrize(
    ("answer", "files", "is_saved"),
    [
        ("1", {"pip": (9, 10)}, True),
        ("2", {"pip": (12, 10)}, True),
        ("3", {"pip": (12, 11), "pip-2": (9, 10)}, True),
        ("4", {"pip": (12, 11)}, False),
    ],
    ids=["mine", "theirs", "both", "neither"],
)
def test_two_changes_of_one_thing(play, pip_file, folder, answer, files, is_saved):
    player = play(on_file(pip_file, "attributes")).press("left", "down", "left")
    pip_file.write_text(PIP.replace("dexterity = 10", "dexterity = 12"))
    assert topic(player.press("ctrl+s")) == "Two changes" and "3  Save as pip-2.toml" in box(player)
    assert ("Saved as" in player.press(answer).words) == is_saved != player.file.is_dirty and topic(player) == ""
    assert {path.stem for path in folder.glob("*.toml")} == set(files)
    for stem, (dexterity, strength) in files.items():
        assert f"dexterity = {dexterity}\nstrength = {strength}\n" in (folder / f"{stem}.toml").read_text()


def test_another_place_may_be_a_folder_or_lack_its_ending(play, pip_file, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(home))
    (home / "box").mkdir(parents=True)
    player = save_as(play(on_file(pip_file)))
    assert box(player)[0] == f"File  ~{os.sep}pip.toml"
    assert "File: fill this in" in player.press("ctrl+e", "ctrl+u", "enter").words
    player.press("escape")
    for typed, written in (("~/box", "home/box/pip.toml"), ("v1.2", "v1.2.toml"), ("Big.TOML", "Big.TOML")):
        save_as(player).press("ctrl+e", "ctrl+u").paste(typed).press("enter")
        assert player.file.stored.path == tmp_path / written and (tmp_path / written).is_file()


def test_a_guest_whose_save_fails_is_told_why_and_offered_no_path(play, pip_file, tmp_path):
    player = play(on(pip(name="Bo")), quota=Quota(1, 10**6)).press("ctrl+s")
    assert "bo.toml could not be saved: Your library is at its limit" in player.words
    assert topic(player) == "" and not says(player, str(tmp_path))


def test_closing_with_unsaved_work(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l")
    assert [line[3:].split("  ")[0] for line in box(player)] == [
        "Save and close",
        "Keep as a draft and close",
        "Discard and close",
        "Go on editing",
    ]
    assert player.press("4").step == "attributes" and player.file.is_dirty
    player.app.keeper.flush()
    assert player.press("right", "ctrl+l").step is None and not drafts_in(player.library)
    player.press("enter").go_to("Attributes").press("left", "ctrl+l", "1")
    assert player.step is None and "dexterity = 9" in pip_file.read_text()


def test_changes_that_cannot_go_to_the_trash_leave_no_draft_once_discarded_for_good(play, pip_file, folder):
    (folder / ".trash").write_text("in the way")
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "3")
    assert box(player)[-2:] == ["1  Go on editing", "2  Discard for good and close"]
    assert player.press("1").step == "attributes" and drafts_in(player.library)
    assert player.press("ctrl+l", "3", "2").step is None and not drafts_in(player.library)


# Exporting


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
    player = pip_on("review").press("x", "6", "ctrl+u").paste("mine.doc").press("enter")
    assert "The name must end in .pdf, .html, .md or .txt." in box(player) and not list(tmp_path.glob("mine*"))
    player.press("ctrl+u").paste("mine.PDF").press("down").type("let").press("enter")
    assert page_content_of(tmp_path / "mine.PDF") == LETTER
    player.press("x", "6", "enter")
    assert page_content_of(tmp_path / "pip.pdf") == A4


def test_a_failed_export_offers_another_place(pip_on, tmp_path):
    (tmp_path / "file").write_text("in the way")
    player = pip_on("review").press("x", "6", "ctrl+u").paste("file/pip.md").press("enter")
    assert says(player, "pip.md could not be written") and f"File   ~{os.sep}pip.md" in box(player)
    assert topic(player.press("ctrl+e", "ctrl+u").paste("safe.md").press("enter")) == ""
    assert "# Pip" in (tmp_path / "safe.md").read_text("utf-8")


def test_an_export_warns_of_letters_that_the_pdf_lacks(pip_on):
    player = pip_on("review", name="Pip \U0003fff0").press("x", "1")
    assert "Exported to" in player.words and player.app.screen.query("Toast.-warning")


def test_copying_names_the_way_out(pip_on):
    assert "if nothing pastes, x exports text." in pip_on("review").press("y").words


def test_a_guest_saves_first_and_is_then_told_how_to_fetch_the_sheet(play, tmp_path):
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


# Versions and the trash


def saved_at(path, hour):
    os.utime(path, (datetime(2026, 3, 1, hour).timestamp(),) * 2)


def test_versions_are_listed_newest_first_and_the_first_is_named(play, pip_file):
    assert "There is no earlier version." in play(on(pip())).press("ctrl+v").words
    player = play(on_file(pip_file, "attributes"))
    assert "There is no earlier version." in player.press("ctrl+v").words
    for hour in (8, 9):
        saved_at(pip_file, hour)
        player.press("left", "ctrl+s")
    assert box(player.press("ctrl+l", "ctrl+v"))[:2] == ["1  2026-03-01 09:00:00", "2  2026-03-01 08:00:00  the first"]
    assert "Restored. What it replaced is kept as a version." in player.press("2").words
    assert pip_file.read_text() == "# By hand.\n" + PIP and "Pip" in player.selected


def test_the_trash_says_whose_each_file_is_and_asks_before_it_is_emptied(play, pip_file, folder):
    (folder / "players/ann").mkdir(parents=True)
    for path in (folder / "bo.toml", folder / "players/ann/zed.toml"):
        shutil.copy(pip_file, path)
    for path in folder.rglob("*.toml"):
        saved_at(path, 8)
    player = play()
    assert "The trash is empty." in player.press("ctrl+t").words
    assert sorted(line[3:] for line in box(player.press("end", "ctrl+x", "ctrl+x", "ctrl+x", "ctrl+t"))) == [
        "Empty the trash…",
        "bo                last saved 2026-03-01 08:00:00",
        "pip               last saved 2026-03-01 08:00:00",
        "zed               last saved 2026-03-01 08:00:00, by ann",
    ]
    assert box(player.press("4"))[0] == "2 files of yours would be gone for good."
    assert len(trashed(player.press("enter").library)) == 3
    assert "Your trash is empty." in player.press("ctrl+t", "4", "2").words and len(trashed(player.library)) == 1
    assert "Restored." in player.press("ctrl+t", "1").words and "Pip (ann)" in player.selected
