"""Filling a blank, and handing what was typed in to a campaign."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.character.campaign import Campaign
from rules.engine.creation.book import FromYourBook
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.words import fold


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


class KeepInCampaign(NamedTuple):
    """The character joins the campaign, and its own rows become house rules. The caller stores its new campaign."""

    campaign: Campaign

    def perform(self, context: Context) -> Result:
        character, house = context.character, dict(self.campaign.house)
        if not character.own:
            raise Refusal("You have typed in no rows of your own yet.")
        for table, rows in context.character.own.items():
            # A house rule already outranks an own row of the same name, and so it stays.
            house[table] = {**rows, **house.get(table, {})}
            character = character.with_own(table, {})
        in_rows = [key for key in character.unknown if len(key.location) > 2 and fold(str(key.location[0])) == "own"]
        moved = (key._replace(location=("house", *key.location[1:])) for key in in_rows)
        campaign = self.campaign._replace(house=house, unknown=(*self.campaign.unknown, *moved))
        character = character.with_unknown(tuple(key for key in character.unknown if key not in in_rows))
        return JoinCampaign(campaign).perform(context.on(character))
