"""Race and class."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.creation.pick import Card, PickOne, best_suited, every_modifier
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import joined, listed
from rules.games.quest_of_destiny.tables import CHOSEN_MODIFIER, CLASSES, MENTAL, PHYSICAL, RACES, CharacterClass, Race

NOT_KNOWN = "figures are not known. Edit the row to supply them, or fill in the blanks that they leave."


def fit_of(race: Race, calling: CharacterClass) -> int:
    """What the race can add to the class's primary attributes."""
    chosen = CHOSEN_MODIFIER if set(race.bonus_among) & set(calling.primary) else 0
    return chosen + sum(race.modifiers.get(name, 0) for name in calling.primary)


def _labels(attributes: Sequence[str], last: str = "and") -> str:
    return listed((name.capitalize() for name in attributes), last)


def _choice_text(modifier: int, among: Sequence[str]) -> str:
    others = [name for name in (*PHYSICAL, *MENTAL) if name not in among]
    if len(others) > 1:
        return f"{modifier:+} to {_labels(among, 'or')}" if among else ""
    return joined(" but ", f"{modifier:+} to any attribute", _labels(others))


def _vitality(row: Race | CharacterClass) -> list[tuple[str, str]]:
    if not row.hit_point_scores:
        return [("Needs your book", f"Its {NOT_KNOWN}")]
    return [
        ("Hit points", f"{row.hit_points} a level"),
        ("Stamina", f"{row.stamina:+}"),
        ("Resolve", f"{row.resolve:+}"),
    ]


class _PickOrigin(PickOne[Race | CharacterClass]):
    def weight(self, character: Character, row_id: str) -> float:
        """Suggests only a row whose figures give hit points."""
        return bool(self.table.get(character, row_id).hit_point_scores)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        row = self.chosen(character)
        if row.id and not row.hit_point_scores and not row.source and sheet.missing:
            sheet.problem(f"{self.id}-figures-unknown", "advice", self.id, f"The {row.label}'s {NOT_KNOWN}")


class PickRace(_PickOrigin):
    def draft_card(self, character: Character, row_id: str) -> Card:
        race = RACES.get(character, row_id)
        classes = [CLASSES.get(character, name) for name in CLASSES.permitted(character)]
        suited = best_suited({each.label: fit_of(race, each) for each in classes})
        chosen = (_choice_text(CHOSEN_MODIFIER, race.bonus_among), _choice_text(-CHOSEN_MODIFIER, race.penalty_among))
        facts = (
            ("You choose", joined("; ", *chosen)),
            *_vitality(race),
            ("Speed", f"{race.skirmish} feet" if race.skirmish else ""),
            ("Senses", race.senses),
            ("Features", race.features),
        )
        suits = f"Suits {suited}." if suited else "Has no known edge in any class that is open."
        return Card(race.in_short, race.about, every_modifier((*PHYSICAL, *MENTAL), race.modifiers), facts, suits)


class PickClass(_PickOrigin):
    def draft_card(self, character: Character, row_id: str) -> Card:
        calling = CLASSES.get(character, row_id)
        races = [RACES.get(character, name) for name in RACES.permitted(character)]
        suited = best_suited({each.label.lower(): fit_of(each, calling) for each in races})
        primary = _labels(calling.primary)
        suits = f"Suits {suited or 'anyone'} with high {primary}." if primary else "Your book says whom it suits."
        facts = (("Relies on", primary or "not known"), *_vitality(calling), ("Features", calling.features))
        modifiers = every_modifier((*PHYSICAL, *MENTAL), calling.modifiers) if calling.modifiers else ()
        return Card(calling.in_short, calling.about, modifiers, facts, suits)
