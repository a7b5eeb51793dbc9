"""The race and class steps."""

from collections.abc import Sequence

from rules.character import Character
from rules.quest_of_destiny.tables import CharacterClass, Race
from rules.sheet import SheetBuilder
from rules.steps.pick import PickOne
from rules.words import signed_list

_NOT_KNOWN = "figures are not known, and what needs them is left off. Type in your own to supply them."


def _short(attribute: str) -> str:
    return attribute[:3].capitalize()


def _weight(row: Race | CharacterClass) -> float:
    """Suggestions mostly pick what gives a full sheet."""
    return 20 if row.hit_point_scores else 1


def _report_unknown(step: PickOne[Race] | PickOne[CharacterClass], character: Character, sheet: SheetBuilder) -> None:
    row = step.table.get(character, character[step.key])
    if row.id and not row.hit_point_scores and not row.source:
        sheet.problem(f"{step.id}-figures-unknown", "advice", step.id, f"The {row.label}'s {_NOT_KNOWN}")


class PickRace(PickOne[Race]):
    help = "A race changes your attributes, and adds to hit points, stamina and resolve. Some races leave you a choice."
    columns = ("Attributes", "HP", "Sta", "Res", "Speed", "Senses")
    spare_columns = 1

    def cells(self, character: Character, row: Race) -> Sequence[str]:
        modifiers = [signed_list((_short(name), amount) for name, amount in row.modifiers.items())]
        modifiers += ["one +2"] * bool(row.bonus_among) + ["one -2"] * bool(row.penalty_among)
        if not row.hit_point_scores:
            return (", ".join(filter(None, modifiers)) or "not known",)
        return (
            ", ".join(filter(None, modifiers)),
            *map(str, (row.hit_points, row.stamina, row.resolve, row.skirmish)),
            row.senses,
        )

    def weight(self, row: Race) -> float:
        return _weight(row)

    def describe(self, character: Character, row: Race) -> str:
        return f"{row.features}." if row.features else f"its {_NOT_KNOWN}"

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        _report_unknown(self, character, sheet)


class PickClass(PickOne[CharacterClass]):
    help = "A class leans on its primary attributes, and adds to hit points, stamina and resolve."
    columns = ("Primary", "HP", "Sta", "Res")

    def cells(self, character: Character, row: CharacterClass) -> Sequence[str]:
        figures = map(str, (row.hit_points, row.stamina, row.resolve)) if row.hit_point_scores else ()
        return (" ".join(map(_short, row.primary)) or "not known", *figures)

    def weight(self, row: CharacterClass) -> float:
        return _weight(row)

    def describe(self, character: Character, row: CharacterClass) -> str:
        return f"{row.features}." + ("" if row.hit_point_scores else f" Its {_NOT_KNOWN}")

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        _report_unknown(self, character, sheet)
