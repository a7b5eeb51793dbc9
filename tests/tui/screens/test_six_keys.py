"""Each game from nothing to a saved, printed character and a roll, with the arrows, six keys and text alone."""

import pytest

from rules import derive
from tests.support.player import Player

_ALLOWED = {"up", "down", "left", "right", "enter", "space", "tab", "escape", "/", "?"}


class Newcomer:
    """Someone who knows no short cut. Text is typed only where it finds a row or fills a field."""

    def __init__(self, player: Player):
        self.player = player

    def press(self, *keys):
        assert _ALLOWED.issuperset(keys)
        self.player.press(*keys)
        return self

    def enter(self, text):
        self.player.type(text).press("enter")
        return self

    def does(self, words):
        return self.press("?").enter(words)

    def is_on(self, step):
        assert self.player.step == step, self.player.screen
        return self

    def fills_the_book(self):
        self.is_on("book")
        for _ in self.player.file.sheet.missing:
            self.enter("9")
        if any("weapon" in each.message for each in self.player.file.sheet.problems):
            self.enter("add a weapon").enter("Club").enter("1d6").press("enter", "enter", "enter")
        return self.press("tab")


def _earthdawn(newcomer):
    newcomer.enter("elf").is_on("discipline").enter("archer").is_on("attributes").does("suggest")
    newcomer.press("enter", "enter").is_on("talents").enter("missile").press("enter")
    newcomer.press("tab").is_on("skills").does("suggest").press("tab").is_on("equipment").enter("shortbow")


def _fullplate(newcomer):
    newcomer.enter("trad").press("tab").is_on("race").enter("elf").is_on("class")
    newcomer.enter("your own").enter("Knight").press("up", "up", "enter").is_on("attributes").press("enter")
    newcomer.fills_the_book()


def _edd2(newcomer):
    newcomer.press("enter").is_on("race").enter("dwarf").is_on("skills").does("suggest").press("tab")
    newcomer.is_on("improvements").enter("strong").does("go to from your book").fills_the_book()


def _quest_of_destiny(newcomer):
    newcomer.enter("dwarf").enter("barb").is_on("attributes").press("enter", "enter")
    newcomer.does("go to from your book").fills_the_book()


@pytest.mark.parametrize("size", [(44, 24), (80, 24)], ids=["44x24", "80x24"])
@pytest.mark.parametrize(
    ("position", "make", "summary"),
    [
        (0, _earthdawn, "Elf Archer"),
        (1, _fullplate, "Traditional Elf Knight"),
        (2, _edd2, "Level 20 Dwarf"),
        (3, _quest_of_destiny, "Dwarf Barbarian"),
    ],
    ids=["earthdawn", "fullplate", "edd2", "quest-of-destiny"],
)
def test_a_character_is_made_saved_printed_and_played(play, folder, tmp_path, size, position, make, summary):
    player = play(size=size)
    newcomer = Newcomer(player).press("enter", *["down"] * position, "enter")
    make(newcomer)
    newcomer.does("finish").enter("Robin").is_on("review").press("enter")
    saved = derive(player.library.open(folder / "robin.toml").document)
    assert (saved.name, saved.summary, saved.missing) == ("Robin", summary, ())
    assert not saved.has("illegal") and not saved.has("unfinished")
    newcomer.press("right", "enter", "enter")
    assert (tmp_path / "robin.pdf").read_bytes().startswith(b"%PDF")
    newcomer.press("right", "enter").is_on("play").press("enter")
    assert next(player.app.place.playing.newest_lines()).roll
