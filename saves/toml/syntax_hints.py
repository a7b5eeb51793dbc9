"""The cure for a TOML syntax error, in terms of what was typed."""

import re
from contextlib import suppress
from datetime import date

from tomli import TOMLDecodeError

_LONGEST_LINE = 2000
_SHOWN = 60
_OTHER_KINDS = (
    (rb"%PDF", "a PDF"),
    (rb"\{\\rtf", "rich text"),
    (rb"PK\x03\x04", "a word processor's document or a ZIP archive"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8", "a picture"),
    (rb"<[!?a-zA-Z]", "HTML or XML"),
    (rb'(\[\s*)?\{\s*["}]', "JSON"),
)
_ANY_KEY = rb"(?m)^[ \t]*(\[[\w. \"-]+\]|[\w.\"'-]+( [\w'-]+){0,2}[^\w\n]{0,3}=)"
_VALUE = r"(?<=[=\[,])[ \t]*(\d+(?:[,/.-]\d+)+|[A-Za-z]+(?=[ \t]*(?:[,\]}#]|$)))"
_SPACED_KEY = r"(?:^|(?<=[{,.\[]))[ \t]*(\w[\w'’ \t()-]*?)[ \t]*(?=[=.\]])"
_CONFLICT_MARKER = r"(?m)^(<{7}|={7}|>{7})( |$)"
_TRUTHS = {"true": "true", "yes": "true", "false": "false", "no": "false"}


def other_kind(data: bytes) -> str:
    """What to say of a file that failed to parse because it is not TOML at all. Empty if it may be TOML."""
    start = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    kind = next((name for signature, name in _OTHER_KINDS if re.match(signature, start)), "")
    if not kind and b"\0" not in data and not re.search(_ANY_KEY, start):
        words = start[: 4 * _SHOWN].decode(errors="replace").partition("\n")[0].strip()[:_SHOWN]
        kind = f'plain text ("{words}")'
    if not kind:
        return ""
    return f'line 1: this is {kind}, not TOML; use the character\'s .toml file, with lines such as game = "..."'


def _date_hint(value: str) -> str:
    first, second, third = parts = re.split(r"[/.-]", value)
    orders = [parts] if len(first) == 4 else [[third, second, first], [third, first, second]]
    days = []
    for year, month, day in orders:
        with suppress(ValueError, OverflowError):
            days.append(str(date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))))
    if not days:
        return f"{value} is not a day; write year-month-day, such as 2027-01-31"
    return f"write {value} as year-month-day: {' or '.join(dict.fromkeys(days))}"


def _value_hint(value: str) -> str:
    if value.lower() in ("yes", "no"):
        return f'write {value} as {_TRUTHS[value.lower()]}, or as "{value}" if it is text'
    if value.lower() in _TRUTHS and not value.islower():
        return f"write {value} in lower case: {value.lower()}"
    if re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", value):
        return f"write {value} without a comma: {value.replace(',', '')}"
    if re.fullmatch(r"\d+,\d+", value):
        return f"write {value} with a point: {value.replace(',', '.')}"
    if re.fullmatch(r"\d+/\d+", value):
        return f'write {value} in quotes: "{value}"'
    if re.fullmatch(r"\d+([/.-])\d+\1\d+", value):
        return _date_hint(value)
    return ""


def _hint_for_value(line: str, column: int) -> str:
    for found in re.finditer(_VALUE, line):
        # After `{ amount = 1,500 }` the parser stops at the brace, having taken 500 for a key.
        if found.start(1) <= column <= len(line) - len(line[found.end() :].lstrip()):
            return _value_hint(found[1][:_SHOWN])
    return ""


def _hint_for_key(line: str, column: int) -> str:
    for found in re.finditer(_SPACED_KEY, line):
        if found.start(1) < column < found.end(1):
            key = found[1][:_SHOWN]
            return f'write the key {key} in quotes: "{key}"'
    return ""


def _hint_for_repeat(error: TOMLDecodeError, line: str) -> str:
    if error.msg.startswith("Duplicate inline table key"):
        return f"the key {error.msg.partition(' key ')[2][1:-1][:_SHOWN]} is there twice; keep one of them"
    if line.lstrip().startswith("["):
        header = line.partition("#")[0].strip()[:_SHOWN]
        return f"{header} is there twice; put its keys in one place"
    # The parser stops after the value, which may have begun on an earlier line.
    keys = re.findall(r"(?m)^[ \t]*+([^=\n{#]++)=", error.doc[: error.pos])
    return f"the key {keys[-1].strip()[:_SHOWN]} is there twice; keep one of them" if keys else ""


def _hint_for_open_text(line: str) -> str:
    start = max(line.rfind('"'), 0) if line.count('"') % 2 else max(line.find("'"), 0)
    return (
        f"the text {line[start : start + _SHOWN]} is not closed on its line; "
        'close it, or put """ before and after text of several lines'
    )


def _hint_for_character(error: TOMLDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if found and found in "“”‘’„":
        return 'use straight quotes (")'
    if found == "`":
        return "take out the ``` lines around the text"
    if found.isspace() and not found.isascii():
        return "that is a special space, so type it again"
    return 'text needs "quotes"' if found.isalpha() and error.msg == "Invalid value" else ""


def explained(error: TOMLDecodeError) -> str:
    """The line and column, the parser's complaint, and the cure if we know one."""
    lines = error.doc.split("\n")
    if marker := re.search(_CONFLICT_MARKER, "\n".join(lines[: error.lineno])):
        first = error.doc.count("\n", 0, marker.start()) + 1
        cure = "keep one of the two versions, and delete the lines that start with <<<<<<<, ======= and >>>>>>>"
        return f"line {first}: a merge conflict is still open here; {cure}"
    number, column = error.lineno, error.colno
    if error.msg == 'Expected "\'"':  # The parser has looked for the closing quote to the end of the file.
        number = error.doc.count("\n", 0, error.doc.rfind("'")) + 1
        column = len(lines[number - 1]) + 1
    line = lines[number - 1][:_LONGEST_LINE]
    if error.msg.endswith(("character '\\n'", "Unterminated string", 'Expected "\'"')):
        hint = _hint_for_open_text(line)
    elif error.msg.startswith(("Cannot ", "Duplicate ")):
        hint = _hint_for_repeat(error, line)
    else:
        hint = _hint_for_value(line, column - 1)
        if not hint and error.msg.startswith(("Expected '='", "Expected ']")):
            hint = _hint_for_key(line, column - 1)
        hint = hint or _hint_for_character(error)
    cause = f"line {number}, column {column}: {error.msg[:200]}"
    return f"{cause}; {hint}" if hint else cause
