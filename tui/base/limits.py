"""Window sizes, as columns and rows."""

SMALLEST_WINDOW = (40, 20)
LARGEST_WINDOW = (1000, 300)
USUAL = 80
"""From this many columns a list has its card beside it. A narrower window is a phone's."""
WIDE = 120
"""From this many columns the steps are a side bar, and the sheet is in view."""
WIDTH_CLASSES = [(0, "-narrow"), (USUAL, "-usual"), (WIDE, "-wide")]
"""The class that the stylesheet knows a screen by, from each width on."""
