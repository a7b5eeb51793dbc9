"""A full disk, a rush of logins, a window that is too small."""

import socket
import subprocess

from saves.library import EXAMPLES
from tests.support.ssh import Server
from tests.support.terminal import CHARWRIGHT, PATIENCE, Terminal, environment


def test_output_to_a_full_disk_is_a_message(tmp_path):
    with open("/dev/full", "wb") as full:
        command = [CHARWRIGHT, "list", "--saves", EXAMPLES]
        done = subprocess.run(command, env=environment(tmp_path), stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"charwright: No space left on device\n")


def test_thirty_players_may_be_logging_in_at_once(tmp_path):
    with Server(tmp_path) as server:
        links = [socket.create_connection(("127.0.0.1", server.port), PATIENCE) for _ in range(30)]
        greetings = [link.recv(4) for link in links]
        for link in links:
            link.close()
    assert greetings == [b"SSH-"] * 30


def test_choosing_a_theme_again_shows_its_changed_file(play, tmp_path):
    (tmp_path / "config/themes").mkdir(parents=True)
    (tmp_path / "config/themes/dark.toml").write_text('text = "#ffffff on #101010"')
    player = play()
    (tmp_path / "config/themes/dark.toml").write_text('text = "#000000 on #f0f0f0"')
    player.command("theme").press("1")
    assert player.app.screen.styles.background.hex == "#F0F0F0"


def test_the_palette_offers_no_step_of_play_that_the_character_lacks(pip_on):
    player = pip_on("attributes")
    titles = [command.title for command in player.app.get_system_commands(player.app.screen)]
    assert "Go to Spells, in play" not in titles and "Go to Gear" in titles


def test_a_window_that_was_too_small_from_the_start_can_be_made_larger(play):
    player = play(size=(79, 24))
    player.resize(80, 24).until("New character")


def test_a_real_terminal_that_was_too_small_from_the_start_can_be_made_larger(tmp_path):
    with Terminal([CHARWRIGHT], environment(tmp_path), (70, 20)) as terminal:
        terminal.expect("70 and 20").resize(100, 30).expect("New character")
