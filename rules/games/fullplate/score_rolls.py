"""Rolling the scores, under the options Strong, Weak and Natural."""

from collections.abc import Mapping, Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.creation.score_rolls import DICE, ROLLS
from rules.engine.creation.scores import Scores
from rules.engine.dice import ScoreDice
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.games.fullplate.placing import Placing
from rules.games.fullplate.tables import CHOSEN_OPTIONS, PLACED

PLAIN, STRONG, WEAK = ScoreDice(), ScoreDice(4), ScoreDice(4, "lowest")


class RolledScores(Placing):
    def dice(self, character: Character) -> ScoreDice:
        options = character[CHOSEN_OPTIONS]
        if "strong" in options:
            return STRONG
        return WEAK if "weak" in options else PLAIN

    def ways_to_roll(self) -> Sequence[ScoreDice]:
        return (WEAK, PLAIN, STRONG)

    def _is_natural(self, character: Character) -> bool:
        return "natural" in character[CHOSEN_OPTIONS]

    def _roll_for(self, character: Character, names: Sequence[str], rng: Random) -> Character:
        if len(character[ROLLS]) + len(self.step.unset(character)) != len(self.step.attributes):
            character = self.unrolled(character)
        character = self.thrown(character, len(names), rng)
        fell: Mapping[str, int] = dict(zip(names, character[ROLLS][-len(names) :], strict=True))
        return self.with_points(character, fell, rng).set(PLACED, {**character[PLACED], **fell})

    def roll(self, character: Character, attribute: str, rng: Random) -> Result:
        if not self._is_natural(character):
            return super().roll(character, attribute, rng)
        named = self.step.attribute(attribute)
        if not self.step.unset(character):
            character = self.unrolled(character)
        elif character[named.key] is not None:
            raise Refusal(f"{named.label} is rolled. Select one that is not.")
        character = self._roll_for(character, [named.id], rng)
        left = len(self.step.unset(character))
        dice = " ".join(map(str, character[DICE][-1]))
        return Result(character, f"{named.label}: {character[named.key]}, from {dice}. {left or 'None'} left to roll.")

    def placement_to_change(self, character: Character) -> Scores:
        if self._is_natural(character):
            advice = " Select an attribute, and roll for it." if self.step.unset(character) else ""
            raise Refusal(f"Natural rolls stay where they fall.{advice}")
        return super().placement_to_change(character)

    def start(self, character: Character, rng: Random) -> Character:
        if self._is_natural(character):
            return self.unrolled(character)
        return super().start(character, rng)

    def cleared(self, character: Character) -> Character:
        if not self._is_natural(character):
            return super().cleared(character)
        moves = self.moves(character)
        if self.dice_fault(character):
            return self.unrolled(character)
        if moves and (moves.raised or moves.lowered) and character[PLACED]:
            return self.step.with_scores(character, character[PLACED])
        return character

    def fill(self, character: Character, rng: Random) -> Character:
        names = list(self.step.attributes)
        if self._is_natural(character) and (unset := self.step.unset(character)):
            if len(unset) == len(character[ROLLS]) == len(names):  # Rolled at the table, in the order of the sheet.
                return self.place(character, dict(zip(names, character[ROLLS], strict=True)), rng)
            fits = len(character[ROLLS]) + len(unset) == len(names)
            return self._roll_for(character, [each.id for each in unset] if fits else names, rng)
        return super().fill(character, rng)
