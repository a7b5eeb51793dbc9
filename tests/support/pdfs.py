"""Reading a PDF back."""

import io
from typing import NamedTuple

import pdfplumber


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def words_in(data):
    """Every word with its place, in points."""
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        found = [word for page in pdf.pages for word in page.extract_words(x_tolerance=1, extra_attrs=["size"])]
    return [Word(word["text"], word["x0"], word["top"], word["x1"], word["bottom"]) for word in found]


def from_the_left(data, letters):
    """Those of the letters that the PDF has, in the order in which they stand across the page."""
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        placed = sorted((each["x0"], each["text"]) for page in pdf.pages for each in page.chars)
    return "".join(letter for _, letter in placed if letter in set(letters))
