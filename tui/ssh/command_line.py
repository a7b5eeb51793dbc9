"""Reading a player's command.

Their own shell has taken the quotes off, and ssh has joined the words with spaces: `show "Sir Aldous"` arrives as
`show Sir Aldous`, and `show "T'skrang"` with a lone apostrophe. Quotes that do arrive count as in a shell.
"""

import re
import shlex
from contextlib import suppress
from pathlib import Path

from rules import Refusal
from rules.engine.files.documents import header_value
from rules.engine.words import fold, listed
from saves import toml
from saves.disk import file_stem
from saves.library import Library
from saves.toml import Unreadable

COMMANDS = ("list", "show", "check", "export", "import", "new", "open")
_MOST_WORDS_IN_A_NAME = 20
_WORD = re.compile(
    r"""
    (?P<quoted>
        (?= ['"] | \S*\\ | \S*=['"] )                           # It starts with a quote, or has an escape,
        (?: '[^']*' | "(?:\\.|[^"\\])*" | \\. | [^\s'"\\] )+    # and every quote is closed
        (?!\S)
    )
    | \S+
    """,
    re.VERBOSE,
)


def _with_output_joined(words: list[str]) -> list[str]:
    """Joins the words of the name after -o, which runs up to its ending."""
    for start, word in enumerate(words, 1):
        if word not in ("-o", "--output"):
            continue
        for end in range(start, len(words)):
            if Path(words[end]).suffix:
                return [*words[:start], " ".join(words[start : end + 1]), *words[end + 1 :]]
    return words


def words_of(command: str) -> list[str]:
    """Splits a command into words. Raises Refusal unless it is one of ours."""
    words = [shlex.split(word[0])[0] if word["quoted"] else word[0] for word in _WORD.finditer(command)]
    if words[:1] == ["charwright"]:
        del words[0]
    if words and words[0] not in (*COMMANDS, "--help", "-h", "--version"):
        raise Refusal(f"There is no shell here. Connect without a command, or use {listed(COMMANDS, 'or')}.")
    return _with_output_joined(words)


def _known_names(library: Library) -> set[str]:
    names = set()
    for path in map(Path, library.files()):
        names |= {fold(path.name), fold(path.stem)}
        with suppress(Unreadable):
            if isinstance(name := header_value(toml.load(path), "name"), str):
                names.add(fold(name))
    return names


def _length_of_name(words: list[str], known: set[str]) -> int:
    """How many of the first words make a known name: as many as can, or 0."""
    for length in range(len(words), 0, -1):
        if fold(" ".join(words[:length])) in known:
            return length
    return 1 if fold(file_stem(words[0])) in known else 0


def names_in(words: list[str], library: Library) -> list[str]:
    """Groups words into the library's names. Unknown words stay together, so that the complaint quotes them whole."""
    if len(words) == 1:
        return words
    known = _known_names(library)
    names: list[str] = []
    follows_unknown = False
    start = 0
    while start < len(words):
        length = _length_of_name(words[start : start + _MOST_WORDS_IN_A_NAME], known)
        if length:
            names.append(" ".join(words[start : start + length]))
        elif follows_unknown:
            names[-1] += f" {words[start]}"
        else:
            names.append(words[start])
        follows_unknown = not length
        start += length or 1
    return names
