"""A fight and those who are in it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct

from rules.engine.character import Character
from rules.engine.sheet import Sheet
from rules.fight.bodies import Body
from rules.fight.questions import Question, RollOwed
from rules.fight.reports import Report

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
        return is_due and self.body.initiative_roll is not None and not self.sheet.fallen

    def is_asked(self, question: Question) -> bool:
        if question not in self.standing.questions:
            return False
        if not isinstance(question, RollOwed):
            return True
        has_its_cause = not question.entry_id or self.body.character.ledger.find(question.entry_id) is not None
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

    @classmethod
    def of(cls, *party: Character) -> "Fight":
        """A fight that has not begun. Each character's id is its name."""
        return cls(party[0].game, {each.name: Fighter(each.name, Body(each)) for each in party})

    @property
    def party(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if not each.is_opponent]

    @property
    def opponents(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.is_opponent]

    def with_fighter(self, fighter: Fighter) -> "Fight":
        return self._replace(fighters={**self.fighters, fighter.id: fighter})

    def in_order(self) -> list[Fighter]:
        """The highest initiative first, and those who have none last."""
        return sorted(self.fighters.values(), key=_rank_in_the_round)

    def still_to_act(self) -> list[Fighter]:
        """Those who have a turn left in this round, the next one first. Whoever holds their action comes last."""
        able = (each for each in self.in_order() if not each.standing.has_acted and not each.sheet.fallen)
        return sorted(able, key=lambda each: each.standing.is_holding) if self.round else []

    @property
    def have_turns_begun(self) -> bool:
        return bool(self.turn) or any(each.standing.has_acted for each in self.fighters.values())

    def is_in_sight(self, fighter: Fighter) -> bool:
        """Whether the players know of the fighter. They see no opponent before the fight, while the GM prepares."""
        return not fighter.is_opponent or (bool(self.round) and not fighter.standing.is_hidden)

    def turn_in_sight(self) -> str:
        """Whose turn the players take it to be: while one who is hidden acts, that of the next who is not."""
        if self.turn not in self.fighters or not self.fighters[self.turn].standing.is_hidden:
            return self.turn
        return next((each.id for each in self.still_to_act() if not each.standing.is_hidden), "")
