"""Keys that arrive together, as on a slow link, are handed out one at a time.

Textual sends each key to the widget that has the focus when the key arrives. So the letters after an Enter would reach
the old widget. Here a key waits until all that the last one set off is done.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from inspect import isawaitable

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widget import Widget

Job = Callable[[], object]

_SECONDS_FOR_A_FRAME = 0.008


def _resolve(future: asyncio.Future[None]) -> None:
    """Wraps `set_result`: Textual inspects each callback, which for a built-in method takes longer than a key."""
    if not future.done():
        future.set_result(None)


async def _until_caught_up(node: MessagePump) -> None:
    """Waits until the node has handled the messages that it has now, or has gone."""
    caught_up = asyncio.get_running_loop().create_future()
    if not node.call_later(_resolve, caught_up):
        return
    if isinstance(node, App):
        await caught_up
    else:
        await asyncio.wait((caught_up, node.task), return_when=asyncio.FIRST_COMPLETED)


class OrderedInput(App[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self._inputs: deque[events.Event] = deque()
        self._jobs: deque[Job] = deque()
        self._has_work = asyncio.Event()
        self.has_started, self.is_settled = asyncio.Event(), asyncio.Event()

    def start_handing_out(self) -> None:
        self.run_worker(self._hand_out(), "input")
        self.has_started.set()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._inputs.append(event)
            self._wake()
        else:
            await super().on_event(event)

    def before_next_key(self, job: Job) -> None:
        """Runs the job, and awaits what it returns, once the present key is done."""
        self._jobs.append(job)
        self._wake()

    def run_job(self, job: Job) -> object:
        return job()

    def input_begins(self, event: events.Event) -> None:
        """Called before an event is handed out."""

    def input_ends(self, event: events.Event) -> None:
        """Called once all that the event set off is done."""

    def _wake(self) -> None:
        self.is_settled.clear()
        self._has_work.set()

    async def _hand_out(self) -> None:
        while self.return_code is None:
            await self._has_work.wait()
            await self._run_jobs()
            if self._inputs:
                event = self._inputs.popleft()
                self.input_begins(event)
                await super().on_event(event)
                await self._let_it_be_drawn()
                await self._settle(event)
                await self._run_jobs()
                self.input_ends(event)
            if not self._inputs and not self._jobs:
                self._has_work.clear()
                self.is_settled.set()

    async def _let_it_be_drawn(self) -> None:
        """Lets a key's frame be drawn before the key is followed up, unless more input is waiting."""
        if not self._inputs and not self._jobs and not self.is_headless:
            self._has_work.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_FOR_A_FRAME):
                    await self._has_work.wait()
            self._has_work.set()

    async def _run_jobs(self) -> None:
        while self._jobs and self.return_code is None:
            with self.batch_update():
                if isawaitable(outcome := self.run_job(self._jobs.popleft())):
                    await outcome
            await self._settle()

    async def _settle(self, event: events.Event | None = None) -> None:
        if isinstance(event, events.MouseEvent) and self.screen.region.contains(*event.screen_offset):
            await _until_caught_up(self.screen)
            await self._follow(self.screen.get_widget_at(*event.screen_offset)[0])
        focus = None
        while self.return_code is None and focus != (self.screen, self.focused):
            focus = (self.screen, self.focused)
            await self._follow(self.focused or self.screen)

    async def _follow(self, widget: Widget) -> None:
        for node in widget.ancestors_with_self:
            await _until_caught_up(node)
