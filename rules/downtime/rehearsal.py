"""Playing an encounter many times, through the fight's own rules, to see how dangerous it is."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.catalogue import load
from rules.downtime import tactics
from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Move
from rules.engine.rolling import Attempt
from rules.engine.sheet import Sheet
from rules.fight import GM, Fight, act
from rules.fight.encounters import Opponent
from rules.fight.resolving import Do
from rules.fight.running import Join
from rules.fight.scene import Play
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import Fighter
from rules.fight.turns import NextTurn, RollInitiative

USUAL_FIGHTS = 100
MOST_ROUNDS = 50
_MOST_SHEETS, _MOST_BLOCKS, _MOST_ALIKE = 100, 1500, 4
"""Limits on the states that are kept in mind for a character, and for a stat block."""


class _Known(NamedTuple):
    state: Mapping[str, object]
    body: Body


@dataclass(frozen=True)
class _Rehearsed(Body):
    """A body that comes into the same states in fight after fight, and works out each only once."""

    _known: dict[tuple[object, ...], list[_Known]] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, body: Body) -> "_Rehearsed":
        return cls(body.character, body.figures, body.creature)

    @cached_property
    def _first_like_it(self) -> Body:
        career = self.career
        key = (self.name, career.damage, career.wounds, *career.conditions)
        alike = self._known.get(key, [])
        state = career.state()
        if (known := next((each for each in alike if each.state == state), None)) is None:
            known = _Known(state, Body(self.character, self.figures, self.creature, _earlier=(self._history,)))
            if len(alike) < _MOST_ALIKE and len(self._known) < (_MOST_SHEETS if self.figures is None else _MOST_BLOCKS):
                self._known[key] = [*alike, known]
        return known.body

    @cached_property
    def sheet(self) -> Sheet:
        return self._first_like_it.sheet

    @cached_property
    def moves(self) -> Sequence[Move]:
        return self._first_like_it.moves


def _standing(fighters: Iterable[Fighter]) -> list[Fighter]:
    return [each for each in fighters if not each.sheet.fallen]


class _Bout:
    """One of the fights."""

    def __init__(self, start: Fight, attacks: Mapping[str, Sequence[str]], rng: Random) -> None:
        self.fight, self._attacks, self._rng = start, attacks, rng
        self.fallen = {each.id for each in start.party if each.sheet.fallen}

    @property
    def is_decided(self) -> bool:
        return not _standing(self.fight.party) or not _standing(self.fight.opponents)

    def _try(self, fighter_id: str, plays: Iterable[Play]) -> bool:
        """Makes the first of the plays that is not refused."""
        for play in plays:
            with suppress(Refusal):
                self.fight = act(self.fight, fighter_id, play, self._rng, by_gm=True).fight._replace(log=())
                return True
        return False

    def _answer_all(self) -> None:
        while asked := next((each for each in self.fight.fighters.values() if each.questions), None):
            self.fallen.update(each.id for each in self.fight.party if each.sheet.fallen)
            if not self._try(asked.id, tactics.answers_to(asked.questions[0], asked)):
                self.fight = self.fight.with_standing(asked.id, questions=())
        self.fallen.update(each.id for each in self.fight.party if each.sheet.fallen)

    def _take_a_turn(self, fighter: Fighter) -> None:
        body = fighter.body
        if (getting_up := body.rules.getting_up(body.character, body.sheet)) and self._try(
            fighter.id, [Do(getting_up)]
        ):
            return
        for _ in range(body.rules.attacks_a_round(body.sheet)):
            fighter = self.fight.fighters[fighter.id]
            foes = _standing(self.fight.party if fighter.is_opponent else self.fight.opponents)
            if foes and not fighter.sheet.fallen:
                foe = tactics.target_among(foes, fighter, self._rng)
                self._try(fighter.id, tactics.attacks_on(foe, fighter, self._attacks[fighter.id]))
                self._answer_all()

    def _roll_initiative(self) -> None:
        for fighter in self.fight.party:
            if fighter.is_awaited and (test := fighter.body.initiative_roll):
                throw = load(self.fight.game).rolling.throw(fighter.body.character, test, Attempt(), self._rng)
                self.fight = self.fight.with_standing(fighter.id, initiative=throw.total)

    def turns(self) -> Iterator[None]:
        self._try(GM, [RollInitiative()])
        while not self.is_decided and self.fight.round <= MOST_ROUNDS:
            self._roll_initiative()
            self.fight = act(self.fight, GM, NextTurn(), self._rng).fight
            if self.fight.turn:
                self._take_a_turn(self.fight.fighters[self.fight.turn])
            yield


class Ending(NamedTuple):
    """What came of one fight."""

    rounds: int
    is_won: bool
    is_decided: bool
    fallen: frozenset[str]


class Rehearsal:
    """The fights, and what has come of those that are over."""

    def __init__(self, party: Sequence[Body], opponents: Sequence[Opponent], seed: int) -> None:
        if not party or not opponents:
            raise Refusal("A rehearsal needs a party and opponents.")
        fight = Fight(
            party[0].character.game, {str(at): Fighter(str(at), _Rehearsed.of(body)) for at, body in enumerate(party)}
        )
        in_sight = [Opponent(_Rehearsed.of(each.body), each.number) for each in opponents]
        self._start, self._seed = act(fight, GM, Join(in_sight), Random(seed)).fight, seed
        self._attacks: dict[str, Sequence[str]] = {}
        self.endings: list[Ending] = []

    def _prepare(self) -> Iterator[None]:
        start = self._start
        for fighter in (each for each in start.fighters.values() if each.id not in self._attacks):
            foes = start.party if fighter.is_opponent else start.opponents
            self._attacks[fighter.id] = tactics.attacks_by_worth(start, fighter, foes[0])
            yield
        if not any(self._attacks[each.id] for each in start.party):
            raise Refusal("Nobody in the party has an attack that the app can roll. Give them weapons first.")

    def steps(self, numbers: Iterable[int]) -> Iterator[None]:
        """Plays the fights of those numbers. It stops after each turn, so that a screen can answer a key."""
        yield from self._prepare()
        for number in numbers:
            bout = _Bout(self._start, self._attacks, Random(self._seed << 32 | number))
            yield from bout.turns()
            is_won = bout.is_decided and bool(_standing(bout.fight.party))
            rounds = min(bout.fight.round, MOST_ROUNDS)
            self.endings.append(Ending(rounds, is_won, bout.is_decided, frozenset(bout.fallen)))

    def play(self, numbers: Iterable[int]) -> list[Ending]:
        """Each fight depends only on the seed and its number, so several processes can share them."""
        for _ in self.steps(numbers):
            pass
        return self.endings

    @property
    def party_wins(self) -> float:
        return fmean(each.is_won for each in self.endings)

    @property
    def someone_falls(self) -> float:
        return fmean(bool(each.fallen) for each in self.endings)

    @property
    def undecided(self) -> float:
        return fmean(not each.is_decided for each in self.endings)

    @property
    def rounds(self) -> float:
        return fmean(each.rounds for each in self.endings)

    @property
    def falls(self) -> list[tuple[str, float]]:
        """Each character's name, and the share of the fights in which they fall."""
        return [(one.name, fmean(one.id in each.fallen for each in self.endings)) for one in self._start.party]

    @property
    def unarmed(self) -> list[str]:
        """The names of those who have no attack that the tactics can use."""
        return [each.name for each in self._start.fighters.values() if not self._attacks[each.id]]
