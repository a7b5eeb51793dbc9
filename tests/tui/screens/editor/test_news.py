"""The message about another's change to one's character."""

import pytest

from rules.engine.career import Healing
from tests.support.characters import recorded
from tests.support.samples import pip
from tui.screens.editor.news import entries_changed, news_of

EARLIER = {"kind": "silver", "amount": 7, "by": "Cy"}


def award(amount, **keys):
    return {"kind": "legend", "amount": amount, **keys}


def awards(*amounts):
    return "; ".join(f"Legend Points awarded {amount}" for amount in amounts)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([award(10, by="Ann")], f"By Ann: {awards(10)}."),
        ([award(10)], f"By someone else: {awards(10)}."),
        ([{"kind": "talent", "what": "tracking", "by": "Ann"}], "By Ann: Talent rank: Tracking."),
        ([award(1, by="Ann"), award(2, by="Bo"), award(3, by="Ann")], f"By Ann and Bo: {awards(1, 2, 3)}."),
        (
            [award(1, by="Bo"), *(award(amount, by="Ann") for amount in (2, 3, 4))],
            f"By Bo and Ann: {awards(2, 3, 4)}, and 1 more.",
        ),
    ],
)
def test_the_last_three_new_entries_are_reported_with_all_their_authors(entries, message):
    assert news_of(pip(ledger=[EARLIER]), pip(ledger=[EARLIER, *entries])) == message


def test_a_removed_entry_is_reported_by_the_figure_that_it_changes():
    assert news_of(pip(ledger=[EARLIER]), pip()) == "Changed elsewhere: Silver: 127 sp → 120 sp."


def test_of_many_changed_figures_the_first_three_are_reported():
    message = news_of(pip(), pip(race="human"))
    assert (
        message.startswith("Changed elsewhere: Dexterity: 11 5 1D8 → 10 5 1D8; Strength: ") and message.count("→") == 3
    )


def test_a_change_that_shows_in_no_figure_says_so():
    assert news_of(pip(), pip(name="Pippa")) == "Changed elsewhere: no number."


def test_a_change_is_named_by_the_entries_that_it_made_mended_or_removed():
    who = pip()
    healed, mended = recorded(who, Healing(1)), recorded(who, Healing(2))
    assert entries_changed(who, healed) == "Healing 1" and entries_changed(healed, healed) == ""
    assert entries_changed(healed, mended) == "mending Healing 1"
    assert entries_changed(healed, who) == "removing Healing 1"
    assert entries_changed(who, recorded(who, *[Healing(1)] * 5)).endswith("Healing 1, and 2 more")
