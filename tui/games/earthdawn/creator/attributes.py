"""An adept's attributes, with their steps and dice."""

from collections.abc import Sequence

from rules.engine.words import with_article
from rules.games.earthdawn.adept.choices import discipline_of
from tui.games.earthdawn.terms import KARMA, STEP
from tui.screens.creator.attributes import AttributesPane


class StepsAndDicePane(AttributesPane):
    help_text = (
        "Set each base score; your race is added to give the value. A value has a step, and a step has the dice "
        "that you roll. When buying, high scores cost more, and points left over become karma."
    )
    headings = ("Race", "Value", "Step", "Dice")
    shows_modifier = True
    terms = (STEP, ("Base", "what you buy. Your race makes it the value."), KARMA)

    def legend(self) -> str:
        discipline = discipline_of(self.document)
        return f"★ matters to {with_article(discipline.label)}" if discipline.important else ""

    def explains(self, key: str) -> Sequence[str]:
        return key, f"{key}_step", f"{key}_dice"
