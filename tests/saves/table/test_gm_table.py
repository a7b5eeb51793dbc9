"""Who sits at a GM's table, and what the table tells whom."""

import os
import time
from hashlib import sha256

import pytest

from rules import Refusal
from rules.encounters import Encounter, Opponent
from saves.disk import last_saved
from saves.library import Library, writing
from saves.library.versions import versions_of
from saves.table.encounters import EncounterFile
from saves.table.gm_table import GmTable, gm_table_of
from saves.table.logs import LogLine
from saves.table.seats import THE_GM, GmTableFolder, Turns, seat_of
from tests.support.characters import character

THROAL = '[campaign]\nname = "Throal"\n'
ORC = Opponent(character(game="edd2", name="Orc"))


@pytest.fixture
def library(folder):
    return Library(folder)


@pytest.fixture
def put(folder):
    """Writes a character who is named after the file."""

    def write(place, more="", *, game="edd2", saved=None):
        path = folder / f"{place}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'game = "{game}"\nname = "{path.stem.title()}"\n{more}')
        if saved:
            os.utime(path, (saved, saved))
        return path

    return write


@pytest.fixture
def table(library, put):
    put("al"), put("bo")
    return gm_table_of(library)


def named_table(library, *paths):
    return GmTable(library, [library.open(path) for path in paths])


def names(table):
    return [table.name_of(seat) for seat in table.members]


def texts(lines):
    return [line.text for line in lines]


def test_an_empty_library_has_no_table(library, put):
    put("broken", "=")
    with pytest.raises(Refusal, match="needs a character"):
        gm_table_of(library)


def test_the_group_is_that_of_the_last_saved_or_of_the_one_given(library, put):
    put("bo", THROAL, saved=40), put("al", THROAL.replace("Throal", "THROAL"), saved=10)
    loner = put("cy", saved=30)
    put("di", THROAL, game="earthdawn", saved=20), put("broken", "=", saved=50)
    table = gm_table_of(library)
    assert (names(table), table.game, table.campaign.name, texts(table.lines)) == (["Al", "Bo"], "edd2", "Throal", [])
    table = gm_table_of(library, library.open(loner).document)
    assert (names(table), table.campaign) == (["Cy"], None)


def test_a_campaigns_table_opens_before_it_has_characters(library, put):
    table = gm_table_of(library, character(THROAL, game="edd2"))
    assert names(table) == [] and table.campaign.name == "Throal"
    table.take_in([put("al", THROAL), put("bo")])
    assert names(table) == ["Al"]


def test_the_gms_own_stay_out_if_a_player_has_any(library, put):
    put("players/ann/al")
    assert names(gm_table_of(library)) == ["Al"]
    put("villain")
    assert [(each.sheet.name, each.player) for each in gm_table_of(library).members.values()] == [("Al", "ann")]


def test_of_too_many_each_players_newest_are_seated_and_the_gm_is_told(library, put):
    put("players/bob/old", saved=1)
    paths = [put(f"players/ann/a{number:02}", saved=100 + number) for number in range(21)]
    table = gm_table_of(library)
    assert names(table) == [*(f"A{number:02}" for number in range(2, 21)), "Old"]
    assert "seats 20 characters, which leaves out 2 older ones" in table.lines[-1].text
    table.take_in([put("players/ann/late")])
    assert len(table.members) == 20
    paths[-1].unlink()
    table.take_in(paths[-1:])
    table.take_in([put("players/ann/late")])
    assert names(table)[-1] == "Late" and len(table.members) == 20


def test_twenty_can_be_named_and_one_named_twice_counts_once(library, put):
    paths = [put(f"a{number}") for number in range(21)]
    assert len(named_table(library, *paths[:20], paths[0]).members) == 20
    with pytest.raises(Refusal, match="seats 20 characters"):
        named_table(library, *paths)


def test_a_named_party_has_the_firsts_game_and_a_campaign_only_if_all_follow_it(library, put):
    al, bo, cy = put("al", THROAL), put("bo", THROAL), put("cy", game="earthdawn")
    assert named_table(library, al, bo).campaign.name == "Throal"
    mixed = named_table(library, al, cy)
    assert (mixed.game, mixed.campaign) == ("edd2", None)


def test_a_party_has_the_same_folder_again_and_shares_it_with_no_other(library, put):
    al, bo, cy, di = put("al", THROAL), put("bo", THROAL), put("cy"), put("di")

    def of_group(path):
        return gm_table_of(library, library.open(path).document).folder.path

    def of_party(*paths):
        return named_table(library, *paths).folder.path

    loners = of_group(cy)
    assert of_group(al) == of_party(al) == of_party(al, bo) and of_party(cy, di) == of_party(di, cy)
    others = [of_group(put("ed", THROAL, game="earthdawn")), of_party(cy), of_party(cy, di), of_party(al, cy)]
    assert len({of_group(al), loners, *others}) == 6 and of_group(put("fy")) == loners
    assert of_group(al).name.startswith("throal-") and loners.name.startswith("party-")


def test_a_table_that_a_release_left_is_found_again(library, put, folder):
    put("al", THROAL)
    GmTableFolder(folder / f".tables/throal-{sha256(b'edd2 throal').hexdigest()[:12]}").log.add(LogLine(1, "Long ago."))
    assert texts(gm_table_of(library).lines) == ["Long ago."]


def test_an_open_table_watches_the_library_and_a_named_one_its_members_folders(library, put, folder):
    al = put("players/ann/al")
    put("players/bob/cy", game="earthdawn", saved=1)
    for table, more in (
        (named_table(library, al), set()),
        (gm_table_of(library), {folder, folder / "players", folder / "players/bob"}),
    ):
        own = {table.folder.path, table.folder.path / "secret", folder / "encounters", al.parent}
        assert set(table.folders()) == own | more and (table.folder.path / "secret").is_dir()


def test_a_member_follows_its_file_and_leaves_with_it_or_its_group(table, put, folder):
    al, _ = table.members.values()
    (folder / "al.toml").write_text('game = "edd2"')
    table.take_in([folder / "al.toml"])
    assert names(table) == ["Unnamed", "Bo"] and table.members[al.seat] is al
    table.take_in([put("al", "=")])
    assert names(table) == ["Unnamed", "Bo"]
    table.take_in([put("bo", THROAL)])
    assert table.folder.turns().seats == (al.seat,)
    al.path.unlink()
    table.take_in([])
    assert names(table) == [] and table.folder.turns().seats == ()


def test_a_named_party_takes_in_no_one_and_loses_no_one_to_a_campaign(library, put):
    table = named_table(library, put("al"), put("players/ann/bo"))
    table.take_in([put("al", THROAL), put("players/ann/cy")])
    assert names(table) == ["Al", "Bo"] and next(iter(table.members.values())).stored.document.campaign


def test_a_renamed_member_keeps_its_seat_and_one_of_another_table_gets_none(library, put):
    al, bo = put("al"), put("bo")
    table = named_table(library, al)
    named_table(library, bo)
    seats = list(table.members)
    table.take_in([al, bo, writing.rename(library, library.open(al), "Alf").path])
    assert (names(table), list(table.members)) == (["Alf"], seats)


def test_the_first_guest_sends_the_gms_own_away_and_they_get_no_seat_after(table, put):
    table.take_in([put("players/ann/cy")])
    assert names(table) == ["Cy"]
    villain = put("villain")
    table.take_in([villain, put("players/bob/di")])
    assert names(table) == ["Cy", "Di"] and seat_of(villain) is None


def test_a_changed_folder_brings_only_what_was_saved_since_the_table_opened(table, put, folder):
    put("old", saved=1000), put("just", saved=time.time() - 1), put("new", saved=time.time() + 1000)
    table.take_in([folder])
    assert sorted(names(table)) == ["Al", "Bo", "Just", "New"]


def test_an_encounter_or_an_editors_backup_is_no_character(table, put, folder):
    table.take_in([put("encounters/ford"), put("cy").rename(folder / "cy.bak")])
    assert names(table) == ["Al", "Bo"]


def test_the_gms_changes_to_a_member_keep_one_version_and_what_the_player_saved(table, put):
    al, _ = table.members.values()
    put("al", 'player = "Ann"')
    table.refresh(al)
    assert al.stored.document == character(game="edd2", name="Al", player="Ann")
    for name in ("Alf", "Alfred"):
        table.change(al, al.stored.document.renamed(name))
    assert al.sheet.name == "Alfred" and table.library.holds(al.stored)
    assert [table.library.open(path).document.name for path in versions_of(al.path)] == ["Al"]


def test_the_players_see_the_order_once_the_fight_has_begun(table):
    al, bo = seats = tuple(table.members)
    assert table.folder.turns() == Turns(seats)
    fight = table.encounter.joined_by(ORC, 2)._replace(initiatives={bo: 9, "Orc 2": 5})
    table.save(fight)
    assert table.folder.turns() == Turns(seats) and table.order() == [bo, "Orc 2", al, "Orc 1"]
    table.save(fight._replace(round=2, turn="Orc 2"))
    assert table.folder.turns() == Turns(seats, 2, ("Bo", "Orc 2", "Al"), 1, "")
    table.switch_secrecy()
    assert table.folder.turns() == Turns(seats, 2, ("Bo", "Al"), None, "")
    table.save(fight._replace(round=2, turn=al))
    assert table.folder.turns() == Turns(seats, 2, ("Bo", "Al"), 1, al)


def test_a_table_does_not_answer_another_windows_order_of_turns(table):
    table.folder.show_turns(Turns(round=7))
    table.take_in([])
    assert table.folder.turns() == Turns(round=7)


def test_the_table_opens_where_it_was_left(table, library):
    table.take_in([])
    assert (table.encounter, table.is_secret, table.encounters.files()) == (Encounter("edd2", "Tonight"), False, [])
    table.save(table.encounter._replace(round=3))
    assert gm_table_of(library).encounter.round == 3
    table.switch_secrecy()
    assert gm_table_of(library).is_secret
    table.switch_secrecy()
    assert not gm_table_of(library).is_secret


@pytest.mark.parametrize("text", ['game = "earthdawn"', "="])
def test_a_last_encounter_that_no_longer_fits_is_left_alone(table, library, text):
    table.save(table.encounter._replace(round=3))
    table.file.path.write_text(text)
    again = gm_table_of(library)
    assert (again.encounter, again.file.path.name) == (Encounter("edd2", "Tonight"), "tonight-2.toml")


def test_another_encounter_is_saved_remembered_and_announced(table, library, folder):
    table.switch_to(table.new_encounter_file("The Ford"))
    assert table.encounters.files() == [folder / "encounters/the-ford.toml"]
    assert texts(table.lines) == ["The encounter is now The Ford."] and table.folder.log.news() == []
    assert gm_table_of(library).encounter.name == "The Ford"


def test_a_written_encounter_is_resumed_untouched_unless_it_is_for_another_game(table, put):
    ford, kaer = put("encounters/ford", "# Mine"), put("encounters/kaer", game="earthdawn")
    table.switch_to(EncounterFile(ford))
    with pytest.raises(Refusal, match="Kaer is for another game"):
        table.switch_to(EncounterFile(kaer))
    assert table.encounter.name == "Ford" and "# Mine" in ford.read_text()
    table.take_in([put("encounters/ford", "round = 4")])
    assert table.folder.turns().round == 4


def test_an_encounters_file_keeps_a_version_of_each_edit_by_hand_and_none_of_our_own(tmp_path):
    file = EncounterFile(tmp_path / "ford.toml", Encounter("edd2", "New"))
    assert not file.catch_up()
    for round_ in (1, 2):
        file.save(file.encounter._replace(round=round_))
    edition = file.edition
    assert not file.catch_up() and versions_of(file.path) == []
    file.path.write_text('game = "edd2"')
    assert file.catch_up() and file.edition is not edition and file.encounter == Encounter("edd2", "ford")
    for round_ in (1, 2):
        file.save(file.encounter._replace(round=round_))
    assert [path.read_text() for path in versions_of(file.path)] == ['game = "edd2"']


def test_the_players_read_only_what_is_said_in_public_and_the_gm_reads_each_line_once(table, library):
    table.log("Secret.")
    table.log("Hits for 9.", "Orc", "Hits.")
    assert [line[1:4] for line in GmTableFolder(table.folder.path).log.news()] == [("Hits.", "Orc", THE_GM)]
    assert [(line.text, line.who) for line in table.lines] == [("Secret.", ""), ("Hits for 9.", "Orc")]
    table.folder.log.add(LogLine(1, "Long ago.", "Al", "ann"))
    table.take_in([])
    assert texts(table.lines) == ["Secret.", "Hits for 9.", "Long ago."]
    assert texts(gm_table_of(library).lines) == ["Long ago.", "Secret.", "Hits for 9."]


def roll(table, seat, total, at=1000):
    table.folder.log.add(LogLine(at, "Rolls.", "", "ann", seat, total))


def test_a_second_initiative_counts_only_before_the_turns_begin(table):
    al, bo = table.members
    roll(table, al, 5), roll(table, "stranger", 9), roll(table, bo, None)
    table.take_in([])
    assert table.encounter.initiatives == {al: 5}
    roll(table, al, 0)
    table.take_in([])
    table.save(table.encounter._replace(turn=al))
    roll(table, al, 20), roll(table, bo, 3)
    table.take_in([])
    assert table.encounter.initiatives == {al: 0, bo: 3}
    table.save(table.encounter._replace(initiatives={}))
    table.take_in([])
    assert table.encounter.initiatives == {}


def test_at_the_start_only_initiatives_since_the_encounters_last_change_count(table, library):
    al, bo = table.members
    roll(table, al, 5, at=999), roll(table, bo, 6, at=1000)
    without_encounter = gm_table_of(library)
    without_encounter.take_in([])
    assert without_encounter.encounter.initiatives == {}
    table.save(table.encounter._replace(round=1))
    os.utime(table.file.path, (1000, 1000))
    again = gm_table_of(library)
    assert last_saved(table.file.path) == 1000
    again.take_in([])
    assert again.encounter.initiatives == {bo: 6}
