"""Which fonts a PDF's text is set in."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import typst

from saves.text import is_narrow

MOST_GLYPHS_NAMED = 12
_MAIN_FAMILY = "Libertinus Serif"
_ANY_FONT_PROBE = b"#sys.inputs.text"
_MAIN_FONT_PROBE = b"#set text(fallback: false)\n#let it = sys.inputs.text\n#it #strong(it) #emph(it)"
# The styles that go best with the main font come first.
_STYLES = ("Serif", "Naskh", "Sans")
# The fonts of Windows, macOS and bare Linux systems that hold several scripts and are named after none.
_GENERAL_FAMILIES = ("Times New Roman", "Nirmala UI", "Geeza Pro", "Segoe UI", "FreeSerif", "DejaVu Sans")


class Typefaces(NamedTuple):
    fonts: typst.Fonts
    families: list[str]
    """The font families in the order in which they are tried. After them, Typst picks."""
    missing: list[str]
    """The characters that no font has."""


def _prints(probe: bytes, characters: Sequence[str], fonts: typst.Fonts) -> bool:
    """Whether the fonts have every character. Typst draws a box for a missing one in silence, except in PDF/A."""
    if not characters:
        return True
    try:
        inputs = {"text": " ".join(characters)}
        typst.compile(probe, font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return False
    return True


def _unprintable(characters: list[str], fonts: typst.Fonts) -> list[str]:
    """The characters that no font has, found by halving. The search stops once there are too many to name."""
    if _prints(_ANY_FONT_PROBE, characters, fonts):
        return []
    if len(characters) == 1:
        return characters
    middle = len(characters) // 2
    first = _unprintable(characters[:middle], fonts)
    return first if len(first) > MOST_GLYPHS_NAMED else first + _unprintable(characters[middle:], fonts)


def _families_for(letters: Sequence[str], installed: Sequence[str]) -> list[str]:
    """The installed font families that suit the letters, best first."""
    # A letter's name starts with its script, and most fonts for a script are named after it.
    scripts = {unicodedata.name(letter, "").partition(" ")[0].title() for letter in letters}
    named = [family for family in installed if scripts.intersection(family.split()) and "Mono" not in family]
    styled = [family for style in _STYLES for family in named if style in family.split()]
    general = [family for family in _GENERAL_FAMILIES if family in installed]
    return list(dict.fromkeys([_MAIN_FAMILY, *styled, *named, *general]))


def typefaces_for(text: str) -> Typefaces:
    unusual = sorted(each for each in set(text) if (each > "\u017f" and each not in "†‡–") or not is_narrow(each))
    letters = [each for each in unusual if unicodedata.category(each).startswith(("L", "M", "Nd"))]
    # Typst's own fonts print the same everywhere. Looking through the machine's is slow, so it waits for a need.
    # A letter that only Typst's maths or monospace font has is such a need; a symbol is not.
    fonts = typst.Fonts(include_system_fonts=False)
    if _prints(_MAIN_FONT_PROBE, letters, fonts) and _prints(_ANY_FONT_PROBE, unusual, fonts):
        return Typefaces(fonts, [_MAIN_FAMILY], [])
    fonts = typst.Fonts()
    return Typefaces(fonts, _families_for(letters, fonts.families()), _unprintable(unusual, fonts))
