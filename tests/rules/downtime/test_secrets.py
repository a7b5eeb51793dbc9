"""A thread item of the GM's stays out of a character until it is given, and each rank until it is revealed."""

import pytest

from rules import Refusal, new_character
from rules.catalogue import data_of, downtime_of, follows
from rules.downtime.treasure import Belongings, Give, Hoard, Reveal, secrets_in
from rules.engine.actions.book import KeepInCampaign, with_rows_of
from rules.engine.actions.exceptions import JoinCampaign
from rules.fight import GM
from rules.fight.resolving import Do
from rules.fight.state.loot import Loot
from rules.games.earthdawn import GAME
from rules.games.earthdawn.events.goods import ForgeItem
from rules.games.earthdawn.events.legend import AwardLegend
from rules.games.earthdawn.events.threads import GainThreadItem, RaiseThread
from tests.support.characters import after, campaign, refusal, reopened, sheet, values
from tests.support.fights import Bout, thief, warrior
from tests.support.samples import THORN, campaign_with_thorn

VALE = campaign_with_thorn()
SECRETS = secrets_in("earthdawn", [VALE], ())
THE_BLADE = Loot({"Thorn": 1})


def all_that_is_known_to(bout, name):
    return f"{data_of(bout[name].body.character)} {bout[name].sheet} {bout.view(name).log}"


def untold(bout, name="Ada", secrets=SECRETS):
    return [each.label for each in downtime_of("earthdawn").untold(bout[name].body.character, secrets)]


@pytest.fixture
def given():
    ada = warrior({"thread-weaving": 2}, established={"circles": {"warrior": 4}})
    bout = Bout(*(after(each, JoinCampaign(VALE)) for each in (ada, thief())), against=(), begins=False)
    return bout.do("Ada", Do(AwardLegend(5000))).do(GM, Give(Hoard(THE_BLADE, SECRETS), THE_BLADE, ["Ada"]))


def test_no_copy_of_the_campaign_has_it_nor_a_key_that_is_unknown():
    vale = campaign_with_thorn(traitor="the ferryman")
    for who in (new_character("earthdawn", vale), after(warrior(), JoinCampaign(vale))):
        assert "Thorn" not in str(data_of(who)) and "ferryman" not in str(data_of(who)) and follows(who, vale)
        assert "Thorn" in refusal(who, GainThreadItem("Thorn"))


def test_a_change_to_one_of_the_books_is_a_house_rule_like_any_other():
    vale = campaign(game="earthdawn", house={"thread_items": {"Frost Pouch": {"tier": 3}}})
    assert new_character("earthdawn", vale).campaign == vale


def test_given_it_is_only_its_looks(given):
    known = all_that_is_known_to(given, "Ada")
    assert "A black blade." in known and not any(each in known for each in ("Widowmaker", "glows", "'tier'", "e': 17"))
    assert given.value("Ada", "weapon_thorn_damage_step") == given.value("Ada", "weapon_broadsword_damage_step")
    with pytest.raises(Refusal, match="No further rank"):
        given.do("Ada", Do(RaiseThread("Thorn")))


def test_each_rank_is_revealed_by_itself_and_to_its_holder_alone(given):
    plain = given.value("Ada", "weapon_thorn_damage_step")
    assert untold(given) == ["Thorn, rank 1"] and not untold(given, "Tam")
    given.do("Ada", Reveal("Thorn, rank 1", SECRETS), by_gm=True).do("Ada", Do(RaiseThread("Thorn")))
    assert "Widowmaker" in all_that_is_known_to(given, "Ada") and "glows" not in all_that_is_known_to(given, "Ada")
    assert given.value("Ada", "legend_points") == 5000 - 200  # Rank 1 of a talent of circle 5.
    given.do("Ada", Reveal("Thorn, rank 2", SECRETS), by_gm=True).do("Ada", Do(RaiseThread("Thorn")))
    assert given.value("Ada", "weapon_thorn_damage_step") == plain + 2 and not untold(given)
    assert not any(each in all_that_is_known_to(given, "Tam") for each in ("Widowmaker", "glows", "black blade"))
    assert reopened(given["Ada"].body.character) == given["Ada"].body.character


def test_a_player_cannot_reveal_it(given):
    with pytest.raises(Refusal, match="Only the GM"):
        given.do("Ada", Reveal("Thorn, rank 1", SECRETS))


def test_a_correction_of_the_gms_can_be_passed_on(given):
    secrets = {"thread_items": {"Thorn": {"item": "broadsword", "about": "A white blade."}}}
    given.do("Ada", Reveal("Thorn, as corrected", secrets), by_gm=True)
    assert "white blade" in all_that_is_known_to(given, "Ada") and not untold(given, secrets=secrets)


def test_a_revealed_rank_is_corrected_without_giving_the_next_away(given):
    given.do("Ada", Reveal("Thorn, rank 1", SECRETS), by_gm=True)
    secrets = {"thread_items": {"Thorn": {**THORN, "ranks": ({"key": "it is Kingmaker"}, THORN["ranks"][1])}}}
    assert untold(given, secrets=secrets) == ["Thorn, rank 2", "Thorn, as corrected"]
    given.do("Ada", Reveal("Thorn, as corrected", secrets), by_gm=True)
    assert "Kingmaker" in all_that_is_known_to(given, "Ada") and "glows" not in all_that_is_known_to(given, "Ada")


def test_handed_on_it_brings_what_is_known_of_it(given):
    given.do("Ada", Reveal("Thorn, rank 1", SECRETS), by_gm=True)
    given.do("Ada", Do(ForgeItem("broadsword", "Thorn", 2))).do("Ada", Give(Belongings("Ada"), THE_BLADE, ["Tam"]))
    assert given.value("Tam", "weapon_thorn_damage_step") == 5 + 5 + 2
    assert untold(given, "Tam") == ["Thorn, rank 2"] and not untold(given)
    assert given["Tam"].body.career.keys_known == {"Thorn": 1}


def test_one_that_is_taken_from_a_villain_keeps_its_secrets():
    villain = after(warrior(own={"thread_items": {"Thorn": THORN}}).renamed("Hexer"), GainThreadItem("Thorn"))
    bout = Bout(thief(), against=[{"character": data_of(villain)}], begins=False)
    bout.do(GM, Give(Belongings(bout.id_of("Hexer")), THE_BLADE, ["Tam"]))
    assert "Widowmaker" not in all_that_is_known_to(bout, "Tam")
    assert untold(bout, "Tam", secrets_in("earthdawn", (), [bout["Hexer"].body])) == ["Thorn, rank 1"]


@pytest.mark.parametrize(
    "holding", [{"ledger": [{"kind": "thread-item", "what": "Thorn"}]}, {"established": {"threads": {"Thorn": 0}}}]
)
def test_what_an_earlier_file_holds_stays_whole_and_the_rest_leaves_it(holding):
    copy = {"name": "Vale", "house": {"thread_items": {"Thorn": THORN, "Veil": {"about": "Unfound."}}}}
    before = warrior(campaign=copy, **holding)
    joined = after(before, JoinCampaign(before.campaign))
    assert data_of(joined)["own"] == {"thread_items": {"Thorn": THORN}} and "Veil" not in str(data_of(joined))
    assert values(joined, "weapon_thorn_damage_step") == values(before, "weapon_thorn_damage_step")
    assert sheet(joined).problems == sheet(before).problems


def test_keeping_a_players_rows_in_the_campaign_loses_no_secret_and_makes_none():
    who = after(warrior(own={"items": {"Hat": {}}, "thread_items": {"Ring": {}}}), GainThreadItem("Ring"))
    assert with_rows_of(who, GAME, VALE).house == {**VALE.house, "items": {"Hat": {}}}
    assert after(who, KeepInCampaign(VALE)).own == {"thread_items": {"Ring": {}}}


def test_a_reveal_tells_its_holder_the_rank_and_the_others_only_of_it_and_is_made_once(given):
    given.do("Ada", Reveal("Thorn, rank 1", SECRETS), by_gm=True)
    assert "Key knowledge: it is called Widowmaker. It gives:" in given.read_by("Ada")[0]
    assert given.read_by("Tam") == ["Ada: Learns of Thorn, rank 1."]
    with pytest.raises(Refusal, match="revealed already"):
        given.do("Ada", Reveal("Thorn, rank 1", SECRETS), by_gm=True)
    assert "Key" not in given.do("Ada", Reveal("Thorn, rank 2", SECRETS), by_gm=True).read_by("Ada")[0]


def test_whoever_gets_it_back_keeps_or_gains_the_most_that_is_known(given):
    given.do("Ada", Give(Belongings("Ada"), THE_BLADE, ["Tam"])).do("Tam", Reveal("Thorn, rank 1", SECRETS), by_gm=True)
    assert untold(given.do("Tam", Give(Belongings("Tam"), THE_BLADE, ["Ada"]))) == ["Thorn, rank 2"]
    assert untold(given.do(GM, Give(Hoard(THE_BLADE, SECRETS), THE_BLADE, ["Tam"])), "Tam") == ["Thorn, rank 2"]


def test_one_that_an_earlier_file_holds_whole_has_nothing_to_reveal():
    ada = after(warrior().with_campaign(VALE), GainThreadItem("Thorn"))
    assert not untold(Bout(ada), secrets={"thread_items": {"Thorn": {"about": "Changed."}}})
