"""Own rows that leave most of their fields out."""

from rules import offers
from rules.games.edd2.career import GainPower, RaiseSkill
from tests.support.characters import after, character, values
from tests.support.player import on


def test_a_power_that_names_no_deity_can_be_bought_later_as_at_creation():
    priest = character(game="edd2", level=20, improvements={"faith": 1}, deity="light", own={"powers": {"Calm": {}}})
    assert "Calm" in [offer.label for offer in offers(priest, "choices")]
    assert "Calm" in [offer.label for offer in offers(priest, "advance")]
    after(priest, GainPower("Calm"))


def test_a_race_with_figures_but_no_features_is_not_said_to_lack_figures(play):
    own = {"races": {"Orc": {"hit_point_scores": ["strength", "constitution"], "hit_points": 5}}}
    assert (
        "figures are not known" not in play(on(character(game="quest-of-destiny", race="Orc", own=own), "race")).words
    )


def test_a_class_without_features_has_no_stray_full_stop(play):
    someone = character(game="quest-of-destiny", own={"classes": {"Monk": {}}}, **{"class": "Monk"})
    assert "Monk: ." not in play(on(someone, "class")).words


def test_a_deity_without_powers_has_no_stray_full_stop(play):
    someone = character(game="edd2", improvements={"faith": 1}, deity="Moon", own={"deities": {"Moon": {}}})
    assert "Moon: ." not in play(on(someone, "deity")).words


def test_skill_levels_that_the_gm_adds_can_be_spent():
    someone = character(game="edd2", level=1, skills={"stealth": 1}, adjustments=[{"to": "skill_levels", "amount": 1}])
    assert values(someone, "skill_levels") == (2,)
    after(someone, RaiseSkill("healing"))
