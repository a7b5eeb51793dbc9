"""Between fights, through the keys."""

from rules.engine.actions.exceptions import JoinCampaign
from rules.games.earthdawn.events.health import Injury
from rules.games.earthdawn.events.legend import AwardLegend
from saves.library.writing import encode
from saves.preparation.villains import is_a_villain
from tests.support.characters import after, random_character
from tests.support.fights import thief, warrior, wizard
from tests.support.gm_screen import roster, row_of, until_logged
from tests.support.libraries import GUEST
from tests.support.player import on_file
from tests.support.samples import campaign_with_thorn


def test_an_encounter_is_prepared_in_an_empty_library(play, folder):
    gm = play().press("f2", "1", "n", "3", "ctrl+s", "m").type("Under the bridge").press("enter").type("2 ropes")
    assert "Under the bridge Loot: 2 × ropes." in gm.press("ctrl+s", "m").words
    assert "Under the bridge" in (folder / "encounters/tonight.toml").read_text()
    assert "Notes and loot" in gm.press("enter").words
    gm.press("escape")
    for key in ("a", "g", "z", "u"):
        assert "Nobody is" in gm.press(key).words


def test_notes_keep_their_lines_when_they_are_changed_and_one_escape_does_not_drop_them(gm):
    gm.press("m").paste("\n".join(f"Room {number}" for number in range(30)))
    assert "Silver" in gm.words and "again drops what you typed" in gm.press("escape").words
    gm.press("ctrl+s", "m", "enter", "ctrl+j").type("The vault").press("ctrl+s")
    assert gm.app.place.gm_table.staging.encounter.notes.split("\n")[-3:] == ["Room 28", "Room 29", "The vault"]


def test_a_typed_stat_block_and_a_condition_are_offered_in_the_next_encounter_until_forgotten(gm):
    gm.press("n", "1").type("Ferryman").press("ctrl+s", "o", "end", "enter").type("Cursed").press("ctrl+s")
    gm.press("ctrl+o", "1").type("Next").press("enter", "n", "7", "1", "2", "ctrl+s")
    assert [row.split()[:2] for row in roster(gm)[1:]] == [["Ferryman", "1"], ["Ferryman", "2"]]
    assert "Cursed" in row_of(gm.press("o", "end", "up", "enter"), "Ferryman 2")
    assert "Ferryman is forgotten" in gm.press("n", "7", "3", "1").words
    assert "Ferryman " not in gm.press("n", "7").words.partition("Your own")[2].partition("A new villain")[0]


def test_a_villain_leaves_its_seat_and_no_player_sees_it(seated):
    gm, ada = seated(warrior())
    (gm.library.root / "hexer.toml").write_bytes(encode(wizard().renamed("Hexer")))
    gm.until("Hexer").press("n", "7", "1").select("Hexer").press("enter", "enter")
    assert [each.name for each in gm.app.place.gm_table.fight.party] == ["Ada"] and "Hexer" in roster(gm)[1]
    ada.until_true(lambda: "Hexer" not in ada.screen, "the villain gone")
    assert "villain: Human Wizard" in gm.press("n", "7").words


def test_an_award_offers_the_fallen_and_leaves_someone_out(fighting):
    gm, ada, tam = fighting(warrior(), thief())
    gm.select("Bog gob").press("h", "9", "9", "ctrl+s", "f", "a")
    assert "worth 100 Legend Points in all, which is 50 for each" in gm.words
    gm.press("up", "left", "enter", "down", "enter")
    assert ada.until("each but Tam").value("legend_points") == 50 and not tam.until("each but Tam").value(
        "legend_points"
    )
    assert "worth" not in gm.press("a").words


def test_a_thing_is_found_by_its_name_and_handed_on_from_the_gear(seated):
    gm, ada, tam = seated(warrior(), thief())
    gm.press("g", "1").type("healing pot").press("enter", "3", "enter", "1")
    ada.until("Gets 3 × Healing potion").go_to("Gear").select("Healing potion").press("enter", "end", "enter")
    assert "Tam gets 2 × Healing potion from Ada." in ada.press("2", "enter", "1").words
    assert "not yours alone" in ada.press("ctrl+z").words
    tam.until("from Ada").command("hand money").press("1", "5", "enter", "1")
    until_logged(gm, "Ada: Gets 5 sp from Tam.")


def test_silver_is_split_among_some(seated):
    gm, *_ = seated(warrior(), thief(), wizard())
    gm.press("g", "2").type("1 gp 1 sp").press("enter", "5", "space", "down", "down", "space", "enter")
    assert gm.words.count("Gets 5 sp 5 cp.") >= 2 and "Tam Gets" not in gm.words


def test_alone_there_is_nobody_to_hand_to_but_a_line_can_be_written(play, hero):
    player = play(on_file(hero, "play")).command("hand money")
    assert "Nobody is at the table" in player.words
    assert player.press("w").type("[b]Dear diary").press("enter").log == ["“[b]Dear diary”"]
    assert "sits at none" in player.press("j").words


def test_the_party_is_asked_rested_and_raised(seated):
    gm, ada, tam = seated(warrior(), thief())
    assert "absent" in row_of(gm.select("Tam").press("p"), "Tam")
    gm.press("u").type("perc").press("enter", "8", "enter")
    ada.until("Perception is owed").will_roll(8).press("enter")
    until_logged(gm, "Perception: 8 against 8")
    assert "Absent, and passed by: Tam." in gm.press("z").words
    assert "rests for 7 nights" in gm.press("7", "ctrl+s").words
    gm.command("circle or level").press("down", "left", "enter")
    assert ada.until("Now at circle 2").value("circle") == 2 and not tam.wait(0).character.ledger


def test_the_table_opens_on_the_recap_which_exports_as_markdown_without_the_gms_own_lines(gm, tmp_path):
    gm.press("enter", "enter", "w").type("We met *him*").press("ctrl+s", "w").type("He lies").press(
        "down", "right", "enter"
    )
    gm.press("escape", "f2")
    assert "Last time" in gm.screen and "“He lies” (Yours alone.)" in gm.words and "Initiative" not in gm.words
    gm.press("j", "x", "enter")
    [recap] = tmp_path.glob("recap-of-*.md")
    assert "The GM: “We met \\*him\\*”" in recap.read_text("utf-8") and "lies" not in recap.read_text("utf-8")
    assert "Last time" not in gm.press("escape", "v").screen


def test_a_rehearsal_shows_its_progress_then_its_findings_and_changes_nothing(gm, hero):
    assert "needs a party and opponents" in gm.press("ctrl+e").words
    before = hero.read_bytes()
    gm.press("n", "3", "ctrl+s", "ctrl+e")
    assert gm.app.screen.query_one("ProgressBar").display
    assert "Left out: karma" in gm.until("From 100 fights").words and "The party wins" in gm.words
    assert not gm.app.screen.query_one("ProgressBar").display and hero.read_bytes() == before
    assert "Bog gob" in roster(gm.press("escape", "ctrl+e", "escape"))[1]


def test_a_slip_in_the_kit_holds_up_no_fight(gm, folder):
    (folder / "kits").mkdir()
    (folder / "kits/earthdawn.toml").write_text("opponents = 3")
    assert "Rat is not kept" in gm.press("n", "1").type("Rat").press("ctrl+s").words and "Rat" in roster(gm)[1]
    assert "Conditions" in gm.press("o").words and "Give treasure" in gm.press("escape", "g").words


def test_the_loot_is_given_thing_by_thing_and_is_whole_when_the_encounter_is_run_again(seated):
    gm, *_ = seated(warrior(), thief(), wizard())
    gm.select("Ysa").press("p", "m", "down").type("4 daggers, a jade ring").press("down", "9", "enter", "g", "1")
    assert "a jade ring only a name" in gm.words and "Dagger only" not in gm.words
    assert "Split" not in gm.press("3").words and "3 Ysa absent" in gm.words
    assert "Silver 9 sp" in gm.press("1").words and "3 All of it" in gm.words
    gm.press("2", "enter", "4")
    assert "All of it" not in gm.words and gm.press("1", "enter", "2").app.screen is gm.app.place
    gifts = [(each.name, each.text) for each in gm.app.place.view.log[-3:]]
    assert gifts == [("Ada", "Gets 2 × Dagger."), ("Tam", "Gets 2 × Dagger."), ("Tam", "Gets 9 sp.")]
    assert "The loot" not in gm.press("g").words
    assert "The loot" in gm.press("escape", "ctrl+o").select("Run this one again").press("enter", "g").words


def test_the_recap_has_the_advances_is_copied_and_replaces_no_file(gm, tmp_path):
    assert "nothing to recall" in gm.press("j").words
    gm.command("circle or level").press("down", "left", "enter", "escape", "f2")
    assert "Hero has gained: New circle" in gm.words and "j recap" in gm.screen
    assert "Advances • Hero: New circle" in gm.press("j", "y").words and "x export" in gm.screen
    assert "## Advances\n\n- **Hero:** New circle" in gm.clipboard
    (tmp_path / "mine.md").write_text("Mine")
    assert "already there" in gm.press("x", "ctrl+u").type("mine.md").press("enter").words


def test_a_player_on_a_server_copies_the_recap_and_cannot_name_a_file(gm, play, hero):
    gm.press("w").type("Hello").press("ctrl+s")
    player = play(on_file(hero, "play"), quota=GUEST).press("j", "x")
    assert "export" not in player.screen.lower() and "Hello" in player.press("y").clipboard


def test_a_villain_and_a_condition_can_be_forgotten(gm, hero):
    gm.press("o", "end", "enter").type("Cursed").press("ctrl+s", "n", "7", "1", "1", "escape")
    assert "Cursed is forgotten" in gm.press("n", "7", "3", "2").words and is_a_villain(hero)
    assert "Hero is forgotten" in gm.press("n", "7", "3", "1").words and not is_a_villain(hero)
    assert "Forget" not in gm.press("n", "7").words


def test_a_changed_creature_is_kept_only_if_the_gm_says_so(gm):
    kit = gm.app.place.gm_table.kit
    assert not gm.press("n", "3", "ctrl+s", "e", "down", "9", "ctrl+s").app.place.gm_table.kit.read().opponents
    gm.press("e", "up", "left", "enter")
    assert [(each.name, each.creature) for each in kit.read().opponents] == [("Bog gob", "bog-gob")]


def test_a_typed_difficulty_is_offered_and_the_hints_follow_the_evening(fighting):
    gm, _ = fighting(warrior())
    assert "End the fight first" in gm.press("z").words
    assert "Difficulty 9" in gm.press("9", "u", "enter").words
    assert "f end the fight" in gm.press("escape").select("Bog gob").press("h", "9", "9", "ctrl+s").screen
    assert "a award  g treasure  z rest" in gm.press("f").screen
    assert "Leave someone out" not in gm.press("a").words and "Absent" not in gm.words


def test_the_ritual_can_be_switched_off_and_another_game_asks_what_a_night_heals(seated, folder, play):
    gm, ada = seated(after(warrior({"karma-ritual": 2}), AwardLegend(100)))
    gm.press("z", "down", "right", "enter")
    assert ada.until("Unhurt").value("legend_points") == 100
    gm.press("z", "ctrl+s")
    assert ada.until("Gains 2 karma").value("legend_points") == 100 - 2 * 6
    (folder / "ed.toml").write_bytes(encode(random_character("edd2").renamed("Ed")))
    other = play().select("Ed").press("f2", "h", "2", "ctrl+s", "z", "down", "1", "enter")
    assert (
        "Heals 1." in other.words
        and "Gets 2 × Torch." in other.press("g", "1").type("Torch").press("enter", "2", "enter", "1").words
    )


def test_a_made_opponents_worth_is_the_gms_to_judge(gm):
    assert "yours to judge" in gm.press("n", "2", "ctrl+s", "h", "9", "9", "9", "ctrl+s", "a").words
    gm.press("5", "enter", "7", "enter").type("Well done").press("enter")
    assert "Awarded to each: 5 Legend Points and 7 silver. Well done" in gm.words


def test_a_secret_item_of_the_librarys_campaign_is_given_and_revealed(seated, campaigns):
    (campaigns / "vale.toml").write_bytes(encode(vale := campaign_with_thorn()))
    gm, ada = seated(after(warrior(), JoinCampaign(vale)))
    assert "Thorn yours" in gm.press("g", "1").words
    gm.press("down", "enter", "enter", "1", "g", "end")
    assert "Widowmaker" in gm.words and "Widowmaker" not in ada.until("Gets Thorn").words
    gm.press("enter")
    assert "Thorn" in str(ada.until("Widowmaker").character.own)


def test_changing_the_notes_keeps_the_loot_and_resuming_says_that_there_are_some(gm):
    gm.press("m", "down").type("2 ropes").press("down").type("9").press("ctrl+s", "m", "enter").type("Wet").press(
        "ctrl+s"
    )
    assert "Wet Loot: 2 × ropes and 9 sp." in gm.press("m").words
    gm.press("escape", "ctrl+o", "1").type("Next").press("enter", "ctrl+o")
    assert "Next 0 opponents, open now 3 Tonight 0 opponents ⏎" in gm.words
    assert "It has notes: m reads them." in gm.select("Tonight").press("enter").words


def test_only_the_encounters_of_the_tables_game_are_listed(gm, folder):
    (folder / "encounters").mkdir(exist_ok=True)
    (folder / "encounters/crypt.toml").write_text('game = "edd2"\nname = "Crypt"\n')
    assert "Crypt" not in gm.press("ctrl+o").words


def test_a_condition_that_holds_is_ticked_and_is_not_offered_again(gm):
    gm.press("o", "end", "enter").type("Cursed").press("ctrl+s", "o", "end")
    assert "✓ Cursed ends it" in gm.words and "again" not in gm.words
    assert "Cursed again" in gm.select("Cursed").press("enter", "o", "end").words


def test_the_circle_on_offer_is_one_above_the_lowest_of_those_who_are_here(seated):
    low, high = (random_character("earthdawn", 1, circle).renamed(name) for name, circle in (("Ada", 1), ("Tam", 3)))
    gm, *_ = seated(low, high)
    assert "Circle 2" in gm.press("?").type("bring").press("enter").words
    assert "Circle 4" in gm.press("escape").select("Ada").press("p", "?").type("bring").press("enter").words


def test_the_lists_of_takers_say_who_is_dead(seated):
    gm, *_ = seated(after(warrior(), Injury(39)), thief())
    assert "Ada dead" in gm.press("g", "2").type("10").press("enter").words
    assert "Ada, dead" in gm.press("end", "enter").words
