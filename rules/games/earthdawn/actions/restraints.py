"""What a condition keeps its bearer from doing."""

from collections.abc import Sequence

from rules.engine.career.conditions import bar_text
from rules.engine.errors import Refusal
from rules.engine.sheet import Bar, Rollable, Sheet
from rules.engine.sheet.roll_kinds import Purpose
from rules.engine.words import joined, listed
from rules.games.earthdawn.adept.talent_lists import LIFE_CHECK
from rules.games.earthdawn.tables import Talent

RESIST_TAUNT = "resist-taunt"


def why_barred(bar: Bar, sheet: Sheet, foes: Sequence[str] = ()) -> str:
    """A bar that names foes holds if any of them is aimed at."""
    for terms in (each.terms for each in sheet.conditions if each.terms.bars == bar):
        if not terms.foes or any(each in terms.foes for each in foes):
            whom = joined(" ", "" if bar is Bar.ATTACK else "against", listed(terms.foes)) if terms.foes else ""
            deed = joined(" ", sheet.name or "You", bar_text(terms), whom)
            return f"{deed} while {terms.name} holds."
    return ""


def is_an_act(test: Rollable, talent: Talent) -> bool:
    """Other tests befall their maker, as initiative and Knockdown do, or resist something."""
    if talent.resists or talent.id in (RESIST_TAUNT, LIFE_CHECK):
        return False
    purpose = test.kind.purpose
    return purpose in (Purpose.ATTACK, Purpose.DODGE, Purpose.HEALING) or (purpose is Purpose.TEST and bool(talent.id))


def require_conscious(sheet: Sheet) -> None:
    if sheet.fallen:
        raise Refusal(f"The {sheet.fallen} can't act.")


def require_able(sheet: Sheet) -> None:
    require_conscious(sheet)
    if refusal := why_barred(Bar.ACTION, sheet):
        raise Refusal(refusal)
