"""An encounter's opponents, and its order of turns."""

from datetime import date
from random import Random

import pytest
import tomli

from rules import Refusal
from rules.catalogue import data_of
from rules.encounters import Encounter, Opponent, encounter_data, read_encounter, unhurt
from rules.engine.career import Hit
from rules.engine.character.ledger import Stamp
from rules.engine.errors import BadData
from tests.support.characters import PIP, character
from tests.support.samples import RAT, encounter, opponent


def names(of):
    return [each.name for each in of.opponents]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        *(({"opponents": [{"initiative": roll}]}, "expected a step, or dice") for roll in (0, 101, True, 1.5, "d")),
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
        read_encounter({"game": "fullplate", **keys})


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
        ],
    }
    read, unknown = read_encounter(data)
    assert encounter_data(read) == data and [key.location for key in unknown] == [("mood",), ("opponents", 1, "hat")]
    assert read.opponents[2].sheet.text_of("physical_defense") == "9"


def test_a_new_encounter_is_before_the_fight():
    new, _ = read_encounter({"game": "Full Plate"})
    assert new == Encounter("fullplate", "") and new.round == 0
    assert encounter_data(new) == {"format": 1, "game": "fullplate", "name": "", "opponents": []}


def test_a_name_beside_a_whole_character_replaces_its_own():
    assert data_of(opponent("earthdawn", name="Foe", character=tomli.loads(PIP)).character)["name"] == "Foe"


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
    joiner = Opponent(character(game="fullplate", name=name), {})
    assert names(encounter(*({"name": each} for each in present)).joined_by(joiner, count)) == present + added


def test_one_joins_unless_more_are_asked_for_and_sixty_are_the_limit():
    full = encounter({"count": 59}).joined_by(opponent(**RAT))
    assert names(full)[-2:] == ["Opponent 59", "Rat"]
    with pytest.raises(Refusal, match="can have 60 opponents"):
        full.joined_by(opponent(**RAT))


@pytest.fixture
def fight():
    rats = [{"name": name} for name in ("Idle", "Slow", "Quick")]
    return encounter(*rats, initiatives={"Slow": -1, "ann": 5, "Quick": 9}, turn="Slow")


def test_the_highest_initiative_goes_first_and_whoever_has_none_last(fight):
    assert fight.in_order(["bob", "ann"]) == ["Quick", "ann", "Slow", "bob", "Idle"]


def test_a_renamed_opponent_keeps_its_initiative_and_its_turn(fight):
    renamed = fight.with_opponent("Slow", opponent(**RAT))
    assert (names(renamed), renamed.turn) == (["Idle", "Rat", "Quick"], "Rat")
    assert renamed.initiatives == {"Rat": -1, "ann": 5, "Quick": 9}
    assert fight.with_opponent("Quick", opponent(**RAT)).turn == "Slow"


@pytest.mark.parametrize(
    ("turn", "gone", "then"), [("Slow", "Slow", "ann"), ("Quick", "Quick", ""), ("Slow", "Quick", "Slow")]
)
def test_when_an_opponent_leaves_the_next_turn_is_still_the_next(fight, turn, gone, then):
    left = fight._replace(turn=turn).without(gone, ["ann"])
    assert left.turn == then and set(names(left)) == {"Idle", "Slow", "Quick"} - {gone}
    assert left.initiatives.keys() == {"ann", "Slow", "Quick"} - {gone}


def test_a_copy_is_without_what_happened_at_the_table():
    scarred = opponent(**RAT, ledger=[{"kind": "hit", "amount": 1}])
    hurt, _ = scarred.apply(Hit(5), Random(0), Stamp(date(2027, 1, 31)))
    assert hurt.sheet.tracks[0].amount == 1 + 5 and unhurt(hurt) == scarred
