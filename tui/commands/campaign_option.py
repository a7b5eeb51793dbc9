"""The campaign under which a command runs."""

from argparse import Namespace

from rules.engine.character.campaign import Campaign
from saves.library import Stored
from saves.library.finding import find
from tui.output import note


def stored_campaign(arguments: Namespace) -> Stored[Campaign] | None:
    """The campaign that `--campaign` names. Its typos are reported, since each leaves a usual rule in force."""
    if not arguments.campaign:
        return None
    stored = find(arguments.library.campaigns, arguments.campaign)
    for key in stored.document.unknown[:20]:
        note(f"{stored.path}: the {key.complaint}")
    return stored


def campaign_of(arguments: Namespace) -> Campaign | None:
    if arguments.guest:
        campaign: Campaign | None = arguments.guest.campaign
        return campaign
    return stored.document if (stored := stored_campaign(arguments)) else None
