"""An encounter's data, and its opponents as they join and leave a fight."""

import pytest
import tomli

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.errors import BadData
from rules.fight import GM
from rules.fight.encounters import (
    Encounter,
    Opponent,
    encounter_data,
    grouped,
    read_encounter,
    with_free_names,
)
from rules.fight.running import Change, Join, Remove
from rules.fight.turns import NextTurn, SetInitiative
from tests.support.characters import PIP
from tests.support.fights import Bout, thief, warrior
from tests.support.samples import RAT, encounter, opponent


def names(opponents):
    return [each.body.name for each in opponents]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        *(({"opponents": [{"initiative": roll}]}, "expected a step") for roll in (0, 101, True, 1.5, "d")),
        ({"game": "fullplate", "opponents": [{"initiative": "d"}]}, "expected dice"),
        ({"opponents": [{}, {"count": 0}]}, r"opponents\[2\].count: must be from 1 to 60"),
        ({"opponents": [{"death_rating": -1}]}, "must be from 0 to 9,999"),
        ({"opponents": [{"attacks": [{"attack": 5}]}]}, 'needs the key "name"'),
        ({"opponents": [{"attacks": [{"name": "Bite"}] * 13}]}, "the limit is 12"),
        ({"opponents": [{"character": {"race": "imp"}}]}, r"opponents\[1\]: race: unknown race"),
        ({"opponents": [{"count": 60}, {}]}, "opponents: An encounter can have 60 opponents"),
        ({"format": 2}, "from a newer Charwright"),
        ({"round": -1}, "round: must be from 0 to 99,999"),
        ({"initiatives": {"Rat": 10_000}}, "must be from -999 to 9,999"),
    ],
)
def test_a_wrong_encounter_is_refused_with_the_cause(keys, message):
    with pytest.raises(BadData, match=message):
        read_encounter({"game": "earthdawn", **keys})


def test_an_encounter_is_written_as_it_was_read():
    data = {
        "format": 1,
        "game": "earthdawn",
        "name": "The ford",
        "mood": "grim",
        "round": 2,
        "turn": "Pip",
        "initiatives": {"Pip": 7},
        "opponents": [
            {"name": "Gob", "creature": "bog-gob", "ledger": [{"kind": "hit", "amount": 1}]},
            {"name": "Rat", "initiative": 1, "knockdown": 100, "tests": {"bite": "2d6", "none": ""}, "hat": "red"},
            {"character": tomli.loads(PIP)},
            {"creature": "espagra", "count": 2, "hidden": True},
        ],
    }
    read, unknown = read_encounter(data)
    assert encounter_data(read) == data and [key.location for key in unknown] == [("mood",), ("opponents", 1, "hat")]
    assert read.opponents[2].body.sheet.text_of("physical_defense") == "9"


def test_a_new_encounter_has_only_its_game():
    new, _ = read_encounter({"game": "Full Plate"})
    assert new == Encounter("fullplate", "")
    assert encounter_data(new) == {"format": 1, "game": "fullplate", "name": ""}


@pytest.mark.parametrize("keys", [{"opponent": [RAT]}, {"Opponents": [RAT]}, {"opponent": RAT}])
def test_the_opponents_are_found_as_people_type_them(keys):
    assert read_encounter({"game": "earthdawn", **keys}) == (encounter(RAT), [])


def test_a_name_beside_a_whole_character_replaces_its_own():
    assert data_of(opponent(name="Foe", character=tomli.loads(PIP)).character)["name"] == "Foe"


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        ("edd2", {"hit_dice": 10, "armor": 5}),
        ("fullplate", {"hit_points": 10, "armor_class": 5}),
        ("quest-of-destiny", {"hit_points": 10, "armor_class": 5, "damage_reduction": 2}),
    ],
)
def test_earthdawns_keys_in_another_games_stat_block_stand_for_its_own_and_the_rest_are_kept(game, figures):
    read, unknown = read_encounter({"game": game, "opponents": [RAT]})
    assert {name: read.opponents[0].body.sheet.values[name].whole for name in figures} == figures
    assert ("opponents", 0, "wound_threshold") in [key.location for key in unknown]
    assert encounter_data(read)["opponents"][0]["wound_threshold"] == 6


def test_a_games_own_key_counts_before_earthdawns():
    assert opponent("fullplate", death_rating=10, hit_points=12).block.hit_points == 12


@pytest.mark.parametrize(
    ("present", "name", "count", "added"),
    [
        ([], "Rat 7", 1, ["Rat 7"]),
        ([], "Rat", 2, ["Rat 1", "Rat 2"]),
        (["Rat"], "Rat", 1, ["Rat 2"]),
        (["Rat 1", "Rat 3"], "Rat 3", 2, ["Rat 2", "Rat 4"]),
        ([], "", 1, ["Opponent 1"]),
        ([], "x" * 200, 2, ["x" * 190 + " 1", "x" * 190 + " 2"]),
        (["Rat"], "Rat", 59, [f"Rat {number}" for number in range(2, 61)]),
    ],
)
def test_several_of_a_name_are_numbered(present, name, count, added):
    assert names(with_free_names([Opponent(opponent(name=name), count)], present)) == added


@pytest.mark.parametrize(
    ("opponents", "numbers"),
    [
        ([{"name": "Rat", "count": 3}], [3]),
        ([{"name": "Rat 1"}, {"name": "Rat 2"}, {"name": "Bat"}], [2, 1]),
        ([{"name": "Rat 1"}, {"name": "Rat 3"}], [1, 1]),
        ([{"name": "Rat 1"}, {"name": "Rat 2", "hidden": True}], [1, 1]),
        ([{"name": "Rat", "count": 2}, {"name": "Rat", "count": 2, "death_rating": 9}], [2, 2]),
    ],
)
def test_those_that_are_alike_are_grouped_and_keep_their_names(opponents, numbers):
    singles = with_free_names(encounter(*opponents).opponents)
    groups = grouped(singles)
    assert [each.number for each in groups] == numbers and with_free_names(groups) == singles


def test_one_joins_unless_more_are_asked_for_and_sixty_are_the_limit():
    full = Bout(warrior(), against=[{"count": 59}], begins=False).do(GM, Join([Opponent(opponent(**RAT))]))
    assert names(full.fight.opponents)[-2:] == ["Opponent 59", "Rat"]
    with pytest.raises(Refusal, match="can have 60 opponents"):
        full.do(GM, Join([Opponent(opponent(**RAT))]))


def bout_at_the_turn_of(name):
    bout = Bout(thief(), warrior(), against=[{"name": each} for each in ("Idle", "Slow", "Quick")])
    for fighter, initiative in {"Slow": -1, "Ada": 5, "Quick": 9}.items():
        bout.do(fighter, SetInitiative(initiative), by_gm=True)
    while bout.turn != name:
        bout.do(GM, NextTurn())
    return bout


def test_the_highest_initiative_goes_first_and_whoever_has_none_last():
    assert names(bout_at_the_turn_of("Slow").fight.in_order()) == ["Quick", "Ada", "Slow", "Tam", "Idle"]


def test_a_renamed_opponent_keeps_its_initiative_and_its_turn():
    bout = bout_at_the_turn_of("Slow").do("Slow", Change(opponent(**RAT)))
    assert (names(bout.fight.opponents), bout.turn) == (["Idle", "Rat", "Quick"], "Rat")
    assert bout["Rat"].standing.initiative == -1
    assert bout.do("Quick", Change(opponent(name="Bat"))).turn == "Rat"


@pytest.mark.parametrize(
    ("turn", "gone", "then"), [("Slow", "Slow", "Tam"), ("Quick", "Quick", "Ada"), ("Slow", "Quick", "Slow")]
)
def test_when_an_opponent_leaves_nobody_is_skipped_or_acts_again(turn, gone, then):
    bout = bout_at_the_turn_of(turn).do(gone, Remove())
    assert bout.turn == then and set(names(bout.fight.opponents)) == {"Idle", "Slow", "Quick"} - {gone}


@pytest.mark.parametrize(("typed", "silver"), [(90, 90), (0.5, 0.5), ("2 gp", 20)])
def test_money_is_a_number_or_the_games_coins(typed, silver):
    assert encounter(silver=typed).loot.money == silver
