"""How a player on a server gets a file onto their own machine, and back."""

import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from saves.disk import file_stem
from tui.dialogs.reader import Reader
from tui.widgets.lines import BLANK, TextLine, spaced, wrapped


class Instruction(NamedTuple):
    text: str
    command: str


def _for_posix_shell(name: str) -> str:
    """Quotes a name twice: one pair is for the player's shell, and one reaches the server."""
    if re.fullmatch(r"[\w.-]+", name):
        return name
    return shlex.quote(shlex.quote(name))


def _for_cmd(name: str) -> str:
    return re.sub(r"[&|<>^()]", r"^\g<0>", name)


_AT_HOME = "type this on your own machine, with the host and any options (such as -p) that you connected with."


def _fetching(ssh_command: str, saved_as: Sequence[str], name: str, into: str, text: str) -> list[Instruction]:
    files = [f"{each}.toml" for each in saved_as]  # Without its ending, a file's name may be another character's.
    posix = f"{ssh_command} export {' '.join(map(_for_posix_shell, files))} -o {name} {into}"
    windows = f"{ssh_command} export {' '.join(map(_for_cmd, files))} -o {name} {into}"
    # The > of Windows PowerShell 5.1 decodes the bytes as text and writes UTF-16. That of cmd keeps them.
    on_windows = Instruction(
        f"On Windows, where PowerShell's own {into[0]} can damage the file:", f'cmd /c "{windows}"'
    )
    return [Instruction(text, posix), on_windows]


def how_to_fetch(ssh_command: str, saved_as: Sequence[str], stem: str) -> list[Instruction]:
    """`saved_as` holds the stems of the characters' files, and `stem` that of the file to make."""
    text = f"To fetch the sheet, {_AT_HOME} The ending may also be .html, .md or .txt."
    return _fetching(ssh_command, saved_as, f"{stem}.pdf", f"> {stem}.pdf", text)


def how_to_take_away(ssh_command: str, saved_as: str) -> list[Instruction]:
    """It goes through a pipe, since the shell's > would replace a file that has been played at home."""
    text = f"To put the character into your own library, or merge it there, {_AT_HOME}"
    return _fetching(ssh_command, [saved_as], f"{file_stem(saved_as)}.toml", "| charwright import -", text)


def how_to_bring_back(ssh_command: str) -> list[Instruction]:
    command = f"{ssh_command} import - < FILE.toml"
    text = f"To send a character's file, {_AT_HOME} One that was taken from here merges with what has happened since."
    return [Instruction(text, command), Instruction("On Windows:", f'cmd /c "{command}"')]


def instructions_reader(topic: str, instructions: Sequence[Instruction]) -> Reader:
    def lay_out(size: int) -> list[TextLine]:
        return spaced([*wrapped(text, size), BLANK, *wrapped(command, size, "title")] for text, command in instructions)

    return Reader(topic, lay_out)
