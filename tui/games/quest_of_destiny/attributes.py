"""Quest of Destiny's attributes."""

from collections.abc import Sequence

from rules.engine.words import with_article
from rules.games.quest_of_destiny.tables import class_of
from tui.screens.creator.attributes import AttributesPane


class ScoresPane(AttributesPane):
    help_text = (
        "Roll six scores and place them; left and right swap them. Accuracy adds to skills, attacks and defenses, "
        "Power to damage. Very high scores raise your Experience Rating, so that levels come more slowly."
    )
    headings = ("Race", "Score", "Accuracy", "Power")
    shows_modifier = True
    first_to_go = ("Cost", "Race", "Power")
    terms = (("Accuracy", "adds to skills, attacks and defenses."), ("Power", "adds to damage."))

    def legend(self) -> str:
        calling = class_of(self.document)
        return f"★ primary for {with_article(calling.label)}" if calling.primary else ""

    def explains(self, key: str) -> Sequence[str]:
        return key, f"{key}_accuracy", f"{key}_power"

    def sheet_topic(self) -> str:
        return "Vitality"
