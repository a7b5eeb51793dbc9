"""Which table a GM opens, and who sits at it."""

import time
from random import Random

import pytest

from rules import Refusal
from rules.engine.character.ledger import Stamp
from rules.fight import GM
from rules.fight.resolving import RollAny
from rules.fight.running import Award
from rules.fight.turns import RollInitiative, SetInitiative
from saves.invitations import Invitations
from saves.library import Library, writing
from saves.preparation.villains import Villains
from saves.table.folder import seat_of
from saves.table.gm.seating import seating_of_a_group
from tests.saves.table.at_the_table import (
    THROAL,
    add,
    chosen,
    damage_of_opponents,
    do,
    fighter,
    gms_log,
    initiatives,
    party,
    players_log,
    roll,
)
from tests.support.characters import PIP, character

ORC = {"creature": "orc"}


@pytest.fixture
def pair(library, put):
    """An open table, at which Al and Bo sit."""
    put("al"), put("bo")
    return seating_of_a_group(library)


def test_an_empty_library_has_no_table(library, put):
    put("broken", "=")
    with pytest.raises(Refusal, match="needs a character"):
        seating_of_a_group(library)


def test_the_group_is_that_of_the_last_saved_or_of_the_one_given(library, put):
    put("bo", THROAL, saved=40), put("al", THROAL.replace("Throal", "THROAL"), saved=10)
    loner = put("cy", saved=30)
    put("di", THROAL, game="earthdawn", saved=20), put("broken", "=", saved=50)
    seating = seating_of_a_group(library)
    assert (party(seating.table), seating.table.fight.game, seating.campaign.name) == (["Al", "Bo"], "edd2", "Throal")
    assert gms_log(seating.table) == []
    seating = seating_of_a_group(library, library.open(loner).document)
    assert (party(seating.table), seating.campaign) == (["Cy"], None)


def test_a_campaigns_table_opens_before_it_has_characters(library, put):
    seating = seating_of_a_group(library, character(THROAL, game="edd2"))
    assert party(seating.table) == [] and seating.campaign.name == "Throal"
    seating.take_in([put("al", THROAL), put("bo")])
    assert party(seating.table) == ["Al"]


def test_of_too_many_each_players_newest_are_seated_and_the_log_says_so(library, put):
    put("players/bob/old", saved=1)
    paths = [put(f"players/ann/a{number:02}", saved=100 + number) for number in range(21)]
    seating = seating_of_a_group(library)
    assert party(seating.table) == [*(f"A{number:02}" for number in range(2, 21)), "Old"]
    assert "seats 20 characters, which leaves out 2 older ones" in gms_log(seating.table)[-1]
    seating.take_in([put("players/ann/late")])
    assert len(party(seating.table)) == 20
    writing.move_to_trash(library, paths[-1])
    seating.take_in(paths[-1:])
    seating.take_in([put("players/ann/late")])
    assert party(seating.table)[-1] == "Late" and len(party(seating.table)) == 20


def test_one_character_left_out_is_logged_in_the_singular(library, put):
    for number in range(21):
        put(str(number))
    assert "leaves out 1 older one." in gms_log(seating_of_a_group(library).table)[-1]


def test_twenty_can_be_named_and_one_named_twice_counts_once(library, put):
    paths = [put(f"a{number}") for number in range(21)]
    assert len(party(chosen(library, *paths[:20], paths[0]).table)) == 20
    with pytest.raises(Refusal, match="seats 20 characters"):
        chosen(library, *paths)


def test_a_chosen_party_has_the_firsts_game_and_a_campaign_only_if_all_follow_it(library, put):
    al, bo, cy = put("al", THROAL), put("bo", THROAL), put("cy", game="earthdawn")
    assert chosen(library, al, bo).campaign.name == "Throal"
    mixed = chosen(library, al, cy)
    assert (mixed.table.fight.game, mixed.campaign) == ("edd2", None)


# Which table


def test_a_group_or_a_party_has_the_same_folder_again_and_shares_it_with_no_other(library, put):
    al, bo, cy, di = put("al", THROAL), put("bo", THROAL), put("cy"), put("di")

    def of_group(path):
        return seating_of_a_group(library, library.open(path).document).table.folder.path

    def of_party(*paths):
        return chosen(library, *paths).table.folder.path

    throal, loners = of_group(al), of_group(cy)
    parties = [of_party(al, bo), of_party(cy, di), of_party(al, cy)]
    assert len({throal, loners, *parties, of_group(put("ed", THROAL, game="earthdawn"))}) == 6
    assert (of_group(bo), of_group(put("fy"))) == (throal, loners)
    assert [of_party(bo, al), of_party(di, cy), of_party(cy, al)] == parties
    assert throal.name.startswith("throal-") and loners.name.startswith("party-")


def test_two_campaigns_tables_share_no_encounter_and_no_fight(library, put):
    al, bo = put("al", THROAL), put("bo", THROAL.replace("Throal", "Travar"))
    throal, travar = (seating_of_a_group(library, library.open(path).document) for path in (al, bo))
    add(throal.table, ORC)
    do(throal.table, GM, RollInitiative())
    travar.take_in(throal.table.staging.encounters.files())
    assert (travar.table.fight.round, travar.table.fight.opponents, gms_log(travar.table)) == (0, [], [])
    add(travar.table, {"creature": "goblin"})
    throal.take_in(throal.table.staging.encounters.files())
    assert [list(damage_of_opponents(each.table)) for each in (throal, travar)] == [["Orc"], ["Goblin"]]
    assert ["orc" in path.read_text() for path in throal.table.staging.encounters.files()] == [False, True]


def test_two_chosen_groups_of_one_campaign_share_no_log(library, put, playing):
    monday, friday = ([put(name, THROAL) for name in names] for names in (("al", "bo"), ("cy", "di")))
    do(chosen(library, *monday).table, GM, Award(1, note="Monday."))
    do(chosen(library, *friday).table, GM, Award(1, note="Friday."))
    for paths, day in ((monday, "Monday."), (friday, "Friday.")):
        [line] = gms_log(chosen(library, *paths).table)
        assert line.endswith(day) and players_log(playing(paths[0].stem)) == [line]


@pytest.mark.parametrize("later", [("al", "bo", "cy"), ("bo",)], ids=["one more", "one fewer"])
def test_a_party_with_one_more_or_one_fewer_goes_on_at_its_table(library, put, playing, later):
    paths = {name: put(name) for name in ("al", "bo", "cy")}
    first = chosen(library, paths["al"], paths["bo"]).table
    add(first, ORC)
    do(first, GM, RollInitiative())
    do(first, "Bo", SetInitiative(4))
    table = chosen(library, *map(paths.get, later)).table
    assert (table.fight.round, initiatives(table), damage_of_opponents(table)) == (1, {"Bo": 4}, {"Orc": 0})
    assert party(table) == [name.title() for name in later] and gms_log(table) == gms_log(first)
    assert {name for name in paths if playing(name).is_at_a_table} == set(later)


def test_a_newcomer_reads_nothing_from_before_they_were_seated(pair, library, put, playing):
    do(pair.table, GM, Award(1, note="Before."))
    pair.take_in([put("cy")])
    do(pair.table, GM, Award(1, note="After."))
    seating_of_a_group(library)
    before, after = gms_log(pair.table)
    assert (players_log(playing("al")), players_log(playing("cy"))) == ([before, after], [after])


# The GM's own characters


def test_the_gms_own_stay_out_if_a_player_has_any(library, put):
    put("players/ann/al")
    assert party(seating_of_a_group(library).table) == ["Al"]
    put("villain")
    table = seating_of_a_group(library).table
    assert party(table) == ["Al"] and gms_log(table)[-1].startswith("Your own stay out: Villain.")


@pytest.mark.parametrize(
    "let_guests_come",
    [lambda root: (root / "players").mkdir(), lambda root: Invitations(root).write("ann", [])],
    ids=["players", "invitations"],
)
def test_a_villain_is_not_seated_where_guests_may_come(library, put, playing, let_guests_come):
    let_guests_come(library.root)
    villain = put("villain")
    seating = seating_of_a_group(library)
    seating.take_in([villain, put("henchman"), put("players/ann/al")])
    assert party(seating.table) == ["Al"] and seat_of(villain) is None
    assert players_log(playing("players/ann/al")) == []


def test_the_first_guest_sends_the_gms_own_away_and_reads_nothing_of_them(pair, put, playing):
    do(pair.table, "Al", RollAny("2d6"))
    pair.take_in([put("players/ann/cy")])
    assert party(pair.table) == ["Cy"] and not playing("al").is_at_a_table
    villain = put("villain")
    pair.take_in([villain, put("players/bob/di")])
    assert party(pair.table) == ["Cy", "Di"] and seat_of(villain) is None
    assert players_log(playing("players/ann/cy")) == []


def test_one_that_a_player_has_played_keeps_its_seat_and_the_gm_hears_who_has_lost_one(library, pair, put, playing):
    playing("al").act(RollAny("2d6"), Random(), Stamp(author="ann"), "play")
    pair.take_in([put("players/ann/cy")])
    assert party(pair.table) == party(seating_of_a_group(library).table) == ["Al", "Cy"]
    assert gms_log(pair.table)[-1].startswith("Your own stay out: Bo.")


def test_one_of_the_gms_that_was_played_at_a_chosen_table_stays_out_of_the_open_one(library, put, playing):
    put("players/ann/cy")
    chosen(library, put("al"))
    playing("al").act(RollAny("2d6"), Random(), Stamp(author="ann"), "play")
    assert party(seating_of_a_group(library).table) == ["Cy"]


# While it is open


def test_an_open_table_takes_newcomers_up_to_twenty_but_no_villain(library, pair, put):
    Villains(library).mark(villain := put("villain"))
    pair.take_in([villain])
    assert party(pair.table) == ["Al", "Bo"]
    pair.take_in([put(f"late-{number:02}") for number in range(19)])
    assert len(party(pair.table)) == 20 and "Late-18" not in party(pair.table)


def test_at_a_chosen_table_a_seat_follows_a_file_that_is_renamed_by_hand_and_no_other(library, put, folder):
    seating = chosen(library, al := put("al"), put("bo"))
    do(seating.table, "Al", SetInitiative(7))
    al.rename(folder / "moved.toml")
    seating.take_in([put("cy"), folder / "moved.toml"])
    assert party(seating.table) == ["Al", "Bo"] and initiatives(seating.table) == {"Al": 7}
    assert seating.table.members[fighter(seating.table, "Al").id].path == folder / "moved.toml"


def test_a_copy_of_a_seated_file_gets_a_seat_of_its_own(pair, folder):
    (folder / "twin.toml").write_bytes((folder / "al.toml").read_bytes())
    pair.take_in([folder / "twin.toml"])
    assert sorted(each.path.stem for each in pair.table.members.values()) == ["al", "bo", "twin"]


def test_one_who_comes_back_from_another_table_has_their_old_seat(library, pair, folder):
    do(pair.table, "Al", SetInitiative(7))
    chosen(library, folder / "al.toml")
    assert initiatives(seating_of_a_group(library).table) == {"Al": 7}


def test_an_open_table_watches_the_library_and_a_chosen_one_its_members_folders(library, put, folder):
    al = put("players/ann/al")
    put("players/bob/cy", game="earthdawn", saved=1)
    for seating, more in (
        (chosen(library, al), {folder}),
        (seating_of_a_group(library), {folder, folder / "players", folder / "players/bob"}),
    ):
        assert set(seating.folders()) == {seating.table.folder.path, folder / "encounters", al.parent} | more


def test_a_member_follows_its_file_and_leaves_with_its_group_or_for_the_trash(pair, library, put, folder):
    al = fighter(pair.table, "Al").id
    (folder / "al.toml").write_text('game = "edd2"')
    pair.take_in([folder / "al.toml"])
    assert party(pair.table) == ["Unnamed", "Bo"]
    pair.take_in([put("al", "=")])
    assert party(pair.table) == ["Unnamed", "Bo"]
    pair.take_in([put("bo", THROAL)])
    assert list(pair.table.record.seats) == [al]
    writing.move_to_trash(library, folder / "al.toml")
    pair.take_in([])
    assert party(pair.table) == []


def test_a_chosen_party_takes_in_no_one_and_loses_no_one_to_a_campaign(library, put):
    seating = chosen(library, put("al"), put("players/ann/bo"))
    seating.take_in([put("al", THROAL), put("players/ann/cy")])
    assert party(seating.table) == ["Al", "Bo"] and fighter(seating.table, "Al").body.character.campaign


def test_a_renamed_member_keeps_its_seat_and_one_of_another_table_gets_none(library, put):
    al, bo = put("al"), put("bo")
    seating = chosen(library, al)
    chosen(library, bo)
    seats = list(seating.table.members)
    seating.take_in([al, bo, writing.rename(library, library.open(al), "Alf").path])
    assert (party(seating.table), list(seating.table.members)) == (["Alf"], seats)


@pytest.mark.parametrize("first_to_notice", ["the GM", "the player", "a restart"])
def test_a_rename_in_a_fight_keeps_the_initiative_and_the_log(seating, library, folder, playing, first_to_notice):
    do(seating.table, GM, RollInitiative())
    roll(playing("ada"), "initiative", 9)
    log = players_log(playing("ada"))
    path = writing.rename(library, library.open(folder / "ada.toml"), "Adele").path
    if first_to_notice == "the player":
        assert playing("adele").is_at_a_table
    elif first_to_notice == "a restart":
        seating = seating_of_a_group(library)
    seating.take_in([folder / "ada.toml", path])
    assert (party(seating.table), initiatives(seating.table)) == (["Adele", "Tam"], {"Adele": 9})
    assert players_log(playing("adele")) == log


def test_a_file_that_is_renamed_by_hand_sits_at_the_table_once(pair, folder):
    pair.take_in([folder / "al.toml", (folder / "al.toml").rename(folder / "alfred.toml")])
    assert sorted(party(pair.table)) == ["Al", "Bo"]


def test_a_changed_folder_brings_only_what_was_saved_since_the_table_opened(pair, put, folder):
    put("old", saved=1000), put("just", saved=time.time() - 1), put("new", saved=time.time() + 1000)
    pair.take_in([folder])
    assert sorted(party(pair.table)) == ["Al", "Bo", "Just", "New"]


def test_an_encounter_or_an_editors_backup_is_no_character(pair, put, folder):
    pair.take_in([put("encounters/ford"), put("cy").rename(folder / "cy.bak")])
    assert party(pair.table) == ["Al", "Bo"]


def test_a_member_whose_file_ends_in_capitals_follows_it(tmp_path):
    path = tmp_path / "PIP.TOML"
    path.write_text(PIP)
    seating = seating_of_a_group(Library(tmp_path))
    path.write_text(PIP.replace("Pip", "Tamsin"))
    seating.take_in([path])
    assert party(seating.table) == ["Tamsin"]
