"""What else the GM does: bringing opponents in and out, hiding them, and awarding."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from rules.catalogue import fighting_of, load
from rules.engine.actions.entries import RecordEvent
from rules.engine.errors import Refusal
from rules.engine.words import joined, listed
from rules.fight.encounters import Opponent, with_free_names
from rules.fight.scene import Scene
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import Fight, Fighter, Standing
from rules.fight.state.leaving import without_fighters
from rules.fight.state.reports import Happening


def _opponent(scene: Scene) -> Fighter:
    scene.require_the_gm()
    if not scene.actor.is_opponent:
        raise Refusal("That is a player's character. Select an opponent.")
    return scene.actor


class Join(NamedTuple):
    opponents: Sequence[Opponent]

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        newcomers = with_free_names(self.opponents, [each.name for each in scene.fight.opponents])
        for body, _, is_hidden in newcomers:
            scene.fight = scene.fight.with_fighter(Fighter(scene.new_id(), body, True, Standing(is_hidden=is_hidden)))
        scene.report(Happening.NOTE, f"Added: {listed(each.body.name for each in newcomers)}.")


class Remove(NamedTuple):
    def play(self, scene: Scene) -> None:
        gone = _opponent(scene)
        scene.report(Happening.NOTE, "Removed.", "", gone.id)
        scene.fight, dropped = without_fighters(scene.fight, [gone])
        scene.reports += dropped


class Change(NamedTuple):
    """Gives an opponent the name and the figures of another body. What has happened to it stays."""

    body: Body

    def play(self, scene: Scene) -> None:
        opponent, name = _opponent(scene), self.body.name
        if any(each.name == name and each is not opponent for each in scene.fight.opponents):
            raise Refusal(f"There is already an opponent called {name}.")
        character = self.body.character.with_ledger(opponent.body.character.ledger)
        scene.fight = scene.fight.with_fighter(opponent._replace(body=self.body.becomes(character)))
        scene.report(Happening.NOTE, "Changed.", "", opponent.id)


class Hide(NamedTuple):
    """Hides an opponent from the players, or shows it."""

    is_hidden: bool = True

    def play(self, scene: Scene) -> None:
        opponent = _opponent(scene)
        scene.set_standing(opponent.id, is_hidden=self.is_hidden)
        scene.report(Happening.NOTE, "Hidden." if self.is_hidden else "In sight.", "", opponent.id)


class RollInSecret(NamedTuple):
    is_secret: bool = True

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        scene.fight = scene.fight._replace(is_secret=self.is_secret)
        scene.report(Happening.NOTE, "Your rolls are secret." if self.is_secret else "Your rolls are open.")


def unawarded(fight: Fight) -> list[Fighter]:
    return [each for each in fight.opponents if each.sheet.fallen and not each.standing.is_awarded]


def worth_of_the_fallen(fight: Fight) -> int:
    """The points for the stat blocks that have fallen since the last award."""
    blocks = (each.body for each in unawarded(fight) if each.body.figures is not None)
    return sum(body.rules.award_for(body.block) for body in blocks)


def share_of_the_fallen(fight: Fight) -> int:
    """What each of the living would get of that, rounded up."""
    return ceil(worth_of_the_fallen(fight) / max(len(fight.living), 1))


class Award(NamedTuple):
    """Awards each character who is present and alive. One who can't take all of it is passed over, and named."""

    points: int = 0
    money: int = 0
    note: str = ""
    left_out: Collection[str] = ()

    def _gives(self, scene: Scene, fighter: Fighter) -> bool:
        events = [load(fighter.body.character.game).advancement.award(self.points)] if self.points else []
        events += [fighter.body.rules.pay(self.money)] if self.money else []
        before = scene.fight
        try:
            for event in events:
                if event is None:
                    return False
                scene.do(fighter.id, RecordEvent(event, self.note), None)
        except Refusal:
            scene.fight = before
            return False
        return True

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        game = load(scene.fight.game)
        if self.points and game.advancement.award(self.points) is None:
            raise Refusal(f"{game.title} has no points to award. Each player records their levels.")
        if not self.points and not self.money:
            raise Refusal("Type an amount.")
        chosen = [each for each in scene.fight.living if each.id not in self.left_out]
        awarded = [each for each in chosen if self._gives(scene, each)]
        if not chosen:
            raise Refusal("Nobody is here to take it.")
        for opponent in unawarded(scene.fight) if self.points else ():
            scene.set_standing(opponent.id, is_awarded=True)
        amounts = [f"{self.points:,} {game.advancement.award_name}"] if self.points else []
        amounts += [f"{self.money:,} {fighting_of(game.id).money_name.lower()}"] if self.money else []
        passed_over = listed(each.name for each in scene.fight.party if each.id not in {one.id for one in awarded})
        whom = f"each but {passed_over}" if passed_over else "each"
        text = joined(" ", f"Awarded to {whom}: {listed(amounts)}.", self.note)
        scene.report_to_all(Happening.NOTE, text, memory=text)
