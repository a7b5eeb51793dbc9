"""Joining a campaign, and following its changes. The player always sees first what would change."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from rules import Refusal, apply, derive
from rules.catalogue import follows, load, sheet_of
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.sheet import differences
from rules.engine.words import fold
from tui.base.app import BaseApp
from tui.dialogs.menu import Menu, MenuItem

Join = Callable[[Campaign | None], object]
_JOINING = "Yes, join it"


def _listed(heading: str, changes: Sequence[str]) -> list[str]:
    return [f"{heading}:", *(f"• {change}" for change in changes)] if changes else [f"{heading}: nothing changes."]


def _give_up_secrets(character: Character, join: Join) -> None:
    """A copy from before release 1.3 has the GM's unfound thread items. Joining it anew takes them out."""
    if any(table.secret_rows(character) for table in load(character.game).tables):
        join(character.campaign)


def _confirmation(topic: str, yes: str, character: Character, campaign: Campaign | None, join: Join) -> Menu:
    changed = apply(character, JoinCampaign(campaign), Random()).character
    game, no_campaign = load(character.game), Campaign(character.game)
    copies = (game.for_players(each or no_campaign) for each in (character.campaign, campaign))
    old, new = (sheet_of(each)._replace(problems=()) for each in copies)
    effects = [line for line in differences(derive(character), derive(changed)) if not line.startswith("Campaign:")]
    text = "\n".join([*_listed("For this character", effects), "", *_listed("In the rules", differences(old, new))])
    keep = partial(_give_up_secrets, character, join)
    choices = [MenuItem(yes, partial(join, campaign)), MenuItem("No, keep the rules as they are", keep)]
    return Menu(topic, choices, text)


def _campaigns_for(app: BaseApp, character: Character) -> list[Campaign]:
    return [each for each in app.setup.library.campaigns.readable() if each.game == character.game]


def offer_changes(app: BaseApp, character: Character, join: Join) -> None:
    """Asks whether to follow the campaign, if it differs from the character's copy."""
    carried, current = character.campaign, app.setup.campaign
    if current is None and carried is not None:
        current = app.setup.library.campaigns.named_like(carried)
    if current is not None and follows(character, current):
        _give_up_secrets(character, join)
    elif current is not None:
        has_changed = carried is not None and fold(carried.name) == fold(current.name)
        topic = f"{current.name} has changed. Follow it?" if has_changed else f"Join {current.name}?"
        app.show(_confirmation(topic, "Yes, change the rules" if has_changed else _JOINING, character, current, join))


def choose_campaign(app: BaseApp, character: Character, join: Join) -> None:
    def ask(topic: str, campaign: Campaign | None) -> None:
        app.show(_confirmation(topic, _JOINING if campaign else "Yes, leave it", character, campaign, join))

    choices = [MenuItem(each.name, partial(ask, f"Join {each.name}?", each)) for each in _campaigns_for(app, character)]
    if character.campaign:
        choices.append(MenuItem("No campaign", partial(ask, "Leave the campaign?", None)))
    if not choices:
        raise Refusal(f"There is no campaign for {load(character.game).title} yet. Make one in the library.")
    app.show(Menu("Campaign", choices))
