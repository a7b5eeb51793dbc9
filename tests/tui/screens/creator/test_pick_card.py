"""The card of a race, a class or the like."""

from textual.geometry import Size

from rules.engine.creation.pick import Card
from tests.support.screen_parts import notes
from tests.support.stage import texts
from tui.screens.creator.pick_card import card_lines
from tui.widgets.lines import BLANK

CARD = Card(modifiers=[("Wits", 2), ("Might", -5), ("Luck", 0)], facts=[("Sight", "keen")], suits="Suits a thief.")


def changes(size):
    return [BLANK, (("It would change", "heading"),), (("Move 5 → 6", "text"),)]


def test_modifiers_are_bars_about_an_axis_with_the_changes_beside_them():
    lines = card_lines(CARD, Size(52, 11), changes)
    assert texts(lines) == [
        "",
        "Wits      │▇▇     +2  Move 5 → 6",
        "Might ▇▇▇▇│       -5",
        "Luck      │",
        "",
        "Suits a thief.",
        "",
        "Sight: keen",
    ]
    assert (" +2", "good") in lines[1] and (" -5", "bad") in lines[2]


def test_a_small_card_has_them_in_words_and_gives_up_the_changes_and_then_the_gaps():
    essentials = ["Wits +2, Might -5", "Suits a thief.", "Sight: keen"]
    for size in (Size(51, 11), Size(52, 10)):
        assert list(filter(None, texts(card_lines(CARD, size, changes)))) == [
            *essentials,
            "It would change",
            "Move 5 → 6",
        ]
    assert list(filter(None, texts(card_lines(CARD, Size(51, 6), changes)))) == essentials
    assert texts(card_lines(CARD, Size(51, 3), changes)) == essentials


def test_a_race_is_described_with_its_modifiers_and_what_it_would_change(pip_on):
    card = notes(pip_on("race").select("Ork"))
    assert card.startswith("Ork Tusked") and "Suits a Sky Raider" in card
    assert "Strength │▇▇▇ +3" in card and "Willpower ▇▇│ -2" in card and "Physical Defense 9 → 6 ▼" in card
