"""A deity's powers in edd2: who may have them, and how often they can be used."""

import pytest

from rules import offers
from rules.games.edd2.career import Improve
from tests.support.characters import after, kind_and_message, lines, offered_labels, rules_of, section, sheet, values
from tests.support.samples import edd2_follower, edd2_hero


def test_miracles_are_shown_to_one_who_has_faith_or_a_power():
    assert not lines(edd2_hero(deity="light"), "Miracles") and not lines(edd2_hero(deity="light"), "Powers")
    assert list(section(edd2_follower("light", {}), "Miracles")) == ["Light deity"]
    assert list(section(edd2_hero(deity="light", powers={"cure": 1}), "Miracles")) == ["Light deity", "Cure"]


def test_a_power_has_its_uses_among_the_figures_and_its_text_among_the_miracles():
    priest = edd2_follower("light", {"banish-evil": 1, "bless": 2, "regenerate": 1, "healing-touch": 1, "holy-word": 0})
    assert section(priest, "Powers") == {"Healing Touch": "10 an hour", "Bless": "2 a day", "Regenerate": "1 a day"}
    assert list(section(priest, "Miracles").items())[1:] == [
        ("Banish Evil", "granted"),
        ("Regenerate", "As the level 7 spell."),
    ]


def test_only_major_powers_are_pooled():
    druid = edd2_follower("nature", {"any-major-power": 1, "metamorph": 2, "call-lightning": 3, "cure": 1})
    expected = {"Healing Touch": "5 an hour", "Any major power": "2 a day", "Call Lightning": "3 a day"}
    assert section(druid, "Powers") == expected
    assert list(section(druid, "Miracles")) == ["Nature deity", "Cure", "Metamorph"]


def test_any_major_power_without_a_major_power_is_named_but_has_no_uses():
    priest = edd2_follower("light", {"any-major-power": 1})
    assert "Any major power" in section(priest, "Miracles") and list(section(priest, "Powers")) == ["Healing Touch"]


def test_a_deity_and_a_power_of_ones_own_give_only_what_they_say():
    own = {"deities": {"Moon": {}}, "powers": {"Calm": {}}}
    priest = edd2_follower("Moon", {"Calm": 1}, own=own)
    assert not lines(priest, "Powers") and section(priest, "Miracles") == {"Calm": "granted"}
    assert values(priest, "improvement_points") == (40 - 1 - 2,)
    assert section(edd2_follower("Moon", {"healing-touch": 2}, own=own), "Powers") == {"Healing Touch": "10 an hour"}


def test_a_deity_is_asked_for_once_there_is_faith():
    assert not offers(edd2_hero(), "deity") and not offers(edd2_hero(), "choices")
    for priest in (edd2_hero(improvements={"faith": 1}), after(edd2_hero(), Improve("faith"))):
        assert kind_and_message(priest, "deity-missing") == ("unfinished", "Choose a deity.")


def test_powers_are_offered_to_a_follower_by_deity():
    own = {"powers": {"Calm": {}}}
    priest = edd2_hero(improvements={"faith": 1}, deity="light", own=own)
    assert {"Bless", "Calm"} <= set(offered_labels(priest, "choices", "Powers")) and "Metamorph" not in offered_labels(
        priest, "choices", "Powers"
    )
    assert not offered_labels(edd2_hero(improvements={"faith": 1}, own=own), "choices", "Powers")
    assert not offered_labels(edd2_hero(deity="light"), "choices", "Powers")
    assert rules_of(edd2_hero(deity="light", powers={"bless": 1})) == {"powers-not-offered:bless"}


def test_a_power_that_has_no_uses_is_taken_once():
    priest = edd2_hero(improvements={"faith": 1}, deity="light", powers={"cure": 2})
    assert kind_and_message(priest, "powers-cap:cure") == (
        "advice",
        "Taking Cure again would add nothing. Lower it from 2.",
    )


@pytest.mark.parametrize(
    ("powers", "is_wasted"),
    [
        ({"any-major-power": 1}, True),
        ({"any-major-power": 1, "cure": 1}, True),
        ({"any-major-power": 1, "bless": 1}, False),
        ({"cure": 1}, False),
    ],
)
def test_any_major_power_is_wasted_without_a_major_power(powers, is_wasted):
    priest = edd2_hero(improvements={"faith": 1}, deity="light", powers=powers)
    assert ("any-major-wasted" in rules_of(priest, "advice")) == is_wasted


def test_powers_belong_to_a_deity_and_cost_points():
    priest = edd2_hero(
        level=5, improvements={"faith": 1}, deity="light", powers={"banish-evil": 1, "bless": 1, "any-major-power": 1}
    )
    assert values(priest, "improvement_points") == (10 - 1 - 2 - 2 - 1,) and not rules_of(priest)
    assert rules_of(edd2_hero(improvements={"faith": 1}, deity="nature", powers={"banish-evil": 1}))


def test_powers_taken_again_add_uses():
    assert values(edd2_follower("nature", {}), "power_healing_touch") == (5,)
    priest = sheet(edd2_follower("light", {"healing-touch": 2, "resurrect": 3}))
    assert (priest.text_of("power_healing_touch"), priest.text_of("power_resurrect")) == ("15 an hour", "3 a day")
    assert values(edd2_follower("nature", {"wall-of-ice": 2}), "power_wall_of_ice") == (2,)
    free_to_choose = edd2_follower("light", {"bless": 1, "resurrect": 2, "any-major-power": 1})
    assert values(free_to_choose, "power_any_major_power") == (3,)


def test_major_powers_that_are_freely_chosen_have_no_uses_of_their_own():
    powers = {"bless": 1, "resurrect": 2, "any-major-power": 1}
    priest = sheet(edd2_hero(improvements={"faith": 1}, deity="light", powers=powers))
    assert "power_any_major_power" in priest.values and not {"power_bless", "power_resurrect"} & priest.values.keys()
