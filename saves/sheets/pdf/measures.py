"""How much room text takes in a PDF, in ems."""

from functools import lru_cache

from saves.text import width

# How many times wider than plain text these are.
BOLD = 1.1
SMALL_CAPITALS = 1.27
# Libertinus Serif's characters by their widths, in hundredths of an em, rounded up.
_WIDTHS = {
    character: hundredths / 100
    for hundredths, characters in {
        22: "'|,.",
        25: ":; ",
        27: "lij",
        30: "{}!\\()I†‡§¶±",
        33: "/Jtf",
        37: '"-[]*r',
        39: "`s",
        45: "zc?e~",
        47: "a#$0123456789",
        51: "FS_bxgoqvdk",
        55: "^pyLuPhn+<=>",
        60: "EYBRTZ",
        66: "%KCVUX",
        73: "GADNOQ&H",
        79: "wm",
        95: "M@W",
    }.items()
    for character in characters
}
_OTHER = 0.6


@lru_cache(maxsize=4096)
def length(text: str) -> float:
    return sum([_WIDTHS.get(character) or _OTHER * width(character) for character in text])


def line_count(text: str, room: float) -> int:
    """The lines that the text takes in a column as wide as `room`."""
    count = 0
    for paragraph in text.split("\n"):
        count += 1
        if length(paragraph) <= room:
            continue
        used = -_WIDTHS[" "]
        for word in map(length, paragraph.split(" ")):
            used += _WIDTHS[" "] + word
            if word > room:
                more, used = divmod(used, room)
                count += int(more)
            elif used > room:
                count += 1
                used = word
    return count
