"""All that the GM, or one player, may know of a fight."""

from collections.abc import Iterable, Sequence
from itertools import chain
from textwrap import shorten
from typing import NamedTuple

from rules.engine.character.ledger import GM
from rules.engine.sheet import Condition, Fallen, Sheet
from rules.engine.words import joined
from rules.fight.offering import question_text
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.reports import Happening, Report, Secrecy, SeenRoll
from rules.fight.state.secrecy import has_the_turn, is_in_sight, is_place_known, is_plain_to_see, turn_in_sight

_LONGEST_QUOTE = 90
_ONLOOKER = "any player"


class Line(NamedTuple):
    """A line of a log."""

    at: float
    text: str
    """The whole line in words, with its roll."""
    who: str = ""
    """The fighter's name, and those of the targets."""
    by: str = ""
    kind: Happening = Happening.NOTE
    roll: SeenRoll | None = None
    after_the_roll: str = ""
    """For a line with a roll, the rest of its text."""
    name: str = ""
    """The fighter's name alone."""


class Sighting(NamedTuple):
    """One fighter, as the viewer sees them."""

    id: str
    name: str
    is_opponent: bool
    fallen: Fallen | None
    conditions: tuple[str, ...]
    takes_turns: bool = True
    """Whether the viewer knows their place in the order."""
    initiative: int | None = None
    is_awaited: bool = False
    has_acted: bool = False
    is_holding: bool = False
    is_hidden: bool = False
    questions: tuple[str, ...] = ()
    sheet: Sheet | None = None
    is_absent: bool = False


class View(NamedTuple):
    round: int
    turn: str
    fighters: tuple[Sighting, ...]
    """In the order of their turns."""
    log: tuple[Line, ...]
    is_secret: bool = False

    def fighter(self, fighter_id: str) -> Sighting | None:
        return next((each for each in self.fighters if each.id == fighter_id), None)


def _seen_roll(report: Report, viewer: str) -> SeenRoll | None:
    if (roll := report.roll) is None:
        return None
    against = roll.against if viewer == GM or roll.is_difficulty_known else ""
    if viewer == GM or report.secrecy is Secrecy.NONE:
        label = f"{roll.label} {roll.modifier:+}" if roll.modifier else roll.label
        return SeenRoll(label, roll.total, against, roll.verdict, roll.faces, roll.succeeds)
    verdict, succeeds = (roll.verdict, roll.succeeds) if report.targets else ("", None)
    if report.secrecy is Secrecy.SECRET:
        return SeenRoll(roll.label, verdict=verdict, succeeds=succeeds) if report.targets else None
    return SeenRoll(roll.label, roll.total, against, verdict, succeeds=succeeds)


def _line(report: Report, viewer: str) -> Line | None:
    if viewer != GM and report.secrecy is Secrecy.HIDDEN:
        return None
    roll, message = _seen_roll(report, viewer), report.text if viewer in (GM, report.fighter) else report.seen
    if viewer == GM and roll and report.secrecy in (Secrecy.SECRET, Secrecy.HIDDEN):
        message = joined(" ", message, "(In secret.)")
    if not (text := joined(" ", roll.text if roll else "", message)):
        return None
    is_obvious = report.fighter == viewer and not report.targets and report.kind is Happening.DEED
    targets = "" if report.targets == (report.name,) else ", ".join(report.targets)
    who = "" if is_obvious else joined(" → ", report.name, targets)
    return Line(report.at, text, who, report.by if who else "", report.kind, roll, message if roll else "", report.name)


def lines_of(fight: Fight, reports: Iterable[Report], viewer: str) -> tuple[Line, ...]:
    """What the viewer may read of any of the fight's reports. A player reads nothing from before they came."""
    since = 0 if viewer == GM else fight.fighters[viewer].seated_at
    lines = (_line(report, viewer) for report in reports if report.at >= since)
    return tuple(line for line in lines if line)


def _gist(lines: Sequence[Line]) -> str:
    announcements = (each for each in lines if not each.who and each.kind is Happening.TURN)
    main = next(chain(announcements, lines), None)
    return shorten(joined(": ", main.who, main.text), _LONGEST_QUOTE, placeholder="…") if main else ""


def report_of_undoing(fight: Fight, reports: Sequence[Report], *, is_felt: bool) -> Report:
    """The players hear of it only if they could see the act, or if it `is_felt` in one of their characters.

    It is quoted to them as far as an onlooker read it, unless one of them has come since.
    """
    quote, seen = _gist(lines_of(fight, reports, GM)), ""
    if is_felt or any(lines_of(fight, reports, each.id) for each in fight.party):
        since = max((each.seated_at for each in fight.party), default=0)
        lines = filter(None, (_line(each, _ONLOOKER) for each in reports if each.at >= since))
        open_quote = _gist([line._replace(text=line.roll.label) if line.roll else line for line in lines])
        seen = f"The GM took back: {open_quote}" if open_quote else "The GM took that back."
    return Report(Happening.NOTE, f"Taken back: {quote}" if quote else "The last change is taken back.", seen)


def _condition_text(condition: Condition, bearer: Fighter) -> str:
    """A round in which the bearer has acted is no longer one of those that are left."""
    rounds = condition.rounds - bearer.standing.has_acted
    return f"{condition.label}, {rounds} rounds" if rounds > 1 else condition.label


def _sighting(fight: Fight, fighter: Fighter, viewer: str) -> Sighting:
    sheet, standing = fighter.sheet, fighter.standing
    knows_all = viewer in (GM, fighter.id)
    if knows_all:
        conditions = tuple(_condition_text(each, fighter) for each in sheet.conditions)
    else:
        conditions = tuple(each.label for each in sheet.conditions if is_plain_to_see(each))
    sighting = Sighting(fighter.id, fighter.name, fighter.is_opponent, sheet.fallen, conditions)
    if not knows_all and not is_place_known(fight, fighter):
        return sighting._replace(takes_turns=False)
    sighting = sighting._replace(initiative=standing.initiative, has_acted=standing.has_acted)
    if fighter.is_opponent and not knows_all:
        return sighting
    return sighting._replace(
        is_awaited=bool(fight.round) and fighter.is_awaited,
        is_holding=standing.is_holding and not has_the_turn(fight, fighter, by_gm=viewer == GM),
        is_hidden=standing.is_hidden,
        is_absent=standing.is_absent,
        questions=tuple(question_text(fight, fighter, each, by_gm=viewer == GM) for each in fighter.questions),
        sheet=sheet if knows_all else None,
    )


def view(fight: Fight, viewer: str) -> View:
    """The fight as the GM sees it, or as the player of the fighter with that id does."""
    log = lines_of(fight, fight.log, viewer)
    if viewer == GM:
        fighters = tuple(_sighting(fight, each, GM) for each in fight.in_order())
        return View(fight.round, fight.turn, fighters, log, fight.is_secret)
    in_order = fight.in_order()
    if fight.is_secret:
        in_order = [*(each for each in in_order if not each.is_opponent), *fight.opponents]
    fighters = tuple(_sighting(fight, each, viewer) for each in in_order if is_in_sight(fight, each))
    turn = turn_in_sight(fight)
    is_turn_known = any(each.id == turn and each.takes_turns for each in fighters)
    return View(fight.round, turn if is_turn_known else "", fighters, log)
