"""The concept step, with its level, and the race step."""

from random import Random

from rules.engine.character import Character
from rules.engine.creation.pick import Card, PickOne
from rules.engine.creation.step import CreationStep
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import joined, listed
from rules.games.edd2 import tables
from rules.games.edd2.tables import CONCEPT, HIT_DICE, LEVEL, STARTING_LEVEL, Race, starting_level


class Concept(CreationStep):
    id = "concept"
    title = "Concept"
    keys = (CONCEPT, LEVEL, HIT_DICE)
    outlasts_ideas = True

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


def _suits(race: Race) -> str:
    heroes = {"a warrior": "strong" not in race.banned, "a scout": "agile" not in race.banned}
    heroes["a mage"] = "magic" not in race.banned and not race.slow_spells
    heroes["a priest"] = "faith" not in race.banned
    if all(heroes.values()):
        return "Suits any kind of hero."
    return f"Suits {listed((hero for hero, suits in heroes.items() if suits), 'or') or 'a hero who lives by skills'}."


class PickRace(PickOne[Race]):
    def draft_card(self, character: Character, row_id: str) -> Card:
        race = self.table.get(character, row_id)
        skills = [f"{tables.SKILLS.get(character, name).label} {level}" for name, level in race.skills.items()]
        facts = (
            ("Move", str(race.move)),
            ("Traits", race.traits),
            ("Starts with", listed([*map(str.capitalize, race.attributes), *skills])),
            ("Resists", listed(race.resistances)),
            ("Vulnerable to", race.vulnerable),
            ("Can't take", listed((tables.IMPROVEMENTS.get(character, name).label for name in race.banned), "or")),
            ("Languages", listed(race.languages)),
        )
        return Card(race.in_short, race.about, (), facts, _suits(race))

    def weight(self, character: Character, row_id: str) -> float:
        return not any(character[tables.BOUGHT].get(name) for name in self.table.get(character, row_id).banned)
