"""Someone at the keyboard of a headless app. Keys go through Textual's Pilot, and the screen is read as it is drawn."""

import asyncio
import time

from textual import _wait, events
from textual.widgets import Input

from saves.library import Library, Stored
from tests.support.characters import LoadedDice
from tests.support.terminal import PATIENCE
from tui.app import Charwright
from tui.base.destinations import ToFile, ToLibrary
from tui.base.setup import Setup

_BORDERS = str.maketrans("│┃╭╮╰╯─━┏┓┗┛", " " * 12)
LIBRARY = ToLibrary()

# Pilot sleeps 40 ms after each key, in case the app is busy. The player asks the app, so that would be time wasted.
_wait.SLEEP_GRANULARITY = 0.001


class Player:
    def __init__(self, root, start=LIBRARY, size=(80, 24), seed=1, quota=None, campaign=None):
        self.library = Library(root / "library", quota)
        self.app = Charwright(Setup(self.library, root / "config", campaign, "ssh guest@host"), start, seed)
        self.keys_pressed = 0
        self._runner = asyncio.Runner()
        self._running = self.app.run_test(size=size, notifications=True)
        self._pilot = self._runner.run(self._running.__aenter__())
        self._is_closed = False
        self._do(asyncio.sleep(0))

    async def _settled_after(self, act):
        await act
        for _ in range(2):  # Drawing may set off more: a resize, or the library reading the rows in view.
            while not self.has_quit and self._is_busy:
                await asyncio.sleep(0)
            if not self.has_quit:
                await self._pilot.pause(0)

    @property
    def _is_busy(self):
        """The palette holds drawing back for a moment as it closes."""
        app = self.app
        is_exporting = any(worker.name == "export" and not worker.is_finished for worker in app.workers)
        return (
            not app.is_settled.is_set() or is_exporting or app._batch_count or getattr(app.screen, "is_reading", False)
        )

    def _do(self, act):
        self._runner.run(asyncio.wait_for(self._settled_after(act), 30))
        if self.app.return_code:
            self.close()  # It raises what the app crashed on.
        return self

    def press(self, *keys):
        for key in keys:
            self.keys_pressed += 1
            self._do(self._pilot.press(key))
        return self

    def type(self, text):
        return self._do(self._pilot.press(*text))

    def send(self, *sent):
        """Events that Pilot has no method for. They come as the terminal's would."""

        async def post():
            for event in sent:
                self.app.post_message(event)
            await self._pilot.pause(0)

        return self._do(post())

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
        self._do(self._pilot.resize_terminal(columns, rows))
        while self.app.screen.size != (columns, rows):
            self._do(asyncio.sleep(0.002))
        return self

    def until(self, words):
        """Waits for what another does to show."""
        deadline = time.monotonic() + PATIENCE
        while words not in self.words:
            assert time.monotonic() < deadline, f"never saw {words}:\n{self.screen}"
            self._do(asyncio.sleep(0.01))
        return self

    def command(self, words):
        """Runs something through the palette."""
        return self.press("ctrl+p").type(words).press("enter")

    def go_to(self, title):
        return self.press("ctrl+t").type(title).press("enter")

    def select(self, label):
        self.press("home")
        for _ in range(100):
            if label in self.selected:
                return self
            self.press("down")
        raise AssertionError(f"no row {label}:\n{self.screen}")

    @property
    def has_quit(self):
        return self.app.return_code is not None

    @property
    def clipboard(self):
        return self.app.clipboard

    def _strips(self):
        async def draw():
            return self.app.screen._compositor.render_strips()

        return self._runner.run(draw())

    @property
    def screen(self):
        return "\n".join(strip.text.rstrip() for strip in self._strips())

    @property
    def still_screen(self):
        """Once Textual's timer has no more to lay out, such as a scrollbar that has just become needed."""
        screen = self.app.screen
        for _ in range(2):
            self._do(asyncio.sleep(0.02))
            while screen._layout_required or screen._scroll_required:
                self._do(asyncio.sleep(0.01))
        return self.screen

    def picture(self):
        """As SVG."""

        async def draw():
            return self.app.export_screenshot(title="Charwright", simplify=True)

        assert self.still_screen
        return self._runner.run(draw()).replace("<svg ", '<svg xml:space="preserve" ', 1)

    @property
    def words(self):
        """The screen's text without its layout, for phrases that may wrap: panel by panel, then line by line."""
        panels = [widget.region for widget in self.app.screen.query(".panel, Toast") if widget.region]
        strips = self._strips()
        texts = [strip.crop(x, x + size).text for x, y, size, rows in panels for strip in strips[y : y + rows]]
        return " ".join(" ".join([*texts, self.screen]).translate(_BORDERS).split())

    @property
    def selected(self):
        """The text that is drawn as selected, apart from the step's name."""
        ground = self.app.palette.styles["selected"].bgcolor.get_truecolor()
        shown = self.app.screen.query("RowList, SheetView, OptionList")
        strips = self._strips()
        rows = (
            strip.crop(x, x + size) for x, y, size, rows in (w.region for w in shown) for strip in strips[y : y + rows]
        )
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
    def log(self):
        return [line.text for line in self.app.place.play_log.lines]

    def will_roll(self, *faces):
        self.app.rng.randint = LoadedDice(*faces).randint
        return self

    def value(self, name):
        return self.file.sheet.values[name].value

    def close(self):
        if self._is_closed:
            return
        self._is_closed = True
        if self.app.keeper:
            self.app.keeper.flush()

        async def leave():
            if not self.has_quit:
                self.app.exit()  # Pilot would take the screens away while keys and jobs are still handed out.
            await self._running.__aexit__(None, None, None)

        try:
            self._runner.run(leave())
        finally:
            self._runner.close()


def on(character, step=""):
    """Starts on a character that has no file yet."""
    return ToFile(Stored(character), step)


def on_file(path, step="review"):
    return ToFile(Library(path.parent).open(path), step)
