"""The book's numbers that a campaign may change."""

from rules.engine.character import Character
from rules.engine.schema.shapes import Whole
from rules.engine.sheet.sources import HOUSE


class Setting:
    """A number that a campaign may change: a budget, or the starting level."""

    def __init__(self, name: str, label: str, default: int, limits: tuple[int, int], source: str = "") -> None:
        self.name, self.label, self.default, self.usual_source = name, label, default, source
        self.shape = Whole(*limits)

    def of(self, character: Character) -> int:
        return character.campaign.start.get(self.name, self.default) if character.campaign else self.default

    def is_set(self, character: Character) -> bool:
        return character.campaign is not None and self.name in character.campaign.start

    def source(self, character: Character) -> str:
        return HOUSE if self.is_set(character) else self.usual_source
