"""Sheets of no game, small enough to work out by hand."""

from rules.engine.sheet import Line, Part, Problem, Section, Sheet, Value
from saves.sheets.printout import Block, Printout


def made_up(*sections, **fields):
    return Sheet("Al", "", "Game", sections, {}, (), (), (), {})._replace(**fields)


def figure(value, source="", *, id="", dice=None):
    return Value(id, "", value, (Part("", value, source),), dice=dice)


def row(label, *cells, **fields):
    """A number stands for a derived figure."""
    return Line(label, tuple(figure(cell) if isinstance(cell, int) else cell for cell in cells), **fields)


def section(title, *lines, columns=(), kind="list", holds=None):
    return Section(title, lines, columns, kind, holds)


def problem(kind, message):
    return Problem("rule", kind, "step", message)


def printout(*blocks, **fields):
    return Printout("Al", "Elf", blocks, sheet=made_up())._replace(**fields)


def prose(title, *rows, **fields):
    return Block(title, (), rows, is_prose=True, **fields)
