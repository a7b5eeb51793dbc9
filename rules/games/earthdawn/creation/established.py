"""An adept who arrives with a past, as from a paper sheet."""

from rules.engine.character import Character
from rules.engine.creation.step import CreationStep
from rules.engine.sheet import REVIEW
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import counted
from rules.games.earthdawn.adept import choices
from rules.games.earthdawn.adept.choices import first_circles, first_talents, is_established
from rules.games.earthdawn.adept.circles import highest_circle
from rules.games.earthdawn.tables import DISCIPLINES, THREAD_ITEMS, rule


class _Established(CreationStep):
    id = "established"
    title = "From paper"
    keys = choices.PAST
    suggests = False

    def applies(self, character: Character) -> bool:
        return is_established(character)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        if not rule(character, "established").on:
            sheet.problem("established-forbidden", "illegal", REVIEW, "The campaign takes no characters from paper.")
        elif character.campaign:
            sheet.problem("established", "advice", REVIEW, "The figures are taken as given. Show them to the GM.")
        if not first_talents(character):
            sheet.problem("talents-missing", "unfinished", self.id, "Type in the talents.")
        if (character[choices.PAST_LEGEND_POINTS] or 0) > legend_brought(character):
            sheet.problem("legend-past-total", "advice", self.id, "More Legend Points are unspent than were earned.")
        if (character[choices.PAST_KARMA] or 0) > (most := sheet.values["karma_maximum"].whole):
            sheet.problem("karma-past-maximum", "advice", self.id, f"The karma is past its maximum of {most}.")
        for name, rank in character[choices.PAST_THREADS].items():
            item = THREAD_ITEMS.get(character, name)
            if item.ranks and rank > len(item.ranks):
                message = f"{item.label} has only {counted(len(item.ranks), 'rank')}."
                sheet.problem(f"thread-past-ranks:{name}", "advice", self.id, message)
        _, *later_disciplines = (DISCIPLINES.get(character, name) for name in first_circles(character))
        for discipline in later_disciplines:
            if not DISCIPLINES.permits(character, discipline.id):
                message = f"The campaign does not allow {discipline.label}."
                sheet.problem(f"discipline-not-allowed:{discipline.id}", "illegal", self.id, message)
        if max(first_circles(character).values()) > (highest := highest_circle(character)):
            sheet.problem("circle-too-high", "illegal", self.id, f"The campaign stops at circle {highest}.")

    def cleared(self, character: Character) -> Character:
        return character


ESTABLISHED_STEP = _Established()


def legend_brought(character: Character) -> int:
    """The Legend Points earned in all before the ledger begins."""
    total = character[choices.PAST_LEGEND_TOTAL]
    return total if total is not None else (character[choices.PAST_LEGEND_POINTS] or 0)
