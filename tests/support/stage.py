"""One widget or dialog in the running app, at any size and with made-up contents, read as it is drawn."""

import re
from functools import partial

from textual import events

from rules.engine.sheet import Line, Part, Section, Value
from tests.support.made_up_sheets import made_up
from tui.screens.place import Place

_ROLES = ("selected", "bad", "warning", "good", "changed", "heading", "faint", "title", "rule", "text", "strong")


def in_the_app(player, function, *arguments):
    results = []
    player.send(events.Callback(lambda: results.append(function(*arguments))))
    return results[0]


def shown(player, dialog, *arguments, **options):
    in_the_app(player, lambda: player.app.show(dialog(*arguments, **options)))
    return player


def _boxes(player):
    return player.app.screen.query("#box")


def box(player):
    """The lines of the open dialog, without its padding and scrollbar."""
    return [line.rstrip(" ▁▂▃▄▅▆▇") for each in _boxes(player) for line in player.lines_in(each.content_region)]


def box_words(player):
    return " ".join(" ".join(box(player)).split())


def topic(player):
    """The title of the open dialog, if there is one."""
    edges = "".join(player.lines_in(each.region)[0] for each in _boxes(player))
    return "".join(re.findall(r"┏━ (.*?) ━", edges))


def role_of(player, text):
    """The role of the theme in whose colour the first such text begins."""
    y, line = next((y, line) for y, line in enumerate(player.screen.split("\n")) if text in line)
    colour = in_the_app(player, player.app.screen.get_style_at, line.index(text), y).color.get_truecolor()
    return next(role for role in _ROLES if player.app.palette.styles[role].color.get_truecolor() == colour)


def texts(lines):
    return ["".join(text for text, _ in line).rstrip() for line in lines]


def value(label, amount, **keys):
    return Value(label.lower(), label, amount, (Part("Base", amount),), **keys)


def figure(label, *amounts):
    return Line(label, tuple(value(label, amount) for amount in amounts))


def section(title, count, kind="figures"):
    """Its lines are called after its first letter, such as A1, and each has its number as its value."""
    return Section(title, tuple(figure(f"{title[0]}{number}", number) for number in range(1, count + 1)), (), kind)


def made_up_sheet(*sections, **keys):
    return made_up(*sections, name="Pip", game_title="")._replace(**keys)


class _Alone(Place):
    def __init__(self, widget):
        super().__init__()
        self.widget = widget

    def compose(self):
        yield self.widget

    def on_mount(self):
        if self.widget.can_focus:
            self.set_focus(self.widget)


class Stage:
    """Sizes and positions are those of the text: without the widget's border and margins."""

    def __init__(self, player, make, columns, rows=None):
        self.player, self.widget = player, in_the_app(player, make)
        self._edge, self._margin = int(self.widget.has_class("panel")), self.widget.margin
        in_the_app(player, self._size, columns, rows)
        shown(player, _Alone, self.widget)

    def _size(self, columns, rows):
        self.widget.styles.width = columns + 2 * (self._margin + self._edge)
        if rows is not None:
            self.widget.styles.height = rows + 2 * self._edge

    def sized(self, columns, rows=None):
        in_the_app(self.player, self._size, columns, rows)
        return self

    def do(self, method, *arguments, **options):
        in_the_app(self.player, partial(getattr(self.widget, method), *arguments, **options))
        return self

    def press(self, *keys):
        self.player.press(*keys)
        return self

    def click(self, x, y=0):
        self.player.click_at(x + self._margin + self._edge, y + self._edge)
        return self

    @property
    def lines(self):
        """Up to the last that is not blank."""
        x, y, columns, rows = self.widget.scrollable_content_region
        lines = [line[x + self._margin : x + columns].rstrip() for line in self.player.screen.split("\n")[y : y + rows]]
        while lines and not lines[-1]:
            lines.pop()
        return lines

    @property
    def words(self):
        """Line by line, with one space between words."""
        return [" ".join(line.split()) for line in self.lines]


def numbered(count):
    return "\n".join(f"line {number}" for number in range(1, count + 1))
