"""Filling a blank, and handing what was typed in to a campaign."""

from collections.abc import Collection
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.creation.book import FromYourBook
from rules.engine.errors import Refusal
from rules.engine.game import Game
from rules.engine.result import Result
from rules.engine.schema.reading import UnknownKey
from rules.engine.words import fold, match


class SetFigure(NamedTuple):
    """Fills a blank, as in `SetFigure("hit_points", 31)`. None opens the blank again."""

    name: str
    amount: int | None

    def perform(self, context: Context) -> Result:
        step, character = context.game.step(FromYourBook), context.character
        if self.name not in step.blanks:
            raise Refusal(f"{context.game.title} has no blank called {self.name}.")
        figures, levels = dict(character[step.key]), dict(character[step.levels_key])
        if self.amount is None:
            figures.pop(self.name, None)
            levels.pop(self.name, None)
        else:
            figures[self.name] = step.blanks[self.name].shape.checked(self.amount)
            is_new = figures != character[step.key] or any(each.id == self.name for each in context.sheet.outgrown)
            if step.blanks[self.name].by_level and is_new:
                levels[self.name] = context.sheet.values["level"].whole
        return Result(character.set(step.key, figures).set(step.levels_key, levels))


def _tables_to_share(character: Character, game: Game) -> list[str]:
    return [name for name in character.own if not game.table(name).is_secret]


def _keys_in_rows(character: Character, tables: Collection[str]) -> list[UnknownKey]:
    in_rows = (key for key in character.unknown if len(key.location) > 2 and fold(str(key.location[0])) == "own")
    return [key for key in in_rows if match(str(key.location[1]), tables)]


def with_rows_of(character: Character, game: Game, campaign: Campaign) -> Campaign:
    """The campaign with the character's own rows as house rules. Those that would be secret there are left out."""
    house, tables = dict(campaign.house), _tables_to_share(character, game)
    if not tables:
        raise Refusal("You have typed in no rows of your own that a campaign could share.")
    for table in tables:
        # A house rule already outranks an own row of the same name, and so it stays.
        house[table] = {**character.own[table], **house.get(table, {})}
    moved = (key._replace(location=("house", *key.location[1:])) for key in _keys_in_rows(character, tables))
    return campaign._replace(house=house, unknown=(*campaign.unknown, *moved))


class KeepInCampaign(NamedTuple):
    """The character joins the campaign `with_rows_of` its own, which the caller stores."""

    campaign: Campaign

    def perform(self, context: Context) -> Result:
        character, game = context.character, context.game
        campaign, tables = with_rows_of(character, game, self.campaign), _tables_to_share(character, game)
        moved = _keys_in_rows(character, tables)
        for table in tables:
            character = character.with_own(table, {})
        character = character.with_unknown(tuple(key for key in character.unknown if key not in moved))
        return JoinCampaign(campaign).perform(context.on(character))
