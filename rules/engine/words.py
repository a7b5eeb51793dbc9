"""Matching ids as people type them, and the small pieces of English that messages share."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache

_IGNORED_IN_IDS = str.maketrans("", "", " \t\u00a0-_'’\u2011\u2013")
_NOT_IN_IDS = re.compile("['’,()]")
_AMERICAN = {
    "armour": "armor",
    "defence": "defense",
    "traveller": "traveler",
    "manoeuvre": "maneuver",
    "manoeuver": "maneuver",
    "hypnotise": "hypnotize",
    "focussed": "focused",
    "ageing": "aging",
    "&": "and",
}
_SHORT_FORMS = {
    "strength": ("str",),
    "dexterity": ("dex",),
    "toughness": ("tou", "tough", "tgh"),
    "perception": ("per", "perc"),
    "willpower": ("wil", "will"),
    "charisma": ("cha", "chr"),
    "constitution": ("con",),
    "intelligence": ("int",),
    "wisdom": ("wis",),
    "physicaldefense": ("pd",),
    "spelldefense": ("sd",),
    "level": ("lvl",),
    "hitdice": ("hd",),
    "experience": ("xp", "exp"),
    "legend": ("lp", "legendpoints"),
    "opponents": ("opponent",),
    "questofdestiny": ("qod",),
}
_IN_FULL = {short: full for full, forms in _SHORT_FORMS.items() for short in forms}
_ACCENTS = "[\u0300-\u036f]"
_NEAR_ENOUGH = 0.7
_MOST_LISTED = 13


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The form in which `Sky Raider`, `sky_raider` and `SKY-RAIDER` are equal."""
    text = text if text.isascii() else unicodedata.normalize("NFKC", text)
    return text.casefold().translate(_IGNORED_IN_IDS)


def caseless(text: str) -> str:
    """A form for comparing, in which neither letter case counts nor how an accent is encoded."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())


def searchable(text: str) -> str:
    """A form without letter case or accents, so that `thorin` finds `Thörin`."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", re.sub(_ACCENTS, "", unicodedata.normalize("NFD", caseless(text))))


def id_of(label: str) -> str:
    return _NOT_IN_IDS.sub("", label.lower()).replace(" ", "-")


def value_id(*words: str) -> str:
    """The id of a derived value, as it appears in `show --json`."""
    return "_".join(words).lower().replace("-", "_").replace(" ", "_")


def in_american_spelling(text: str) -> str:
    for british, american in _AMERICAN.items():
        text = text.replace(british, american)
    return text


def standard_form(text: str) -> str:
    """The folded form with short forms written out and British spellings made American: `Dex`, `light armour`."""
    folded = in_american_spelling(fold(text))
    return _IN_FULL.get(folded, folded)


def match(text: str, known: Iterable[str]) -> str | None:
    """The known name that the text is a spelling of."""
    by_form = {fold(name): name for name in known}
    return by_form.get(fold(text)) or by_form.get(standard_form(text))


def nearest(text: str, known: Iterable[str]) -> str:
    """The known name that the text may be a slip for, or nothing: a far guess misleads."""
    by_form = {fold(name): name for name in known}
    close = get_close_matches(fold(text[:60]), by_form, n=1, cutoff=_NEAR_ENOUGH)
    return by_form[close[0]] if close else ""


def spelling_hint(text: str, known: Collection[str]) -> str:
    if guess := nearest(text, known):
        return f"did you mean {guess}?"
    return f"use {listed(known, 'or')}." if 0 < len(known) <= _MOST_LISTED else "check its spelling."


def listed(items: Iterable[object], last: str = "and") -> str:
    *head, tail = [str(item) for item in items] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def joined(between: str, *texts: str) -> str:
    """Joins those of the texts that are not empty."""
    return between.join(filter(None, texts))


def number(amount: float) -> str:
    """A number without a needless decimal point."""
    return str(tidy(amount))


def tidy(amount: float) -> float:
    """Drops binary fractions' noise, so that 0.1 + 0.2 silver is 0.3, and 3.0 is 3."""
    if isinstance(amount, int):
        return amount
    rounded = round(amount, 3)
    return int(rounded) if rounded.is_integer() else rounded


def counted(amount: float, noun: str, plural: str = "") -> str:
    plural = plural or f"{noun}s"
    return f"{number(amount)} {noun if amount == 1 else plural}"


def times(amount: int, name: str) -> str:
    return name if amount == 1 else f"{amount} × {name}"


def as_sentence(text: str) -> str:
    """The text with a full stop, unless it is a question."""
    return text if text.endswith("?") else f"{text}."


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def signed_list(amounts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {amount:+}" for name, amount in amounts if amount)


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def short_name(attribute: str) -> str:
    """An attribute's name for a narrow column, such as `Dex`."""
    return attribute[:3].capitalize()
