"""The level at which an edd2 hero starts, and the figures that the GM or the book gives."""

import pytest

from rules import new_character
from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import SetChoice
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.errors import BadData
from tests.support.characters import after, character, refusal, rules_of, sheet, values
from tests.support.samples import edd2_hero


@pytest.mark.parametrize(
    ("level", "start", "expected"),
    [
        (None, {}, [("unfinished", "Set the level that your GM gave you.")]),
        (20, {}, []),
        (21, {}, []),
        (19, {}, [("advice", "edd2 is meant for level 20 and up. Below that, see your book's changes.")]),
        (5, {"level": 5}, []),
        (20, {"level": 5}, [("illegal", "The campaign starts at level 5. Change to that.")]),
    ],
)
def test_the_starting_level_is_the_campaigns_or_else_best_20_and_up(level, start, expected):
    someone = character(game="edd2", campaign={"start": start}, **({} if level is None else {"level": level}))
    assert [(each.kind, each.message) for each in sheet(someone).problems if each.step == "concept"] == expected


@pytest.mark.parametrize(("key", "highest"), [("level", 100), ("hit_dice", 999)])
def test_the_level_and_hd_have_limits(key, highest):
    assert values(after(edd2_hero(), SetChoice(key, 0), SetChoice(key, highest)), key) == (highest,)
    assert refusal(edd2_hero(), SetChoice(key, -1)) and refusal(edd2_hero(), SetChoice(key, highest + 1))


@pytest.mark.parametrize(("setting", "highest"), [("level", 100), ("points_per_level", 20)])
def test_a_campaigns_settings_have_limits(setting, highest):
    def points(amount):
        return values(character(game="edd2", campaign={"start": {setting: amount}}), "improvement_points")

    assert points(0) == (0,) and points(highest) == (highest * (2 if setting == "level" else 20),)
    with pytest.raises(BadData):
        points(highest + 1)


def test_the_blanks_are_asked_for_with_hd_of_1_or_more():
    assert [each.id for each in sheet(edd2_hero()).missing] == ["hit_dice", "save_bonus"]
    assert values(after(edd2_hero(), SetFigure("hit_dice", 1), SetFigure("save_bonus", 0)), "hit_dice", "save") == (
        1,
        1,
    )
    assert refusal(edd2_hero(), SetFigure("hit_dice", 0)) and refusal(edd2_hero(), SetFigure("save_bonus", -1))


def test_a_hero_starts_at_level_20_by_every_route_and_advises_on_less():
    new = new_character("edd2")
    for hero in (new, after(new, Finish()), after(new, Suggest("improvements"), Finish())):
        assert values(hero, "level") == (20,) and "level-low" not in rules_of(hero, "advice")
    assert "level-low" in rules_of(after(new, SetChoice("level", 19)), "advice")
