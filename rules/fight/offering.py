"""What a fighter can do, or must answer, now."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from rules.catalogue import load
from rules.engine.actions.rolls import MOST_DICE
from rules.engine.dice import Dice
from rules.engine.fighting.moves import Impact, Move, Reach
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable
from rules.engine.sheet.roll_kinds import Purpose
from rules.engine.words import listed
from rules.fight.aiming import Aim, aim_of, aim_of_answer, unlikeliness, within_reach
from rules.fight.answers import Answer
from rules.fight.resolving import Do, Use, why_not
from rules.fight.scene import Play
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.questions import DamageOwed, DodgeOffered, Question, RollOwed
from rules.fight.state.secrecy import can_be_named, has_the_turn, is_answers_difficulty_known
from rules.fight.striking import reactions_to
from rules.fight.turns import EndTurn, Hold, StepIn, why_no_holding

TURN = "Your turn"


class Target(NamedTuple):
    id: str
    name: str
    is_likely: bool
    """Whether it is on the side that the choice is meant for, and has not fallen."""


class Prospect(NamedTuple):
    """What would be rolled."""

    dice: Dice
    modifier: int
    difficulty: int | None
    """None if there is none, or if the one who asks may not know it."""


class Choice(NamedTuple):
    id: str
    label: str
    play: Play
    group: str = ""
    """The heading that it stands under. For an answer, this is the question."""
    is_answer: bool = False
    test: Rollable | None = None
    prospect: Callable[[Sequence[str], Attempt], Prospect] | None = None
    """For a choice with a test, what would be rolled at those targets."""
    reach: Reach = Reach.SELF
    targets: Sequence[Target] = ()
    """Those at whom it can be aimed, the likeliest first. It can also be aimed at nobody in particular."""
    refusal: str = ""
    about: str = ""
    counts: str = ""
    """What an attempt's `how_many` stands for, if it takes one."""
    ways: "Callable[[], Sequence[Choice]] | None" = None
    """The choices of which one has to be taken in its place."""
    progress: tuple[int, int] = (0, 0)
    """How many of the steps that lead up to it are done, such as a spell's threads, and how many there are."""
    needs_a_target: bool = False
    """Whether it is always for someone, as a potion is. Without a target, that is the fighter."""
    tally: str = ""
    """Which of a round's several attacks it would be."""

    def at(self, *targets: str) -> "Choice":
        return self._replace(play=self.play._replace(targets=targets)) if isinstance(self.play, Use) else self

    def trying(self, attempt: Attempt) -> "Choice":
        """The choice with karma, a modifier, a difficulty, or the total of real dice."""
        return self._replace(play=self.play._replace(attempt=attempt)) if isinstance(self.play, Use | Answer) else self

    def attempt_with(self, number: int | None, modifier: int = 0) -> Attempt:
        """A number that is given for the roll is its count or its difficulty. A roll for an amount has neither."""
        if self.test and self.counts:
            return Attempt(modifier=modifier, how_many=number)
        if self.test and not self.test.kind.takes_difficulty:
            return Attempt(modifier=modifier)
        return Attempt(number, modifier=modifier)

    @property
    def precedence(self) -> int:
        """Lowest for what a fighter usually does on its turn: attacks, then all else that is aimed; rolls last."""
        is_an_amount = self.test is not None and self.test.kind.purpose in (Purpose.DAMAGE, Purpose.EFFECT)
        if (self.targets or any(self.progress)) and not is_an_amount:
            return 0 if self.test and self.test.leads_to else 1
        return 3 if self.test or self.ways else 2


def main_attack(offered: Iterable[Choice]) -> Choice | None:
    """Of the weapons, the one with the best dice; else the first choice that is aimed."""

    def rank(choice: Choice) -> tuple[int, int]:
        dice = choice.test.dice if choice.test and not choice.precedence else Dice(())
        return choice.precedence, -sum(dice.sides) - 2 * dice.bonus

    aimed = (each for each in offered if each.targets and not each.is_answer and not each.needs_a_target)
    return min(aimed, key=rank, default=None)


def question_text(fight: Fight, fighter: Fighter, question: Question, *, by_gm: bool) -> str:
    def name_of(fighter_id: str) -> str:
        other = fight.fighters.get(fighter_id)
        return other.name if other and can_be_named(other, by_gm=by_gm) else "someone"

    if isinstance(question, DodgeOffered):
        is_known = by_gm or is_answers_difficulty_known(fight, fighter, question)
        return f"Hit by {name_of(question.strike.striker)}" + (f" with {question.strike.total}" if is_known else "")
    if isinstance(question, DamageOwed):
        is_one_of_several = sum(isinstance(each, DamageOwed) for each in fighter.questions) > 1
        is_told = is_one_of_several and (by_gm or not fight.is_secret)
        names = listed(map(name_of, question.targets))
        return f"Damage to {names}" + (f", hit with {question.strike.total}" if is_told else "")
    return f"{fighter.sheet.rollables[question.rollable_id].label} is owed"


class _Offerer:
    def __init__(self, fight: Fight, fighter: Fighter, *, by_gm: bool) -> None:
        self._fight, self._fighter, self._by_gm = fight, fighter, by_gm
        self._targets = cache(self._targets_for)

    def _targets_for(self, impact: Impact) -> list[Target]:
        reachable = within_reach(self._fight, self._fighter, impact, by_gm=self._by_gm)
        return [Target(each.id, each.name, not any(unlikeliness(self._fighter, impact, each))) for each in reachable]

    def _aim(self, move: Move, play: Play, targets: Sequence[str], attempt: Attempt) -> Aim:
        if isinstance(play, Answer):
            if isinstance(play.question, DamageOwed):
                attempt = self._fighter.attempt_at(move.test, self._fight.those_of(play.question.targets), attempt)
            return aim_of_answer(self._fight, self._fighter, play.question, move.id, attempt, by_gm=self._by_gm)
        fighters = [self._fight.fighters[each] for each in targets]
        return aim_of(self._fight, self._fighter, move, fighters, attempt, by_gm=self._by_gm)

    def _prospect(self, move: Move, play: Play, targets: Sequence[str], attempt: Attempt) -> Prospect:
        assert move.test
        character, test = self._fighter.body.character, move.test
        attempt, is_known = self._aim(move, play, targets, attempt)
        test = test._replace(dice=test.dice._replace(sides=test.dice.sides * min(attempt.how_many or 1, MOST_DICE)))
        dice = load(character.game).rolling.dice(character, test, attempt)
        is_shown = test.kind.takes_difficulty and (is_known or self._by_gm)
        return Prospect(dice, attempt.modifier, attempt.difficulty if is_shown else None)

    def of_move(self, move: Move, play: Play) -> Choice:
        def ways() -> list[Choice]:
            assert move.ways
            return [self.of_move(way, Use(move.id, way.id)) for way in move.ways()]

        return Choice(
            move.id,
            move.label,
            play,
            move.group,
            test=move.test,
            prospect=partial(self._prospect, move, play) if move.test and move.test.dice.sides else None,
            reach=move.impact.reach if move.impact else Reach.SELF,
            targets=self._targets(move.impact._replace(against="", blow=None)) if move.impact else (),
            refusal=why_not(self._fighter, move),
            about=move.about,
            counts=move.counts,
            ways=ways if move.ways else None,
            progress=move.progress,
            needs_a_target=move.for_targets is not None,
            tally=self._fighter.tally_of(move),
        )

    def _with_a_roll(self, question: Question, test: Rollable) -> Choice:
        return self.of_move(Move(test.id, test.label, None, test), Answer(question, test.id))

    def _answers(self, question: Question) -> Iterator[Choice]:
        rollables, declining = self._fighter.sheet.rollables, Answer(question, declines=True)
        if isinstance(question, RollOwed):
            yield self._with_a_roll(question, rollables[question.rollable_id])
            yield Choice("", "Leave it unrolled", declining)
        elif isinstance(question, DodgeOffered):
            yield from (self._with_a_roll(question, test) for _, test in reactions_to(question, self._fighter))
            yield Choice("", "Take the blow", declining)
        elif blow := question.strike.blow:
            yield from (self._with_a_roll(question, rollables[each]) for each in blow.rolls if each in rollables)
            if not blow.rolls:
                yield Choice("deal", f"Deal {blow.amount}", Answer(question))
            yield Choice("", "Deal none", declining)

    def answers(self) -> Iterator[Choice]:
        for position, question in enumerate(self._fighter.questions):
            text = question_text(self._fight, self._fighter, question, by_gm=self._by_gm)
            for choice in self._answers(question):
                yield choice._replace(id=f"answer {position} {question.act_id} {choice.id}", group=text, is_answer=True)

    def of_the_turn(self) -> Iterator[Choice]:
        body = self._fighter.body
        if not body.sheet.fallen and (getting_up := body.rules.getting_up(body.character, body.sheet)):
            yield Choice("get up", "Get up", Do(getting_up), "On the ground", about="Ends being knocked down.")
        if has_the_turn(self._fight, self._fighter, by_gm=self._by_gm):
            refusal = why_no_holding(self._fight, self._fighter, by_gm=self._by_gm)
            about = "Lets the others go first. Step in when you like, or act after them all."
            yield Choice("end turn", "End the turn", EndTurn(), TURN, about="Passes the turn to the next fighter.")
            yield Choice("hold", "Hold the action", Hold(), TURN, refusal=refusal, about=about)
        elif self._fighter.standing.is_holding:
            yield Choice("step in", "Step in now", StepIn(), TURN, about="Takes the turn that was held.")


def choices(fight: Fight, fighter: str, *, by_gm: bool = False) -> Sequence[Choice]:
    """What the fighter must answer, and then what they can do. `by_gm` is as for `act`."""
    found = fight.fighters[fighter]
    offerer = _Offerer(fight, found, by_gm=by_gm or found.is_opponent)
    moves = [offerer.of_move(move, Use(move.id)) for move in found.body.moves]
    return [*offerer.answers(), *offerer.of_the_turn(), *moves]
