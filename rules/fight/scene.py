"""What an act works on: the fight as it changes, and the reports so far."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Protocol

from rules.engine.actions.context import Action
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import ROUNDS, StartCondition
from rules.engine.character.ledger import Stamp
from rules.engine.errors import Refusal
from rules.engine.result import FollowUp, Result
from rules.fight.deeds import Deed, Wording
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.questions import Question, RollOwed, others_in
from rules.fight.state.reports import Happening, Report, Roll, Secrecy
from rules.fight.state.secrecy import can_be_named, secrecy_of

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
        self.is_unseen = False
        """Whether the players learn nothing of what is reported from now on."""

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

    def work_out(self, fighter_id: str, action: Action) -> Deed:
        fighter = self.fight.fighters[fighter_id]
        after, result = fighter.body.apply(_counting_once(action, fighter), self.rng, self.stamp)
        return Deed(fighter_id, action, fighter.body, after, result)

    def take(self, deed: Deed, *, is_reported: bool = True) -> None:
        """Makes the deed a part of the fight, and reports its consequences."""
        fighter_id = deed.fighter_id
        self.fight = self.fight.with_fighter(self.fight.fighters[fighter_id]._replace(body=deed.after))
        if not (is_reported and deed.is_about_a_condition) and (endings := deed.endings).text:
            self.report(Happening.EFFECT, *endings, fighter_id)
        if (fallen := deed.after.sheet.fallen) != deed.before.sheet.fallen:
            text = f"Now {fallen}." if fallen else "Back in the fight."
            self.report(Happening.FALL, text, text, fighter_id)
            questions = self.fight.fighters[fighter_id].questions
            self.set_standing(fighter_id, questions=tuple(each for each in questions if not isinstance(each, RollOwed)))
        if (follow_up := deed.result.follow_up) and follow_up.is_owed:
            self._owe(fighter_id, follow_up, deed.before)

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
        deed = self.work_out(fighter_id, action)
        if kind:
            self.report_deed(deed, kind, deed.wording(kind), targets, is_difficulty_known=is_difficulty_known)
        self.take(deed, is_reported=kind is not None)
        return deed.result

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
        secrecy = Secrecy.HIDDEN if self.is_unseen else secrecy
        self.aimed_at.update(targets)
        names = tuple(each.name for each in aimed_at)
        name = fighter.name if fighter else ""
        by = self.stamp.author
        self.reports.append(Report(kind, text, seen, fighter_id, name, names, roll, secrecy, by, memory=memory))

    def report_deed(
        self, deed: Deed, kind: Happening, wording: Wording, targets: Sequence[str] = (), *, is_difficulty_known: bool
    ) -> None:
        rolled = deed.result.outcome
        roll = Roll.of(rolled, is_difficulty_known=is_difficulty_known) if rolled else None
        self.report(kind, *wording, deed.fighter_id, targets, roll)

    def report_to_all(self, kind: Happening, text: str, fighter_id: str = "", *, memory: str = "") -> None:
        """Reports something that is the same for everyone."""
        self.report(kind, text, text, fighter_id, memory=memory)
