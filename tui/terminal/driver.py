"""Textual's POSIX driver, with a real cursor. It survives bytes that are not UTF-8, and a terminal that goes away.

This is the only file that uses private names of Textual's.
"""

import os
import re
import select
import signal
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len
from textual import constants, events
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Offset
from textual.keys import Keys

from tui.base.limits import LARGEST_WINDOW

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

# For the Linux console, whose font has the line and block characters but few symbols.
_PLAIN_SYMBOLS = str.maketrans("✚▸◂★✓✗●○‹›⏎…–†‡’╭╮╰╯━┃┏┓┗┛▁▂▃▄▅▆▇▔▎▊╷╵╶╴", "+><*vx*o<><~-+#'┌┐└┘─│┌┐└┘███████───││──")
_ASCII_LINES = str.maketrans("─│┌┐└┘├┤┬┴█░←→↑↓▲▼•·×÷±§¶", "-|++++++++#.<>^v^v*.x/~SP")
_SECONDS_BETWEEN_EXIT_CHECKS = 0.05


_STYLE = re.compile(r"(?P<reset>\x1b\[0m(?P<move>\n?\x1b\[\d+;\d+H)?)?\x1b\[(?P<style>[1-9][\d;]*)m")
_COLOUR = r"(?:5;\d+|2;\d+;\d+;\d+)"
_COLOURED = re.compile(rf"(?P<weight>(?:\d;)*)(?P<colour>38;{_COLOUR});(?P<ground>48;{_COLOUR})")
_BOLDNESS = {("", "1;"): "1", ("1;", ""): "22"}
# Any control sequence but those that Textual tries after the keys: the mouse's, and a report of a mode.
_WHOLE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*(?![Mmy\[])[@-~]|O[@-~])")
_MODIFIED_OTHER_KEY = re.compile(r"\x1b\[27;(?P<modifiers>\d+);(?P<code>\d+)~")
_MODIFIED_KEY = re.compile(r"\x1b\[(?P<code>\d{1,5});(?P<modifiers>\d{1,3})(?P<end>[u~A-S])")
_SHIFT = "2"
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
# Terminals disagree about the width of joined and toned emoji, of flags, and of the scripts of South Asia.
_DOUBTFUL = (
    "\u0900-\u0eff\u1000-\u109f\u1780-\u17ff\u200c\u200d\u20e3\ufe0e\ufe0f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff"
)
_HAS_DOUBTFUL = re.compile(f"[{_DOUBTFUL}]")
_BEYOND_ASCII = "(?:[0-9#*](?=\ufe0f))?[^\x00-\x7f\u2500-\u259f]+"


def _pinned(run: re.Match[str]) -> str:
    """Clears the cells that Textual counted, draws the text, and goes on from where Textual thinks that it ends."""
    if not _HAS_DOUBTFUL.search(run[0]) or not (cells := cell_len(run[0])):
        return run[0]
    # The cursor is saved twice, since some terminals forget it once it is restored.
    return f"\x1b7{' ' * cells}\x1b8\x1b7{run[0]}\x1b8\x1b[{cells}C"


@lru_cache(maxsize=256)
def _style_change(old: str, new: str) -> str | None:
    """All that has to be sent between two styles that differ at most in their colours and in being bold."""
    before, after = _COLOURED.fullmatch(old), _COLOURED.fullmatch(new)
    if not before or not after:
        return None
    codes = [after[part] for part in ("colour", "ground") if after[part] != before[part]]
    if (weights := (before["weight"], after["weight"])) in _BOLDNESS:
        codes.insert(0, _BOLDNESS[weights])
    elif before["weight"] != after["weight"]:
        return None
    return f"\x1b[{';'.join(codes)}m" if codes else ""


def _without_repeats(frame: str) -> str:
    """Drops repeated styles. Textual resets and names the style for each piece of text: half of a key's bytes."""
    last = ""

    def shortened(found: re.Match[str]) -> str:
        nonlocal last
        change = _style_change(last, found["style"])
        last = found["style"]
        if change is None or not found["reset"]:
            return found[0]
        return (found["move"] or "") + change

    return _STYLE.sub(shortened, frame)


class KeyParser(XTermParser):
    """Without the Kitty protocol, Textual splits some modified keys in two, and types out what it does not know."""

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        keys = list(super()._sequence_to_key_events(sequence, alt))
        if len(keys) == 1 or not _WHOLE_SEQUENCE.fullmatch(sequence):
            return keys
        if other := _MODIFIED_OTHER_KEY.fullmatch(sequence):
            sequence = f"\x1b[{other['code']};{other['modifiers']}u"
        found = _MODIFIED_KEY.fullmatch(sequence)
        if found and (found["end"] == "u" or found["code"] + found["end"] in FUNCTIONAL_KEYS):
            if found["end"] == "u" and found["modifiers"] == _SHIFT and chr(int(found["code"])).isprintable():
                return super()._sequence_to_key_events(chr(int(found["code"])))
            return [key.copy() for key in self._parse_extended_key(sequence) or ()]
        return [events.Key(Keys.Ignore, sequence)]


class Terminal(LinuxDriver):
    _shows_cursor = False

    def _with_cursor(self, frame: str) -> str:
        """Shows the cursor at the caret. Textual never does, and its own offset is out of date after a new layout."""
        hide = _HIDE_CURSOR if self._shows_cursor else ""
        field = self._app.focused if self._app.screen_stack else None
        caret: Offset | None = getattr(field, "caret", None)
        if field is None or caret is None or not field.content_region.contains(*caret):
            self._shows_cursor = False
            return hide + frame
        self._shows_cursor = True
        return f"{hide}{frame}\x1b[{caret.y + 1};{caret.x + 1}H{_SHOW_CURSOR}"

    def write(self, data: str) -> None:
        if data.endswith("H"):
            data = _without_repeats(data)
            if _HAS_DOUBTFUL.search(data):
                data = re.sub(_BEYOND_ASCII, _pinned, data)
            data = self._with_cursor(data)
        encoding = sys.__stderr__.encoding if sys.__stderr__ else "utf-8"
        is_utf8 = encoding.lower() == "utf-8"
        if not is_utf8 or os.environ.get("TERM") == "linux":
            data = data.translate(_PLAIN_SYMBOLS)
        if not is_utf8:
            data = data.translate(_ASCII_LINES).encode(encoding, "replace").decode(encoding)
        super().write(data)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def run_input_thread(self) -> None:
        parser = KeyParser()
        decode = getincrementaldecoder("utf-8")(errors="replace").decode
        wait = _SECONDS_BETWEEN_EXIT_CHECKS
        while not self.exit_event.is_set():
            text = ""
            if select.select([self.fileno], [], [], wait)[0]:
                if not (data := self._read()):
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                text = decode(data)
            # A lone Esc is known only once nothing has followed it for a moment.
            wait = constants.ESCAPE_DELAY if text.endswith("\x1b") else _SECONDS_BETWEEN_EXIT_CHECKS
            for event in (*(parser.feed(text) if text else ()), *parser.tick()):
                too_large = isinstance(event, events.Resize) and any(map(int.__gt__, event.size, LARGEST_WINDOW))
                if not too_large and not (isinstance(event, events.MouseMove) and not event.button):
                    self.process_message(event)

    def _enable_mouse_support(self) -> None:
        """Asks for clicks, drags and the wheel only: reporting every movement would fill a slow link."""
        self.write("\x1b[?1000h\x1b[?1002h\x1b[?1006h")

    def _disable_mouse_support(self) -> None:
        self.write("\x1b[?1000l\x1b[?1002l\x1b[?1006l")
