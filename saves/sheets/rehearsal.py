"""What has come of a rehearsal, in words."""

from typing import NamedTuple

from rules.downtime.rehearsal import MOST_ROUNDS, Rehearsal
from rules.engine.words import counted, listed
from saves.text import one_line, pad, shortened

_LABELS = 28
_TACTICS = (
    "Each uses their best attack or readied spell, dodges at even odds, and gets up when down. "
    "The party gangs up on the most hurt, and opponents strike at random. "
    "Left out: karma that is not required, healing, talents and powers that do no damage, areas, range, surprise "
    "and flight."
)


class Finding(NamedTuple):
    label: str
    figure: str
    is_a_detail: bool = False


def findings_of(rehearsal: Rehearsal) -> list[Finding]:
    """The labels are of one width, as are the figures."""
    found = [
        Finding("The party wins", f"{rehearsal.party_wins:.0%}"),
        Finding("Someone falls", f"{rehearsal.someone_falls:.0%}"),
        *(Finding(f"  {one_line(name)}", f"{share:.0%}", is_a_detail=True) for name, share in rehearsal.falls),
    ]
    if rehearsal.undecided:
        found.append(Finding(f"Open after {MOST_ROUNDS} rounds", f"{rehearsal.undecided:.0%}"))
    found.append(Finding("Rounds, on average", f"{rehearsal.rounds:.1f}"))
    return [
        Finding(pad(shortened(label, _LABELS - 1), _LABELS), f"{figure:>4}", detail) for label, figure, detail in found
    ]


def method_of(rehearsal: Rehearsal) -> str:
    unarmed = f"No attack was found for {listed(rehearsal.unarmed)}. " if rehearsal.unarmed else ""
    return one_line(
        f"{unarmed}From {counted(len(rehearsal.endings), 'fight')}, with the party as it is now. {_TACTICS}"
    )
