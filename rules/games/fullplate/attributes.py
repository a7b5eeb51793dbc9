"""The attributes step."""

from rules.engine.character import Character
from rules.engine.creation.score_methods import Buy, Manual
from rules.engine.creation.scores import Attribute, Limits, SetScores, classic_six
from rules.games.fullplate.exceptional import TOP_BAND, Strength
from rules.games.fullplate.placing import Array, reach_of
from rules.games.fullplate.score_rolls import PLAIN, RolledScores
from rules.games.fullplate.tables import METHODS, POINTS, origins_of


class _PointBuy(Buy):
    def reach(self, attribute: Attribute) -> Limits:
        return reach_of(attribute)


class _Attributes(SetScores):
    def modifier(self, character: Character, name: str) -> int:
        return sum(origin.modifiers.get(name, 0) for origin in origins_of(character))


ATTRIBUTES = _Attributes(
    classic_six(
        "Strength sets melee attacks and what you can carry.",
        "Dexterity sets missile attacks, dodging and speed.",
        "Constitution sets hit points and what you survive.",
        "Intelligence sets skills, languages and spell learning.",
        "Wisdom sets will and priestly spells.",
        "Charisma sets followers and how others take to you.",
        strength=Strength,
    ),
    METHODS,
    RolledScores(PLAIN),
    Array(PLAIN),
    _PointBuy("point-buy", POINTS, {rung: rung for rung in range(3, TOP_BAND + 1)}),
    Manual(0, 25),
)
