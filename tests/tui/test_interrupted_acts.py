"""Long names, numbers that come to nothing, and calls that find the player elsewhere."""

import time

from rules.engine.result import FollowUp
from saves.library.versions import keep
from saves.table.seats import log_for_player
from tests.support.characters import PIP, campaign, character
from tests.support.player import on, on_file
from tests.support.terminal import PATIENCE


def fighter(name):
    own = {"weapons": {name: {"damage": "1d8"}}}
    return on(character(game="fullplate", own=own, from_book={"weapons": [name]}), "play")


def test_the_log_gives_way_to_a_long_name_in_a_wide_window_too(play):
    """At 119 columns the pane has 90, so the table may take 90 - 31."""
    screen = play(fighter("x" * 70), (119, 24)).screen
    top = next(line for line in screen.split("\n") if "╭─ Log" in line)
    assert top.index("╭─ Log") == 90 - 31


def test_a_long_name_leaves_attack_and_damage_apart_in_the_other_games(play):
    screen = play(fighter("Ancestral sword of the seven northern kings")).screen
    assert "… attack" in screen and "… damage" in screen


def test_a_refused_one_says_why_where_no_second_digit_could_help(play):
    player = play(on(campaign(game="earthdawn", name="Ours"), "start")).press("end", "1")
    assert "Left and right switch" in player.words


def test_a_refused_number_leaves_what_can_be_redone(pip_on):
    player = pip_on("attributes").press("left", "ctrl+z", "2", "5", "ctrl+y")
    assert player.value("dexterity") == 10


def test_typing_the_number_that_is_there_is_nothing_to_undo(play):
    player = play(on(character(game="fullplate", figures={"hit_points": 12}), "book")).press("1", "2", "ctrl+z")
    assert "nothing to undo" in player.words


def test_a_version_restored_in_play_is_not_said_to_be_unsaved(play, pip_file):
    keep(pip_file, PIP.replace("Pip", "Old").encode())
    player = play(on_file(pip_file, "play")).press("ctrl+v", "1")
    assert "Old" in pip_file.read_text()
    assert "saves it" not in player.words


def test_the_gms_call_waits_for_a_player_who_is_on_another_step(play, pip_file):
    player = play(on_file(pip_file, "play")).press("tab")
    log_for_player(pip_file, "Stand fast", FollowUp("knockdown", 6))
    deadline = time.monotonic() + PATIENCE
    while "Stand fast" not in player.log:
        assert time.monotonic() < deadline
    assert "! Knockdown" in player.press("shift+tab").screen
