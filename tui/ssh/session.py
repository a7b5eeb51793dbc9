"""One SSH session: it starts the player's process, and carries bytes between the two."""

import asyncio
import os
import signal
import sys
import termios
import time
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from rules import Refusal
from saves.toml import MOST_BYTES
from tui.base.limits import LARGEST_WINDOW
from tui.ssh.command_line import words_of
from tui.ssh.forks import Forks, Process
from tui.ssh.guest import TERMINAL_VARIABLES, Guest

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

_SECONDS_TO_END = 5
_MOST_COMMAND = 4000


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        forks: Forks,
        ticket: Guest,
        most_typed: int,
        refusal: str,
        log: Callable[[str], None],
        *,
        allows_terminal: bool,
    ) -> None:
        """With a `refusal`, the session says that and ends."""
        self._ticket, self._most_typed, self._refusal, self._log = ticket, most_typed, refusal, log
        self._forks, self._allows_terminal = forks, allows_terminal
        self._loop = asyncio.get_running_loop()
        self._process: Process | None = None
        self._terminal: int | None = None
        self._input: int | None = None
        """Where what the client sends goes: the terminal, or the pipe from which `import` reads."""
        self._has_all_input = False
        self._outputs: dict[int, int | None] = {}
        """The process's output descriptors, each with the SSH data type that it goes out as."""
        self._unsent = bytearray()
        self._minute_began = 0.0
        self._typed_this_minute = 0
        self._farewell = ""
        self._exit_code: int | None = None
        self.last_key: float = time.monotonic()
        self.ended: asyncio.Future[None] = self._loop.create_future()

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self._log(f"asked for the subsystem {subsystem[:40]}")
        return False

    def session_started(self) -> None:
        command = self._channel.get_command() or ""
        size = self._channel.get_terminal_size()[:2]
        if self._channel.get_terminal_type() is not None and not self._allows_terminal:
            self._refusal = (
                "Your key was invited without a terminal. Use list, show, check, export or import, without -t."
            )
        elif size[0] > LARGEST_WINDOW[0] or size[1] > LARGEST_WINDOW[1]:
            self._refusal = "The window is too large; the limit is {} columns and {} rows.".format(*LARGEST_WINDOW)
        elif len(command) > _MOST_COMMAND:
            self._refusal = f"The command is too long; the limit is {_MOST_COMMAND} characters."
        try:
            if not self._refusal:
                self._start(words_of(command))
        except Refusal as refusal:
            self._refusal = str(refusal)
        except OSError as error:
            self._refusal = f"The server could not start the app: {error.strerror}."
        if self._refusal:
            self._log(self._refusal)
            self._farewell, self._exit_code = self._refusal, 2
            self._close_outputs()

    def _start(self, words: list[str]) -> None:
        sent = {**self._channel.get_environment(), "TERM": self._channel.get_terminal_type() or ""}
        environment = {name: sent[name][:64] for name in TERMINAL_VARIABLES if sent.get(name, "\0").isprintable()}
        if self._channel.get_terminal_type() is not None:
            self._terminal, inner = os.openpty()
            self._outputs, self._input = {self._terminal: None}, self._terminal
            streams = [inner] * 3
            self.terminal_size_changed(*self._channel.get_terminal_size())
        else:
            (out, inner_out), (err, inner_err) = os.pipe(), os.pipe()
            self._outputs = {out: None, err: asyncssh.EXTENDED_DATA_STDERR}
            if words[:1] == ["import"]:
                inner_in, self._input = os.pipe()
                os.set_blocking(self._input, False)
                self._most_typed = 2 * MOST_BYTES  # The command itself says what is wrong with a larger file.
            else:
                inner_in = os.open(os.devnull, os.O_RDONLY)
            streams = [inner_in, inner_out, inner_err]
        try:
            self._process = self._forks.start(self._ticket._replace(words=words, environment=environment), streams)
        finally:
            for stream in set(streams):
                os.close(stream)
        self._loop.add_reader(self._process.link, self._reap)
        for descriptor in self._outputs:
            os.set_blocking(descriptor, False)
        self.resume_writing()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal is not None:
            termios.tcsetwinsize(self._terminal, (min(height, LARGEST_WINDOW[1]), min(width, LARGEST_WINDOW[0])))

    # Keys in

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._input is None or self._farewell:
            return
        self.last_key = time.monotonic()
        if self.last_key - self._minute_began >= 60:
            self._minute_began = self.last_key
            self._typed_this_minute = len(self._unsent)
        self._typed_this_minute += len(data)
        if self._typed_this_minute > self._most_typed:
            self.end(f"Too much input; the limit is {self._most_typed:,} bytes a minute.")
            return
        self._unsent += data
        self._send_keys()

    def _send_keys(self) -> None:
        assert self._input is not None
        try:
            del self._unsent[: os.write(self._input, self._unsent)]
        except BlockingIOError:
            pass
        except OSError:  # The process has gone.
            self._unsent.clear()
        if self._unsent:
            self._loop.add_writer(self._input, self._send_keys)
        else:
            self._loop.remove_writer(self._input)
            if self._has_all_input:
                self._close_the_pipe()

    def eof_received(self) -> bool:
        self._has_all_input = True
        if not self._unsent:
            self._close_the_pipe()
        return True  # A command's output is still to come.

    def _close_the_pipe(self) -> None:
        if self._input is not None and self._input != self._terminal:
            self._loop.remove_writer(self._input)
            os.close(self._input)
            self._input = None

    # Output out. While the client is behind we stop reading, which holds up its own process and no other.

    def pause_writing(self) -> None:
        for descriptor in self._outputs:
            self._loop.remove_reader(descriptor)

    def resume_writing(self) -> None:
        for descriptor in self._outputs:
            self._loop.add_reader(descriptor, self._forward, descriptor)

    def _forward(self, descriptor: int) -> None:
        with suppress(OSError):  # A terminal ends with an error, a pipe with no bytes.
            try:
                data = os.read(descriptor, 65536)
            except BlockingIOError:
                return
            if data:
                self._channel.write(data, self._outputs[descriptor])
                return
        self._close_outputs(descriptor)

    # Ending

    def end(self, farewell: str) -> None:
        """Ends the session. Its process keeps its draft, restores the player's terminal, and exits."""
        if not self._farewell:
            self._farewell = farewell
            self._log(farewell)
            self._stop_process()

    def _stop_process(self) -> None:
        if self._process:
            self._process.send_signal(signal.SIGTERM)
            self._loop.call_later(_SECONDS_TO_END, self._give_up)

    def _give_up(self) -> None:
        if self._process:
            self._process.send_signal(signal.SIGKILL)
            if self._terminal is not None:
                with suppress(OSError):
                    self._channel.write(b"\r\n")  # It had left the cursor anywhere, and lines do not wrap.
        self._close_outputs()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._process is None and self._exit_code is None:
            self._exit_code = 0
        self._stop_process()
        self._close_outputs()

    def _reap(self) -> None:
        assert self._process
        self._loop.remove_reader(self._process.link)
        self._exit_code = self._process.wait()
        self._process = None
        self._finish_if_done()

    def _close_outputs(self, *descriptors: int) -> None:
        self._close_the_pipe()
        for descriptor in descriptors or list(self._outputs):
            self._loop.remove_reader(descriptor)
            self._loop.remove_writer(descriptor)
            os.close(descriptor)
            del self._outputs[descriptor]
        self._terminal = self._input = None
        self._finish_if_done()

    def _finish_if_done(self) -> None:
        if self._outputs or self._exit_code is None or self.ended.done():
            return
        with suppress(OSError):  # The client may have gone first.
            if self._farewell:
                self._channel.write_stderr(f"charwright: {self._farewell}\r\n".encode())
            self._channel.exit(self._exit_code)
        self.ended.set_result(None)
