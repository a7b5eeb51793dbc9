"""Written lines, and the recap."""

from datetime import date, datetime
from random import Random

import pytest
from msgspec.structs import replace

from rules import Refusal
from rules.downtime.party import BringToLevel
from rules.downtime.recap import WriteLine, recap
from rules.engine.character.ledger import Stamp
from rules.fight import GM, Fight, act
from rules.fight.resolving import Do, Hurt, Use
from rules.fight.running import Award, Hide, Join, RollInSecret
from rules.fight.turns import EndRound, EndTheFight, RollInitiative
from rules.games.earthdawn.events.legend import AwardLegend, RaiseTalent
from tests.support.characters import random_character
from tests.support.fights import GOB, thief, warrior
from tests.support.samples import encounter


class Diary:
    """A table's reports, each at the day and the hour that are given."""

    def __init__(self):
        self.fight, self.reports, self._rng = Fight.of(warrior(), thief()), [], Random(1)

    def on(self, day, hour, who, *plays):
        moment = datetime(2027, 3, day, hour)
        for play in plays:
            fighter = next((each.id for each in self.fight.fighters.values() if each.name == who), GM)
            outcome = act(self.fight, fighter, play, self._rng, Stamp.at(moment, who))
            self.fight = outcome.fight
            self.reports += [replace(each, at=moment.timestamp()) for each in outcome.reports]
        return self

    def recap(self, viewer=GM):
        return recap(self.fight, reversed(self.reports), viewer, datetime.fromtimestamp)

    def texts(self, viewer=GM):
        return [each.text for each in self.recap(viewer).memories]


def test_it_has_fights_awards_and_lines_without_dice_or_anyone_hidden():
    foes = encounter({**GOB, "count": 2}, {"name": "Traitor", "hidden": True, "death_rating": 1}).opponents
    diary = (
        Diary().on(1, 19, GM, Join(foes), RollInitiative()).on(1, 19, "Ada", Use("perception"), WriteLine(" Ouch\n"))
    )
    diary.on(1, 20, "Gob 1", Hurt(30)).on(1, 20, "Traitor", Hurt(30)).on(1, 21, GM, EndTheFight(), Award(50, 0, "Gobs"))
    expected = ["A fight against 2 × Gob.", "Ada: “Ouch”", "It took 1 round. Fallen: Gob. Still standing: Gob."]
    assert diary.texts("Tam") == diary.texts() == [*expected, "Awarded to each: 50 Legend Points. Gobs"]


def test_it_begins_with_the_last_evening_whatever_was_done_since():
    diary = Diary().on(1, 20, GM, WriteLine("Long ago"))
    diary.on(8, 19, "Ada", WriteLine("Early")).on(8, 23, GM, WriteLine("Late")).on(9, 1, GM, WriteLine("Past midnight"))
    diary.on(11, 9, "Tam", WriteLine("At home")).on(13, 9, GM, WriteLine("A plan", is_private=True))
    public = ["Ada: “Early”", "The GM: “Late”", "The GM: “Past midnight”", "Tam: “At home”"]
    assert diary.texts("Ada") == public and diary.texts() == [*public, "The GM: “A plan”"]
    assert diary.recap().began_at == datetime(2027, 3, 8, 19).timestamp()


def test_advances_since_then_are_the_gms_to_read_and_each_players_own():
    raising = Do(RaiseTalent("melee-weapons"))
    diary = Diary().on(1, 20, GM, Award(9000)).on(1, 21, "Ada", raising)
    diary.on(8, 18, "Tam", raising).on(8, 20, GM, WriteLine("Again")).on(10, 9, "Tam", raising)
    assert diary.recap().advances == diary.recap("Tam").advances == (("Tam", "Talent rank: 2 × Melee Weapons"),)
    assert not diary.recap("Ada").advances


def test_a_player_recalls_nothing_from_before_they_were_seated():
    diary = Diary().on(1, 19, GM, WriteLine("Before")).on(1, 21, GM, WriteLine("After"))
    late = diary.fight.fighters["Tam"]._replace(seated_at=datetime(2027, 3, 1, 20).timestamp())
    diary.fight = diary.fight.with_fighter(late)
    assert diary.texts("Tam") == ["The GM: “After”"]


@pytest.mark.parametrize("line", [WriteLine(" "), WriteLine("x" * 501), WriteLine("Mine", is_private=True)])
def test_a_players_line_is_public_and_of_a_sensible_length(line):
    with pytest.raises(Refusal):
        Diary().on(1, 19, "Ada", line)


def test_the_gms_preparation_is_no_evening_and_what_came_long_before_the_first_memory_is_left_out():
    raising = Do(RaiseTalent("melee-weapons"))
    diary = Diary().on(1, 20, "Ada", Do(AwardLegend(9000)), raising).on(8, 20, "Tam", WriteLine("x" * 500))
    assert len(diary.texts()) == 1 and not diary.recap().advances and diary.reports[-1].name == "Tam"
    diary = Diary().on(8, 20, GM, Award(5)).on(12, 9, GM, RollInSecret())
    assert diary.texts() == ["Awarded to each: 5 Legend Points."] and not diary.recap().advances
    assert diary.recap().memories[0].text_for_the_gm == diary.texts()[0]


def test_a_new_circle_comes_first_among_the_advances():
    diary = Diary()
    diary.fight = Fight.of(random_character("earthdawn", 1, 2).renamed("Ada"))
    [(_, text)] = diary.on(8, 20, GM, BringToLevel(4, spends=True)).recap().advances
    assert text.startswith("2 × New circle; ") and "Talent rank: " in text and "Silver" not in text


def test_an_entry_with_a_date_alone_counts_from_that_day():
    entries = [
        {"kind": "talent", "what": name, "date": date(2027, 3, day)} for name, day in (("climbing", 7), ("taunt", 8))
    ]
    diary = Diary()
    diary.fight = Fight.of(warrior(ledger=entries))
    assert diary.on(8, 20, GM, WriteLine("Now")).recap().advances == (("Ada", "Talent rank: Taunt"),)


def test_an_opponent_that_was_hidden_is_named_once_it_has_been_seen_and_only_the_first_round_is_recalled():
    foes = encounter(GOB, {"name": "Ghoul", "hidden": True}, {"name": "Spy", "hidden": True}).opponents
    diary = Diary().on(1, 20, GM, Join(foes), RollInitiative(), EndRound()).on(1, 20, "Ghoul", Hide(False))
    ending = "It took 2 rounds. Fallen: nobody. Still standing: Gob and Ghoul."
    assert diary.on(1, 20, GM, EndTheFight(), EndTheFight()).texts("Ada") == ["A fight against Gob.", ending]
