"""The concept step, with its level, and the race step."""

from random import Random

from rules.engine.character import Character
from rules.engine.creation.pick import PickOne
from rules.engine.creation.step import CreationStep
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import joined, listed
from rules.games.edd2 import tables
from rules.games.edd2.tables import CONCEPT, HIT_DICE, LEVEL, STARTING_LEVEL, Race, starting_level


class Concept(CreationStep):
    id = "concept"
    title = "Concept"
    keys = (CONCEPT, LEVEL, HIT_DICE)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        if character[LEVEL] is None:
            sheet.problem("level-missing", "unfinished", self.id, "Set the level that your GM gave you.")
        elif STARTING_LEVEL.is_set(character) and character[LEVEL] != (level := STARTING_LEVEL.of(character)):
            message = f"The campaign starts at level {level}. Change to that."
            sheet.problem("level-not-allowed", "illegal", self.id, message)
        elif not STARTING_LEVEL.is_set(character) and starting_level(character) < STARTING_LEVEL.default:
            message = f"edd2 is meant for level {STARTING_LEVEL.default} and up. Below that, see your book's changes."
            sheet.problem("level-low", "advice", self.id, message)

    def cleared(self, character: Character) -> Character:
        return character.without(LEVEL)

    def fill(self, character: Character, rng: Random) -> Character:
        if character[LEVEL] is not None:
            return character
        return character.set(LEVEL, STARTING_LEVEL.of(character))


def race_traits(race: Race, *, vulnerable: bool = True) -> str:
    resists = f"resists {listed(race.resistances)}" if race.resistances else ""
    weakness = f"vulnerable to {race.vulnerable}" if race.vulnerable and vulnerable else ""
    bans = f"can't be {listed(race.banned, 'or')}" if race.banned else ""
    return joined("; ", race.traits, *race.attributes, resists, weakness, bans)


class PickRace(PickOne[Race]):
    def weight(self, character: Character, row_id: str) -> float:
        return not any(character[tables.BOUGHT].get(name) for name in self.table.get(character, row_id).banned)
