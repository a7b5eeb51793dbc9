"""A fight and those who are in it."""

from collections.abc import Iterable, Mapping
from itertools import chain, count
from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.character import Character
from rules.engine.character.ledger import GM
from rules.engine.fighting.moves import Move
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Rollable, Sheet
from rules.fight.state.bodies import Body
from rules.fight.state.loot import Loot
from rules.fight.state.questions import Question, RollOwed
from rules.fight.state.reports import Report

REPORTS_KEPT = 150
"""Enough to fill a screen. Whoever saves the fight keeps the rest."""


class Standing(Struct, frozen=True, omit_defaults=True):
    """Where a fighter stands in the round."""

    initiative: int | None = None
    has_acted: bool = False
    is_holding: bool = False
    is_hidden: bool = False
    reactions_used: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    interrupted: int = 0
    """Above 0 if someone stepped in on their turn. The highest gets the turn back first."""
    attacks_made: int = 0
    """In this round. They are counted only for one who has several."""
    is_absent: bool = False
    """Whether its player is not here tonight, so that turns and awards pass it by."""
    is_awarded: bool = False
    """For a fallen opponent, whether points have been awarded since it fell."""


class Fighter(NamedTuple):
    id: str
    body: Body
    is_opponent: bool = False
    standing: Standing = Standing()
    seated_at: float = 0
    """The time from which a player reads the log."""

    @property
    def name(self) -> str:
        return self.body.name

    @property
    def sheet(self) -> Sheet:
        return self.body.sheet

    @property
    def is_awaited(self) -> bool:
        """Whether the fighter has still to roll initiative."""
        is_due = self.standing.initiative is None and not self.standing.has_acted
        return is_due and self.body.initiative_roll is not None and self.takes_turns

    @property
    def takes_turns(self) -> bool:
        return not self.sheet.fallen and not self.standing.is_absent

    def tally_of(self, move: Move) -> str:
        """Which of the round's attacks the move would be, if it is one and the fighter has several."""
        if not (move.impact and move.test and move.test.kind.takes_difficulty):
            return ""
        most, made = self.body.rules.attacks_a_round(self.sheet), self.standing.attacks_made
        if most < 2:
            return ""
        return f"attack {made + 1} of {most}" if made < most else f"past its {most} attacks"

    def attempt_at(self, test: Rollable | None, targets: Iterable["Fighter"], attempt: Attempt) -> Attempt:
        """The attempt with its foes, and with what the fighter has against them alone."""
        attempt = attempt._replace(foes=tuple(each.name for each in targets), bonus=0)
        return self.body.rules.attempt_at(test, attempt, self.sheet) if test and attempt.foes else attempt

    def is_asked(self, question: Question) -> bool:
        if question not in self.standing.questions:
            return False
        if not isinstance(question, RollOwed):
            return True
        ledger = self.body.character.ledger
        if question.answer_id and ledger.find(question.answer_id):
            return False
        has_its_cause = not question.entry_id or ledger.find(question.entry_id) is not None
        return has_its_cause and question.rollable_id in self.sheet.rollables

    @property
    def questions(self) -> list[Question]:
        return [each for each in self.standing.questions if self.is_asked(each)]


def _rank_in_the_round(fighter: Fighter) -> tuple[bool, int]:
    initiative = fighter.standing.initiative
    return initiative is None, -(initiative or 0)


class Fight(NamedTuple):
    game: str
    fighters: Mapping[str, Fighter] = MappingProxyType({})
    """The fighters by their ids: the party, and then the opponents in the order in which they came."""
    round: int = 0
    """The round is 0 before the fight."""
    turn: str = ""
    is_secret: bool = False
    """Whether the GM's rolls are secret."""
    log: tuple[Report, ...] = ()
    given: Mapping[str, Loot] = MappingProxyType({})
    """What has been given away of the loot, and of each stat block's weapons, by its id."""
    is_gm_away: bool = False
    """Whether the GM has left the fight open. Then it holds nobody up: players end their own rounds."""

    @classmethod
    def of(cls, *party: Character) -> "Fight":
        """A fight that has not begun. Each character's id is its name, with a number if that is taken."""
        fighters: dict[str, Fighter] = {}
        for body in map(Body, party):
            ids = chain([body.name], (f"{body.name} {number}" for number in count(2)))
            free = next(each for each in ids if each != GM and each not in fighters)
            fighters[free] = Fighter(free, body)
        return cls(party[0].game, fighters)

    @property
    def party(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if not each.is_opponent]

    @property
    def present(self) -> list[Fighter]:
        return [each for each in self.party if not each.standing.is_absent]

    @property
    def living(self) -> list[Fighter]:
        """Those who are present and not dead. They share what the party gains."""
        return [each for each in self.present if each.sheet.fallen is not Fallen.DEAD]

    @property
    def opponents(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.is_opponent]

    def those_of(self, ids: Iterable[str]) -> list[Fighter]:
        """Those with the ids who are still here."""
        return [self.fighters[each] for each in ids if each in self.fighters]

    def with_fighter(self, fighter: Fighter) -> "Fight":
        return self._replace(fighters={**self.fighters, fighter.id: fighter})

    def with_standing(self, fighter_id: str, **changes: object) -> "Fight":
        fighter = self.fighters[fighter_id]
        return self.with_fighter(fighter._replace(standing=replace(fighter.standing, **changes)))

    def with_the_turn_passed(self) -> "Fight":
        """Gives the turn to the next who has not acted, if anyone is left."""
        if not (waiting := self.still_to_act()):
            return self._replace(turn="")
        return self._replace(turn=waiting[0].id).with_standing(waiting[0].id, is_holding=False, interrupted=0)

    def in_order(self) -> list[Fighter]:
        """The highest initiative first, and those who have none last."""
        return sorted(self.fighters.values(), key=_rank_in_the_round)

    def still_to_act(self) -> list[Fighter]:
        """Those who have a turn left in this round. Whoever was interrupted comes first, and whoever holds last."""
        able = (each for each in self.in_order() if not each.standing.has_acted and each.takes_turns)
        waiting = sorted(able, key=lambda each: (-each.standing.interrupted, each.standing.is_holding))
        return waiting if self.round else []

    @property
    def have_turns_begun(self) -> bool:
        return bool(self.turn) or any(each.standing.has_acted for each in self.fighters.values())
