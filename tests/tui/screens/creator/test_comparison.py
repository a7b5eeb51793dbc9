"""The chart that compares the methods of making scores."""

import pytest

from tests.support.characters import character
from tests.support.player import on
from tests.support.samples import pip
from tests.support.stage import box, box_words

ROLLS = [15, 5, 14, 14, 17, 9]


def test_the_methods_share_one_scale(play):
    """Three dice make 63 at the median. The scale runs from 44 - 2 to 82 + 2, in 28 cells."""
    lines = box(play(on(character(game="fullplate"), "attributes")).press("o"))
    # 54 is at 12/42 × 28 = 8, and 72 ends at 31/42 × 28 = 20.7. 78 is at 24, and ends at 24.7.
    assert f"{'3d6':>21} {'░' * 8}{'█' * 13}{'░' * 7} 54–72, median 63" in lines
    assert f"{'Epic array':>21} {'░' * 24}█{'░' * 3} 78" in lines
    assert lines[0] == f"4d6, drop the highest ░{'█' * 13}{'░' * 14} 44–62, median 52"
    assert lines[-1].endswith("that spend every point.")


@pytest.mark.parametrize(
    ("attributes", "last"),
    [
        ({"method": "roll"}, "spend every point."),
        ({"method": "purchase", "rolls": ROLLS}, "spend every point."),
        ({"method": "roll", "rolls": [3] * 6}, "18: more than 0.0% of all sets rolled with 4d6, drop the lowest."),
        ({"method": "roll", "rolls": [18] * 6}, "108: more than 100.0% of all sets rolled with 4d6, drop the lowest."),
    ],
    ids=["not rolled yet", "bought", "the worst", "the best"],
)
def test_only_rolled_scores_are_ranked(pip_on, attributes, last):
    words = box_words(pip_on("attributes", attributes=attributes).press("o"))
    assert words.endswith(last) and words.count("median") == 1  # Buying has none.


def test_an_array_is_not_ranked_as_if_it_were_rolled(play):
    player = play(on(character(game="fullplate", attributes={"method": "array", "style": "epic"}), "attributes"))
    assert box_words(player.press("o")).endswith("spend every point.")


def test_the_methods_are_compared(play):
    jill = pip(attributes={"method": "roll", "rolls": [15, 5, 14, 14, 17, 9]})
    words = play(on(jill, "attributes")).press("o").words
    assert "Buying with 66 points" in words and "4d6, drop the lowest" in words and "Your rolls add up to 74" in words
