"""What the app last wrote can be had back, whatever happens to the file."""

from random import Random

import pytest

from rules.games.earthdawn.events.legend import RaiseTalent
from saves.editing.recovery import vanished_entries
from saves.editing.sharing import commit
from saves.library.versions import versions_of
from tests.support.characters import after
from tests.support.player import on_file

HIT, SILVER = ("h", "9", "ctrl+s"), ("m", "5", "ctrl+s")


def kinds(player, path):
    return [entry.kind.name for entry in player.library.open(path).document.ledger]


@pytest.fixture
def played(play, pip_file):
    return play(on_file(pip_file, "play")).press(*HIT, *SILVER)


def test_a_restore_in_play_keeps_what_it_replaces(played, pip_file):
    played.press("ctrl+v", "enter")
    assert kinds(played, pip_file) == [] and kinds(played, versions_of(pip_file)[-1]) == ["hit", "silver"]
    assert "vanished" not in played.words


def test_entries_that_an_editor_writes_over_are_offered_back(play, pip_file):
    older = pip_file.read_text().replace("Pip", "Pippa")
    player = play(on_file(pip_file, "play")).press(*HIT, *SILVER)
    pip_file.write_text(older)
    assert "has lost 2 entries: • Damage taken 9 • Silver 5" in player.until("Entries have vanished").words
    player.press("enter")
    assert kinds(player, pip_file) == ["hit", "silver"] and player.character.name == "Pippa"
    assert pip_file.read_text().startswith("# By hand.") and not player.file.is_dirty


@pytest.mark.parametrize(("answer", "asks_again"), [("escape", True), ("2", False)])
def test_they_are_offered_on_opening_until_that_is_settled(play, cli, pip_file, answer, asks_again):
    older = pip_file.read_text()
    play(on_file(pip_file, "play")).press(*HIT).close()
    pip_file.write_text(older)
    cli("award", 5, pip_file)
    player = play(on_file(pip_file)).until("has lost 1 entry: • Damage taken 9").press(answer)
    assert ["hit"] in [kinds(player, each) for each in versions_of(pip_file)] and kinds(player, pip_file) == ["legend"]
    player.close()
    assert bool(vanished_entries(player.library, pip_file)) == asks_again


def test_an_undo_in_another_window_is_no_loss(played, play, pip_file):
    other = play(on_file(pip_file, "ledger"))
    played.press("ctrl+z")
    assert "vanished" not in other.until("Changed elsewhere").words


def test_a_deleted_file_is_reported_and_quitting_asks(played, pip_file):
    pip_file.unlink()
    assert "Save and quit" in played.until("file has been deleted or moved").press("ctrl+c").words
    assert kinds(played.press("enter"), pip_file) == ["hit", "silver"]


def test_a_file_that_was_deleted_from_outside_is_in_the_trash(played, play, pip_file):
    played.close()
    pip_file.unlink()
    player = play().press("ctrl+t")
    assert "deleted or moved by another program" in player.words
    assert kinds(player.press("enter"), pip_file) == ["hit", "silver"]


def test_emptying_the_trash_takes_that_too(played, play, pip_file):
    played.close()
    pip_file.unlink()
    assert "The trash is empty" in play().press("ctrl+t", "2", "2", "ctrl+t").words
    assert not list(pip_file.parent.rglob("*.toml"))


def test_another_games_character_copied_over_an_open_one_loses_neither(played, pip_file):
    pip_file.write_text('game = "edd2"\nname = "Mage"')
    played.until("now holds a character of another game").press("t")
    assert "Not saved: its file now holds a character of another game" in played.words
    played.press("ctrl+s", "enter")
    assert "Mage" in pip_file.read_text() and kinds(played, pip_file.with_stem("pip-2")) == ["hit", "silver", "strain"]


def test_a_purchase_that_another_has_overtaken_is_taken_back(play, cli, pip_file):
    cli("award", 100, pip_file)
    player = play(on_file(pip_file, "advance")).select("Claw Shape")
    player.app.watcher.watch((), print)
    stored = player.library.open(pip_file)
    commit(player.library, stored, after(stored.document, RaiseTalent("tracking"), rng=Random(5)))
    assert "Someone else was quicker, so that is not done. It costs 100" in player.press("space").words
    assert player.character == player.library.open(pip_file).document and not player.file.is_dirty
    assert (player.value("legend_points"), player.value("talent_tracking_rank"), player.log) == (
        0,
        1,
        ["Awarded: 100 Legend Points."],
    )
