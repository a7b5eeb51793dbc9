"""Sheets to print, and what a reader of each format sees of them."""

import io
import re
from functools import cache
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from pypdf import PdfReader

from rules.catalogue import load
from rules.games.earthdawn.adept.choices import DISCIPLINE
from saves.library.batch import made_characters
from saves.sheets import render
from saves.sheets.printout import printout_of
from tests.support.characters import sheet


class TextOf(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(re.sub(r"<style>.*</style>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, _):
        self.tags.add(tag)
        self.text += " "

    def handle_data(self, data):
        self.text += data


def pages(data):
    return PdfReader(io.BytesIO(data)).pages


def as_html(data, ending):
    return MarkdownIt("commonmark").enable("table").render(data.decode()) if ending == ".md" else data.decode()


def text_of(data, ending):
    """The words that a reader of the format sees."""
    if ending == ".pdf":
        text = " ".join(page.extract_text() for page in pages(data))
    else:
        text = data.decode() if ending == ".txt" else TextOf(as_html(data, ending)).text
    return " ".join(text.split())


def read_back(printout, ending):
    return text_of(render(printout, ending).data, ending)


def page_texts(derived, page_size="a4"):
    return [page.extract_text() for page in pages(render(printout_of(derived), ".pdf", page_size).data)]


def squeezed(text):
    return re.sub(r"[\s†‡§¶±]", "", text)


@cache
def adept(discipline, circle=None):
    [made] = made_characters(load("earthdawn").new().set(DISCIPLINE, discipline), 1, 1, circle)
    return sheet(made)
