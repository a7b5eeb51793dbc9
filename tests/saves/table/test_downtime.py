"""What happens between fights, in a table's files."""

from random import Random

import pytest

from rules import Refusal
from rules.downtime.party import MarkAbsent
from rules.downtime.recap import WriteLine
from rules.downtime.treasure import Belongings, Give, Hoard, Reveal, secrets_in
from rules.engine.character.ledger import Stamp
from rules.fight import GM
from rules.fight.resolving import Hurt
from rules.fight.state.loot import LOOT, Loot
from rules.fight.turns import RollInitiative
from saves.editing.open_file import OpenFile
from saves.invitations import Invitations
from saves.library import Library, writing
from saves.preparation.encounters import open_encounter
from saves.preparation.villains import Villains
from saves.table.folder import seat_of
from saves.table.gm.seating import seating_of_a_group
from saves.table.handing_over import hand_over
from saves.table.members import Member
from tests.saves.table.at_the_table import AS_TYPED, add, do, fighter, party
from tests.support.characters import values
from tests.support.fights import GOB
from tests.support.libraries import in_file
from tests.support.samples import campaign_with_thorn

SECRETS = secrets_in("earthdawn", [campaign_with_thorn()], ())
TREASURE = Loot({"Thorn": 1}, 30)
HOARD = Hoard(TREASURE, SECRETS, LOOT)


def test_a_gift_and_a_revealed_rank_reach_the_file_and_are_taken_back_whole(gm_table, folder):
    before = (folder / "ada.toml").read_text()
    do(gm_table, GM, Give(HOARD, TREASURE, [fighter(gm_table, "Ada").id]))
    given = (folder / "ada.toml").read_text()
    assert "A black blade." in given and "Widowmaker" not in given and not any(HOARD.stock(gm_table.fight))
    do(gm_table, "Ada", Reveal("Thorn, rank 1", SECRETS), Reveal("Thorn, rank 2", SECRETS))
    gm_table.undo()
    assert "Widowmaker" in (text := (folder / "ada.toml").read_text()) and "glows" not in text
    for expected in (given, before):
        gm_table.undo()
        assert (folder / "ada.toml").read_text() == expected
    assert HOARD.stock(gm_table.fight).whole == TREASURE


def test_the_loot_is_whole_again_only_when_the_encounter_is_run_again(gm_table, library):
    gm_table.staging.set_notes_and_loot("", TREASURE)
    do(gm_table, GM, Give(HOARD, TREASURE, [fighter(gm_table, "Ada").id]))
    reopened = seating_of_a_group(library).table
    assert not any(HOARD.stock(reopened.fight))
    reopened.staging.run_again()
    assert HOARD.stock(reopened.fight).whole == reopened.staging.encounter.loot == TREASURE


def test_an_encounter_of_loot_alone_remembers_what_was_given_while_another_is_played(gm_table):
    staging = gm_table.staging
    staging.switch_to(staging.encounters.new("earthdawn", "The vault"))
    staging.set_notes_and_loot("", TREASURE)
    vault = staging.encounters.root / gm_table.record.fight.encounter
    do(gm_table, GM, Give(HOARD, TREASURE, [fighter(gm_table, "Ada").id]))
    staging.switch_to(staging.encounters.new("earthdawn", "Ambush"))
    staging.switch_to(open_encounter(vault))
    assert not gm_table.fight.opponents and not any(HOARD.stock(gm_table.fight))


def test_keeping_the_opponents_as_a_new_encounter_leaves_the_given_loot_with_the_old(gm_table):
    gm_table.staging.set_notes_and_loot("", TREASURE)
    first = gm_table.staging.encounters.root / gm_table.record.fight.encounter
    do(gm_table, GM, Give(HOARD, TREASURE, [fighter(gm_table, "Ada").id]))
    gm_table.staging.switch_to(gm_table.staging.encounters.new("earthdawn", "Ambush"), keeps_the_opponents=True)
    assert HOARD.stock(gm_table.fight).whole == TREASURE
    gm_table.staging.switch_to(open_encounter(first))
    assert not any(HOARD.stock(gm_table.fight))


def hand_the_sword_over(gm_table, player):
    give = Give(Belongings(player.me), Loot({"Broadsword": 1}), [fighter(gm_table, "Tam").id])
    player.act(give, Random(), Stamp(author="ann"), "gear")


def swords(folder):
    return [
        sum(entry["amount"] for entry in in_file(folder / f"{name}.toml").get("ledger", ())) for name in ("ada", "tam")
    ]


def test_a_hand_over_that_is_cut_short_is_finished_by_the_next_and_cannot_be_repeated(
    gm_table, playing, folder, monkeypatch
):
    player, second_app, deliver = playing("ada"), playing("ada"), Member.try_to_deliver
    monkeypatch.setattr(Member, "try_to_deliver", lambda self, each: self.path.stem == "ada" and deliver(self, each))
    hand_the_sword_over(gm_table, player)
    assert swords(folder) == [-1, 0]
    monkeypatch.undo()
    with pytest.raises(Refusal, match="no more Broadsword"):
        hand_the_sword_over(gm_table, second_app)
    assert swords(folder) == [-1, 1]
    with pytest.raises(Refusal, match="not yours alone"):
        player.undo()
    gm_table.undo()
    assert swords(folder) == [0, 0]


def test_notes_and_loot_go_into_the_file_with_its_comments_even_in_mid_fight(gm_table, folder):
    (folder / "encounters").mkdir()
    (path := folder / "encounters/ford.toml").write_text(AS_TYPED)
    gm_table.staging.switch_to(open_encounter(path))
    do(gm_table, GM, RollInitiative())
    add(gm_table, GOB)
    gm_table.staging.set_notes_and_loot("He lies.", TREASURE)
    gm_table.staging.follow_the_encounter()
    found = open_encounter(path).encounter
    assert (found.notes, found.loot, len(found.opponents)) == ("He lies.", TREASURE, 1)
    assert "# he is the traitor" in path.read_text() and len(gm_table.fight.opponents) == 2


def test_absence_goes_with_the_party_to_the_next_encounter(gm_table):
    do(gm_table, "Tam", MarkAbsent())
    gm_table.staging.switch_to(gm_table.staging.encounters.new("earthdawn", "Next"))
    assert [each.name for each in gm_table.fight.present] == ["Ada"]


def test_the_recap_leaves_out_what_was_taken_back(gm_table, playing):
    do(gm_table, GM, WriteLine("True"), WriteLine("False"))
    gm_table.undo()
    for recap in (gm_table.recap(GM), playing("ada").recap()):
        assert [each.text for each in recap.memories] == ["The GM: “True”"]


def test_a_villain_takes_no_seat_follows_its_file_and_leaves_it_alone(seating, gm_table, library, folder):
    add(gm_table, {"villain": "Tam", "name": "Mask"})
    seating.take_in({folder})
    assert party(gm_table) == party(seating_of_a_group(library).table) == ["Ada"]
    do(gm_table, "Mask", Hurt(5))
    text = (folder / "tam.toml").read_text().replace("dexterity = 16", "dexterity = 13")
    (folder / "tam.toml").write_text(text)
    seating.take_in({folder / "tam.toml"})
    assert values(fighter(gm_table, "Mask").body.character, "physical_defense", "damage") == (7, 5)
    assert (folder / "tam.toml").read_text() == text
    renamed = writing.rename(library, library.open(folder / "tam.toml"), "Duke")
    seating.take_in({folder, renamed.path})
    assert party(gm_table) == ["Ada"] and gm_table.villains.file_of(fighter(gm_table, "Mask").body) == renamed.path
    renamed.path.unlink()
    seating.take_in({renamed.path})
    assert values(fighter(gm_table, "Mask").body.character, "physical_defense") == (7,)


def test_a_character_that_is_handed_to_another_player_keeps_its_seat_and_its_damage(library, folder, put, playing):
    Invitations(folder).write("bob", ["key"])
    path = put("players/ann/al", game="earthdawn")
    seating = seating_of_a_group(library)
    do(seating.table, "Al", Hurt(2), MarkAbsent())
    seat = fighter(seating.table, "Al").id
    assert hand_over(library, path, "bob") == folder / "players/bob/al.toml" and not path.exists()
    seating.take_in({path, folder / "players/bob/al.toml"})
    player = playing("players/bob/al", "bob")
    assert list(seating.table.fight.fighters) == [seat] == [player.me] and player.sighting.sheet.tracks[0].amount == 2
    assert not player.sighting.is_absent
    with pytest.raises(Refusal, match="in play"):
        hand_over(library, folder / "players/bob/al.toml", "ann")


def test_a_villain_that_is_handed_to_a_player_is_one_no_longer(library, folder, put):
    Villains(library).mark(path := put("hexer", game="earthdawn"))
    hand_over(library, path, "ann")
    assert party(seating_of_a_group(library).table) == ["Hexer"]


def test_unsaved_work_stops_a_hand_over_and_the_gm_can_take_a_character_back(library, folder, put):
    path, theirs = put("players/ann/al", game="earthdawn"), Library(folder / "players/ann")
    table = seating_of_a_group(library).table
    do(table, "Al", MarkAbsent())
    file = OpenFile(theirs, theirs.open(path), pytest.fail)
    file.change(file.document.renamed("Alf"), "details")
    file.keeper.flush()
    with pytest.raises(Refusal, match="unsaved work"):
        hand_over(library, path, "")
    file.save()
    file.keeper.flush()
    assert hand_over(library, path, "") == folder / "al.toml"
    table.catch_up()
    assert seat_of(folder / "al.toml") == (table.folder, fighter(table, "Alf").id) and not table.fight.present


def test_notes_are_saved_though_the_file_has_just_been_edited(gm_table, folder):
    add(gm_table, GOB)
    path = folder / "encounters/tonight.toml"
    path.write_text(path.read_text().replace("opponents = [", 'opponents = [{ name = "Ogre" },'))
    gm_table.staging.set_notes_and_loot("Mind the ogre", Loot())
    assert [each.name for each in gm_table.fight.opponents] == ["Gob", "Ogre"]


def test_a_character_without_a_seat_is_handed_on_and_one_who_is_present_logs_nothing(library, folder, put):
    assert hand_over(library, put("al"), "ann") == folder / "players/ann/al.toml"
    table = seating_of_a_group(library).table
    hand_over(library, folder / "players/ann/al.toml", "bob")
    table.catch_up()
    assert party(table) == ["Al"] and not table.fight.log


def test_a_rehearsal_leaves_out_the_absent_and_has_the_opponents_unhurt(gm_table):
    add(gm_table, GOB)
    do(gm_table, "Tam", MarkAbsent())
    do(gm_table, "Gob", Hurt(24))
    rehearsal = gm_table.rehearsal(1)
    assert rehearsal.play(range(3))[0].rounds and [name for name, _ in rehearsal.falls] == ["Ada"]
