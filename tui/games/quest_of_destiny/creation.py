"""Making a character of Quest of Destiny."""

from collections.abc import Sequence

from rules.engine.words import signed_list, with_article
from rules.games.quest_of_destiny.origin import NOT_KNOWN
from rules.games.quest_of_destiny.tables import CharacterClass, Race, class_of
from tui.screens.attributes import AttributesPane
from tui.screens.character_editor import GameScreens
from tui.screens.race import PickPane
from tui.screens.spending import PoolRow, SpendingPane
from tui.widgets.row_table import Columns


def _short(attribute: str) -> str:
    return attribute[:3].capitalize()


class _RacePane(PickPane[Race]):
    help_text = (
        "A race changes your attributes, and adds to hit points, stamina and resolve. Some races leave you a choice."
    )
    headings = ("Attributes", "HP", "Sta", "Res", "Speed", "Senses")
    spare_columns = 1

    def cells(self, row: Race) -> Sequence[str]:
        fixed = signed_list((_short(name), amount) for name, amount in row.modifiers.items())
        modifiers = ", ".join(
            filter(None, (fixed, "one +2" if row.bonus_among else "", "one -2" if row.penalty_among else ""))
        )
        if not row.hit_point_scores:
            return (modifiers or "not known",)
        return modifiers, *map(str, (row.hit_points, row.stamina, row.resolve, row.skirmish)), row.senses

    def describe(self, row: Race) -> str:
        return f"{row.features}." if row.features else f"its {NOT_KNOWN}"


class _ClassPane(PickPane[CharacterClass]):
    help_text = "A class leans on its primary attributes, and adds to hit points, stamina and resolve."
    headings = ("Primary", "HP", "Sta", "Res")

    def cells(self, row: CharacterClass) -> Sequence[str]:
        figures = (row.hit_points, row.stamina, row.resolve) if row.hit_point_scores else ()
        return " ".join(map(_short, row.primary)) or "not known", *map(str, figures)

    def describe(self, row: CharacterClass) -> str:
        return f"{row.features}." + ("" if row.hit_point_scores else f" Its {NOT_KNOWN}")


class _AttributesPane(AttributesPane):
    help_text = (
        "Roll six scores and place them; left and right swap them. Accuracy adds to skills, attacks and defenses, "
        "Power to damage. Very high scores raise your Experience Rating, so that levels come more slowly."
    )
    headings = ("Race", "Score", "Accuracy", "Power")

    def legend(self) -> str:
        calling = class_of(self.document)
        return f"★ primary for {with_article(calling.label)}" if calling.primary else ""

    def cells(self, name: str) -> Sequence[str]:
        return self.modifier_text(name), *super().cells(name)

    def explains(self, key: str) -> Sequence[str]:
        return key, f"{key}_accuracy", f"{key}_power"

    def sheet_topic(self) -> str:
        return "Vitality"


class _ChoicesPane(SpendingPane):
    help_text = "What your race and class leave to you. Ranks add to saves, stamina and resolve."
    columns = Columns(("Choice", "Taken"), dial=0)


class _SkillsPane(SpendingPane):
    help_text = (
        "The game's lists of skills and languages were not found, so type in the names from your book. "
        "You may leave this for the table."
    )
    columns = Columns(("Name", "Rank"), dial=0)

    def describe(self, key: PoolRow) -> str:
        return "The first rank costs 1 point, the second and third 2 each." if key.pool.most > 1 else ""


SCREENS = GameScreens(
    {
        "race": _RacePane,
        "class": _ClassPane,
        "attributes": _AttributesPane,
        "choices": _ChoicesPane,
        "skills": _SkillsPane,
    },
    characteristics_before="skills",
)
