"""What a newcomer is told about a game, and about each row that can be picked."""

import pytest

from rules import new_character
from rules.catalogue import catalogue, load
from rules.engine.actions.choices import Pick
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.creation.pick import PickOne
from tests.support.characters import GAMES, PARLAINTH, after, campaign

PICKS = [
    pytest.param(game, step, id=f"{game}-{step.id}")
    for game in GAMES
    for step in load(game).steps
    if isinstance(step, PickOne)
]


def card(of, step, row):
    return load(of.game).step(PickOne, step).card(of, row)


def test_each_game_says_what_is_whole_and_what_needs_the_book():
    assert all(0 < len(text) <= 65 for game in catalogue() for text in (game.whole, game.needs))


@pytest.mark.parametrize(("game", "step"), PICKS)
def test_every_packaged_row_has_texts_of_its_own_that_fit(game, step):
    for row in step.table.packaged.values():
        shown = step.card(new_character(game), row.id)
        assert (shown.in_short, shown.about) == (row.in_short, row.about)
        assert 3 <= len(shown.in_short.split()) <= 5 and len(shown.in_short) <= 24 and len(shown.about) <= 160
        assert shown.suits.endswith(".") and len(shown.modifiers) in (0, 6)


@pytest.mark.parametrize(("game", "step"), PICKS)
def test_a_row_that_is_only_a_name_has_a_card(game, step):
    shown = step.card(after(new_character(game), SetOwnRow(step.table.name, "Odd", {})), "Odd")
    assert shown.in_short.endswith("of your own") and len(shown.in_short) <= 24
    assert "you typed in" in shown.about and shown.suits and all(text for _, text in shown.facts)


def test_a_long_description_is_kept_whole_among_the_facts():
    about = "Very tall. " * 20 + "Shy."
    shown = card(after(new_character("fullplate"), SetOwnRow("races", "Giant", {"about": about})), "race", "Giant")
    assert len(shown.about) <= 160 and shown.facts == [("Notes", about)]


def test_the_windling_is_the_rulebooks():
    shown = card(new_character("earthdawn"), "race", "windling")
    assert [amount for _, amount in shown.modifiers] == [1, -4, -3, 1, 0, 2] and shown.modifiers[0][0] == "Dexterity"
    assert ("Karma", "15 of 60, D10; 5 Legend Points each") in shown.facts and "Strength 11 at most" in dict(
        shown.facts
    )["Limits"]


def test_a_barred_pair_is_never_said_to_suit():
    obsidiman = after(new_character("earthdawn"), Pick("race", "obsidiman"))
    assert card(obsidiman, "race", "obsidiman").suits == "Suits a Warrior or a Weaponsmith."
    raider = card(obsidiman, "discipline", "sky-raider")
    assert "obsidiman" not in raider.suits and "An obsidiman may be barred" in dict(raider.facts)["Ask your GM"]


def test_cards_keep_to_the_campaign():
    limited = campaign(PARLAINTH)._replace(allowed={"disciplines": ("thief", "wizard"), "races": ("Jubruq", "ork")})
    adept = new_character("earthdawn", limited)
    assert card(adept, "race", "Jubruq")[::4] == ("from your campaign", "Suits a Wizard.")
    assert card(adept, "discipline", "wizard").suits == "Suits a jubruq with high Perception and Willpower."
