"""Every action with its default keys. Bindings, the key bar, help, the palette and the manual all read this."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen

T = TypeVar("T")

_NO_KEY = "none-"


class Shortcut(NamedTuple):
    keys: tuple[str, ...]
    label: str
    """The word in the key bar. An action without one stays out of it."""
    description: str


# In a text field letters are typed, so an action that is of use there has a second key.
SHORTCUTS = {
    "up": Shortcut(("up",), "", "Select the row above"),
    "down": Shortcut(("down",), "", "Select the row below"),
    "left": Shortcut(("left", "-"), "", "Lower, or move left"),
    "right": Shortcut(("right", "+"), "", "Raise, or move right"),
    "page-up": Shortcut(("pageup",), "", "Go up a page"),
    "page-down": Shortcut(("pagedown",), "", "Go down a page"),
    "first": Shortcut(("home",), "", "Go to the start"),
    "last": Shortcut(("end",), "", "Go to the end"),
    "erase": Shortcut(("backspace",), "", "Erase the last character"),
    "erase-next": Shortcut(("delete",), "", "Erase the next character"),
    "erase-all": Shortcut(("ctrl+u",), "", "Erase back to the start of the line"),
    "new-line": Shortcut(("ctrl+j",), "new line", "Start a new line"),
    "press": Shortcut(("space",), "", "Act on the selected row"),
    "accept": Shortcut(("enter",), "next", "Accept and go on"),
    "back": Shortcut(("escape",), "back", "Go back"),
    "search": Shortcut(("/",), "search", "Search the list"),
    "next-step": Shortcut(("tab",), "", "Go to the next step, choosing nothing"),
    "previous-step": Shortcut(("shift+tab",), "", "Go to the step before"),
    "go-to": Shortcut(("g", "ctrl+t"), "go to", "Go to any step"),
    "play": Shortcut(("p",), "play", "Play this character"),
    "suggest": Shortcut(("s", "ctrl+g"), "suggest", "Suggest this step's choices"),
    "finish": Shortcut(("f", "ctrl+f"), "finish", "Finish all open steps with suggestions"),
    "explain": Shortcut(("e", "ctrl+e"), "explain", "Explain the selected number"),
    "save": Shortcut(("ctrl+s",), "save", "Save"),
    "save-as": Shortcut((), "", "Save in another place"),
    "undo": Shortcut(("ctrl+z",), "undo", "Undo"),
    "redo": Shortcut(("ctrl+y",), "", "Redo"),
    "export": Shortcut(("x",), "export", "Export or print the sheet: PDF, HTML, Markdown, text"),
    "copy": Shortcut(("y",), "", "Copy the sheet to the clipboard"),
    "waive": Shortcut(("w",), "waive", "Waive the selected problem"),
    "adjust": Shortcut(("a",), "adjust", "Adjust the selected number"),
    "exceptions": Shortcut(("d",), "remove", "Remove a waiver, an adjustment or a row of your own"),
    "campaign": Shortcut((), "", "Join or leave a campaign"),
    "resume": Shortcut(("ctrl+r",), "resume draft", "Resume this file's unsaved work"),
    "versions": Shortcut(("ctrl+v",), "", "Restore an earlier version"),
    "library": Shortcut(("ctrl+l",), "", "Close, and go to the library"),
    "method": Shortcut(("m",), "method", "Change how the scores are made"),
    "roll": Shortcut(("r",), "roll", "Roll the scores"),
    "table-dice": Shortcut(("t",), "type rolls", "Type totals that were rolled at the table"),
    "array": Shortcut(("k",), "other array", "Use another style's array"),
    "compare": Shortcut(("o",), "odds", "Compare the methods' odds"),
    "own-row": Shortcut(("n", "ctrl+o"), "new own", "Type in a race, class or the like of your own"),
    "own-item": Shortcut(("n", "ctrl+o"), "new own", "Type in an item, skill or spell of your own"),
    "edit-own": Shortcut(("c",), "edit", "Change or rename the selected row of your own"),
    "keep-rows": Shortcut(("k",), "keep", "Keep the rows that you typed in a campaign"),
    "stow": Shortcut(("ctrl+w",), "stow", "Stow the selected item, or take it out again"),
    "attune": Shortcut(("u",), "attune", "Put the selected spell into a matrix"),
    "leave-open": Shortcut(("u",), "leave open", "Leave the other spells unchosen"),
    "remove-rule": Shortcut(("d",), "remove", "Remove the selected house rule"),
    "karma-roll": Shortcut(("k",), "+karma", "Roll with karma"),
    "hit": Shortcut(("h",), "hit", "Take a hit"),
    "recover": Shortcut(("c",), "recover", "Recover from damage"),
    "conditions": Shortcut(("o",), "conditions", "Set or end a condition"),
    "next-round": Shortcut(("r",), "round", "Go on to the next round"),
    "end-fight": Shortcut(("f",), "end fight", "End the fight, and what lasts only for it"),
    "real-dice": Shortcut(("=",), "real dice", "Type the total of real dice for the selected roll"),
    "log": Shortcut(("l",), "log", "Read the whole log"),
    "strain": Shortcut(("t",), "strain", "Take 1 Strain"),
    "new-day": Shortcut(("n",), "new day", "Start a new day"),
    "karma": Shortcut(("b",), "karma", "Buy or spend karma, or be healed"),
    "money": Shortcut(("m",), "money", "Gain or spend money"),
    "items": Shortcut(("i",), "items", "Go to the gear: buy, sell, name, forge or stow"),
    "stamina": Shortcut(("t",), "stamina", "Spend or regain stamina"),
    "resolve": Shortcut(("v",), "resolve", "Spend or regain resolve"),
    "award": Shortcut(("a",), "award", "Record an award"),
    "learn": Shortcut(("n",), "learn", "Learn a knack, a skill or another discipline"),
    "remove-entry": Shortcut(("d",), "remove", "Remove the selected entry"),
    "new": Shortcut(("ctrl+n",), "new", "Make a new one"),
    "instant": Shortcut(("ctrl+g",), "instant", "Make a random character at once"),
    "example": Shortcut(("ctrl+e",), "example", "Open an example"),
    "open-in-play": Shortcut(("ctrl+o",), "play", "Open the selected character in play"),
    "duplicate": Shortcut(("ctrl+d",), "duplicate", "Duplicate"),
    "rename": Shortcut(("ctrl+r",), "rename", "Rename"),
    "delete": Shortcut(("ctrl+x", "delete"), "delete", "Delete to the trash"),
    "trash": Shortcut(("ctrl+t",), "trash", "Restore from the trash"),
    "mark": Shortcut(("tab", "space"), "", "Mark for the party"),
    "party": Shortcut(("ctrl+f",), "party", "Show the marked characters as a party"),
    "campaigns": Shortcut(("ctrl+k",), "campaigns", "Make and edit campaigns"),
    "table": Shortcut(("f2",), "table", "Open the GM's table"),
    "initiative": Shortcut(("i",), "initiative", "Begin the fight, or roll initiative for new opponents"),
    "next-turn": Shortcut(("t",), "turn", "Go on to the next turn"),
    "add-opponents": Shortcut(("n",), "opponents", "Add opponents"),
    "edit-opponent": Shortcut(("e",), "edit", "Change or rename the selected opponent"),
    "remove-opponent": Shortcut(("d",), "remove", "Remove the selected opponent"),
    "encounters": Shortcut(("ctrl+o",), "encounters", "Start or resume an encounter"),
    "copy-opponent": Shortcut(("ctrl+d",), "copy", "Add another like the selected opponent"),
    "hide": Shortcut(("x",), "hide", "Hide the selected opponent from the players, or show it"),
    "own-dice": Shortcut(("y",), "", "Roll for the selected fighter with real dice"),
    "secret": Shortcut(("v",), "secret", "Switch between open and secret rolls"),
    "theme": Shortcut((), "", "Change the colour theme"),
    "palette": Shortcut(("ctrl+p",), "all", "Search all commands"),
    "help": Shortcut(("?", "f1"), "help", "Help"),
    "quit": Shortcut(("ctrl+c", "ctrl+q"), "", "Quit"),
}

_SHOWN = {"enter": "⏎", "escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "f1": "F1", "f2": "F2"}


def _key_list(action_id: str, keys: Sequence[str]) -> str:
    """An action without a key gets one that no keyboard has, and so stays in the palette."""
    return ",".join("comma" if key == "," else key for key in keys) or f"{_NO_KEY}{action_id}"


def bind(action_id: str, action: str = "", label: str | None = None, *, priority: bool = False) -> Binding:
    """An action's binding. By default it calls the method named after the id, and has the usual label."""
    keys, usual_label, description = SHORTCUTS[action_id]
    label = usual_label if label is None else label
    action = action or action_id.replace("-", "_")
    return Binding(_key_list(action_id, keys), action, label, bool(label), None, priority, description, action_id)


def keys_of(action_id: str, chosen: Mapping[str, Sequence[str]]) -> Sequence[str]:
    """A key that the user has given to one action is no longer another's."""
    taken = {key for keys in chosen.values() for key in keys}
    return chosen.get(action_id, [key for key in SHORTCUTS[action_id].keys if key not in taken])


def keymap(chosen: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Textual drops all bindings of a key that it moves, so the actions that share one are listed too."""
    moved = {key for action_id, keys in chosen.items() for key in (*keys, *SHORTCUTS[action_id].keys)}
    affected = [name for name, shortcut in SHORTCUTS.items() if name in chosen or moved.intersection(shortcut.keys)]
    return {name: _key_list(name, keys_of(name, chosen)) for name in affected}


def shown(key: str) -> str:
    if key.startswith(_NO_KEY):
        return ""
    if key == "enter" and os.environ.get("TERM") == "linux":
        return key  # The console's font has no such symbol.
    return _SHOWN.get(key) or format_key(key).replace("ctrl+", "^")


class Command(NamedTuple):
    """An action that can be done now, with its key as it is shown."""

    id: str
    key: str
    binding: Binding
    node: DOMNode


def commands_on(screen: Screen[T]) -> list[Command]:
    """What can be done on a screen, nearest the focus first. Each has the first of its keys that works there."""
    found: dict[str, Command] = {}
    for node, binding, _, _ in screen.active_bindings.values():
        if binding.id in SHORTCUTS:
            found.setdefault(binding.id, Command(binding.id, shown(binding.key), binding, node))
    return list(found.values())


OBVIOUS_KEYS = (
    *("up", "down", "left", "right", "page-up", "page-down", "first", "last"),
    *("erase", "erase-next", "erase-all"),
)
"""The actions that help and the palette need not list."""
_FIRST_IN_KEY_BAR = (
    *("resume", "next-turn", "initiative", "right", "accept", "suggest", "press"),
    *("karma-roll", "hit", "conditions", "next-round", "recover"),
)
_LAST_IN_KEY_BAR = ("save", "finish", "explain", "search", "back", "go-to", "undo", "palette")


def description_of(command: Command) -> str:
    if command.id in ("right", "press") and command.binding.description:
        return f"{command.binding.description.capitalize()}: the selected row"
    return command.binding.tooltip


def key_bar_rank(command: Command) -> int:
    """The keys that work on every step stand in the same order, around the step's own."""
    if command.id in _FIRST_IN_KEY_BAR:
        return _FIRST_IN_KEY_BAR.index(command.id) - len(_FIRST_IN_KEY_BAR)
    return _LAST_IN_KEY_BAR.index(command.id) + 1 if command.id in _LAST_IN_KEY_BAR else 0
