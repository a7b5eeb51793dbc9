"""Choosing a race and a class in Quest of Destiny."""

from collections.abc import Sequence

from rules.engine.words import short_name, signed_list
from rules.games.quest_of_destiny.origin import NOT_KNOWN
from rules.games.quest_of_destiny.tables import CharacterClass, Race
from tui.screens.creator.race import PickPane


class RacePane(PickPane[Race]):
    help_text = (
        "A race changes your attributes, and adds to hit points, stamina and resolve. Some races leave you a choice."
    )
    headings = ("Attributes", "HP", "Sta", "Res", "Speed", "Senses")
    spare_columns = 1

    def cells(self, row: Race) -> Sequence[str]:
        fixed = signed_list((short_name(name), amount) for name, amount in row.modifiers.items())
        chosen = ("one +2" if row.bonus_among else "", "one -2" if row.penalty_among else "")
        modifiers = ", ".join(filter(None, (fixed, *chosen)))
        if not row.hit_point_scores:
            return (modifiers or "not known",)
        return modifiers, *map(str, (row.hit_points, row.stamina, row.resolve, row.skirmish)), row.senses

    def describe(self, row: Race) -> str:
        if row.features:
            return f"{row.features}."
        return "" if row.hit_point_scores else f"its {NOT_KNOWN}"


class ClassPane(PickPane[CharacterClass]):
    help_text = "A class leans on its primary attributes, and adds to hit points, stamina and resolve."
    headings = ("Primary", "HP", "Sta", "Res")

    def cells(self, row: CharacterClass) -> Sequence[str]:
        figures = (row.hit_points, row.stamina, row.resolve) if row.hit_point_scores else ()
        return " ".join(map(short_name, row.primary)) or "not known", *map(str, figures)

    def describe(self, row: CharacterClass) -> str:
        features = f"{row.features}." if row.features else ""
        return features if row.hit_point_scores else f"{features} Its {NOT_KNOWN}".strip()
