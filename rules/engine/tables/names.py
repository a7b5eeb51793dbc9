"""Invented names, put together from syllables that suit a people."""

from collections.abc import Mapping
from random import Random
from typing import cast

from rules.engine.schema.shapes import OneOf
from rules.engine.tables.packaged import read_packaged

NAME_STYLE = OneOf("style of name", lambda _: read_packaged(__file__, "names"))
NAME_STYLE.hint = "human, dwarf, elf, ork, troll, stone, river, sprite or homely"


def invent_name(style: str, rng: Random) -> str:
    styles = cast("Mapping[str, list[list[str]]]", read_packaged(__file__, "names"))
    return "{}{} {}{}".format(*(rng.choice(syllables) for syllables in styles[style]))
