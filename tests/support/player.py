"""Someone at the keyboard of a headless app."""

import asyncio

from textual import events
from textual.keys import _character_to_key

from saves.library import Library, Stored
from tui.app import Charwright, Setup
from tui.launch import on_character, on_library


def key_event(key):
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, " " if key == "space" else None)


class Player:
    def __init__(self, root, start=on_library, size=(80, 24), seed=1, quota=None, campaign=None):
        self.library = Library(root / "library", quota)
        self.app = Charwright(Setup(self.library, root / "config", campaign, "ssh guest@host"), start, seed)
        self.keys_pressed = 0
        self._runner = asyncio.Runner()
        self._running = self.app.run_test(size=size)
        self._pilot = self._runner.run(self._running.__aenter__())
        self.send()

    async def _settle(self, sent):
        app, handled = self.app, asyncio.Event()
        for event in sent:
            app.post_message(event)
        app.call_later(handled.set)
        while not self.has_quit and (not handled.is_set() or self._is_working):
            await asyncio.sleep(0)
        app.on_idle()

    @property
    def _is_working(self):
        """Work that no task is doing would be waited for without end."""
        task = self.app._background
        return self.app.page.has_work and task is not None and not task.done()

    def send(self, *sent):
        self._runner.run(self._settle(sent))
        if self.app.crash:
            raise self.app.crash
        return self

    def press(self, *keys):
        for key in keys:
            self.keys_pressed += 1
            self.send(key_event(key))
        return self

    def type(self, text):
        return self.send(*map(key_event, text))

    def paste(self, text):
        return self.send(events.Paste(text))

    def click_at(self, x, y):
        return self.send(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))

    def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.screen.split("\n")) if text in line)
        return self.click_at(line.index(text), y)

    def wheel(self, notches):
        """Turns the wheel down, or up if negative, with the pointer in the middle of the screen."""
        frame, kind = self.app.canvas.frame, events.MouseScrollDown if notches > 0 else events.MouseScrollUp
        for _ in range(abs(notches)):
            self.send(kind(None, frame.width // 2, frame.height // 2, 0, 0, 0, False, False, False))
        return self

    def resize(self, columns, rows):
        self._runner.run(self._pilot.resize_terminal(columns, rows))
        while (self.app.canvas.frame.width, self.app.canvas.frame.height) != (columns, rows):
            self._runner.run(asyncio.sleep(0.002))
        return self

    def command(self, words):
        """Runs something through the palette."""
        return self.press("ctrl+p").type(words).press("enter")

    def go_to(self, title):
        return self.command(f"go to {title}")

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

    @property
    def screen(self):
        return self.app.canvas.frame.text

    @property
    def words(self):
        """The screen's text with its layout taken out, for phrases that may wrap."""
        return " ".join(self.screen.replace("│", " ").split())

    @property
    def selected(self):
        frame = self.app.canvas.frame
        spans = (span for y in range(2, frame.height) for span in frame.spans(y, 0, frame.width))
        return " ".join(text for text, role in spans if role == "selected")

    @property
    def editor(self):
        return next((page for page in reversed(self.app.pages) if hasattr(page, "session")), None)

    @property
    def character(self):
        return self.editor.session.character

    def value(self, name):
        return self.editor.session.sheet.values[name].value

    def close(self):
        if self.app.keeper:
            self.app.keeper.flush()
        self._runner.run(self._running.__aexit__(None, None, None))
        self._runner.close()


def on(character, step=""):
    """Starts on a character that has no file yet."""
    return on_character(Stored(character), step)


def on_file(path, step="review"):
    return on_character(Library(path.parent).open(path), step)
