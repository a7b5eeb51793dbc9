"""Joining and leaving a campaign, and following one that has changed."""

import pytest

from saves.library.writing import encode
from tests.support.characters import PARLAINTH, campaign, character, random_character
from tests.support.fights import warrior
from tests.support.libraries import write_campaigns
from tests.support.player import on, on_file
from tests.support.samples import campaign_with_thorn, pip
from tests.support.stage import box, box_words, topic


@pytest.fixture
def three_campaigns(folder):
    write_campaigns(folder, a='game = "edd2"\nname = "Parlainth"', b='game = "earthdawn"\nname = "Throal"', p=PARLAINTH)


def join(player):
    return player.press("ctrl+p").paste("join or leave").press("enter")


def test_a_campaign_is_chosen_among_those_of_the_game_after_seeing_what_it_changes(pip_on, three_campaigns):
    player = join(pip_on("attributes"))
    assert box(player) == ["1  Throal", "2  Parlainth"]
    assert topic(player.press("1")) == "Join Throal?"
    assert box(player)[:3] == ["For this character: nothing changes.", "", "In the rules: nothing changes."]
    assert player.press("2").character.campaign is None
    words = box_words(join(player).press("2"))
    # Each of the 9 points that are not spent becomes karma.
    assert "For this character: • Karma: 15/60 1D10 → 24/60 1D10 In the rules: • Attribute points: 66 → 75 •" in words
    assert box(join(player.press("1")))[-1] == "3  No campaign"
    assert topic(player.press("3")) == "Leave the campaign?" and "Attribute points: 75 → 66" in box_words(player)


def test_without_a_campaign_for_the_game_there_is_none_to_join(play, three_campaigns):
    player = join(play(on(character(game="fullplate"))))
    assert "There is no campaign for FullPlate yet." in player.words


@pytest.mark.parametrize(
    ("carried", "served", "question"),
    [
        (campaign(PARLAINTH), None, ""),
        (campaign(PARLAINTH, name="Gone"), None, ""),
        (campaign(PARLAINTH, name="PARLAINTH", start={}), None, "Parlainth has changed. Follow it?"),
        (campaign(PARLAINTH), campaign(PARLAINTH), ""),
        (None, campaign(PARLAINTH), "Join Parlainth?"),
        (campaign(PARLAINTH), campaign(PARLAINTH, name="Served"), "Join Served?"),
    ],
    ids=["the same", "gone", "changed", "the same as served", "none yet", "another is served"],
)
def test_opening_asks_only_if_the_campaign_differs(play, three_campaigns, carried, served, question):
    assert topic(play(on(pip().with_campaign(carried), "review"), campaign=served)) == question


def test_a_changed_campaign_shows_what_would_change_and_asks(play, folder):
    write_campaigns(folder, p=PARLAINTH)
    joiner = play(on(pip())).command("join").press("enter", "enter", "ctrl+s")
    assert joiner.character.campaign.name == "Parlainth" and joiner.value("points_left") == 9
    (folder / "campaigns/p.toml").write_text(PARLAINTH.replace("75", "60"))
    player = play(on_file(folder / "pip.toml"))
    assert "Attribute points: 75 → 60" in player.words and "cost 6 points too many" in player.words
    assert player.value("points_left") == 9
    assert player.press("enter").value("points_left") == -6


def test_a_changed_campaign_is_asked_about_on_opening_alone(pip_on, folder):
    write_campaigns(folder, far='game = "earthdawn"\nname = "Far"\nallow_waivers = false')
    player = pip_on("review", campaign={"game": "earthdawn", "name": "Far"})
    assert "Far has changed" in player.screen and "Far has changed" not in player.press("2", "p").screen


def test_joining_and_leaving_a_campaign(pip_on, folder):
    write_campaigns(folder, parlainth=PARLAINTH)
    player = pip_on("attributes").command("join or leave").select("Parlainth").press("enter", "enter")
    assert player.value("points_left") == 75 - 66
    assert player.command("join or leave").select("No campaign").press("enter", "enter").character == pip()


def test_a_character_of_another_game_opens_under_a_campaign(play):
    player = play(on(random_character("edd2"), "review"), campaign=campaign(PARLAINTH))
    assert "is a campaign for earthdawn" in player.words and player.character.campaign is None


def test_opening_a_file_from_before_secrets_takes_the_unfound_ones_out(play, folder, campaigns):
    vale = campaign_with_thorn()
    (campaigns / "vale.toml").write_bytes(encode(vale))
    (path := folder / "ada.toml").write_bytes(encode(warrior().with_campaign(vale)))
    assert "Follow it" not in play(on_file(path, "play")).words and "Thorn" not in path.read_text()
