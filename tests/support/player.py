"""Someone at the keyboard of a headless app. Keys come as a terminal's would, and the screen is read as it is drawn."""

import asyncio
import contextvars
import time

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character
from textual.strip import Strip
from textual.widgets import Input

from rules.catalogue import data_of
from saves.library import Library, Stored
from tests.support import headless
from tests.support.characters import LoadedDice
from tests.support.terminal import PATIENCE
from tui.app import Charwright
from tui.base.destinations import ToFile, ToLibrary
from tui.base.setup import Setup

_BORDERS = str.maketrans("│┃╭╮╰╯─━┏┓┗┛", " " * 12)
LIBRARY = ToLibrary()

headless.share_parsed_stylesheets()
headless.draw_only_whole_frames()
headless.shorten_pilots_pauses()


def key_event(key):
    """The event for a character, or for a key's name such as "ctrl+s"."""
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, key_to_character(key))


class Player:
    """The app runs only inside the player's methods, each of which returns once the app has come to rest."""

    def __init__(self, root, start=LIBRARY, size=(80, 24), seed=1, quota=None, campaign=None):
        self.library = Library(root / "library", quota)
        self.app = Charwright(Setup(self.library, root / "config", campaign, "ssh guest@host"), start, seed)
        self.keys_pressed = 0
        self._runner, self._context = asyncio.Runner(), contextvars.copy_context()
        self._running = self.app.run_test(size=size, notifications=True)
        self._is_closed, self._strips = False, []
        self._run(self._running.__aenter__())
        self.wait(0)

    def _run(self, coroutine):
        """`Runner.run` would set a signal handler each time, which costs a tenth of a key."""
        loop = self._runner.get_loop()
        return loop.run_until_complete(loop.create_task(coroutine, context=self._context))

    async def _come_to_rest(self):
        """Until only timers are left. Pilot would sleep for a while instead, and could still be early."""
        loop = asyncio.get_running_loop()
        while not self.has_quit:
            await asyncio.sleep(0)
            if loop._ready:
                continue
            if self._is_busy:
                await asyncio.sleep(0.001)
            elif self._is_frame_due:
                self.app.screen._on_timer_update()
            else:
                return

    @property
    def _is_busy(self):
        """Whether the app waits for a thread or a timer that belongs to the last key."""
        app = self.app
        return (
            not app.is_settled.is_set()
            or any(worker.name in ("export", "import") and not worker.is_finished for worker in app.workers)
            or getattr(app.screen, "is_reading", False)
            or app.animator._animations  # Scrolling.
            or app._batch_count
            or app._resize_timer
        )

    @property
    def _is_frame_due(self):
        screen = self.app.screen
        needs_layout = screen._layout_required or screen._scroll_required
        return needs_layout or screen._repaint_required or screen._dirty_widgets or screen._callbacks

    def _draw(self):
        frame = self.app.screen._compositor.render_update(full=True, screen_stack=self.app._background_screens)
        self._strips = [Strip.join(pieces) for pieces in frame.strips]

    def _do(self, coroutine):
        async def do():
            async with asyncio.timeout(PATIENCE):
                await coroutine
                await self._come_to_rest()
                if not self.has_quit:
                    self._draw()

        self._run(do())
        if self.app.return_code:
            self.close()  # It raises what the app crashed on.
        return self

    async def _post(self, *sent):
        for event in sent:
            self.app.post_message(event)
        await self._come_to_rest()

    def wait(self, seconds):
        return self._do(asyncio.sleep(seconds))

    def send(self, *sent):
        """The events come together, as on a slow link."""
        return self._do(self._post(*sent))

    def press(self, *keys):
        async def press_each():
            for key in keys:
                await self._post(key_event(key))

        self.keys_pressed += len(keys)
        return self._do(press_each())

    def type(self, text):
        return self.send(*map(key_event, text))

    def paste(self, text):
        return self.send(events.Paste(text))

    def _mouse(self, kind, x, y, button=0):
        return kind(None, x, y, 0, 0, button, False, False, False, x, y)

    def click_at(self, x, y):
        return self.send(self._mouse(events.MouseDown, x, y, 1), self._mouse(events.MouseUp, x, y, 1))

    def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.screen.split("\n")) if text in line)
        return self.click_at(line.index(text), y)

    def wheel(self, notches):
        """Turns the wheel down, or up if negative, with the pointer on the screen's main panel."""
        kind = events.MouseScrollDown if notches > 0 else events.MouseScrollUp
        focused = self.app.focused
        x, y = (focused if focused and not isinstance(focused, Input) else self.app.screen).region.center
        return self.send(*(self._mouse(kind, int(x), int(y)) for _ in range(abs(notches))))

    def resize(self, columns, rows):
        size = self.app._driver._size = Size(columns, rows)
        return self.send(events.Resize(size, size))

    def until_true(self, is_done, what):
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.screen}"
            self.wait(0.01)
        return self

    def until(self, words):
        """Waits for what another does to show."""
        return self.until_true(lambda: words in self.words, words)

    def _choose(self, key, words):
        async def choose():
            for event in (key_event(key), events.Paste(words), key_event("enter")):
                await self._post(event)

        return self._do(choose())

    def command(self, words):
        """Runs something through the menu of actions."""
        return self._choose("f1", words)

    def go_to(self, title):
        return self._choose("ctrl+t", title)

    def select(self, label):
        async def move():
            for key in ("home", *["down"] * 100):
                await self._post(key_event(key))
                if label in self._selected_text():
                    return

        assert label in self._do(move()).selected, f"no row {label}:\n{self.screen}"
        return self

    @property
    def has_quit(self):
        return self.app.return_code is not None

    @property
    def clipboard(self):
        return self.app.clipboard

    @property
    def screen(self):
        return "\n".join(strip.text.rstrip() for strip in self._strips)

    def picture(self):
        """As SVG."""
        svg = self._context.run(self.app.export_screenshot, title="Charwright", simplify=True)
        return svg.replace("<svg ", '<svg xml:space="preserve" ', 1)

    def lines_in(self, region):
        return [strip.crop(region.x, region.right).text for strip in self._strips[region.y : region.bottom]]

    @property
    def words(self):
        """The screen's text without its layout, for phrases that may wrap: panel by panel, then line by line."""
        panels = self.app.screen.query(".panel, #box, Toast, SheetView")
        texts = [line for widget in panels for line in self.lines_in(widget.region)]
        return " ".join(" ".join([*texts, self.screen]).translate(_BORDERS).split())

    @property
    def selected(self):
        """The text that is drawn as selected, apart from the step's name."""
        return self._context.run(self._selected_text)

    def _selected_text(self):
        ground = self.app.palette.styles["selected"].bgcolor.get_truecolor()
        shown = [widget for widget in self.app.screen.query("RowList, SheetView, OptionList") if widget.region]
        rows = (row for widget in shown for row in widget.render_lines(widget.region.reset_offset))
        segments = (each for row in rows for each in row if each.style and each.style.bgcolor)
        return "".join(each.text for each in segments if each.style.bgcolor.get_truecolor() == ground)

    @property
    def step(self):
        """The id of the step that is open, or None in the library."""
        pane = getattr(self.app.place, "pane", None)
        return pane and pane.step.id

    @property
    def file(self):
        return self.app.place.file

    @property
    def character(self):
        return self.file.document

    @property
    def data(self):
        """The open character or campaign, as its file would have it."""
        return data_of(self.character)

    @property
    def log(self):
        return [line.text for line in self.app.place.playing.newest_lines()][::-1]

    def will_roll(self, *faces):
        self.app.rng.randint = LoadedDice(*faces).randint
        return self

    def value(self, name):
        return self.file.sheet.values[name].value

    def values(self, *names):
        return tuple(map(self.value, names))

    def close(self):
        if self._is_closed:
            return
        self._is_closed = True
        if self.app.keeper:
            self.app.keeper.flush()

        async def leave():
            if not self.has_quit:
                self.app.exit()  # Textual would take the screens away while keys and jobs are still handed out.
            await self._running.__aexit__(None, None, None)

        try:
            self._run(leave())
        finally:
            self._runner.close()


def on(character, step=""):
    """Starts on a character that has no file yet."""
    return ToFile(Stored(character), step)


def on_file(path, step="review"):
    return ToFile(Library(path.parent).open(path), step)
