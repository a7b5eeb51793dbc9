"""A library that release 1.2.1 wrote in the middle of a fight, with secret rolls switched on."""

import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from rules.fight import GM, view
from rules.fight.resolving import Hurt
from rules.fight.turns import EndTheFight, NextTurn
from saves.table.gm.seating import seating_of_a_group
from tests.saves.table.at_the_table import (
    THROAL,
    chosen,
    damage_of_opponents,
    do,
    fighter,
    gms_log,
    initiatives,
    party,
    players_log,
    texts,
)
from tests.support.characters import character

RELEASED = Path(__file__).parents[2] / "released/1.2.1-mid-fight"
ADA, TAM = "players/ann/ada", "players/bob/tam"

# What that release showed to each of them.
GMS_LOG = [
    "The encounter is now The ford.",
    "Round 1: roll initiative.",
    "Initiative: 2 (real dice).",
    "Initiative: 15 (real dice).",
    "Hit for 15, 7 stopped: 8 damage and a Wound! Roll Knockdown against 5 (unconfirmed) to stay up.",
    "Round 2: roll initiative.",
    "Initiative: 12 (real dice).",
    "Initiative: 7 (real dice).",
    "Hit for 5, 0 stopped: 5 damage.",
    "Harried: Every Test -2.",
    "Blow attack: 3 (D8: 3).",
    "Hit for 9, 5 stopped: 4 damage.",
    "In secret: Treachery: 5 (D6: 5).",
    "Undone.",
]
PUBLIC = [*GMS_LOG[1:4], *GMS_LOG[5:8], "Blow attack: 3."]
PLAYERS_LOGS = {ADA: [*PUBLIC, "Hit for 9, 5 stopped: 4 damage."], TAM: [*PUBLIC, "Undone."]}


@pytest.fixture(autouse=True)
def released(folder):
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)


@pytest.fixture(params=["the group", "a chosen party", "opened twice"])
def table(request, library, folder):
    if request.param == "a chosen party":
        return chosen(library, folder / f"{ADA}.toml", folder / f"{TAM}.toml").table
    if request.param == "opened twice":
        seating_of_a_group(library)
    return seating_of_a_group(library).table


def turn(table):
    return table.fight.round, table.fight.fighters[table.fight.turn].name


def test_the_fight_is_resumed_whole(table):
    assert (party(table), turn(table), table.fight.is_secret) == (["Ada", "Tam"], (2, "Tam"), True)
    assert initiatives(table) == {"Ada": 12, "Bog gob 1": 9, "Tam": 7, "Ferryman": 7, "Bog gob 2": 3}
    assert damage_of_opponents(table) == {"Bog gob 1": 0, "Bog gob 2": 8, "Ferryman": 5}
    assert (fighter(table, "Bog gob 2").body.career.wounds, fighter(table, "Ada").body.career.damage) == (1, 4)
    assert [each.label for each in fighter(table, "Ferryman").sheet.conditions] == ["Harried"]
    for name in ("Ferryman", "Bog gob 2"):
        do(table, GM, NextTurn())
        assert turn(table) == (2, name)
    do(table, GM, NextTurn())
    assert table.fight.round == 3


def test_the_gm_reads_both_logs_and_each_line_once(table):
    assert gms_log(table) == texts(table.whole_log(GM))[::-1] == [*GMS_LOG, "The encounter is now The ford."]
    assert view(table.fight, GM).log[2][1:4] == ("Initiative: 2 (real dice).", "Ada", "ann")


def test_the_players_keep_their_seats_and_no_secret_line_reaches_them(table, playing):
    for name, log in PLAYERS_LOGS.items():
        player = playing(name)
        assert set(players_log(player)) == set(log) and player.view.turn == fighter(table, "Tam").id
        assert [each.initiative for each in player.view.fighters if each.is_opponent] == [None] * 3


def test_a_player_reads_each_line_once(library, playing):
    seating_of_a_group(library)
    assert {name: players_log(playing(name)) for name in PLAYERS_LOGS} == PLAYERS_LOGS


def test_a_player_who_comes_before_the_gm_plays_alone_until_the_table_opens(library, playing):
    ada = playing(ADA)
    assert not ada.is_at_a_table and set(players_log(ada)) <= set(PLAYERS_LOGS[ADA])
    seating_of_a_group(library)
    ada.catch_up()
    assert ada.view.round == 2


def test_one_who_was_not_at_that_table_reads_none_of_its_log(library, put, playing):
    put("players/cat/cy", game="earthdawn")
    assert "Cy" in party(seating_of_a_group(library).table) and players_log(playing("players/cat/cy")) == []


def test_the_encounter_stays_as_it_is_and_is_run_again_without_that_fight(library, folder):
    table = seating_of_a_group(library).table
    do(table, "Ferryman", Hurt(1))
    assert damage_of_opponents(seating_of_a_group(library).table)["Ferryman"] == 5 + 1
    do(table, GM, EndTheFight())
    table.staging.run_again()
    table = seating_of_a_group(library).table
    assert (table.fight.round, initiatives(table), set(damage_of_opponents(table).values())) == (0, {}, {0})
    assert (folder / "encounters/ford.toml").read_bytes() == (RELEASED / "encounters/ford.toml").read_bytes()


@pytest.mark.parametrize(("text", "cause"), [("=", "line 1"), ('game = "edd2"', "is for another game")])
def test_an_encounter_that_cannot_be_resumed_is_reported_and_left_alone(library, folder, text, cause):
    (folder / "encounters/ford.toml").write_text(text)
    table = seating_of_a_group(library).table
    assert gms_log(table)[-1].startswith("The last encounter is not resumed. ford.toml") and cause in gms_log(table)[-1]
    assert not table.fight.opponents and (folder / "encounters/ford.toml").read_text() == text


@pytest.mark.parametrize("text", ['{"seats": "ab"}', "[1]", "{"])
def test_a_damaged_order_of_turns_loses_no_fight(library, folder, text):
    next(folder.glob(".tables/*/turns.json")).write_text(text)
    assert turn(seating_of_a_group(library).table) == (2, "Tam")


def test_a_campaigns_table_is_found_again(library, put, folder):
    put("players/ann/al", THROAL)
    former = folder / f".tables/throal-{sha256(b'edd2 throal').hexdigest()[:12]}"
    former.mkdir()
    (former / "log.jsonl").write_text('{"at": 1, "text": "Long ago."}\n')
    assert gms_log(seating_of_a_group(library, character(THROAL, game="edd2")).table) == ["Long ago."]
