"""Taking a character away from the library, importing one, and handing one to a player."""

from saves.invitations import Invitations
from tests.support.libraries import GUEST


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
    assert "ssh guest@host export pip.toml -o pip.toml > pip.toml" in player.words
    assert "ssh guest@host import - < FILE.toml" in player.press("escape").command("import").words
    assert "Nothing matches" in player.press("escape", "f1").type("to a player").words


def test_the_gm_hands_a_character_to_a_player(play, pip_file, folder):
    assert "Nobody is invited" in (gm := play().select("Pip").command("to a player")).words
    Invitations(folder).write("ann", ["key"])
    assert "Pip is now in the library of ann." in gm.command("to a player").press("1").words
    assert (folder / "players/ann/pip.toml").exists() and not pip_file.exists()
