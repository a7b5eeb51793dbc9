"""How an adept advances."""

from collections.abc import Iterator, Sequence
from random import Random

from rules.engine.career.advancement import Advancement, Purchase
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.errors import Refusal
from rules.engine.sheet import Sheet
from rules.games.earthdawn.adept.circles import highest_circle
from rules.games.earthdawn.advancement.careers import made_career, spending
from rules.games.earthdawn.advancement.purchases import purchases_of
from rules.games.earthdawn.creation.skills import with_languages_chosen
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import AwardLegend


class Circles(Advancement):
    level_id = "circle"
    award_name = "Legend Points"

    def award(self, amount: int) -> AnyEvent:
        return AwardLegend(amount)

    def purchases(self, character: Character, sheet: Sheet) -> Iterator[Purchase]:
        return purchases_of(LEDGER_RULES.career(character), sheet)

    def recommended(self, character: Character, rng: Random) -> Sequence[AnyEvent]:
        return spending(LEDGER_RULES.career(character), rng)

    def raised_to(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Character:
        if level > (highest := highest_circle(character)):
            raise Refusal(f"The campaign stops at circle {highest}.")
        awards, events = made_career(LEDGER_RULES.career(character), level, rng)
        character = LEDGER_RULES.recorded(character, awards, f"To start at circle {level}")
        return with_languages_chosen(LEDGER_RULES.recorded(character, events), rng)
