"""The commands that read characters: list, show, check and export."""

import gc
import os
from argparse import Namespace
from pathlib import Path
from random import Random

from rules import Refusal, apply, derive
from rules.catalogue import follows, load
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import NAME, NOTES
from rules.engine.sheet import SEVERITIES
from rules.engine.words import listed
from saves.library import Library
from saves.library.finding import expanded, find
from saves.text import one_line, pad, shortened, width
from saves.toml import Unreadable
from tui.commands.campaign_option import campaign_of
from tui.output import complain, note, print_json, result, send

_NAME_WIDTH = 40


def _listing(library: Library, path: Path) -> dict[str, str | None]:
    entry: dict[str, str | None] = dict.fromkeys(("name", "game", "summary", "error"))
    try:
        character = library.open(path).document
        entry |= {"name": character.name, "game": character.game, "summary": load(character.game).summary(character)}
    except Unreadable as error:
        entry["error"] = error.cause
    return {**entry, "player": library.owner(path) or None, "file": library.shown(path)}


def list_library(arguments: Namespace) -> int:
    gc.enable()
    library = arguments.library
    entries = [_listing(library, Path(path)) for path in library.files()]
    if arguments.json:
        print_json(entries)
        return 0
    if not entries:
        missing = not library.is_confined and not library.root.is_dir()
        note(f"There is no folder {library.root} yet." if missing else "The library is empty.")
        return 0
    rows = [("FILE", "NAME", "GAME", "WHO")]
    for entry in entries:
        file = os.path.join(entry["player"] or "", os.path.basename(entry["file"] or ""))
        who = entry["summary"] if entry["error"] is None else f"unreadable: {entry['error']}"
        name = shortened(one_line(entry["name"] or ""), _NAME_WIDTH)
        rows.append((one_line(file), name, entry["game"] or "", one_line(who or "")))
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    result("\n".join("  ".join(map(pad, row, widths)).rstrip() for row in rows))
    return 0


def show(arguments: Namespace) -> int:
    character = find(arguments.library, arguments.file).document
    sheet = derive(character)
    if arguments.json:
        from saves.sheets.data import sheet_data

        print_json(sheet_data(character, sheet))
    else:
        from saves.sheets import plain
        from saves.sheets.printout import printout_of

        result(plain.render(printout_of(sheet, SEVERITIES)).rstrip("\n"))
    return 0


def _findings(character: Character, campaign: Campaign | None) -> list[tuple[str, str]]:
    """What `check` finds, each as a kind and a message. A given campaign counts, not the file's copy of it."""
    findings = []
    if campaign is not None and not follows(character, campaign):
        from rules.engine.actions.exceptions import JoinCampaign

        try:
            character = apply(character, JoinCampaign(campaign), Random()).character
        except Refusal as refusal:
            return [("illegal", str(refusal))]
        advice = f"The file does not carry {campaign.name} as it is now; it was checked against the campaign."
        findings.append(("advice", advice))
    sheet = derive(character)
    problems: list[tuple[str, str]] = [(problem.kind, problem.message) for problem in sheet.problems]
    return [*problems, *findings, *((line.label.lower(), line.text) for line in sheet.exceptions)]


def _findings_in(library: Library, name: str, campaign: Campaign | None) -> list[tuple[str, str]]:
    """A file is taken for an encounter only if it is no character, or has nothing that only a character has."""

    def as_an_encounter() -> list[tuple[str, str]] | None:
        from tui.commands.encounters import findings_of_an_encounter

        return findings_of_an_encounter(library, name, campaign)

    try:
        character = find(library, name).document
    except Unreadable:
        if (findings := as_an_encounter()) is None:
            raise
        return findings
    is_bare = not character.ledger and not character.without(NAME, NOTES).choices
    findings = as_an_encounter() if character.unknown and is_bare else None
    return _findings(character, campaign) if findings is None else findings


def check(arguments: Namespace) -> int:
    gc.enable()
    campaign = campaign_of(arguments)
    code = 0
    for name in expanded(arguments.library, arguments.files):
        try:
            findings = _findings_in(arguments.library, name, campaign)
        except Unreadable as error:
            code = complain(str(error))
            continue
        for kind, message in findings or [("ok", "no problems")]:
            result(one_line(f"{name}: {kind}: {message}"))
            if kind == "illegal":
                code = max(code, 1)
    return code


def export(arguments: Namespace) -> int:
    from saves.disk import write_atomically
    from saves.library.exports import replaced_by_export
    from saves.sheets import FORMATS, render
    from saves.sheets.party import MOST_MEMBERS, party_printout
    from saves.sheets.printout import printout_of

    target = Path(arguments.output)
    if target.suffix.lower() == ".toml":
        from tui.commands.travel import export_own_file

        return export_own_file(arguments)
    if target.suffix.lower() not in FORMATS:
        raise Refusal(f"{target}: the name must end in {listed([*FORMATS, '.toml'], 'or')}")
    names = expanded(arguments.library, arguments.files)
    if len(names) > MOST_MEMBERS:
        raise Refusal(f"a party sheet holds {MOST_MEMBERS} characters at most")
    sources = [find(arguments.library, name) for name in names]
    if not arguments.guest and (existing := replaced_by_export(target, [each.path for each in sources if each.path])):
        if not arguments.force:
            raise Refusal(f"{existing} is already there; add --force to replace it")
        target = existing
    sheets = [derive(source.document) for source in sources]
    printout = party_printout(sheets) if len(sheets) > 1 else printout_of(sheets[0])
    data, warning = render(printout, target.suffix.lower(), arguments.paper)
    if warning:
        note(warning)
    if arguments.guest:
        send(data, target.name)
        return 0
    try:
        write_atomically(target, data)
    except OSError as error:
        error.filename = str(target)  # Not the temporary file's name.
        raise
    note(f"Wrote {target}")
    return 0
