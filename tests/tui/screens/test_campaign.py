"""The steps on which a GM edits a campaign."""

import shutil

from tests.support.characters import PARLAINTH, campaign
from tests.support.player import on
from tests.support.screen_parts import notes, selected_row, step_bar, title_bar


def ours(step, game="earthdawn", **keys):
    return on(campaign(game=game, name="Ours", **keys), step)


def test_choices_are_ticked_and_counted_for_each_list(play):
    player = play(ours("limits")).press("space")
    assert selected_row(player) == "Purchase ✓" and "Methods: only the 1 ticked" in player.screen
    assert selected_row(player.press("down")) == "Roll" and "Races: all are allowed" in player.screen
    player.press("right", "right", "down", "down", "space")
    assert player.data.get("allowed") == {"methods": ["purchase", "roll"], "races": ["dwarf"]}
    assert "Methods: only the 2 ticked" in player.screen
    assert player.press("space", "home", "left", "left").data.get("allowed") == {"methods": ["roll"]}


def test_a_second_click_on_a_row_acts_on_it_where_space_does(play):
    player = play(ours("limits")).click("Elf")
    assert player.data.get("allowed") is None and player.click("▸   Elf").data.get("allowed") == {"races": ["elf"]}
    before = player.press("tab").character
    assert player.click("▸   Attribute points").character == before


def test_starting_amounts_are_shifted_and_typed_and_waivers_switched(play):
    player = play(ours("start"), (100, 24)).press("right", "right")
    assert selected_row(player) == "Attribute points ◂68▸ 66"
    player.press("down", "left", "down").type("250")
    assert player.data.get("start") == {"attribute_points": 68, "talent_ranks": 7, "silver": 250}
    assert selected_row(player.press("end", "right")) == "Waivers and adjustments ◂no▸ yes"
    assert notes(player.press("5")).startswith("5: Left and right switch between yes and no.")
    assert player.data.get("allow_waivers") is False and player.press("left").character.allows_waivers


def test_a_rule_is_switched_by_space_and_by_the_arrows(play):
    player = play(ours("rules"))
    states = [
        selected_row(player.press(key)).split()[4] for key in ("left", "left", "right", "right", "space", "space")
    ]
    assert states == ["no", "no", "yes", "yes", "no", "yes"]


def test_a_rules_figures_are_replaced_and_left_blank_come_back(play):
    player = play(ours("rules"), (119, 24)).press("c")
    assert "left blank, the usual ones" in player.words and "15" in player.words
    assert "highest circle. 12" in notes(player.type("12").press("enter"))
    assert "highest circle. 15" in notes(player.press("c", "ctrl+u", "enter"))
    assert notes(player.select("Later spells").press("c")).startswith("This rule has no figures.")


def test_only_a_game_with_uncertain_rules_has_a_step_for_them(play):
    player = play(ours("", "edd2"))
    assert step_bar(player) == "‹ Library ▸Details Limits Start House rules Review"
    assert title_bar(player) == "Ours · Campaign · edd2 new"


def test_a_house_rule_is_added_and_selected(play):
    player = play(on(campaign(PARLAINTH), "house")).press("down")
    assert "modifiers" not in notes(player)
    assert notes(player.press("delete")).startswith("Select a house rule to remove it.")
    player.press("space", "enter").type("Ulk").press("ctrl+s")
    assert selected_row(player) == "Ulk added" and notes(player).startswith("Ulk the usual figures")
    assert list(player.data.get("house")["races"]) == ["Jubruq", "Ulk"]


def test_a_row_of_the_books_is_changed_and_the_change_removed(play):
    player = play(ours("house")).press("space", "down", "down", "enter")
    assert "Change Elf" in player.screen
    player.press("ctrl+u").type("str 1").press("ctrl+s")
    assert selected_row(player) == "Elf changed" and notes(player).startswith("Elf modifiers: strength 1")
    assert player.press("delete").data.get("house") is None


def test_a_house_rule_is_renamed_wherever_it_is_named(play):
    player = play(on(campaign(PARLAINTH, allowed={"races": ["Jubruq"]}), "house")).press("space", "ctrl+s")
    assert player.character == campaign(PARLAINTH, allowed={"races": ["Jubruq"]})
    player.press("space", "ctrl+u").type("Ulk").press("ctrl+s")
    assert player.data.get("house") == {"races": {"Ulk": {"modifiers": {"willpower": 2}, "karma": 8}}}
    assert player.data.get("allowed") == {"races": ["Ulk"]} and selected_row(player) == "Ulk added"


def test_a_new_campaign_gets_a_name_and_notes_and_closes_to_the_campaigns(play, folder):
    player = play(on(campaign(game="edd2")))
    assert title_bar(player).startswith("New campaign")
    player.type("Far").press("down").type("a").press("ctrl+j").type("b")
    assert (player.data.get("name"), player.data.get("notes")) == ("Far", "a\nb")
    assert "This is the first step. ^s saves." in notes(player.press("up", "shift+tab"))
    assert "This is the last step. ^s saves." in notes(player.go_to("Rev").press("tab"))
    assert "Far" in player.press("ctrl+s", "ctrl+l").selected and (folder / "campaigns/far.toml").exists()


def test_a_campaign_is_made_in_the_app_and_used(play, folder):
    gm = play().press("ctrl+k", "enter", "enter").type("Parlainth").go_to("Start").select("Attribute points").type("75")
    gm.go_to("House rules").press("space", "enter").type("Jubruq").press("down").type("willpower 2").press(
        "ctrl+s", "ctrl+s"
    )
    player = play().press("enter").select("Parlainth").press("enter").select("Jubruq").press("enter", "enter")
    assert "of 75 points" in player.screen and player.value("willpower") == 12
    player.press("f").type("Jo").press("enter", "ctrl+s")
    shutil.rmtree(folder / "campaigns")
    assert play().type("jo").press("enter").file.sheet == player.file.sheet


def test_a_gm_switches_a_rule_off_and_replaces_anothers_figures(play):
    gm = play(on(campaign(game="earthdawn", name="Ours"), "rules")).select("Later spells").press("space")
    gm.press("end", "enter").select("Knockdown").press("c").type("0, 1,000").press("enter")
    assert gm.data["house"]["rules"] == {
        "later-spells": {"on": False},
        "knockdown": {"figures": [0, 1000]},
    }


def test_a_refused_digit_says_why_where_no_second_digit_could_help(play):
    player = play(on(campaign(game="earthdawn", name="Ours"), "start")).press("end", "1")
    assert "Left and right switch" in player.words


def test_rare_rules_are_out_of_the_way_unless_the_campaign_has_changed_them(play):
    gm = play(on(campaign(game="earthdawn", house={"rules": {"knockdown": {"on": False}}}), "rules"))
    assert "Knockdown" in gm.screen and "Circle abilities" not in gm.screen
    assert "Circle abilities" in gm.select("21 rarer ones").press("c", "enter").selected
    assert gm.press("enter").data["house"]["rules"] == {"knockdown": {"on": False}, "circle-abilities": {"on": False}}


def test_a_new_name_reaches_the_campaigns_characters_when_it_is_saved(play, folder):
    (folder / "campaigns").mkdir()
    (folder / "campaigns/ours.toml").write_text('game = "edd2"\nname = "Ours"\n')
    (folder / "al.toml").write_text('game = "edd2"\n[campaign]\nname = "Ours"  # since spring\n')
    player = play().press("ctrl+k", "end", "enter").go_to("Details").type(" too").press("ctrl+s")
    assert '"Ours too"  # since spring' in (folder / "al.toml").read_text()
    player.press("ctrl+l", "end", "ctrl+r").type("Theirs").press("enter")
    assert '"Theirs"' in (folder / "al.toml").read_text()
