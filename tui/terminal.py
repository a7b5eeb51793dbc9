"""Textual's POSIX driver, made to survive bytes that are not UTF-8 and a terminal that goes away."""

import os
import select
import signal
import sys
from codecs import getincrementaldecoder

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from tui.limits import LARGEST_WINDOW

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

# For the Linux console, whose font has the line and block characters but few symbols.
_PLAIN_SYMBOLS = str.maketrans("▸◂★✓✗●‹›⏎…–†‡’", "><*vx*<><~-+#'")
_ASCII_LINES = str.maketrans("─│┌┐└┘█░←→↑↓·×÷±§¶", "-|++++#.<>^v.x/~SP")
_SECONDS_BETWEEN_EXIT_CHECKS = 0.05


class Terminal(LinuxDriver):
    def write(self, data: str) -> None:
        is_utf8 = (encoding := sys.__stderr__.encoding if sys.__stderr__ else "utf-8").lower() == "utf-8"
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
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")(errors="replace").decode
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
                if not too_large and not isinstance(event, events.MouseMove):
                    self.process_message(event)

    def _enable_mouse_support(self) -> None:
        """Clicks and the wheel only: reporting every movement would fill a slow link."""
        self.write("\x1b[?1000h\x1b[?1006h")
