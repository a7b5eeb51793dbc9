"""Race and discipline."""

from rules.engine.character import Character
from rules.engine.creation.pick import PickOne
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import with_article
from rules.games.earthdawn.adept.choices import PAST_CIRCLES, RACE, discipline_of, first_circles, race_of
from rules.games.earthdawn.tables import Discipline, Race, rule


def barred_text(character: Character, discipline: Discipline) -> str:
    """A warning if the character's race may be barred from the discipline, or else nothing."""
    if character[RACE] not in discipline.barred or not rule(character, "barred-races").on:
        return ""
    race = with_article(race_of(character).label.lower()).capitalize()
    source = discipline.source or UNCONFIRMED
    return f"{race} may be barred from being {with_article(discipline.label)} ({source}). Ask your GM."


class PickRace(PickOne[Race]):
    def weight(self, character: Character, row_id: str) -> float:
        return not barred_text(character.set(RACE, row_id), discipline_of(character))


class PickDiscipline(PickOne[Discipline]):
    def weight(self, character: Character, row_id: str) -> float:
        return not barred_text(character, self.table.get(character, row_id))

    def chosen(self, character: Character) -> Discipline:
        return discipline_of(character)

    def choose(self, character: Character, row_id: str) -> Character:
        """Picks the first discipline. An established adept's circle in the former one passes to it."""
        if character[PAST_CIRCLES]:
            (_, circle), *others = first_circles(character).items()
            circles = PAST_CIRCLES.shape.checked({row_id: circle, **dict(others)}, character)
            character = character.set(PAST_CIRCLES, circles)
        return super().choose(character, row_id)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if warning := barred_text(character, self.chosen(character)):
            sheet.problem("discipline-barred", "advice", self.id, warning)
