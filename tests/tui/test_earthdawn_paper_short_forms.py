"""Short and odd forms that people type from a paper sheet."""

import pytest

from rules import Refusal
from rules.games.earthdawn.paper.questions import QUESTIONS
from tests.support.characters import after, character

ASKED = {question.label: question for question in QUESTIONS}
BLANK = character(game="earthdawn", discipline="warrior", established={"circles": {"warrior": 3}})


def shown(label, line):
    return ASKED[label].answer(after(BLANK, *ASKED[label].actions(BLANK, line, insists=False)))


@pytest.mark.parametrize(("label", "line"), [("Gear", "broadsword, (worn)"), ("Gear", "&"), ("Skills", "(x) 2")])
def test_an_entry_without_a_name_is_refused(label, line):
    with pytest.raises(Refusal):
        shown(label, line)


def test_a_skill_in_quotes_is_kept_without_them():
    assert shown("Skills", '"Climb" 2') == "Climb 2"


def test_a_count_is_kept_beside_a_forging():
    assert shown("Gear", "2 daggers +1") == "Dagger 2"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("arrows 10", "Shortbow arrow 10"),
        ("arrows 50", "Shortbow arrow 50"),
        ("15 longbow arrows", "Longbow arrow 15"),
        ("bolts 7", "Light bolt 7"),
        ("arrows", "20 shortbow arrows"),
        ("longbow arrows", "20 longbow arrows"),
        ("20 shortbow arrows 2", "20 shortbow arrows 2"),
        ("arrows, arrows 0", ""),
    ],
)
def test_arrows_are_stored_in_the_number_that_was_typed(typed, stored):
    assert shown("Gear", typed) == stored


def test_the_start_of_a_name_will_do_without_its_apostrophe():
    assert shown("Race", "tsk") == "T'skrang"


def test_armor_may_be_named_with_that_word():
    assert shown("Gear", "hide armor") == "Hide"


def test_a_number_that_is_part_of_an_items_name_is_no_count():
    own = character(
        game="earthdawn", established={"circles": {"warrior": 3}}, own={"items": {"10 foot pole": {}, "Mark 2": {}}}
    )
    for name in ("10 foot pole", "Mark 2"):
        assert ASKED["Gear"].answer(after(own, *ASKED["Gear"].actions(own, name, insists=False))) == name
