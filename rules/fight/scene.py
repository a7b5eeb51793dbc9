"""What an act works on: the fight as it changes, and the reports so far."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random
from typing import Protocol

from msgspec.structs import replace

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
from rules.fight.questions import Question, RollOwed
from rules.fight.reports import Cover, Happening, Report, Roll

_MOST_QUESTIONS = 20


class Play(Protocol):
    """Something that is done in a fight."""

    def play(self, scene: "Scene", /) -> None: ...


def is_plain_to_see(condition: Condition) -> bool:
    """Whether onlookers know of it: it is one of the game's situations, or someone brought it about."""
    return condition.ends_with == "fight" or bool(condition.caster)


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


class Scene:
    def __init__(self, fight: Fight, actor: str, rng: Random, stamp: Stamp, *, by_gm: bool) -> None:
        self.fight, self._actor, self.rng, self.stamp, self.by_gm = fight, actor, rng, stamp, by_gm
        self.act_id = self.new_id()
        """An answer takes the id of the act that asked, so that the two are taken back together."""
        self.reports: list[Report] = []
        self.follow_up: FollowUp | None = None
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
        if fighter is None or (fighter.standing.is_hidden and not self.by_gm):
            raise Refusal("That fighter is not here.")
        return fighter

    def require_the_gm(self) -> None:
        if not self.by_gm:
            raise Refusal("Only the GM does that.")

    # Changes

    def stand(self, fighter_id: str, **changes: object) -> None:
        fighter = self.fight.fighters[fighter_id]
        self.fight = self.fight.with_fighter(fighter._replace(standing=replace(fighter.standing, **changes)))

    def ask(self, fighter_id: str, question: Question) -> None:
        asked = self.fight.fighters[fighter_id].questions
        if len(asked) >= _MOST_QUESTIONS:
            raise Refusal(f"{_MOST_QUESTIONS} questions are open for one fighter. Have them answered first.")
        self.stand(fighter_id, questions=(*asked, question))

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
        ended = _only_in(before, after)
        if kind:
            seen = _harm_in_sight(before, after) if kind is Happening.HARM else ""
            seen = joined(" ", seen, _labels("", filter(is_plain_to_see, _only_in(after, before))))
            if isinstance(action, SwitchCondition | EndCondition):
                seen, ended = joined(" ", seen, _labels("Ended: ", filter(is_plain_to_see, ended))), []
            rolled = result.outcome
            roll = Roll.of(rolled, is_difficulty_known=is_difficulty_known) if rolled else None
            text = result.message.removeprefix(rolled.text).strip() if rolled else result.message
            self.report(kind, text, seen, fighter_id, targets, roll)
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
            self.stand(fighter_id, questions=tuple(each for each in questions if not isinstance(each, RollOwed)))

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
    ) -> None:
        fighter = self.fight.fighters.get(fighter_id)
        aimed_at = [self.fight.fighters[each] for each in targets]
        cover = Cover.NONE
        involved = [each for each in (fighter, *aimed_at) if each]
        is_preparation = not roll and not self.concerns_the_party and not all(map(self.fight.is_in_sight, involved))
        if is_preparation or any(each.standing.is_hidden for each in involved):
            cover = Cover.HIDDEN
        elif fighter and fighter.is_opponent:
            cover = Cover.SECRET if self.fight.is_secret else Cover.SCREEN
        names = tuple(each.name for each in aimed_at)
        name = fighter.name if fighter else ""
        self.reports.append(Report(kind, text, seen, fighter_id, name, names, roll, cover, self.stamp.author))

    def report_to_all(self, kind: Happening, text: str, fighter_id: str = "") -> None:
        """Reports something that is the same for everyone."""
        self.report(kind, text, text, fighter_id)
