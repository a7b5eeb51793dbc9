"""One table in several windows: its order of turns, its secrecy and its log."""

import time
from random import Random
from unittest.mock import patch

import pytest

from rules.downtime.recap import WriteLine
from rules.engine.character.ledger import Stamp
from rules.fight import GM, view
from rules.fight.resolving import Hurt, Use
from rules.fight.running import Award, RollInSecret
from rules.fight.state.fighters import REPORTS_KEPT
from rules.fight.state.reports import Happening, Report
from rules.fight.turns import EndRound, EndTheFight, NextTurn, RollInitiative, SetInitiative
from saves.library import writing
from saves.table import logs
from saves.table.gm import for_the_gm
from saves.table.gm.seating import seating_of_a_group
from saves.table.logs import log_for_player
from saves.table.shared import SharedTable
from tests.saves.table.at_the_table import (
    add,
    damage_of_opponents,
    do,
    fighter,
    gms_log,
    initiatives,
    players_log,
    roll,
    texts,
)
from tests.support.fights import GOB, warrior


def order_seen_by(player):
    """The round, those whose place in the order the player knows, and whose turn it is."""
    player.catch_up()
    seen = player.view
    turn = seen.fighter(seen.turn)
    return seen.round, [each.name for each in seen.fighters if each.takes_turns], turn and turn.name


def test_the_players_see_the_order_once_the_fight_has_begun(gm_table, playing):
    ada = playing("ada")
    add(gm_table, GOB)
    for name, total in {"Tam": 9, "Gob": 5, "Ada": 1}.items():
        do(gm_table, name, SetInitiative(total))
    assert order_seen_by(ada) == (0, ["Tam", "Ada"], None)
    do(gm_table, GM, RollInitiative(), NextTurn(), NextTurn())
    assert order_seen_by(ada) == (1, ["Tam", "Gob", "Ada"], "Gob")
    do(gm_table, GM, RollInSecret())
    assert order_seen_by(ada) == (1, ["Tam", "Ada"], None)
    do(gm_table, GM, NextTurn())
    assert order_seen_by(ada) == (1, ["Tam", "Ada"], "Ada")


def test_a_second_initiative_counts_only_before_the_turns_begin(seating, playing):
    table, ada, tam = seating.table, playing("ada"), playing("tam")
    do(table, GM, RollInitiative())
    roll(ada, "initiative", 5), roll(ada, "initiative", 2), roll(tam, "strength", 9)
    seating.take_in([])
    assert initiatives(table) == {"Ada": 2}
    do(table, GM, NextTurn())
    roll(ada, "initiative", 20), roll(tam, "initiative", 3)
    seating.take_in([])
    assert initiatives(table) == {"Ada": 2, "Tam": 3}
    do(table, GM, EndRound())
    seating.take_in([])
    assert initiatives(table) == {}


def test_a_window_that_only_looks_writes_nothing(seating, library, playing):
    second = seating_of_a_group(library)
    do(second.table, GM, RollInitiative())

    def files():
        return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in library.root.rglob("*.json*")}

    before = files()
    for each in (seating, second, seating_of_a_group(library)):
        each.take_in([library.root])
    playing("ada").catch_up()
    assert files() == before and seating.table.fight.round == 1


def test_a_second_window_obeys_secret_rolls(gm_table, library, playing):
    add(gm_table, GOB)
    do(gm_table, GM, RollInitiative())
    second, ada = seating_of_a_group(library).table, playing("ada")
    before = players_log(ada)
    do(gm_table, GM, RollInSecret())
    do(second, "Gob", Use("test_0"))
    assert players_log(ada) == before and gms_log(second)[-1].endswith("(In secret.)")
    do(gm_table, GM, RollInSecret(False))
    do(second, "Gob", Use("test_0"))
    assert len(players_log(ada)) == len(before) + 1


def test_a_restart_resumes_the_fight(gm_table, library, playing):
    add(gm_table, {**GOB, "count": 2}, {**GOB, "name": "Lurker", "hidden": True})
    do(gm_table, GM, RollInitiative(), EndRound(), RollInSecret())
    roll(playing("ada"), "initiative", 99)
    do(gm_table, "Gob 2", Hurt(8))
    do(gm_table, GM, NextTurn(), NextTurn())
    again = seating_of_a_group(library).table
    assert view(again.fight, GM) == view(gm_table.fight, GM) and again.fight.turn and again.fight.is_secret
    assert (again.fight.round, initiatives(again)["Ada"]) == (2, 99)
    assert damage_of_opponents(again) == {"Gob 1": 0, "Gob 2": 8, "Lurker": 0} and again.fight.opponents[1].questions
    do(again, GM, RollInSecret(False))
    assert not seating_of_a_group(library).table.fight.is_secret


@pytest.mark.parametrize("ending", [EndRound(), EndTheFight()], ids=["round", "fight"])
def test_a_restart_brings_in_no_old_initiative(gm_table, library, playing, ending):
    do(gm_table, GM, RollInitiative())
    roll(playing("ada"), "initiative", 9)
    do(gm_table, GM, ending)
    again = seating_of_a_group(library)
    again.take_in([library.root])
    assert initiatives(again.table) == {}


def test_an_initiative_that_is_rolled_while_the_gm_is_away_counts(gm_table, library, playing):
    do(gm_table, GM, RollInitiative())
    roll(playing("tam"), "initiative", 6)
    assert initiatives(seating_of_a_group(library).table) == {"Tam": 6}


def test_the_players_read_only_what_is_public_and_the_gm_reads_each_line_once(seating, library, playing):
    table, ada, tam = seating.table, playing("ada"), playing("tam")
    table.note(for_the_gm("Secret."))
    table.note(Report(Happening.NOTE, "Hits for 9.", "Hits."))
    ada.note("Bought a rope.")
    seating.take_in([]), seating.take_in([])
    assert (players_log(ada), players_log(tam)) == (["Hits.", "Bought a rope."], ["Hits."])
    assert gms_log(table) == gms_log(seating_of_a_group(library).table) == ["Secret.", "Hits for 9.", "Bought a rope."]


@pytest.mark.parametrize("most_bytes", [logs.MOST_BYTES, 30_000], ids=["one file", "started anew"])
def test_the_whole_log_goes_back_past_the_lines_that_are_in_view(gm_table, playing, monkeypatch, most_bytes):
    monkeypatch.setattr(logs, "MOST_BYTES", most_bytes)
    ada = playing("ada")
    for number in range(330):
        gm_table.note(Report(Happening.NOTE, f"Secret {number}", f"Public {number}" if number % 3 else ""))
    assert len(list(gm_table.folder.path.glob("acts*.jsonl"))) == (2 if most_bytes == 30_000 else 1)
    assert gms_log(gm_table) == [f"Secret {number}" for number in range(330 - REPORTS_KEPT, 330)]
    for table in (gm_table, SharedTable(gm_table.folder)):
        assert texts(table.whole_log(GM))[::-1] == [f"Secret {number}" for number in range(330)]
    assert texts(ada.whole_log())[::-1] == [f"Public {number}" for number in range(330) if number % 3]


def test_an_action_is_logged_though_the_clock_has_been_set_back(gm_table):
    with patch("time.time", return_value=time.time() + 60):
        do(gm_table, GM, Award(1, note="First."))
    do(gm_table, GM, Award(1, note="Second."))
    assert [line.split()[-1] for line in gms_log(gm_table)] == ["First.", "Second."]


def test_a_roll_that_was_owed_alone_is_still_owed_at_the_table(library, folder, playing):
    (folder / "ada.toml").write_bytes(writing.encode(warrior()))
    ada = playing("ada")
    ada.act(Hurt(11), Random(), Stamp(author="ann"), "play")
    table = seating_of_a_group(library).table
    ada.catch_up(), table.catch_up()
    assert ada.is_at_a_table and [each.rollable_id for each in fighter(table, "Ada").questions] == ["knockdown"]


def test_what_waits_for_one_characters_file_reaches_no_other(gm_table, folder):
    (folder / "ada.toml").rename(folder / "ada.away")
    do(gm_table, "Ada", Hurt(3))
    assert [each.body.career.damage for each in gm_table.fight.party] == [3, 0]


def test_looking_does_not_wait_for_whoever_holds_the_lock(gm_table, folder, monkeypatch):
    (folder / "ada.toml").rename(folder / "ada.away")
    do(gm_table, "Ada", Hurt(3))
    with gm_table.folder.locked():
        monkeypatch.setattr(time, "sleep", pytest.fail)
        gm_table.catch_up()
    assert fighter(gm_table, "Ada").body.career.damage == 3


def test_a_players_log_has_their_own_lines_and_the_tables_in_the_order_of_time(gm_table, playing, folder):
    ada = playing("ada")
    do(gm_table, GM, WriteLine("First"))
    log_for_player(folder / "ada.toml", "Second")
    do(gm_table, GM, WriteLine("Third"))
    assert players_log(ada) == ["“First”", "Second", "“Third”"]
