"""What was chosen outlasts a failure, a rename, a deletion or a search."""

from tests.support.characters import PIP
from tests.support.libraries import write_pips
from tests.support.player import on_file
from tests.support.stage import box, box_words, in_the_app, shown, topic
from tui.dialogs.menu import Choice, Menu


def test_keep_mine_says_so_if_it_cannot_save(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left")
    pip_file.write_text(PIP.replace("dexterity = 10", "dexterity = 12"))
    assert topic(player.press("ctrl+s")) == "Two changes"
    pip_file.write_text("not toml")
    assert topic(player.press("1")) == "Replace the file?"


def test_deleting_in_a_search_selects_the_next_match(play, folder):
    write_pips(folder, "Ann", "Bo", "Cy", "Di")
    player = play().type("windling").press("down", "down", "down")
    assert "Cy" in player.selected
    assert "Di" in player.press("ctrl+x").selected


def test_the_caret_is_at_the_end_of_the_notes_before_the_first_key(pip_on):
    player = pip_on("details", looks="ab\nc").press("down", "down")
    assert tuple(in_the_app(player, lambda: player.app.focused.caret)) == (3, 10)


def test_a_mark_follows_a_rename(play, folder):
    write_pips(folder, "Ann", "Bo")
    player = play().select("Ann").press("tab", "tab", "ctrl+r", "Z", "enter", "ctrl+f")
    assert box(player)[0].split() == ["EARTHDAWN", "Ann", "Z"]


def test_a_deleted_file_is_not_counted_as_marked(play, folder):
    write_pips(folder, "Ann", "Bo")
    assert "1 marked" in play().select("Ann").press("tab", "up", "ctrl+x", "tab").words


def test_a_draft_is_not_marked_unseen(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "2").select("Resume").press("tab")
    assert "That is a draft" in player.words


def test_the_condition_used_last_is_offered_again(pip_on):
    ledger = []
    for name in "ABCDEFA":
        ledger += [{"kind": "condition", "what": name}, {"kind": "condition-ended", "what": name}]
    assert "A again" in box_words(pip_on("play", size=(80, 40), ledger=ledger).press("o"))


def test_a_failed_export_keeps_its_paper(pip_on, tmp_path):
    (tmp_path / "file").write_text("in the way")
    player = pip_on("review").press("x", "6", "ctrl+u").paste("file/pip.pdf").press("down")
    assert "Paper  letter" in box(player.type("letter").press("enter"))


def test_a_detail_cut_beside_a_long_label_shows_whole_below(play):
    assert "d" * 21 in shown(play(), Menu, "Pick", [Choice("x" * 50, detail="d" * 21)]).screen


def test_a_searched_menu_of_games_still_gives_the_credit(play):
    assert "unofficial aid" in play().press("ctrl+n", "/").screen
