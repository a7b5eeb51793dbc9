"""The library's list: what it says of each file, and its search."""

import os
import re
import shutil

import pytest

from saves.disk import write_atomically
from saves.editing.drafts import drafts_in
from saves.library import EXAMPLES
from tests.support.characters import PARLAINTH, PIP
from tests.support.libraries import GUEST, write_campaigns, write_pips
from tests.support.library_screen import line, listed, name_selected, notes
from tests.support.stage import box, box_words, role_of, topic
from tui.base.destinations import ToLibrary

WIDE = (140, 40)


def keys(player):
    return line(player, -1)


def once_watching(player, folder):
    """The folder is watched from a moment after the first frame, and a new file shows once it is."""
    write_pips(folder, "Zz")
    return player.until("Zz")


def test_an_empty_library_welcomes_until_it_has_a_file(play, folder):
    player = play()
    starts = "New character Start from an idea Enter an existing character Open an example Run a fight as the GM"
    assert starts in player.words and "Welcome!" in player.words and "Quest of Destiny:" in player.words
    assert "There is no character to find yet." in player.press("w").words
    assert "Welcome!" not in once_watching(player, folder).words and "Start from an idea" not in player.words


def test_each_kind_of_file_has_its_mark_state_and_note(play, folder, pip_file, draft):
    (folder / "a.b.toml").write_text("[")
    (folder / "c.toml").write_text('game = "edd2"')
    (folder / "d.toml").write_text(f"{PIP.replace('Pip', 'Di')}[talents]\ntracking = 4")
    player = play(size=(110, 24), quota=GUEST)
    assert line(player, 0) == "Charwright · Library 5 files"
    resume, broken, unnamed, *others = listed(player)[2:]
    assert resume == "▸ ● Resume Zed Windling Beastmaster Earthdawn draft"
    assert re.fullmatch("✗ a.b line 1.* unreadable", broken) and re.fullmatch("Unnamed .*edd2 unfinished", unnamed)
    assert others == ["✗ Di Windling Beastmaster Earthdawn illegal", "Pip Windling Beastmaster Earthdawn unfinished"]
    assert notes(player) == ["Zed · Windling Beastmaster", "Unsaved work from 2026-03-01 08:00:00."]
    assert notes(player.press("down"))[0].startswith("a.b.toml: line 1") and role_of(player, "a.b.toml") == "bad"
    assert [role_of(player, text) for text in ("Resume", "Di ", "Pip")] == ["warning", "bad", "text"]
    assert notes(player.press("end")) == ["Pip · Windling Beastmaster", "pip.toml"]
    assert notes(player.press("home"))[0].startswith("Step by step.")
    assert notes(player.press("down"))[0].startswith("Type in an Earthdawn adept")


def test_the_title_names_the_folder_and_the_file_asked_for_is_selected(play, party, draft):
    player = play(ToLibrary(select=party / "bo.toml"), (300, 24))
    assert line(player, 0) == f"Charwright · Library · in {party} 4 files" and name_selected(player) == "Bo"
    assert str(party / "bo.toml") in player.screen


def test_the_keys_on_show_follow_the_selection_the_marks_and_the_search(play, party):
    player = play(size=WIDE)

    def on_show():
        return set(re.findall(r"\^\w|esc|/|F2", keys(player)))

    assert on_show() == {"F2", "^c"}
    on_a_file = {"^o", "F2", "^c"}
    assert player.press("end") and on_show() == on_a_file
    assert player.press("tab") and on_show() == on_a_file | {"^f"}
    assert player.press("tab", "c", "down") and on_show() == on_a_file | {"esc"}


def test_what_needs_a_saved_character_says_so(play, folder, draft):
    player = play()
    for key in ("ctrl+d", "ctrl+r", "ctrl+o"):
        assert notes(player.press(key)) == ["That is a draft. Open it, and save it first."]
    for key in ("ctrl+x", "tab", "ctrl+v"):
        assert notes(player.press("home", key)) == ["Select a character first."]
    assert notes(player.press("down", "ctrl+d")) == ["Select a character first."]
    assert notes(player.press("ctrl+f")) == ["First mark the party's characters with tab."]
    assert notes(player.press("escape")) == ["This is the first screen. ^c quits."]
    assert role_of(player, "This is the first") == "warning"


def test_campaigns_have_a_list_of_their_own_without_what_is_for_characters(play, party):
    write_campaigns(party, p=PARLAINTH)
    player = play().press("ctrl+k")
    assert listed(player) == ["▸ New campaign", "Parlainth Campaign Earthdawn ready"]
    assert line(player, 0).endswith(" 1 file") and "╭─ Campaigns ─" in player.screen and "esc back" in keys(player)
    assert notes(player)[0].startswith("A campaign holds") and notes(player.press("ctrl+d")) == [
        "Select a campaign first."
    ]
    for key in ("ctrl+g", "ctrl+e", "ctrl+o", "ctrl+k", "ctrl+f", "tab", "f2"):
        assert "does nothing here" in notes(player.press(key))[0]
    assert topic(player.press("f1")) == "Campaigns: all actions" and "random" not in box_words(player)
    assert topic(player.press("enter")) == "Campaigns" and box(player)[0].startswith("Your campaigns")
    assert "Its characters and its table go along" in box_words(player.press("escape", "end", "ctrl+r"))
    assert notes(player.press("X", "enter")) == ["Renamed; the file is p.toml."] and name_selected(player) == "X"
    assert "╭─ Library ─" in player.press("escape").screen


def test_a_draft_that_has_gone_meanwhile_is_still_a_row_to_move_over(play, pip_file, draft):
    player = play(ToLibrary(select=pip_file), WIDE, quota=GUEST)
    os.remove(*drafts_in(player.library))
    assert "Resume Zed" in player.press("up").selected and "Strength" not in player.words


def test_a_guest_has_no_table(play, party):
    assert "does nothing here" in notes(play(quota=GUEST).press("f2"))[0]


def test_the_sheet_beside_the_list_is_that_of_the_selected_file(play, folder, pip_file):
    (folder / "a.toml").write_text("[")
    (folder / "troll.toml").write_text(PIP.replace("windling", "troll"))
    player = play(size=WIDE)
    assert "Strength" not in player.words
    assert "Strength 15 " in player.press("end").words and "Strength 7 " in player.press("up").words
    assert "Strength" not in player.press("up").words
    once_watching(player, folder).press("down")
    write_atomically(pip_file, PIP.replace("windling", "human").encode())
    assert "Human" in player.until("Strength 11 ").selected
    write_atomically(folder / "a.toml", PIP.replace("windling", "ork").encode())
    assert "Strength 14 " in player.until("Ork").press("up").words


def test_a_search_takes_every_word_from_name_file_game_or_kind(play, party):
    (party / "old.toml").write_text('game = "edd2"\nname = "Di"\nrace = "elf"')
    player = play()
    for typed, found in (("old", 1), ("DI elf", 1), ("edd2", 1), ("earth wind", 3), ("wind cy", 1), ("elf wind", 0)):
        assert line(player.press("/", "ctrl+u").paste(typed), 0).endswith(f" {found} found")
    assert listed(player) == ["Nothing matches."] and notes(player) == ["Esc clears the search."]
    assert line(player.press("escape"), 0).endswith(" 4 files") and line(player, 1) == "Type to search"


def test_the_focus_goes_between_the_search_and_the_list(play, party):
    player = play().press("end", "w")
    assert name_selected(player) == "Ann" and "New character" not in player.screen
    assert notes(player)[0] == "Ann · Windling Beastmaster"
    assert [name_selected(player.press(key)) for key in ("up", "down", "down", "up")] == ["Ann", "Bo", "Cy", "Bo"]
    assert line(player.press("i", "n", "down", "backspace", "left", "x"), 1) == "wxi"
    assert line(player.press("backspace", "down").paste("\nb"), 1) == "w bi"
    assert name_selected(player.press("ctrl+a", "ctrl+k", "b", "o", "down", "escape")) == "Bo"
    assert [name_selected(player.press("/", key)) for key in ("down", "up")] == ["Cy", "Bo"]
    assert "first screen" not in player.press("/", "escape").words and name_selected(player) == "Bo"
    assert name_selected(player.press("end")) == "Cy"


def test_rows_beyond_the_first_page_are_searched_and_get_their_state_when_they_show(play, folder):
    write_pips(folder, *(f"Hero {number:02}" for number in range(45)))
    (folder / "hero 20.toml").write_text(PIP.replace("Pip", "Needle"))
    player = play()
    assert player.screen.count("unfinished") == 12
    assert player.press("end").screen.count("unfinished") == 14
    assert player.resize(80, 30).until("Hero 25").screen.count("unfinished") == 20
    assert listed(player.paste("needle")) == ["▸ Needle Windling Beastmaster Earthdawn unfinished"]


def test_what_others_save_shows_by_itself_and_a_new_entry_names_its_author(play, party):
    def save(name, *authors, race="windling"):
        entries = "".join(f'[[ledger]]\nkind = "legend"\namount = 5\nby = "{author}"\n' for author in authors)
        text = PIP.replace("Pip", name).replace("windling", race) + entries
        write_atomically(party / f"{name.lower()}.toml", text.encode())

    player = once_watching(play().select("Bo"), party)
    save("Di", "Jo")
    assert "changed by" not in player.until("Di ").words and name_selected(player) == "Bo"
    save("Cy", "Jo")
    assert role_of(player.until("Cy was changed by Jo."), "Cy was") == "changed"
    save("Cy", "Jo", "Kim")
    player.until("Cy was changed by Kim.").press("up")
    save("Cy", "Jo", "Kim", race="elf")
    assert "changed by" not in player.until("Elf").words
    save("Cy", "Jo", "Kim", "", race="ork")
    assert "changed by" not in player.until("Ork").words
    (party / "di.toml").unlink()
    assert "Di " not in player.until("4 files").screen


def test_the_library_filters_and_an_unreadable_file_hides_no_other(play, folder):
    shutil.copytree(EXAMPLES, folder, dirs_exist_ok=True)
    (folder / "broken.toml").write_text('game = "earthdawn"\nrace = "gnome"')
    player = play()
    assert all(name in player.screen for name in ("Brunna", "Maelis", "Pip", "Sir Aldous", "unreadable"))
    assert 'race: unknown race "gnome"' in player.select("broken").press("enter").words and player.step is None
    assert "Brunna" in player.type("dwarf cl").selected and "Maelis" not in player.screen


@pytest.mark.parametrize(("name", "typed"), [("Zoe\u0308", "ZOË"), ("Zoë", "zoe\u0308")])
def test_the_search_treats_both_forms_of_an_accent_alike(play, folder, name, typed):
    (folder / "x.toml").write_text(PIP.replace("Pip", name), "utf-8")
    assert "1 found" in play().paste(typed).screen


def test_down_leaves_the_search_with_the_match_still_selected(play, folder, pip_file):
    (folder / "pippa.toml").write_text(PIP.replace("Pip", "Pippa"))
    play().type("pip").press("down", "ctrl+x")
    assert [path.name for path in folder.glob("*.toml")] == ["pippa.toml"]


def test_a_search_needs_no_accents(play, folder, pip_file):
    (folder / "dwarf.toml").write_text(PIP.replace("Pip", "Thörin"), "utf-8")
    assert play().type("thorin").press("enter").character.name == "Thörin"
