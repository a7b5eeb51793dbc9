"""Who may use the server."""

from saves.invitations import Invitations, player_name
from tests.saves.files import mode


def test_a_players_name_is_short_plain_and_in_lower_case():
    assert [player_name(text) for text in (" Ann ", "7-of_9", "a" * 32)] == ["ann", "7-of_9", "a" * 32]
    assert {player_name(text) for text in ("", "a" * 33, "-a", "the GM", "a/b", "..", "zoë")} == {None}


def test_invitations_are_lines_in_a_private_folder(tmp_path, usual_umask):
    invitations = Invitations(tmp_path / "new/library")
    assert invitations.players() == [] and invitations.lines_of("bo") == []
    invitations.write("bo", ["one", " ", "two"])
    invitations.write("al", ["three"])
    assert invitations.players() == ["al", "bo"] and invitations.lines_of("bo") == ["one", "two"]
    assert mode(tmp_path / "new/library/.server") == 0o700
    invitations.file_of("al").write_bytes(b"key \xff\r\n")
    assert invitations.lines_of("al") == ["key \ufffd"]
