"""Saving a character's own rows as a campaign's house rules."""

from contextlib import suppress
from pathlib import Path

from rules import Refusal
from rules.catalogue import load
from rules.engine.actions.book import with_rows_of
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.words import fold
from saves.library import Campaigns, Conflict, Stored
from saves.library.writing import free_path_for, save_as
from saves.toml import Unreadable


def campaigns_for(folder: Campaigns, character: Character) -> list[Stored[Campaign]]:
    """The character's own campaign, even if the library lacks it. Without one, all those of its game."""
    stored = []
    for path in folder.files():
        with suppress(Unreadable):
            stored.append(folder.open(Path(path)))
    of_the_game = [each for each in stored if each.document.game == character.game]
    if (carried := character.campaign) is None:
        return of_the_game
    return [each for each in of_the_game if fold(each.document.name) == fold(carried.name)] or [Stored(carried)]


def save_rows(folder: Campaigns, stored: Stored[Campaign], character: Character) -> None:
    """Call it before the character gives the rows up, so that they are always in one file or the other."""
    campaign = with_rows_of(character, load(character.game), stored.document)
    path = stored.path or free_path_for(folder.root, campaign)
    try:
        save_as(folder, stored._replace(document=campaign), path, stored.fingerprint)
    except Conflict:
        raise Refusal(f"{campaign.name} has just been changed by someone else. Try again.") from None
    except OSError as error:
        raise Refusal(f"{campaign.name} can't be saved: {error.strerror}.") from None
