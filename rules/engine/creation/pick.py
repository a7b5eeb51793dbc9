"""Pick one row of a table."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.step import CreationStep
from rules.engine.schema.shapes import Blankable
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OWN
from rules.engine.tables import AnyTable, R_co, Table
from rules.engine.words import listed, with_article

_LONGEST_IN_SHORT = 24
_LONGEST_ABOUT = 160
_MOST_SUITED = 3


class Card(NamedTuple):
    """What a newcomer is told about a race, a class or the like."""

    in_short: str = ""
    """A few words for a list's column."""
    about: str = ""
    modifiers: Sequence[tuple[str, int]] = ()
    """Every attribute's label with its modifier, or none for a kind of row that has no modifiers."""
    facts: Sequence[tuple[str, str]] = ()
    """Labels, each with its text."""
    suits: str = ""


def every_modifier(attributes: Iterable[str], modifiers: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(name.capitalize(), modifiers.get(name, 0)) for name in attributes]


def best_suited(fits: Mapping[str, int]) -> str:
    """The few labels whose fit is best and above 0, such as `a Thief or an Archer`."""
    best = sorted((label for label, fit in fits.items() if fit > 0), key=lambda label: -fits[label])
    return listed(map(with_article, best[:_MOST_SUITED]), "or")


def choice_key(path: str, table: AnyTable) -> Key[str]:
    return Key(path, Blankable(table.choice), "")


class PickOne(CreationStep, Generic[R_co]):
    takes_own = True
    required = True

    def __init__(self, table: Table[R_co], key: Key[str]) -> None:
        self.table, self.key = table, key
        self.id, self.title = table.noun.replace(" ", "-"), table.noun.capitalize()
        self.keys = (key,)

    def chosen(self, character: Character) -> R_co:
        return self.table.get(character, character[self.key])

    def card(self, character: Character, row_id: str) -> Card:
        """The row's card. A player's or a campaign's row may lack texts, or have longer ones than a card holds."""
        card, noun = self.draft_card(character, row_id), with_article(self.table.noun)
        if self.table.get(character, row_id).source == OWN:
            in_short, about = f"{noun} of your own", f"This is {noun} that you typed in. Show it to your GM."
        else:
            in_short, about = "from your campaign", f"This is {noun} of your campaign. Ask your GM about it."
        facts = [(label, text) for label, text in card.facts if text]
        if len(card.about) > _LONGEST_ABOUT:
            facts.append(("Notes", card.about))
        elif card.about:
            about = card.about
            in_short = about if len(about) <= _LONGEST_IN_SHORT else in_short
        return Card(card.in_short or in_short, about, card.modifiers, facts, card.suits)

    def draft_card(self, character: Character, row_id: str) -> Card:
        """What the game has to say of the row. Any of its texts may be empty."""
        return Card()

    def weight(self, character: Character, row_id: str) -> float:
        """How much a suggestion favours the row. One of zero is suggested only if all are zero."""
        return 1

    def choose(self, character: Character, row_id: str) -> Character:
        return character.set(self.key, row_id)

    def refusal(self, character: Character, row_id: str) -> str:
        if self.table.permits(character, row_id):
            return ""
        label = self.table.get(character, row_id).label
        allowed = self.table.permitted_text(character)
        return f"The campaign does not allow {label}. Choose {allowed}."

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        row = self.chosen(character)
        if not row.id:
            if self.required:
                sheet.problem(f"{self.id}-missing", "unfinished", self.id, f"Choose {with_article(self.table.noun)}.")
        elif refusal := self.refusal(character, row.id):
            sheet.problem(f"{self.id}-not-allowed", "illegal", self.id, refusal)
        elif row.source == OWN and row.id not in self.table.packaged:
            message = f"{row.label} is the player's own {self.table.noun}. Show it to the GM."
            sheet.problem(f"{self.id}-own", "advice", self.id, message)

    def fill(self, character: Character, rng: Random) -> Character:
        if character[self.key]:
            return character
        permitted = self.table.permitted(character)
        weights = [self.weight(character, row_id) for row_id in permitted]
        return self.choose(character, rng.choices(permitted, weights if any(weights) else None)[0])
