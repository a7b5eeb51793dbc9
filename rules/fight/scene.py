"""What an act works on: the fight as it changes, and the reports so far."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random
from typing import Protocol

from rules.engine.actions.context import Action
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import ROUNDS, EndCondition, StartCondition
from rules.engine.character.ledger import Stamp
from rules.engine.errors import Refusal
from rules.engine.result import FollowUp, Result
from rules.engine.sheet import Condition
from rules.engine.words import joined, listed
from rules.fight.bodies import Body
from rules.fight.fighters import Fight, Fighter
from rules.fight.questions import Question, RollOwed, others_in
from rules.fight.reports import Happening, Report, Roll
from rules.fight.secrecy import can_be_named, is_plain_to_see, secrecy_of

_MOST_QUESTIONS = 20


class Play(Protocol):
    """Something that is done in a fight."""

    def play(self, scene: "Scene", /) -> None: ...


def _counting_once(action: Action, bearer: Fighter) -> Action:
    """A timed condition that begins after its bearer's turn has the next round as its first."""
    if not bearer.standing.has_acted:
        return action
    if isinstance(action, SwitchCondition):
        return action._replace(more_rounds=1)
    if isinstance(action, StartCondition) and action.rounds:
        return action._replace(rounds=min(action.rounds + 1, ROUNDS.high))
    return action


def _harm_in_sight(before: Body, after: Body) -> str:
    if after.career.wounds > before.career.wounds:
        return "A Wound!"
    if after.career.damage == before.career.damage:
        return "Unhurt."
    return "Hurt." if after.career.damage > before.career.damage else "Healed."


def _only_in(first: Body, second: Body) -> list[Condition]:
    return [each for name, each in first.career.conditions.items() if name not in second.career.conditions]


def _labels(lead_in: str, conditions: Iterable[Condition]) -> str:
    labels = listed(each.label for each in conditions)
    return f"{lead_in}{labels}." if labels else ""


def _texts(action: Action, kind: Happening, result: Result, before: Body, after: Body) -> tuple[str, str]:
    """What an action came to: for the fighter's own player, and for onlookers."""
    text = result.after_the_roll if result.outcome else result.message
    begun = list(filter(is_plain_to_see, _only_in(after, before)))
    if isinstance(action, StartCondition):
        text = f"{action.name} takes effect."
        return text, text if begun else ""
    if isinstance(action, EndCondition):
        text = f"{action.name} ends."
    seen = joined(" ", _harm_in_sight(before, after) if kind is Happening.HARM else "", _labels("", begun))
    if isinstance(action, SwitchCondition | EndCondition):
        seen = joined(" ", seen, _labels("Ended: ", filter(is_plain_to_see, _only_in(before, after))))
    return text, seen


class Scene:
    def __init__(self, fight: Fight, actor: str, rng: Random, stamp: Stamp, *, by_gm: bool) -> None:
        self.fight, self._actor, self.rng, self.stamp, self.by_gm = fight, actor, rng, stamp, by_gm
        self.act_id = self.new_id()
        """An answer takes the id of the act that asked, so that the two are taken back together."""
        self.reports: list[Report] = []
        self.follow_up: FollowUp | None = None
        self.aimed_at: set[str] = set()
        self.concerns_the_party = False
        """Whether the act is between an opponent and the party, which then sees it even before the fight."""

    def new_id(self) -> str:
        """An id that no fighter has, even if the caller gives each act a generator with the same seed."""
        ids = (f"{self.rng.getrandbits(40):010x}" for _ in count())
        return next(each for each in ids if each not in self.fight.fighters)

    @property
    def actor(self) -> Fighter:
        return self.fighter(self._actor)

    def fighter(self, fighter_id: str) -> Fighter:
        """To a player, one who is hidden is one who is not there."""
        fighter = self.fight.fighters.get(fighter_id)
        if fighter is None or not can_be_named(fighter, by_gm=self.by_gm):
            raise Refusal("That fighter is not here.")
        return fighter

    def is_played_by(self, fighter_id: str) -> bool:
        return self._actor == fighter_id

    def require_the_gm(self) -> None:
        if not self.by_gm:
            raise Refusal("Only the GM does that.")

    # Changes

    def let(self, fighter_id: str, play: Play) -> None:
        """Has another fighter make a play, as a part of this act."""
        theirs = Scene(self.fight, fighter_id, self.rng, self.stamp, by_gm=self.by_gm)
        theirs.act_id = self.act_id
        play.play(theirs)
        self.fight = theirs.fight
        self.reports += theirs.reports

    def set_standing(self, fighter_id: str, **changes: object) -> None:
        self.fight = self.fight.with_standing(fighter_id, **changes)

    def ask(self, fighter_id: str, question: Question) -> None:
        asked = self.fight.fighters[fighter_id].questions
        if len(asked) >= _MOST_QUESTIONS:
            raise Refusal(f"{_MOST_QUESTIONS} questions are open for one fighter. Have them answered first.")
        self.set_standing(fighter_id, questions=(*asked, question))

    def take_up(self, fighter: Fighter, question: Question) -> None:
        """Closes a question, whose answer the act then is."""
        left = fighter.questions
        left.remove(question)
        self.set_standing(fighter.id, questions=tuple(left))
        self.concerns_the_party = any(each.id in (fighter.id, *others_in(question)) for each in self.fight.party)

    def do(
        self,
        fighter_id: str,
        action: Action,
        kind: Happening | None = Happening.DEED,
        targets: Sequence[str] = (),
        *,
        is_difficulty_known: bool = False,
    ) -> Result:
        """Applies an action to a fighter, and reports it as that `kind`. Its consequences are reported in any case."""
        fighter = self.fight.fighters[fighter_id]
        before = fighter.body
        after, result = before.apply(_counting_once(action, fighter), self.rng, self.stamp)
        self.fight = self.fight.with_fighter(fighter._replace(body=after))
        if kind:
            rolled = result.outcome
            roll = Roll.of(rolled, is_difficulty_known=is_difficulty_known) if rolled else None
            self.report(kind, *_texts(action, kind, result, before, after), fighter_id, targets, roll)
        is_told = kind and isinstance(action, SwitchCondition | EndCondition)
        ended = [] if is_told else _only_in(before, after)
        self._report_consequences(fighter_id, before, ended)
        if result.follow_up and result.follow_up.is_owed:
            self._owe(fighter_id, result.follow_up, before)
        return result

    def _report_consequences(self, fighter_id: str, before: Body, ended: Sequence[Condition]) -> None:
        after = self.fight.fighters[fighter_id].body
        if ended:
            seen = _labels("Ended: ", filter(is_plain_to_see, ended))
            self.report(Happening.EFFECT, _labels("Ended: ", ended), seen, fighter_id)
        if (fallen := after.sheet.fallen) != before.sheet.fallen:
            text = f"Now {fallen}." if fallen else "Back in the fight."
            self.report(Happening.FALL, text, text, fighter_id)
            questions = self.fight.fighters[fighter_id].questions
            self.set_standing(fighter_id, questions=tuple(each for each in questions if not isinstance(each, RollOwed)))

    def _owe(self, fighter_id: str, roll: FollowUp, before: Body) -> None:
        ledger = self.fight.fighters[fighter_id].body.character.ledger
        entry_id = ledger[len(ledger) - 1].id if len(ledger) > len(before.character.ledger) else ""
        self.ask(fighter_id, RollOwed(self.act_id, roll.rollable_id, roll.difficulty, entry_id))

    # Reports

    def report(
        self,
        kind: Happening,
        text: str,
        seen: str = "",
        fighter_id: str = "",
        targets: Sequence[str] = (),
        roll: Roll | None = None,
        *,
        memory: str = "",
    ) -> None:
        fighter = self.fight.fighters.get(fighter_id)
        aimed_at = [self.fight.fighters[each] for each in targets]
        secrecy = secrecy_of(
            self.fight,
            fighter,
            aimed_at,
            concerns_the_party=self.concerns_the_party,
            is_the_gms_roll=self.by_gm and roll is not None,
        )
        self.aimed_at.update(targets)
        names = tuple(each.name for each in aimed_at)
        name = fighter.name if fighter else ""
        by = self.stamp.author
        self.reports.append(Report(kind, text, seen, fighter_id, name, names, roll, secrecy, by, memory=memory))

    def report_to_all(self, kind: Happening, text: str, fighter_id: str = "", *, memory: str = "") -> None:
        """Reports something that is the same for everyone."""
        self.report(kind, text, text, fighter_id, memory=memory)
