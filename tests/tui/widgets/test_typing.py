"""Text fields edit as a shell's do, and every character typed is kept."""

import re

import pytest
from rich.cells import cached_cell_len, cell_len

from rules.engine.character.keys import NOTES
from tests.support.characters import PIP
from tests.support.libraries import write_campaigns
from tests.support.player import on_file
from tests.support.stage import box

MARKUP = "[/b][b]$x [@click=app.quit]y"
EDITS = [
    (["backspace"], "Pi"),
    (["home", "backspace"], "Pip"),
    (["left", "backspace"], "Pp"),
    (["home", "delete"], "ip"),
    (["left", "left", "delete"], "Pp"),
    (["end", "delete"], "Pip"),
    (["left", "ctrl+u", "A"], "Ap"),
    (["home", "A"], "APip"),
    (["home", "end", "a"], "Pipa"),
    (["home", "right", "r"], "Prip"),
    (["end", "space", "-", "+", "?", "s", "f", "e", "g", "x"], "Pip -+?sfegx"),
]


@pytest.fixture(params=["name", "notes"])
def field(pip_on, request):
    """A player in an empty field, and what the character holds of it."""
    player = pip_on("details")
    if request.param == "name":
        return player.press("ctrl+u"), lambda: player.character.name
    return player.press("down", "down", "down"), lambda: player.character[NOTES]


def test_the_keys_of_a_shell(field):
    player, text = field
    player.type("one two three")
    for keys, expected in (
        (("ctrl+a", "A"), "Aone two three"),
        (("ctrl+e", "E"), "Aone two threeE"),
        (("alt+b", "alt+b", "B"), "Aone Btwo threeE"),
        (("alt+f", "F"), "Aone BtwoF threeE"),
        (("ctrl+k",), "Aone BtwoF"),
        (("ctrl+w", "W"), "Aone W"),
        (("left", "ctrl+u"), "W"),
        (("ctrl+d",), ""),
    ):
        player.press(*keys)
        assert (keys, text()) == (keys, expected)


def test_notes_are_an_editor_of_many_lines(pip_on):
    player = pip_on("details").press("down", "down", "down")
    player.type("one").press("ctrl+j").type("two").press("up", "1", "down", "2").paste("\r\nthree\rfour")
    assert player.character[NOTES] == "one1\ntwo2\nthree\nfour"
    assert player.press("ctrl+a", "backspace").character[NOTES] == "one1\ntwo2\nthreefour"
    assert player.press("ctrl+z").character[NOTES] == ""
    assert player.press("ctrl+y").character[NOTES] == "one1\ntwo2\nthreefour"
    assert player.press("tab").step == "review"


def test_every_character_is_kept(field):
    player, text = field
    typed = "山田\u3000太郎 می\u200cخواهم a\u00a0b नमस्ते 👩\u200d🚀"
    player.type(typed).press("ctrl+s")
    assert text() == typed and player.library.open(player.file.stored.path).document == player.character


def test_an_emoji_or_an_accented_letter_is_erased_whole(field):
    player, text = field
    for letter in ("❤️", "👍🏽", "👩\u200d🚀", "🇯🇵", "e\u0301"):
        player.press("end", "ctrl+u").type(f"a{letter}{letter}{letter}z").press("left", "backspace", "left", "delete")
        assert text() == f"a{letter}z"
        player.press("backspace")
        assert text() == "az" and "┃ az " in player.screen


def test_markup_and_escapes_stay_text_in_titles_menus_and_toasts(play, folder):
    path = folder / "[b]x[red].toml"
    path.write_text(PIP.replace('"Pip"', f'"{MARKUP}"'))
    player = play(on_file(path, "details"))
    assert MARKUP in player.screen.split("\n")[0]
    player.paste("\x1b[2J\x07").press("ctrl+s")
    assert "[b]x[red].toml" in player.words.replace(" ", "")
    assert not re.search("[\x1b\x07]", player.screen + player.character.name)
    assert MARKUP in player.press("ctrl+t").type(MARKUP).screen
    assert MARKUP in player.press("escape", "ctrl+p").paste(MARKUP).screen
    assert "[/b][b]$x" in player.press("escape", "ctrl+l").selected
    assert "[b]x[red]" in player.press("ctrl+x", "ctrl+t").screen
    write_campaigns(folder, c=f'game = "edd2"\nname = "{MARKUP}"\nnotes = "[/i]"')
    assert MARKUP in player.press("escape", "ctrl+n", "end").selected and "[/i]" in player.screen


def test_the_versions_of_a_long_japanese_note_are_not_kept_in_memory(pip_on):
    """Rich's cache of widths is what would keep them, at 20,000 bytes each."""
    player = pip_on("details", notes="吾輩は猫である。名前" * 1000).press("down", "down", "down", "あ", "あ")
    kept = cached_cell_len.cache_info().currsize
    player.press(*"あ" * 10)
    assert cached_cell_len.cache_info().currsize < kept + 5


def test_the_editing_keys_work_alike_on_a_step_and_in_a_dialog(play, pip_on, pip_file):
    on_a_step, in_a_dialog = pip_on("details"), play().press("end", "ctrl+r")
    for keys, name in EDITS:
        for player in (on_a_step, in_a_dialog):
            player.press("end", "ctrl+u").paste("Pip").press(*keys)
        assert (keys, on_a_step.character.name, box(in_a_dialog)[0]) == (keys, name, f"Name  {name}")


def test_users_text_stays_text_and_lines_up(pip_on):
    player = pip_on("details").press("ctrl+u").paste("[b]李\x1b[2Je\u0301[/x]").press("down", "down", "down")
    player.paste("one\r\ntwo?").press("ctrl+j").type("three")
    assert player.character[NOTES] == "one\ntwo?\nthree"
    header = player.screen.split("\n")[0]
    assert header.startswith(" [b]李\ufffd[2Je\u0301[/x] · Windling")
    assert header.endswith("● unsaved") and cell_len(header) == 79
