"""TOML files in and out, within stated limits."""

import errno
import io
import os
import re
import stat
from collections.abc import Mapping

import tomli

MOST_BYTES = 2_000_000
MOST_WRITTEN = MOST_BYTES - 10_000  # A draft adds a line.
MOST_NESTING = 32
_MOST_DOTTED_KEYS = 10_000
_LARGEST_INTEGER = 2**63

# The parser takes quadratic time over the parts of a dotted key, so too many of them never reach it.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DOTTED_KEY = rf"(?m)^[ \t\[]*+((?:{_KEY_PART}[ \t]*+\.[ \t]*+){{2,}}+){_KEY_PART}[ \t]*+[=\]]"
_LONG_FILE = 5000
_TOO_LARGE = "holds a number with too many digits"
_TOO_DEEP = f"nested more than {MOST_NESTING} levels deep, which is the limit"


class Unreadable(Exception):
    """A file can't be read. The message says which file, where in it, and why."""

    def __init__(self, path: object, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause = path, cause


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".")


def read_bytes(path: "os.PathLike[str]") -> bytes:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise Unreadable(path, "is not a file")
        with open(path, "rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
    except OSError as error:
        raise Unreadable(path, reason(error)) from None
    if len(data) > MOST_BYTES:
        raise Unreadable(path, f"is larger than {MOST_BYTES:,} bytes, which is the limit")
    return data


def _check_keys(text: str, path: object) -> None:
    if len(text) <= _LONG_FILE:
        return
    for count, key in enumerate(re.finditer(_DOTTED_KEY, text)):
        if count >= _MOST_DOTTED_KEYS:
            raise Unreadable(path, f"has more than {_MOST_DOTTED_KEYS:,} dotted keys, which is the limit")
        if len(key[1]) > 2 * MOST_NESTING and len(re.findall(_KEY_PART, key[1])) > MOST_NESTING:
            raise Unreadable(path, _TOO_DEEP)


def _check_values(data: dict[str, object], path: object) -> None:
    level: list[dict[str, object] | list[object]] = [data]
    for _ in range(MOST_NESTING + 1):
        items = [item for each in level for item in (each.values() if isinstance(each, dict) else each)]
        if any(isinstance(item, int) and abs(item) > _LARGEST_INTEGER for item in items):
            raise Unreadable(path, _TOO_LARGE)
        if not (level := [item for item in items if isinstance(item, dict | list)]):
            return
    raise Unreadable(path, _TOO_DEEP)


def parse(data: bytes, path: object) -> dict[str, object]:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
        _check_keys(text, path)
        parsed = tomli.loads(text)
    except (UnicodeDecodeError, tomli.TOMLDecodeError) as error:
        raise Unreadable(path, _cause(error, data)) from None
    except RecursionError:
        raise Unreadable(path, _TOO_DEEP) from None
    except ValueError:
        raise Unreadable(path, _TOO_LARGE) from None
    _check_values(parsed, path)
    return parsed


def _cause(error: UnicodeDecodeError | tomli.TOMLDecodeError, data: bytes) -> str:
    from saves.toml import syntax_hints  # Only a mistake pays for the import.

    if other_kind := syntax_hints.other_kind(data):
        return other_kind
    if isinstance(error, tomli.TOMLDecodeError):
        return syntax_hints.explained(error)
    line = error.object.count(b"\n", 0, error.start) + 1
    return f"line {line}: not UTF-8 text; save the file again as UTF-8"


def load(path: "os.PathLike[str]") -> dict[str, object]:
    return parse(read_bytes(path), path)


def dumps(data: Mapping[str, object]) -> bytes:
    """The data as TOML, without the size limit of `encode`. Each entry of a ledger is one line."""
    import tomli_w  # Reading never pays for the import.

    ledger = data.get("ledger")
    if not ledger or not isinstance(ledger, list):
        return tomli_w.dumps(data).encode(errors="replace")
    # tomli-w gives a long entry a TOML table of its own, unless its list also holds something that is no mapping.
    text = tomli_w.dumps({**data, "ledger": [0, *ledger]})
    return text.replace("ledger = [\n    0,\n", "ledger = [\n", 1).encode(errors="replace")


def encode(data: Mapping[str, object]) -> bytes:
    encoded = dumps(data)
    if len(encoded) > MOST_WRITTEN:
        raise OSError(errno.EFBIG, f"The file would pass the limit of {MOST_BYTES:,} bytes")
    return encoded
