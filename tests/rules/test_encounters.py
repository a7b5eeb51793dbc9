"""Stat blocks, and an encounter's opponents and order of turns."""

from datetime import date
from random import Random

import pytest
import tomli

from rules import Refusal
from rules.catalogue import data_of
from rules.encounters import Encounter, Opponent, creatures_of, encounter_data, read_encounter, unhurt
from rules.engine.actions.rolls import Roll
from rules.engine.actions.rounds import PassRound
from rules.engine.career import Hit
from rules.engine.career.conditions import StartCondition
from rules.engine.character.ledger import Stamp
from rules.engine.errors import BadData
from rules.engine.sheet import Fallen, Track
from rules.engine.sheet.roll_kinds import INITIATIVE, KNOCKDOWN, PLAIN, Purpose, RollKind, WeaponKind
from rules.games.earthdawn.events.health import Wound
from tests.support.characters import PIP, LoadedDice, character

RAT = {
    "name": "Rat",
    "physical_defense": 5,
    "spell_defense": 4,
    "social_defense": 3,
    "physical_armor": 2,
    "mystic_armor": 1,
    "death_rating": 10,
    "unconsciousness_rating": 7,
    "wound_threshold": 6,
}


def encounter(*opponents, game="fullplate", **keys):
    return read_encounter({"game": game, "opponents": list(opponents), **keys})[0]


def opponent(game="fullplate", /, **figures):
    return encounter(figures, game=game).opponents[0]


def acted(who, *acts):
    for act in acts:
        who, _ = who.apply(act, Random(0))
    return who


def names(of):
    return [each.name for each in of.opponents]


def lines(who, title):
    return {line.label: line.text for each in who.sheet.sections if each.title == title for line in each.lines}


def test_a_stat_block_shows_its_figures():
    rat = opponent(**RAT, about="Wet.")
    assert list(lines(rat, "Figures").items()) == [
        (name.replace("_", " ").title(), str(figure)) for name, figure in RAT.items() if name != "name"
    ]
    assert [(line.label, line.text) for line in rat.sheet.glance] == [("Defense", "5/4/3"), ("Armor", "2/1")]
    assert rat.sheet[:3] == ("Rat", "Stat block", "FullPlate") and lines(rat, "Notes") == {"Stat block": "Wet."}


@pytest.mark.parametrize(
    ("damage", "fallen"), [(6, None), (7, Fallen.UNCONSCIOUS), (9, Fallen.UNCONSCIOUS), (10, Fallen.DEAD)]
)
def test_damage_takes_it_out_at_its_ratings(damage, fallen):
    assert acted(opponent(**RAT), Hit(damage)).sheet.tracks[0] == Track("Damage", damage, 10, "taken", fallen=fallen)


def test_a_rating_that_is_left_out_is_not_shown_and_never_reached():
    ghost = acted(opponent(), Hit(9999), StartCondition("Weak", {"death_rating": -9999}))
    assert ghost.sheet.tracks == (Track("Damage", 9999, None, "taken"),) and not ghost.sheet.rollables
    assert list(lines(ghost, "Figures").values()) == ["0"] * 5 and ghost.name == "Opponent 1"


def test_wounds_are_counted_where_there_is_a_threshold():
    assert acted(opponent("earthdawn", **RAT), Wound()).sheet.tracks[1][:3] == ("Wounds", 1, None)


def test_conditions_and_rounds_work_on_a_stat_block():
    rat = acted(opponent(**RAT), StartCondition("Cover", {"physical_defense": 2}, 2), PassRound())
    assert (rat.sheet.text_of("physical_defense"), rat.sheet.round, rat.sheet.conditions[0].rounds) == ("7", 2, 1)
    assert rat.apply(PassRound(), Random(0))[1].message == "Round 3. Ended: Cover."


def test_each_roll_of_a_stat_block_has_its_kind_and_an_attack_leads_to_its_own_damage():
    attacks = [
        {"name": "Glare", "attack": 8},
        {"name": "Bite", "attack": "d20+1", "damage": 4},
        {"name": "Fire", "damage": 6},
    ]
    rat = opponent(initiative=10, attacks=attacks, knockdown="2d6", tests={"sniffing": 12})
    rolls = rat.sheet.rollables
    attack, damage = RollKind(Purpose.ATTACK, WeaponKind.MELEE), RollKind(Purpose.DAMAGE, WeaponKind.MELEE)
    assert [(each.label, each.kind, each.leads_to and rolls[each.leads_to].label) for each in rolls.values()] == [
        ("Initiative", INITIATIVE, ""),
        ("Glare attack", attack, ""),
        ("Bite attack", attack, "Bite damage"),
        ("Bite damage", damage, ""),
        ("Fire damage", damage, ""),
        ("Knockdown", KNOCKDOWN, ""),
        ("Sniffing", PLAIN, ""),
    ]
    assert list(lines(rat, "Rolls").values()) == ["1D10", "1D8", "1D20+1", "1D4", "1D6", "2D6", "1D12"]
    assert rat.apply(Roll("initiative"), LoadedDice(7))[1].message == "Initiative: 7 (D10: 7)."


def test_in_earthdawn_a_number_is_a_step():
    assert lines(opponent("earthdawn", initiative=5), "Rolls") == {"Initiative": "5 1D8"}


def test_a_figure_given_for_a_listed_creature_is_a_house_rule():
    usual, tough = opponent("earthdawn", creature="Espagra"), opponent("earthdawn", creature="espagra", death_rating=70)
    assert (usual.name, usual.block()) == ("Espagra", creatures_of("earthdawn").packaged["espagra"])
    assert tough.block() == usual.block()._replace(death_rating=70, source="house rule")
    assert opponent("earthdawn", creature="espagra", hat="red").block() == usual.block()
    assert opponent(**RAT).block().source == "" and not creatures_of("fullplate").packaged


@pytest.mark.parametrize(
    ("typed", "attacks"),
    [
        ("Tail whip 12 9", [{"name": "Tail whip", "attack": "12", "damage": "9"}]),
        ("Bite 12/9 | Glare", [{"name": "Bite", "attack": "12", "damage": "9"}, {"name": "Glare"}]),
        ("Old dagger D20+1 d4 + 1", [{"name": "Old dagger", "attack": "D20+1", "damage": "d4 + 1"}]),
    ],
)
def test_an_attack_is_typed_as_its_name_and_its_rolls(typed, attacks):
    shape = creatures_of("earthdawn").record.fields["attacks"]
    assert list(shape.parse(typed)) == attacks and shape.to_text(attacks) == typed.replace("/", " ")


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
