"""The games, as a library: no screens, no clock, no global random state, and no files but its own tables.

`derive` gives a character's sheet, `offers` what could be done next, and `apply` does it. See docs/rules.md.
"""

from rules.api import apply, derive, new_character, offers
from rules.engine.errors import Refusal

__all__ = ["Refusal", "apply", "derive", "new_character", "offers"]
