"""The optional rules, with their figures and sources."""

from rules.games.earthdawn.events.legend import GainCircle
from rules.games.earthdawn.events.magic import LearnSpell
from rules.games.earthdawn.tables import RULES
from tests.rules.games.table_figures import numbers, packaged, rows
from tests.support.adepts import OFF, ours, veteran
from tests.support.characters import after, campaign, refusal, rules_of, sheet

# BCDice's lowest Good, Excellent and Extraordinary results, for difficulties 2 to 40.
SUCCESS_LEVELS = """
4  6  7  9 10 12 13 14 15 17 18 20 21 22 24 25 26 27 28 29 31 32 33 34 35 36 38 39 40 41 42 43 45 46 47 48 50 51 52
6  8 10 11 13 15 16 18 19 21 22 24 26 27 29 30 32 33 34 35 37 38 40 41 42 43 45 46 47 48 49 51 52 53 55 56 58 59 60
8 10 12 14 17 19 20 22 24 25 27 29 32 33 35 37 38 39 41 42 44 45 47 48 49 51 52 54 55 56 58 59 60 62 64 65 67 68 70
"""


def test_success_levels():
    columns = [numbers(line) for [line] in rows(SUCCESS_LEVELS)]
    assert packaged("earthdawn", "rules")["Success levels"]["figures"] == [
        least for row in zip(*columns, strict=True) for least in row
    ]


ANOTHER_EDITION, RECALLED = "another edition", "unconfirmed"
OPTIONAL_RULES = {
    "high-circles": ([15], ANOTHER_EDITION),
    "circle-abilities": ([], ANOTHER_EDITION),
    "high-circle-karma": ([9, 13, 25], ANOTHER_EDITION),
    "later-spells": ([], ANOTHER_EDITION),
    "spell-points": ([1], RECALLED),
    "starting-ranks": ([3], RECALLED),
    "starting-languages": ([2], RECALLED),
    "barred-races": ([], RECALLED),
    "minimum-attributes": ([], ANOTHER_EDITION),
    "skill-attributes": ([], ANOTHER_EDITION),
    "training-fees": ([200, 300, 500, 800, 1000, 1500, 2000, 2500, 3500, 5000, 7500, 10000, 15000, 20000], RECALLED),
    "dearer-disciplines": ([1, 2, 3], ANOTHER_EDITION),
    "early-disciplines": ([5], ANOTHER_EDITION),
    "best-bonus-only": ([], RECALLED),
    "first-durability": ([], RECALLED),
    "matrix-armor": ([1], ANOTHER_EDITION),
    "later-increases": ([2], RECALLED),
    "knacks": ([1, 2], RECALLED),
    "thread-costs": ([0, 1, 2, 3], ANOTHER_EDITION),
    "blood-damage": ([], ANOTHER_EDITION),
    "legendary-status": ([10_000, 40_000, 160_000, 640_000], RECALLED),
    "high-steps": ([], RECALLED),
    "karma-use": ([], RECALLED),
    "knockdown": ([3], RECALLED),
    "wounded-recovery": ([1], RECALLED),
    "established": ([], ""),
}


def test_the_optional_rules_are_on_with_their_figures_and_sources():
    rules = {name: (list(rule.figures), rule.source) for name, rule in RULES.packaged.items() if rule.on}
    levels, source = rules.pop("success-levels")
    assert rules == OPTIONAL_RULES and (len(levels), source) == (3 * (40 - 1), RECALLED)


def test_a_campaign_can_keep_to_the_rulebook():
    who = veteran(circles={"wizard": 8}, rules={"circles 9 to 15": OFF, "later spells": OFF})
    assert "8 is the highest" in refusal(who, GainCircle())
    assert "not open" in refusal(who, LearnSpell("razor-orb"))
    assert not rules_of(after(who, LearnSpell("mage-armor")))


def test_a_rule_that_is_misspelled_is_reported():
    [problem] = sheet(campaign(**ours(house={"rules": {"trainig fees": OFF}}))).problems
    assert "did you mean training-fees" in problem.message
