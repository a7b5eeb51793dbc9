"""Experience and levels in Quest of Destiny, and spending stamina and resolve."""

import pytest

from rules.engine.actions.exceptions import Adjust, Waive
from rules.engine.actions.suggestions import Finish
from rules.engine.errors import BadData
from rules.games.quest_of_destiny.career import AwardExperience, Levels, SpendResolve, SpendStamina
from rules.games.quest_of_destiny.figures import level_for
from tests.support.characters import LoadedDice, after, parts, recorded, refusal, rules_of, sheet, values
from tests.support.samples import by_attribute, quest_hero


def tracks(of):
    return [track[:3] for track in sheet(of).tracks]


def test_the_rating_and_the_next_level_say_how_they_come_about():
    gifted = quest_hero("", "", {"strength": 18, "dexterity": 18, "wisdom": 18, "charisma": 16})
    assert [part[:2] for part in parts(gifted, "experience_rating")] == [
        ("Race", 1),
        ("Class", 3),
        ("4 base scores of 16 or more", 0.25),
        ("Base Power modifiers add up to 15", 0.25),
    ]
    assert [part.label for part in parts(quest_hero(), "experience_rating")] == ["Dwarf", "Barbarian"]
    assert parts(after(quest_hero(), AwardExperience(2000)), "next_level_experience") == [
        ("Level 2 × rating 4 × 500", 4000, "")
    ]


@pytest.mark.parametrize(
    ("experience", "rating", "reached"),
    [(1999, 4, (1, 1999)), (2000, 4, (2, 0)), (6001, 4, (3, 1)), (250, 0.5, (2, 0)), (9000, 0, (1, 9000))],
)
def test_each_level_takes_level_times_rating_times_500_more(experience, rating, reached):
    assert level_for(experience, rating) == reached


@pytest.mark.parametrize(("spend", "name", "size"), [(SpendStamina, "stamina", 13), (SpendResolve, "resolve", 8)])
class TestAReserve:
    def used(self, of):
        return {label.lower(): amount for label, amount, _ in tracks(of) if amount}

    def test_it_is_spent_down_to_nothing_and_no_further(self, spend, name, size):
        assert self.used(after(quest_hero(), spend(3), spend(size - 3))) == {name: size}
        assert refusal(after(quest_hero(), spend(size - 2)), spend(3)) == f"It takes 3 {name}, with 2 left."
        assert refusal(after(quest_hero(), spend(size)), spend(1)) == f"It takes 1 {name}, with 0 left."

    def test_it_is_regained_up_to_full(self, spend, name, size):
        assert self.used(after(quest_hero(), spend(5), spend(-2))) == {name: 3}
        assert not self.used(after(quest_hero(), spend(5), spend(-9)))
        assert self.used(after(recorded(quest_hero(), spend(size + 5)), spend(-1))) == {name: size + 4}

    def test_it_grows_with_a_level_or_an_adjustment_from_then_on(self, spend, name, size):
        drained = after(quest_hero(), spend(size))
        for gain in (AwardExperience(2000), Adjust(name, 1, "A boon")):
            assert self.used(after(drained, gain, spend(1))) == {name: size + 1}
        assert rules_of(recorded(drained, spend(1), AwardExperience(2000)))

    def test_one_waiver_covers_all_overspending(self, spend, name, size):
        overspent = recorded(quest_hero(), spend(size + 1), spend(1))
        assert len(rules_of(overspent)) == 2 and not rules_of(after(overspent, Waive(f"{name}-overspent", "A rage")))

    def test_while_it_is_not_known_any_amount_from_1_to_999_is_spent(self, spend, name, size):
        human = quest_hero("human")
        assert self.used(after(human, spend(999), spend(999), spend(-999))) == {name: 999}
        assert all(refusal(human, spend(amount)) for amount in (0, 1000, -1000))


def test_awards_add_up_and_are_of_1_or_more():
    assert values(after(quest_hero(), AwardExperience(1), Levels().award(99)), "experience") == (100,)
    assert refusal(quest_hero(), AwardExperience(0))


def test_a_character_is_given_just_the_experience_that_the_campaigns_level_takes():
    start = after(quest_hero(campaign={"start": {"level": 3}}), AwardExperience(5999))
    raised = after(start, Finish())
    assert values(raised, "level", "experience") == (3, 0)
    assert [(entry.event, entry.note) for entry in raised.ledger][1:] == [(AwardExperience(1), "To start at level 3")]
    assert Levels().raised_to(raised, sheet(raised), 3, LoadedDice()) == raised


def test_a_campaign_starts_at_a_level_from_1_to_100():
    assert values(after(quest_hero(), Finish()), "level") == (1,)
    for level in (1, 100):
        assert values(after(quest_hero(campaign={"start": {"level": level}}), Finish()), "level") == (level,)
    for level in (0, 101):
        with pytest.raises(BadData):
            quest_hero(campaign={"start": {"level": level}})


def test_experience_against_the_rating():
    start = quest_hero(scores=by_attribute((16, 16, 16, 10, 10, 10)))
    assert values(recorded(start, AwardExperience(2124)), "level") == (1,)
    second = recorded(start, AwardExperience(2200))
    assert values(second, "level", "experience", "next_level_experience") == (2, 75, 4250)
    assert values(second, "hit_points")[0] - values(start, "hit_points")[0] == 5 + 9
