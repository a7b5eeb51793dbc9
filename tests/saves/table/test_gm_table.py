"""Who sits at a GM's table."""

import time
from hashlib import sha256

import pytest

from rules import Refusal
from saves.library import Library, writing
from saves.library.versions import versions_of
from saves.table.gm_table import GmTable, gm_table_of
from saves.table.logs import LogLine
from saves.table.seats import GmTableFolder, seat_of
from tests.support.characters import PIP, character

THROAL = '[campaign]\nname = "Throal"\n'


def named_party(library, *paths):
    return GmTable(library, [library.open(path) for path in paths])


def names(gm_table):
    return [gm_table.name_of(seat) for seat in gm_table.members]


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
    gm_table = gm_table_of(library)
    assert (names(gm_table), gm_table.game, gm_table.campaign.name, texts(gm_table.lines)) == (
        ["Al", "Bo"],
        "edd2",
        "Throal",
        [],
    )
    gm_table = gm_table_of(library, library.open(loner).document)
    assert (names(gm_table), gm_table.campaign) == (["Cy"], None)


def test_a_campaigns_table_opens_before_it_has_characters(library, put):
    gm_table = gm_table_of(library, character(THROAL, game="edd2"))
    assert names(gm_table) == [] and gm_table.campaign.name == "Throal"
    gm_table.take_in([put("al", THROAL), put("bo")])
    assert names(gm_table) == ["Al"]


def test_the_gms_own_stay_out_if_a_player_has_any(library, put):
    put("players/ann/al")
    assert names(gm_table_of(library)) == ["Al"]
    put("villain")
    assert [(each.sheet.name, each.player) for each in gm_table_of(library).members.values()] == [("Al", "ann")]


def test_of_too_many_each_players_newest_are_seated_and_the_log_says_so(library, put):
    put("players/bob/old", saved=1)
    paths = [put(f"players/ann/a{number:02}", saved=100 + number) for number in range(21)]
    gm_table = gm_table_of(library)
    assert names(gm_table) == [*(f"A{number:02}" for number in range(2, 21)), "Old"]
    assert "seats 20 characters, which leaves out 2 older ones" in gm_table.lines[-1].text
    gm_table.take_in([put("players/ann/late")])
    assert len(gm_table.members) == 20
    paths[-1].unlink()
    gm_table.take_in(paths[-1:])
    gm_table.take_in([put("players/ann/late")])
    assert names(gm_table)[-1] == "Late" and len(gm_table.members) == 20


def test_twenty_can_be_named_and_one_named_twice_counts_once(library, put):
    paths = [put(f"a{number}") for number in range(21)]
    assert len(named_party(library, *paths[:20], paths[0]).members) == 20
    with pytest.raises(Refusal, match="seats 20 characters"):
        named_party(library, *paths)


def test_a_named_party_has_the_firsts_game_and_a_campaign_only_if_all_follow_it(library, put):
    al, bo, cy = put("al", THROAL), put("bo", THROAL), put("cy", game="earthdawn")
    assert named_party(library, al, bo).campaign.name == "Throal"
    mixed = named_party(library, al, cy)
    assert (mixed.game, mixed.campaign) == ("edd2", None)


def test_a_party_has_the_same_folder_again_and_shares_it_with_no_other(library, put):
    al, bo, cy, di = put("al", THROAL), put("bo", THROAL), put("cy"), put("di")

    def of_group(path):
        return gm_table_of(library, library.open(path).document).folder.path

    def of_party(*paths):
        return named_party(library, *paths).folder.path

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
    for gm_table, more in (
        (named_party(library, al), set()),
        (gm_table_of(library), {folder, folder / "players", folder / "players/bob"}),
    ):
        own = {gm_table.folder.path, gm_table.folder.path / "secret", folder / "encounters", al.parent}
        assert set(gm_table.folders()) == own | more and (gm_table.folder.path / "secret").is_dir()


def test_a_member_follows_its_file_and_leaves_with_it_or_its_group(gm_table, put, folder):
    al, _ = gm_table.members.values()
    (folder / "al.toml").write_text('game = "edd2"')
    gm_table.take_in([folder / "al.toml"])
    assert names(gm_table) == ["Unnamed", "Bo"] and gm_table.members[al.seat] is al
    gm_table.take_in([put("al", "=")])
    assert names(gm_table) == ["Unnamed", "Bo"]
    gm_table.take_in([put("bo", THROAL)])
    assert gm_table.folder.turns().seats == (al.seat,)
    al.path.unlink()
    gm_table.take_in([])
    assert names(gm_table) == [] and gm_table.folder.turns().seats == ()


def test_a_named_party_takes_in_no_one_and_loses_no_one_to_a_campaign(library, put):
    gm_table = named_party(library, put("al"), put("players/ann/bo"))
    gm_table.take_in([put("al", THROAL), put("players/ann/cy")])
    assert names(gm_table) == ["Al", "Bo"] and next(iter(gm_table.members.values())).stored.document.campaign


def test_a_renamed_member_keeps_its_seat_and_one_of_another_table_gets_none(library, put):
    al, bo = put("al"), put("bo")
    gm_table = named_party(library, al)
    named_party(library, bo)
    seats = list(gm_table.members)
    gm_table.take_in([al, bo, writing.rename(library, library.open(al), "Alf").path])
    assert (names(gm_table), list(gm_table.members)) == (["Alf"], seats)


def test_the_first_guest_sends_the_gms_own_away_and_they_get_no_seat_after(gm_table, put):
    gm_table.take_in([put("players/ann/cy")])
    assert names(gm_table) == ["Cy"]
    villain = put("villain")
    gm_table.take_in([villain, put("players/bob/di")])
    assert names(gm_table) == ["Cy", "Di"] and seat_of(villain) is None


def test_a_changed_folder_brings_only_what_was_saved_since_the_table_opened(gm_table, put, folder):
    put("old", saved=1000), put("just", saved=time.time() - 1), put("new", saved=time.time() + 1000)
    gm_table.take_in([folder])
    assert sorted(names(gm_table)) == ["Al", "Bo", "Just", "New"]


def test_an_encounter_or_an_editors_backup_is_no_character(gm_table, put, folder):
    gm_table.take_in([put("encounters/ford"), put("cy").rename(folder / "cy.bak")])
    assert names(gm_table) == ["Al", "Bo"]


def test_the_gms_changes_to_a_member_keep_one_version_and_what_the_player_saved(gm_table, put):
    al, _ = gm_table.members.values()
    put("al", 'player = "Ann"')
    gm_table.refresh(al)
    assert al.stored.document == character(game="edd2", name="Al", player="Ann")
    for name in ("Alf", "Alfred"):
        gm_table.change(al, al.stored.document.renamed(name))
    assert al.sheet.name == "Alfred" and gm_table.library.holds(al.stored)
    assert [gm_table.library.open(path).document.name for path in versions_of(al.path)] == ["Al"]


def test_one_character_left_out_is_logged_in_the_singular(tmp_path):
    for number in range(21):
        (tmp_path / f"{number}.toml").write_text('game = "edd2"')
    assert "leaves out 1 older one." in gm_table_of(Library(tmp_path)).lines[-1].text


def test_a_member_whose_file_ends_in_capitals_follows_it(tmp_path):
    path = tmp_path / "PIP.TOML"
    path.write_text(PIP)
    gm_table = gm_table_of(Library(tmp_path))
    path.write_text(PIP.replace("Pip", "Tam"))
    gm_table.take_in([path])
    assert [each.sheet.name for each in gm_table.members.values()] == ["Tam"]
