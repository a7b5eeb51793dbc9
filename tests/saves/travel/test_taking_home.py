"""A character goes home from a server, is played in both places, and comes back."""

from collections import Counter
from contextlib import nullcontext

import pytest

from rules import Refusal
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.actions.own_rows import RemoveOwnRow, SetOwnRow
from rules.engine.career.conditions import StartCondition
from rules.engine.character.keys import LOOKS, NOTES
from rules.engine.character.ledger import GM, Ledger
from rules.games.earthdawn.events.health import Strain
from rules.games.earthdawn.events.legend import AwardLegend, SpendLegend
from rules.games.earthdawn.events.threads import GainThreadItem
from saves.library import writing
from saves.merging import Disagreement
from saves.toml import Unreadable
from saves.travel.exporting import take_away
from tests.support.characters import PIP, after, campaign, random_character, recorded, sheet
from tests.support.fights import warrior
from tests.support.places import Place
from tests.support.samples import THORN, campaign_with_thorn

VALE = campaign_with_thorn()
ANN = ("ann", VALE)


@pytest.fixture
def server(tmp_path):
    server = Place(tmp_path / "server", *ANN)
    writing.save_copy(server.library, after(warrior(), JoinCampaign(VALE)), server.library.root)
    server.do(AwardLegend(100), GM)
    return server


@pytest.fixture
def home(tmp_path, server):
    home = Place(tmp_path / "home")
    assert home.bring(server.export()).message == "Ada is added, as ada.toml."
    return home


def test_it_arrives_whole(server, home):
    assert home.stored.document == server.stored.document


def test_what_was_done_in_both_places_merges_week_after_week(server, home):
    for week in range(1, 13):
        home.do(Strain(week), "Ann at home")
        home.change(lambda who, week=week: who.set(NOTES, f"Week {week}"))
        server.do(AwardLegend(week), GM)
        assert server.bring(home.export()).message == "Merged into Ada: 1 entry added; notes changed."
        server.change(lambda who, week=week: who.set(LOOKS, f"{week} scars"))
        home.bring(server.export())
        assert home.stored.document.choices == server.stored.document.choices
        assert [event for event, _ in home.entries] == [event for event, _ in server.entries]
    assert server.entries[-2:] == [(AwardLegend(12), GM), (Strain(12), "ann")] and len(server.entries) == 25


def test_twice_is_the_same_as_once_even_if_the_gm_has_struck_an_entry_out(server, home):
    home.do(Strain(1), "ann")
    server.bring(once := home.export())
    server.do(RemoveEntry(server.stored.document.ledger[1].id), GM)
    assert server.bring(once).message == "Nothing in it is new to Ada. What was removed here stays out: 1 entry."
    home.do(Strain(2), "ann")
    server.bring(home.export())
    assert server.entries[1:] == [(Strain(2), "ann")]


def test_a_file_that_is_played_where_it_lies_can_come_back_again_and_again(server, tmp_path):
    loose = Place(tmp_path / "downloads")
    loose.library.root.mkdir()
    take_away(server.library, server.stored, loose.library.root / "ada.toml")
    assert sheet(loose.stored.document).problems == sheet(server.stored.document).problems
    for amount in (1, 2, 3):
        loose.do(Strain(amount), "Ann")
        server.bring(loose.stored.path.read_bytes())
    assert server.entries[1:] == [(Strain(amount), "ann") for amount in (1, 2, 3)]


def test_two_copies_of_one_export_both_count(server, home, tmp_path):
    laptop = Place(tmp_path / "laptop")
    laptop.bring(server.export())
    for amount, place in enumerate((home, laptop), 1):
        place.do(Strain(amount), "ann")
        server.bring(place.export())
    assert [event for event, _ in server.entries[1:]] == [Strain(1), Strain(2)]


@pytest.mark.parametrize(("prefer", "notes"), [("ours", "At home"), ("theirs", "Here")])
def test_only_two_edits_of_one_choice_ask(server, home, prefer, notes):
    home.change(lambda who: who.set(NOTES, "At home").set(LOOKS, "Tall"))
    server.change(lambda who: who.set(NOTES, "Here"))
    before = server.stored.path.read_bytes()
    with pytest.raises(Disagreement, match=r"^notes$"):
        server.bring(home.export())
    assert server.stored.path.read_bytes() == before
    merged = server.bring(home.export(), prefer).character
    assert (merged[NOTES], merged[LOOKS]) == (notes, "Tall")


def test_it_finds_a_character_that_has_been_renamed_and_many_exports_later(server, home):
    writing.rename(server.library, server.stored, "Adelind")
    for amount in range(1, 50):
        server.do(AwardLegend(amount), GM)
        server.export()
    home.do(Strain(1), "ann")
    with pytest.raises(Disagreement, match=r"^name$"):  # The copy in common is no longer kept.
        server.bring(home.export())
    assert server.bring(home.export(), "theirs").path.name == "adelind.toml" and len(server.entries) == 51


def test_typed_entries_on_both_sides_are_both_kept(tmp_path):
    here, there = Place(tmp_path / "here"), Place(tmp_path / "there")
    made = random_character("earthdawn", 1, 3)
    writing.save_copy(here.library, made, here.library.root)
    there.bring(here.export())
    for place, amount in ((here, 7), (there, 9)):
        text = place.stored.path.read_text()
        place.stored.path.write_text(_with_a_line(text, amount))
    for _ in range(2):
        here.bring(there.export())
    assert [event for event, _ in here.entries[len(made.ledger) :]] == [Strain(7), Strain(9)]


def _with_a_line(text, amount):
    end = text.index("\n]\n", text.index("ledger = ["))
    return f'{text[:end]}\n    {{ kind = "strain", amount = {amount} }},{text[end:]}'


def test_a_strangers_file_is_added_once_with_its_comments(tmp_path):
    place, data = Place(tmp_path / "library"), f"\ufeff# Mine.\n{PIP}".replace("\n", "\r\n").encode()
    assert [place.bring(data).message for _ in range(2)] == [
        "Pip is added, as pip.toml.",
        "Nothing in it is new to Pip.",
    ]
    assert place.stored.path.read_bytes() == data and b"# Mine." in place.export()
    assert place.bring(PIP.replace("dexterity = 10", "dexterity = 9").encode()).path.name == "pip-2.toml"


def test_an_export_replaces_nothing(server, tmp_path):
    (target := tmp_path / "ada.toml").write_text("Newer.")
    with pytest.raises(FileExistsError):
        take_away(server.library, server.stored, target)
    assert target.read_text() == "Newer."


def test_a_file_restores_what_was_lost_only_when_asked(server, home):
    server.do(Strain(7), "ann")
    backup = server.export()
    server.change(lambda who: who.with_ledger(Ledger()).renamed("Wrong"))
    assert server.bring(backup).left_out == 2 and not server.entries
    assert server.bring(backup, restores=True).message == "Merged into Ada: 2 entries added; name changed."
    assert server.entries == [(AwardLegend(100), "ann"), (Strain(7), "ann")]


def test_a_full_library_still_knows_its_export(server, home):
    server.do(AwardLegend(5), GM)
    (ballast := server.library.root / "ballast").write_bytes(b" " * 200_000)
    data = server.export()
    ballast.unlink()
    assert server.bring(data.replace(b"\n]\n\n[attr", b'\n{kind="strain",amount=1}]\n[attr')).path.name == "ada.toml"
    assert server.entries[1:] == [(AwardLegend(5), GM), (Strain(1), "ann")]


@pytest.mark.parametrize("exports", [1, 12])
def test_a_stale_file_undoes_neither_a_correction_nor_a_removal(tmp_path, exports):
    gms, loose = Place(tmp_path / "gm"), Place(tmp_path / "loose")
    writing.save_copy(gms.library, after(warrior(), AwardLegend(5000)), gms.library.root)
    loose.library.root.mkdir()
    take_away(gms.library, gms.stored, loose.library.root / "ada.toml")
    loose.do(AwardLegend(7000), "Ann")
    wrong, typo = gms.bring(loose.stored.path.read_bytes()).character.ledger
    gms.do(RemoveEntry(wrong.id), GM)
    gms.do(MendEntry(typo.id, AwardLegend(700), "", None), GM)
    for number in range(exports):
        gms.change(lambda who, number=number: who.set(LOOKS, str(number)))
        gms.export()
    gms.change(lambda who: who.without(LOOKS))
    loose.do(Strain(1), "Ann")
    if exports > 8:  # No copy is left that could tell who has changed it.
        with pytest.raises(Disagreement, match=typo.id):
            gms.bring(loose.stored.path.read_bytes())
    gms.bring(loose.stored.path.read_bytes(), "theirs" if exports > 8 else None)
    assert gms.entries == [(AwardLegend(700), GM), (Strain(1), "Ann")]


def test_the_servers_signature_is_no_change_that_a_removal_could_clash_with(server, home):
    home.do(Strain(1), "Ann at home")
    server.bring(home.export())
    home.do(RemoveEntry(home.stored.document.ledger[1].id), "Ann at home")
    assert server.bring(home.export()).message == "Merged into Ada: 1 entry removed."


def test_a_line_that_is_typed_above_others_without_ids_is_only_a_new_one(server):
    typed = [{"kind": "legend", "amount": amount, "by": GM} for amount in (7, 8)]
    server.change(lambda who: who.with_ledger(warrior(ledger=typed).ledger))
    data = server.export().replace(b"ledger = [", b'ledger = [{ kind = "strain", amount = 1 },')
    for more in (b"", b"# Again\nnotes = 'x'\n"):
        server.bring(more + data)
        assert server.entries == [(Strain(1), "ann"), (AwardLegend(7), GM), (AwardLegend(8), GM)]


# What a player must not see or do


def test_a_player_cannot_drop_an_entry_that_nobody_signed(server, home):
    server.do(AwardLegend(5), "")
    home.bring(server.export())
    home.do(RemoveEntry(home.stored.document.ledger[1].id), "ann")
    assert server.bring(home.export()).guarded == 1 and len(server.entries) == 2


def test_an_export_has_no_unfound_item_of_an_earlier_copy_and_no_opponents_figure(tmp_path):
    copy = {"name": "Vale", "house": {"thread_items": {"Thorn": THORN, "Veil": {"about": "Unfound."}}}}
    held = after(
        warrior(campaign=copy), GainThreadItem("Thorn"), StartCondition("Held", escape="strength", escape_against=4711)
    )
    server, home = Place(tmp_path / "server", *ANN), Place(tmp_path / "home")
    writing.save_copy(server.library, held, server.library.root)
    data = server.export()
    assert b"Widowmaker" in data and b"Unfound" not in data and b"4711" not in data
    home.bring(data)
    home.do(Strain(1), "ann")
    assert list(server.bring(home.export()).character.ledger)[:2] == list(held.ledger)


@pytest.mark.parametrize("name", [GM, "bob", ""])
def test_a_player_cannot_write_in_anothers_name(server, home, name):
    home.do(AwardLegend(9000), name)
    server.bring(home.export())
    assert server.entries[-1] == (AwardLegend(9000), "ann")


def test_nor_in_a_character_that_is_new_to_the_server(home, tmp_path):
    other = Place(tmp_path / "bob", "bob")
    other.bring(home.export())
    assert other.entries == [(AwardLegend(100), "bob")]


@pytest.mark.parametrize("prefer", [None, "ours"])
@pytest.mark.parametrize("meddle", [RemoveEntry, lambda entry: MendEntry(entry, AwardLegend(9000), "", None)])
def test_a_player_cannot_drop_or_change_the_gms_entries(server, home, meddle, prefer):
    home.do(Strain(1), "ann")
    home.do(meddle(home.stored.document.ledger[0].id), GM)
    message = server.bring(home.export(), prefer).message
    assert server.entries == [(AwardLegend(100), GM), (Strain(1), "ann")]
    assert message.endswith("What others recorded stays: 1 entry.")


@pytest.mark.parametrize("order", [(2, 1, 0), (3, 0, 2), (3, 0, 1), (1, 3, 0, 2)])
def test_a_player_cannot_change_the_order_of_the_gms_entries(server, home, order):
    for amount in (200, 300):
        server.do(AwardLegend(amount), GM)
    home.bring(server.export())
    home.do(Strain(1), "ann")
    home.change(lambda who: who.with_ledger(Ledger().plus(who.ledger[at] for at in order)))
    server.bring(home.export())
    assert [event for event, author in server.entries if author == GM] == list(map(AwardLegend, (100, 200, 300)))


def test_spending_stays_after_the_award_that_the_file_has_changed(server, home):
    server.change(lambda who: who.with_ledger(Ledger()))
    server.do(Strain(1), "ann")
    server.do(AwardLegend(100), GM)
    home.bring(server.export())
    strain, award = home.stored.document.ledger
    home.do(SpendLegend(100), "ann")
    home.do(RemoveEntry(strain.id), "ann")
    home.do(MendEntry(award.id, AwardLegend(100), "for the ford", None), "ann")
    server.bring(home.export())
    assert server.entries == [(AwardLegend(100), GM), (SpendLegend(100), "ann")]


@pytest.mark.parametrize("order", [(2, 3, 0, 1), (1, 2, 3, 0), (1, 0, 2, 3)])
def test_nor_can_their_own_be_moved_past_the_gms(server, home, order):
    for event, author in ((SpendLegend(100), "ann"), (AwardLegend(200), GM), (SpendLegend(200), "ann")):
        server.do(event, author)
    before = server.entries
    home.bring(server.export())
    home.change(lambda who: who.with_ledger(Ledger().plus(who.ledger[at] for at in order)))
    server.bring(home.export())
    assert server.entries == before


def test_a_player_can_drop_their_own_entries(server, home):
    server.do(Strain(1), "ann")
    home.bring(server.export())
    home.do(RemoveEntry(home.stored.document.ledger[1].id), "ann")
    server.bring(home.export())
    assert server.entries == [(AwardLegend(100), GM)]


@pytest.mark.parametrize("other", [None, campaign(game="earthdawn", name="Vale", start={"silver": 9000})])
def test_a_player_cannot_leave_or_change_the_campaign(server, home, other, tmp_path):
    carried = server.stored.document.campaign
    home.do(JoinCampaign(other), "ann")
    assert server.bring(home.export(), "ours").character.campaign == carried
    assert Place(tmp_path / "new", *ANN).bring(home.export()).character.campaign == carried


def test_a_character_of_another_game_is_refused_by_the_campaign(server):
    with pytest.raises(Refusal, match="Vale is a campaign for earthdawn"):
        server.bring(writing.encode(random_character("edd2")))


def test_a_player_cannot_pass_their_limits(server, home):
    home.change(lambda who: who.set(NOTES, "x" * 99_900))
    before = server.stored
    for data in (home.export(), writing.encode(home.stored.document.renamed("Another"))):
        with pytest.raises(OSError, match="at its limit"):
            server.bring(data)
    assert server.stored == before


@pytest.mark.parametrize("data", [b"", b"game = ", b"\xff\xfe", b'game = "earthdawn"\nrace = "gnu"'])
def test_a_bad_file_changes_nothing(server, data):
    before = server.stored
    with pytest.raises(Unreadable, match=r"brought\.toml"):
        server.bring(data)
    assert server.stored == before


def test_a_mark_is_no_path(server):
    assert server.bring(b'copy_of = ["../../x", "a/b"]\n' + PIP.encode()).before is None
    assert len(list(server.library.root.glob(".versions/pip.toml.old/copies/*.toml"))) == 1


def test_points_that_were_spent_in_both_places_are_pointed_out(server, home):
    for place in (server, home):
        place.do(SpendLegend(100), "ann")
    assert "break a rule. Entry 3, Legend Points spent: It costs 100" in server.bring(home.export()).message


def test_a_rule_that_was_broken_before_is_not_laid_to_the_import(server, home):
    server.change(lambda who: recorded(who, SpendLegend(900)))
    home.do(Strain(1), "ann")
    assert server.bring(home.export()).message == "Merged into Ada: 1 entry added."


@pytest.mark.parametrize("exports", [7, 8])
def test_the_last_eight_copies_are_merged_from_without_a_question(server, home, exports):
    for number in range(exports):
        server.change(lambda who, number=number: who.renamed(f"Ada {number}"))
        server.export()
    home.do(Strain(1), "ann")
    with pytest.raises(Disagreement) if exports > 7 else nullcontext():
        assert server.bring(home.export()).character.name == "Ada 6"


def test_a_typed_entry_that_the_server_has_signed_is_still_the_same_entry(tmp_path):
    typed = warrior(ledger=[{"kind": "strain", "amount": 1, "by": "Ann"}, {"kind": "strain", "amount": 2, "by": "Ann"}])
    home, server = Place(tmp_path / "desk"), Place(tmp_path / "other", "ann")
    writing.save_copy(home.library, typed, home.library.root)
    server.bring(home.export())
    home.bring(server.export().replace(b"ledger = [", b'ledger = [{ kind = "strain", amount = 3 },'))
    assert home.entries == [(Strain(3), ""), (Strain(1), "Ann"), (Strain(2), "Ann")]


def test_an_edit_of_an_entry_that_an_earlier_import_brought_counts(server, tmp_path):
    loose = Place(tmp_path / "loose")
    loose.library.root.mkdir()
    take_away(server.library, server.stored, loose.library.root / "ada.toml")
    loose.do(Strain(1), "ann")
    typo = server.bring(loose.stored.path.read_bytes()).character.ledger[1]
    loose.do(MendEntry(typo.id, Strain(2), "", None), "ann")
    assert server.bring(stale := loose.stored.path.read_bytes()).message == "Merged into Ada: 1 entry changed."
    server.do(MendEntry(typo.id, Strain(3), "", None), "ann")
    assert server.bring(b"looks = 'Tall'\n" + stale).message == "Merged into Ada: looks changed."


def test_a_typed_entry_that_is_edited_in_its_place_is_still_that_entry(tmp_path):
    here = Place(tmp_path / "here")
    writing.save_copy(here.library, warrior(ledger=[{"kind": "strain", "amount": 7}]), here.library.root)
    assert here.bring(here.export().replace(b"amount = 7", b"amount = 8")).message.endswith(": 1 entry changed.")


def test_a_file_that_was_copied_in_by_hand_is_known_and_a_deleted_one_is_not(server, tmp_path):
    home = Place(tmp_path / "home")
    home.library.root.mkdir()
    (home.library.root / "ada.toml").write_bytes(server.export())
    server.do(AwardLegend(5), GM)
    assert home.bring(data := server.export()).message == "Merged into Ada: 1 entry added."
    server.stored.path.unlink()
    assert server.bring(data).before is None


def test_a_librarys_own_file_is_nothing_new_and_another_games_file_is_refused(server):
    assert server.bring(server.stored.path.read_bytes()).message == "Nothing in it is new to Ada."
    data = server.export()
    server.change(lambda _: random_character("edd2"))
    with pytest.raises(Refusal, match="now holds a character of another game"):
        server.bring(data)


def test_at_home_a_change_of_the_campaign_comes_along(server, home):
    server.do(JoinCampaign(richer := campaign(game="earthdawn", name="Vale", start={"silver": 200})), GM)
    assert home.bring(server.export()).character.campaign == richer


def test_the_first_export_is_known_however_many_follow_and_few_files_are_kept(server, home):
    for amount in range(60):
        server.change(lambda who, amount=amount: who.set(LOOKS, str(amount)))
        data = server.export()
    copies = list(server.library.root.glob(".versions/ada.toml.old/copies/*.toml"))
    assert (len(copies), sum(bool(each.stat().st_size) for each in copies)) == (41, 8)
    assert server.export() == data and home.bring(data).before is not None


def test_the_gms_gift_stays_with_its_row_though_the_file_has_dropped_both(server, home):
    server.do(SetOwnRow("thread_items", "Ring", {}), GM)
    server.do(GainThreadItem("Ring"), GM)
    home.bring(server.export())
    home.do(RemoveEntry(home.stored.document.ledger[1].id), "ann")
    home.do(RemoveOwnRow("thread_items", "Ring"), "ann")
    before = server.stored.document
    assert server.bring(home.export()).character == before


def test_a_made_up_entry_with_the_id_of_a_later_one_of_the_gms_changes_nothing(server):
    data = server.export()
    server.do(AwardLegend(5), GM)
    line = f'ledger = [{{ kind = "legend", amount = 9000, id = "{server.stored.document.ledger[1].id}" }},'
    server.bring(data.replace(b"ledger = [", line.encode()), "ours")
    assert Counter(server.entries) == Counter([(AwardLegend(100), GM), (AwardLegend(5), GM)])


def test_an_entry_that_one_copy_brought_stays_though_the_next_lacks_it_and_the_import_says_so(server):
    data = server.export()
    server.bring(data.replace(b"ledger = [", b'ledger = [{ kind = "strain", amount = 3, id = "aaaaaaaaaa" },'))
    assert server.bring(data).message == "Nothing in it is new to Ada. It lacks 1 entry that Ada has here."
