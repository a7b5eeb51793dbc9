"""The stylesheet and the colour themes. A theme is a TOML file that gives each role a style, in Rich's words."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rich.color import Color, ColorType
from rich.errors import StyleSyntaxError
from rich.style import Style
from textual.theme import Theme

FOLDER = Path(__file__).parent
STYLESHEET = FOLDER / "charwright.tcss"
FIELD_STYLESHEET = FOLDER / "fields.tcss"
OVERLAY_STYLESHEET = FOLDER / "overlays.tcss"
DEFAULT = "dark"
SIXTEEN_COLOURS = "terminal"
ROLES = (
    *("text", "faint", "rule", "title", "heading", "key", "strong", "banner"),
    *("selected", "field", "cursor", "changed"),
    *("good", "warning", "bad", "bar"),
)
_ANSI_NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")
_MIDDLE_BRIGHTNESS = 3 * 128


class BadTheme(Exception):
    pass


def _is_the_terminals_own(colour: Color | None) -> bool:
    return colour is None or colour.type in (ColorType.DEFAULT, ColorType.STANDARD)


def _css_colour(colour: Color | None) -> str:
    if colour is None or colour.is_default:
        return "ansi_default"
    if colour.type is ColorType.STANDARD and colour.number is not None:
        return f"ansi_{'bright_' if colour.number >= 8 else ''}{_ANSI_NAMES[colour.number % 8]}"
    return colour.get_truecolor().hex


class Palette(NamedTuple):
    name: str
    styles: Mapping[str, Style]
    """Each role's own style. It is drawn over the `text` role, or over whatever ground it stands on."""

    @property
    def needs_many_colours(self) -> bool:
        colours = [colour for style in self.styles.values() for colour in (style.color, style.bgcolor)]
        return not all(map(_is_the_terminals_own, colours))

    def whole(self, role: str) -> Style:
        return self.styles["text"] + self.styles[role]

    def without_colour(self) -> "Palette":
        return Palette(f"{self.name}-plain", {role: style.without_color for role, style in self.styles.items()})

    def theme(self) -> Theme:
        """Textual's theme. The stylesheet finds each role as `$ROLE-color`, `$ROLE-ground` and `$ROLE-style`."""
        variables = {}
        for role in ROLES:
            style = self.whole(role)
            variables[f"{role}-color"] = _css_colour(style.color)
            variables[f"{role}-ground"] = _css_colour(style.bgcolor)
            variables[f"{role}-style"] = " ".join(name for name in _ATTRIBUTES if getattr(style, name)) or "none"
        # Textual's lists leave `reverse` out, and would show no selection at all.
        variables["selected-option-style"] = variables["selected-style"].replace("reverse", "bold underline")
        text = self.styles["text"]
        is_ansi = _is_the_terminals_own(text.color) or _is_the_terminals_own(text.bgcolor)
        variables["backdrop"] = "transparent" if is_ansi else f"{variables['text-ground']} 65%"
        return Theme(
            self.name,
            primary=variables["heading-color"],
            secondary=variables["changed-color"],
            accent=variables["title-color"],
            success=variables["good-color"],
            warning=variables["warning-color"],
            error=variables["bad-color"],
            foreground=variables["text-color"],
            background=variables["text-ground"],
            surface=variables["text-ground"],
            panel=variables["bar-ground"],
            dark=text.bgcolor is None or sum(text.bgcolor.get_truecolor(foreground=False)) < _MIDDLE_BRIGHTNESS,
            ansi=is_ansi,
            variables=variables | {"ansi-background": "ansi_default", "ansi-foreground": "ansi_default"},
        )


def built_in() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.toml"))}


def _style(role: str, words: object) -> Style:
    if role not in ROLES:
        raise BadTheme(f"{role[:60]}: unknown role; the roles are {', '.join(ROLES)}")
    if not isinstance(words, str) or len(words) > 200:
        raise BadTheme(f'{role}: expected a style in quotes, such as "bold yellow on black"')
    try:
        style = Style.parse(words.strip().lower())
    except (StyleSyntaxError, ValueError) as error:
        raise BadTheme(f"{role}: {error}") from None
    if style.link:
        raise BadTheme(f"{role}: a style can't be a link")
    return style


def palette_from(name: str, data: Mapping[str, object], base: Mapping[str, object]) -> Palette:
    """Roles that `data` leaves out are taken from `base`."""
    given = {role.strip().lower(): words for role, words in (*base.items(), *data.items())}
    return Palette(name, {role: _style(role, words) for role, words in given.items()})
