"""The attributes step."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.creation.score_methods import Manual
from rules.engine.creation.score_rolls import Rolled
from rules.engine.creation.scores import SetScores, classic_six
from rules.engine.dice import ScoreDice
from rules.engine.sheet import Part, sum_of
from rules.games.quest_of_destiny import tables
from rules.games.quest_of_destiny.choices import BONUS, PENALTY
from rules.games.quest_of_destiny.tables import CHOSEN_MODIFIER, class_of, race_of


def modifier_parts(character: Character, name: str) -> list[Part]:
    race, calling = race_of(character), class_of(character)
    chosen = CHOSEN_MODIFIER * (BONUS.taken(character, name) - PENALTY.taken(character, name))
    return [
        Part(race.label, race.modifiers.get(name, 0), race.source),
        Part(f"{race.label}, as chosen", chosen, race.source or race.bonus_source),
        Part(calling.label, calling.modifiers.get(name, 0), calling.source),
    ]


class _Attributes(SetScores):
    def important(self, character: Character) -> Sequence[str]:
        return class_of(character).primary

    def modifier(self, character: Character, name: str) -> int:
        return int(sum_of(modifier_parts(character, name)))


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
