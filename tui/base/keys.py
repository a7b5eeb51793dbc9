"""Every action with its default keys. Bindings, the key bar, the menu of actions and the manual all read this."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from textual.actions import parse
from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen

T = TypeVar("T")

_NO_KEY = "none-"


class Shortcut(NamedTuple):
    keys: tuple[str, ...]
    description: str


# Letters are typed in a text field, and in a list of names. An action that is of use there has a second key.
SHORTCUTS = {
    "up": Shortcut(("up",), "Select the row above"),
    "down": Shortcut(("down",), "Select the row below"),
    "left": Shortcut(("left", "-"), "Lower, or move left"),
    "right": Shortcut(("right", "+"), "Raise, or move right"),
    "page-up": Shortcut(("pageup",), "Go up a page"),
    "page-down": Shortcut(("pagedown",), "Go down a page"),
    "first": Shortcut(("home",), "Go to the start"),
    "last": Shortcut(("end",), "Go to the end"),
    "erase": Shortcut(("backspace",), "Erase the last character"),
    "erase-next": Shortcut(("delete",), "Erase the next character"),
    "erase-all": Shortcut(("ctrl+u",), "Erase back to the start of the line"),
    "new-line": Shortcut(("ctrl+j",), "Start a new line"),
    "press": Shortcut(("space",), "Take or drop the selected row, or do as Enter does"),
    "accept": Shortcut(("enter",), "Do the selected row's main thing"),
    "back": Shortcut(("escape",), "Go back"),
    "search": Shortcut(("/",), "Find a row"),
    "next-step": Shortcut(("tab",), "Go to the next step"),
    "previous-step": Shortcut(("shift+tab",), "Go to the step before"),
    "go-to": Shortcut(("g", "ctrl+t"), "Go to any step"),
    "play": Shortcut(("p", "alt+p"), "Play this character"),
    "creator": Shortcut((), "Go to the creator, and the whole sheet"),
    "suggest": Shortcut(("s", "ctrl+g"), "Suggest this step's choices"),
    "finish": Shortcut(("f", "ctrl+f"), "Finish the rest for me"),
    "idea": Shortcut((), "Start over from an idea"),
    "explain": Shortcut(("e", "ctrl+e"), "Explain the selected row"),
    "save": Shortcut(("ctrl+s",), "Save"),
    "save-as": Shortcut((), "Save in another place"),
    "undo": Shortcut(("ctrl+z",), "Undo"),
    "redo": Shortcut(("ctrl+y",), "Redo"),
    "export": Shortcut(("x", "alt+x"), "Print or export the sheet"),
    "copy": Shortcut(("y", "alt+y"), "Copy the sheet to the clipboard"),
    "waive": Shortcut(("w",), "Waive the selected problem"),
    "adjust": Shortcut(("a",), "Adjust the selected number"),
    "exceptions": Shortcut(("d",), "Remove a waiver, adjustment or own row"),
    "campaign": Shortcut((), "Join or leave a campaign"),
    "resume": Shortcut(("ctrl+r",), "Resume this file's unsaved work"),
    "versions": Shortcut(("ctrl+v",), "Restore an earlier version"),
    "library": Shortcut(("ctrl+l",), "Close, and go to the library"),
    "method": Shortcut(("m",), "Change how the scores are made"),
    "roll": Shortcut(("r",), "Roll the scores"),
    "table-dice": Shortcut(("t",), "Type totals that were rolled at the table"),
    "array": Shortcut(("k",), "Use another style's array"),
    "compare": Shortcut(("o",), "Compare the methods' odds"),
    "own-row": Shortcut(("n", "ctrl+o"), "Type in one of your own"),
    "own-item": Shortcut(("n", "ctrl+o"), "Type in one of your own"),
    "edit-own": Shortcut(("c", "alt+c"), "Change a row of your own"),
    "keep-rows": Shortcut(("k", "alt+k"), "Keep the rows that you typed in a campaign"),
    "stow": Shortcut(("ctrl+w",), "Stow the selected item, or take it out again"),
    "attune": Shortcut(("u", "alt+u"), "Put the selected spell into a matrix"),
    "leave-open": Shortcut(("u", "alt+u"), "Leave the other spells unchosen"),
    "remove-rule": Shortcut(("d", "delete"), "Remove the selected house rule"),
    "karma-roll": Shortcut(("k",), "Roll with karma"),
    "hit": Shortcut(("h",), "Take a hit"),
    "recover": Shortcut(("c",), "Recover from damage"),
    "conditions": Shortcut(("o",), "Set or end a condition"),
    "next-round": Shortcut(("r",), "Go on to the next round"),
    "end-fight": Shortcut(("f",), "End the fight, and what lasts only for it"),
    "real-dice": Shortcut(("=",), "Type the total of real dice"),
    "log": Shortcut(("l",), "Read the whole log"),
    "strain": Shortcut(("t",), "Take 1 Strain"),
    "new-day": Shortcut(("n",), "Start a new day"),
    "karma": Shortcut(("b",), "Buy or spend karma, or be healed"),
    "money": Shortcut(("m", "alt+m"), "Gain or spend money"),
    "items": Shortcut(("i",), "Go to the gear: buy, sell, name, forge or stow"),
    "stamina": Shortcut(("t",), "Spend or regain stamina"),
    "resolve": Shortcut(("v",), "Spend or regain resolve"),
    "award": Shortcut(("a", "alt+a"), "Record an award"),
    "learn": Shortcut(("n", "alt+n"), "Learn a knack, a skill or another discipline"),
    "remove-entry": Shortcut(("d",), "Remove the selected entry"),
    "new": Shortcut(("ctrl+n",), "Make a new one"),
    "from-paper": Shortcut((), "Enter an existing character from paper"),
    "instant": Shortcut(("ctrl+g",), "Make a random character at once"),
    "example": Shortcut(("ctrl+e",), "Open an example"),
    "open-in-play": Shortcut(("ctrl+o",), "Open the selected character in play"),
    "duplicate": Shortcut(("ctrl+d",), "Duplicate"),
    "rename": Shortcut(("ctrl+r",), "Rename"),
    "delete": Shortcut(("ctrl+x", "delete"), "Delete to the trash"),
    "trash": Shortcut(("ctrl+t",), "Restore from the trash"),
    "mark": Shortcut(("tab", "space"), "Mark for the party"),
    "party": Shortcut(("ctrl+f",), "Show the marked characters as a party"),
    "campaigns": Shortcut(("ctrl+k",), "Make and edit campaigns"),
    "table": Shortcut(("f2",), "Open the GM's table"),
    "initiative": Shortcut(("i",), "Roll initiative, and begin the fight"),
    "next-turn": Shortcut(("t",), "Go on to the next turn"),
    "add-opponents": Shortcut(("n",), "Add opponents"),
    "edit-opponent": Shortcut(("e",), "Change or rename the selected opponent"),
    "remove-opponent": Shortcut(("d",), "Remove the selected opponent"),
    "encounters": Shortcut(("ctrl+o",), "Start or resume an encounter"),
    "copy-opponent": Shortcut(("ctrl+d",), "Add another like the selected opponent"),
    "hide": Shortcut(("x",), "Hide the selected opponent from the players, or show it"),
    "sheet": Shortcut(("s",), "Read the selected fighter's sheet"),
    "own-dice": Shortcut(("y",), "Roll for the selected fighter with real dice"),
    "secret": Shortcut(("v",), "Switch between open and secret rolls"),
    "give": Shortcut(("g",), "Give treasure, or reveal a thread item's rank"),
    "hand-over": Shortcut((), "Hand money or a thing to another character"),
    "notes": Shortcut(("m",), "Read or change the encounter's notes and loot"),
    "rehearse": Shortcut(("ctrl+e",), "Rehearse the fight, to see how dangerous it is"),
    "absent": Shortcut(("p",), "Mark the selected player absent, or present"),
    "ask-everyone": Shortcut(("u",), "Ask everyone for a test"),
    "rest": Shortcut(("z",), "Let the party rest for a night or a week"),
    "bring-to-level": Shortcut((), "Bring the party to a circle or level"),
    "change-player": Shortcut((), "Hand the selected character to a player"),
    "write-line": Shortcut(("w",), "Write a line into the log"),
    "recap": Shortcut(("j",), "Read the recap of the last evening"),
    "take-away": Shortcut((), "Export the character's own file, to take away"),
    "import": Shortcut((), "Import a character's file, or merge it back"),
    "theme": Shortcut((), "Change the colour theme"),
    "palette": Shortcut(("ctrl+p",), "Show all actions, as `help` does"),
    "help": Shortcut(("?", "f1"), "Show all actions"),
    "quit": Shortcut(("ctrl+c", "ctrl+q"), "Quit"),
}

_SHOWN = {"enter": "⏎", "escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "f1": "F1", "f2": "F2"}


def _key_list(action_id: str, keys: Sequence[str]) -> str:
    """An action without a key gets one that no keyboard has, and so stays in the menu."""
    return ",".join("comma" if key == "," else key for key in keys) or f"{_NO_KEY}{action_id}"


def bind(action_id: str, action: str = "", about: str = "", *, priority: bool = False) -> Binding:
    """An action's binding. By default it calls the method named after the id, and has the usual description."""
    keys, description = SHORTCUTS[action_id]
    action = action or action_id.replace("-", "_")
    return Binding(_key_list(action_id, keys), action, about or description, False, priority=priority, id=action_id)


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
    if key == "enter" and os.environ.get("TERM") == "linux":
        return key  # The console's font has no such symbol.
    return _SHOWN.get(key) or format_key(key).replace("ctrl+", "^")


def needs_a_full_keyboard(key: str) -> bool:
    return key.startswith(("ctrl+", "alt+")) or (key[0] == "f" and key[1:].isdigit())


class Hint(NamedTuple):
    """An action in the key bar, with a word for what it does here. Without an action it is only those words."""

    action_id: str
    label: str


class Command(NamedTuple):
    binding: Binding
    node: DOMNode


def commands_on(screen: Screen[T]) -> dict[str, Command]:
    """What can be done on a screen, by id, nearest the focus first. It counts even if its key is typed as text now."""
    found: dict[str, Command] = {}
    for node in (screen.focused or screen).ancestors_with_self:
        for binding in (each for kind in type(node).__mro__ for each in vars(kind).get("BINDINGS", ())):
            if isinstance(binding, Binding) and binding.id in SHORTCUTS and binding.id not in found:
                _, name, parameters = parse(binding.action)
                if node.check_action(name, parameters):
                    found[binding.id] = Command(binding, node)
    return found
