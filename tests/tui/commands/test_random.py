import json
import re

import pytest

from rules.catalogue import load
from rules.engine.creation.pick import PickOne
from saves.library import Library
from tests.support.characters import GAMES, PARLAINTH
from tests.support.machine import program
from tests.support.terminal import CHARWRIGHT, Terminal, environment


def test_printed_characters_end_with_how_to_keep_them(cli, tmp_path):
    code, out, err = cli("random", "earthdawn", "--seed", 0)
    assert (code, err) == (0, "Seed 0. To keep them as files, add --seed 0 -o DIR.\n")
    assert out.count("Death Rating") == 1 and not list(tmp_path.rglob("*.toml"))
    code, path, err = cli("random", "earthdawn", "--seed", 0, "-o", "npcs")
    assert (code, err) == (0, "Seed 0.\n") and cli("show", path.strip())[1].splitlines()[0] == out.splitlines()[0]


def test_the_seed_that_was_drawn_makes_the_same_character_again(cli):
    _, out, err = cli("random", "fullplate")
    assert cli("random", "fullplate", "--seed", re.match(r"Seed (\d+)\.", err)[1])[1] == out


def test_any_pick_can_be_fixed(cli):
    path = cli("random", "fullplate", "--pick", "style=epic", "--race", "elf", "--seed", 1, "-o", "npcs")[1]
    assert re.fullmatch("Epic Elf.*", json.loads(cli("show", path.strip(), "--json")[1])["summary"])


def test_a_game_or_a_campaign_is_needed(cli):
    assert cli("random") == (2, "", "charwright: name a game, or give --campaign\n")


@pytest.mark.parametrize(("level", "code"), [(0, 2), (1, 0), (15, 0), (16, 2)])
def test_the_circle_is_from_1_to_15(cli, level, code):
    found, _, err = cli("random", "earthdawn", "--level", level, "--seed", 1)
    assert found == code and ("--level must be from 1 to 15" in err) == bool(code)


def test_a_campaigns_starting_level_cannot_be_overruled(cli, tmp_path):
    (tmp_path / "rules.toml").write_text('game = "earthdawn"\n[start]\nlevel = 3')
    command = ("random", "--campaign", "rules.toml", "--seed", 1)
    assert cli(*command, "--level", 2) == (2, "", "charwright: the campaign starts at level 3; leave out --level\n")
    assert cli(*command, "--level", 3)[:2] == (0, cli(*command)[1])
    assert "not for edd2" in cli(*command, "edd2")[2]


def test_progress_is_reported_at_each_thousand_while_the_sheets_go_elsewhere(cli):
    message = cli("random", "fullplate", "--count", 1001, "--seed", 1)[2].splitlines()
    assert message[:-1] == ["1,000 of 1,001"]


def test_ctrl_c_ends_a_long_run_without_a_traceback(tmp_path):
    command = [program("env"), "--default-signal", CHARWRIGHT, "random", "fullplate", "--count", "100000", "-o", "npcs"]
    with Terminal(command, environment(tmp_path)) as terminal:
        assert terminal.expect("npcs/").send("\x03").exit_code() == 128 + 2
        assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("game", GAMES)
def test_many_random_characters_are_finished_legal_and_varied(cli, tmp_path, game):
    printed = cli("random", game, "--count", 200, "--seed", 1, "-o", "npcs")[1]
    paths = sorted((tmp_path / "npcs").iterdir())
    assert len(paths) == len(printed.splitlines()) == 200
    code, report, _ = cli("check", *paths)
    assert code == 0 and "unfinished" not in report
    characters = [Library(tmp_path).open(path).document for path in paths]
    for step in load(game).steps:
        if isinstance(step, PickOne):
            favoured = {row for row in step.table.packaged if step.weight(load(game).new(), row)}
            assert len(favoured) > 1 or game == "fullplate"
            assert {each[step.key] for each in characters} >= favoured
    assert len({each.name for each in characters}) > 180


def test_random_repeats_with_a_seed_fixes_picks_and_replaces_nothing(cli, tmp_path):
    arguments = (
        "random",
        "earthdawn",
        "--race",
        "T'skrang",
        "--discipline",
        "Sky Raider",
        "--level",
        "3",
        "--seed",
        "7",
    )
    sheets = cli(*arguments, "--count", "2")[1]
    assert sheets.startswith(cli(*arguments)[1]) and "T'skrang Sky Raider" in sheets
    first, second = (tmp_path / cli(*arguments, "-o", "npcs")[1].strip() for _ in range(2))
    assert first != second and first.read_text() == second.read_text()
    assert json.loads(cli("show", first, "--json")[1])["values"]["circle"]["value"] == 3


def test_a_typo_in_a_campaign_is_reported(cli, tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH.replace("attribute_points", "atribute_points"))
    assert "did you mean attribute_points?" in cli("random", "--campaign", "rules.toml")[2]
