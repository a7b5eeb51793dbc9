"""Choosing an adept's race and discipline."""

from rules.engine.sheet.sources import OTHER_EDITION
from tui.games.earthdawn.terms import KARMA, TALENT
from tui.screens.creator.race import Other, PickPane
from tui.widgets.lines import TextLine, wrapped


class RacePane(PickPane):
    help_text = "A race changes your attributes and sets your karma. Its limits apply before its modifiers."
    terms = (KARMA,)


class DisciplinePane(PickPane):
    help_text = (
        "A discipline is your calling. It decides which talents you can learn, "
        "and so which attributes are worth their points. Magicians also learn spells."
    )
    terms = (TALENT,)

    def details(self, key: str | Other, size: int) -> list[list[TextLine]]:
        if isinstance(key, Other) or self.source_of(key):
            return []
        return [wrapped(f"Which talents come at which circle is from {OTHER_EDITION}.", size, "faint")]
