"""Taking a character away from the library, importing one, and handing one to a player."""

from saves.invitations import Invitations
from saves.library import Library
from saves.preparation.villains import Villains
from tests.support.libraries import GUEST
from tests.support.player import on_file


def test_a_file_goes_away_and_comes_back_and_a_dispute_is_asked(play, pip_file, tmp_path):
    player = play().select("Pip").command("own file").press("enter")
    assert "Exported to" in player.words
    for path, score in ((away := tmp_path / "pip.toml", 9), (pip_file, 12)):
        path.write_text(path.read_text().replace("dexterity = 10", f"dexterity = {score}"))
    assert "Both have changed attributes.dexterity" in player.command("import").type(away.name).press("enter").words
    assert "Merged into Pip" in player.press("1").words and "dexterity = 9" in pip_file.read_text()


def test_a_wrong_path_keeps_the_form_open(play):
    assert "No such file" in play().command("import").type("nothing.toml").press("enter").words


def test_a_guest_is_told_the_commands_and_can_name_no_path(play, pip_file):
    player = play(quota=GUEST).select("Pip").command("own file")
    assert "ssh guest@host export pip.toml -o pip.toml | charwright import -" in player.words
    assert "ssh guest@host import - < FILE.toml" in player.press("escape").command("import").words
    assert "Nothing matches" in player.press("escape", "f1").type("to a player").words


def test_the_gm_hands_a_character_to_a_player(play, pip_file, folder):
    assert "Nobody is invited" in (gm := play().select("Pip").command("to a player")).words
    Invitations(folder).write("ann", ["key"])
    assert "Pip is now in the library of ann." in gm.command("to a player").press("1").words
    assert (folder / "players/ann/pip.toml").exists() and not pip_file.exists()
    assert "Pip is now yours." in gm.command("to a player").press("1").words and pip_file.exists()


def test_what_was_removed_here_is_offered_back(play, pip_file, cli, tmp_path):
    plain = pip_file.read_text()
    cli("award", 5, "Pip")
    cli("export", "Pip", "-o", "backup.toml")
    pip_file.write_text(plain)
    player = play().command("import").type("backup.toml").press("enter")
    assert "stays out: 1 entry" in player.words and "1 entry added" in player.press("2").words


def test_what_the_gm_records_in_a_players_file_is_signed_as_the_gms(play, pip_file, folder):
    (folder / "players/ann").mkdir(parents=True)
    path = pip_file.rename(folder / "players/ann/pip.toml")
    assert play(on_file(path, "play")).press("t").character.ledger[0].stamp.author == "the GM"


def test_a_villains_duplicate_is_a_villain(play, pip_file, folder):
    Villains(Library(folder)).mark(pip_file)
    play().select("Pip").press("ctrl+d")
    assert [each.name for each in Villains(Library(folder)).of("earthdawn")] == ["Pip (copy)", "Pip"]
