"""The attributes step."""

from collections.abc import Sequence

from rules.character import Character
from rules.dice import ScoreDice
from rules.quest_of_destiny import tables
from rules.quest_of_destiny.choices import BONUS, PENALTY
from rules.quest_of_destiny.tables import CHOSEN_MODIFIER, class_of, race_of
from rules.sheet import Part, Sheet
from rules.steps.score_methods import Manual
from rules.steps.score_rolls import Rolled
from rules.steps.scores import Attribute, SetScores, classic_six
from rules.words import with_article


def modifier_parts(character: Character, name: str) -> list[Part]:
    race, calling = race_of(character), class_of(character)
    chosen = CHOSEN_MODIFIER * (BONUS.taken(character, name) - PENALTY.taken(character, name))
    return [
        Part(race.label, race.modifiers.get(name, 0), race.source),
        Part(f"{race.label}, as chosen", chosen, race.source or race.bonus_source),
        Part(calling.label, calling.modifiers.get(name, 0), calling.source),
    ]


def modifier_of(character: Character, name: str) -> int:
    return sum(int(part.value) for part in modifier_parts(character, name))


class _Attributes(SetScores):
    help = (
        "Roll six scores and place them; left and right swap them. Accuracy adds to skills, attacks and defenses, "
        "Power to damage. Very high scores raise your Experience Rating, so that levels come more slowly."
    )
    columns = ("Race", "Score", "Accuracy", "Power")

    def important(self, character: Character) -> Sequence[str]:
        return class_of(character).primary

    def legend(self, character: Character) -> str:
        return f"★ primary for {with_article(class_of(character).label)}"

    def cells(self, character: Character, sheet: Sheet, attribute: Attribute) -> Sequence[str]:
        modifier = modifier_of(character, attribute.id)
        return (f"{modifier:+}", *map(sheet.text_of, self.explains(character, attribute.id)))

    def explains(self, character: Character, row: str) -> Sequence[str]:
        return (row, f"{row}_accuracy", f"{row}_power")

    def topic(self, row: str) -> str:
        return "Vitality"


ATTRIBUTES = _Attributes(
    classic_six(
        "Strength is for melee, carrying and Fortitude.",
        "Dexterity is for ranged attacks, Reflex and Armor Class.",
        "Constitution is for hit points and Resilience.",
        "Intelligence is for skill points, languages and some magic.",
        "Wisdom is for Will, Patience and some magic.",
        "Charisma is for Morale, Will and some magic.",
    ),
    tables.METHODS,
    Rolled(ScoreDice(4)),
    Manual(1, 30),
)
