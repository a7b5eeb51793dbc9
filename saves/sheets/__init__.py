"""Printed sheets. Every format draws the same `Printout`, and is imported only when it is asked for."""

from importlib import import_module
from typing import NamedTuple

from saves.sheets.printout import Printout

FORMATS = {".pdf": "pdf", ".html": "html", ".md": "markdown", ".txt": "plain"}
PAGE_SIZES = {"a4": "A4", "letter": "Letter"}


class Rendered(NamedTuple):
    data: bytes
    warning: str = ""


def render(printout: Printout, ending: str, page_size: str = "a4") -> Rendered:
    module = import_module(f"saves.sheets.{FORMATS[ending]}")
    if ending == ".pdf":
        return Rendered(*module.render(printout, page_size))
    return Rendered(module.render(printout).encode())
