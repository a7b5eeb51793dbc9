"""The encounter at a GM's table: preparing it, fighting it, and taking up another."""

from dataclasses import replace
from random import Random

import pytest

from rules import Refusal
from rules.fight import GM, choices
from rules.fight.encounters import with_free_names
from rules.fight.resolving import Hurt, Use
from rules.fight.running import Award, Change, Hide, Remove
from rules.fight.turns import EndRound, EndTheFight, NextTurn, RollInitiative, SetInitiative
from saves.library import writing
from saves.preparation.encounters import open_encounter
from saves.table.gm.seating import seating_of_a_group
from saves.toml import Unreadable
from tests.saves.table.at_the_table import (
    AS_TYPED,
    add,
    chosen,
    damage_of_opponents,
    do,
    fighter,
    gms_log,
    initiatives,
    players_log,
)
from tests.support.fights import GOB

GOBS = 'game = "earthdawn"\n[[opponents]]\nname = "Gob"\ncreature = "bog gob"\ncount = 2\n'
OGRE = '[[opponents]]\nname = "Ogre"\ndeath_rating = 50\n'


@pytest.fixture
def write(folder):
    def write_encounter(text, name="ford"):
        path = folder / f"encounters/{name}.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write_encounter


@pytest.fixture
def ford(gm_table, write):
    """The file of a fight in round 1, in which Gob 1 is hurt and has the turn."""
    path = write(GOBS + OGRE)
    gm_table.staging.switch_to(open_encounter(path))
    do(gm_table, "Gob 1", SetInitiative(99))
    do(gm_table, GM, RollInitiative(), NextTurn())
    do(gm_table, "Gob 1", Hurt(3))
    return path


def prepared(path):
    """Whether each opponent in the file is hidden."""
    return {each.body.name: each.is_hidden for each in with_free_names(open_encounter(path).encounter.opponents)}


def change(table, name, **figures):
    body = fighter(table, name).body
    do(table, name, Change(replace(body, figures={**body.figures, **figures})))


def state(table):
    return table.fight.round, table.fight.turn, initiatives(table), damage_of_opponents(table)


# Preparing


def test_a_table_has_no_encounters_file_until_it_has_an_opponent(seating, folder):
    table = seating.table
    do(table, GM, RollInitiative(), EndRound(), EndTheFight())
    seating.take_in([folder])
    assert (table.record.fight.name, table.staging.encounters.files()) == ("Tonight", [])
    add(table, GOB)
    assert prepared(folder / "encounters/tonight.toml") == {"Gob": False}


def test_changes_before_the_fight_are_written_into_the_encounter_and_later_ones_are_not(gm_table, write):
    gm_table.staging.switch_to(open_encounter(path := write(GOBS)))
    add(gm_table, {"name": "Rat"}, {"name": "Bat"})
    do(gm_table, "Gob 1", Remove())
    do(gm_table, "Rat", Hide())
    change(gm_table, "Bat", death_rating=9)
    assert prepared(path) == {"Gob 2": False, "Rat": True, "Bat": False} and "death_rating = 9" in path.read_text()
    before = path.read_bytes()
    do(gm_table, GM, RollInitiative())
    add(gm_table, GOB)
    do(gm_table, "Gob 2", Remove())
    do(gm_table, "Rat", Hide(False))
    change(gm_table, "Bat", death_rating=1)
    do(gm_table, GM, EndTheFight())
    assert path.read_bytes() == before


def test_undo_takes_an_opponent_out_of_the_encounter_again(gm_table, write):
    gm_table.staging.switch_to(open_encounter(path := write(AS_TYPED)))
    add(gm_table, GOB)
    gm_table.undo()
    assert prepared(path) == {"Ferryman": False} and path.read_text().strip() == AS_TYPED.strip()


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")], ids=["plain", "BOM and CRLF"])
def test_comments_and_unknown_keys_outlive_preparing_and_a_whole_fight(seating, library, write, start, newline):
    table, typed = seating.table, start + AS_TYPED.replace("\n", newline)
    table.staging.switch_to(open_encounter(path := write(typed)))
    assert path.read_bytes() == typed.encode()
    add(table, {**GOB, "count": 2})
    change(table, "Ferryman", death_rating=35)
    before = path.read_bytes()
    assert before.decode().startswith(typed.replace("= 30", "= 35")) and len(prepared(path)) == 3
    do(table, GM, RollInitiative(), NextTurn())
    table.do(fighter(table, "Ferryman").id, Use("weapon_0_attack", targets=(fighter(table, "Ada").id,)), Random(1))
    do(table, "Gob 1", Hurt(30), Remove())
    do(table, GM, EndRound())
    table = seating_of_a_group(library).table
    do(table, "Ferryman", Hurt(35))
    do(table, GM, EndTheFight(), Award(100))
    assert fighter(table, "Ferryman").sheet.fallen and path.read_bytes() == before


def test_removing_an_opponent_leaves_the_others_as_they_were_typed(gm_table, write):
    rat = '[[opponent]]  # a pet\nname = "Rat"\ninitiative = "Step 2"\n'
    gm_table.staging.switch_to(open_encounter(path := write(f"{AS_TYPED}\n{rat}")))
    do(gm_table, "Ferryman", Remove())
    assert prepared(path) == {"Rat": False} and path.read_text().endswith(rat)


def test_earthdawns_keys_in_another_games_stat_block_count_and_can_be_changed(library, put, write):
    text = 'game = "fullplate"\n[[opponents]]\nname = "Wolf"\ndeath_rating = 9  # old\nphysical_defense = 13\n'
    table = chosen(library, put("al", game="fullplate")).table
    table.staging.switch_to(open_encounter(path := write(text)))
    assert fighter(table, "Wolf").sheet.text_of("armor_class") == "13"
    add(table, {"name": "Rat"})
    assert path.read_text().startswith(text)
    change(table, "Wolf", hit_points=4)
    file = open_encounter(path)
    assert file.encounter.opponents[0].body.block.hit_points == 4 and not file.unknown and "# old" in path.read_text()
    do(table, "Wolf", Hurt(4))
    assert fighter(table, "Wolf").sheet.fallen


# Edits by hand


def test_an_edit_by_hand_is_not_overwritten(seating, write):
    table = seating.table
    table.staging.switch_to(open_encounter(write(GOBS)))
    path = write(GOBS + OGRE)
    with pytest.raises(Refusal, match="has just changed"):
        add(table, {"name": "Rat"})
    assert path.read_text() == GOBS + OGRE
    seating.take_in([path])
    add(table, {"name": "Rat"})
    assert list(prepared(path)) == list(damage_of_opponents(table)) == ["Gob 1", "Gob 2", "Ogre", "Rat"]


def test_an_edit_by_hand_is_taken_in_during_a_fight(seating, ford, write):
    table = seating.table
    add(table, {"name": "Latecomer"})
    do(table, "Gob 2", Remove())
    round_, turn, rolled, _ = state(table)
    text = GOBS + 'death_rating = 40\n[[opponents]]\nname = "Lurker"\nhidden = true\n'
    seating.take_in([write(text)])
    assert state(table) == (round_, turn, rolled, {"Gob 1": 3, "Ogre": 0, "Latecomer": 0, "Lurker": 0})
    assert fighter(table, "Gob 1").sheet.text_of("death_rating") == "40" and fighter(table, "Lurker").standing.is_hidden
    assert (
        gms_log(table)[-1] == "ford.toml has changed, and is read anew. Not in the file, but still in the fight: Ogre."
    )
    table.undo(), table.undo()
    assert list(damage_of_opponents(table)) == ["Gob 1", "Gob 2", "Ogre", "Latecomer"] and ford.read_text() == text


@pytest.mark.parametrize(
    ("edit", "damage"),
    [
        (OGRE + "count = 2\n", {"Ogre 1": 9, "Ogre 2": 0}),
        (OGRE.replace("Ogre", "Brute"), {"Brute": 9}),
        (OGRE.replace("opponents", "oponents"), {"Ogre": 9}),
    ],
)
def test_an_edit_by_hand_loses_nothing_of_a_fight(seating, write, edit, damage):
    table, start = seating.table, 'game = "earthdawn"\n'
    table.staging.switch_to(open_encounter(write(start + OGRE)))
    do(table, "Ogre", SetInitiative(7), Hurt(9))
    seating.take_in([write(start + edit)])
    assert damage_of_opponents(table) == damage and list(initiatives(table).values()) == [7]
    seating.take_in([write(start + OGRE)])
    assert damage_of_opponents(table)["Ogre"] == 9


def test_an_edit_by_hand_shows_nobody_in_a_fight_and_its_slips_are_named(seating, write):
    table = seating.table
    table.staging.switch_to(open_encounter(write(GOBS + OGRE + "hidden = true\n")))
    do(table, GM, RollInitiative())
    seating.take_in([write(f'{GOBS}{OGRE}hiden = true\n[[opponents]]\nname = "Rat"\nhidden = "ture"\n')])
    assert [each.name for each in table.fight.opponents if each.standing.is_hidden] == ["Ogre", "Rat"]
    assert "Hidden until you show them here: Ogre and Rat." in gms_log(table)[-1] and "hiden" in gms_log(table)[-1]


def test_a_new_comment_changes_nothing_in_the_fight(seating, ford, write):
    before, log = state(seating.table), gms_log(seating.table)
    seating.take_in([write(f"# Mine\n{GOBS}{OGRE}")])
    assert (state(seating.table), gms_log(seating.table)) == (before, log)
    seating.table.undo()
    assert damage_of_opponents(seating.table)["Gob 1"] == 0


@pytest.mark.parametrize(("text", "cause"), [("=", "line 1"), ('game = "edd2"', "is for another game")])
def test_an_unreadable_encounter_is_reported_and_left_alone_and_the_fight_goes_on(library, ford, write, text, cause):
    write(text)
    seating = seating_of_a_group(library)
    with pytest.raises(Unreadable, match=f"ford.toml.*{cause}"):
        seating.take_in([ford])
    do(seating.table, "Gob 2", Hurt(1))
    assert ford.read_text() == text
    seating.take_in([write(GOBS)])
    assert damage_of_opponents(seating.table) == {"Gob 1": 3, "Gob 2": 1, "Ogre": 0}


def test_nothing_is_prepared_into_an_unreadable_encounter(gm_table, write):
    gm_table.staging.switch_to(open_encounter(write(GOBS)))
    path = write(GOBS + "=")
    with pytest.raises(Unreadable, match=r"ford\.toml"):
        add(gm_table, {"name": "Rat"})
    assert path.read_text() == GOBS + "=" and list(damage_of_opponents(gm_table)) == ["Gob 1", "Gob 2"]


# Running it again, and switching


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_encounter_is_run_again_with_unhurt_opponents(gm_table, ford, is_deleted):
    if is_deleted:
        ford.unlink()
    with pytest.raises(Refusal, match="End the fight first"):
        gm_table.staging.run_again()
    do(gm_table, GM, EndTheFight())
    gm_table.staging.run_again()
    assert state(gm_table) == (0, "", {}, {"Gob 1": 0, "Gob 2": 0, "Ogre": 0})


def test_running_again_gives_those_who_were_prepared_leaves_the_party_hurt_and_can_be_undone(gm_table, ford):
    add(gm_table, {"name": "Latecomer"})
    do(gm_table, "Ogre", Remove())
    do(gm_table, "Ada", Hurt(2))
    do(gm_table, GM, EndTheFight())
    ended = state(gm_table)
    gm_table.staging.run_again()
    assert list(damage_of_opponents(gm_table)) == ["Gob 1", "Gob 2", "Ogre"]
    assert fighter(gm_table, "Ada").body.career.damage == 2
    gm_table.undo()
    assert state(gm_table) == ended and ford.read_text() == GOBS + OGRE


def test_another_encounter_is_saved_remembered_and_logged(gm_table, library, folder, playing):
    gm_table.staging.switch_to(gm_table.staging.encounters.new("earthdawn", "The Ford"))
    assert gm_table.staging.encounters.files() == [folder / "encounters/the-ford.toml"]
    assert gms_log(gm_table) == ["The encounter is now The Ford."] and players_log(playing("ada")) == []
    assert seating_of_a_group(library).table.record.fight.name == "The Ford"


def test_an_encounter_for_another_game_is_not_taken_up(gm_table, ford, write):
    before = state(gm_table)
    with pytest.raises(Unreadable, match=r"kaer\.toml.*is for another game"):
        gm_table.staging.switch_to(open_encounter(write('game = "edd2"', "kaer")))
    assert state(gm_table) == before


def test_each_encounter_resumes_where_it_was_left(gm_table, library, ford, write):
    at_the_ford, kaer = state(gm_table), write(GOBS, "kaer")
    gm_table.staging.switch_to(open_encounter(kaer))
    assert state(gm_table) == (0, "", {}, {"Gob 1": 0, "Gob 2": 0})
    do(gm_table, "Gob 2", Hurt(5))
    table = seating_of_a_group(library).table
    for _ in range(2):
        table.staging.switch_to(open_encounter(ford))
        assert state(table) == at_the_ford
    table.staging.switch_to(open_encounter(write(GOBS + OGRE, "kaer")))
    assert damage_of_opponents(table) == {"Gob 1": 0, "Gob 2": 5, "Ogre": 0} and ford.read_text() == GOBS + OGRE


def test_a_fights_opponents_can_be_kept_as_a_new_encounter(gm_table, ford):
    add(gm_table, {"name": "Latecomer"})
    before, file = state(gm_table), gm_table.staging.encounters.new("earthdawn", "Second ford")
    gm_table.staging.switch_to(file, keeps_the_opponents=True)
    assert list(prepared(file.path)) == ["Gob 1", "Gob 2", "Ogre", "Latecomer"] and state(gm_table) == before
    assert "ledger" not in file.path.read_text() and ford.read_text() == GOBS + OGRE


def test_two_tables_fight_one_encounter_each_by_itself(gm_table, library, put, ford):
    other = chosen(library, put("al", game="earthdawn")).table
    other.staging.switch_to(open_encounter(ford))
    assert state(other) == (0, "", {}, {"Gob 1": 0, "Gob 2": 0, "Ogre": 0})
    do(other, "Ogre", Hurt(9))
    gm_table.catch_up()
    assert damage_of_opponents(gm_table) == {"Gob 1": 3, "Gob 2": 0, "Ogre": 0}


def test_preparing_at_one_table_leaves_the_encounter_that_another_is_fighting(seating, library, put, ford):
    other, before = chosen(library, put("al", game="earthdawn")).table, state(seating.table)
    other.staging.switch_to(open_encounter(ford))
    do(other, "Ogre", Remove())
    seating.take_in([ford])
    assert state(seating.table) == before and ford.read_text() == GOBS + OGRE
    assert "Ogre" not in damage_of_opponents(other) and gms_log(other)[-1].startswith("Another table is fighting")


@pytest.mark.parametrize("is_left_first", [False, True])
def test_a_fight_follows_its_encounter_to_a_new_name(gm_table, ford, write, is_left_first):
    before = state(gm_table)
    if is_left_first:
        gm_table.staging.switch_to(open_encounter(write(GOBS, "kaer")))
    gm_table.staging.switch_to(open_encounter(ford.rename(ford.with_name("crossing.toml"))))
    assert state(gm_table) == before and gm_table.folder.parked("ford.toml") is None


def test_undoing_a_removal_puts_the_opponents_comments_back(gm_table, write):
    text = f"{GOBS}\n# He is the traitor.\n{OGRE}\n# Only a rat.\n[[opponents]]\nname = 'Rat'\n"
    gm_table.staging.switch_to(open_encounter(path := write(text)))
    do(gm_table, "Ogre", Remove())
    do(gm_table, "Rat", Remove())
    gm_table.undo(), gm_table.undo()
    assert path.read_text() == text


def owed_by(table, name):
    return [each.rollable_id for each in fighter(table, name).questions]


def test_an_owed_roll_goes_with_the_party_and_is_owed_only_once(gm_table, ford, write):
    do(gm_table, "Ada", Hurt(12))
    gm_table.staging.switch_to(open_encounter(write(GOBS, "kaer")))
    gm_table.staging.run_again()
    assert owed_by(gm_table, "Ada") == ["knockdown"]
    do(gm_table, "Ada", choices(gm_table.fight, fighter(gm_table, "Ada").id)[0])
    gm_table.staging.switch_to(open_encounter(ford))
    assert owed_by(gm_table, "Ada") == []


@pytest.mark.parametrize("is_parked", [False, True])
def test_one_who_is_unseated_on_their_turn_passes_it_on(gm_table, ford, write, is_parked):
    do(gm_table, "Tam", SetInitiative(50))
    do(gm_table, GM, NextTurn())
    do(gm_table, "Ada", SetInitiative(40))
    if is_parked:
        gm_table.staging.switch_to(open_encounter(write(GOBS, "kaer")))
    with gm_table.locked():
        gm_table.set_seats({(ada := fighter(gm_table, "Ada").id): gm_table.record.seats[ada]})
    gm_table.staging.switch_to(open_encounter(ford))
    assert gm_table.fight.turn == ada


def test_a_made_opponent_keeps_the_gms_entries_unless_the_file_has_a_former_fight(gm_table, write):
    made = 'game = "earthdawn"\n[[opponents]]\n[opponents.character]\nname = "Foe"\n'
    made += 'ledger = [{ kind = "hit", amount = 3, by = "the GM" }]\n'
    for name, text, damage in (("now", made, 3), ("then", f"round = 1\n{made}", 0)):
        gm_table.staging.switch_to(open_encounter(write(text, name)))
        do(gm_table, GM, EndTheFight())
        gm_table.staging.run_again()
        assert damage_of_opponents(gm_table) == {"Foe": damage}


def edit(table, path, text):
    path.write_text(text)
    table.staging.follow_the_encounter()


def hidden(table):
    return [each.name for each in table.fight.opponents if each.standing.is_hidden]


def test_before_the_fight_an_edit_removes_hides_and_shows_and_a_newcomer_comes_last(gm_table, write):
    gm_table.staging.switch_to(open_encounter(path := write(GOBS + OGRE + "hidden = true\n")))
    edit(gm_table, path, GOBS + "hidden = true\n" + OGRE)
    assert hidden(gm_table) == ["Gob 1", "Gob 2"]
    edit(gm_table, path, 'game = "earthdawn"\n[[opponents]]\nname = "Rat"\nhat = 1\n' + OGRE)
    assert list(damage_of_opponents(gm_table)) == ["Ogre", "Rat"] and not hidden(gm_table)
    assert "still in the fight" not in gms_log(gm_table)[-1]
    edit(gm_table, path, GOBS + OGRE)
    assert list(damage_of_opponents(gm_table)) == ["Ogre", "Gob 1", "Gob 2"] and not hidden(gm_table)


def test_in_a_fight_an_edit_leaves_what_the_gm_has_done_to_the_others_and_brings_nobody_back(gm_table, ford):
    change(gm_table, "Ogre", death_rating=7)
    do(gm_table, "Gob 1", Hide())
    do(gm_table, "Gob 2", Remove())
    edit(gm_table, ford, GOBS + OGRE + '[[opponents]]\nname = "Rat"\n[[opponents]]\nname = "Bat"\nhiden = true\n')
    assert list(damage_of_opponents(gm_table)) == ["Gob 1", "Ogre", "Rat", "Bat"] and hidden(gm_table) == [
        "Gob 1",
        "Bat",
    ]
    assert fighter(gm_table, "Ogre").body.figures["death_rating"] == 7
    assert "Hidden until you show them here: Bat." in gms_log(gm_table)[-1]
    edit(gm_table, ford, 'game = "earthdawn"\n' + OGRE)
    edit(gm_table, ford, GOBS + OGRE)
    assert "Gob 2" not in damage_of_opponents(gm_table)


def test_an_edit_that_changes_no_opponent_is_taken_in_once(gm_table, ford):
    edit(gm_table, ford, 'name = "The bridge"\nmood = 1\n' + GOBS + OGRE)
    gm_table.staging.follow_the_encounter()
    assert gm_table.record.fight.name == "The bridge" and sum("mood" in each for each in gms_log(gm_table)) == 1


def test_choosing_the_open_encounter_changes_nothing_and_choosing_another_ends_the_undoing(gm_table, ford, write):
    gm_table.staging.switch_to(open_encounter(ford))
    gm_table.undo()
    assert damage_of_opponents(gm_table)["Gob 1"] == 0
    gm_table.staging.switch_to(open_encounter(write(GOBS, "bridge")))
    with pytest.raises(Refusal, match="nothing to undo"):
        gm_table.undo()


def test_a_fight_without_a_file_gets_one_when_it_is_left_and_is_run_again_with_only_its_hidden_hidden(gm_table, write):
    do(gm_table, GM, RollInitiative())
    add(gm_table, GOB, {"name": "Spy", "hidden": True})
    do(gm_table, "Gob", Hurt(3))
    do(gm_table, GM, EndTheFight())
    gm_table.staging.run_again()
    assert hidden(gm_table) == ["Spy"] and damage_of_opponents(gm_table) == {"Gob": 0, "Spy": 0}
    do(gm_table, "Gob", Hurt(2))
    gm_table.staging.switch_to(open_encounter(bridge := write(GOBS, "bridge")))
    gm_table.staging.switch_to(open_encounter(bridge.with_name("tonight.toml")))
    assert damage_of_opponents(gm_table) == {"Gob": 2, "Spy": 0}


@pytest.mark.parametrize(
    ("text", "is_resumed"),
    [
        ('name = "The ford"\n# Edited too.\n' + GOBS + OGRE, True),
        ('name = "The bridge"\n' + GOBS + OGRE, False),
        ('name = "The ford"\n' + GOBS, False),
    ],
)
def test_a_new_file_is_the_old_one_renamed_only_with_the_same_name_and_opponents(
    gm_table, ford, write, text, is_resumed
):
    edit(gm_table, ford, 'name = "The ford"\n' + GOBS + OGRE)
    ford.unlink()
    gm_table.staging.switch_to(open_encounter(write(text, "other")))
    assert (gm_table.fight.round, damage_of_opponents(gm_table)["Gob 1"]) == ((1, 3) if is_resumed else (0, 0))


def test_a_table_that_only_prepares_an_encounter_does_not_stop_another_from_changing_it(
    gm_table, write, library, folder
):
    gm_table.staging.switch_to(open_encounter(path := write(GOBS)))
    other = chosen(library, folder / "tam.toml").table
    other.staging.switch_to(open_encounter(path))
    do(other, "Gob 2", Remove())
    assert len(prepared(path)) == 1


def test_undo_stops_where_someone_left_the_table_in_a_fight(seating, gm_table, ford, library, folder):
    do(gm_table, "Tam", SetInitiative(100))
    do(gm_table, GM, NextTurn())
    writing.move_to_trash(library, folder / "tam.toml")
    seating_of_a_group(library)
    gm_table.catch_up()
    with pytest.raises(Refusal, match="nothing to undo"):
        gm_table.undo()


def test_undo_gives_back_an_opponents_figures_and_the_initiatives_that_the_end_forgot(gm_table, ford):
    before = state(gm_table)
    change(gm_table, "Ogre", death_rating=7)
    do(gm_table, GM, EndTheFight())
    gm_table.undo(), gm_table.undo()
    assert state(gm_table) == before and fighter(gm_table, "Ogre").body.figures["death_rating"] == 50


def test_opponents_keep_the_order_in_which_they_came(gm_table, write):
    gm_table.staging.switch_to(open_encounter(path := write(GOBS + OGRE)))
    add(gm_table, {"name": "Rat"})
    edit(gm_table, path, path.read_text() + '[[opponents]]\nname = "Bat"\n')
    assert list(damage_of_opponents(gm_table)) == ["Gob 1", "Gob 2", "Ogre", "Rat", "Bat"]
