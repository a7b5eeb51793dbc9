"""Race and discipline."""

from rules.engine.character import Character
from rules.engine.creation.pick import Card, PickOne, best_suited, every_modifier
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import joined, listed, with_article
from rules.games.earthdawn.adept.choices import PAST_CIRCLES, RACE, discipline_of, first_circles, race_of
from rules.games.earthdawn.tables import DISCIPLINES, RACES, TALENTS, Discipline, Race, rule
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS


def is_barred(character: Character, race_id: str, discipline: Discipline) -> bool:
    return race_id in discipline.barred and rule(character, "barred-races").on


def fit_of(race: Race, discipline: Discipline) -> int:
    """What the race adds to the attributes that matter to the discipline."""
    return sum(race.modifiers.get(name, 0) for name in discipline.important)


def barred_text(character: Character, discipline: Discipline) -> str:
    """A warning if the character's race may be barred from the discipline, or else nothing."""
    if not is_barred(character, character[RACE], discipline):
        return ""
    race = with_article(race_of(character).label.lower()).capitalize()
    source = discipline.source or UNCONFIRMED
    return f"{race} may be barred from being {with_article(discipline.label)} ({source}). Ask your GM."


def _movement_text(race: Race) -> str:
    modifiers = {"run": race.land_movement, "fly": race.air_movement if race.flies else 0}
    paces = [f"{modifier:+} to {way}" for way, modifier in modifiers.items() if modifier]
    return f"Dexterity counts {', '.join(paces)}" if paces else ""


def _limits_text(race: Race) -> str:
    lows = [f"{name.capitalize()} {low} at least" for name, low in race.minimums.items()]
    highs = [f"{name.capitalize()} {high} at most" for name, high in race.maximums.items()]
    return f"{', '.join(lows + highs)}, before modifiers" if lows or highs else ""


class PickRace(PickOne[Race]):
    def draft_card(self, character: Character, row_id: str) -> Card:
        race = self.table.get(character, row_id)
        disciplines = [DISCIPLINES.get(character, name) for name in DISCIPLINES.permitted(character)]
        barred = [each.label for each in disciplines if is_barred(character, race.id, each)]
        fits = {each.label: fit_of(race, each) for each in disciplines if each.label not in barred}
        if suited := best_suited(fits):
            suits = f"Suits {suited}."
        elif barred or any(fits.values()):
            suits = "Has no edge in any discipline that is open."
        else:
            suits = "Suits any discipline."
        facts = (
            ("Karma", f"{race.karma} of {race.karma_maximum}, D{race.karma_die}; {race.karma_cost} Legend Points each"),
            ("Abilities", race.abilities),
            ("Speed", _movement_text(race)),
            ("Limits", _limits_text(race)),
            ("May be barred", listed(barred)),
        )
        return Card(race.in_short, race.about, every_modifier(ATTRIBUTE_IDS, race.modifiers), facts, suits)

    def weight(self, character: Character, row_id: str) -> float:
        return not is_barred(character, row_id, discipline_of(character))


class PickDiscipline(PickOne[Discipline]):
    def draft_card(self, character: Character, row_id: str) -> Card:
        discipline = self.table.get(character, row_id)
        races = [RACES.get(character, name) for name in RACES.permitted(character)]
        barred = [each.label for each in races if is_barred(character, each.id, discipline)]
        suited = best_suited(
            {each.label.lower(): fit_of(each, discipline) for each in races if each.label not in barred}
        )
        important = listed(name.capitalize() for name in discipline.important)
        suits = joined(" ", f"Suits {suited or 'anyone'}", important and f"with high {important}")
        talents = [TALENTS.get(character, name).label for name, circle in discipline.talents.items() if circle == 1]
        facts = [("Relies on", important), ("Starts with", listed(talents) or "no talents")]
        if discipline.spell_list:
            facts.append(("Spells", f"from the {discipline.spell_list}'s list"))
        facts.append(("May be barred", listed(barred)))
        if is_barred(character, character[RACE], discipline):
            race = with_article(race_of(character).label.lower()).capitalize()
            facts.append(("Ask your GM", f"{race} may be barred from being {with_article(discipline.label)}."))
        return Card(discipline.in_short, discipline.about, (), facts, f"{suits}.")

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
