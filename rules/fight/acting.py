"""Doing something in a fight."""

from random import Random
from typing import NamedTuple

from rules.engine.character.ledger import GM, UNSTAMPED, Stamp
from rules.engine.result import FollowUp
from rules.fight.offering import Choice
from rules.fight.scene import Play, Scene
from rules.fight.state.fighters import REPORTS_KEPT, Fight
from rules.fight.state.reports import Happening, Report
from rules.fight.striking import land_what_cannot_be_dodged


class Outcome(NamedTuple):
    fight: Fight
    reports: tuple[Report, ...]
    act_id: str
    """An act shares its id with the answers to its questions."""
    follow_up: FollowUp | None = None
    """The roll that usually comes next, after one that was aimed at nobody."""
    aimed_at: frozenset[str] = frozenset()
    """The ids of those at whom anything was aimed."""

    @property
    def is_fighting(self) -> bool:
        """Whether opponents are being fought, in rounds or by a blow before them, and no longer only prepared."""
        has_blows = bool(self.aimed_at) or any(each.kind is Happening.HARM for each in self.reports)
        return bool(self.fight.opponents) and (self.fight.round > 0 or has_blows)


def act(
    fight: Fight, fighter: str, choice: Choice | Play, rng: Random, stamp: Stamp = UNSTAMPED, *, by_gm: bool = False
) -> Outcome:
    """Does one of a fighter's `choices`, or any other play. Raises Refusal with the reason.

    `by_gm` says that the GM acts for a player's character. For an opponent that goes without saying.
    """
    by_gm = by_gm or fighter == GM or (fighter in fight.fighters and fight.fighters[fighter].is_opponent)
    scene = Scene(fight, fighter, rng, stamp, by_gm=by_gm)
    (choice.play if isinstance(choice, Choice) else choice).play(scene)
    land_what_cannot_be_dodged(scene)
    log = (*fight.log, *scene.reports)[-REPORTS_KEPT:]
    after = scene.fight._replace(log=log)
    return Outcome(after, tuple(scene.reports), scene.act_id, scene.follow_up, frozenset(scene.aimed_at))
