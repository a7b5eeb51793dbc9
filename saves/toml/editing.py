"""Applying the differences between two states of plain data to the TOML text of the first. No comment is dropped."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

import tomli
import tomli_w

from saves.toml.differences import key_changes, list_changes
from saves.toml.outline import Line, TomlTable, comments_in, joined, lines_of, outline, value_end, value_start
from saves.toml.values import edited_value, key_text, value_text

_NEWLINE = re.compile(r"\r\n|[\r\n]")
_LIST_OVER_LINES = re.compile(r"(\[[ \t]*(?:#[^\n]*)?\n)(.*\n)([ \t]*\])", re.DOTALL)


def _is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _new_value(value: object) -> str:
    if isinstance(value, list) and _is_list_of_tables(value):
        return "[\n" + "".join(f"    {value_text(item)},\n" for item in value) + "]"
    return value_text(value)


def _list_item_table(path: tuple[str, ...], item: object) -> str:
    assert isinstance(item, dict)
    pairs = "".join(f"{key_text(key)} = {value_text(value)}\n" for key, value in item.items())
    return f"[[{key_text(*path)}]]\n{pairs}"


def _lines_in(child: Line | TomlTable | list[TomlTable]) -> list[Line]:
    if isinstance(child, list):
        return [line for table in child for line in table.lines]
    return [child] if isinstance(child, Line) else child.lines


class _Editor:
    """Edits the lines of an outline in place. New text ends its lines as `newline` says."""

    def __init__(self, newline: str) -> None:
        self._newline = newline
        self.new_tables = ""
        """The text of new TOML tables. They go at the end of the file, where they can't capture a key."""

    def _native(self, text: str) -> str:
        return _NEWLINE.sub(self._newline, text)

    def _replace(self, line: Line, text: str) -> None:
        """A comment that the new text lacks goes on a line of its own, above."""
        lost = Counter(comments_in(line.text)) - Counter(comments_in(text))
        line.text = self._native("".join(f"{line.indent}{comment}\n" for comment in lost.elements())) + text

    def _remove(self, child: Line | TomlTable | list[TomlTable]) -> None:
        for line in _lines_in(child):
            self._replace(line, "")

    def _add(self, table: TomlTable, added: Mapping[str, object]) -> None:
        takes_tables = not table.is_in_list and not table.prefix
        pairs = ""
        indent = table.last_own.indent if table.last_own else ""
        for key, value in added.items():
            if isinstance(value, dict) and takes_tables:
                for name in reversed((*table.path, key)):
                    value = {name: value}
                self.new_tables += self._native("\n" + tomli_w.dumps(value))
            else:
                pairs += f"{indent}{key_text(*table.prefix, key)} = {_new_value(value)}\n"
        if table.last_own:
            table.last_own.added += self._native(pairs)
        elif pairs:
            self.new_tables += self._native(f"\n[{key_text(*table.path)}]\n{pairs}")

    def edit_table(self, table: TomlTable, old: object, new: object) -> None:
        assert isinstance(new, dict)
        added = {}
        for key, was, value in key_changes(table.children, old if isinstance(old, dict) else {}, new):
            child = table.children.get(key)
            if isinstance(child, Line) and value is not None:
                self._edit_line(child, value_start(child.text), was, value)
            elif isinstance(child, TomlTable) and isinstance(value, dict):
                self.edit_table(child, was, value)
            elif isinstance(child, list) and isinstance(was, list) and len(was) == len(child) and value:
                assert isinstance(value, list)
                self._edit_tables(child, was, value)
            else:
                self._remove(child or [])
                if value is not None:
                    added[key] = value
        self._add(table, added)

    def _edit_tables(self, tables: list[TomlTable], old: Sequence[object], new: Sequence[object]) -> None:
        for position, olds, news in list_changes(old, old, new):
            for index, (was, value) in enumerate(zip(olds, news, strict=False), position):
                self.edit_table(tables[index], was, value)
            end = position + len(olds)
            self._remove(tables[position + len(news) : end])
            texts = [_list_item_table(tables[0].path, item) for item in news[len(olds) :]]
            if end:
                tables[end - 1].lines[-1].added += self._native("".join(f"\n{text}" for text in texts))
            else:
                header = tables[0].lines[0]
                header.text = self._native("".join(f"{text}\n" for text in texts)) + header.text

    def _edit_line(self, line: Line, start: int, old: object, new: object) -> None:
        end = value_end(line.text)
        text = _NEWLINE.sub("\n", line.text[start:end])
        if old is None and text.startswith(("[", "{")):  # Such as `ledger = []`, which reads as no ledger.
            edited = _new_value(new)
        else:
            edited = _edited_rows(text, old, new) or edited_value(text, old, new) or _new_value(new)
        self._replace(line, line.text[:start] + self._native(edited) + line.text[end:])

    def edit_rows(self, rows: list[Line], written: Sequence[object], old: Sequence[object], new: list[object]) -> str:
        """Edits a list's lines in place, and returns the text of the new ones that go before the first."""
        indent = rows[0].indent
        leading = ""
        for position, olds, news in list_changes(written, old, new):
            end = position + len(olds)
            added = "".join(f"{indent}{value_text(item)},\n" for item in news[len(olds) :])
            if added and end:
                _end_with_comma(rows[end - 1])
                rows[end - 1].added = added
            else:
                leading += added
            for index, (was, value) in enumerate(zip(olds, news, strict=False), position):
                self._edit_line(rows[index], len(rows[index].indent), was, value)
            for row in rows[position + len(news) : end]:
                self._remove(row)
        return leading


def _end_with_comma(row: Line) -> None:
    end = value_end(row.text)
    if not row.text[end:].lstrip().startswith(","):
        row.text = f"{row.text[:end]},{row.text[end:]}"


def _edited_rows(text: str, old: object, new: object) -> str | None:
    """A list with each item on a line of its own is edited line by line, so its length costs little."""
    parts = _LIST_OVER_LINES.fullmatch(text)
    if not (parts and isinstance(old, list) and isinstance(new, list)):
        return None
    lines = lines_of(parts[2])
    rows = [line for line in lines if not line.is_comment_or_blank]
    written = tomli.loads(f"v = {text}")["v"]
    if not len(rows) == len(written) == len(old) or any(row.text.lstrip().startswith(",") for row in rows):
        return None
    leading = _Editor("\n").edit_rows(rows, written, old, new)
    return parts[1] + leading + joined(lines) + parts[3]


def edited(text: str, old: Mapping[str, object], new: Mapping[str, object]) -> str:
    """The text, changed to read as `new`. `old` is what it reads as, in the form in which we would write it."""
    if old == new:
        return text
    first_break = _NEWLINE.search(text)
    newline = first_break[0] if first_break else "\n"
    lines = lines_of(text if text.endswith(("\n", "\r")) else text + newline)
    editor = _Editor(newline)
    editor.edit_table(outline(lines), old, new)
    return joined(lines) + editor.new_tables
