"""Window sizes, as columns and rows."""

SMALLEST_WINDOW = (80, 24)
LARGEST_WINDOW = (1000, 300)
WIDE = 120
"""From this many columns the steps are a side bar, and the whole sheet is in view."""
