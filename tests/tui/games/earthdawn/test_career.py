"""An adept's career, through real keys."""

from rules import new_character
from rules.catalogue import data_of
from rules.engine.actions.choices import Pick
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.actions.suggestions import MakeUp
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import AwardLegend
from rules.games.earthdawn.events.threads import GainThreadItem, LearnKey, RaiseThread
from tests.support.characters import after, campaign
from tests.support.player import on


def made(discipline, circle, *then):
    return after(new_character("earthdawn"), Pick("race", "elf"), Pick("discipline", discipline), MakeUp(circle), *then)


def test_the_next_circle_is_shown_and_bought_and_an_increase_is_not_lost_unwarned(pip_on):
    talents = {"melee-weapons": 3, "wood-skin": 2, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}
    ledger = [{"kind": "legend", "amount": 5000}, {"kind": "silver", "amount": 100}]
    player = pip_on("advance", discipline="warrior", talents=talents, ledger=ledger)
    assert "600 Legend Points" in player.words and "Air Dance 1→2" in player.press("space").words
    assert player.press("enter").values("circle", "legend_points", "silver") == (2, 4400, 20)
    assert "would be lost" in player.press("space").words and player.press("enter").value("circle") == 2
    assert player.press("ctrl+z").value("legend_points") == 5000


def test_spells_are_filtered_searched_learned_and_attuned(play):
    player = play(on(made("wizard", 5), "grimoire")).type("3")
    assert "Circle 3 only" in player.screen and "Mind Dagger" not in player.screen
    player.type("/shatter").press("escape", "space")
    assert "shatter-lock" in LEDGER_RULES.career(player.character).spells
    assert "holds Shatter Lock" in player.press("alt+u", "enter").words
    assert (
        "Before circle 12, Alter Form can be cast only raw"
        in player.type("12").select("Alter Form").press("space", "alt+u").words
    )


def test_a_spell_of_ones_own_is_known_once_it_is_typed_in(play):
    player = play(on(made("wizard", 2), "grimoire")).press("ctrl+o").type("Mudslide").press("ctrl+s")
    assert "Mudslide" in LEDGER_RULES.career(player.character).spells


def test_a_second_discipline_a_knack_and_anything_else_are_learned(play):
    player = play(on(made("warrior", 5, AwardLegend(5000)), "advance"))
    before = player.value("legend_points")
    player.press("alt+n").select("Another discipline").press("enter").type("thief").press("enter")
    player.press("alt+n").select("Knack").press("enter", "enter")
    player.press("alt+n").select("Anything else").press("enter").type("50").press("down").type("a ritual").press(
        "enter"
    )
    assert player.value("circle_thief") == 1 and player.value("legend_points") == before - 4 * 200 - 100 - 50
    assert "a ritual" in player.go_to("Ledger").words


def test_a_gm_writes_a_thread_item_in_one_form_and_it_is_in_no_players_shop(play):
    gm = play(on(campaign(game="earthdawn", name="Ours"), "house")).type("/thread").press("escape", "space", "enter")
    lines = ["Thorn", "broads", "It hums.", "2", "+1 to damage; Key knowledge: its name", "damage 2, PD +1; glows"]
    for line in lines:
        gm.type(line).press("down")
    ours = gm.press("ctrl+s").character
    assert data_of(ours)["house"]["thread_items"]["Thorn"]["ranks"] == [
        {"effects": {"damage": 1}, "key": "its name"},
        {"effects": {"damage": 2, "physical_defense": 1}, "about": "glows"},
    ]
    player = play(on(made("warrior", 4, JoinCampaign(ours), AwardLegend(500)), "gear"))
    assert "secret" in gm.selected and "Thorn" not in str(player.data)
    assert "Thorn (" not in player.type("/thorn (").screen


def test_gear_ticks_the_ranks_that_are_woven(play):
    bracers = "bracers-of-aras"
    warrior = made("warrior", 4, AwardLegend(500), GainThreadItem(bracers), LearnKey(bracers), RaiseThread(bracers))
    player = play(on(warrior, "gear"), (120, 40)).select("Bracers of Aras")
    assert "✓ Rank 1" in player.words and "Rank 2" in player.words and "✓ Rank 2" not in player.words
