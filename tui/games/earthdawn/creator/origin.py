"""Choosing an adept's race and discipline."""

from collections.abc import Sequence

from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import listed, short_name, signed
from rules.games.earthdawn.creation.origin import barred_text
from rules.games.earthdawn.tables import TALENTS, Discipline, Race
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS
from tui.screens.creator.race import PickPane


class RacePane(PickPane[Race]):
    help_text = (
        "A race changes your attributes and sets your karma, which buys extra dice in play. "
        "Karma reads: what you start with, the most you can hold, and the die. "
        "Move is added to Dexterity when your speed is looked up. Limits apply before the modifiers."
    )
    headings = (*map(short_name, ATTRIBUTE_IDS), "Karma", "Move", "Limits", "Abilities")
    spare_columns = 2

    def _limits(self, row: Race) -> str:
        lows = [f"{short_name(name)} {low}+" for name, low in row.minimums.items()]
        highs = [f"{short_name(name)} to {high}" for name, high in row.maximums.items()]
        return ", ".join(lows + highs)

    def cells(self, row: Race) -> Sequence[str]:
        modifiers = [signed(row.modifiers.get(name, 0)) for name in ATTRIBUTE_IDS]
        move = f"{signed(row.land_movement):>2}" + (f" fly {row.air_movement:+}" if row.flies else "")
        return *modifiers, f"{row.karma:2}/{row.karma_maximum} D{row.karma_die}", move, self._limits(row), row.abilities

    def describe(self, row: Race) -> str:
        limits = f" Limits: {self._limits(row)}." if self._limits(row) else ""
        abilities = row.abilities or "no special abilities"
        return f"{abilities}. A point of karma costs {row.karma_cost} Legend Points.{limits}"


class DisciplinePane(PickPane[Discipline]):
    help_text = (
        "A discipline is your calling. It decides which talents you can learn, "
        "and so which attributes are worth their points. Magicians also learn spells."
    )
    headings = ("Needs", "In short")

    def cells(self, row: Discipline) -> Sequence[str]:
        return " ".join(map(short_name, row.important)), row.about

    def describe(self, row: Discipline) -> str:
        talents = listed(TALENTS.get(self.document, name).label for name, circle in row.talents.items() if circle == 1)
        source = "" if row.source else f" (list from {OTHER_EDITION})"
        return f"starts with {talents or 'no talents'}{source}. {barred_text(self.document, row)}".strip()
