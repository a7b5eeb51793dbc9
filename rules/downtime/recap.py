"""Lines that people write into the log, and the recap of the last evening."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from rules.catalogue import downtime_of
from rules.engine.character.ledger import GM
from rules.engine.errors import Refusal
from rules.engine.words import joined, listed, times
from rules.fight.scene import Scene
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.reports import Happening, Report
from rules.fight.state.secrecy import is_seen_by_all

LONGEST_LINE = 500
SECONDS_BETWEEN_EVENINGS = 6 * 3600


class WriteLine(NamedTuple):
    text: str
    is_private: bool = False
    """Whether only the GM, who wrote it, reads it."""

    def play(self, scene: Scene) -> None:
        if not (text := " ".join(self.text.split())) or len(text) > LONGEST_LINE:
            raise Refusal(f"A line has from 1 to {LONGEST_LINE} characters.")
        writer = None if scene.is_played_by(GM) else scene.actor
        memory = f"{writer.name if writer else 'The GM'}: “{text}”"
        if self.is_private:
            scene.require_the_gm()
            scene.report(Happening.NOTE, f"“{text}” (Yours alone.)", memory=memory)
        else:
            scene.report_to_all(Happening.NOTE, f"“{text}”", writer.id if writer else "", memory=memory)


class Memory(NamedTuple):
    at: float
    text: str
    is_private: bool = False

    @property
    def text_for_the_gm(self) -> str:
        return f"{self.text} (Yours alone.)" if self.is_private else self.text


class Recap(NamedTuple):
    began_at: float = 0
    memories: tuple[Memory, ...] = ()
    """The oldest first."""
    advances: tuple[tuple[str, str], ...] = ()
    """Each character's name, and how it has grown since the evening began."""


def _since_the_last_evening(newest_first: Iterable[Report]) -> list[Report]:
    """An evening is a stretch without a long pause, in which the GM did something that the players remember."""
    reports: list[Report] = []
    is_an_evening = False
    for report in newest_first:
        if is_an_evening and reports[-1].at - report.at > SECONDS_BETWEEN_EVENINGS:
            break
        reports.append(report)
        is_an_evening |= bool(report.memory) and report.by == GM and is_seen_by_all(report)
    return reports[::-1]


def _advances(fighter: Fighter, since: datetime) -> str:
    """They are read from the ledger, so one that was made at home counts, and one that was undone does not."""
    character = fighter.body.character
    kinds = downtime_of(character.game).advances(character, fighter.sheet)
    subjects: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in character.ledger:
        day, moment, _ = entry.stamp
        if type(entry.event) in kinds and day and datetime.combine(day, moment or since.time()) >= since:
            subjects[entry.kind.label][entry.kind.subject_of(entry.event, character)] += 1
    texts = []
    for label, counts in sorted(subjects.items(), key=lambda each: len(each[1]) - ("" in each[1])):
        named = listed(times(count, subject) for subject, count in counts.items() if subject)
        texts.append(joined(": ", times(counts[""], label) if counts[""] else label, named))
    return "; ".join(texts)


def recap(fight: Fight, newest_first: Iterable[Report], viewer: str, local_time: Callable[[float], datetime]) -> Recap:
    """The last evening and what has followed it, as far as the viewer may know. A player reads their own advances.

    `local_time` turns a report's time into that of the ledgers' stamps.
    """
    reports = _since_the_last_evening(newest_first)
    seated_at = 0 if viewer == GM else fight.fighters[viewer].seated_at
    kept = (each for each in reports if each.memory and each.at >= seated_at)
    memories = [Memory(each.at, each.memory, not is_seen_by_all(each)) for each in kept]
    memories = [each for each in memories if viewer == GM or not each.is_private]
    if not memories:
        return Recap()
    earlier = [each.at for each in reports if memories[0].at - each.at < SECONDS_BETWEEN_EVENINGS]
    since = local_time(earlier[0]).replace(microsecond=0)
    advances = ((each.name, _advances(each, since)) for each in fight.party if viewer in (GM, each.id))
    return Recap(memories[0].at, tuple(memories), tuple((name, text) for name, text in advances if text))
