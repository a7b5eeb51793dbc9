"""The names that `keys.toml` may give to keys: those that a terminal really sends."""

from string import ascii_lowercase

from rules.engine.words import spelling_hint

_MOVING = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete")
_MODIFIERS = ("", "shift+", "ctrl+", "alt+", "ctrl+shift+", "alt+shift+", "alt+ctrl+")
_SAME_AS = {
    "ctrl+h": "backspace",
    "ctrl+i": "tab",
    "ctrl+m": "enter",
    "ctrl+[": "escape",
    "ctrl+space": "ctrl+@",
    "alt+b": "ctrl+left",
    "alt+f": "ctrl+right",
}
"""A terminal sends these with the bytes of another key."""
NAMED_KEYS = {
    *("enter", "tab", "shift+tab", "space", "escape", "backspace", "ctrl+@"),
    *("ctrl+backslash", "ctrl+right_square_bracket", "ctrl+circumflex_accent", "ctrl+underscore"),
    *(modifier + key for modifier in _MODIFIERS for key in _MOVING),
    *(f"f{number}" for number in range(1, 25)),
    *(f"{modifier}f{number}" for modifier in ("ctrl+", "alt+") for number in range(1, 13)),
    *(modifier + letter for modifier in ("ctrl+", "alt+", "alt+shift+") for letter in ascii_lowercase),
} - _SAME_AS.keys()


def key_name(typed: str) -> str:
    """A key's name as Textual spells it, with the modifiers in alphabetical order."""
    key = "".join(typed.split())
    if len(key) == 1:
        return key
    *modifiers, plain = key.lower().split("+")
    return "+".join([*sorted(modifiers), plain])


def why_unusable(key: str) -> str:
    if len(key) == 1 or key in NAMED_KEYS:
        return ""
    if key in _SAME_AS:
        return f"a terminal sends {key} as {_SAME_AS[key]}; use that, or another key."
    if key.startswith(("alt+", "ctrl+", "shift+")):
        return f'unknown key "{key[:60]}", or one that terminals do not send; {spelling_hint(key, NAMED_KEYS)}'
    return f'unknown key "{key[:60]}"; {spelling_hint(key, NAMED_KEYS)}'
