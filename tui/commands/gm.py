"""The `award` command."""

from argparse import Namespace
from random import Random

from rules import Refusal, apply
from rules.catalogue import load
from rules.engine.actions.entries import RecordEvent
from saves.editing.sharing import commit
from saves.library.finding import expanded, find_only
from saves.table.logs import gms_stamp, log_for_player
from saves.text import one_line
from saves.toml import Unreadable, reason
from tui.output import result


def award(arguments: Namespace) -> int:
    """Gives each character the award. No file is changed unless all can be read and can take it."""
    library, amount = arguments.library, arguments.amount
    named = [find_only(library, name) for name in expanded(library, arguments.files)]
    found = {stored.path: stored for stored in named}
    awarded = []
    rng = Random()
    for stored in found.values():
        character, game = stored.document, load(stored.document.game)
        if (event := game.advancement.award(amount)) is None:
            raise Refusal(f"{stored.path}: {game.title} has no points to award; record its levels in the app")
        try:
            changed = apply(character, RecordEvent(event, arguments.note), rng, gms_stamp()).character
        except Refusal as refusal:
            raise Refusal(f"{stored.path}: {refusal}") from None
        awarded.append((stored, changed, game.advancement.award_name))
    failures = []
    for stored, changed, name in awarded:
        try:
            path = commit(library, stored, changed).path
            assert path
            log_for_player(path, f"Awarded: {amount:,} {name}. {arguments.note}".strip())
            result(one_line(f"{stored.document.name or stored.path}: {amount:,} {name}"))
        except Refusal as refusal:
            failures.append(f"{stored.path}: {refusal}")
        except OSError as error:
            failures.append(f"{stored.path}: {reason(error)}")
        except Unreadable as error:
            failures.append(str(error))
    if failures:
        raise Refusal(f"not awarded to {'; '.join(failures)}")
    return 0
