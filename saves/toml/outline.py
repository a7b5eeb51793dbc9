"""Which lines of a valid TOML text belong to which key, so that a change touches those lines and no others.

tomlkit alone won't do for a whole file: it takes seconds over a long ledger, moves `[[ledger]]` tables that stand
apart, and puts a new key between the next table and that table's comment.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

import tomli

_STRING = "|".join(
    (r'"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}', r"'''.*?'{3,5}", r'"(?:[^"\\]|\\.)*+"', r"'[^']*+'"),
)
_TOKEN = re.compile(rf"{_STRING}|#[^\r\n]*|[\[\]{{}}]|\r\n|[\r\n]", re.DOTALL)
_KEY = re.compile(rf"[ \t]*(\[*)((?:{_STRING}|[^=\]])+)=?[ \t]*")


class Line:
    """A header, a key with its value, or an item of a list, with its comment. It may span several lines."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.added = ""
        """New lines that follow it."""

    @property
    def is_comment_or_blank(self) -> bool:
        return self.text.lstrip()[:1] in ("", "#")

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip(" \t"))]


class TomlTable:
    def __init__(self, path: tuple[str, ...], is_in_list: bool = False) -> None:
        self.path, self.is_in_list = path, is_in_list
        self.children: dict[str, Line | TomlTable | list[TomlTable]] = {}
        self.lines: list[Line] = []
        """All its lines, those of the TOML tables within it too."""
        self.last_own: Line | None = None
        """The line that a new key follows. None if the table is only implied, as `skills` is by `[skills.artisan]`."""
        self.prefix: tuple[str, ...] = ()
        """What a new key starts with, if the table is made of dotted keys."""

    def enter(self, name: str) -> "TomlTable":
        child = self.children.setdefault(name, TomlTable((*self.path, name), self.is_in_list))
        assert not isinstance(child, Line)
        return child[-1] if isinstance(child, list) else child


def lines_of(text: str) -> list[Line]:
    lines, start, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        first = token[0][0]
        if first in "[{":
            depth += 1
        elif first in "]}":
            depth -= 1
        elif first in "\r\n" and depth == 0:
            lines.append(Line(text[start : token.end()]))
            start = token.end()
    if start < len(text):
        lines.append(Line(text[start:]))
    return lines


def joined(lines: list[Line]) -> str:
    return "".join(line.text + line.added for line in lines)


def _comments(text: str) -> Iterator[re.Match[str]]:
    return (token for token in _TOKEN.finditer(text) if token[0][0] == "#")


def comments_in(text: str) -> list[str]:
    return [comment[0] for comment in _comments(text)] if "#" in text else []


def value_start(text: str) -> int:
    """Where the value starts, in a line that has a key."""
    key = _KEY.match(text)
    assert key
    return key.end()


def value_end(text: str) -> int:
    """Where the value ends: before the comma, the comment or the line's end."""
    end = len(text.rstrip("\r\n"))
    for comment in _comments(text):
        if comment.end() == end:
            end = comment.start()
    return len(text[:end].rstrip(" \t,"))


@lru_cache(maxsize=256)
def _parts(key: str) -> tuple[str, ...]:
    parts: list[str] = []
    level = tomli.loads(f"{key} = 0")
    while level:
        [(part, level)] = level.items()
        parts.append(part)
    return tuple(parts)


def _open_table(root: TomlTable, path: tuple[str, ...], is_list_item: bool) -> list[TomlTable]:
    """The table that a header opens, after those that hold it."""
    tables = [root]
    for name in path[:-1]:
        tables.append(tables[-1].enter(name))
    if is_list_item:
        items = tables[-1].children.setdefault(path[-1], [])
        assert isinstance(items, list)
        items.append(TomlTable(path, is_in_list=True))
    return [*tables, tables[-1].enter(path[-1])]


def outline(lines: list[Line]) -> TomlTable:
    root = TomlTable(())
    opened = [root]
    for line in lines:
        if line.is_comment_or_blank:
            continue
        key = _KEY.match(line.text)
        assert key
        brackets, path = key[1], _parts(key[2])
        if brackets:
            opened = _open_table(root, path, brackets == "[[")
        for table in opened:
            table.lines.append(line)
        table = opened[-1]
        table.last_own = line
        if not brackets:
            for depth, name in enumerate(path[:-1], 1):
                table = table.enter(name)
                table.lines.append(line)
                table.last_own, table.prefix = line, path[:depth]
            table.children[path[-1]] = line
    return root
