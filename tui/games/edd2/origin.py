"""Choosing a race and a deity in edd2."""

from collections.abc import Sequence

from rules.games.edd2 import tables
from rules.games.edd2.origin import race_traits
from tui.screens.creator.race import PickPane


class RacePane(PickPane[tables.Race]):
    help_text = (
        "A race sets your Move, languages and traits. For another race, start from the human and agree it with your GM."
    )
    headings = ("Move", "Resists", "Languages")
    spare_columns = 1

    def cells(self, row: tables.Race) -> Sequence[str]:
        return str(row.move), ", ".join(row.resistances), ", ".join(row.languages)

    def describe(self, row: tables.Race) -> str:
        skills = [f"{tables.SKILLS.get(self.document, name).label} {level}" for name, level in row.skills.items()]
        return f"{'; '.join(filter(None, (race_traits(row), *skills))) or 'no special traits'}."


class DeityPane(PickPane[tables.Deity]):
    help_text = (
        "Faith makes you a follower. Your deity grants these powers, and expects obedience; ask your GM for the geas."
    )

    def describe(self, row: tables.Deity) -> str:
        return f"{row.powers}." if row.powers else ""
