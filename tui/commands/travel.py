"""Taking a character's own file away with `export`, and the `import` command."""

import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from rules import Refusal
from saves import toml
from saves.library.finding import expanded, find_only
from saves.merging import Disagreement, Side
from saves.text import one_line
from saves.toml import MOST_BYTES, Unreadable
from saves.travel.exporting import file_to_take_away, take_away
from saves.travel.importing import Importer
from tui.output import note, result, send

_SIDES: Mapping[str, Side] = {"file": "ours", "library": "theirs"}
_STANDARD_INPUT = "standard input"


def export_own_file(arguments: Namespace) -> int:
    library, target = arguments.library, Path(arguments.output)
    first, *others = expanded(library, arguments.files)
    if others:
        raise Refusal("a .toml file holds one character; export them one by one")
    stored = find_only(library, first)
    if arguments.guest:
        send(file_to_take_away(library, stored), target.name)
    else:
        take_away(library, stored, target)
        note(f"Wrote {target}")
    return 0


def _piped() -> bytes:
    if sys.stdin.isatty():
        raise Refusal("the file comes through standard input: add < FILE, and over SSH leave out -t")
    if len(data := sys.stdin.buffer.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise Unreadable(_STANDARD_INPUT, f"is larger than {MOST_BYTES:,} bytes, which is the limit")
    return data


def bring(arguments: Namespace) -> int:
    guest, source = arguments.guest, arguments.source
    if guest and source != "-":
        raise Refusal("the server can't read your files. Send it: import - < FILE")
    data, name = (_piped(), _STANDARD_INPUT) if source == "-" else (toml.read_bytes(Path(source)), source)
    try:
        importer = Importer(arguments.library, prefer=_SIDES.get(arguments.prefer), restores=arguments.restore)
        importer = importer._replace(player=guest.player, campaign=guest.campaign) if guest else importer
        imported = importer.bring(data, name)
    except Disagreement as things:
        cure = "Nothing is imported; add --prefer file or --prefer library"
        raise Refusal(f"the file and the library have both changed {things}. {cure}") from None
    result(one_line(imported.message))
    if imported.left_out:
        note("To put that back, add --restore.")
    if imported.is_a_change:
        from saves.table.shared import tell_the_table

        tell_the_table(imported.path, f"Imported. {imported.message}", importer.player)
    return 0
